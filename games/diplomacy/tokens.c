#include "tokens.h"

static bool is_dash(gunichar c)
{
    if (c < 0x80)
        return c == '-' || c == '>' || c == '=';
    bool is_arrow =
        (c >= L'←' && c <= L'⇿') || (c >= L'➔' && c <= L'➿') || (c >= L'⟰' && c <= L'⟿');
    return is_arrow || c == L'−' || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION;
}

static bool is_apostrophe(gunichar c)
{
    return c == '\'' || c == L'’';
}

static bool is_letter(gunichar c)
{
    return g_unichar_isalnum(c) || g_unichar_ismark(c);
}

/* "France's" is one word, or its "s" would be a support. */
static const char *read_letters(const char *at, char text[NAME_SIZE])
{
    size_t length = 0;
    for (gunichar c; is_letter(c = g_utf8_get_char(at)) || is_apostrophe(c);
         at = g_utf8_next_char(at)) {
        if (is_apostrophe(c))
            continue;
        char one[8] = {g_ascii_tolower(*at)};
        if (c >= 0x80) {
            one[g_unichar_to_utf8(c, one)] = '\0';
            g_autofree char *folded = text_fold(one);
            g_strlcpy(one, strlen(folded) < sizeof one ? folded : "", sizeof one);
        }
        for (const char *byte = one; length + strlen(byte) < NAME_SIZE && *byte; byte++)
            text[length++] = *byte;
    }
    text[length] = '\0';
    return at;
}

void tokens_read(const char *text, struct tokens *tokens)
{
    int depth = 0;
    bool after_slash = false;
    const char *at = text;
    tokens->count = 0;
    tokens->has_question_mark = false;
    while (*at && *at != '#' && !g_str_has_prefix(at, "//") && tokens->count < MOST_TOKENS) {
        gunichar c = g_utf8_get_char(at);
        struct token *token = &tokens->items[tokens->count];
        *token = (struct token){"-", at, g_utf8_next_char(at), depth > 0, after_slash};
        if (is_letter(c))
            token->end = read_letters(at, token->text);
        if (g_str_equal(token->text, "else"))
            break;
        bool repeats_dash = tokens->count > 0 && token[-1].text[0] == '-';
        tokens->count += is_letter(c) ? token->text[0] != '\0' : is_dash(c) && !repeats_dash;
        tokens->has_question_mark |= c == '?' && depth == 0;
        depth += (c == '(' || c == '[') - (depth > 0 && (c == ')' || c == ']'));
        after_slash = c == '/' || (after_slash && c == ' ');
        at = token->end;
    }
    tokens->end = *at == '#' || *at == '/' ? at + strlen(at) : at;
    tokens->items[tokens->count] = (struct token){"", tokens->end, tokens->end, false, false};
}
