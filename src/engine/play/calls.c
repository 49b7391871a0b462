#include "engine/play/calls.h"

static struct call *call_at(const struct table *t, guint index)
{
    return &g_array_index(t->play->at.calls, struct call, index);
}

static int find(const struct table *t, struct call call)
{
    for (guint i = 0; i < t->play->at.calls->len; i++)
        if (call_at(t, i)->question == call.question && call_at(t, i)->seat == call.seat &&
            call_at(t, i)->subject == call.subject)
            return (int)i;
    return NONE;
}

bool calls_have(const struct table *t, struct call call)
{
    return find(t, call) != NONE;
}

void calls_drop(struct table *t, struct call call)
{
    int index = find(t, call);
    if (index != NONE)
        g_array_remove_index(t->play->at.calls, (guint)index);
}

void calls_add(struct table *t, struct call call)
{
    if (t->play->pace == PACE_POSTAL || call.question->never_waits)
        return;
    calls_drop(t, call);
    g_array_append_val(t->play->at.calls, call);
}

/* Visits each question that gives a seat a choice, until `visit` says that it has seen enough. */
static bool visit_choices(struct table *t, const struct question *const *questions,
                          struct scope only,
                          bool (*visit)(struct table *t, struct call call, const view *public))
{
    view *public = phase_run_public_view(t);
    for (; *questions; questions++) {
        const struct question *q = *questions;
        int first = q->subjects == 0 ? NONE : MAX(only.subject, 0);
        int last = only.subject == NONE ? q->subjects - 1 : first;
        FOR_EACH_SEAT (seat, t->g) {
            public->seat = seat;
            for (int subject = first; (only.seat == NONE || only.seat == seat) && subject <= last;
                 subject++) {
                public->subject = subject;
                if (question_need(q, public) != NEED_NOTHING &&
                    (!visit || visit(t, (struct call){q, seat, subject, .awaited = true}, public)))
                    return true;
            }
        }
    }
    return false;
}

bool calls_are_possible(struct table *t, const struct question *const *questions, struct scope only)
{
    return visit_choices(t, questions, only, NULL);
}

/* A call that is not awaited is kept all the same, so that nobody is called for it again. */
static bool make_call(struct table *t, struct call call, const view *public)
{
    if (t->play->pace == PACE_BALANCED) {
        if (!question_is_worth_a_mail(call.question, public))
            return false;
        call.awaited = !t->play->sheets[call.seat].speed && !t->resuming;
    }
    calls_add(t, call);
    return false;
}

void calls_make(struct table *t, const struct question *const *questions, struct scope only)
{
    visit_choices(t, questions, only, make_call);
}

bool calls_has_line(const struct table *t, struct call call)
{
    const struct sheet *sheet = &t->play->sheets[call.seat];
    for (guint i = 0; i < sheet->lines->len; i++)
        if (!sheet_line(sheet, i)->spent &&
            line_answers(sheet_line(sheet, i), call.question, call.subject))
            return true;
    return false;
}

void calls_await(struct table *t)
{
    const GArray *calls = t->play->at.calls;
    for (guint i = 0; i < calls->len; i++)
        if (call_at(t, i)->awaited && !calls_has_line(t, *call_at(t, i)))
            phase_run_pause(t);
    for (guint i = 0; i < calls->len; i++)
        call_at(t, i)->awaited = false;
}
