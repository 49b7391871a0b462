/* Moving ships, in the three ways that a match may choose. */
#include "conquest.h"

bool exodus_moves_now(const struct state *g, int seat, int ship)
{
    if (g->seats[seat].ships[ship].hex == NONE || g->speed == 0)
        return g->seats[seat].ships[ship].hex != NONE;
    int speed = exodus_rating(g, seat, ship).speed;
    if (g->options.movement == MOVEMENT_REVERSE)
        return (speed == JUMP_SPEED) == (g->speed == JUMP_SPEED);
    return speed == g->speed;
}

/* E41 */
bool exodus_can_reach(const struct state *g, int seat, int ship, int hex)
{
    int speed = exodus_rating(g, seat, ship).speed;
    return speed == JUMP_SPEED ||
           exodus_distance(g->box, g->seats[seat].ships[ship].hex, hex) <= speed;
}

int exodus_destination(const struct state *g, int from, const struct order *o)
{
    int hex = o->to == NONE ? from : o->to;
    for (int i = 0; i < o->path.count && hex != NONE; i++)
        hex = g->box->hexes.items[hex].next[o->path.items[i]];
    return hex;
}

/* E44: the enemy ships in a hex that are fast enough to hold this one. */
static int holders(const struct state *g, int hex, int seat, int speed)
{
    int count = 0;
    FOR_EACH_RIVAL (rival, g, seat) {
        FOR_EACH_SHIP (i, g) {
            const struct ship *ship = &g->seats[rival].ships[i];
            count +=
                ship->hex == hex && !ship->cloaked && exodus_rating(g, rival, i).speed >= speed;
        }
    }
    return count;
}

/*
 * E44. How many of a seat's ships in a hex the enemy can hold, one for one, if `gone` is not there.
 * The fastest are paired off first, since whatever can hold them can also hold the slower.
 */
static int ships_held(const struct state *g, int hex, int seat, int gone)
{
    int held = 0;
    for (int speed = JUMP_SPEED; speed > 0; speed--) {
        FOR_EACH_SHIP (i, g) {
            const struct ship *ship = &g->seats[seat].ships[i];
            held += i != gone && ship->hex == hex && !ship->cloaked &&
                    exodus_rating(g, seat, i).speed == speed;
        }
        held = MIN(held, holders(g, hex, seat, speed));
    }
    return held;
}

/* E44. A ship may leave if the enemy holds as many without it. */
static bool is_held(const struct state *g, int seat, int i)
{
    const struct ship *ship = &g->seats[seat].ships[i];
    if (!g->options.blocking || ship->cloaked)
        return false;
    if (g->options.errata)
        return ships_held(g, ship->hex, seat, i) < ships_held(g, ship->hex, seat, NONE);
    return exodus_uncloaked_in(g, ship->hex, seat) <=
           holders(g, ship->hex, seat, exodus_rating(g, seat, i).speed);
}

/* One hex along a shortest way, round any ships that could hold this one. */
static int step_towards(const struct state *g, int seat, int ship, int goal)
{
    int from = g->seats[seat].ships[ship].hex;
    int speed = exodus_rating(g, seat, ship).speed;
    int best = NONE;
    for (int way = 0; way < DIRECTIONS && speed != JUMP_SPEED; way++) {
        int hex = g->box->hexes.items[from].next[way];
        if (hex == NONE ||
            exodus_distance(g->box, hex, goal) >= exodus_distance(g->box, from, goal))
            continue;
        if (best == NONE || holders(g, hex, seat, speed) < holders(g, best, seat, speed))
            best = hex;
    }
    return best == NONE ? goal : best;
}

static void leave_trail(struct state *g, struct trail trail)
{
    for (int i = 0; i < g->last_moves.count; i++)
        if (memcmp(&g->last_moves.items[i], &trail, sizeof trail) == 0)
            return;
    if (!list_full(&g->last_moves))
        *list_append(&g->last_moves) = trail;
}

