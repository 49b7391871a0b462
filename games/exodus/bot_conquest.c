/* The sensible bot's fleet: it attacks where the odds are good, settles, and spreads out. */
#include "bot.h"
#include "conquest.h"

enum {
    FINE_SCALE = 100,
    BLUR = 3,
    FERRY_LOAD = 3,      /* the most cubes that it counts on sending after a ship */
    ODDS_IN_TENTHS = 17, /* the might that it wants, against the enemy's */
};

struct campaign {
    struct state g; /* changes as the orders are written */
    int seat;
    struct pen *pen;
    int steps_left;            /* in the match, after this one */
    int goal[MOST_SHIPS];      /* where each ship ends this step, or NONE */
    bool claimed[MOST_HEXES];  /* a ship of the bot's will stand there */
    bool promised[MOST_HEXES]; /* a ship with cubes is on its way there */
};

/* A fleet's might is its dice times its hit points. */
struct force {
    int dice, hull, vp;
};

static void enlist(struct force *force, const struct state *g, int seat, int ship)
{
    struct rating rating = exodus_rating(g, seat, ship);
    force->dice += rating.dice;
    force->hull += rating.hull - g->seats[seat].ships[ship].damage;
    force->vp += ship_class(g, ship)->vp;
}

/* It reckons with the mean of a Centaurian's deck, and a die more for the neighbour's choice. */
static struct force enemy_force(const struct state *g, int seat, int hex)
{
    struct force force = {0};
    int cards = 0;
    for (int i = 0; i < g->box->centaurians.count; i++) {
        const struct centaurian_card *card = &g->box->centaurians.items[i];
        if ((int)card->class != g->hexes[hex].centaurian)
            continue;
        force =
            (struct force){force.dice + card->dice, force.hull + card->hull, force.vp + card->vp};
        cards++;
    }
    if (cards > 0)
        force = (struct force){(force.dice + cards - 1) / cards, (force.hull + cards - 1) / cards,
                               force.vp / cards};
    FOR_EACH_SEAT (rival, g)
        FOR_EACH_SHIP (ship, g)
            if (rival != seat && g->seats[rival].ships[ship].hex == hex)
                enlist(&force, g, rival, ship);
    return force;
}

static bool outguns(struct force ours, struct force theirs)
{
    return 10 * ours.dice * ours.hull >= ODDS_IN_TENTHS * theirs.dice * theirs.hull;
}

static const struct ship *own_ship(const struct campaign *c, int ship)
{
    return &c->g.seats[c->seat].ships[ship];
}

static int cubes_needed(const struct campaign *c, int hex)
{
    return exodus_bot_cubes_needed(&c->g, c->seat, hex);
}

/* With Civilian Ships one cube is a foothold, and the rest can follow by ferry. */
static int cubes_to_land(const struct campaign *c, int hex)
{
    bool can_follow = c->steps_left > 0 && c->g.hexes[hex].cubes[c->seat] == 0 &&
                      exodus_ability(&c->g, c->seat, FERRY) > 0 &&
                      cubes_needed(c, hex) <= FERRY_LOAD;
    return can_follow ? MIN(cubes_needed(c, hex), 1) : cubes_needed(c, hex);
}

static int settling_worth(const struct campaign *c, int hex, int cargo)
{
    const struct planet *planet = &c->g.hexes[hex].planet;
    int needed = cubes_needed(c, hex);
    if (needed == 0 || cubes_to_land(c, hex) > cargo || c->promised[hex])
        return 0;
    int yields = c->g.hexes[hex].cubes[c->seat] ? 0 : MIN(planet->counter, rounds_left(&c->g));
    int income = yields * exodus_bot_worth_of_cp(&c->g, c->seat) * (planet->resource == CP ? 4 : 2);
    return planet->vp * WORTH_OF_VP * (needed > 1 ? 3 : 2) / 2 + income - 6 * needed;
}

/* Adds a little noise to a worth. Otherwise ties would always go to the northernmost hex. */
static int blurred(const struct campaign *c, int worth)
{
    return worth == 0 ? 0 : worth * FINE_SCALE + pen_pick(c->pen, 1, BLUR * FINE_SCALE);
}

static bool is_free(const struct campaign *c, int ship)
{
    return own_ship(c, ship)->hex != NONE && c->goal[ship] == NONE;
}

static void send(struct campaign *c, int ship, int hex)
{
    c->goal[ship] = hex;
    c->claimed[hex] = true;
}

