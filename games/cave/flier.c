/* What a flier's upgrades and abilities add up to. */
#include "cave.h"

/* C6, C7 */
int cave_symbols(const struct state *g, int seat, int symbol)
{
    const struct flier *f = &g->fliers[seat];
    int symbols = 0;
    for (int i = 0; i < f->upgrades.count; i++)
        if (!f->upgrades.items[i].disabled)
            symbols += g->box->upgrades.items[f->upgrades.items[i].upgrade].symbols[symbol];
    return symbols;
}

static int amount_of(struct benefit benefit, enum effect effect)
{
    return benefit.effect == (int)effect ? benefit.amount : 0;
}

/*
 * How much of an effect the flier has, from its upgrades, abilities and one-shot cards. For a gain,
 * this is the amount that comes with each income.
 */
int cave_edge(const struct state *g, int seat, enum effect effect)
{
    const struct flier *f = &g->fliers[seat];
    int edge = 0;
    for (int i = 0; i < f->upgrades.count; i++)
        if (!f->upgrades.items[i].disabled)
            edge += amount_of(g->box->upgrades.items[f->upgrades.items[i].upgrade].gives, effect);
    for (int i = 0; i < g->box->abilities.count; i++)
        if (f->active[i])
            edge += amount_of(g->box->abilities.items[i].gives, effect);
    for (int i = 0; i < f->surges.count; i++)
        edge += amount_of(f->surges.items[i], effect);
    return edge;
}

/* C5: what the flier adds to the die. */
int cave_rating(const struct state *g, int seat, int symbol)
{
    return cave_symbols(g, seat, symbol) + cave_edge(g, seat, EDGE_SHIELD + symbol) +
           cave_edge(g, seat, EDGE_TESTS);
}

int cave_disabled_count(const struct flier *f)
{
    int count = 0;
    for (int i = 0; i < f->upgrades.count; i++)
        count += f->upgrades.items[i].disabled;
    return count;
}

/*
 * The first slot that holds this upgrade and is disabled or not, as asked. NONE matches any
 * upgrade.
 */
int cave_find_fitting(const struct flier *f, int upgrade, bool disabled)
{
    for (int i = 0; i < f->upgrades.count; i++)
        if (f->upgrades.items[i].disabled == disabled &&
            (upgrade == NONE || f->upgrades.items[i].upgrade == upgrade))
            return i;
    return NONE;
}

/* C6: the slot that a repair goes to when the pilot names none, or NONE. */
int cave_dearest_disabled(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    int dearest = NONE;
    int highest_price = -1;
    for (int i = 0; i < f->upgrades.count; i++) {
        int price = g->box->upgrades.items[f->upgrades.items[i].upgrade].price;
        if (f->upgrades.items[i].disabled && price > highest_price) {
            dearest = i;
            highest_price = price;
        }
    }
    return dearest;
}

void cave_add_fame(struct state *g, int seat, int fame)
{
    g->fliers[seat].fame = CLAMP(g->fliers[seat].fame + fame, 0, MOST_FAME);
}
