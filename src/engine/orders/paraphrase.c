#include "engine/orders/paraphrase.h"

#include "engine/orders/chat.h"
#include "engine/orders/skim.h"
#include "engine/orders/wording.h"

enum {
    COST_OF_ILLEGAL = 1, /* it only breaks a tie, since the order may be legal in its time */
    COST_OF_PRONOUN = 1,
    COST_OF_VERB = 2,
    COST_OF_PREFERENCE = 2, /* a bare name is likelier an answer than a standing wish */
    COST_OF_LIST = 3,
    COST_OF_IMPOSSIBLE = 4,
    MOST_COST = 14,
    LONGEST_LINE = 240, /* bytes */
    SHORTEST_CUT = 4,   /* or "a" and "on" would be names cut short */
    READINGS_OF_A_JUDGEMENT = 200,
    MOST_READINGS_OF_SEARCH = 6000,
    MOST_READINGS_OF_MAIL = 100000,
};

struct paraphraser {
    const struct grammar *grammar;
    const struct phase *phase;
    synonyms *synonyms;    /* made when they are first needed */
    GHashTable *senseless; /* wordings that had no reading, since a line is weighed many times */
    char *last_order;      /* that this mail has filed, or NULL */
    int readings, limit;
    line_judge *judge;
    void *data;
};

paraphraser *paraphraser_new(const struct grammar *grammar, const struct phase *phase,
                             line_judge *judge, void *data)
{
    paraphraser *p = g_new(paraphraser, 1);
    *p = (paraphraser){.grammar = grammar, .phase = phase, .judge = judge, .data = data};
    p->senseless = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return p;
}

void paraphraser_free(paraphraser *p)
{
    g_clear_pointer(&p->synonyms, synonyms_free);
    g_hash_table_unref(p->senseless);
    g_free(p->last_order);
    g_free(p);
}

void paraphraser_note_order(paraphraser *p, const reading *read)
{
    bool is_plain = read->line->choices->len == 1 && !read->has_free_text;
    g_free(p->last_order);
    p->last_order = is_plain ? g_strdup(line_choice(read->line, 0)->text) : NULL;
}

bool paraphraser_spend(paraphraser *p, int readings)
{
    p->readings = MIN(p->readings + readings, MOST_READINGS_OF_MAIL);
    return p->readings < MOST_READINGS_OF_MAIL;
}

static const synonyms *synonyms_for(paraphraser *p)
{
    p->synonyms = p->synonyms ? p->synonyms : synonyms_of(p->grammar->view);
    return p->synonyms;
}

void meaning_clear(meaning *m)
{
    g_free(m->lines);
    g_free(m->spelled);
    g_free(m->rival);
    *m = (meaning){0};
}

/* The search for one order's meaning. */
struct search {
    paraphraser *p;
    const char *start; /* what stands before the order: `always`, an `if`, earlier choices */
    int most_cost;
    meaning best;
    const struct verb *implied; /* the only first word that may be left out, or NULL for any */
    const char *last_order;     /* the order before this one, or NULL */
};

/* What a reading may cost, if it is to be as good as the best so far. */
static int cost_to_beat(const struct search *s)
{
    return s->best.lines ? s->best.cost : s->most_cost;
}

static void consider(struct search *s, const char *lines, const char *spelled, int cost)
{
    meaning *best = &s->best;
    if (!best->lines || cost < best->cost) {
        meaning_clear(best);
        *best = (meaning){g_strdup(lines), g_strdup(spelled), NULL, cost};
    } else if (cost == best->cost && !best->rival && !g_str_equal(spelled, best->spelled)) {
        best->rival = g_strdup(spelled);
    }
}

static void try_order(struct search *s, const char *order, int cost, bool needs_name)
{
    const struct grammar *grammar = s->p->grammar;
    g_autofree char *text = g_strconcat(s->start, order, NULL);
    g_auto(reading) read = {0};
    s->p->readings++;
    if (!grammar_read(grammar, text, STRICT, &read) || read.has_free_text ||
        read.verb->in_notation || read.shortest_cut < SHORTEST_CUT ||
        (needs_name && !read.names_something) ||
        (read.lifetime == LIFETIME_NOW && !phase_takes(s->p->phase, read.verb)))
        return;
    g_autofree char *spelled = line_text(read.line, UNVEILED);
    bool is_legal =
        grammar_passes_check(grammar, line_choice(read.line, read.line->choices->len - 1));
    if (!is_legal)
        cost += grammar_find_impossible(grammar, &read) ? COST_OF_IMPOSSIBLE : COST_OF_ILLEGAL;
    consider(s, text, spelled, cost);
}

