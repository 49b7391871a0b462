#include "engine/orders/wording.h"

enum {
    COST_OF_SYNONYM = 1,
    COST_OF_CHANGE = 2,
    COST_OF_MOVING = 3,
    MOST_GAPS = 3,
    LARGEST_COUNT = 12,
    LONGEST_COUNTED_NAME = 2, /* words */
    SHORTEST_PLURAL = 4,
};

struct pattern {
    char **typed;
    char *meant;
    bool at_start, has_gaps;
};

struct synonyms {
    GArray *list;   /* struct pattern */
    GPtrArray *own; /* wordings, with a space at each end and for each hyphen */
    guint common;   /* how many of the list are the engine's, and not the game's */
};

char *wording_of(const char *text)
{
    g_autoptr(GString) plain = g_string_new(text);
    text_replace(plain, "->", " to ");
    text_replace(plain, "→", " to ");
    text_replace(plain, "×", " x");
    text_replace(plain, "†", ""); /* a footnote's mark, copied from a report */
    text_replace(plain, " & ", " and ");
    text_replace(plain, " + ", " and ");
    text_replace(plain, ";", ",");
    GString *wording = g_string_new(NULL);
    for (struct word word = {.next = plain->str}; word_read(word.next, &word);) {
        if (wording->len > 0)
            g_string_append(wording, word.after_comma ? " , " : " ");
        g_string_append(wording, word.folded);
    }
    return g_string_free(wording, FALSE);
}

char *wording_join(char *const *words, guint first, guint end)
{
    GString *text = g_string_new(NULL);
    for (guint i = first; i < end; i++)
        g_string_append_printf(text, i > first ? " %s" : "%s", words[i]);
    return g_string_free(text, FALSE);
}

static void add_pattern(synonyms *s, const char *form, const char *meant)
{
    g_autofree char *wording = wording_of(form + (*form == '^'));
    struct pattern added = {g_strsplit(wording, " ", -1), wording_of(meant), *form == '^',
                            strchr(wording, '{')};
    g_array_append_val(s->list, added);
}

/* Returns whether it changed anything. A hyphen between numbers, as in "3-4", stays. */
static bool part_hyphenated_words(char *text)
{
    bool changed = false;
    for (char *c = text; *c && c[1]; c++) {
        if (g_ascii_isalpha(c[0]) && c[1] == '-' && g_ascii_isalnum(c[2])) {
            c[1] = ' ';
            changed = true;
        }
    }
    return changed;
}

static void add_forms(synonyms *s, const char *typed, const char *meant)
{
    g_auto(GStrv) forms = g_strsplit(typed, "|", -1);
    for (char **form = forms; *form; form++) {
        add_pattern(s, *form, meant);
        if (part_hyphenated_words(*form))
            add_pattern(s, *form, meant);
    }
}

void synonyms_add(synonyms *s, const char *typed, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *meant = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_forms(s, typed, meant);
}

void synonyms_add_typed(synonyms *s, const char *meant, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *typed = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_forms(s, typed, meant);
}

void synonyms_add_table(synonyms *s, const struct synonym *table)
{
    for (; table->typed; table++)
        add_forms(s, table->typed, table->meant);
}

static char *spaced_out(const char *wording)
{
    return g_strdelimit(g_strconcat(" ", wording, " ", NULL), "-'", ' ');
}

void synonyms_add_own(synonyms *s, const char *name)
{
    g_autofree char *wording = wording_of(name);
    g_ptr_array_add(s->own, spaced_out(wording));
}

const GPtrArray *synonyms_own(const synonyms *s)
{
    return s->own;
}

bool synonyms_find_own(const synonyms *s, const char *wording)
{
    g_autofree char *text = spaced_out(wording);
    for (guint i = 0; i < s->own->len; i++)
        if (strstr(text, s->own->pdata[i]))
            return true;
    return false;
}

