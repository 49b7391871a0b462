/* The functions of table.h that roll, draw lots and shuffle. */
#include "engine/play/phase_run.h"

#define FORMAT_PURPOSE(name, format)                                                               \
    struct phrase name;                                                                            \
    phrase_clear(&name);                                                                           \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    phrase_add_va(&name, format, arguments);                                                       \
    va_end(arguments)

int roll(struct table *t, int sides, const char *purpose, ...)
{
    FORMAT_PURPOSE(why, purpose);
    return 1 + dice_draw(t->play->dice, why.text, sides, DRAW_ROLL, t->replaying);
}

int draw_lot(struct table *t, int count, const char *purpose, ...)
{
    FORMAT_PURPOSE(why, purpose);
    return dice_draw(t->play->dice, why.text, count, DRAW_LOT, t->replaying);
}

void shuffle(struct table *t, int *items, int count, const char *purpose, ...)
{
    FORMAT_PURPOSE(why, purpose);
    dice_shuffle(t->play->dice, why.text, items, count, t->replaying);
}

int deck_take(struct table *t, int *draw, int *to_draw, int *discard, int *discarded,
              const char *purpose, ...)
{
    if (*to_draw == 0) {
        FORMAT_PURPOSE(why, purpose);
        while (*discarded > 0)
            draw[(*to_draw)++] = pile_remove(discard, discarded, 0);
        shuffle(t, draw, *to_draw, "%s", why.text);
    }
    return pile_remove(draw, to_draw, 0);
}