/* A name alone on its line is likelier a signature than a vote. */
static bool is_seat_name(const paraphraser *p, const char *wording)
{
    const struct seats *seats = rules_seats(p->grammar->view->rules);
    for (int seat = 0; seat < seats->count; seat++)
        if (text_equal_folded(seats->names[seat], wording))
            return true;
    return false;
}

static void try_each_verb(struct search *s, const struct rewording *wording)
{
    const GPtrArray *verbs = s->p->grammar->view->rules->verbs;
    if (!s->implied && !*s->start && is_seat_name(s->p, wording->text))
        return;
    for (guint i = 0; i < verbs->len; i++) {
        const struct verb *verb = verbs->pdata[i];
        if (!verb->read || verb->never_implied || !phase_takes(s->p->phase, verb) ||
            (s->implied && verb != s->implied))
            continue;
        g_autofree char *order = g_strconcat(verb->name, " ", wording->text, NULL);
        try_order(s, order,
                  wording->cost + COST_OF_VERB + (verb->standing ? COST_OF_PREFERENCE : 0), true);
    }
}

static bool is_worth_trying(const struct search *s, int cost)
{
    return cost <= cost_to_beat(s) && s->p->readings < s->p->limit;
}

static void try_as_one_order(struct search *s, const struct rewording *wording)
{
    struct word first;
    word_read(wording->text, &first);
    const struct verb *verb = rules_verb(s->p->grammar->view->rules, first.folded);
    try_order(s, wording->text, wording->cost, wording->needs_name);
    if (!(verb && phase_takes(s->p->phase, verb)) &&
        is_worth_trying(s, wording->cost + COST_OF_VERB))
        try_each_verb(s, wording);
}

/* "land 2 on B2" leaves out the ship. Only one with which the order would work can be meant. */
static void try_each_subject(struct search *s, const struct rewording *wording)
{
    paraphraser *p = s->p;
    struct word first;
    word_read(wording->text, &first);
    const struct verb *verb = rules_verb(p->grammar->view->rules, first.folded);
    if (!verb || !phase_takes(p->phase, verb) || !*first.next)
        return;
    const GPtrArray *pieces = synonyms_own(synonyms_for(p));
    for (guint i = 0; i < pieces->len; i++) {
        g_autofree char *order = g_strconcat(verb->name, pieces->pdata[i], first.next, NULL);
        g_auto(reading) read = {0};
        p->readings++;
        if (!grammar_read(p->grammar, order, STRICT, &read) || read.line->subject == NONE)
            continue;
        p->readings += READINGS_OF_A_JUDGEMENT;
        if (p->judge(read.line, p->data))
            try_order(s, order, wording->cost, false);
    }
}

typedef void attempt(struct search *s, const struct rewording *wording);

static void search_outward(struct search *s, const char *wording, int cost, attempt *try);

/* Two lines for one slot would not both be filed, so they are not what a list means. */
static bool can_all_be_filed(const paraphraser *p, const char *lines)
{
    g_auto(GStrv) texts = g_strsplit(lines, "\n", -1);
    g_autoptr(GHashTable) slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct grammar counting = grammar_copy(p->grammar);
    bool can = true;
    for (char **text = texts; can && *text; text++) {
        g_auto(reading) read = {0};
        can = grammar_read(&counting, *text, STRICT, &read) &&
              (read.verb->several || g_hash_table_add(slots, g_strdup(read.slot)));
        grammar_count(&counting, &read);
    }
    grammar_clear(&counting);
    return can;
}

/* In "pass, and pay for space 3" the second part only says more about the first. */
static bool only_adds_to(const char *order, const char *earlier)
{
    return !strchr(earlier, ' ') && !g_str_equal(order, earlier) &&
           starts_with_words(order, earlier);
}

static const struct verb *verb_of(const paraphraser *p, const char *order)
{
    g_auto(reading) read = {0};
    grammar_read(p->grammar, order, STRICT, &read);
    return read.verb;
}

static bool is_separator(const char *word)
{
    return g_str_equal(word, ",") || g_str_equal(word, "and") || g_str_equal(word, "then");
}

/*
 * In "move C2, R1 and R2 to C4" the items share the first word and the last two. An item with no
 * first word has that of the item before.
 */
