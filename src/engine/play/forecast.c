#include "engine/play/forecast.h"

#include "engine/orders/grammar.h"

enum {
    /* Each line is judged after all those before it, so the work grows as the square. */
    MOST_LINES_FORESEEN = 200,
};

struct forecast {
    const open_questions *open;
    view *view; /* changes as the lines are foreseen */
    const line *judged;
    bool asked, legal;
    struct phrase why; /* the first fault found in the judged line */
};

static const char *choice_fault(const view *v, const struct question *q,
                                const struct choice *choice, GStringChunk *texts,
                                union any_order *order)
{
    const char *why = grammar_read_order(v, choice->verb, choice->text, texts, order, NULL);
    return why ? why : question_check(q, v, order);
}

const char *forecast_fault(const view *v, const struct question *q, const line *l)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    union any_order order;
    const char *why = NULL;
    for (guint i = l->choices->len; i-- > 0;) {
        why = choice_fault(v, q, line_choice(l, i), texts, &order);
        if (!why)
            break;
    }
    return why;
}

static void judge(struct forecast *f, const struct question *q)
{
    const char *why = forecast_fault(f->view, q, f->judged);
    if (why && !f->asked)
        phrase_add(&f->why, "%s", why);
    f->asked = true;
    f->legal |= !why;
}

static bool foresee(const view *v, const struct question *q, const line *l)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    union any_order order;
    for (guint i = 0; q->foresee && i < l->choices->len; i++) {
        const struct choice *choice = line_choice(l, i);
        if (choice_applies(choice, v) && !choice_fault(v, q, choice, texts, &order)) {
            q->foresee((struct state *)v->g, v->seat, v->subject, (struct order *)&order);
            return true;
        }
    }
    return false;
}

/* Turns the view to a question. One that the mailing leaves out may yet arise from these orders. */
static bool comes_up(struct forecast *f, const struct question *q, int subject)
{
    f->view->subject = subject;
    f->view->ahead = true;
    for (guint i = 0; i < f->open->list->len; i++) {
        const struct open_question *item = open_question_at(f->open, i);
        if (item->question == q && item->subject == subject) {
            f->view->ahead = item->ahead;
            return true;
        }
    }
    return f->open->whole_phase && question_need(q, f->view) != NEED_NOTHING;
}

static void pass_question(struct forecast *f, const struct question *q, int subject)
{
    const struct sheet *sheet = f->open->sheet;
    bool concerned = line_answers(f->judged, q, subject);
    if (f->legal || (!concerned && !q->foresee) || !comes_up(f, q, subject))
        return;
    bool in_turn = q->repeats || q->recurs;
    if (concerned && !in_turn)
        judge(f, q);

    for (int rank = 0; rank < PRECEDENCES; rank++) {
        for (guint i = 0; i < sheet->lines->len; i++) {
            const line *l = sheet_line(sheet, i);
            if (line_precedence(l, subject) != rank || !line_answers(l, q, subject))
                continue;
            if (in_turn && l == f->judged)
                judge(f, q);
            if (q->repeats && sheet_overrides(sheet, l))
                continue;
            if (f->legal || (foresee(f->view, q, l) && !in_turn))
                return;
        }
    }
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
    if (w->sheet->lines->len > MOST_LINES_FORESEEN)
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
