/* Uses of the six actions that nothing can make legal, so that they are refused at once. */
#include "actions.h"

const char *exodus_never_fits(const view *v, int class, int upgrade)
{
    if (exodus_fit(v->g->box, class, &(struct blueprint){0}, upgrade))
        return NULL;
    return because(v, "the %s has no slot for %s", name_of(v->g, &exodus_class_names, class),
                   name_of(v->g, &exodus_upgrade_names, upgrade));
}

const char *exodus_impossible_fitting(const view *v, const struct item *item)
{
    if (item->scrap != NONE && v->g->options.scrap_weakest)
        return "in this match it is always the weakest upgrade that makes room";
    const char *why = exodus_never_fits(v, item->class, item->what);
    return why || item->scrap == NONE ? why : exodus_never_fits(v, item->class, item->scrap);
}

static const char *too_many_ships(const view *v, const struct order *o, int class, bool later)
{
    int wanted = 0;
    int unbuilt = 0;
    for (int i = 0; i < o->items.count; i++)
        wanted += o->items.items[i].class == class;
    FOR_EACH_SHIP (ship, v->g)
        unbuilt += class_of(ship) == class && (later || own(v)->ships[ship].hex == NONE);
    const char *name = name_of(v->g, &exodus_class_names, class);
    if (wanted <= unbuilt)
        return NULL;
    return unbuilt == 0
               ? because(v, "both of your %ss are built", name)
               : because(v, "you can build only %d more %s%s", unbuilt, name, text_plural(unbuilt));
}

/* In the action phase only a home can gain cubes, from a cashed card. */
static const char *uninhabited(const view *v, int hex, bool later)
{
    if (later || hex == v->g->box->homes[v->seat] || v->g->hexes[hex].cubes[v->seat] > 0)
        return NULL;
    return because(v, "you have no cube on %s", hex_name(v->g, hex));
}

static const char *impossible_item(const view *v, const struct order *o, const struct item *item,
                                   bool later)
{
    switch (o->action) {
    case ACTION_RESEARCH:
        if (!own(v)->technologies[item->what])
            return NULL;
        return because(v, "you have %s already",
                       name_of(v->g, &exodus_technology_names, item->what));
    case ACTION_BUILD:
        return too_many_ships(v, o, item->class, later);
    case ACTION_UPGRADE:
        return item->hex == NONE ? exodus_impossible_fitting(v, item)
                                 : uninhabited(v, item->hex, later);
    case ACTION_MINE:
        return uninhabited(v, item->hex, later);
    default:
        return NULL;
    }
}

const char *exodus_impossible_deed(const view *v, const struct order *o, bool later)
{
    int units = 0;
    for (int i = 0; i < o->items.count; i++) {
        const char *why = impossible_item(v, o, &o->items.items[i], later);
        if (why)
            return why;
        units += ABS(o->items.items[i].amount);
    }
    if (o->action == ACTION_TRADE && units > MOST_EXCHANGES)
        return because(v, "a trade is of at most %d units in all", MOST_EXCHANGES);
    return NULL;
}

/* Whether the seat could buy a third action with one deed, after cashing its cards. */
static bool could_afford_third_action(const view *v)
{
    const struct box *box = v->g->box;
    int cp = own(v)->goods.of[CP];
    for (int i = 0; i < own(v)->trophies.count; i++) {
        const struct centaurian_card *card = &box->centaurians.items[own(v)->trophies.items[i]];
        cp += card->effect == GIVE_CP ? card->amount : 0;
    }
    for (int i = 0; i < box->technologies.count; i++)
        if (box->technologies.items[i].effect == THIRD_ACTION &&
            exodus_research_price(v->g, v->seat, i) <= cp)
            return true;
    return false;
}

/* E22. Once its second card has acted, a seat has only a reaction left in which to research. */
static bool may_yet_get_third_action(const view *v)
{
    if (v->g->action_round != USUAL_ACTION_ROUNDS)
        return v->g->action_round < USUAL_ACTION_ROUNDS;
    return !exodus_is_time_to_react(v->g) || could_afford_third_action(v);
}

const char *exodus_impossible_round(const view *v, const struct order *o, bool later)
{
    if (later || exodus_takes_part(v->g, v->seat, o->action_round) || may_yet_get_third_action(v))
        return exodus_impossible_deed(v, o, later);
    return "a third action round needs Master Politics, which you cannot have in time";
}