/* Gathers the fewest ships that outgun a hex, the heaviest classes first. Gives the prize. */
static int gather(const struct campaign *c, int hex, bool chosen[MOST_SHIPS])
{
    struct force enemy = enemy_force(&c->g, c->seat, hex);
    struct force ours = {0};
    int ships = 0;
    for (int ship = c->g.box->ships.count - 1; ship >= 0 && enemy.dice > 0; ship--) {
        if (!is_free(c, ship) || !exodus_can_reach(&c->g, c->seat, ship, hex))
            continue;
        chosen[ship] = true;
        enlist(&ours, &c->g, c->seat, ship);
        ships++;

        /* In the last step each further ship would have had a hex of its own. */
        int prize = enemy.vp + (hex == c->g.box->council ? 5 : 0);
        if (outguns(ours, enemy))
            return prize * WORTH_OF_VP - (ships - 1) * (c->steps_left == 0 ? 2 * WORTH_OF_VP : 5);
    }
    return 0;
}

static bool launch_attack(struct campaign *c)
{
    int target = NONE;
    int best = 0;
    FOR_EACH_HEX (hex, &c->g) {
        int prize = c->claimed[hex] ? 0 : blurred(c, gather(c, hex, (bool[MOST_SHIPS]){0}));
        if (prize > best) {
            best = prize;
            target = hex;
        }
    }
    if (target == NONE)
        return false;
    bool chosen[MOST_SHIPS] = {0};
    gather(c, target, chosen);
    FOR_EACH_SHIP (ship, &c->g)
        if (chosen[ship])
            send(c, ship, target);
    return true;
}

static bool is_safe(const struct campaign *c, int ship, int hex)
{
    struct force alone = {0};
    enlist(&alone, &c->g, c->seat, ship);
    return exodus_can_cloak(&c->g, c->seat) || outguns(alone, enemy_force(&c->g, c->seat, hex));
}

static int steps_between(const struct campaign *c, int ship, int from, int to)
{
    int speed = exodus_rating(&c->g, c->seat, ship).speed;
    int distance = exodus_distance(c->g.box, from, to);
    return speed == JUMP_SPEED ? MIN(distance, 1) : (distance + speed - 1) / speed;
}

/* Where a ship would like to be, however far: a planet to settle, more cubes, or the Council. */
static int choose_errand(const struct campaign *c, int ship, int *worth)
{
    const struct ship *s = own_ship(c, ship);
    int errand = NONE;
    FOR_EACH_HEX (hex, &c->g) {
        int steps = steps_between(c, ship, s->hex, hex);
        int prize = settling_worth(c, hex, s->cargo);
        if (hex == c->g.box->homes[c->seat] && s->cargo == 0 && steps <= c->steps_left)
            prize =
                2 * WORTH_OF_VP * MIN(ship_class(&c->g, ship)->cargo, home_cubes(&c->g, c->seat));
        if (hex == c->g.box->council && ship_class(&c->g, ship)->cargo <= 1 && !c->promised[hex])
            prize = c->steps_left < 2 * MOST_STEPS ? 5 * WORTH_OF_VP : WORTH_OF_VP;
        prize = blurred(c, 2 * prize / (1 + MAX(steps, 1)));
        if (prize > *worth && steps <= c->steps_left + 1 && is_safe(c, ship, hex)) {
            *worth = prize;
            errand = hex;
        }
    }
    return errand;
}

static void choose_goal(struct campaign *c, int ship)
{
    int from = own_ship(c, ship)->hex;
    int worth = 0;
    int errand = choose_errand(c, ship, &worth);
    worth /= FINE_SCALE;
    int goal = from;
    int best = G_MININT;
    FOR_EACH_HEX (hex, &c->g) {
        if (!exodus_can_reach(&c->g, c->seat, ship, hex))
            continue;
        int appeal = -exodus_distance(c->g.box, hex, c->g.box->council);
        if (errand != NONE)
            appeal += worth *
                      (steps_between(c, ship, from, errand) - steps_between(c, ship, hex, errand));
        if (!c->claimed[hex] && c->steps_left <= 1)
            appeal += 2 * WORTH_OF_VP;
        else if (c->claimed[hex] && errand == NONE && c->steps_left > 1)
            appeal += 3; /* company is safer, and makes a fleet for the next attack */
        if (!is_safe(c, ship, hex))
            appeal -= 100 * WORTH_OF_VP;
        appeal = appeal * FINE_SCALE + blurred(c, 1);
        if (appeal > best) {
            best = appeal;
            goal = hex;
        }
    }
    send(c, ship, goal);
    if (errand != NONE && errand != c->g.box->homes[c->seat])
        c->promised[errand] = true;
}

