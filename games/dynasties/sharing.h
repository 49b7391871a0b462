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

/* lots.c */
struct lot dynasties_cargo(const struct state *g, int ship);
struct lot dynasties_part_of(const struct lot *lot, part items);
bool dynasties_find_part(const struct lot *lot, const struct lot *named, bool of_goods,
                         part *items);
bool dynasties_leaves_a_pick(const struct lot *cargo);
part dynasties_best_split(const struct state *g, int seat, const struct lot *lot);
int dynasties_better_group(const struct state *g, int seat);
part dynasties_best_pick(const struct state *g, int seat, const struct lot *cargo);

/* sharing.c */
int dynasties_group_meant(const struct state *g, int seat, const struct order *o);
struct portions dynasties_share(struct state *g, struct table *t, int place, const struct lot *lot,
                                int splitter, int chooser);
struct lot dynasties_pick_goods(struct state *g, struct table *t, int seat, int ship);

/* sharing_forecast.c */
void dynasties_foresee_split(struct state *g, int seat, int place, const struct order *o);
void dynasties_foresee_choice(struct state *g, int seat, int place, const struct order *o);
void dynasties_foresee_take(struct state *g, int seat, int ship, const struct order *o);

/* sharing_orders.c, value_order.c */
extern const struct question dynasties_split, dynasties_choose, dynasties_take, dynasties_value;
