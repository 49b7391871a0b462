#include "engine/play/line_fault.h"

#include "engine/orders/grammar.h"

const char *choice_fault(const view *v, const struct question *q, const struct choice *choice,
                         GStringChunk *texts, union any_order *order)
{
    const char *why = grammar_read_order(v, choice->verb, choice->text, texts, order, NULL);
    return why ? why : question_check(q, v, order);
}

const char *line_fault(const view *v, const struct question *q, const line *l)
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

bool choice_foresee(const view *v, const struct question *q, const struct choice *choice)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    union any_order order;
    if (choice_fault(v, q, choice, texts, &order))
        return false;
    if (q->foresee)
        q->foresee((struct state *)v->g, v->seat, v->subject, (struct order *)&order);
    return true;
}

bool line_foresee(const view *v, const struct question *q, const line *l)
{
    for (guint i = 0; i < l->choices->len; i++)
        if (choice_applies(line_choice(l, i), v) && choice_foresee(v, q, line_choice(l, i)))
            return true;
    return false;
}
