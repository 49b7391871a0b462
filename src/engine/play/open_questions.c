#include "engine/play/open_questions.h"

#include "engine/play/line_fault.h"

static bool has_verb_in_use(const struct question *q, const view *public)
{
    for (const struct verb *const *verb = q->verbs; *verb; verb++)
        if (!verb_fault(public, *verb))
            return true;
    return !*q->verbs;
}

/* A postal mailing offers all the questions of its phase at once. */
static void add_phase_questions(GArray *list, const struct phase *phase, view *public, int seat)
{
    public->seat = seat;
    public->ahead = true;
    for (const struct question *const *q = phase->questions; q && *q; q++) {
        for (int subject = (*q)->subjects ? 0 : NONE; subject < (*q)->subjects; subject++) {
            public->subject = subject;
            struct open_question item = {*q, subject, question_need(*q, public), .ahead = true};
            if (item.need != NEED_NOTHING && has_verb_in_use(*q, public))
                g_array_append_val(list, item);
        }
    }
}

/* Questions that never stop a turn would otherwise never be offered at exact pace. */
static void add_asides(GArray *list, const struct phase *phase, view *public, int seat)
{
    guint called = list->len;
    add_phase_questions(list, phase, public, seat);
    for (guint i = list->len; i-- > called;) {
        struct open_question *item = &g_array_index(list, struct open_question, i);
        item->need = NEED_OPTIONAL;
        if (!item->question->never_waits)
            g_array_remove_index(list, i);
    }
}

/* A mailing in mid-phase puts only the questions that stopped the turn, and needs some reply. */
static bool add_called_questions(GArray *list, const GArray *calls, view *public, int seat)
{
    int awaited = 0;
    public->seat = seat;
    for (guint i = 0; i < calls->len; i++) {
        const struct call *call = &g_array_index(calls, struct call, i);
        awaited += call->awaited;
        if (!call->awaited || call->seat != seat)
            continue;
        public->subject = call->subject;
        struct open_question item = {call->question, call->subject,
                                     question_need(call->question, public), .ahead = false};
        if (item.need != NEED_NOTHING) /* a ruling may have taken the choice away */
            g_array_append_val(list, item);
    }

    bool required = false;
    for (guint i = 0; i < list->len; i++) {
        struct open_question *item = &g_array_index(list, struct open_question, i);
        required |= item->need != NEED_OPTIONAL;
        const struct question *q = item->question;
        item->ahead = q != g_array_index(list, struct open_question, 0).question;

        /* Where a mailing puts several lesser questions, one answer may make another legal. */
        item->is_due = !item->ahead && !q->repeats && (awaited == 1 || q->worth_a_mail);
    }
    for (guint i = 0; !required && i < list->len; i++)
        g_array_index(list, struct open_question, i).need = NEED_ANY;
    return awaited > 0;
}

bool phase_asks_anything(const struct phase *phase, view *public_view)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(struct open_question));
    for (int seat = 0; seat < seat_count(public_view->g) && list->len == 0; seat++)
        add_phase_questions(list, phase, public_view, seat);
    return list->len > 0;
}

void open_questions_find_asked(const play *p, bool asked[MAX_SEATS])
{
    g_autoptr(view) public = play_view(p, EVERYONE);
    FOR_EACH_SEAT (seat, public->g) {
        g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(struct open_question));
        if (!add_called_questions(list, p->at.calls, public, seat))
            add_phase_questions(list, play_phase(p), public, seat);
        asked[seat] = list->len > 0;
    }
}

static void put_off_later_questions(GArray *list, view *public)
{
    for (guint i = 0; i < list->len; i++) {
        struct open_question *item = &g_array_index(list, struct open_question, i);
        public->subject = item->subject;
        item->later = question_is_worth_a_mail(item->question, public);
        item->need = item->later ? NEED_OPTIONAL : item->need;
    }
}

