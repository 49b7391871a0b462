#include "engine/word.h"

#include <string.h>

#include "base/text.h"

enum {
    MOST_WORDS_IN_NAME = 6,
};

static bool is_ascii(const char *at)
{
    return !(*at & 0x80);
}

static bool is_blank(const char *at)
{
    return is_ascii(at) ? g_ascii_isspace(*at) : text_is_blank(g_utf8_get_char(at));
}

static bool is_separator(const char *at)
{
    return *at == ',' || *at == ':' || *at == ';' || is_blank(at);
}

static bool is_comparison(const char *at)
{
    if (is_ascii(at))
        return *at == '<' || *at == '>' || *at == '=' || (at[0] == '!' && at[1] == '=');
    gunichar c = g_utf8_get_char(at);
    return c == L'≤' || c == L'≥' || c == L'≠';
}

static bool is_decoration(const char *at)
{
    if (is_ascii(at))
        return !g_ascii_isalnum(*at) && strchr("\"'`*_.!?()[]", *at);
    gunichar c = g_utf8_get_char(at);
    GUnicodeType type = g_unichar_type(c);
    return type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION ||
           type == G_UNICODE_OPEN_PUNCTUATION || type == G_UNICODE_CLOSE_PUNCTUATION ||
           type == G_UNICODE_FORMAT || c == L'…' || c == L'。';
}

static void fold(const char *start, const char *end, char folded[WORD_SIZE])
{
    size_t length = 0;
    const char *at = start;
    for (; at < end && is_ascii(at) && length < WORD_SIZE - 1; at++)
        folded[length++] = g_ascii_tolower(*at);
    folded[length] = '\0';
    if (at == end)
        return;

    g_autoptr(GString) whole = g_string_new(NULL);
    text_append_folded(whole, start, (size_t)(end - start));
    g_strlcpy(folded, whole->str, WORD_SIZE);
    const char *valid_to = NULL;
    g_utf8_validate(folded, -1, &valid_to);
    folded[valid_to - folded] = '\0';
}

static void read_token(const char *at, struct word *word)
{
    bool comparison = is_comparison(at);
    word->start = at;
    while (*at && !is_separator(at) && is_comparison(at) == comparison)
        at = g_utf8_next_char(at);
    word->next = word->end = at;

    while (!comparison && word->start < word->end && is_decoration(word->start))
        word->start = g_utf8_next_char(word->start);
    while (!comparison && word->start < word->end && is_decoration(g_utf8_prev_char(word->end)))
        word->end = g_utf8_prev_char(word->end);
    fold(word->start, word->end, word->folded);
}

bool word_read(const char *text, struct word *word)
{
    word->after_comma = word->after_dash = false;
    for (;; text = word->next) {
        for (; *text && is_separator(text); text = g_utf8_next_char(text))
            word->after_comma |= *text == ',';
        read_token(text, word);
        if (!*text)
            return false;
        if (word->folded[strspn(word->folded, "-")] != '\0')
            return true;
        word->after_dash |= word->folded[0] == '-';
    }
}

bool word_ends_order(const struct word *word)
{
    return word->folded[0] == '\0' || word_is(word, "else");
}

const char *skip_blanks(const char *text)
{
    while (*text && is_blank(text))
        text = g_utf8_next_char(text);
    return text;
}

const char *skip_bullet(const char *line)
{
    line = skip_blanks(line);
    const char *digits = line + (*line == '(');
    size_t count = strspn(digits, "0123456789");
    const char *after = digits + count;
    if (count > 0 && (*after == '.' || *after == ')') && !g_ascii_isdigit(after[1]))
        return skip_blanks(after + 1);

    /* Bullets come from every corner of Unicode, Word's private use area among them. */
    while (*line && !g_unichar_isalnum(g_utf8_get_char(line)) && *line != '>' && *line != '#')
        line = g_utf8_next_char(line);
    return line;
}

static bool is_gap(char c)
{
    return c == '-' || c == ' ' || c == '_' || c == '.' || c == '\'';
}

