/* The sensible bot. It weighs things in tenths of a VP, and looks no further than this phase. */
#pragma once

#include "actions.h"

enum {
    WORTH_OF_VP = 10,
    WORTH_OF_A_CUBE = 9,
};

static inline int rounds_left(const struct state *g)
{
    return g->box->start.rounds - g->round;
}

/* Whether an action is to come, which could use the money or the technology that this one gets. */
static inline bool can_still_spend(const struct state *g)
{
    return !is_last_round(g) || g->action_round == 1;
}

/* Money is worth less the more of it a seat has, and as the chances to spend it run out. */
int exodus_bot_worth_of_cp(const struct state *g, int seat);
int exodus_bot_planets_yielding(const struct state *g, int seat, enum resource resource);
int exodus_bot_effect_worth(const struct state *g, int seat, enum effect effect, int amount);

/* bot_wares.c: what a seat would gain by each purchase, before its price. */
void exodus_bot_list_uses(const struct state *g, int seat, enum action action, struct uses *uses);
int exodus_bot_use_worth(const struct state *g, int seat, enum action action,
                         const struct item *use);

/* bot_cubes.c. Each changes `g` as its orders would. */
int exodus_bot_cubes_needed(const struct state *g, int seat, int hex); /* for the majority */
void exodus_bot_ferry(struct state *g, int seat, struct pen *pen, int steps_left);

/* bot_missiles.c */
int exodus_bot_shot_worth(const struct state *g, int seat, int from, int missile);
void exodus_bot_fire(const struct state *g, int seat, struct pen *pen);

/* The CP that the seat's best actions this round would need it to start with. */
int exodus_bot_cp_for_actions(const struct state *g, int seat);
int exodus_bot_action_worth(const struct state *g, int seat, enum action action);
void exodus_bot_act(const view *v, struct pen *pen);
void exodus_bot_conquer(const view *v, struct pen *pen);
