/* What the questions of sharing have in common. The subject of each is the ship or the city. */
#pragma once

#include "sharing.h"
#include "words.h"

static inline const char *place_name(const view *v)
{
    return name_of(v->g, &dynasties_place_names, v->subject);
}

static inline bool on_ship(const view *v)
{
    return is_ship(v->g, v->subject);
}

static inline bool waits_on_ship(const view *v)
{
    return on_ship(v) && v->g->ships[v->subject].trader == v->seat;
}

static inline bool may_trade(const view *v)
{
    return on_ship(v) && v->g->stage == STAGE_ACTIONS && !has_passed(v->g, v->seat);
}

static inline enum need if_possible(bool possible)
{
    return possible ? NEED_OPTIONAL : NEED_NOTHING;
}

int dynasties_accept_place(struct reader *r);
const char *dynasties_check_ahead(const view *v, const struct order *o);
const char *dynasties_impossible_share(const view *v, const struct order *o, bool later);
bool dynasties_may_marry_from(const view *v, enum sex (*space)(const struct city *city));
bool dynasties_marriage_is_near(const view *v);
void dynasties_write_part(const view *v, struct pen *pen, const char *verb, const struct lot *lot,
                          part items);
