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

static inline bool read_ship(struct reader *r, struct order *o)
{
    if (!read_name(r, &exodus_ship_names, &o->ship))
        return false;
    mark_subject(r, o->ship);
    o->from = NONE;
    return true;
}

/* An order may say where it expects the ship to be, and is illegal if it is elsewhere. */
static inline bool read_whereabouts(struct reader *r, const char *preposition, struct order *o)
{
    spell(r, "%s", preposition);
    return read_name(r, &exodus_hex_names, &o->from);
}

/* No ship is built during the conquest. */
static inline const char *impossible_ship(const view *v, const struct order *o, bool later)
{
    if (later || o->ship == NONE || own(v)->ships[o->ship].hex != NONE)
        return NULL;
    return because(v, "you have no ship %s on the map", ship_name(v->g, o->ship));
}

static inline const char *check_whereabouts(const view *v, const struct order *o)
{
    const char *name = ship_name(v->g, v->subject);
    if (!is_built(v))
        return because(v, "you have no ship %s on the map", name);
    if (o->from != NONE && o->from != ship_in_hand(v)->hex)
        return because(v, "%s is at %s, not %s", name, hex_name(v->g, ship_in_hand(v)->hex),
                       hex_name(v->g, o->from));
    return NULL;
}
