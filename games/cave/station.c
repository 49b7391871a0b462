/* The market, and what a flier buys at a station. */
#include "cave.h"

/* C7. The upgrade that has lain longest makes way, so that the market never goes stale. */
void cave_restock_market(struct state *g)
{
    int size = g->box->basics.market[seat_count(g) - 1];
    if (g->market.count >= size && !list_full(&g->upgrade_deck))
        pile_add(&g->upgrade_deck, pile_draw(&g->market));
    while (g->market.count < size && g->upgrade_deck.count > 0)
        pile_add(&g->market, pile_draw(&g->upgrade_deck));
}

bool cave_may_trade(const struct state *g, int seat)
{
    return !is_out(g, seat) &&
           (cave_is_station(g, place_of(g, seat)) || cave_edge(g, seat, EDGE_DOCK) > 0);
}

int cave_upgrade_price(const struct state *g, int seat, int upgrade)
{
    return MAX(g->box->upgrades.items[upgrade].price - cave_edge(g, seat, EDGE_DISCOUNT), 0);
}

int cave_room_for(const struct state *g, int seat, enum supply supply)
{
    const struct flier *f = &g->fliers[seat];
    if (supply == SUPPLY_REPAIR)
        return cave_disabled_count(f);
    return MAX(g->box->basics.carried - (supply == SUPPLY_MISSILE ? f->missiles : f->boosters), 0);
}

/* How many the seat can both pay for and take. */
int cave_affordable(const struct state *g, int seat, enum supply supply)
{
    return MIN(cave_room_for(g, seat, supply),
               g->fliers[seat].credits / g->box->basics.prices[supply]);
}

static void scrap(struct state *g, struct table *t, int seat, int upgrade)
{
    struct flier *f = &g->fliers[seat];
    int slot = cave_find_fitting(f, upgrade, true);
    list_remove(&f->upgrades, slot == NONE ? cave_find_fitting(f, upgrade, false) : slot);
    tell_about(t, seat, "%s scraps %s.", seat_name(g, seat), upgrade_name(g, upgrade));
}

/* C7 */
static void buy_upgrade(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct flier *f = &g->fliers[seat];
    int price = cave_upgrade_price(g, seat, o->what);
    if (o->replaced != NONE)
        scrap(g, t, seat, o->replaced);
    f->credits -= price;
    list_append(&f->upgrades)->upgrade = pile_take(&g->market, o->what);
    tell_about(t, seat, "%s buys %s for %d.", seat_name(g, seat), upgrade_name(g, o->what), price);
    note_use(t, "upgrade", upgrade_name(g, o->what));
    cave_review_abilities(g, t, seat);
}

/* C6. With no amount, as many as the seat can pay for. */
static void repair(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct flier *f = &g->fliers[seat];
    int price = g->box->basics.prices[SUPPLY_REPAIR];
    for (int left = o->amount ? o->amount : cave_affordable(g, seat, SUPPLY_REPAIR); left > 0;
         left--) {
        int slot =
            o->what == NONE ? cave_dearest_disabled(g, seat) : cave_find_fitting(f, o->what, true);
        struct fitting *fitting = &f->upgrades.items[slot];
        fitting->disabled = false;
        f->credits -= price;
        tell_about(t, seat, "%s repairs %s for %d.", seat_name(g, seat),
                   upgrade_name(g, fitting->upgrade), price);
    }
}

/* C7 */
static void buy_supplies(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct flier *f = &g->fliers[seat];
    int price = o->amount * g->box->basics.prices[o->kind];
    f->credits -= price;
    *(o->kind == SUPPLY_MISSILE ? &f->missiles : &f->boosters) += o->amount;
    f->racer |= o->kind == SUPPLY_BOOSTER && f->position <= PLAIN_STATIONS;
    tell_about(t, seat, "%s buys %d %s%s for %d.", seat_name(g, seat), o->amount,
               cave_supply_names.words[o->kind], text_plural(o->amount), price);
}

void cave_trade(struct state *g, struct table *t, int seat, const struct order *o)
{
    if (o->kind == NONE)
        buy_upgrade(g, t, seat, o);
    else if (o->kind == SUPPLY_REPAIR)
        repair(g, t, seat, o);
    else
        buy_supplies(g, t, seat, o);
}
