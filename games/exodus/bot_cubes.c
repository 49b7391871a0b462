/* How the sensible bot uses Civilian Ships. */
#include "bot.h"
#include "conquest.h"

static int most_rival_cubes(const struct state *g, int seat, int hex)
{
    int most = 0;
    FOR_EACH_RIVAL (rival, g, seat)
        most = MAX(most, g->hexes[hex].cubes[rival]);
    return most;
}

int exodus_bot_cubes_needed(const struct state *g, int seat, int hex)
{
    int short_by = most_rival_cubes(g, seat, hex) + 1 - g->hexes[hex].cubes[seat];
    return has_planet(g, hex) ? MAX(short_by, 0) : 0;
}

/* The most cubes that a rival could have on a planet after this step, by ferry and by ship. */
static int threat(const struct state *g, int seat, int hex)
{
    int most = 0;
    FOR_EACH_RIVAL (rival, g, seat) {
        int cubes = g->hexes[hex].cubes[rival];
        if (cubes > 0 && hex != g->box->homes[rival] && exodus_ability(g, rival, FERRY) > 0)
            cubes += home_cubes(g, rival) / 2; /* it has other planets to think of */
        FOR_EACH_SHIP (ship, g)
            if (g->seats[rival].ships[ship].cargo > 0 && exodus_can_reach(g, rival, ship, hex))
                cubes += g->seats[rival].ships[ship].cargo;
        most = MAX(most, cubes);
    }
    return most;
}

struct ferrying {
    struct state *g;
    int seat;
    struct pen *pen;
    int kept[MOST_HEXES]; /* the cubes that each planet will not part with */
};

static int spare_on(const struct ferrying *f, int hex)
{
    return MAX(f->g->hexes[hex].cubes[f->seat] - f->kept[hex], 0);
}

/* Brings a planet up to so many cubes, if the others can spare them all. */
static void fill(struct ferrying *f, int to, int wanted)
{
    int lack = wanted - f->g->hexes[to].cubes[f->seat];
    int spare = 0;
    FOR_EACH_HEX (hex, f->g)
        spare += hex == to ? 0 : spare_on(f, hex);
    if (lack > spare)
        return;
    f->kept[to] = MAX(f->kept[to], wanted);
    FOR_EACH_HEX (from, f->g) {
        struct order o = {.from = from, .to = to, .amount = MIN(lack, spare_on(f, from))};
        if (from == to || o.amount <= 0)
            continue;
        write_order(f->pen, "ferry %d %s %s", o.amount, hex_name(f->g, from), hex_name(f->g, to));
        exodus_ferry_cubes(f->g, NULL, f->seat, &o);
        lack -= o.amount;
    }
}

/* Outnumbers some count of rival cubes on each of its planets, the most VP for a cube first. */
static void outnumber(struct ferrying *f, int (*rivals)(const struct state *g, int seat, int hex))
{
    const struct hex *hexes = f->g->hexes;
    bool done[MOST_HEXES] = {0};
    for (;;) {
        int best = NONE;
        int most = NONE;
        FOR_EACH_HEX (hex, f->g) {
            if (done[hex] || hexes[hex].cubes[f->seat] == 0)
                continue;
            int more =
                rivals(f->g, f->seat, hex) + 1 - MIN(f->kept[hex], hexes[hex].cubes[f->seat]);
            int worth = hexes[hex].planet.vp * WORTH_OF_VP / MAX(more, 1);
            if (worth > most) {
                most = worth;
                best = hex;
            }
        }
        if (best == NONE)
            return;
        done[best] = true;
        fill(f, best, rivals(f->g, f->seat, best) + 1);
    }
}

static void fill_empty_holds(struct ferrying *f)
{
    FOR_EACH_SHIP (i, f->g) {
        const struct ship *ship = &f->g->seats[f->seat].ships[i];
        if (ship->hex == NONE || ship->cargo > 0 || f->g->hexes[ship->hex].cubes[f->seat] == 0)
            continue;
        int kept = f->kept[ship->hex];
        for (int load = ship_class(f->g, i)->cargo; load > 0 && f->kept[ship->hex] == kept; load--)
            fill(f, ship->hex, kept + load);
    }
}

/* Majorities come first. Then it loads its ships, or in the last step guards against others. */
void exodus_bot_ferry(struct state *g, int seat, struct pen *pen, int steps_left)
{
    struct ferrying f = {.g = g, .seat = seat, .pen = pen};
    FOR_EACH_HEX (hex, g)
        f.kept[hex] =
            exodus_bot_cubes_needed(g, seat, hex) > 0 ? 1 : most_rival_cubes(g, seat, hex) + 1;
    outnumber(&f, most_rival_cubes);
    if (steps_left == 0)
        outnumber(&f, threat);
    fill_empty_holds(&f);
}
