#include "melee.h"

enum {
    POWERS = 4,
    TRIES = 12,
};

struct inventor {
    struct melee *m;
    GRand *luck;
    struct square board[MOST_PROVINCES];
};

int melee_unit_in(const struct melee *m, int province)
{
    for (int unit = 0; unit < m->count; unit++)
        if (m->units[unit].unit.province == province)
            return unit;
    return NONE;
}

static int below(const struct inventor *v, int count)
{
    return g_rand_int_range(v->luck, 0, count);
}

static int any_neighbour(const struct inventor *v, int province)
{
    const struct province *p = province_at(v->m->map, province);
    return p->neighbours.items[below(v, p->neighbours.count)];
}

static int any_coast(const struct inventor *v, int province)
{
    const struct province *p = province_at(v->m->map, province);
    return p->coasts.count > 0 ? p->coasts.items[below(v, p->coasts.count)].coast : NONE;
}

static int any_occupied(const struct inventor *v)
{
    return v->m->units[below(v, v->m->count)].unit.province;
}

static void add_unit(struct inventor *v, int province)
{
    int terrain = province_at(v->m->map, province)->terrain;
    bool is_fleet = terrain == SEA || (terrain == COASTAL && below(v, 2) == 0);
    struct unit u = {below(v, POWERS), is_fleet ? FLEET : ARMY, province,
                     is_fleet ? any_coast(v, province) : NONE};
    v->board[province] = (struct square){u.unit, u.power, u.coast, NONE};
    v->m->units[v->m->count++] = (struct ordered_unit){u, bare_command(HOLD)};
}

/* Gives the order to the unit there, if it has none yet and this one is legal. */
static bool give(struct inventor *v, int province, struct command c)
{
    int unit = melee_unit_in(v->m, province);
    if (unit == NONE || v->m->units[unit].command.action != HOLD ||
        command_fault(v->m->map, v->board, &v->m->units[unit].unit, &c) != LEGAL)
        return false;
    v->m->units[unit].command = c;
    return true;
}

static bool give_move(struct inventor *v, int from, int to)
{
    return give(v, from, (struct command){MOVE, NONE, to, any_coast(v, to), false});
}

/* A support of whatever the other unit has been ordered to do. */
static bool give_support(struct inventor *v, int from, int helped)
{
    int unit = melee_unit_in(v->m, helped);
    if (unit == NONE)
        return false;
    const struct command *its = &v->m->units[unit].command;
    int to = its->action == MOVE ? its->to : NONE;
    int coast = to != NONE && below(v, 4) == 0 ? any_coast(v, to) : NONE;
    return give(v, from, (struct command){SUPPORT, helped, to, coast, false});
}

/* A convoy whose fleet is attacked. The unit that it lands on takes a side in some such fight. */
static void add_convoy(struct inventor *v)
{
    int sea = any_occupied(v);
    int from = any_neighbour(v, sea);
    int second_sea = below(v, 3) == 0 ? any_neighbour(v, sea) : sea;
    int to = any_neighbour(v, second_sea);
    struct command convoy = {CONVOY, from, to, NONE, false};
    if (!give(v, sea, convoy))
        return;
    give(v, second_sea, convoy);
    give(v, from, (struct command){MOVE, NONE, to, NONE, below(v, 2)});
    int attacker = NONE;
    for (int i = 0; i < TRIES && attacker == NONE; i++) {
        int each = any_neighbour(v, sea);
        attacker = each != to && give_move(v, each, sea) ? each : NONE;
    }
    if (attacker != NONE && below(v, 3) > 0)
        give_support(v, to, below(v, 3) > 0 ? attacker : sea);
}

/* Each unit follows the next, and the last tries to close the ring. */
static void add_ring(struct inventor *v)
{
    int first = any_occupied(v);
    int at = first;
    for (int length = 1, i = 0; i < TRIES; i++) {
        if (length >= 3 && give_move(v, at, first))
            return;
        int next = any_neighbour(v, at);
        if (next != first && v->board[next].unit != NONE && give_move(v, at, next)) {
            at = next;
            length++;
        }
    }
}

void melee_invent(struct melee *m, const struct map *map, GRand *luck, int size)
{
    struct inventor v = {.m = m, .luck = luck};
    *m = (struct melee){.map = map};
    FOR_EACH_PROVINCE (p, map)
        v.board[p] = (struct square){NONE, NONE, NONE, NONE};
    add_unit(&v, below(&v, map->provinces.count));
    for (int i = 0; i < size * TRIES && m->count < size; i++) {
        int province = any_neighbour(&v, any_occupied(&v));
        if (v.board[province].unit == NONE)
            add_unit(&v, province);
    }
    if (below(&v, 3) == 0)
        add_ring(&v);
    for (int i = 0; i < 2 * size; i++)
        add_convoy(&v);
    for (int i = 0; i < size / 2; i++) {
        int from = any_occupied(&v);
        give_move(&v, from, any_neighbour(&v, from));
    }
    for (int i = 0; i < size * TRIES / 2; i++) {
        int from = any_occupied(&v);
        give_support(&v, from, any_neighbour(&v, any_neighbour(&v, from)));
    }
}
