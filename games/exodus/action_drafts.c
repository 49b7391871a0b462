/* Likely uses of the six actions, for a report's examples and the bots. */
#include "actions.h"

enum {
    ORE_HANDICAP = 2,
};

static void list_research(const struct state *g, int seat, struct uses *uses)
{
    const struct seat *s = &g->seats[seat];
    for (int i = 0; i < g->box->technologies.count; i++)
        if (!s->technologies[i] && exodus_research_price(g, seat, i) <= s->goods.of[CP])
            *list_append(uses) = (struct item){.what = i};
}

static void list_ships(const struct state *g, int seat, struct uses *uses)
{
    for (int class = g->box->classes.count - 1; class >= 0; --class)
        if (exodus_unbuilt(g, seat, class) != NONE &&
            exodus_can_pay(g, seat, exodus_ship_price(g, seat, class)))
            *list_append(uses) = (struct item){.class = class};
}

static bool can_buy(const struct state *g, int seat, int technology, struct goods printed)
{
    return g->seats[seat].technologies[technology] &&
           exodus_can_pay(g, seat, exodus_upgrade_price(g, seat, printed));
}

static void list_upgrades(const struct state *g, int seat, struct uses *uses)
{
    const struct box *box = g->box;
    for (int i = box->upgrades.count - 1; i >= 0; i--) {
        if (!can_buy(g, seat, box->upgrades.items[i].technology, box->upgrades.items[i].price))
            continue;
        for (int class = box->classes.count - 1; class >= 0; --class) {
            struct blueprint trial = g->seats[seat].blueprints[class];
            if (exodus_fit(box, class, &trial, i))
                *list_append(uses) =
                    (struct item){.what = i, .class = class, .hex = NONE, .scrap = NONE};
        }
    }
    for (int i = box->missiles.count - 1; i >= 0; i--) {
        if (!can_buy(g, seat, box->missiles.items[i].technology, box->missiles.items[i].price))
            continue;
        FOR_EACH_HEX (hex, g)
            if (exodus_majority(g, hex) == seat && !list_full(&g->hexes[hex].sites))
                *list_append(uses) = (struct item){.what = i, .hex = hex};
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

/* One unit each way, and the largest sale. */
static void list_trades(const struct state *g, int seat, struct uses *uses)
{
    const int *held = g->seats[seat].goods.of;
    for (int ore = PHASIUM; ore >= AXINIUM && g->market.count < seat_count(g); ore--) {
        if (held[ore] > 0)
            *list_append(uses) = (struct item){.what = ore, .amount = -1};
        if (held[ore] > 1)
            *list_append(uses) =
                (struct item){.what = ore, .amount = -MIN(held[ore], MOST_EXCHANGES)};
        if (held[CP] >= exodus_rates(g, seat, g->market.count)->buy[ore])
            *list_append(uses) = (struct item){.what = ore, .amount = 1};
    }
}

void exodus_list_uses(const struct state *g, int seat, enum action action, struct uses *uses)
{
    uses->count = 0;
    if (action == ACTION_RESEARCH)
        list_research(g, seat, uses);
    else if (action == ACTION_BUILD)
        list_ships(g, seat, uses);
    else if (action == ACTION_UPGRADE)
        list_upgrades(g, seat, uses);
    else if (action == ACTION_TRADE)
        list_trades(g, seat, uses);
}

/* A seat can seldom afford a dear technology, so the random bot favours one when it can. */
static int weight_of(const struct state *g, enum action action, const struct item *use)
{
    int printed = action == ACTION_RESEARCH ? g->box->technologies.items[use->what].cp : 0;
    return 1 + printed * printed;
}

/* A bot picks in proportion to the weights. A report's example is the first use. */
bool exodus_draft_action(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    struct uses uses;
    exodus_list_uses(g, seat, o->action, &uses);
    o->items.count = MIN(uses.count, 1);
    for (int i = uses.count - 1, weights = 0; i >= 0; i--) {
        int weight = weight_of(g, o->action, &uses.items[i]);
        weights += weight;
        if (pen_pick(pen, 1, weights) <= weight)
            o->items.items[0] = uses.items[i];
    }
    if (o->action == ACTION_MINE)
        draft_mining(g, seat, o);
    return o->action == ACTION_BANK || o->items.count > 0;
}