static void fly(struct state *g, struct table *t, int seat, int i, const struct order *o)
{
    struct ship *ship = &g->seats[seat].ships[i];
    int start = ship->hex;
    bool held = false;
    if (start == NONE || exodus_destination(g, start, o) == NONE)
        return; /* the moderator has moved the ship since its order was given */
    for (int step = 0; !held && (o->to == NONE ? step < o->path.count : ship->hex != o->to);
         step++) {
        held = is_held(g, seat, i);
        if (!held && o->to == NONE)
            ship->hex = g->box->hexes.items[ship->hex].next[o->path.items[step]];
        else if (!held)
            ship->hex = g->options.blocking ? step_towards(g, seat, i, o->to) : o->to;
    }

    if (ship->hex != start) {
        leave_trail(g, (struct trail){seat, start, ship->hex});
        tell_detail(t, "%s's %s %s moves from %s to %s.", seat_name(g, seat),
                    ship_class(g, i)->name, ship_name(g, i), hex_name(g, start),
                    hex_name(g, ship->hex));
    }
    if (held)
        tell(t, "%s's %s is held at %s by enemy ships.", seat_name(g, seat), ship_name(g, i),
             hex_name(g, ship->hex));
}

/* "R1, R2 to D4; C1 to B2", with the ships that made the same move together. */
static struct phrase moves_text(const struct state *g, int seat, const struct seat *before,
                                bool with_origins)
{
    const struct ship *ships = g->seats[seat].ships;
    struct phrase moves = {0};
    bool told[MOST_SHIPS] = {0};
    FOR_EACH_SHIP (first, g) {
        int from = before->ships[first].hex;
        int to = ships[first].hex;
        if (told[first] || from == to || from == NONE || to == NONE)
            continue;
        struct phrase names = {0};
        for (int i = first; i < g->box->ships.count; i++) {
            int start = before->ships[i].hex;
            if (ships[i].hex == to &&
                (with_origins ? start == from : start != to && start != NONE)) {
                phrase_item(&names, "%s", ship_name(g, i));
                told[i] = true;
            }
        }
        if (with_origins)
            phrase_add(&names, " from %s", hex_name(g, from));
        phrase_add(&moves, "%s%s to %s", moves.length ? "; " : "", names.text, hex_name(g, to));
    }
    return moves;
}

/* One line for a whole fleet. In a report the picture's arrows show where the ships came from. */
static void tell_moves(const struct state *g, struct table *t, int seat, const struct seat *before)
{
    if (!telling(t))
        return;
    struct phrase moves = moves_text(g, seat, before, true);
    if (moves.length == 0)
        return;
    tell_detail(t, "%s moves %s.", seat_name(g, seat), moves.text);
    tell_summary(t, seat, "%s moves %s.", seat_name(g, seat),
                 moves_text(g, seat, before, false).text);
}

/* E41. No ship moves until all have their orders. */
static void move_at_once(struct state *g, struct table *t)
{
    struct order orders[MOST_SEATS][MOST_SHIPS];
    struct order o;
    call_for(t, QUESTIONS(&exodus_move));
    FOR_EACH_SEAT (seat, g) {
        FOR_EACH_SHIP (ship, g)
            orders[seat][ship].verb = NULL;
        for (int ship = NONE; ask_next(t, &exodus_move, seat, &ship, &o);)
            orders[seat][ship] = o;
    }

    memset(&g->last_moves, 0, sizeof g->last_moves);
    IN_TURN_ORDER (seat, g) {
        const struct seat before = g->seats[seat];
        FOR_EACH_SHIP (ship, g)
            if (orders[seat][ship].verb)
                fly(g, t, seat, ship, &orders[seat][ship]);
        tell_moves(g, t, seat, &before);
    }
}

static void move_seat_by_seat(struct state *g, struct table *t, int speed)
{
    struct order o;
    g->speed = speed;
    IN_REVERSE_ORDER (seat, g) {
        call_on(t, QUESTIONS(&exodus_move), seat);
        const struct seat before = g->seats[seat];
        for (int ship = NONE; ask_next(t, &exodus_move, seat, &ship, &o);)
            fly(g, t, seat, ship, &o);
        tell_moves(g, t, seat, &before);
    }
    g->speed = 0;
}

void exodus_move_ships(struct state *g, struct table *t)
{
    tell_heading(t, "Conquest, step %d: moves", g->step);
    if (g->options.movement == MOVEMENT_HIDDEN) {
        move_at_once(g, t);
    } else {
        /* E42 moves all ships but Hyperspace in one pass, and E43 in a pass for each speed. */
        int slowest = g->options.movement == MOVEMENT_REVERSE ? MOST_SPEED : 1;
        memset(&g->last_moves, 0, sizeof g->last_moves);
        for (int speed = slowest; speed <= JUMP_SPEED; speed++)
            move_seat_by_seat(g, t, speed);
    }
    tell_headline(t, "the fleets %s in round %d", g->last_moves.count > 0 ? "move" : "hold",
                  g->round);
}
