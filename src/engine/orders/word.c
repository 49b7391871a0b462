#include "engine/word.h"

#include <string.h>

#include "base/text.h"

enum {
    MOST_WORDS_IN_NAME = SEAT_NAME_SIZE / 2, /* the longest name, in words of one letter */
    MOST_WORDS_GUESSED = 6,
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
    if (at[0] == '.' && g_ascii_isdigit(at[1])) /* ".5" is not 5 */
        return false;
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
        folded[length++] = text_lower(*at);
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

/* A letter, a digit or a hyphen within a word, in lower case; else 0. */
static char plain_letter(const char *at, bool is_within)
{
    char c = *at;
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c == '-' && is_within))
        return c;
    return (char)(c >= 'A' && c <= 'Z' ? text_lower(c) : 0);
}

/* Nearly every word is made of those, between spaces, and needs none of the above. */
static bool read_plain(const char *text, struct word *word)
{
    text += *text == ' ';
    size_t length = 0;
    for (char c; length < WORD_SIZE - 1 && (c = plain_letter(text + length, length > 0)); length++)
        word->folded[length] = c;
    word->folded[length] = '\0';
    word->start = text;
    word->next = word->end = text + length;
    return *word->end == '\0' || (length > 0 && *word->end == ' ');
}

bool word_read(const char *text, struct word *word)
{
    word->after_comma = word->after_dash = false;
    if (read_plain(text, word))
        return word->folded[0];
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

bool starts_with_words(const char *text, const char *start)
{
    struct word wanted = {.next = start};
    struct word found = {.next = text};
    while (word_read(wanted.next, &wanted))
        if (!word_read(found.next, &found) || !word_is(&found, wanted.folded))
            return false;
    return true;
}

const char *skip_blanks(const char *text)
{
    while (*text && is_blank(text))
        text = g_utf8_next_char(text);
    return text;
}

/* Passes "1.", "a)", "(B)" or Outlook's "o" and a tab, but not "1.5" or an initial. */
static const char *skip_item_label(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    if (digits > 0)
        return (line[digits] == '.' || line[digits] == ')') && !g_ascii_isdigit(line[digits + 1])
                   ? line + digits + 1
                   : line;
    if (!g_ascii_isalpha(*line))
        return line;
    bool labels =
        line[1] == ')' || (g_ascii_islower(*line) && line[1] == '.' && is_blank(line + 2));
    return labels || g_str_has_prefix(line, "o\t") ? line + 2 : line;
}

/* Bullets come from every corner of Unicode, Word's private use area among them. */
static const char *skip_symbols(const char *line)
{
    while (*line && !g_unichar_isalnum(g_utf8_get_char(line)) && *line != '>' && *line != '#')
        line = g_utf8_next_char(line);
    return line;
}

const char *skip_bullet(const char *line)
{
    return skip_symbols(skip_item_label(skip_symbols(line)));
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
        if (text_lower(**at) != *typed)
            return false;
        ++*at;
    }
    if (g_ascii_isdigit(typed[-1]) && g_ascii_isdigit(**at))
        return false;
    *cut |= finish_part(at);
    return true;
}

/*
 * The next words of the line, which might spell a name. Each is read only when it is needed, since
 * the first word rules out most names.
 */
struct phrasing {
    const char *text;
    int count;
    bool ended;
    struct word words[MOST_WORDS_IN_NAME];
};

static void phrasing_begin(struct phrasing *p, const char *text)
{
    p->text = text;
    p->count = 0;
    p->ended = false;
}

/* One of those words, or NULL if it lies past a comma or the end of the order. */
static const struct word *phrasing_word(struct phrasing *p, int index)
{
    while (p->count <= index && p->count < MOST_WORDS_IN_NAME && !p->ended) {
        struct word *word = &p->words[p->count];
        p->ended = !word_read(p->count ? word[-1].next : p->text, word) || word_ends_order(word) ||
                   (p->count > 0 && word->after_comma);
        p->count += !p->ended;
    }
    return index < p->count ? &p->words[index] : NULL;
}