/* Loads the cubes that are not needed to keep the majority in the hex. */
static void load(struct campaign *c, int ship)
{
    int hex = own_ship(c, ship)->hex;
    int rivals = 0;
    FOR_EACH_SEAT (rival, &c->g)
        rivals = rival == c->seat ? rivals : MAX(rivals, c->g.hexes[hex].cubes[rival]);
    int spare = c->g.hexes[hex].cubes[c->seat] - rivals - 1;
    struct order o = {.amount = MIN(spare, exodus_most_to_load(&c->g, c->seat, ship))};
    if (o.amount <= 0)
        return;
    write_order(c->pen, "load %s %d", ship_name(&c->g, ship), o.amount);
    exodus_load_cubes(&c->g, NULL, c->seat, ship, &o);
}

static void land(struct campaign *c, int ship, int hex)
{
    int cargo = own_ship(c, ship)->cargo;
    int needed = cubes_needed(c, hex);
    bool chancy = c->g.hexes[hex].planet.moons && exodus_ability(&c->g, c->seat, LANDING) <= 0;
    int cubes = c->steps_left == 0 ? cargo : MIN(needed + chancy, cargo);
    if (cubes > 0 && has_planet(&c->g, hex) &&
        (c->steps_left == 0 || (needed > 0 && cubes_to_land(c, hex) <= cargo))) {
        write_order(c->pen, "land %s %d", ship_name(&c->g, ship), cubes);
        c->g.hexes[hex].cubes[c->seat] += cubes;
    }
}

/* Ships that would lose where they end up. */
static void cloak(const struct campaign *c)
{
    struct phrase ships = {0};
    FOR_EACH_SHIP (ship, &c->g) {
        struct force ours = {0};
        if (c->goal[ship] == NONE)
            continue;
        FOR_EACH_SHIP (other, &c->g)
            if (c->goal[other] == c->goal[ship])
                enlist(&ours, &c->g, c->seat, other);
        struct force enemy = enemy_force(&c->g, c->seat, c->goal[ship]);
        if (enemy.dice == 0 || !outguns(ours, enemy))
            phrase_add(&ships, " %s", ship_name(&c->g, ship));
    }
    if (ships.length > 0)
        write_order(c->pen, "cloak%s", ships.text);
}

/* Ships with cubes aboard have better things to do than to attack. */
static void move(struct campaign *c)
{
    FOR_EACH_SHIP (ship, &c->g)
        if (own_ship(c, ship)->hex != NONE && !pen_asked_about(c->pen, &exodus_move, ship))
            send(c, ship, own_ship(c, ship)->hex);
    FOR_EACH_SHIP (ship, &c->g)
        if (is_free(c, ship) && own_ship(c, ship)->cargo > 1)
            choose_goal(c, ship);
    while (launch_attack(c))
        continue;
    FOR_EACH_SHIP (ship, &c->g)
        if (is_free(c, ship))
            choose_goal(c, ship);

    FOR_EACH_SHIP (ship, &c->g) {
        if (!pen_asked_about(c->pen, &exodus_move, ship))
            continue;
        if (c->goal[ship] == own_ship(c, ship)->hex)
            write_order(c->pen, "hold %s", ship_name(&c->g, ship));
        else
            write_order(c->pen, "move %s to %s", ship_name(&c->g, ship),
                        hex_name(&c->g, c->goal[ship]));
    }
}

void exodus_bot_conquer(const view *v, struct pen *pen)
{
    struct campaign c = {.g = *v->g, .seat = v->seat, .pen = pen};
    c.steps_left = MAX(exodus_steps(v->g) - v->g->step, 0) + 2 * rounds_left(v->g);
    for (int ship = 0; ship < MOST_SHIPS; ship++)
        c.goal[ship] = NONE;

    if (pen_asked(pen, &exodus_fire))
        exodus_bot_fire(&c.g, c.seat, pen);
    if (pen_asked(pen, &exodus_ferry))
        exodus_bot_ferry(&c.g, c.seat, pen, c.steps_left);
    FOR_EACH_SHIP (ship, v->g)
        if (pen_asked_about(pen, &exodus_load, ship) ||
            (pen_asked(pen, &exodus_ferry) && own_ship(&c, ship)->hex != NONE))
            load(&c, ship);
    move(&c);
    if (pen_asked(pen, &exodus_cloak))
        cloak(&c);
    if (pen_asked(pen, &exodus_radar))
        write_order(pen, "radar");
    for (int i = 0; i < own(v)->hand.count && pen_asked(pen, &exodus_combat); i++)
        write_order(pen, "combat %s", name_of(v->g, &exodus_combat_names, own(v)->hand.items[i]));
    FOR_EACH_SHIP (ship, v->g)
        if (c.goal[ship] != NONE && (v->ahead || pen_asked_about(pen, &exodus_land, ship)))
            land(&c, ship, c.goal[ship]);
}