static void try_list(struct search *s, char *const *words, guint first, guint end, int cost)
{
    g_autofree char *head = wording_join(words, 0, first);
    g_autofree char *tail = wording_join(words, end, g_strv_length((char **)words));
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GString) spelled = g_string_new(NULL);
    const struct verb *verb = NULL;
    g_autofree char *last_order = g_strdup(s->last_order);
    for (guint from = first, to = first; from < end; from = ++to) {
        while (to < end && !is_separator(words[to]))
            to++;
        if (to == from)
            continue;
        g_autofree char *item = wording_join(words, from, to);
        g_autofree char *order = g_strstrip(g_strjoin(" ", head, item, tail, NULL));
        struct search inner = {s->p, s->start, cost_to_beat(s) - cost, {0}, verb, last_order};
        search_outward(&inner, order, 0, try_as_one_order);
        g_auto(meaning) part = inner.best;
        if (!part.lines || part.rival || (verb && only_adds_to(part.spelled, spelled->str)))
            return;
        verb = verb_of(s->p, part.lines);
        g_string_append_printf(lines, lines->len ? "\n%s" : "%s", part.lines);
        g_string_append_printf(spelled, spelled->len ? "\n%s" : "%s", part.spelled);
        cost += part.cost;
        g_free(last_order);
        last_order = g_steal_pointer(&part.spelled);
    }
    if (can_all_be_filed(s->p, lines->str))
        consider(s, lines->str, spelled->str, cost + (*tail != '\0'));
}

static void try_as_list(struct search *s, const struct rewording *wording)
{
    g_auto(GStrv) words = g_strsplit(wording->text, " ", -1);
    guint count = g_strv_length(words);
    guint first_break = 0;
    guint last_item = count;
    while (first_break < count && !is_separator(words[first_break]))
        first_break++;
    while (last_item > 0 && !is_separator(words[last_item - 1]))
        last_item--;
    for (guint end = count; first_break < count && end > last_item; end--)
        for (guint first = first_break; first-- > 0;)
            try_list(s, words, first, end, wording->cost);
}

static int cheaper_first(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return ((const struct rewording *)a)->cost > ((const struct rewording *)b)->cost ? 1 : -1;
}

static void rewording_free(void *data)
{
    g_free(((struct rewording *)data)->text);
    g_free(data);
}

static void enqueue(GSequence *queue, const char *text, int cost, bool needs_name)
{
    struct rewording *wording = g_new(struct rewording, 1);
    *wording = (struct rewording){g_strdup(text), cost, needs_name};
    g_sequence_insert_sorted(queue, wording, cheaper_first, NULL);
}

/* After "pick shuttle", "play it" is "play shuttle". With the same verb it would only repeat. */
static char *resolve_pronoun(const struct search *s, const char *wording)
{
    struct word verb;
    struct word pronoun;
    struct word last_verb;
    if (!s->last_order || !word_read(wording, &verb) || !word_read(verb.next, &pronoun) ||
        !word_is(&pronoun, "it") || !rules_verb(s->p->grammar->view->rules, verb.folded))
        return NULL;
    word_read(s->last_order, &last_verb);
    if (!*last_verb.next || word_is(&last_verb, verb.folded))
        return NULL;
    return g_strconcat(verb.folded, last_verb.next, pronoun.next, NULL);
}

static void search_outward(struct search *s, const char *wording, int cost, attempt *try)
{
    paraphraser *p = s->p;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GSequence) queue = g_sequence_new(rewording_free);
    enqueue(queue, wording, cost, false);
    while (!g_sequence_is_empty(queue)) {
        GSequenceIter *head = g_sequence_get_begin_iter(queue);
        const struct rewording *next = g_sequence_get(head);
        if (!is_worth_trying(s, next->cost))
            break;
        if (*next->text && strlen(next->text) <= LONGEST_LINE &&
            g_hash_table_add(seen, g_strdup(next->text))) {
            try(s, next);
            g_autofree char *resolved = resolve_pronoun(s, next->text);
            if (resolved)
                enqueue(queue, resolved, next->cost + COST_OF_PRONOUN, true);
            g_autoptr(GArray) changes =
                wording_changes(synonyms_for(p), p->grammar->view->rules, next->text);
            p->readings += (int)changes->len;
            for (guint i = 0; i < changes->len; i++) {
                const struct rewording *change = &g_array_index(changes, struct rewording, i);
                enqueue(queue, change->text, next->cost + change->cost,
                        next->needs_name || change->needs_name);
            }
        }
        g_sequence_remove(head);
    }
}

/* Lists take far more work, so they are tried last, when the cost to beat is known. */
static meaning find_meaning(paraphraser *p, const char *start, const char *wording,
                            bool takes_lists)
{
    struct search s = {p, start, MOST_COST, {0}, NULL, p->last_order};
    p->limit = p->readings + MOST_READINGS_OF_SEARCH;
    search_outward(&s, wording, 0, try_as_one_order);
    p->limit = p->readings + MOST_READINGS_OF_SEARCH;
    if (takes_lists)
        search_outward(&s, wording, COST_OF_LIST, try_as_list);
    return s.best;
}

/*
 * How many words at the start of a choice are not the order's: `always`, `plan` or a condition.
 * An "if" that tests no fact, as in "if I win", is left for the game's synonyms.
 */
