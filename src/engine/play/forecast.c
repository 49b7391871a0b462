#include "engine/play/forecast.h"

#include "engine/orders/grammar.h"
#include "engine/play/line_fault.h"

enum {
    /* Each line is judged after all those before it, so the work grows as the square. */
    MOST_LINES_FORESEEN = 200,
};

struct forecast {
    const open_questions *open;
    view *view; /* changes as the lines are foreseen */
    const line *judged;
    bool ignores_cautions;
    bool asked, legal;
    struct phrase why; /* the first fault found in the judged line */

    /* With no line to judge, the whole sheet is foreseen, and one of these is filled in. */
    sheet_forecast *whole;
    GPtrArray *prefill;
};

static const char *caution_for(const view *v, const struct question *q, const line *l)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    union any_order order;
    const struct choice *first = line_choice(l, 0);
    return first->verb->caution && !choice_fault(v, q, first, texts, &order)
               ? first->verb->caution(v, (struct order *)&order)
               : NULL;
}

static void judge(struct forecast *f, const struct question *q)
{
    const char *why = line_fault(f->view, q, f->judged);
    if (!why && !f->ignores_cautions)
        why = caution_for(f->view, q, f->judged);
    if (why && !f->asked)
        phrase_add(&f->why, "%s", why);
    f->asked = true;
    f->legal |= !why;
}

/* Foresees the first line that `write` gives, and returns a copy of it if it is legal. */
static char *foresee_written(const view *v, const struct question *q,
                             void (*write)(const view *v, struct pen *pen))
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    question_write(q, write, v, &(struct pen){.lines = lines});
    if (lines->len == 0)
        return NULL;
    struct choice choice = {.verb = grammar_verb(v, lines->pdata[0]), .text = lines->pdata[0]};
    return choice.verb && choice_foresee(v, q, &choice) ? g_ptr_array_steal_index(lines, 0) : NULL;
}

static GPtrArray *changes_since(struct holdings *before, const view *v)
{
    struct holdings *after = holdings_of(v);
    GPtrArray *changes = holdings_changes(before, after);
    holdings_free(before);
    holdings_free(after);
    return changes;
}

/*
 * Says whether there is a default to mention. That of a question which the seat may ignore is worth
 * a mention only if it costs.
 */
static bool foresee_default(struct forecast *f, const struct open_question *item)
{
    const struct question *q = item->question;
    if (!q->fallback || item->later || (item->need == NEED_OPTIONAL && !q->foresee))
        return false;
    g_autofree char *prompt =
        g_strdup(q->name_subject ? q->name_subject(f->view) : question_prompt(q, f->view));
    struct holdings *before = holdings_of(f->view);
    g_autofree char *order = foresee_written(f->view, q, q->fallback);
    g_autoptr(GPtrArray) changes = changes_since(before, f->view);
    if (!order || (item->need == NEED_OPTIONAL && changes->len == 0))
        return false;
    g_ptr_array_add(changes, NULL);
    struct foreseen_default added = {g_steal_pointer(&prompt), g_steal_pointer(&order),
                                     g_strjoinv("; ", (char **)changes->pdata)};
    g_array_append_val(f->whole->defaults, added);
    return true;
}

/* Says whether it added a line. */
static bool prefill(struct forecast *f, const struct open_question *item)
{
    const struct question *q = item->question;
    if (!open_questions_missing(f->open, item) && !item->in_sight)
        return false;
    char *order = foresee_written(f->view, q, q->prefill ? q->prefill : q->fallback);
    if (!order && !q->prefill && item->need == NEED_ANSWER)
        order = foresee_written(f->view, q, q->offer);
    if (order)
        g_ptr_array_add(f->prefill, order);
    return order;
}

static const struct open_question *find_open(const open_questions *w, const struct question *q,
                                             int subject)
{
    for (guint i = 0; i < w->list->len; i++)
        if (open_question_at(w, i)->question == q && open_question_at(w, i)->subject == subject)
            return open_question_at(w, i);
    return NULL;
}

