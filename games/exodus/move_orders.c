/* What a step of the conquest asks about moving. */
#include "ship_orders.h"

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
    if (skip_keyword(r, "from") && !read_whereabouts(r, "from", o))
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
    .help = "A ship sent to its own hex, or given no order, stays.",
    .example = "move C1 to C4",
    .read = read_move,
    .impossible = impossible_ship,
};

static bool read_hold(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->ship = o->to = NONE;
    return !read_more(r) || skip_keyword(r, "all") || read_ship(r, o);
}

static const struct verb hold_verb = {
    .name = "hold",
    .usage = "hold [SHIP]",
    .help = "Keeps that ship, or all the rest, in place.",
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
    const char *why = check_whereabouts(v, o);
    if (why)
        return why;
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
    CONTESTED,
    GUARDED,
    OUT_OF_REACH,
};

static enum prospect prospect_of(const view *v, int hex)
{
    if (v->g->hexes[hex].centaurian != NONE)
        return GUARDED;
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        if (exodus_ships_in(v->g, hex, rival) > 0)
            return CONTESTED;
    return v->g->hexes[hex].cubes[v->seat] > 0 ? OWN_PLANET : OPEN_SPACE;
}

static void offer_move(const view *v, struct pen *pen, int hex, enum prospect prospect)
{
    write_order(pen, "move %s to %s", ship_name(v->g, v->subject), hex_name(v->g, hex));
    if (prospect == CONTESTED)
        pen_explain(pen, "rival there");
    else if (prospect == GUARDED)
        pen_explain(pen, "Centaurian there");
}

static void offer_moves(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    int from = ship_in_hand(v)->hex;
    int speed = exodus_rating(g, v->seat, v->subject).speed;
    enum prospect prospects[MOST_HEXES];
    FOR_EACH_HEX (hex, g) {
        bool in_reach = speed == JUMP_SPEED || exodus_distance(g->box, from, hex) <= speed;
        prospects[hex] = in_reach && hex != from ? prospect_of(v, hex) : OUT_OF_REACH;
    }
    for (enum prospect prospect = 0; prospect < OUT_OF_REACH; prospect++)
        FOR_EACH_HEX (hex, g)
            if (prospects[hex] == prospect)
                offer_move(v, pen, hex, prospect);
    write_order(pen, "hold");
}

/* The ship's own hex, so that only the destination needs editing. */
static void stay_in_place(const view *v, struct pen *pen)
{
    write_order(pen, "move %s to %s", ship_name(v->g, v->subject),
                hex_name(v->g, ship_in_hand(v)->hex));
}

static void foresee_move(struct state *g, int seat, int ship, const struct order *o)
{
    int *hex = &g->seats[seat].ships[ship].hex;
    *hex = exodus_destination(g, *hex, o);
    g->seats[seat].ships[ship].cloaked = false; /* E45 */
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
    .prefill = stay_in_place,
};
