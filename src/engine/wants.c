#include "engine/wants.h"

#include "engine/forecast.h"

/* A postal mailing offers all the questions of its phase at once. */
static void add_phase_wants(GArray *list, const struct phase *phase, view *public, int seat)
{
    public->seat = seat;
    public->ahead = true;
    for (const struct question *const *q = phase->questions; q && *q; q++) {
        for (int subject = (*q)->subjects ? 0 : NONE; subject < (*q)->subjects; subject++) {
            public->subject = subject;
            struct want want = {*q, subject, question_need(*q, public), .ahead = true};
            if (want.need != NEED_NOTHING)
                g_array_append_val(list, want);
        }
    }
}

/* Questions that never stop a turn would otherwise never be offered at exact pace. */
static void add_asides(GArray *list, const struct phase *phase, view *public, int seat)
{
    guint called = list->len;
    add_phase_wants(list, phase, public, seat);
    for (guint i = list->len; i-- > called;) {
        struct want *want = &g_array_index(list, struct want, i);
        want->need = NEED_OPTIONAL;
        if (!want->question->never_waits)
            g_array_remove_index(list, i);
    }
}

/* An exact mailing puts only the questions that stopped the turn, and waits for some reply. */
static bool add_called_wants(GArray *list, const GArray *calls, view *public, int seat)
{
    bool any = false;
    public->seat = seat;
    for (guint i = 0; i < calls->len; i++) {
        const struct call *call = &g_array_index(calls, struct call, i);
        any |= call->awaited;
        if (!call->awaited || call->seat != seat)
            continue;
        public->subject = call->subject;
        struct want want = {call->question, call->subject, question_need(call->question, public),
                            .ahead = false};
        if (want.need != NEED_NOTHING) /* a ruling may have taken the choice away */
            g_array_append_val(list, want);
    }

    bool required = false;
    for (guint i = 0; i < list->len; i++) {
        struct want *want = &g_array_index(list, struct want, i);
        required |= want->need != NEED_OPTIONAL;
        want->ahead = want->question != g_array_index(list, struct want, 0).question;
    }
    for (guint i = 0; !required && i < list->len; i++)
        g_array_index(list, struct want, i).need = NEED_ANY;
    return any;
}

bool phase_wants_anything(const struct phase *phase, view *public_view)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(struct want));
    for (int seat = 0; seat < seat_count(public_view->g) && list->len == 0; seat++)
        add_phase_wants(list, phase, public_view, seat);
    return list->len > 0;
}

void wants_find_asked(const play *p, bool asked[MAX_SEATS])
{
    g_autoptr(view) public = play_view(p, EVERYONE);
    FOR_EACH_SEAT (seat, public->g) {
        g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(struct want));
        if (!add_called_wants(list, p->at.calls, public, seat))
            add_phase_wants(list, play_phase(p), public, seat);
        asked[seat] = list->len > 0;
    }
}

wants *wants_new(const play *p, int seat)
{
    wants *w = g_new(wants, 1);
    *w = (wants){g_array_new(FALSE, FALSE, sizeof(struct want)), play_view(p, EVERYONE),
                 &p->sheets[seat], .phase = play_phase(p)};
    w->whole_phase = !add_called_wants(w->list, p->at.calls, w->view, seat);
    if (w->whole_phase)
        add_phase_wants(w->list, w->phase, w->view, seat);
    else if (wants_asked(w))
        add_asides(w->list, w->phase, w->view, seat);
    view_refresh(w->view, p->at.shown, seat);
    return w;
}

void wants_free(wants *w)
{
    g_array_unref(w->list);
    view_free(w->view);
    g_free(w);
}

const view *wants_view(const wants *w, const struct want *want)
{
    w->view->subject = want->subject;
    w->view->ahead = want->ahead;
    return w->view;
}

/* A line written for many occasions may not suit this one, and then the seat has not answered. */
static bool is_answered(const wants *w, const struct want *want)
{
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const line *l = sheet_line(w->sheet, i);
        if (!line_answers(l, want->question, want->subject))
            continue;
        if (line_verb(l)->standing && want->need != NEED_ANSWER && want->ahead)
            continue;
        if ((l->term == TERM_NOW && !l->tried) ||
            !forecast_fault(wants_view(w, want), want->question, l))
            return true;
    }
    return false;
}

bool wants_missing(const wants *w, const struct want *want)
{
    if (want->need != NEED_ANY)
        return want->need == NEED_ANSWER && !is_answered(w, want);
    for (guint i = 0; i < w->list->len; i++)
        if (wants_at(w, i)->need == NEED_ANY && is_answered(w, wants_at(w, i)))
            return false;
    return true;
}

bool wants_ready(const wants *w)
{
    if (!wants_asked(w))
        return true;
    if (w->sheet->wait || w->sheet->refusals->len > 0)
        return false;
    for (guint i = 0; !w->sheet->done && i < w->list->len; i++)
        if (wants_missing(w, wants_at(w, i)))
            return false;
    return true;
}

const char *wants_warning(const wants *w, const line *l)
{
    return wants_asked(w) && !line_verb(l)->standing ? forecast_warning(w, l) : NULL;
}

GPtrArray *wants_offers(const wants *w, const struct want *want)
{
    struct pen pen = {.lines = g_ptr_array_new_with_free_func(g_free)};
    if (want->question->offer)
        want->question->offer(wants_view(w, want), &pen);
    return pen.lines;
}