static guint count_framing(const view *v, const char *choice, char *const *words)
{
    guint count = words[0] && (g_str_equal(words[0], "always") || g_str_equal(words[0], "plan"));
    if (!words[count] || !g_str_equal(words[count], "if") || !grammar_starts_order(v, choice))
        return count;
    while (words[count] && !g_str_equal(words[count], "then"))
        count++;
    return count + (words[count] != NULL);
}

/* "1,000" would be read as a list. */
static bool has_grouped_digits(const char *text)
{
    for (const char *at = strchr(text, ','); at; at = strchr(at + 1, ','))
        if (at > text && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]))
            return true;
    return false;
}

/* A choice that is unclear by itself may lean on the one before it: "herald france else spain". */
static void read_choices_together(paraphraser *p, const char *wording, meaning *found)
{
    meaning whole = find_meaning(p, "", wording, false);
    if (whole.lines && !whole.rival) {
        meaning_clear(found);
        *found = whole;
    } else {
        meaning_clear(&whole);
    }
}

/* Each choice is found in turn, behind those before it. */
static meaning find_choices(paraphraser *p, const char *wording)
{
    g_auto(GStrv) choices = g_strsplit(wording, " else ", MOST_CHOICES);
    meaning found = {0};
    if (g_hash_table_contains(p->senseless, wording))
        return found;
    for (char *const *choice = choices; *choice; choice++) {
        g_auto(GStrv) words = g_strsplit(*choice, " ", -1);
        guint framing = count_framing(p->grammar->view, *choice, words);
        g_autofree char *frame = wording_join(words, 0, framing);
        g_autofree char *order = wording_join(words, framing, g_strv_length(words));
        g_autofree char *start = g_strconcat(found.lines ? found.lines : "",
                                             found.lines ? " else " : "", frame, " ", NULL);
        meaning_clear(&found);
        found = find_meaning(p, g_strchug(start), order, !choices[1]);
        if (!found.lines || found.rival)
            break;
    }
    if ((!found.lines || found.rival) && choices[0] && choices[1])
        read_choices_together(p, wording, &found);
    if (!found.lines && !strstr(wording, " it")) /* A later order may give "it" a sense. */
        g_hash_table_add(p->senseless, g_strdup(wording));
    return found;
}

/* "Go home" is chat, so the line must have an order's own first word, or a number or a label. */
static meaning find_subject(paraphraser *p, const char *wording)
{
    struct search s = {p, "", MOST_COST, {0}, NULL, NULL};
    p->limit = p->readings + MOST_READINGS_OF_SEARCH;
    if (grammar_starts_order(p->grammar->view, wording) || strpbrk(wording, G_CSET_DIGITS))
        search_outward(&s, wording, 0, try_each_subject);
    if (p->readings >= p->limit)
        meaning_clear(&s.best); /* A piece that was not tried might have fitted as well. */
    return s.best;
}

meaning paraphrase(paraphraser *p, const char *typed)
{
    const char *text = skip_bullet(typed);
    if (p->readings >= MOST_READINGS_OF_MAIL || strlen(text) > LONGEST_LINE ||
        strpbrk(text, "?\n{") || has_grouped_digits(text) || chat_is_remark(typed))
        return (meaning){0};
    g_autofree char *wording = wording_of(text);
    meaning found = find_choices(p, wording);
    if (found.lines)
        return found;
    g_autofree char *skimmed = skim(wording);
    if (chat_is_remark(skimmed))
        return found;
    found = find_choices(p, skimmed);

    /* A comma that parts no list is only a pause: "herald, coat of arms in France". */
    g_autoptr(GString) unbroken = g_string_new(skimmed);
    text_replace(unbroken, " , ", " ");
    if (!found.lines)
        found = find_choices(p, unbroken->str);
    return found.lines ? found : find_subject(p, skimmed);
}

const struct verb *paraphrase_first_word(paraphraser *p, const char *typed)
{
    if (strlen(typed) > LONGEST_LINE)
        return NULL;
    g_autofree char *wording = wording_of(skip_bullet(typed));
    return synonyms_find_verb(synonyms_for(p), p->grammar->view->rules, p->phase, wording);
}

bool paraphrase_has_synonym(paraphraser *p, const char *typed)
{
    if (strlen(typed) > LONGEST_LINE)
        return false;
    g_autofree char *wording = wording_of(skip_bullet(typed));
    return synonyms_find_word(synonyms_for(p), wording);
}

bool paraphrase_names_own(paraphraser *p, const char *typed)
{
    if (strlen(typed) > LONGEST_LINE)
        return false;
    g_autofree char *wording = wording_of(typed);
    return synonyms_find_own(synonyms_for(p), wording);
}
