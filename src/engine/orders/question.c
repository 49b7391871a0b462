#include "engine/question.h"

#include "engine/state/rules.h"

static view turned_to(const struct question *q, const view *v)
{
    view turned = *v;
    turned.question = q;
    return turned;
}

const char *verb_fault(const view *v, const struct verb *verb)
{
    const struct game *game = v->rules->game;
    return game->verb_fault ? game->verb_fault(v, verb) : NULL;
}

const char *question_prompt(const struct question *q, const view *v)
{
    view turned = turned_to(q, v);
    return q->explain ? q->explain(&turned) : q->prompt;
}

const char *question_check(const struct question *q, const view *v, const union any_order *order)
{
    const struct order *o = (const struct order *)order;
    if (!question_takes(q, order->verb))
        return because(v, "\"%s\" does not answer this question", order->verb->name);
    const char *why = verb_fault(v, order->verb);
    if (!why && order->verb->check)
        why = order->verb->check(v, o);
    view turned = turned_to(q, v);
    return why || !q->check ? why : q->check(&turned, o);
}

void question_write(const struct question *q, void (*write)(const view *v, struct pen *pen),
                    const view *v, struct pen *pen)
{
    view turned = turned_to(q, v);
    if (write)
        write(&turned, pen);
}

bool always_worth_a_mail(G_GNUC_UNUSED const view *v)
{
    return true;
}

bool question_is_worth_a_mail(const struct question *q, const view *public_view)
{
    view turned = turned_to(q, public_view);
    return q->worth_a_mail && !q->never_waits && q->worth_a_mail(&turned);
}
