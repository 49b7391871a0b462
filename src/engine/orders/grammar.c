#include "engine/orders/grammar.h"

enum {
    TEXT_CHUNK = 256,
    LARGEST_FACT = 999999,
    LONGEST_ECHO = 40,
};

/* A verb's orders for now are numbered in one sequence, and its plans in another. */
struct sequence {
    const struct verb *verb;
    enum lifetime lifetime;
    int last;
};

struct grammar grammar_new(const view *v)
{
    return (struct grammar){v, g_string_chunk_new(TEXT_CHUNK), g_string_new(NULL),
                            g_array_new(FALSE, FALSE, sizeof(struct sequence))};
}

struct grammar grammar_copy(const struct grammar *grammar)
{
    struct grammar copy = grammar_new(grammar->view);
    g_array_append_vals(copy.positions, grammar->positions->data, grammar->positions->len);
    return copy;
}

void grammar_clear(struct grammar *grammar)
{
    g_string_chunk_free(grammar->texts);
    g_string_free(grammar->spelled, TRUE);
    g_array_unref(grammar->positions);
}

/* NULL if none of its orders has been counted. */
static struct sequence *sequence_of(const struct grammar *grammar, const reading *read)
{
    for (guint i = 0; i < grammar->positions->len; i++) {
        struct sequence *each = &g_array_index(grammar->positions, struct sequence, i);
        if (each->verb == read->verb && each->lifetime == read->lifetime)
            return each;
    }
    return NULL;
}

void reading_clear(reading *result)
{
    g_clear_pointer(&result->line, line_free);
    g_clear_pointer(&result->slot, g_free);
}

static void reader_begin(struct reader *r, const view *v, const char *text, GStringChunk *texts,
                         GString *spelled)
{
    r->view = v;
    r->at = text;
    r->texts = texts;
    r->spelled = spelled;
    phrase_clear(&r->why);
    r->strict = r->conditional = r->names_something = r->loose = r->has_free_text = false;
    r->shortest_cut = G_MAXINT;
    r->position = NONE;
}

/* Reads what follows a verb, to the end of its order. */
static bool read_order(struct reader *r, const struct verb *verb, union any_order *order)
{
    memset(order, 0, r->view->rules->game->order_size);
    order->verb = verb;
    if (r->spelled)
        g_string_assign(r->spelled, verb->in_notation ? "" : verb->name);
    r->subject = NONE;
    mark_slot(r);
    r->implied_subject = NULL;
    if (verb->read && !verb->read(r, r->view->g, (struct order *)order))
        return read_fail(r, "this is not how \"%s\" is written", verb->name);
    if (!read_more(r))
        return true;

    g_autofree char *rest = text_shorten(skip_blanks(r->at), LONGEST_ECHO);
    return read_fail(r, "\"%s\" is not part of this order", rest);
}

const struct verb *grammar_verb(const view *v, const char *text)
{
    struct word first;
    const struct notation *notation = v->rules->game->notation;
    const struct verb *named = word_read(text, &first) ? rules_verb(v->rules, first.folded) : NULL;
    if (named && !named->in_notation)
        return named;
    return notation ? notation->verb_of(v, text) : NULL;
}

/* Where a verb's `read` starts, in an order of that verb. */
static const char *past_verb(const struct verb *verb, const char *text)
{
    struct word first;
    return !verb->in_notation && word_read(text, &first) ? first.next : text;
}

const char *grammar_read_order(const view *v, const struct verb *verb, const char *text,
                               GStringChunk *texts, union any_order *order, char **spelled)
{
    g_autoptr(GString) spelling = spelled ? g_string_new(NULL) : NULL;
    struct word word;
    struct reader r;
    reader_begin(&r, v, past_verb(verb, text), texts, spelling);
    if (read_order(&r, verb, order) && word_read(r.at, &word))
        read_fail(&r, "\"else\" cannot be used here");
    if (r.why.length > 0)
        return because(v, "%s", r.why.text);
    if (spelled)
        *spelled = g_strdup(spelling->str);
    return NULL;
}