static void mark_questions_in_sight(GArray *list, view *public, bool may_stop)
{
    for (guint i = 0; i < list->len; i++) {
        struct open_question *item = &g_array_index(list, struct open_question, i);
        const struct question *q = item->question;
        public->subject = item->subject;
        item->in_sight = !item->later && q->is_in_sight && q->is_in_sight(public);
        item->will_stop = item->in_sight && may_stop && q->worth_a_mail;
    }
}

open_questions *open_questions_new(const play *p, int seat)
{
    open_questions *w = g_new(open_questions, 1);
    *w = (open_questions){g_array_new(FALSE, FALSE, sizeof(struct open_question)),
                          play_view(p, EVERYONE), &p->sheets[seat], .phase = play_phase(p)};
    w->whole_phase = !add_called_questions(w->list, p->at.calls, w->view, seat);
    if (w->whole_phase)
        add_phase_questions(w->list, w->phase, w->view, seat);
    else if (open_questions_asked(w))
        add_asides(w->list, w->phase, w->view, seat);
    bool may_stop = p->pace == PACE_BALANCED && !w->sheet->speed;
    if (w->whole_phase && may_stop)
        put_off_later_questions(w->list, w->view);
    if (w->whole_phase)
        mark_questions_in_sight(w->list, w->view, may_stop);
    view_turn(w->view, p->at.shown, EVERYONE, seat);
    return w;
}

void open_questions_free(open_questions *w)
{
    g_array_unref(w->list);
    view_free(w->view);
    g_free(w);
}

const view *open_questions_view(const open_questions *w, const struct open_question *item)
{
    w->view->subject = item->subject;
    w->view->ahead = item->ahead;
    return w->view;
}

static bool has_given_all(const open_questions *w, const struct open_question *item)
{
    g_autoptr(view) v = view_new(w->view->rules, w->view->g, w->view->seat);
    v->subject = item->subject;
    for (int rank = 0; rank < PRECEDENCES; rank++) {
        for (guint i = 0; i < w->sheet->lines->len; i++) {
            const line *l = sheet_line(w->sheet, i);
            if (line_precedence(l, item->subject) == rank &&
                line_answers(l, item->question, item->subject) && !sheet_overrides(w->sheet, l))
                line_foresee(v, item->question, l);
        }
    }
    return question_need(item->question, v) == NEED_NOTHING;
}

/* A line written for many occasions may not suit this one, and then the seat has not answered. */
bool open_questions_answered(const open_questions *w, const struct open_question *item)
{
    if (item->question->wants_all)
        return has_given_all(w, item);
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const line *l = sheet_line(w->sheet, i);
        if (!line_answers(l, item->question, item->subject))
            continue;
        if (line_verb(l)->standing && item->need != NEED_ANSWER && item->ahead && !item->in_sight)
            continue;
        if ((l->lifetime == LIFETIME_NOW && !l->tried) ||
            !line_fault(open_questions_view(w, item), item->question, l))
            return true;
    }
    return false;
}

bool open_questions_missing(const open_questions *w, const struct open_question *item)
{
    if (item->need != NEED_ANY)
        return item->need == NEED_ANSWER && !open_questions_answered(w, item);
    for (guint i = 0; i < w->list->len; i++)
        if (open_question_at(w, i)->need == NEED_ANY &&
            open_questions_answered(w, open_question_at(w, i)))
            return false;
    return true;
}

bool open_questions_any_missing(const open_questions *w)
{
    for (guint i = 0; !w->sheet->done && i < w->list->len; i++)
        if (open_questions_missing(w, open_question_at(w, i)))
            return true;
    return false;
}

bool open_questions_ready(const open_questions *w)
{
    return !open_questions_asked(w) ||
           (!w->sheet->wait && w->sheet->refusals->len == 0 && !open_questions_any_missing(w));
}

GPtrArray *open_questions_offers(const open_questions *w, const struct open_question *item,
                                 GHashTable *notes)
{
    struct pen pen = {.lines = g_ptr_array_new_with_free_func(g_free), .notes = notes};
    question_write(item->question, item->question->offer, open_questions_view(w, item), &pen);
    return pen.lines;
}
