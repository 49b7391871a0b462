#include "sharing_orders.h"

#include "lap.h"

/* An order that names no place answers for the first that comes up. */
int dynasties_accept_place(struct reader *r)
{
    int place = NONE;
    if (skip_keyword(r, "on") || skip_keyword(r, "in") || skip_keyword(r, "from"))
        skip_keyword(r, "the");
    if (!dynasties_number_is_next(r) && peek_name(r, &dynasties_place_names) &&
        accept_name(r, &dynasties_place_names, &place))
        mark_subject(r, place);
    return place;
}

static bool names_only_goods(const struct order *o)
{
    for (int i = 0; i < o->named.count; i++)
        if (o->named.items[i].kind >= COLOURS)
            return false;
    for (int i = 0; i < o->kinds.count; i++)
        if (o->kinds.items[i] >= COLOURS && o->kinds.items[i] != LARGER_GROUP)
            return false;
    return true;
}

static const char *kind_fault(const view *v, int place, const struct order *o)
{
    if (place == NONE || !is_ship(v->g, place) || names_only_goods(o))
        return NULL;
    return "a ship carries only goods";
}

/* Ahead of time nobody knows what there will be to share, so only the kind of thing is checked. */
const char *dynasties_check_ahead(const view *v, const struct order *o)
{
    return kind_fault(v, v->subject, o);
}

const char *dynasties_impossible_share(const view *v, const struct order *o,
                                       G_GNUC_UNUSED bool later)
{
    return kind_fault(v, o->place, o);
}

/* Whether this lap might bring the seat to share from one of a city's spaces. */
bool dynasties_may_marry_from(const view *v, enum sex (*space)(const struct city *city))
{
    int city = city_of_place(v->g, v->subject);
    if (city >= v->g->box->cities.count || !in_play(v->g, city) || is_married(v->g, city))
        return false;
    int holder = v->g->cities[city].spaces[space(city_at(v->g, city))];
    return holder == v->seat ||
           (holder == NONE && !has_passed(v->g, v->seat) && !lives_in(v->g, v->seat, city));
}

/* Whether the seat has a single in the city, or can afford to marry a rival's single there. */
bool dynasties_marriage_is_near(const view *v)
{
    int city = city_of_place(v->g, v->subject);
    const int *spaces = v->g->cities[city].spaces;
    if (spaces[PRINCE] == NONE && spaces[PRINCESS] == NONE)
        return false;
    if (lives_in(v->g, v->seat, city))
        return true;
    struct moves moves;
    dynasties_list_moves(v, &moves);
    for (int i = 0; i < moves.count; i++)
        if (is_placement(v->g, &moves.items[i]) && moves.items[i].target.city == city)
            return true;
    return false;
}

void dynasties_write_part(const view *v, struct pen *pen, const char *verb, const struct lot *lot,
                          part items)
{
    struct lot some = dynasties_part_of(lot, items);
    write_order(pen, "%s %s%s", verb, place_name(v), dynasties_spell_lot(&some, on_ship(v)).text);
}
