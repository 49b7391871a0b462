/* The sensible bot. */
#include "diplomacy.h"

void play_sensibly(const view *v, struct pen *pen)
{
    if (pen_asked(pen, &preferring))
        preferring.offer(v, pen);
}