/* Turns the view to a question. One that the mailing leaves out may yet arise from these orders. */
static bool comes_up(struct forecast *f, const struct question *q, int subject)
{
    f->view->subject = subject;
    const struct open_question *item = find_open(f->open, q, subject);
    f->view->ahead = !item || item->ahead;
    return item || (f->open->whole_phase && question_need(q, f->view) != NEED_NOTHING);
}

/* Says whether a line answered. */
static bool pass_lines(struct forecast *f, const struct question *q, int subject)
{
    const struct sheet *sheet = f->open->sheet;
    bool in_turn = q->repeats || q->recurs;
    bool answered = false;
    for (int rank = 0; rank < PRECEDENCES; rank++) {
        for (guint i = 0; i < sheet->lines->len; i++) {
            const line *l = sheet_line(sheet, i);
            if (line_precedence(l, subject) != rank || !line_answers(l, q, subject))
                continue;
            if (in_turn && f->judged && l == f->judged)
                judge(f, q);
            if (q->repeats && sheet_overrides(sheet, l))
                continue;
            answered |= f->legal || ((q->foresee || !f->judged) && line_foresee(f->view, q, l));
            if (f->legal || (answered && !in_turn))
                return true;
        }
    }
    return answered;
}

static void pass_question(struct forecast *f, const struct question *q, int subject)
{
    bool concerned = !f->judged || line_answers(f->judged, q, subject);
    if (f->legal || (!concerned && !q->foresee) || !comes_up(f, q, subject))
        return;
    if (f->judged && concerned && !q->repeats && !q->recurs)
        judge(f, q);
    const struct open_question *item = find_open(f->open, q, subject);
    bool answered = pass_lines(f, q, subject);
    while (item && (q->wants_all ? question_need(q, f->view) != NEED_NOTHING : !answered) &&
           (f->whole ? foresee_default(f, item) : f->prefill && prefill(f, item)))
        answered = true;
}

static void pass_phase(struct forecast *f)
{
    const struct question *const *first = f->open->phase->questions;
    while (first && *first) {
        const struct question *const *end = first + 1;
        while (*end && (*end)->in_step)
            end++;
        for (int subject = (*first)->subjects ? 0 : NONE; subject < (*first)->subjects; subject++)
            for (const struct question *const *q = first; q < end; q++)
                pass_question(f, *q, subject);
        first = end;
    }
}

/* The line's own check usually knows better than the engine why it is not asked for. */
static const char *explain_unasked(struct forecast *f)
{
    const line *l = f->judged;
    f->view->subject = l->subject;
    f->view->ahead = true;
    for (const struct question *const *q = f->open->phase->questions; *q && !f->asked; q++)
        if (line_answers(l, *q, NONE) && ((*q)->subjects == 0) == (l->subject == NONE))
            judge(f, *q);
    return phrase_or(&f->why, "this turn does not ask you for it");
}

const char *forecast_warning(const open_questions *w, const line *l)
{
    if (!open_questions_asked(w) || line_verb(l)->standing)
        return NULL;
    if (w->sheet->lines->len > MOST_LINES_FORESEEN || sheet_overrides(w->sheet, l))
        return NULL;
    g_autoptr(view) v = view_new(w->view->rules, w->view->g, w->view->seat);
    struct forecast f = {.open = w, .view = v, .judged = l};
    pass_phase(&f);
    if (f.asked)
        return f.legal ? NULL : because(w->view, "%s", f.why.text);
    if (w->whole_phase && l->lifetime == LIFETIME_NOW)
        return because(w->view, "%s", explain_unasked(&f));
    return NULL;
}

/* The order that a line gives as things stand, to a question that reviews its answers. */
static const struct open_question *find_reviewed(const open_questions *w, const line *l,
                                                 GStringChunk *texts, union any_order *order)
{
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        if (!item->question->review || !line_answers(l, item->question, item->subject))
            continue;
        const view *v = open_questions_view(w, item);
        for (guint k = 0; k < l->choices->len; k++)
            if (choice_applies(line_choice(l, k), v) &&
                !choice_fault(v, item->question, line_choice(l, k), texts, order))
                return item;
    }
    return NULL;
}