bool grammar_passes_check(const struct grammar *grammar, const struct choice *choice)
{
    union any_order order;
    const view *v = grammar->view;
    return !grammar_read_order(v, choice->verb, choice->text, grammar->texts, &order, NULL) &&
           (!choice->verb->check || !choice->verb->check(v, (struct order *)&order));
}

const char *grammar_find_impossible(const struct grammar *grammar, const reading *read)
{
    const line *l = read->line;
    const view *v = grammar->view;
    const char *why = NULL;
    for (guint i = 0; i < l->choices->len; i++) {
        why = verb_fault(v, line_choice(l, i)->verb);
        if (why)
            return why;
    }
    for (guint i = l->choices->len; i-- > 0;) {
        const struct choice *choice = line_choice(l, i);
        union any_order later;
        if (!choice->verb->impossible ||
            (i > 0 &&
             grammar_read_order(v, choice->verb, choice->text, grammar->texts, &later, NULL)))
            return NULL;
        const union any_order *order = i > 0 ? &later : &read->first;
        why = choice->verb->impossible(v, (const struct order *)order, l->lifetime != LIFETIME_NOW);
        if (!why)
            return NULL;
    }
    return why;
}

/* Like accept_keyword(), for the words that are not part of any order's own spelling. */
static bool pass_word(struct reader *r, const char *keyword)
{
    struct word word;
    if (!word_read(r->at, &word) || !word_is(&word, keyword))
        return false;
    r->at = word.next;
    return true;
}

static bool accept_comparison(struct reader *r, enum comparison *comparison)
{
    static const struct {
        const char *first, *second;
        enum comparison comparison;
    } spellings[] = {
        {"<", NULL, IS_BELOW},      {"<=", NULL, IS_AT_MOST},   {"=<", NULL, IS_AT_MOST},
        {"=", NULL, IS_EQUAL},      {"==", NULL, IS_EQUAL},     {"!=", NULL, IS_NOT_EQUAL},
        {"<>", NULL, IS_NOT_EQUAL}, {">=", NULL, IS_AT_LEAST},  {"=>", NULL, IS_AT_LEAST},
        {">", NULL, IS_ABOVE},      {"at", "most", IS_AT_MOST}, {"at", "least", IS_AT_LEAST},
        {"less", "than", IS_BELOW}, {"more", "than", IS_ABOVE}, {"not", NULL, IS_NOT_EQUAL},
    };
    bool is = pass_word(r, "is");
    const char *start = r->at;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++, r->at = start) {
        *comparison = spellings[i].comparison;
        if (pass_word(r, spellings[i].first) &&
            (!spellings[i].second || pass_word(r, spellings[i].second)))
            return true;
    }
    *comparison = IS_EQUAL;
    return is;
}

/* The fact whose alias starts the text, as an index of the rules' fact_names; or NONE. */
static int match_fact_alias(const rules *r, const char *text, const char **next)
{
    for (const struct fact *fact = r->game->facts; fact && fact->value; fact++) {
        if (!fact->names || !fact->names->alias_at)
            continue;
        struct name_match match = word_match_name(text, fact->names, r->box);
        if (match.whole && match.rival == NONE) {
            *next = match.next;
            return names_find(&r->fact_names, NULL, names_at(fact->names, r->box, match.index));
        }
    }
    return NONE;
}

static bool read_condition(struct reader *r, struct choice *choice)
{
    const struct names *facts = &r->view->rules->fact_names;
    int fact = peek_name(r, facts) ? NONE : match_fact_alias(r->view->rules, r->at, &r->at);
    r->conditional = true;
    if (fact == NONE && !read_name(r, facts, &fact))
        return false;
    choice->fact = g_strdup(facts->words[fact]);
    if (!accept_comparison(r, &choice->comparison))
        return read_fail(r, "after the fact comes <, <=, =, !=, >= or >, and a number");
    return read_number(r, "the number to compare with", -LARGEST_FACT, LARGEST_FACT,
                       &choice->number) &&
           read_keyword(r, "then");
}

static const struct verb *accept_verb(struct reader *r)
{
    const struct verb *verb = grammar_verb(r->view, r->at);
    if (verb)
        r->at = past_verb(verb, r->at);
    return verb;
}

