/* The end of a round, and its scoring. */
#pragma once

#include "dynasties.h"

/* A bonus action, with whatever choice it leaves. */
struct bonus_pick {
    int bonus;
    struct target target;
};

struct bonus_picks {
    int count;
    struct bonus_pick items[MOST_BONUSES];
};

/* D27 */
static inline bool singles_must_leave(const struct state *g)
{
    return g->round == RETAINING_ROUND && !is_last_round(g);
}

/* round_end.c */
bool dynasties_deals_early(const struct state *g);
int dynasties_end_round(struct state *g, struct table *t);
void dynasties_take_bonus(struct state *g, struct table *t, int seat, int bonus,
                          const struct target *target);
void dynasties_follow_card_order(struct state *g, struct table *t, int seat, const struct order *o,
                                 struct card_plan *plan);
void dynasties_finish_card_plan(struct state *g, struct table *t, int seat,
                                const struct card_plan *plan);
void dynasties_send_singles_home(struct state *g, struct table *t, int seat, const struct order *o);

/* bonus_order.c */
extern const struct question dynasties_bonus;
bool dynasties_bonus_is_useless(const struct state *g, int bonus);
void dynasties_rank_bonuses(const view *v, struct bonus_picks *picks);
struct phrase dynasties_spell_bonus(const struct state *g, const struct bonus_pick *pick);

/* scoring_orders.c */
extern const struct question dynasties_cards, dynasties_retain;
