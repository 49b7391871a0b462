#include "engine/orders/retraction.h"

#include "base/pattern.h"
#include "engine/orders/wording.h"

enum {
    LONGEST_LINE = 240,  /* bytes */
    LONGEST_MENTION = 5, /* words */
};

#define LEAD_IN "^(?:(?:actually|also|and|no|oh|ok|okay|oops|please|so|sorry)(?: ,)? )*"
#define INSTEAD_OF "(?:instead of|rather than|in place of)"

/* The first that fits a wording says what it takes back, and what it wants now. */
static const struct form {
    const char *pattern;
    bool cancels;    /* it takes the old order back even if the new one is for something else */
    bool needs_line; /* it is common in chat, so it counts only if it fits a line on file */
} forms[] = {
    {LEAD_IN "(?:forget|scratch|never mind|disregard)(?: about)? (?<old>[^,]+?)"
             "(?: (?:, and|,|and) (?<new>.+))?$",
     .cancels = true},
    {.pattern = LEAD_IN INSTEAD_OF " (?<old>[^,]+) , (?<new>.+)$"},
    {.pattern = "^(?<new>.+?)(?: ,)? " INSTEAD_OF " (?<old>[^,]+)$"},
    {"^(?<new>.+?) , not (?<old>[^,]+)$", .needs_line = true},
    {LEAD_IN "make (?<old>that|it) (?<new>.+)$", .needs_line = true},
};

/* A line that is being read. */
struct request {
    paraphraser *p;
    const struct grammar *grammar;
    const struct form *form;
    char **old;   /* the words that name what is taken back */
    char *wanted; /* the wording of what is to be done instead; empty for nothing */
};

static void request_clear(struct request *r)
{
    g_strfreev(r->old);
    g_free(r->wanted);
}
typedef struct request request;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(request, request_clear)

void retraction_clear(retraction *r)
{
    g_free(r->cancelled);
    g_free(r->lines);
    g_free(r->why);
}

static char **words_of(const char *text)
{
    g_autofree char *wording = wording_of(text);
    g_autoptr(GString) plain = g_string_new(wording);
    text_replace(plain, " ,", "");
    return g_strsplit(g_strdelimit(plain->str, "-", ' '), " ", -1);
}

/* The words that name something; or NULL if they go on to a condition or another order. */
static char **read_mention(const char *text)
{
    static const char *const spare[] = {"a",    "an",   "at",     "card", "earlier", "for", "in",
                                        "it",   "last", "line",   "my",   "of",      "on",  "order",
                                        "that", "the",  "please", "this", "to",      NULL};
    static const char *const joints[] = {"and",  "but",    "else", "if",   "not", "or",
                                         "then", "unless", "when", "what", NULL};
    g_auto(GStrv) words = words_of(text);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **word = words; *word; word++) {
        if (g_strv_contains(joints, *word) || word - words == LONGEST_MENTION)
            return NULL;
        if (!g_strv_contains(spare, *word))
            g_strv_builder_add(kept, *word);
    }
    return g_strv_builder_end(kept);
}

bool retraction_is_likely(const char *typed)
{
    static const char *const signs[] = {"disregard", "forget", "instead", "make",    "mind",
                                        "not",       "place",  "rather",  "scratch", NULL};
    if (strlen(typed) > LONGEST_LINE || strpbrk(typed, "?\n{"))
        return false;
    for (struct word word = {.next = typed}; word_read(word.next, &word);)
        if (g_strv_contains(signs, word.folded))
            return true;
    return false;
}

static bool read_request(const char *typed, request *r)
{
    if (!retraction_is_likely(typed))
        return false;
    g_auto(GStrv) clauses =
        g_regex_split(pattern_compiled("[.!:] | [-–—] "), skip_bullet(typed), 0);
    g_autofree char *sentence = g_strjoinv(", ", clauses);
    g_autofree char *wording = wording_of(sentence);
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(pattern_compiled(forms[i].pattern), wording, 0, &match))
            continue;
        g_autofree char *old = g_match_info_fetch_named(match, "old");
        g_autofree char *wanted = g_match_info_fetch_named(match, "new");
        r->form = &forms[i];
        r->old = read_mention(old);
        r->wanted = g_strdup(wanted ? wanted : "");
        return r->old != NULL;
    }
    return false;
}

char *retraction_wanted(const char *typed)
{
    g_auto(request) r = {0};
    return read_request(typed, &r) && !r.form->needs_line ? g_steal_pointer(&r.wanted) : NULL;
}