/* Reads an order from `text` if that can be done without a guess, and else leaves no trace. */
static bool try_order(struct reader *r, const struct verb *verb, const char *text)
{
    union any_order order;
    struct reader trial = *r;
    trial.at = text;
    trial.strict = true;
    phrase_clear(&trial.why);
    if (!read_order(&trial, verb, &order) || trial.why.length > 0)
        return false;
    trial.strict = r->strict;
    trial.why = r->why;
    *r = trial;
    return true;
}

/*
 * The words that name a line's subject; empty if it has none. In a notation the slot has only the
 * last of them, as "mao" for "F Mao".
 */
static char *subject_of(const line *l)
{
    const char *key = strchr(l->slot, ' ');
    const char *text = line_choice(l, 0)->text;
    for (struct word word = {.next = text};
         key && line_verb(l)->in_notation && word_read(word.next, &word);)
        if (g_str_has_prefix(word.folded, key + 1))
            return g_strndup(text, (size_t)(word.end - text));
    return g_strdup(key ? key : "");
}

/* After `else`: "move C1 ne else e" is "move C1 ne else move C1 e". */
static const struct verb *read_later_order(struct reader *r, const line *l)
{
    const char *start = r->at;
    const struct verb *own = accept_verb(r);
    if (own && try_order(r, own, r->at))
        return own;

    const struct verb *previous = line_choice(l, l->choices->len - 2)->verb;
    const char *key = strchr(l->slot, ' ');
    g_autofree char *subject = subject_of(l);
    g_autofree char *keyed = g_strconcat(subject, " ", start, NULL);
    if ((!own || own != previous) &&
        (try_order(r, previous, start) ||
         (key && try_order(r, previous, g_string_chunk_insert(r->texts, keyed)))))
        return previous;

    /* "A Par - Bur else H" keeps the subject, and changes the verb. */
    const struct verb *other = key && previous->in_notation ? grammar_verb(r->view, keyed) : NULL;
    if (other && try_order(r, other, g_string_chunk_insert(r->texts, keyed)))
        return other;

    union any_order order;
    return read_order(r, own ? own : previous, &order) ? (own ? own : previous) : NULL;
}

static char *slot_of(const struct reader *r, const struct verb *verb)
{
    size_t key = verb->in_notation ? 0 : strlen(verb->name);
    GString *slot = g_string_new(verb->slot ? verb->slot : verb->name);
    if (verb->in_notation && r->slot_end > 0)
        g_string_append_c(slot, ' ');
    g_string_append_len(slot, r->spelled->str + key, (gssize)(r->slot_end - key));
    if (r->implied_subject)
        g_string_append_printf(slot, " %s", r->implied_subject);
    return g_string_free(slot, FALSE);
}

static const struct verb *read_first_order(struct reader *r, const struct grammar *grammar,
                                           reading *result)
{
    line *l = result->line;
    const struct verb *verb = result->verb = accept_verb(r);
    if (!verb) {
        read_fail(r, "an order must follow");
        return NULL;
    }
    if (verb->standing && l->lifetime == LIFETIME_NOW)
        l->lifetime = LIFETIME_ALWAYS;
    result->lifetime = l->lifetime;
    if (l->lifetime != LIFETIME_ALWAYS) {
        const struct sequence *sequence = sequence_of(grammar, result);
        r->position = sequence ? sequence->last + 1 : 1;
    }
    if (l->lifetime == LIFETIME_NOW && verb->next_position)
        r->position = MAX(r->position, verb->next_position(r->view));

    bool whole = read_order(r, verb, &result->first);
    result->position = r->subject == NONE ? NONE : r->position;
    result->slot = slot_of(r, verb);
    l->slot = g_strdup(result->slot);
    return whole ? verb : NULL;
}

static bool one_question_takes_all(const rules *r, const line *l)
{
    for (guint q = 0; q < r->questions->len; q++) {
        guint taken = 0;
        while (taken < l->choices->len &&
               question_takes(r->questions->pdata[q], line_choice(l, taken)->verb))
            taken++;
        if (taken == l->choices->len)
            return true;
    }
    return false;
}