/* Goes to the start of the name's next part, and says whether letters were passed over. */
static bool finish_part(const char **at)
{
    const char *from = *at;
    while (**at && !is_gap(**at))
        ++*at;
    bool cut = *at != from;
    while (is_gap(**at))
        ++*at;
    return cut;
}

/* Follows one typed word along a name. "C1" is not "C10" cut short. */
static bool follow_word(const char *typed, const char **at, bool *cut)
{
    for (; *typed; typed++) {
        if (is_gap(*typed)) {
            *cut |= finish_part(at);
            continue;
        }
        while (is_gap(**at))
            ++*at;
        if (g_ascii_tolower(**at) != *typed)
            return false;
        ++*at;
    }
    if (g_ascii_isdigit(typed[-1]) && g_ascii_isdigit(**at))
        return false;
    *cut |= finish_part(at);
    return true;
}

/* Two for each word that the name accounts for, and one more if they spell all of it. */
static int fit(const char *name, const struct word *words, int count)
{
    if (is_ascii(name) && g_ascii_tolower(*name) != words[0].folded[0])
        return 0;
    g_autofree char *folded = g_str_is_ascii(name) ? NULL : text_fold(name);
    const char *at = folded ? folded : name;
    bool cut = false;
    int score = 0;
    for (int i = 0; i < count && *at && follow_word(words[i].folded, &at, &cut); i++)
        score = 2 * (i + 1) + (!cut && !*at);
    return score;
}

static int read_name_words(const char *text, struct word words[MOST_WORDS_IN_NAME])
{
    int count = 0;
    while (count < MOST_WORDS_IN_NAME && word_read(text, &words[count]) &&
           !word_ends_order(&words[count]) && (count == 0 || !words[count].after_comma))
        text = words[count++].next;
    return count;
}

struct name_match word_match_name(const char *text, const struct names *names, const void *holder)
{
    struct word words[MOST_WORDS_IN_NAME];
    int count = read_name_words(text, words);
    struct name_match match = {NONE, NONE, text, false};
    int best = 0;
    for (int i = 0; count > 0 && i < names_count(names, holder); i++) {
        const char *alias = names_alias(names, holder, i);
        int score = fit(names_at(names, holder, i), words, count);
        int alias_score = alias ? fit(alias, words, count) : 0;
        score = MAX(score, alias_score);
        if (score > best) {
            match = (struct name_match){i, NONE, words[score / 2 - 1].next, score % 2};
            best = score;
        } else if (score == best && score > 0 && match.rival == NONE) {
            match.rival = i;
        }
    }
    return match;
}

struct name_match word_guess_name(const char *text, const struct names *names, const void *holder)
{
    struct word words[MOST_WORDS_IN_NAME];
    int count = read_name_words(text, words);
    struct name_match match = {NONE, NONE, text, false};
    int fewest = G_MAXINT;
    g_autoptr(GString) typed = g_string_new(NULL);
    for (int w = 0; w < count; w++) {
        g_string_append_printf(typed, "%s%s", w ? "-" : "", words[w].folded);
        for (int i = 0; i < names_count(names, holder); i++) {
            g_autofree char *name = g_strdelimit(text_fold(names_at(names, holder, i)), " ", '-');
            int slips = text_slips(typed->str, name);
            if (slips <= text_slips_allowed(name) && slips < fewest) {
                match = (struct name_match){i, NONE, words[w].next, true};
                fewest = slips;
            }
        }
    }
    return match;
}

static bool reads_as(const char *text, const struct names *names, const void *holder, int index)
{
    struct name_match match = word_match_name(text, names, holder);
    return match.index == index && match.rival == NONE;
}

int word_find_clash(const struct names *names, const void *holder)
{
    for (int i = 0; i < names_count(names, holder); i++) {
        const char *alias = names_alias(names, holder, i);
        if (!reads_as(names_at(names, holder, i), names, holder, i) ||
            (alias && !reads_as(alias, names, holder, i)))
            return i;
    }
    return NONE;
}