/* In "give fire to bob", the "to" leads on to the seat, and is not "fire tower" cut short. */
static bool leads_on(struct phrasing *p, int index)
{
    static const char *const links[] = {"at", "by", "for", "from", "in",
                                        "is", "on", "to",  "with", NULL};
    return index > 0 && g_strv_contains(links, p->words[index].folded) &&
           phrasing_word(p, index + 1);
}

static bool may_fit(const char *name, char initial)
{
    return name && (!is_ascii(name) || text_lower(*name) == initial);
}

/* Rules out a name by its first letters, up to anything that is harder to judge. */
static bool starts_otherwise(const char *name, const char *typed)
{
    for (; g_ascii_isalnum(*name) && g_ascii_isalnum(*typed); name++, typed++)
        if (text_lower(*name) != *typed)
            return true;
    return false;
}

/* Scores how well the words spell a name: two for each word used, and one more if it is whole. */
static int fit(const char *name, struct phrasing *p)
{
    if (starts_otherwise(name, p->words[0].folded))
        return 0;
    g_autofree char *folded = g_str_is_ascii(name) ? NULL : text_fold(name);
    const char *at = folded ? folded : name;
    bool cut = false;
    int score = 0;
    for (int i = 0; *at && phrasing_word(p, i) && follow_word(p->words[i].folded, &at, &cut); i++) {
        bool whole = !cut && !*at;
        if (whole || !leads_on(p, i))
            score = 2 * (i + 1) + whole;
    }
    return score;
}

/* This tells "ice-man" from "iceman", which otherwise fit the same words equally well. */
static bool is_typed_exactly(const char *name, const struct phrasing *p, int score)
{
    const char *start = p->words[0].start;
    g_autofree char *typed = g_strndup(start, (size_t)(p->words[score / 2 - 1].end - start));
    return text_equal_folded(typed, name);
}

struct name_match word_match_name(const char *text, const struct names *names, const void *holder)
{
    struct phrasing typed;
    phrasing_begin(&typed, text);
    struct name_match match = {NONE, NONE, text, false};
    if (!phrasing_word(&typed, 0))
        return match;
    int best = 0;
    char initial = typed.words[0].folded[0];
    int count = names_count(names, holder);
    for (int i = 0; i < count; i++) {
        const char *name = names_at(names, holder, i);
        const char *alias = names_alias(names, holder, i);
        int score = may_fit(name, initial) ? fit(name, &typed) : 0;
        int alias_score = may_fit(alias, initial) ? fit(alias, &typed) : 0;
        score = MAX(score, alias_score);
        if (score == 0 || score < best ||
            (score == best && match.whole &&
             is_typed_exactly(names_at(names, holder, match.index), &typed, score)))
            continue;
        if (score > best || (match.whole && is_typed_exactly(name, &typed, score)))
            match = (struct name_match){i, NONE, typed.words[score / 2 - 1].next, score % 2};
        else if (match.rival == NONE)
            match.rival = i;
        best = score;
    }
    return match;
}

struct name_match word_guess_name(const char *text, const struct names *names, const void *holder)
{
    struct phrasing words;
    phrasing_begin(&words, text);
    struct name_match match = {NONE, NONE, text, false};
    int fewest = G_MAXINT;
    g_autoptr(GString) typed = g_string_new(NULL);
    for (int w = 0; w < MOST_WORDS_GUESSED && phrasing_word(&words, w); w++) {
        g_string_append_printf(typed, "%s%s", w ? "-" : "", words.words[w].folded);
        long length = g_utf8_strlen(typed->str, -1);
        for (int i = 0; i < names_count(names, holder); i++) {
            g_autofree char *name = g_strdelimit(text_fold(names_at(names, holder, i)), " ", '-');
            int allowed = text_slips_allowed(name);
            if (labs(g_utf8_strlen(name, -1) - length) > allowed)
                continue;
            int slips = text_slips(typed->str, name);
            if (slips <= allowed && slips < fewest) {
                match = (struct name_match){i, NONE, words.words[w].next, true};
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
