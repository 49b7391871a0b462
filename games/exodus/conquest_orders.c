/* What a step of the conquest asks about ships and cubes. */
#include "conquest.h"

static const struct ship *ship_in_hand(const view *v)
{
    return &own(v)->ships[v->subject];
}

static bool is_built(const view *v)
{
    return v->subject < v->g->box->ships.count && ship_in_hand(v)->hex != NONE;
}

static const char *not_built(const view *v)
{
    return because(v, "you have no ship %s on the map", ship_name(v->g, v->subject));
}

static bool read_ship(struct reader *r, struct order *o)
{
    if (!read_name(r, &exodus_ship_names, &o->ship))
        return false;
    mark_subject(r, o->ship);
    return true;
}

static void skip_the_word_cubes(struct reader *r)
{
    if (!skip_keyword(r, "cubes"))
        skip_keyword(r, "cube");
}

/* "all" says the same as no number, which leaves the amount at 0. */
static void accept_cubes(struct reader *r, struct order *o)
{
    if (skip_keyword(r, "all") ||
        accept_number(r, "the number of cubes", 1, MOST_CUBES, &o->amount))
        skip_the_word_cubes(r);
}

static const char *too_few_on(const view *v, int hex)
{
    return because(v, "you have %s on %s",
                   exodus_too_few_cubes(v->g->hexes[hex].cubes[v->seat]).text, hex_name(v->g, hex));
}

/* ferry */

static bool read_ferry(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!read_number(r, "the number of cubes", 1, MOST_CUBES, &o->amount))
        return false;
    skip_the_word_cubes(r);
    skip_keyword(r, "from");
    if (!read_name(r, &exodus_hex_names, &o->from))
        return false;
    skip_keyword(r, "to");
    return read_name(r, &exodus_hex_names, &o->to);
}

static const char *check_ferry(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    if (exodus_ability(g, v->seat, FERRY) <= 0)
        return "you have not researched Civilian Ships";
    if (g->hexes[o->from].cubes[v->seat] < o->amount)
        return too_few_on(v, o->from);
    if (o->from == o->to || g->hexes[o->to].cubes[v->seat] == 0)
        return because(v, "%s is not another planet that you inhabit", hex_name(g, o->to));
    return NULL;
}

static const struct verb ferry_verb = {
    .name = "ferry",
    .usage = "ferry CUBES HEX HEX",
    .help = "With Civilian Ships: sends cubes from one planet to another where you have a cube.",
    .example = "ferry 2 B2 C4",
    .read = read_ferry,
    .check = check_ferry,
    .several = true,
};

