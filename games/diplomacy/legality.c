#include "legality.h"

#include "convoy_chain.h"

enum {
    /* Far more than the standard map can need. A map that is all sea could need for ever. */
    MOST_ROUTE_STEPS = 20000,
};

bool unit_borders(const struct map *map, const struct unit *u, int to)
{
    const guint32 to_any_coast = sail_bit(u->coast, COASTS) - sail_bit(u->coast, NONE);
    return u->unit == ARMY ? map->marches[u->province][to]
                           : map->sails[u->province][to] & to_any_coast;
}

enum illegality step_fault(const struct map *map, const struct unit *u, int to, int *coast)
{
    if (u->unit == ARMY || province_at(map, to)->coasts.count == 0)
        *coast = NONE;
    if (!unit_borders(map, u, to))
        return to == u->province ? GOES_NOWHERE : NOT_ADJACENT;
    guint32 ways = map->sails[u->province][to];
    if (u->unit == ARMY || ways & sail_bit(u->coast, *coast))
        return LEGAL;
    if (*coast != NONE)
        return WRONG_COAST;
    for (int each = 0; each < COASTS; each++) {
        if (!(ways & sail_bit(u->coast, each)))
            continue;
        if (*coast != NONE) {
            *coast = NONE;
            return COAST_NEEDED;
        }
        *coast = each;
    }
    return LEGAL;
}

static bool is_fleet_at_sea(const struct map *map, const struct square *board, int province)
{
    return board[province].unit == FLEET && province_at(map, province)->terrain == SEA;
}

static bool are_two_shores(const struct map *map, int from, int to)
{
    return from != to && province_at(map, from)->terrain == COASTAL &&
           province_at(map, to)->terrain == COASTAL;
}

struct position {
    const struct map *map;
    const struct square *board;
};

static bool is_link(const void *context, int province)
{
    const struct position *p = context;
    return is_fleet_at_sea(p->map, p->board, province);
}

/* Whether the fleets at sea, whoever's they are, could carry an army between two shores. */
static bool has_sea_route(const struct map *map, const struct square *board, int from, int to)
{
    return find_chain(map, from, to, is_link, &(struct position){map, board}, NULL) != NONE;
}

/* The search for a chain of fleets that would break without one of them. */
struct route {
    const struct map *map;
    const struct square *board;
    int needed, to;
    int stops[MOST_PROVINCES]; /* the army's province, and then the fleets' */
    int steps;
};

/* A fleet that touches an earlier stop would make those between them needless. */
static bool is_short_cut(const struct route *r, int length, int sea)
{
    for (int i = 0; i < length - 1; i++)
        if (r->stops[i] == sea || r->map->sails[r->stops[i]][sea])
            return true;
    return false;
}

static bool extend_route(struct route *r, int length, bool has_needed)
{
    int last = r->stops[length - 1];
    if (length > 1 && r->map->sails[last][r->to])
        return has_needed;
    if (++r->steps > MOST_ROUTE_STEPS)
        return true;
    const struct province *p = province_at(r->map, last);
    for (int i = 0; i < p->neighbours.count; i++) {
        int sea = p->neighbours.items[i];
        if (!is_fleet_at_sea(r->map, r->board, sea) || is_short_cut(r, length, sea))
            continue;
        r->stops[length] = sea;
        if (extend_route(r, length + 1, has_needed || sea == r->needed))
            return true;
    }
    return false;
}

static enum illegality move_fault(const struct map *map, const struct square *board,
                                  const struct unit *u, struct command *c)
{
    enum illegality by_itself = step_fault(map, u, c->to, &c->coast);
    c->via_convoy &= u->unit == ARMY;
    if (u->unit == FLEET || by_itself == GOES_NOWHERE || (by_itself == LEGAL && !c->via_convoy))
        return by_itself;
    if (!are_two_shores(map, u->province, c->to))
        return by_itself == LEGAL ? NO_ROUTE : NOT_ADJACENT;
    return has_sea_route(map, board, u->province, c->to) ? LEGAL : NO_ROUTE;
}

static enum illegality support_fault(const struct map *map, const struct square *board,
                                     const struct unit *u, struct command *c)
{
    struct unit helped = unit_in(board, c->target);
    if (helped.unit == NONE || c->target == u->province)
        return NO_SUCH_UNIT;
    if (!unit_borders(map, u, c->to == NONE ? c->target : c->to))
        return OUT_OF_REACH;
    if (c->to == NONE)
        return LEGAL;

    /* P8. A support need not name a coast. */
    struct command move = {MOVE, NONE, c->to, c->coast, false};
    enum illegality fault = move_fault(map, board, &helped, &move);
    c->coast = c->coast == NONE ? NONE : move.coast;
    return fault == LEGAL || fault == COAST_NEEDED ? LEGAL : CANNOT_GO_THERE;
}

/* P6. A fleet may convoy only if some chain needs it. */
static enum illegality convoy_fault(const struct map *map, const struct square *board,
                                    const struct unit *u, const struct command *c)
{
    if (!is_fleet_at_sea(map, board, u->province))
        return NOT_AT_SEA;
    if (board[c->target].unit != ARMY)
        return board[c->target].unit == NONE ? NO_SUCH_UNIT : NOT_AN_ARMY;
    struct route r = {map, board, u->province, c->to, {c->target}, 0};
    return are_two_shores(map, c->target, c->to) && extend_route(&r, 1, false) ? LEGAL
                                                                               : NOT_ON_ROUTE;
}

enum illegality command_fault(const struct map *map, const struct square *board,
                              const struct unit *u, struct command *c)
{
    switch (c->action) {
    case MOVE:
        return move_fault(map, board, u, c);
    case SUPPORT:
        return support_fault(map, board, u, c);
    case CONVOY:
        return convoy_fault(map, board, u, c);
    default:
        return LEGAL;
    }
}
