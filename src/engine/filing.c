#include "engine/filing.h"

#include "engine/guess.h"

enum {
    MOST_REFUSALS_KEPT = 30,
    LONGEST_ECHO = 200,
    MOST_GUESSES = 5000, /* nobody types so much prose, and each guess tries every verb */
};

filing *filing_new(play *p, int seat)
{
    filing *f = g_new0(filing, 1);
    f->replaced = g_ptr_array_new_with_free_func(g_free);
    f->cancelled = g_ptr_array_new_with_free_func(g_free);
    f->notes = g_ptr_array_new_with_free_func(g_free);
    f->sheet = &p->sheets[seat];
    f->phase = play_phase(p);
    f->view = play_view(p, seat);
    f->view->ahead = true;
    f->grammar = grammar_new(f->view);

    for (guint i = 0; i < f->sheet->lines->len; i++)
        sheet_line(f->sheet, i)->fresh = false;
    for (guint i = 0; i < f->sheet->refusals->len; i++)
        sheet_refusal(f->sheet, i)->fresh = false;
    return f;
}

void filing_free(filing *f)
{
    g_ptr_array_unref(f->replaced);
    g_ptr_array_unref(f->cancelled);
    g_ptr_array_unref(f->notes);
    grammar_clear(&f->grammar);
    view_free(f->view);
    g_free(f);
}

/* Whether a text starts with all the words of another. */
static bool starts_with_words(const char *text, const char *start)
{
    struct word wanted = {.next = start};
    struct word found = {.next = text};
    while (word_read(wanted.next, &wanted))
        if (!word_read(found.next, &found) || !word_is(&found, wanted.folded))
            return false;
    return true;
}

/* A refusal stands until a later mail fills its slot. NULL settles them all. */
static void settle_refusals(filing *f, const char *slot)
{
    for (guint i = f->sheet->refusals->len; i-- > 0;) {
        const struct refusal *refusal = sheet_refusal(f->sheet, i);
        if (!refusal->fresh && (!slot || starts_with_words(slot, refusal->slot)))
            g_array_remove_index(f->sheet->refusals, i);
    }
}

/* The receipt is about this mail, so its refusals push out older ones. */
static bool make_room_for_refusal(GArray *refusals)
{
    if (refusals->len == MOST_REFUSALS_KEPT && !g_array_index(refusals, struct refusal, 0).fresh)
        g_array_remove_index(refusals, 0);
    return refusals->len < MOST_REFUSALS_KEPT;
}

static void refuse(filing *f, const char *text, const char *why, const char *suggestion,
                   const reading *read)
{
    const char *slot = read && read->slot ? read->slot : "";
    f->refused++;
    settle_refusals(f, slot);
    if (!make_room_for_refusal(f->sheet->refusals))
        return;
    struct refusal refusal = {
        .line = text_shorten(skip_blanks(text), LONGEST_ECHO),
        .why = g_strdup(why),
        .suggestion = g_strdup(suggestion),
        .usage = g_strdup(read && read->verb && !suggestion ? read->verb->usage : NULL),
        .slot = g_strdup(slot),
        .fresh = true,
    };
    g_array_append_val(f->sheet->refusals, refusal);
}

void filing_refuse(filing *f, const char *text, const char *why, const char *suggestion)
{
    refuse(f, text, why, suggestion, NULL);
}

/* Takes out what the new line replaces, and says where the new one belongs. */
static int make_room(filing *f, const line *added)
{
    bool several = line_verb(added)->several;
    int place = NONE;
    for (guint i = 0; i < f->sheet->lines->len; i++) {
        const line *old = sheet_line(f->sheet, i);
        if (old->term != added->term || (several && old->fresh) ||
            !text_equal_folded(old->slot, added->slot))
            continue;
        g_ptr_array_add(f->replaced, line_text(old, UNVEILED));
        g_ptr_array_remove_index(f->sheet->lines, i);
        place = several ? NONE : (int)i;
        i--;
    }
    return place;
}

