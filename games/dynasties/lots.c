/* Parts of a lot: the one that an order names, and the one that a valuation prefers. */
#include "sharing.h"

struct lot dynasties_cargo(const struct state *g, int ship)
{
    struct lot cargo = {0};
    FOR_EACH_COLOUR (good)
        for (int i = 0; i < g->ships[ship].goods.of[good] && !list_full(&cargo); i++)
            *list_append(&cargo) = (struct gift){good, 1};
    return cargo;
}

struct lot dynasties_part_of(const struct lot *lot, part items)
{
    struct lot some = {0};
    for (int i = 0; i < lot->count; i++)
        if (items & (1U << i))
            *list_append(&some) = lot->items[i];
    return some;
}

/* Adds an item to the part. With no amount, it is the smallest of its kind. */
static bool find_item(const struct lot *lot, struct gift wanted, part *items)
{
    int found = NONE;
    for (int i = 0; i < lot->count; i++) {
        struct gift item = lot->items[i];
        if (!(*items & (1U << i)) && item.kind == wanted.kind &&
            (wanted.amount == 0 || item.amount == wanted.amount) &&
            (found == NONE || item.amount < lot->items[found].amount))
            found = i;
    }
    if (found != NONE)
        *items |= 1U << found;
    return found != NONE;
}

/* Adds what is named to `items`. "2 black" is two of a ship's goods, but one die of a dowry. */
bool dynasties_find_part(const struct lot *lot, const struct lot *named, bool of_goods, part *items)
{
    for (int i = 0; i < named->count; i++) {
        struct gift wanted = named->items[i];
        int copies = of_goods ? MAX(wanted.amount, 1) : 1;
        if (of_goods)
            wanted.amount = 1;
        for (; copies > 0; copies--)
            if (!find_item(lot, wanted, items))
                return false;
    }
    return true;
}

/* Whether there is more than one way to take from a cargo, which is sorted by colour. */
bool dynasties_leaves_a_pick(const struct lot *cargo)
{
    return cargo->count > GOODS_TAKEN &&
           cargo->items[0].kind != cargo->items[cargo->count - 1].kind;
}

static int lot_value(const struct state *g, int seat, const struct lot *lot)
{
    const struct seat *s = &g->seats[seat];
    const int *valuation = s->has_valuation ? s->valuation : g->box->start.valuation;
    int value = 0;
    for (int i = 0; i < lot->count; i++)
        value += lot->items[i].amount * valuation[lot->items[i].kind];
    return value;
}

static int part_value(const struct state *g, int seat, const struct lot *lot, part items)
{
    struct lot some = dynasties_part_of(lot, items);
    return lot_value(g, seat, &some);
}

/*
 * Finds the split whose worse group is worth most to the seat, since the rival chooses first.
 * Returns the first of its two groups.
 */
part dynasties_best_split(const struct state *g, int seat, const struct lot *lot)
{
    int total = lot_value(g, seat, lot);
    int best_worse = -1;
    part best = 0;
    for (part items = 1; items < whole_of(lot); items++) {
        int value = part_value(g, seat, lot, items);
        if (MIN(value, total - value) > best_worse) {
            best_worse = MIN(value, total - value);
            best = items;
        }
    }
    return best;
}

/* Which group of the open share is worth more to the seat: 0 or 1. A tie gives 0. */
int dynasties_better_group(const struct state *g, int seat)
{
    return lot_value(g, seat, &g->share.groups[1]) > lot_value(g, seat, &g->share.groups[0]);
}

part dynasties_best_pick(const struct state *g, int seat, const struct lot *cargo)
{
    int best_value = -1;
    part best = 0;
    for (part items = 1; items <= whole_of(cargo); items++) {
        if (__builtin_popcount(items) != MIN(GOODS_TAKEN, cargo->count))
            continue;
        int value = part_value(g, seat, cargo, items);
        if (value > best_value) {
            best_value = value;
            best = items;
        }
    }
    return best;
}
