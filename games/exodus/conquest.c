/* The conquest: two or three steps of load, move, cloak, battle and land (E39). */
#include "conquest.h"

enum {
    USUAL_STEPS = 2,
};

/* E23 */
int exodus_steps(const struct state *g)
{
    return USUAL_STEPS + (g->bonus != NONE && g->box->bonuses.items[g->bonus].action == NONE);
}

void exodus_ferry_cubes(struct state *g, struct table *t, int seat, const struct order *o)
{
    g->hexes[o->from].cubes[seat] -= o->amount;
    g->hexes[o->to].cubes[seat] += o->amount;
    tell_detail(t, "%s ferries %d cube%s from %s to %s.", seat_name(g, seat), o->amount,
                text_plural(o->amount), hex_name(g, o->from), hex_name(g, o->to));
}

int exodus_most_to_load(const struct state *g, int seat, int ship)
{
    const struct ship *s = &g->seats[seat].ships[ship];
    if (s->hex == NONE)
        return 0;
    return MIN(ship_class(g, ship)->cargo - s->cargo, g->hexes[s->hex].cubes[seat]);
}

void exodus_load_cubes(struct state *g, struct table *t, int seat, int ship, const struct order *o)
{
    struct ship *s = &g->seats[seat].ships[ship];
    int cubes = o->amount ? o->amount : exodus_most_to_load(g, seat, ship);
    g->hexes[s->hex].cubes[seat] -= cubes;
    s->cargo += cubes;
    tell_detail(t, "%s loads %d cube%s on ship %s at %s.", seat_name(g, seat), cubes,
                text_plural(cubes), ship_name(g, ship), hex_name(g, s->hex));
}

/* E40. Cubes are ferried first, so that they can board where they arrive. */
static void load(struct state *g, struct table *t)
{
    struct order o;
    call_for(t, QUESTIONS(&exodus_ferry, &exodus_load));
    tell_heading(t, "Conquest, step %d: loading", g->step);
    IN_TURN_ORDER (seat, g) {
        while (ask(t, &exodus_ferry, seat, &o))
            exodus_ferry_cubes(g, t, seat, &o);
        for (int ship = NONE; ask_next(t, &exodus_load, seat, &ship, &o);)
            exodus_load_cubes(g, t, seat, ship, &o);
    }
}

bool exodus_can_cloak(const struct state *g, int seat)
{
    return exodus_ability(g, seat, CLOAK) > 0 || exodus_ability(g, seat, DEEP_CLOAK) > 0;
}

/* E45. Short radar works only from a ship in the same hex that is not itself hiding. */
bool exodus_radar_finds(const struct state *g, int seat, int hider, int ship)
{
    const struct ship *s = &g->seats[hider].ships[ship];
    if (hider == seat || !s->cloaked || exodus_ability(g, hider, DEEP_CLOAK) > 0)
        return false;
    return !g->options.short_radar || exodus_uncloaked_in(g, s->hex, seat) > 0;
}

static bool order_covers(const struct order *o, int item)
{
    return o->verb && (o->wishes.count == 0 || pile_has(&o->wishes, item));
}

/* E45. A cloak lasts until this moment of the next step. */
void exodus_cloak_ships(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct phrase hidden = {0};
    FOR_EACH_SHIP (i, g) {
        struct ship *ship = &g->seats[seat].ships[i];
        ship->cloaked = ship->hex != NONE && order_covers(o, i);
        if (ship->cloaked)
            phrase_item(&hidden, "%s", ship_name(g, i));
    }
    if (hidden.length > 0)
        tell(t, "%s cloaks %s.", seat_name(g, seat), hidden.text);
}

static void cloak(struct state *g, struct table *t)
{
    struct order orders[MOST_SEATS];
    ask_all(t, &exodus_cloak, orders);
    IN_TURN_ORDER (seat, g)
        exodus_cloak_ships(g, t, seat, &orders[seat]);
}

/* E45 */
static void sweep_with_radar(struct state *g, struct table *t, int seat)
{
    struct order o;
    if (!ask(t, &exodus_radar, seat, &o))
        return;
    FOR_EACH_SEAT (hider, g) {
        FOR_EACH_SHIP (i, g) {
            struct ship *ship = &g->seats[hider].ships[i];
            if (!order_covers(&o, hider) || !exodus_radar_finds(g, seat, hider, i))
                continue;
            ship->cloaked = false;
            tell(t, "%s's radar forces %s's %s out of hiding at %s.", seat_name(g, seat),
                 seat_name(g, hider), ship_name(g, i), hex_name(g, ship->hex));
        }
    }
}

