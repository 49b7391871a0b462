#include "engine/play/due_answer.h"

#include "engine/orders/mending.h"
#include "engine/play/forecast.h"

/* Whether a line on file will answer first, which leaves the new one for a later asking. */
static bool comes_second(const struct sheet *sheet, const struct open_question *item, const line *l)
{
    const struct refusal *mended = mending_find(sheet, l->slot);
    for (guint i = 0; i < sheet->lines->len; i++) {
        const line *old = sheet_line(sheet, i);
        bool stays = !text_equal_folded(old->slot, l->slot) ||
                     (line_verb(l)->several && (old->fresh || (mended && mended->in_list)));
        if (stays && line_answers(old, item->question, item->subject) &&
            line_precedence(old, item->subject) <= line_precedence(l, item->subject))
            return true;
    }
    return false;
}

char *due_answer_fault(const play *p, int seat, const line *l)
{
    /* A line that serves many occasions may well suit the next one. */
    if (p->at.calls->len == 0 || l->lifetime != LIFETIME_NOW || line_verb(l)->lasting ||
        line_verb(l)->standing)
        return NULL;
    g_autoptr(open_questions) open = open_questions_new(p, seat);
    for (guint i = 0; i < open->list->len; i++) {
        const struct open_question *item = open_question_at(open, i);
        if (item->is_due && line_answers(l, item->question, item->subject))
            return comes_second(open->sheet, item, l) ? NULL
                                                      : g_strdup(forecast_fault(open, item, l));
    }
    return NULL;
}