/* "mining", "bidding" and "moves" are forms of "mine", "bid" and "move". */
static bool is_form_of(const char *typed, const char *word)
{
    size_t stem = strlen(word) - g_str_has_suffix(word, "e");
    if (stem == 0 || strncmp(typed, word, stem) != 0)
        return g_str_equal(typed, word);
    const char *ending = typed + stem;
    return g_str_equal(ending, word + stem) ||
           (g_str_has_prefix(typed, word) && g_str_equal(typed + strlen(word), "s")) ||
           g_str_equal(ending + (*ending == word[stem - 1]), "ing");
}

static bool has_form(char **words, const char *typed)
{
    while (*words && !is_form_of(typed, *words))
        words++;
    return *words != NULL;
}

/* How many of the words that are taken back are among these. */
static guint count_mentioned(const request *r, char **words)
{
    guint count = 0;
    for (char **old = r->old; *old; old++)
        count += has_form(words, *old);
    return count;
}

/* Where those words stand together in a line, or NONE. */
static int find_mention(const request *r, char **words)
{
    for (int at = 0; words[at]; at++) {
        int i = 0;
        while (r->old[i] && words[at + i] && is_form_of(r->old[i], words[at + i]))
            i++;
        if (!r->old[i])
            return at;
    }
    return NONE;
}

/* The orders that a wording means, or NULL. */
static char *orders_of(const request *r, const char *wording)
{
    g_auto(reading) read = {0};
    if (grammar_read(r->grammar, wording, STRICT, &read) && !read.has_free_text)
        return g_strdup(wording);
    g_auto(meaning) meant = paraphrase(r->p, wording);
    return meant.rival ? NULL : g_steal_pointer(&meant.lines);
}

/* The same for a changed line, which must not turn into a list. */
static char *one_order_of(const request *r, const char *wording)
{
    g_autofree char *orders = orders_of(r, wording);
    return orders && !strchr(orders, '\n') ? g_steal_pointer(&orders) : NULL;
}

/* A line's words, with `text` in place of those from `first` up to `end`. */
static char *splice(char **words, guint first, guint end, const char *text)
{
    g_autofree char *before = wording_join(words, 0, first);
    g_autofree char *after = wording_join(words, end, g_strv_length(words));
    return g_strjoin(" ", before, text, after, NULL);
}

/*
 * "build fighter instead of raider" changes one word of "action 1 build raider carrier". The new
 * words must be as many as the old, and any others must repeat those around them.
 */
static char *with_words_changed(const request *r, char **words)
{
    g_auto(GStrv) typed = g_strsplit(r->wanted, " ", -1);
    g_auto(GStrv) wanted = words_of(r->wanted);
    int at = find_mention(r, words);
    int count = (int)g_strv_length(r->old);
    int length = (int)g_strv_length(wanted);
    int most = MIN(at, (int)g_strv_length(words) - length);
    for (int first = MAX(at + count - length, 0); first <= most; first++) {
        bool fits = true;
        for (int i = first; i < first + length; i++)
            fits &= (i >= at && i < at + count) || g_str_equal(words[i], wanted[i - first]);
        g_autofree char *changed = splice(words, (guint)first, (guint)(first + length), r->wanted);
        if (fits)
            return one_order_of(r, changed);
    }

    /* One name may have more parts than another. */
    if (at == NONE || g_strv_length(typed) != 1)
        return NULL;
    g_autofree char *changed = splice(words, (guint)at, (guint)(at + count), r->wanted);
    return one_order_of(r, changed);
}

/* "research radar instead of banking" is for the slot of "action 2 bank". */
static char *in_same_slot(const request *r, const line *l)
{
    g_auto(GStrv) slot = words_of(l->slot);
    g_auto(GStrv) wanted = g_strsplit(r->wanted, " ", -1);
    guint repeated = 0;
    while (slot[repeated] && g_strcmp0(slot[repeated], wanted[repeated]) == 0)
        repeated++;
    g_autofree char *text = splice(wanted, 0, repeated, l->slot);
    return one_order_of(r, text);
}

/* "Forget the carrier" leaves "action 1 build raider". But "repair" alone would say more. */
static char *with_words_dropped(const request *r, const line *l, char **words)
{
    int at = find_mention(r, words);
    g_auto(GStrv) slot = words_of(l->slot);
    guint count = g_strv_length(r->old);
    if (at == NONE || g_strv_length(words) <= g_strv_length(slot) + count)
        return NULL;
    g_autofree char *rest = splice(words, (guint)at, (guint)at + count, "");
    g_auto(reading) read = {0};
    return grammar_read(r->grammar, rest, STRICT, &read) ? g_steal_pointer(&rest) : NULL;
}

