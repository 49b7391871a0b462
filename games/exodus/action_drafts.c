/* Likely uses of the six actions, for a report's examples and the bots. */
#include "actions.h"

enum {
    ORE_HANDICAP = 2,
};

/*
 * Call this for each candidate, to pick one as the order's only item. A bot picks at random, in
 * proportion to the weights. For a report's example, the last candidate wins.
 */
static void consider_with(struct pen *pen, int *weights, int weight, struct order *o,
                          struct item item)
{
    *weights += weight;
    if (pen_pick(pen, 1, *weights) <= weight) {
        o->items.count = 1;
        o->items.items[0] = item;
    }
}

static void consider(struct pen *pen, int *seen, struct order *o, struct item item)
{
    consider_with(pen, seen, 1, o, item);
}

/* A seat can seldom afford a dear technology, so the random bot favours one when it can. */
static void draft_research(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    const struct seat *s = &g->seats[seat];
    for (int i = g->box->technologies.count - 1, weights = 0; i >= 0; i--) {
        int printed = g->box->technologies.items[i].cp;
        if (!s->technologies[i] && exodus_research_price(g, seat, i) <= s->goods.of[CP])
            consider_with(pen, &weights, 1 + printed * printed, o, (struct item){.what = i});
    }
}

static void draft_ship(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    for (int class = 0, seen = 0; class < g->box->classes.count; ++class)
        if (exodus_unbuilt(g, seat, class) != NONE &&
            exodus_can_pay(g, seat, exodus_ship_price(g, seat, class)))
            consider(pen, &seen, o, (struct item){.class = class});
}

static bool can_buy(const struct state *g, int seat, int technology, struct goods printed)
{
    return g->seats[seat].technologies[technology] &&
           exodus_can_pay(g, seat, exodus_upgrade_price(g, seat, printed));
}

static void draft_upgrade(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    const struct box *box = g->box;
    int seen = 0;
    for (int i = 0; i < box->missiles.count; i++) {
        if (!can_buy(g, seat, box->missiles.items[i].technology, box->missiles.items[i].price))
            continue;
        FOR_EACH_HEX (hex, g)
            if (exodus_majority(g, hex) == seat && !list_full(&g->hexes[hex].sites))
                consider(pen, &seen, o, (struct item){.what = i, .hex = hex});
    }
    for (int i = 0; i < box->upgrades.count; i++) {
        if (!can_buy(g, seat, box->upgrades.items[i].technology, box->upgrades.items[i].price))
            continue;
        for (int class = 0; class < box->classes.count; ++class) {
            struct blueprint trial = g->seats[seat].blueprints[class];
            if (exodus_fit(box, class, &trial, i))
                consider(pen, &seen, o, (struct item){.what = i, .class = class, .hex = NONE});
        }
    }
}

/* The emptiest counter, or NONE. A point on a CP planet is worth more, so ores count as fuller. */
static int neediest_planet(const struct state *g, int seat, const int added[MOST_HEXES])
{
    int best = NONE;
    int lowest = G_MAXINT;
    FOR_EACH_HEX (hex, g) {
        const struct planet *planet = &g->hexes[hex].planet;
        int counter = planet->counter + added[hex];
        int level = counter + (planet->resource == CP ? 0 : ORE_HANDICAP);
        if (g->hexes[hex].cubes[seat] > 0 && counter < planet->most && level < lowest) {
            best = hex;
            lowest = level;
        }
    }
    return best;
}

static void draft_mining(const struct state *g, int seat, struct order *o)
{
    int added[MOST_HEXES] = {0};
    for (int points = exodus_mining_points(g, seat); points > 0; points--) {
        int hex = neediest_planet(g, seat, added);
        if (hex != NONE)
            added[hex]++;
    }
    FOR_EACH_HEX (hex, g)
        if (added[hex] > 0 && !list_full(&o->items))
            *list_append(&o->items) = (struct item){.hex = hex, .amount = added[hex]};
}

static void draft_trade(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    const int *held = g->seats[seat].goods.of;
    for (int ore = AXINIUM, seen = 0; ore < RESOURCES && g->market.count < seat_count(g); ore++) {
        if (held[CP] >= exodus_rates(g, seat, g->market.count)->buy[ore])
            consider(pen, &seen, o, (struct item){.what = ore, .amount = 1});
        if (held[ore] > 0)
            consider(pen, &seen, o,
                     (struct item){.what = ore,
                                   .amount = -pen_pick(pen, 1, MIN(held[ore], MOST_EXCHANGES))});
    }
}

bool exodus_draft_action(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    o->items.count = 0;
    if (o->action == ACTION_RESEARCH)
        draft_research(g, seat, pen, o);
    else if (o->action == ACTION_BUILD)
        draft_ship(g, seat, pen, o);
    else if (o->action == ACTION_UPGRADE)
        draft_upgrade(g, seat, pen, o);
    else if (o->action == ACTION_MINE)
        draft_mining(g, seat, o);
    else if (o->action == ACTION_TRADE)
        draft_trade(g, seat, pen, o);
    return o->action == ACTION_BANK || o->items.count > 0;
}