bool synonyms_find_word(const synonyms *s, const char *wording)
{
    g_autofree char *text = g_strconcat(" ", wording, " ", NULL);
    for (guint i = s->common; i < s->list->len; i++) {
        const struct pattern *pattern = &g_array_index(s->list, struct pattern, i);
        if (pattern->has_gaps || pattern->at_start || !*pattern->meant)
            continue;
        g_autofree char *words = g_strjoinv(" ", pattern->typed);
        g_autofree char *typed = g_strconcat(" ", words, " ", NULL);
        if (strstr(text, typed))
            return true;
    }
    return false;
}

const struct verb *synonyms_find_verb(const synonyms *s, const rules *r, const struct phase *phase,
                                      const char *wording)
{
    for (guint i = 0; i < s->list->len; i++) {
        const struct pattern *pattern = &g_array_index(s->list, struct pattern, i);
        const struct verb *verb = pattern->at_start ? rules_verb(r, pattern->meant) : NULL;
        if (!verb || !verb->read || !phase_takes(phase, verb))
            continue;
        g_autofree char *typed = g_strjoinv(" ", pattern->typed);
        if (starts_with_words(wording, typed))
            return verb;
    }
    return NULL;
}

static void clear_pattern(void *data)
{
    g_strfreev(((struct pattern *)data)->typed);
    g_free(((struct pattern *)data)->meant);
}

/* What any game's players write around an order. */
static void add_common_synonyms(synonyms *s)
{
    static const struct synonym courtesies[] = {
        {"^ i|^ i'll|^ i will|^ i want to|^ i'd like to|^ i would like to|^ i'm going to|^ we|"
         "^ we'll|^ we will|^ let's|^ let me|^ ok|^ also|^ and|^ then|^ just|please|pls|this turn",
         ""},
        {"{1} thanks|{1} , thanks|{1} now", "{1}"},
        {"twice", "x2"},
        {"both|both of", "2"},
        {0},
    };
    static const char *const numbers[] = {"zero", "one",    "two",   "three", "four",
                                          "five", "six",    "seven", "eight", "nine",
                                          "ten",  "eleven", "twelve"};
    synonyms_add_table(s, courtesies);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        synonyms_add(s, numbers[i], "%zu", i);
}

synonyms *synonyms_of(const view *v)
{
    synonyms *s = g_new(synonyms, 1);
    *s = (synonyms){g_array_new(FALSE, FALSE, sizeof(struct pattern)),
                    g_ptr_array_new_with_free_func(g_free), 0};
    g_array_set_clear_func(s->list, clear_pattern);
    add_common_synonyms(s);
    s->common = s->list->len;
    if (v->rules->game->list_synonyms)
        v->rules->game->list_synonyms(v, s);
    return s;
}

void synonyms_free(synonyms *s)
{
    g_array_unref(s->list);
    g_ptr_array_unref(s->own);
    g_free(s);
}

/* A wording that is being changed, and the changes found so far. */
struct editing {
    const rules *rules;
    char **words;
    guint count;
    GArray *changes;
    char *const *pattern; /* whose gaps are being filled */
};

/* Notes the wording that has `text` in place of the words from `first` up to `end`. */
static struct rewording *replace(struct editing *e, guint first, guint end, const char *text,
                                 int cost)
{
    g_autofree char *before = wording_join(e->words, 0, first);
    g_autofree char *after = wording_join(e->words, end, e->count);
    g_autofree char *whole = g_strjoin(" ", before, text, after, NULL);
    struct rewording change = {wording_of(whole), cost, false};
    g_array_append_val(e->changes, change);
    return &g_array_index(e->changes, struct rewording, e->changes->len - 1);
}

/* The number of a gap such as "{2}", from 0; or NONE for a word. */
static int gap_number(const char *word)
{
    return word[0] == '{' && word[1] >= '1' && word[1] < '1' + MOST_GAPS ? word[1] - '1' : NONE;
}

/*
 * Notes each way in which the rest of a pattern fits the words from `at` to the end. A gap does not
 * start with a comma, or hold the word that leads to it: "{1} at {2}" does not fit "3 at B2 and 1
 * at D4".
 */