static void file_line(filing *f, const char *text, reading *read)
{
    line *l = read->line;
    if (l->term == TERM_NOW && !phase_takes(f->phase, line_verb(l))) {
        l->term = TERM_PLAN;
        g_autofree char *as_plan = line_text(l, UNVEILED);
        refuse(f, text, because(f->view, "\"%s\" is not asked for in this phase", read->verb->name),
               as_plan, read);
        return;
    }
    int place = make_room(f, l);
    if (f->sheet->lines->len == MOST_LINES) {
        refuse(f, text, "a sheet holds at most 1,000 order lines", NULL, read);
        return;
    }
    l->fresh = true;
    settle_refusals(f, l->slot);
    g_ptr_array_insert(f->sheet->lines, place, g_steal_pointer(&read->line));
    f->taken++;
}

static bool is_too_long(const char *order)
{
    return g_utf8_strlen(order, -1) > LONGEST_ORDER;
}

static void add_order(filing *f, const char *text, const char *order)
{
    g_auto(reading) read = {0};
    if (is_too_long(order)) {
        g_autofree char *start = text_shorten(order, LONGEST_ECHO);
        grammar_read(&f->grammar, start, STRICT, &read); /* for its slot */
        refuse(f, text, "an order may have at most 4,000 characters", NULL, &read);
        return;
    }
    bool faultless = grammar_read(&f->grammar, order, GUESS, &read);
    grammar_count(&f->grammar, &read);
    if (faultless) {
        file_line(f, text, &read);
        return;
    }
    g_autofree char *suggestion = read.line ? line_text(read.line, UNVEILED) : NULL;
    refuse(f, text, read.why.text, suggestion, &read);
}

/* What a `cancel` names. */
struct target {
    bool standing, planned;  /* it is only for such lines */
    const struct verb *verb; /* or NULL */
    const char *words;       /* that the order starts with, as typed; empty for any */
    const char *order;       /* their one true spelling if they make a whole order, or NULL */
};

static bool is_cancelled(const line *l, const struct target *target)
{
    if ((target->standing && l->term != TERM_ALWAYS) ||
        (target->planned && l->term != TERM_PLAN && l->term != TERM_DUE))
        return false;
    for (guint i = 0; i < l->choices->len; i++) {
        const char *text = line_choice(l, i)->text;
        if (starts_with_words(text, target->words) || g_strcmp0(text, target->order) == 0)
            return true;
    }
    return starts_with_words(l->slot, target->words);
}

static bool is_withdrawn(const struct refusal *refusal, const struct target *target)
{
    const char *typed = skip_bullet(refusal->line);
    if (refusal->fresh || (target->standing && !starts_with_words(typed, "always")) ||
        (target->planned && !starts_with_words(typed, "plan")))
        return false;
    return !*refusal->slot || starts_with_words(refusal->slot, target->words) ||
           (target->verb && target->verb->slot &&
            starts_with_words(refusal->slot, target->verb->slot));
}

/* Says whether there was anything to take back. */
static bool take_back(filing *f, const struct target *target)
{
    struct sheet *sheet = f->sheet;
    guint before = sheet->refusals->len + sheet->lines->len;
    for (guint i = sheet->refusals->len; i-- > 0;)
        if (is_withdrawn(sheet_refusal(sheet, i), target))
            g_array_remove_index(sheet->refusals, i);
    for (guint i = 0; i < sheet->lines->len; i++) {
        if (is_cancelled(sheet_line(sheet, i), target)) {
            g_ptr_array_add(f->cancelled, line_text(sheet_line(sheet, i), UNVEILED));
            g_ptr_array_remove_index(sheet->lines, i--);
        }
    }
    return sheet->refusals->len + sheet->lines->len < before;
}

static void refuse_cancel(filing *f, const char *text, const struct word *target)
{
    g_autofree char *suggestion = NULL;
    const GPtrArray *verbs = f->view->rules->verbs;
    for (guint i = 0; i < verbs->len && !suggestion; i++) {
        const char *verb = ((const struct verb *)verbs->pdata[i])->name;
        if (text_slips(target->folded, verb) == 1)
            suggestion = g_strconcat("cancel ", verb, NULL);
    }
    filing_refuse(f, text, "write \"cancel\" and an order's first word, or \"cancel all\"",
                  suggestion);
}

