/* A seat's resources and cubes. */
#include "exodus.h"

/* E3. A loss stops at 0. */
int exodus_gain(struct state *g, int seat, enum resource resource, int amount)
{
    int *held = &g->seats[seat].goods.of[resource];
    int before = *held;
    *held = CLAMP(before + amount, 0, resource == CP ? MOST_CP : MOST_OF_AN_ORE);
    return *held - before;
}

bool exodus_can_pay(const struct state *g, int seat, struct goods price)
{
    for (int resource = 0; resource < RESOURCES; resource++)
        if (price.of[resource] > g->seats[seat].goods.of[resource])
            return false;
    return true;
}

/* E4. The reserve is whatever is not in use, so no cube can be lost or counted twice. */
int exodus_reserve(const struct state *g, int seat)
{
    const struct seat *s = &g->seats[seat];
    int used = s->reacted;
    FOR_EACH_HEX (hex, g)
        used += g->hexes[hex].cubes[seat];
    FOR_EACH_SHIP (ship, g)
        used += s->ships[ship].cargo;
    for (int technology = 0; technology < g->box->technologies.count; technology++)
        used += s->technologies[technology];
    for (int space = 0; space < g->market.count; space++)
        used += g->market.items[space] == seat;
    return g->box->start.cubes - used;
}

int exodus_grow(struct state *g, int seat, int cubes)
{
    int reserve = exodus_reserve(g, seat);
    int placed = MAX(MIN(cubes, reserve), 0);
    g->hexes[g->box->homes[seat]].cubes[seat] += placed;
    return placed;
}

static const struct names units = WORDS("unit", [CP] = "CP", [AXINIUM] = "Ax", [PHASIUM] = "Ph");

const char *exodus_unit(enum resource resource)
{
    return units.words[resource];
}

struct phrase exodus_goods_text(struct goods goods)
{
    return phrase_of_amounts(&units, goods.of, "0 CP");
}

struct phrase exodus_too_few(int count, const char *unit)
{
    struct phrase text;
    phrase_clear(&text);
    if (count == 0)
        phrase_add(&text, "no %s", unit);
    else
        phrase_add(&text, "only %d %s", count, unit);
    return text;
}

struct phrase exodus_too_few_cubes(int count)
{
    return exodus_too_few(count, count == 1 ? "cube" : "cubes");
}
