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

static void end_at(struct tokens *tokens, const char *end)
{
    tokens->end = end;
    tokens->items[tokens->count] = (struct token){.start = end, .end = end};
}

void tokens_read(const char *text, struct tokens *tokens)
{
    int depth = 0;
    int brackets = 0;
    bool after_slash = false;
    bool after_pause = false;
    const char *at = text;
    tokens->count = 0;
    tokens->has_question_mark = false;
    while (*at && *at != '#' && !g_str_has_prefix(at, "//") && tokens->count < MOST_TOKENS) {
        gunichar c = g_utf8_get_char(at);
        struct token *token = &tokens->items[tokens->count];
        *token = (struct token){
            "-", at, g_utf8_next_char(at), depth > 0 ? brackets : 0, after_slash, after_pause};
        if (is_letter(c))
            token->end = read_letters(at, token->text);
        if (depth == 0 && g_str_equal(token->text, "else"))
            break;
        bool repeats_dash = tokens->count > 0 && token[-1].text[0] == '-';
        bool opens = c == '(' || c == '[';
        tokens->count += is_letter(c) ? token->text[0] != '\0' : is_dash(c) && !repeats_dash;
        tokens->has_question_mark |= c == '?' && depth == 0;
        brackets += opens && depth == 0;
        depth += opens - (depth > 0 && (c == ')' || c == ']'));
        after_slash = c == '/' || (after_slash && c == ' ');
        after_pause = !is_letter(c) && (after_pause || opens || is_dash(c) || strchr(",;:.!", *at));
        at = token->end;
    }
    end_at(tokens, *at == '#' || *at == '/' ? at + strlen(at) : at);
}

void tokens_cut(struct tokens *tokens, int count)
{
    tokens->count = count;
    end_at(tokens, tokens->items[count].start);
}
