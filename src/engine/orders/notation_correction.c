#include "engine/orders/notation_correction.h"

#include "base/pattern.h"

enum {
    LONGEST_LINE = 240, /* bytes */
    LONGEST_PIECE = 4,  /* words, as in "the fleet in Brest" */
    LONGEST_ORDER_WITHIN = 8,
};

#define LEAD_IN                                                                                    \
    "(?i)^(?:(?:actually|also|and|correction|no(?=,)|oh|ok|okay|oops|please|so|sorry)\\W+)*"
#define MAKE_THAT "(?:make (?:that|it)|change (?:that|it) to|i meant)[:, ]+"
#define INSTEAD_OF "(?:instead of|rather than|in place of) "
#define WANTED LEAD_IN "(?:" MAKE_THAT ")?(?<new>.+?)[ ,(]+"
#define END "[.!)\\s]*$"

/* The first that holds a whole order is taken. With no `old`, the sentence says "that". */
static const struct form {
    const char *pattern;
    bool needs_name; /* it is common in talk, so `old` must name a piece, a place or an order */
} forms[] = {
    {.pattern = LEAD_IN INSTEAD_OF "(?<old>[^,]+), *(?<new>.+)$"},
    {.pattern = WANTED INSTEAD_OF "(?<old>[^,]+?)" END},
    {WANTED "not (?<old>[^,]+?)" END, .needs_name = true},
    {.pattern = LEAD_IN MAKE_THAT "(?<new>.+)$"},
    {.pattern = LEAD_IN "(?:amend|change|correct|replace|switch) (?<old>.+?) (?:to|with)[: ]+"
                        "(?<new>.+)$"},
};

void correction_clear(correction *c)
{
    g_free(c->order);
    g_free(c->why);
}

static bool is_worth_reading(const struct grammar *grammar, const char *typed)
{
    return grammar->view->rules->game->notation && strlen(typed) <= LONGEST_LINE &&
           !strpbrk(typed, "?\n");
}

/* A quick test that every form passes, which spares most orders from being tried against them. */
static bool has_sign(const char *typed)
{
    static const char *const signs[] = {"amend", "change", "correct", "instead", "make",   "meant",
                                        "not",   "place",  "rather",  "replace", "switch", NULL};
    for (struct word word = {.next = typed}; word_read(word.next, &word);)
        if (g_strv_contains(signs, word.folded))
            return true;
    return false;
}

static int count_words(const char *text)
{
    int count = 0;
    for (struct word word = {.next = text}; word_read(word.next, &word);)
        count++;
    return count;
}

/* What a correction takes back. Both are NULL if it names nothing that could be on file. */
typedef struct mention {
    char *order; /* the true spelling of a whole order */
    char *piece; /* or else how the slots about a piece end */
} mention;

static void mention_clear(mention *m)
{
    g_free(m->order);
    g_free(m->piece);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(mention, mention_clear)

static mention read_mention(const struct grammar *grammar, const char *text)
{
    g_auto(reading) read = {0};
    if (grammar_read(grammar, text, STRICT, &read))
        return (mention){.order = g_strdup(line_choice(read.line, 0)->text)};
    bool has_piece = read.slot && read.verb->in_notation && count_words(text) <= LONGEST_PIECE;
    return (mention){.piece = has_piece ? g_strdup(strchr(read.slot, ' ')) : NULL};
}

/* A plan whose phase has come is one of this turn's lines. */
static bool is_for_same_time(const line *old, const line *wanted)
{
    return old->lifetime == wanted->lifetime ||
           (old->lifetime == LIFETIME_DUE && wanted->lifetime == LIFETIME_NOW);
}

/*
 * Only in a list can a piece stand for a line. Elsewhere it may be where the new order was to go:
 * "F Lon - Nth, not Eng" is not about a fleet in the Channel. NULL stands for "that".
 */
static bool is_mentioned(const mention *m, const line *old, const line *wanted)
{
    bool in_list = line_verb(old)->several && line_verb(wanted)->several;
    if (!m)
        return in_list;
    if (m->order)
        return g_str_equal(m->order, line_choice(old, 0)->text);
    return m->piece && in_list && g_str_has_suffix(old->slot, m->piece);
}

static void find_old(const struct sheet *sheet, const mention *m, const line *wanted,
                     correction *result)
{
    const line *rival = NULL;
    for (guint i = 0; i < sheet->lines->len; i++) {
        const line *l = sheet_line(sheet, i);
        if (!is_for_same_time(l, wanted) || !is_mentioned(m, l, wanted))
            continue;
        if (g_str_equal(l->slot, wanted->slot)) {
            result->old = l;
            return;
        }
        if (!result->old)
            result->old = l;
        else if (!g_str_equal(line_choice(l, 0)->text, line_choice(result->old, 0)->text))
            rival = l;
    }
    if (rival)
        result->why =
            g_strdup_printf("it could take back \"%s\" or \"%s\"",
                            line_choice(result->old, 0)->text, line_choice(rival, 0)->text);
}

static bool read_form(const struct grammar *grammar, const struct sheet *sheet, const char *text,
                      const struct form *form, correction *result)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern_compiled(form->pattern), text, 0, &match))
        return false;
    g_autofree char *order = g_match_info_fetch_named(match, "new");
    g_auto(reading) wanted = {0};
    if (!grammar_starts_order(grammar->view, order) ||
        !grammar_read(grammar, order, STRICT, &wanted) || !wanted.verb->in_notation)
        return false;

    g_autofree char *old = g_match_info_fetch_named(match, "old");
    g_auto(mention) named = old ? read_mention(grammar, old) : (mention){0};
    if (form->needs_name && !named.order && !named.piece)
        return false;
    result->order = g_steal_pointer(&order);
    find_old(sheet, old ? &named : NULL, wanted.line, result);
    return true;
}

bool correction_read(const struct grammar *grammar, const struct sheet *sheet, const char *typed,
                     correction *result)
{
    if (!is_worth_reading(grammar, typed) || !has_sign(typed))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        if (read_form(grammar, sheet, skip_bullet(typed), &forms[i], result))
            return true;
    return false;
}

/* A slip is let through, since it is as likely to have been meant. */
static bool could_be_given(const struct grammar *grammar, const char *text)
{
    g_auto(reading) read = {0};
    if (!grammar->view->rules->game->notation->is_order(grammar->view, text))
        return false;
    grammar_read(grammar, text, GUESS, &read);
    return read.line && !grammar_find_impossible(grammar, &read);
}

bool correction_may_be_within(const struct grammar *grammar, const char *typed)
{
    if (!is_worth_reading(grammar, typed))
        return false;
    for (struct word first = {.next = typed}; word_read(first.next, &first);) {
        struct word last = {.next = first.start};
        for (int n = 0; n < LONGEST_ORDER_WITHIN && word_read(last.next, &last); n++) {
            g_autofree char *part = g_strndup(first.start, (size_t)(last.end - first.start));
            if (could_be_given(grammar, part))
                return true;
        }
    }
    return false;
}
