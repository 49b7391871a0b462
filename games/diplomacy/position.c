/* Counting and changing what is on the board. */
#include "diplomacy.h"

int seat_of(const struct state *g, int power)
{
    FOR_EACH_SEAT (seat, g)
        if (g->seats[seat].power == power)
            return seat;
    return NONE;
}

int centre_count(const struct state *g, int power)
{
    int count = 0;
    FOR_EACH_PROVINCE (p, map_of(g))
        count += power != NONE && g->provinces[p].owner == power;
    return count;
}

int unit_count(const struct state *g, int power)
{
    int count = 0;
    FOR_EACH_UNIT (p, g, power)
        count++;
    for (int i = 0; i < g->dislodged.count; i++)
        count += g->dislodged.items[i].unit.power == power;
    return count;
}

bool survives(const struct state *g, int power)
{
    return centre_count(g, power) > 0 || unit_count(g, power) > 0;
}

/* P12. More than half, which on the standard map is 18. */
int centres_to_win(const struct state *g)
{
    return map_of(g)->centres / 2 + 1;
}

void place_unit(struct state *g, const struct unit *u)
{
    struct square *square = &g->provinces[u->province];
    *square = (struct square){u->unit, u->power, u->coast, square->owner};
}

void lift_unit(struct state *g, int province)
{
    place_unit(g, &(struct unit){NONE, NONE, province, NONE});
}

void note_past_order(struct state *g, struct past_order past)
{
    if (!list_full(&g->last_orders))
        *list_append(&g->last_orders) = past;
}

const struct dislodged *dislodged_in(const struct state *g, int province)
{
    for (int i = 0; i < g->dislodged.count; i++)
        if (g->dislodged.items[i].unit.province == province)
            return &g->dislodged.items[i];
    return NULL;
}

struct unit unit_to_order(const struct state *g, int seat, int province)
{
    struct unit none = {NONE, NONE, province, NONE};
    struct unit u = none;
    if (g->dislodged.count > 0)
        u = dislodged_in(g, province) ? dislodged_in(g, province)->unit : none;
    else if (province < map_of(g)->provinces.count)
        u = unit_in(g->provinces, province);
    return u.unit != NONE && u.power == power_of(g, seat) ? u : none;
}

int list_steps(const struct map *map, const struct unit *u, struct command steps[MOST_STEPS])
{
    const struct province *here = province_at(map, u->province);
    int count = 0;
    for (int i = 0; i < here->neighbours.count; i++) {
        int to = here->neighbours.items[i];
        for (int coast = NONE; coast < COASTS; coast++)
            if (u->unit == ARMY ? coast == NONE && map->marches[u->province][to]
                                : map->sails[u->province][to] & sail_bit(u->coast, coast))
                steps[count++] = (struct command){MOVE, NONE, to, coast, false};
    }
    return count;
}
