/* What a step of the conquest asks about cubes: ferrying, loading and landing. */
#include "ship_orders.h"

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

static const char *impossible_ferry(const view *v, G_GNUC_UNUSED const struct order *o, bool later)
{
    return later || exodus_ability(v->g, v->seat, FERRY) > 0
               ? NULL
               : "you have not researched Civilian Ships";
}

static const char *check_ferry(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    const char *why = impossible_ferry(v, o, false);
    if (why)
        return why;
    if (g->hexes[o->from].cubes[v->seat] < o->amount)
        return too_few_on(v, o->from);
    if (o->from == o->to || g->hexes[o->to].cubes[v->seat] == 0)
        return because(v, "%s is not another planet that you inhabit", hex_name(g, o->to));
    return NULL;
}

static const struct verb ferry_verb = {
    .name = "ferry",
    .usage = "ferry CUBES HEX HEX",
    .help = "Sends cubes between planets that you inhabit.",
    .example = "ferry 2 B2 C4",
    .read = read_ferry,
    .check = check_ferry,
    .several = true,
    .impossible = impossible_ferry,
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
    .offers_shown = 1,
};

/* load */

static bool read_load(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!read_ship(r, o))
        return false;
    accept_cubes(r, o);
    if (skip_keyword(r, "at") || skip_keyword(r, "on") || skip_keyword(r, "from"))
        return read_whereabouts(r, "at", o);
    return true;
}

static const char *impossible_cargo(const view *v, const struct order *o, bool later)
{
    if (o->ship == NONE)
        return NULL;
    const struct ship_class *class = ship_class(v->g, o->ship);
    if (class->cargo >= MAX(o->amount, 1))
        return impossible_ship(v, o, later);
    return because(v, "%s is a %s, which carries %s", ship_name(v->g, o->ship), class->name,
                   exodus_too_few_cubes(class->cargo).text);
}

static const struct verb load_verb = {
    .name = "load",
    .usage = "load SHIP [CUBES|all] [at HEX]",
    .help = "Before it moves, takes cubes aboard.",
    .example = "load C1 2",
    .read = read_load,
    .impossible = impossible_cargo,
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
    const char *why = check_whereabouts(v, o);
    why = why ? why : impossible_cargo(v, o, false);
    if (why)
        return why;
    const struct ship *ship = ship_in_hand(v);
    const struct ship_class *class = ship_class(v->g, v->subject);
    const char *name = ship_name(v->g, v->subject);
    int room = class->cargo - ship->cargo;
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

/* land */

static bool read_land(struct reader *r, const struct state *g, struct order *o)
{
    o->ship = NONE;
    return !read_more(r) || skip_keyword(r, "all") || read_load(r, g, o);
}

static const struct verb land_verb = {
    .name = "land",
    .usage = "land [SHIP [CUBES|all] [at HEX]]",
    .help = "After the battles; alone, from every ship. Among moons each cube needs 4+.",
    .example = "land C1 2",
    .read = read_land,
    .impossible = impossible_cargo,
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
    const char *why = check_whereabouts(v, o);
    if (why)
        return why;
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
    if (!check_land(v, &(struct order){.ship = v->subject, .from = NONE}))
        write_order(pen, "land %s %d", ship_name(v->g, v->subject),
                    pen_pick(pen, 1, ship_in_hand(v)->cargo));
    else if (v->ahead)
        write_order(pen, "land");
}

/* Among moons this is the most that can land. */
static void foresee_landing(struct state *g, int seat, int i, const struct order *o)
{
    struct ship *ship = &g->seats[seat].ships[i];
    if (ship->hex == NONE || !has_planet(g, ship->hex))
        return;
    int cubes = o->amount ? o->amount : ship->cargo;
    ship->cargo -= cubes;
    g->hexes[ship->hex].cubes[seat] += cubes;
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
    .foresee = foresee_landing,
};
