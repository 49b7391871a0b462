/*
 * The choice of a starting colony (E1). It shares the first council's mailing, so the set-up puts
 * each colony where the layout suggests, and a seat that chooses another planet has it moved, as if
 * it had been there for the first upkeep.
 */
#include "council.h"
#include "report.h"

static bool is_taken(const struct state *g, int seat, int hex)
{
    FOR_EACH_RIVAL (rival, g, seat)
        if (g->hexes[hex].cubes[rival] > 0 || g->box->homes[rival] == hex)
            return true;
    return exodus_enemies_in(g, hex, seat) > 0;
}

static const char *colony_fault(const struct state *g, int seat, int hex)
{
    if (exodus_distance(g->box, g->box->homes[seat], hex) != 1)
        return "is not next to your home";
    if (!has_planet(g, hex))
        return "has no planet";
    return is_taken(g, seat, hex) ? "is held by a Centaurian or another seat" : NULL;
}

bool exodus_may_colonise(const struct state *g, int seat, int hex)
{
    return !colony_fault(g, seat, hex);
}

void exodus_move_colony(struct state *g, struct table *t, int seat, int hex)
{
    struct seat *s = &g->seats[seat];
    int from = g->box->colonies[seat];
    if (hex == from)
        return;
    exodus_give_back(g, seat, from, s->colony_yield);
    g->hexes[hex].cubes[seat] += g->hexes[from].cubes[seat];
    g->hexes[from].cubes[seat] = 0;
    FOR_EACH_SHIP (ship, g)
        if (s->ships[ship].hex == from)
            s->ships[ship].hex = hex;
    exodus_collect_from(g, seat, hex);
    tell(t, "%s starts on %s instead of %s, and with its income has %s.", seat_name(g, seat),
         hex_name(g, hex), hex_name(g, from), exodus_goods_text(s->goods).text);
}

void exodus_choose_colonies(struct state *g, struct table *t)
{
    struct order o;
    tell_heading(t, "The colonies");
    IN_TURN_ORDER (seat, g) {
        if (ask(t, &exodus_colony, seat, &o))
            exodus_move_colony(g, t, seat, o.to);
        g->seats[seat].colony_yield = 0;
    }
}

static bool read_colony(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!skip_keyword(r, "on"))
        skip_keyword(r, "at");
    return read_name(r, &exodus_hex_names, &o->to);
}

static const char *check_colony(const view *v, const struct order *o)
{
    if (v->g->options.fixed_colony)
        return "in this match the map fixes the colonies";
    if (!colonies_may_move(v->g))
        return "the colony is chosen with the first vote";
    const char *fault = colony_fault(v->g, v->seat, o->to);
    return fault ? because(v, "%s %s", hex_name(v->g, o->to), fault) : NULL;
}

static const char *impossible_colony(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return check_colony(v, o);
}

static const struct verb colony_verb = {
    .name = "colony",
    .usage = "colony HEX",
    .help = "Starts your colony and its ship on another planet next to home. Your first income "
            "changes to suit.",
    .example = "colony B2",
    .read = read_colony,
    .check = check_colony,
    .impossible = impossible_colony,
    .never_implied = true,
};

static enum need need_colony(const view *v)
{
    FOR_EACH_HEX (hex, v->g)
        if (colonies_may_move(v->g) && hex != v->g->box->colonies[v->seat] &&
            exodus_may_colonise(v->g, v->seat, hex))
            return NEED_OPTIONAL;
    return NEED_NOTHING;
}

static const char *explain_colony(const view *v)
{
    return because(v, "Choose your starting colony, if not %s",
                   hex_name(v->g, v->g->box->colonies[v->seat]));
}

/* The planets as they were dealt, before the first upkeep. */
static void offer_colonies(const view *v, struct pen *pen)
{
    struct state dealt = *v->g;
    exodus_give_back(&dealt, v->seat, dealt.box->colonies[v->seat], own(v)->colony_yield);
    FOR_EACH_HEX (hex, v->g) {
        if (!exodus_may_colonise(v->g, v->seat, hex))
            continue;
        write_order(pen, "colony %s", hex_name(v->g, hex));
        pen_explain(pen, "%s", exodus_planet_text(&dealt, hex).text);
    }
}

static void foresee_colony(struct state *g, int seat, G_GNUC_UNUSED int subject,
                           const struct order *o)
{
    exodus_move_colony(g, NULL, seat, o->to);
}

const struct question exodus_colony = {
    .name = "colony",
    .prompt = "Choose your starting colony",
    .verbs = VERBS(&colony_verb),
    .need = need_colony,
    .explain = explain_colony,
    .offer = offer_colonies,
    .foresee = foresee_colony,
    .offers_shown = DIRECTIONS,
};
