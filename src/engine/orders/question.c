#include "engine/question.h"

bool question_takes(const struct question *q, const struct verb *verb)
{
    for (const struct verb *const *taken = q->verbs; *taken; taken++)
        if (*taken == verb)
            return true;
    return false;
}

enum need question_need(const struct question *q, const view *public_view)
{
    return q->need ? q->need(public_view) : NEED_ANSWER;
}

const char *question_prompt(const struct question *q, const view *v)
{
    return q->explain ? q->explain(v) : q->prompt;
}

const char *question_check(const struct question *q, const view *v, const union any_order *order)
{
    const struct order *o = (const struct order *)order;
    if (!question_takes(q, order->verb))
        return because(v, "\"%s\" does not answer this question", order->verb->name);
    const char *why = order->verb->check ? order->verb->check(v, o) : NULL;
    return why || !q->check ? why : q->check(v, o);
}

bool always_worth_a_mail(G_GNUC_UNUSED const view *v)
{
    return true;
}

bool question_is_worth_a_mail(const struct question *q, const view *public_view)
{
    return q->worth_a_mail && !q->never_waits && q->worth_a_mail(public_view);
}