/* cancel [always | plan] (all | wait | done | VERB [more of the order]) */
static void cancel(filing *f, const char *text, const char *rest)
{
    struct word first;
    struct word more;
    word_read(rest, &first);
    struct target target = {.standing = word_is(&first, "always"),
                            .planned = word_is(&first, "plan")};
    bool by_term = target.standing || target.planned;
    const char *named = by_term ? first.next : rest;
    bool all = word_read(named, &first) ? word_is(&first, "all") && !word_read(first.next, &more)
                                        : by_term;
    target.words = all ? "" : named;
    target.verb = rules_verb(f->view->rules, first.folded);
    if (is_too_long(rest) ||
        (!all && !target.verb && !word_is(&first, "wait") && !word_is(&first, "done"))) {
        refuse_cancel(f, text, &first);
        return;
    }

    g_auto(reading) read = {0};
    if (target.verb && grammar_read(&f->grammar, named, STRICT, &read))
        target.order = line_choice(read.line, 0)->text;
    f->taken++;
    f->sheet->wait &= !(all && !by_term) && !word_is(&first, "wait");
    f->sheet->done &= !(all && !by_term) && !word_is(&first, "done");
    f->done &= f->sheet->done;
    if (!take_back(f, &target) && target.verb)
        g_ptr_array_add(f->notes,
                        g_strdup_printf("There was no such \"%s\" to cancel.", target.verb->name));
}

static void wait_or_finish(filing *f, const char *text, const struct word *word)
{
    struct word more;
    if (word_read(word->next, &more)) {
        filing_refuse(f, text, because(f->view, "\"%s\" stands alone on its line", word->folded),
                      word->folded);
        return;
    }
    f->taken++;
    f->done = f->sheet->done = word_is(word, "done");
    f->sheet->wait = !f->done;
    settle_refusals(f, f->done ? NULL : "");
}

/* Whether a line is a whole `wait`, `done` or `cancel`, if its first word is taken to be `word`. */
static bool completes(const filing *f, const char *word, const struct word *first)
{
    struct word second;
    if (!word_read(first->next, &second))
        return !g_str_equal(word, "cancel");
    return g_str_equal(word, "cancel") &&
           (word_is(&second, "all") || rules_verb(f->view->rules, second.folded));
}

static const char *const sheet_words[] = {"wait", "done", "cancel", NULL};

/* The valid line that this one is a slip for, or NULL. */
static char *guess(const filing *f, const char *order, reading *read)
{
    struct word first;
    if (f->guesses >= MOST_GUESSES || is_too_long(order) || !word_read(order, &first))
        return NULL;
    for (const char *const *word = sheet_words; *word; word++)
        if (guess_is_slip(f->view, first.folded, *word) && completes(f, *word, &first))
            return g_strconcat(*word, first.next, NULL);
    if (guess_order(&f->grammar, f->phase, order, read))
        return line_text(read->line, UNVEILED);
    return NULL;
}

static bool refuse_if_mistyped(filing *f, const char *text, const char *order)
{
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, order, &read);
    f->guesses++;
    if (!suggestion)
        return false;
    grammar_count(&f->grammar, &read);
    refuse(f, text, "it does not start with an order's first word", suggestion, &read);
    return true;
}

static bool refuse_if_recognised(filing *f, const char *text)
{
    f->guesses++;
    if (!filing_recognises(f, text))
        return false;
    filing_refuse(f, text, "a mail may hold at most 1,000 order lines", NULL);
    return true;
}

bool filing_add(filing *f, const char *text)
{
    const char *order = skip_bullet(text);
    struct word first;
    if (!word_read(order, &first))
        return false;

    if (f->taken + f->refused >= MOST_LINES)
        return refuse_if_recognised(f, text);
    if (word_is(&first, "wait") || word_is(&first, "done"))
        wait_or_finish(f, text, &first);
    else if (word_is(&first, "cancel"))
        cancel(f, text, first.next);
    else if (grammar_starts_order(f->view, order))
        add_order(f, text, order);
    else
        return refuse_if_mistyped(f, text, order);
    return true;
}

bool filing_recognises(const filing *f, const char *text)
{
    const char *order = skip_bullet(text);
    struct word first;
    word_read(order, &first);
    if (g_strv_contains(sheet_words, first.folded))
        return completes(f, first.folded, &first);
    if (grammar_starts_order(f->view, order))
        return true;
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, order, &read);
    return suggestion;
}
