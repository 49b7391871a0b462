/* For the questions that are asked a ship at a time. */
#pragma once

#include "conquest.h"

static inline const struct ship *ship_in_hand(const view *v)
{
    return &own(v)->ships[v->subject];
}

static inline bool is_built(const view *v)
{
    return v->subject < v->g->box->ships.count && ship_in_hand(v)->hex != NONE;
}

static inline const char *not_built(const view *v)
{
    return because(v, "you have no ship %s on the map", ship_name(v->g, v->subject));
}

static inline bool read_ship(struct reader *r, struct order *o)
{
    if (!read_name(r, &exodus_ship_names, &o->ship))
        return false;
    mark_subject(r, o->ship);
    return true;
}
