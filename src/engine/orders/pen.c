#include "engine/pen.h"

#include "engine/orders/open_question.h"

/* SplitMix64. A GRand would cost more to seed than a bot takes to move. */
static guint64 next_luck(struct pen *pen)
{
    guint64 z = pen->luck += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

int pen_pick(struct pen *pen, int low, int high)
{
    if (pen->luck == 0 || high <= low)
        return low;
    return low + (int)(next_luck(pen) % (guint64)(high - low + 1));
}

void write_order(struct pen *pen, const char *format, ...)
{
    pen->written++;
    if (pen->mode == PEN_KEEPS_ONE && pen->written > 1) {
        if (pen_pick(pen, 1, pen->written) != 1)
            return;
        g_ptr_array_remove_index(pen->lines, pen->lines->len - 1);
    }
    struct phrase text;
    phrase_clear(&text);
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(&text, format, arguments);
    va_end(arguments);
    g_ptr_array_add(pen->lines, g_strdup(text.text));
}

void pen_explain(struct pen *pen, const char *format, ...)
{
    if (!pen->notes || pen->lines->len == 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_hash_table_insert(pen->notes, g_strdup(pen->lines->pdata[pen->lines->len - 1]),
                        g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool pen_asked_about(const struct pen *pen, const struct question *q, int subject)
{
    for (guint i = 0; pen->open && i < pen->open->len; i++) {
        const struct open_question *item = &g_array_index(pen->open, struct open_question, i);
        if (item->question == q && (subject == NONE || item->subject == subject))
            return true;
    }
    return false;
}

bool pen_asked(const struct pen *pen, const struct question *q)
{
    return pen_asked_about(pen, q, NONE);
}
