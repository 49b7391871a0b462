/* The sensible bot. It weighs things in tenths of a VP, and looks no further than this phase. */
#pragma once

#include "exodus.h"

enum {
    WORTH_OF_VP = 10,
};

static inline int rounds_left(const struct state *g)
{
    return g->box->start.rounds - g->round;
}

/* Money is worth less as the chances to spend it run out. */
int exodus_bot_worth_of_cp(const struct state *g);
int exodus_bot_effect_worth(const struct state *g, int seat, enum effect effect, int amount);

void exodus_bot_act(const view *v, struct pen *pen);
void exodus_bot_conquer(const view *v, struct pen *pen);