/* E50, E51 */
static void land_cubes(struct state *g, struct table *t, int seat, int i, const struct order *o)
{
    struct ship *ship = &g->seats[seat].ships[i];
    struct hex *hex = &g->hexes[ship->hex];
    int tried = o->amount ? o->amount : ship->cargo;
    int landed = tried;
    struct phrase faces = {0};
    if (hex->planet.moons && exodus_ability(g, seat, LANDING) <= 0) {
        phrase_add(&faces, ", rolling");
        for (int cube = 0; cube < tried; cube++) {
            int die = roll(t, DIE_SIDES, "landing %s %s", seat_name(g, seat), ship_name(g, i));
            phrase_add(&faces, " %d", die);
            landed -= die < LANDS_ON;
        }
        phrase_add(&faces, " among its moons");
    }
    ship->cargo -= landed;
    hex->cubes[seat] += landed;
    tell_about(t, seat, "%s's %s lands %d of %d cube%s on %s%s.", seat_name(g, seat),
               ship_name(g, i), landed, tried, text_plural(tried), hex_name(g, ship->hex),
               faces.text);
    if (landed > 0)
        tell_summary(t, seat, "%s lands %d on %s.", seat_name(g, seat), landed,
                     hex_name(g, ship->hex));
}

static void land(struct state *g, struct table *t)
{
    struct order o;
    call_for(t, QUESTIONS(&exodus_land));
    tell_heading(t, "Landings");
    IN_TURN_ORDER (seat, g)
        for (int ship = NONE; ask_next(t, &exodus_land, seat, &ship, &o);)
            land_cubes(g, t, seat, ship, &o);
}

static int end_round(struct state *g, struct table *t)
{
    bool last = is_last_round(g);
    tell_heading(t, "The end of round %d", g->round);
    if (last || g->options.titles == TITLES_EACH_ROUND)
        exodus_score_titles(g, t);
    g->step = 0;
    g->bonus = NONE;
    if (!last) {
        g->round++;
        return PHASE_COUNCIL;
    }

    g->stage = STAGE_OVER;
    tell_headline(t, "the last round ends");
    FOR_EACH_SEAT (seat, g)
        if (exodus_wins(g, seat))
            tell(t, "%s wins with %d VP.", seat_name(g, seat), exodus_score(g, seat));
    return MATCH_OVER;
}

/* The weightiest change on the map makes the headline, unless a battle does. */
static void tell_of_planets(const struct state *g, struct table *t, const struct state *before)
{
    int weightiest = 0;
    FOR_EACH_HEX (hex, g) {
        int was = exodus_majority(before, hex);
        int is = exodus_majority(g, hex);
        struct phrase name = exodus_hex_title(g, hex);
        if (has_planet(before, hex) && !has_planet(g, hex)) {
            tell_headline(t, "%s is destroyed", name.text);
            return;
        }
        int weight = g->hexes[hex].planet.vp * (was == NONE ? 1 : 2);
        if (is == NONE || is == was || weight <= weightiest)
            continue;
        weightiest = weight;
        if (was == NONE)
            tell_headline(t, "%s settles %s", seat_name(g, is), name.text);
        else
            tell_headline(t, "%s takes %s from %s", seat_name(g, is), name.text, seat_name(g, was));
    }
}

static int take_step(struct state *g, struct table *t, const struct state *before)
{
    g->stage = STAGE_CONQUEST;
    load(g, t);
    exodus_move_ships(g, t);
    cloak(g, t);
    IN_TURN_ORDER (seat, g)
        sweep_with_radar(g, t, seat);
    bool seats_fought = exodus_fight_battles(g, t);
    land(g, t);
    if (!seats_fought && telling(t))
        tell_of_planets(g, t, before);
    return g->step < exodus_steps(g) ? PHASE_LATER_CONQUEST : end_round(g, t);
}

int exodus_first_step(struct state *g, struct table *t)
{
    const struct state before = *g;
    g->stage = STAGE_MISSILES;
    g->step = 1;
    end_opening(t);
    exodus_fire_missiles(g, t);
    return take_step(g, t, &before);
}

int exodus_later_step(struct state *g, struct table *t)
{
    const struct state before = *g;
    g->stage = STAGE_CONQUEST;
    g->step = CLAMP(g->step + 1, 2, MOST_STEPS);
    end_opening(t);
    return take_step(g, t, &before);
}