/* Says whether the request is about this line, and if so gives the orders that take its place. */
static bool rewrite(const request *r, const line *l, char **orders)
{
    g_autofree char *text = line_text(l, UNVEILED);
    if (strlen(text) > LONGEST_LINE || (l->lifetime != LIFETIME_NOW && *r->wanted))
        return false;
    g_auto(GStrv) words = words_of(text);
    g_auto(GStrv) slot = words_of(l->slot);
    if (count_mentioned(r, words) < g_strv_length(r->old))
        return false;
    if (!r->old[0]) { /* "that" is whichever line the new words fit */
        *orders = *r->wanted ? in_same_slot(r, l) : NULL;
        return *orders != NULL;
    }
    bool names_order = count_mentioned(r, slot) > 0 || is_form_of(r->old[0], line_verb(l)->name);
    if (!*r->wanted) {
        *orders = names_order ? NULL : with_words_dropped(r, l, words);
        return true;
    }
    *orders = with_words_changed(r, words);
    *orders = *orders ? *orders : in_same_slot(r, l);
    if (!*orders && (names_order || r->form->cancels || line_verb(l)->several))
        *orders = orders_of(r, r->wanted);
    return *orders != NULL;
}

/* A new list replaces the whole of the old one, so the lines that stay are written again. */
static char *with_rest_of_list(const struct sheet *sheet, const line *old, const char *orders)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < sheet->lines->len; i++) {
        const line *l = sheet_line(sheet, i);
        g_autofree char *text = line_text(l, UNVEILED);
        if (l == old || (line_verb(old)->several && !l->fresh && l->lifetime == old->lifetime &&
                         text_equal_folded(l->slot, old->slot) && !strchr(text, '\n')))
            g_string_append_printf(lines, lines->len ? "\n%s" : "%s", l == old ? orders : text);
    }
    return g_string_free(lines, FALSE);
}

static void take_back(const request *r, const struct sheet *sheet, const line *old,
                      const char *orders, retraction *result)
{
    g_autofree char *text = line_text(old, UNVEILED);
    bool is_whole = g_strv_length(r->old) == 1 && is_form_of(r->old[0], line_verb(old)->name);
    if (!orders && old->choices->len > 1 && !is_whole) {
        result->why = g_strdup_printf("it could mean all of \"%s\" or one choice; send the line "
                                      "again as you want it, or cancel it",
                                      text);
        return;
    }
    result->cancelled = g_strdup(line_choice(old, 0)->text);
    result->lines = orders ? with_rest_of_list(sheet, old, orders) : NULL;
}

/* The verb that "Forget my moves" names, or NULL. */
static const struct verb *verb_mentioned(const request *r)
{
    const GPtrArray *verbs = r->grammar->view->rules->verbs;
    for (guint i = 0; r->old[0] && !r->old[1] && i < verbs->len; i++)
        if (is_form_of(r->old[0], ((const struct verb *)verbs->pdata[i])->name))
            return verbs->pdata[i];
    return NULL;
}

/* A game may give "instead of" a sense of its own, as in "buy laser instead of blaster". */
static bool has_own_sense(const request *r, const char *typed, bool must_be_legal)
{
    g_auto(meaning) meant = paraphrase(r->p, typed);
    g_auto(reading) read = {0};
    return meant.lines && !meant.rival &&
           (!must_be_legal || !grammar_read(r->grammar, meant.lines, STRICT, &read) ||
            grammar_passes_check(r->grammar, line_choice(read.line, 0)));
}

bool retraction_read(paraphraser *p, const struct grammar *grammar, const struct sheet *sheet,
                     const char *typed, retraction *result)
{
    g_auto(request) r = {.p = p, .grammar = grammar};
    if (!read_request(typed, &r) || !paraphraser_spend(p, (int)sheet->lines->len) ||
        has_own_sense(&r, typed, true))
        return false;
    if (!*r.wanted && verb_mentioned(&r)) {
        result->cancelled = g_strdup(verb_mentioned(&r)->name);
        return true;
    }

    const line *old = NULL;
    g_autofree char *orders = NULL;
    for (guint i = 0; i < sheet->lines->len; i++) {
        g_autofree char *rewritten = NULL;
        if (!rewrite(&r, sheet_line(sheet, i), &rewritten))
            continue;
        if (old) {
            result->why = g_strdup_printf(
                "it could take back \"%s\" or \"%s\"%s", line_choice(old, 0)->text,
                line_choice(sheet_line(sheet, i), 0)->text,
                line_verb(old)->several ? "; send that whole list again, as you want it" : "");
            return true;
        }
        old = sheet_line(sheet, i);
        orders = g_steal_pointer(&rewritten);
    }
    if (old)
        take_back(&r, sheet, old, orders, result);
    else if (*r.wanted && !r.form->needs_line && !has_own_sense(&r, typed, false))
        result->lines = orders_of(&r, r.wanted); /* It turns down an example or a default. */
    return old || result->lines;
}