static void fill_gaps(struct editing *e, char *const *typed, guint at, const char *meant)
{
    if (!*typed || at == e->count) {
        if (!*typed && at == e->count)
            replace(e, 0, at, meant, COST_OF_SYNONYM);
        return;
    }
    if (gap_number(*typed) == NONE) {
        if (g_str_equal(*typed, e->words[at]))
            fill_gaps(e, typed + 1, at + 1, meant);
        return;
    }
    for (guint end = at + 1; end <= e->count; end++) {
        if (g_str_equal(e->words[at], ",") ||
            (typed != e->pattern && g_str_equal(typed[-1], e->words[end - 1])))
            break;
        if (typed[1] ? end == e->count ||
                           (gap_number(typed[1]) == NONE && !g_str_equal(typed[1], e->words[end]))
                     : end < e->count)
            continue;
        g_autofree char *filling = wording_join(e->words, at, end);
        g_autoptr(GString) filled = g_string_new(meant);
        text_replace(filled, *typed, filling);
        fill_gaps(e, typed + 1, end, filled->str);
    }
}

static void apply_synonym(struct editing *e, const struct pattern *synonym)
{
    if (synonym->has_gaps) {
        e->pattern = synonym->typed;
        fill_gaps(e, synonym->typed, 0, synonym->meant);
        return;
    }
    for (guint at = 0; at < (synonym->at_start ? 1 : e->count); at++) {
        guint length = 0;
        while (synonym->typed[length] && at + length < e->count &&
               g_str_equal(synonym->typed[length], e->words[at + length]))
            length++;
        if (length > 0 && !synonym->typed[length])
            replace(e, at, at + length, synonym->meant, COST_OF_SYNONYM);
    }
}

static const char *const articles[] = {"a", "an", "my", "our", "some", "the", NULL};

/*
 * A filler must lead on to something, or "hold on" would be `hold`. Words such as "from" and "not"
 * change the sense, so they are never dropped.
 */
static bool is_filler(const struct editing *e, guint at)
{
    static const char *const links[] = {"and", "at",   "for", "in",   "into", "of",
                                        "on",  "onto", "to",  "with", NULL};
    static const char *const lead_ins[] = {"do", "place", "play", "put", "use", NULL};
    const char *word = e->words[at];
    const char *next = e->words[at + 1];
    if (g_str_equal(word, "card"))
        return at > 0 && !rules_verb(e->rules, e->words[at - 1]) &&
               !g_strv_contains(articles, e->words[at - 1]);
    if (!next || rules_verb(e->rules, word))
        return false;
    if (at == 0 && g_strv_contains(lead_ins, word))
        return rules_verb(e->rules, next);
    return g_strv_contains(articles, word) || (at > 0 && g_strv_contains(links, word));
}

static void make_singular(struct editing *e, guint at)
{
    const char *word = e->words[at];
    if (strlen(word) < SHORTEST_PLURAL || !g_str_has_suffix(word, "s"))
        return;
    g_autofree char *singular = g_strndup(word, strlen(word) - 1);
    if (!rules_verb(e->rules, singular)) /* "passes" and "bids" are said of other people */
        replace(e, at, at + 1, singular, COST_OF_SYNONYM);
}

/* Reads "2", or "x2" or "2x" with `is_times`. Gives 0 for any other word. */
static int read_count(const char *word, bool *is_times)
{
    size_t length = strlen(word);
    *is_times = length > 1 && (word[0] == 'x' || word[length - 1] == 'x');
    g_autofree char *digits = g_strndup(word + (word[0] == 'x'), length - *is_times);
    int count = 0;
    return g_ascii_isdigit(*digits) && text_to_int(digits, &count) ? count : 0;
}

