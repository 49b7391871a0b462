/* Where the sensible bot aims its missiles, and what a shot is worth. */
#include "bot.h"
#include "conquest.h"

enum {
    PERCENT = 100,
};

/* The chance in a hundred that so many dice score so many hits or more. */
static int chance_of_hits(int dice, int hits)
{
    int chances[MOST_DICE + 1] = {PERCENT}; /* of at least each number of hits */
    int hitting = DIE_SIDES - HIT_ON + 1;
    for (int die = 1; die <= dice; die++)
        for (int n = die; n > 0; n--)
            chances[n] += (chances[n - 1] - chances[n]) * hitting / DIE_SIDES;
    return hits <= dice ? chances[hits] : 0;
}

/* One rival's loss is worth less than a gain of its own, unless there is no other rival. */
static int worth_of_harm(const struct state *g, int harm)
{
    return seat_count(g) == FEWEST_SEATS ? harm : harm / 2;
}

/* In hundredths, for a missile that arrives. */
static int strike_worth(const struct state *g, int seat, const struct missile *missile, int target)
{
    const struct hex *hex = &g->hexes[target];
    int victim = NONE;
    FOR_EACH_RIVAL (rival, g, seat)
        if (hex->cubes[rival] > (victim == NONE ? 0 : hex->cubes[victim]))
            victim = rival;
    bool is_shared = hex->cubes[seat] > 0;
    if (victim == NONE || hex->cubes[seat] > hex->cubes[victim] ||
        (is_shared && missile->warhead != AGAINST_CUBES))
        return 0;

    int point = hex->planet.resource == CP ? 3 * WORTH_OF_VP / 2 : WORTH_OF_VP / 2;
    int points = MIN(hex->planet.counter, rounds_left(g));
    int planet = hex->planet.vp * WORTH_OF_VP + points * point / 2;
    if (missile->warhead == AGAINST_COUNTER) {
        int lost = 0;
        for (int hits = 1; hits <= points; hits++)
            lost += chance_of_hits(missile->dice, hits);
        return worth_of_harm(g, point * lost);
    }
    if (missile->warhead == AGAINST_PLANET)
        return worth_of_harm(g, planet) * chance_of_hits(missile->dice, 1);
    int lead = hex->cubes[victim] - hex->cubes[seat] + is_shared;
    return (worth_of_harm(g, planet) + is_shared * hex->planet.vp * WORTH_OF_VP) *
           chance_of_hits(missile->dice, lead);
}

/* A planet that is already under fire is worth less for each missile that is aimed at it. */
static int best_shot(const struct state *g, int seat, int from, int missile,
                     const int aimed[MOST_HEXES], int *target)
{
    int range = exodus_ability(g, seat, RANGE);
    int best = 0;
    FOR_EACH_HEX (hex, g) {
        int worth = strike_worth(g, seat, &g->box->missiles.items[missile], hex) / (1 + aimed[hex]);
        int faces = DIE_SIDES - exodus_distance(g->box, from, hex);
        if (worth * MIN(faces + range, DIE_SIDES) <= best ||
            exodus_aim_fault(g, from, missile, hex))
            continue;
        faces += exodus_range_modifier(g, seat, hex);
        if (worth * MIN(faces, DIE_SIDES) > best) {
            best = worth * MIN(faces, DIE_SIDES);
            *target = hex;
        }
    }
    return best / (DIE_SIDES * PERCENT);
}

int exodus_bot_shot_worth(const struct state *g, int seat, int from, int missile)
{
    return best_shot(g, seat, from, missile, (int[MOST_HEXES]){0}, &(int){NONE});
}

void exodus_bot_fire(const struct state *g, int seat, struct pen *pen)
{
    int aimed[MOST_HEXES] = {0};
    FOR_EACH_HEX (hex, g) {
        for (int i = 0; exodus_commands_sites(g, seat, hex) && i < g->hexes[hex].sites.count; i++) {
            int missile = g->hexes[hex].sites.items[i].missile;
            int target = NONE;
            best_shot(g, seat, hex, missile, aimed, &target);
            if (target == NONE)
                continue;
            aimed[target]++;
            write_order(pen, "fire %s %s %s", hex_name(g, hex),
                        name_of(g, &exodus_missile_names, missile), hex_name(g, target));
        }
    }
}