static bool read_choice(struct reader *r, const struct grammar *grammar, reading *result)
{
    line *l = result->line;
    if (l->choices->len == MOST_CHOICES)
        return read_fail(r, "a line may hold at most %d choices", MOST_CHOICES);
    g_array_set_size(l->choices, l->choices->len + 1);
    struct choice *choice = &g_array_index(l->choices, struct choice, l->choices->len - 1);

    if (pass_word(r, "if") && !read_condition(r, choice))
        return false;
    choice->verb =
        l->choices->len == 1 ? read_first_order(r, grammar, result) : read_later_order(r, l);
    if (!choice->verb)
        return false;
    choice->text = g_strdup(r->spelled->str);

    if (l->subject == NONE)
        l->subject = r->subject;
    if (l->choices->len > 1 && ((r->subject != NONE && r->subject != l->subject) ||
                                !one_question_takes_all(r->view->rules, l)))
        return read_fail(r, "%s",
                         verb_fault(r->view, choice->verb)
                             ?: "\"else\" joins choices for one and the same decision; give these "
                                "a line each");
    return true;
}

bool grammar_read(const struct grammar *grammar, const char *text, enum guessing guessing,
                  reading *result)
{
    struct reader r;
    reader_begin(&r, grammar->view, text, grammar->texts, grammar->spelled);
    r.strict = guessing == STRICT;

    enum lifetime lifetime = pass_word(&r, "always") ? LIFETIME_ALWAYS : LIFETIME_NOW;
    result->line =
        line_new(lifetime == LIFETIME_NOW && pass_word(&r, "plan") ? LIFETIME_PLAN : lifetime);
    result->position = NONE;
    bool whole = read_choice(&r, grammar, result);
    while (whole && pass_word(&r, "else"))
        whole = read_choice(&r, grammar, result);

    if (!whole)
        g_clear_pointer(&result->line, line_free);
    memcpy(&result->why, &r.why, sizeof r.why);
    result->names_something = r.names_something;
    result->loose = r.loose;
    result->has_free_text = r.has_free_text;
    result->shortest_cut = r.shortest_cut;
    return r.why.length == 0;
}

void grammar_count(struct grammar *grammar, const reading *result)
{
    if (!result->verb || result->lifetime == LIFETIME_ALWAYS || result->position == NONE)
        return;
    struct sequence *known = sequence_of(grammar, result);
    struct sequence counted = {result->verb, result->lifetime, result->position};
    if (known)
        *known = counted;
    else
        g_array_append_val(grammar->positions, counted);
}

/* A list counts if its first two items do. One alone may be talk: "Paris holds, I hope". */
static bool starts_order_in_notation(const view *v, const char *text)
{
    const struct notation *notation = v->rules->game->notation;
    if (notation->is_order(v, text))
        return true;
    g_auto(GStrv) items = g_strsplit_set(text, ORDER_SEPARATORS, 3);
    return items[0] && items[1] && notation->is_order(v, items[0]) &&
           (notation->is_order(v, items[1]) || starts_with_words(items[1], "done"));
}

bool grammar_starts_order(const view *v, const char *text)
{
    struct word word;
    word_read(text, &word);
    if (word_is(&word, "always") || word_is(&word, "plan")) {
        text = word.next;
        word_read(text, &word);
    }
    if (!word_is(&word, "if")) {
        const struct verb *verb = rules_verb(v->rules, word.folded);
        return (verb && !verb->in_notation) ||
               (v->rules->game->notation && starts_order_in_notation(v, text));
    }

    /*
     * Tells a condition from a sentence that starts with "if". A condition names a fact, or
     * compares something with a number before its `then`.
     */
    struct name_match fact = word_match_name(word.next, &v->rules->fact_names, NULL);
    if (fact.index == NONE) /* An alias is no proof by itself: "If Munich holds then we win". */
        fact.index = match_fact_alias(v->rules, word.next, &fact.next);
    bool has_comparison = false;
    bool after_number = false;
    while (word_read(word.next, &word)) {
        char last = word.folded[strlen(word.folded) - 1];
        has_comparison |= strchr("<>=", last) != NULL;
        if (word_is(&word, "then")
                ? fact.whole || (after_number && (has_comparison || fact.index != NONE))
                : fact.whole && has_comparison)
            return true;
        after_number = g_ascii_isdigit(last);
    }
    return false;
}