/* The words from `first` up to `end` are a name and its count. Games write that in four ways. */
static void recount(struct editing *e, guint first, guint end, const char *name, int count)
{
    static const char *const separators[] = {" ", " , "};
    for (size_t i = 0; count <= LARGEST_COUNT && i < G_N_ELEMENTS(separators); i++) {
        g_autoptr(GString) repeated = g_string_new(name);
        for (int k = 1; k < count; k++)
            g_string_append_printf(repeated, "%s%s", separators[i], name);
        replace(e, first, end, repeated->str, COST_OF_CHANGE + (int)i);
    }
    g_autofree char *before = g_strdup_printf("%d %s", count, name);
    g_autofree char *after = g_strdup_printf("%s %d", name, count);
    replace(e, first, end, before, COST_OF_MOVING + COST_OF_MOVING);
    replace(e, first, end, after, COST_OF_MOVING);
}

static bool could_be_counted(const struct editing *e, guint at)
{
    return at < e->count && g_ascii_isalpha(*e->words[at]) && !rules_verb(e->rules, e->words[at]);
}

static void read_counts(struct editing *e, guint at)
{
    bool is_times = false;
    int count = read_count(e->words[at], &is_times);
    if (g_str_equal(e->words[at], "x") && at + 1 < e->count) {
        g_autofree char *joined = g_strconcat("x", e->words[at + 1], NULL);
        replace(e, at, at + 2, joined, COST_OF_SYNONYM);
    }
    for (guint n = 1; count > 0 && n <= LONGEST_COUNTED_NAME && could_be_counted(e, at + n); n++) {
        g_autofree char *name = wording_join(e->words, at + 1, at + 1 + n);
        recount(e, at, at + 1 + n, name, count);
    }
    for (guint n = 1;
         count > 0 && is_times && n <= MIN(at, LONGEST_COUNTED_NAME) && could_be_counted(e, at - n);
         n++) {
        g_autofree char *name = wording_join(e->words, at - n, at);
        recount(e, at - n, at + 1, name, count);
    }
}

/* "R1 hold". But "Bob, vote!" is chat, so a seat's name alone does not make it an order. */
static void move_verb_to_front(struct editing *e)
{
    if (e->count < 2 || rules_verb(e->rules, e->words[0]) || !rules_verb(e->rules, e->words[1]))
        return;
    g_autofree char *swapped = g_strjoin(" ", e->words[1], e->words[0], NULL);
    replace(e, 0, 2, swapped, COST_OF_MOVING)->needs_name = true;
}

/* In "herald france else spain" the lone word takes the place of the last one before it. */
static void repeat_head(struct editing *e, guint at)
{
    const char *after = at + 1 < e->count ? e->words[at + 2] : "";
    if (!g_str_equal(e->words[at], "else") || (after && !g_str_equal(after, "else")))
        return;
    guint first = at;
    while (first > 0 && !g_str_equal(e->words[first - 1], "else"))
        first--;
    if (at - first < 2)
        return;
    g_autofree char *head = wording_join(e->words, first, at - 1);
    replace(e, at + 1, at + 1, head, COST_OF_CHANGE);
}

static void clear_rewording(void *data)
{
    g_free(((struct rewording *)data)->text);
}

GArray *wording_changes(const synonyms *s, const rules *r, const char *wording)
{
    g_auto(GStrv) words = g_strsplit(wording, " ", -1);
    struct editing e = {r, words, g_strv_length(words),
                        g_array_new(FALSE, FALSE, sizeof(struct rewording)), NULL};
    g_array_set_clear_func(e.changes, clear_rewording);
    for (guint i = 0; e.count > 0 && i < s->list->len; i++)
        apply_synonym(&e, &g_array_index(s->list, struct pattern, i));
    for (guint at = 0; at < e.count; at++) {
        if (is_filler(&e, at))
            replace(&e, at, at + 1, "", COST_OF_CHANGE)->needs_name =
                at == 0 && g_strv_contains(articles, words[0]); /* "A. Pass" is a signature */
        make_singular(&e, at);
        read_counts(&e, at);
        repeat_head(&e, at);
    }
    move_verb_to_front(&e);
    return e.changes;
}
