/* Parts of a lot, and the one that an order names. */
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

/* Adds the items of one kind that together come to the amount, as 2 white and 1 white do to 3. */
static bool find_sum(const struct lot *lot, struct gift wanted, part *items)
{
    for (part some = 1; some <= whole_of(lot); some++) {
        struct lot tried = dynasties_part_of(lot, some);
        bool fits = !(some & *items) && dynasties_amount_in(&tried, wanted.kind) == wanted.amount;
        for (int i = 0; i < tried.count; i++)
            fits &= tried.items[i].kind == wanted.kind;
        if (fits) {
            *items |= some;
            return true;
        }
    }
    return false;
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

/* The same for an order about the open share. It may name like dice by their sum. */
bool dynasties_find_named(const struct state *g, const struct lot *lot, const struct lot *named,
                          part *items)
{
    bool of_goods = is_ship(g, g->share.place);
    if (of_goods || !g->options.errata)
        return dynasties_find_part(lot, named, of_goods, items);
    for (int i = 0; i < named->count; i++)
        if (!find_item(lot, named->items[i], items) && !find_sum(lot, named->items[i], items))
            return false;
    return true;
}

/* Several parts of a lot may hold the same things. This says if no earlier one does. */
bool dynasties_is_first_of_its_like(const struct lot *lot, part items)
{
    struct lot some = dynasties_part_of(lot, items);
    part first = 0;
    return dynasties_find_part(lot, &some, false, &first) && first == items;
}

/* How much of a kind of gift a lot holds. */
int dynasties_amount_in(const struct lot *lot, enum gift_kind kind)
{
    int amount = 0;
    for (int i = 0; i < lot->count; i++)
        amount += lot->items[i].kind == kind ? lot->items[i].amount : 0;
    return amount;
}

/* Whether there is more than one way to take from a cargo, which is sorted by colour. */
bool dynasties_leaves_a_pick(const struct lot *cargo)
{
    return cargo->count > GOODS_TAKEN &&
           cargo->items[0].kind != cargo->items[cargo->count - 1].kind;
}