static enum need need_ferry(const view *v)
{
    if (exodus_ability(v->g, v->seat, FERRY) <= 0)
        return NEED_NOTHING;
    int inhabited = 0;
    FOR_EACH_HEX (hex, v->g)
        inhabited += v->g->hexes[hex].cubes[v->seat] > 0;
    return inhabited > 1 ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_ferries(const view *v, struct pen *pen)
{
    const struct hex *hexes = v->g->hexes;
    int fullest = 0;
    FOR_EACH_HEX (hex, v->g)
        if (hexes[hex].cubes[v->seat] > hexes[fullest].cubes[v->seat])
            fullest = hex;
    FOR_EACH_HEX (hex, v->g)
        if (hex != fullest && hexes[hex].cubes[v->seat] > 0)
            write_order(pen, "ferry %d %s %s", pen_pick(pen, 1, hexes[fullest].cubes[v->seat] / 2),
                        hex_name(v->g, fullest), hex_name(v->g, hex));
}

static void foresee_ferry(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    exodus_ferry_cubes(g, NULL, seat, o);
}

const struct question exodus_ferry = {
    .name = "ferry",
    .prompt = "Ferry cubes between your planets",
    .verbs = VERBS(&ferry_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_ferry,
    .offer = offer_ferries,
    .foresee = foresee_ferry,
};

/* load */

static bool read_load(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!read_ship(r, o))
        return false;
    accept_cubes(r, o);
    return true;
}

static const struct verb load_verb = {
    .name = "load",
    .usage = "load SHIP [CUBES|all]",
    .help = "Before it moves, takes your cubes aboard from its hex: that many, or all that fit.",
    .example = "load C1 2",
    .read = read_load,
};

static enum need need_load(const view *v)
{
    bool may = is_built(v) && exodus_most_to_load(v->g, v->seat, v->subject) > 0;
    return may ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *explain_load(const view *v)
{
    return because(v, "Load %s", ship_name(v->g, v->subject));
}

static const char *check_load(const view *v, const struct order *o)
{
    if (!is_built(v))
        return not_built(v);
    const struct ship *ship = ship_in_hand(v);
    const struct ship_class *class = ship_class(v->g, v->subject);
    const char *name = ship_name(v->g, v->subject);
    int room = class->cargo - ship->cargo;
    if (class->cargo == 0)
        return because(v, "%s is a %s, which carries no cubes", name, class->name);
    if (room == 0)
        return because(v, "%s is already full", name);
    if (room < o->amount)
        return because(v, "%s has room for %s", name, exodus_too_few_cubes(room).text);
    if (v->g->hexes[ship->hex].cubes[v->seat] < MAX(o->amount, 1))
        return too_few_on(v, ship->hex);
    return NULL;
}

static void offer_load(const view *v, struct pen *pen)
{
    int most = exodus_most_to_load(v->g, v->seat, v->subject);
    if (most > 0)
        write_order(pen, "load %s %d", ship_name(v->g, v->subject),
                    pen_pick(pen, MIN(most, 2), most));
}

static void foresee_load(struct state *g, int seat, int ship, const struct order *o)
{
    exodus_load_cubes(g, NULL, seat, ship, o);
}

const struct question exodus_load = {
    .name = "load",
    .prompt = "Load cubes",
    .verbs = VERBS(&load_verb),
    .subjects = MOST_SHIPS,
    .explains_skip = true,
    .need = need_load,
    .explain = explain_load,
    .check = check_load,
    .offer = offer_load,
    .foresee = foresee_load,
};

/* move and hold */

static const struct names long_directions =
    WORDS("direction", [NORTH_EAST] = "north-east", [EAST] = "east", [SOUTH_EAST] = "south-east",
          [SOUTH_WEST] = "south-west", [WEST] = "west", [NORTH_WEST] = "north-west");

static bool read_direction(struct reader *r, struct order *o)
{
    int way = NONE;
    if (peek_name(r, &long_directions) && accept_alias(r, &long_directions, &way))
        spell(r, "%s", exodus_direction_names.words[way]);
    else if (!read_name(r, &exodus_direction_names, &way))
        return false;
    if (list_full(&o->path))
        return read_fail(r, "no drive makes more than %d steps", MOST_SPEED);
    pile_add(&o->path, way);
    return true;
}

static bool read_move(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->to = NONE;
    if (!read_ship(r, o))
        return false;
    if (skip_keyword(r, "to") || peek_name(r, &exodus_hex_names)) {
        spell(r, "to");
        return read_name(r, &exodus_hex_names, &o->to);
    }
    do {
        if (!read_direction(r, o))
            return false;
    } while (read_more(r));
    return true;
}

static const struct verb move_verb = {
    .name = "move",
    .usage = "move SHIP to HEX, or move SHIP DIRECTION…",
    .help = "The directions are ne, e, se, sw, w and nw. A ship with no order stays.",
    .example = "move C1 to C4",
    .read = read_move,
};

static bool read_hold(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->ship = o->to = NONE;
    return !read_more(r) || skip_keyword(r, "all") || read_ship(r, o);
}

static const struct verb hold_verb = {
    .name = "hold",
    .usage = "hold [SHIP]",
    .help = "That ship stays where it is; alone, so does every ship that has no move.",
    .example = "hold",
    .read = read_hold,
    .slot = "move",
};

static enum need need_move(const view *v)
{
    return is_built(v) && exodus_moves_now(v->g, v->seat, v->subject) ? NEED_ANY : NEED_NOTHING;
}

static const char *explain_move(const view *v)
{
    return because(v, "Move or hold %s", ship_name(v->g, v->subject));
}

/* A drive that the seat has researched, and that would take a ship so far; or NULL. */
static const struct upgrade *drive_for(const view *v, int hexes)
{
    for (int i = 0; i < v->g->box->upgrades.count; i++) {
        const struct upgrade *upgrade = &v->g->box->upgrades.items[i];
        bool enough =
            upgrade->kind == JUMP_DRIVE || (upgrade->kind == DRIVE && upgrade->power >= hexes);
        if (enough && own(v)->technologies[upgrade->technology])
            return upgrade;
    }
    return NULL;
}

static const char *too_far(const view *v, int hexes, int speed)
{
    const struct upgrade *drive = drive_for(v, hexes);
    struct phrase hint = {0};
    if (drive)
        phrase_add(&hint, " (you have researched %s, but not bought the upgrade for your %ss)",
                   drive->name, ship_class(v->g, v->subject)->name);
    return because(v, "that is %d hexes from %s, and %s moves only %d%s", hexes,
                   hex_name(v->g, ship_in_hand(v)->hex), ship_name(v->g, v->subject), speed,
                   hint.text);
}

static const char *check_move(const view *v, const struct order *o)
{
    if (o->ship == NONE)
        return NULL; /* a bare `hold` is for whatever ships there are */
    if (!is_built(v))
        return not_built(v);
    const struct state *g = v->g;
    int from = ship_in_hand(v)->hex;
    int to = exodus_destination(g, from, o);
    int speed = exodus_rating(g, v->seat, v->subject).speed;
    if (to == NONE)
        return "that way leads off the map";
    if (o->path.count > speed || !exodus_can_reach(g, v->seat, v->subject, to))
        return too_far(v, MAX(o->path.count, exodus_distance(g->box, from, to)), speed);
    return NULL;
}

enum prospect {
    OPEN_SPACE,
    OWN_PLANET,
    GUARDED,
    PROSPECTS,
};

static enum prospect prospect_of(const view *v, int hex)
{
    if (v->g->hexes[hex].centaurian != NONE)
        return GUARDED;
    return v->g->hexes[hex].cubes[v->seat] > 0 ? OWN_PLANET : OPEN_SPACE;
}

static void offer_moves(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    int from = ship_in_hand(v)->hex;
    int speed = exodus_rating(g, v->seat, v->subject).speed;
    for (enum prospect prospect = 0; prospect < PROSPECTS; prospect++)
        FOR_EACH_HEX (hex, g)
            if (hex != from && prospect_of(v, hex) == prospect &&
                (speed == JUMP_SPEED || exodus_distance(g->box, from, hex) <= speed))
                write_order(pen, "move %s to %s", ship_name(g, v->subject), hex_name(g, hex));
    write_order(pen, "hold");
}

static void foresee_move(struct state *g, int seat, int ship, const struct order *o)
{
    int *hex = &g->seats[seat].ships[ship].hex;
    *hex = exodus_destination(g, *hex, o);
}

const struct question exodus_move = {
    .name = "move",
    .prompt = "Move your ships",
    .verbs = VERBS(&move_verb, &hold_verb),
    .subjects = MOST_SHIPS,
    .explains_skip = true,
    .need = need_move,
    .explain = explain_move,
    .check = check_move,
    .offer = offer_moves,
    .foresee = foresee_move,
};

/* land */

static bool read_land(struct reader *r, const struct state *g, struct order *o)
{
    o->ship = NONE;
    return !read_more(r) || skip_keyword(r, "all") || read_load(r, g, o);
}

static const struct verb land_verb = {
    .name = "land",
    .usage = "land [SHIP [CUBES|all]]",
    .help = "After the battles, lands that many cubes, or all, where the ship then is; alone, from "
            "every ship. Among moons each cube needs a roll of 4 or more.",
    .example = "land C1 2",
    .read = read_land,
};

static enum need need_land(const view *v)
{
    if (!is_built(v))
        return NEED_NOTHING;
    const struct ship *ship = ship_in_hand(v);
    bool may = v->ahead ? ship->cargo > 0 || need_load(v) != NEED_NOTHING
                        : ship->cargo > 0 && has_planet(v->g, ship->hex);
    return may ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *explain_land(const view *v)
{
    return because(v, "Land cubes from %s", ship_name(v->g, v->subject));
}

static const char *check_land(const view *v, const struct order *o)
{
    if (o->ship == NONE)
        return NULL; /* a bare `land` asks only for whatever turns out to be possible */
    if (!is_built(v))
        return not_built(v);
    const struct ship *ship = ship_in_hand(v);
    if (ship->cargo < MAX(o->amount, 1))
        return because(v, "%s has %s aboard", ship_name(v->g, v->subject),
                       exodus_too_few_cubes(ship->cargo).text);
    if (!has_planet(v->g, ship->hex))
        return because(v, "%s has no planet", hex_name(v->g, ship->hex));
    return NULL;
}

static void offer_landing(const view *v, struct pen *pen)
{
    if (!check_land(v, &(struct order){.ship = v->subject}))
        write_order(pen, "land %s %d", ship_name(v->g, v->subject),
                    pen_pick(pen, 1, ship_in_hand(v)->cargo));
    else if (v->ahead)
        write_order(pen, "land");
}

const struct question exodus_land = {
    .name = "land",
    .prompt = "Land cubes",
    .verbs = VERBS(&land_verb),
    .subjects = MOST_SHIPS,
    .explains_skip = true,
    .need = need_land,
    .explain = explain_land,
    .check = check_land,
    .offer = offer_landing,
};
