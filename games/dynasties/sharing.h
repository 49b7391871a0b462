/* One splits and the other chooses: a ship's goods, or a marriage's dice. */
#pragma once

#include "dynasties.h"

/* A part of a lot, with a bit for each of its items. */
typedef unsigned part;

struct portions {
    struct lot chosen, left;
};

static inline bool is_ship(const struct state *g, int place)
{
    return place < g->box->ships.count;
}

static inline int place_of_city(const struct state *g, int city)
{
    return g->box->ships.count + city;
}

static inline int city_of_place(const struct state *g, int place)
{
    return place - g->box->ships.count;
}

static inline part whole_of(const struct lot *lot)
{
    return (1U << lot->count) - 1;
}

static inline void close_share(struct state *g)
{
    g->share = (struct share){.place = NONE};
}

static inline bool awaits_split(const struct state *g, int place)
{
    return g->share.place == place && g->share.groups[1].count == 0;
}

static inline bool awaits_choice(const struct state *g, int place)
{
    return g->share.place == place && g->share.groups[1].count > 0;
}

/* D6, D11: the seat on the large space, or NONE. */
static inline int chooser_at(const struct state *g, int place)
{
    if (is_ship(g, place))
        return g->ships[place].trader;
    int city = city_of_place(g, place);
    return g->cities[city].spaces[large_space(city_at(g, city))];
}

/* D30 */
static inline bool adds_strength(enum gift_kind kind)
{
    return kind == GIFT_ARMS || kind == GIFT_CHILD;
}

/* lots.c */
struct lot dynasties_cargo(const struct state *g, int ship);
struct lot dynasties_part_of(const struct lot *lot, part items);
bool dynasties_find_part(const struct lot *lot, const struct lot *named, bool of_goods,
                         part *items);
bool dynasties_find_named(const struct state *g, const struct lot *lot, const struct lot *named,
                          part *items);
bool dynasties_is_first_of_its_like(const struct lot *lot, part items);
int dynasties_amount_in(const struct lot *lot, enum gift_kind kind);
bool dynasties_leaves_a_pick(const struct lot *cargo);

/* How good it is for a seat to get one group of the open share, while its rival gets the other. */
typedef int outcome_worth(const struct state *g, int seat, const struct lot *mine,
                          const struct lot *theirs);

/* valuation.c */
part dynasties_safest_split(const struct state *g, int seat, const struct lot *lot,
                            outcome_worth *worth);
part dynasties_best_split(const struct state *g, int seat, const struct lot *lot);
int dynasties_better_group(const struct state *g, int seat);
part dynasties_best_pick(const struct state *g, int seat, const struct lot *cargo);

/* sharing.c */
int dynasties_group_meant(const struct state *g, int seat, const struct order *o);
struct portions dynasties_share(struct state *g, struct table *t, int place, const struct lot *lot,
                                int splitter, int chooser);
struct lot dynasties_pick_goods(struct state *g, struct table *t, int seat, int ship);

/* sharing_forecast.c */
void dynasties_collect(struct state *g, int seat, int place, const struct lot *group);
void dynasties_foresee_split(struct state *g, int seat, int place, const struct order *o);
void dynasties_foresee_choice(struct state *g, int seat, int place, const struct order *o);
void dynasties_foresee_take(struct state *g, int seat, int ship, const struct order *o);

/* bot_sharing.c */
void dynasties_bot_share(const view *v, struct pen *pen);

/* split_order.c, choose_order.c, take_order.c, value_order.c */
extern const struct question dynasties_split, dynasties_choose, dynasties_take, dynasties_value;