const char *forecast_doubt(const open_questions *w, const line *l)
{
    const char *warning = forecast_warning(w, l);
    if (warning || w->sheet->lines->len > MOST_LINES_FORESEEN || sheet_overrides(w->sheet, l))
        return warning;
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    union any_order order;
    const struct open_question *item = find_reviewed(w, l, texts, &order);
    if (!item)
        return NULL;
    g_autoptr(view) v = view_new(w->view->rules, w->view->g, w->view->seat);
    pass_phase(&(struct forecast){.open = w, .view = v});
    v->subject = item->subject;
    const char *why = item->question->review(v, (struct order *)&order);
    return why ? because(w->view, "%s", why) : NULL;
}

/*
 * Makes a copy of a sheet with one more line, in place of those that answer `replaced`, if given.
 */
static line *try_on_sheet(const struct sheet *own, const line *l,
                          const struct open_question *replaced, struct sheet *trial)
{
    sheet_init(trial);
    sheet_copy(own, trial);
    for (guint i = trial->lines->len; replaced && i-- > 0;)
        if (line_answers(sheet_line(trial, i), replaced->question, replaced->subject))
            sheet_remove(trial, i);
    line *added = line_copy(l);
    sheet_insert(trial, trial->lines->len, added);
    return added;
}

bool forecast_admits(const open_questions *w, const line *l)
{
    struct sheet sheet;
    line *added = try_on_sheet(w->sheet, l, NULL, &sheet);
    open_questions trial = *w;
    trial.sheet = &sheet;
    bool admits = !forecast_warning(&trial, added);
    sheet_clear(&sheet);
    return admits;
}

const char *forecast_fault(const open_questions *w, const struct open_question *item, const line *l)
{
    if (w->sheet->lines->len > MOST_LINES_FORESEEN)
        return NULL;
    struct sheet sheet;
    line *added = try_on_sheet(w->sheet, l, item, &sheet);
    open_questions trial = *w;
    trial.sheet = &sheet;

    g_autoptr(view) v = view_new(w->view->rules, w->view->g, w->view->seat);
    struct forecast f = {.open = &trial, .view = v, .judged = added, .ignores_cautions = true};
    pass_phase(&f);
    sheet_clear(&sheet);
    return f.asked && !f.legal ? because(w->view, "%s", f.why.text) : NULL;
}

static void clear_default(void *data)
{
    struct foreseen_default *each = data;
    g_free(each->prompt);
    g_free(each->order);
    g_free(each->changes);
}

sheet_forecast *forecast_sheet(const open_questions *w)
{
    sheet_forecast *whole = g_new(sheet_forecast, 1);
    whole->defaults = g_array_new(FALSE, FALSE, sizeof(struct foreseen_default));
    g_array_set_clear_func(whole->defaults, clear_default);
    g_autoptr(view) v = view_new(w->view->rules, w->view->g, w->view->seat);
    struct holdings *before = holdings_of(v);
    if (open_questions_asked(w) && w->sheet->lines->len <= MOST_LINES_FORESEEN)
        pass_phase(&(struct forecast){.open = w, .view = v, .whole = whole});
    whole->changes = changes_since(before, v);
    return whole;
}

void sheet_forecast_free(sheet_forecast *forecast)
{
    g_ptr_array_unref(forecast->changes);
    g_array_unref(forecast->defaults);
    g_free(forecast);
}

GPtrArray *forecast_prefill(const open_questions *w)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(view) v = view_new(w->view->rules, w->view->g, w->view->seat);
    if (w->sheet->done || w->sheet->lines->len > MOST_LINES_FORESEEN)
        return lines;
    pass_phase(&(struct forecast){.open = w, .view = v, .prefill = lines});

    /* A seat that has only optional questions gets a reply to start from, too. */
    bool any_missing = false;
    bool all_optional = open_questions_asked(w);
    for (guint i = 0; i < w->list->len; i++) {
        any_missing |= open_questions_missing(w, open_question_at(w, i));
        all_optional &= open_question_at(w, i)->need == NEED_OPTIONAL;
    }
    if (lines->len == 0 && (any_missing || all_optional))
        g_ptr_array_add(lines, g_strdup("done"));
    return lines;
}
