/* What a seat has: all that its orders can change, for a report's first lines and a forecast. */
#include "conquest.h"
#include "report.h"

static void list_cubes(const view *v, struct holdings *h)
{
    const struct state *g = v->g;
    bool must_roll = g->stage >= STAGE_MISSILES && exodus_ability(g, v->seat, LANDING) <= 0;
    FOR_EACH_HEX (hex, g) {
        struct phrase label = {0};
        int cubes = g->hexes[hex].cubes[v->seat];
        if (hex == g->box->homes[v->seat] && g->stage == STAGE_ACTIONS) {
            holdings_add_funds(h, "cubes at home", cubes); /* they pay for reactions */
            continue;
        }
        phrase_add(&label, "cubes on %s", hex_name(g, hex));
        if (must_roll && g->hexes[hex].planet.moons)
            phrase_add(&label, " (moons: each lands only on %d+)", LANDS_ON);
        holdings_add_amount(h, label.text, cubes);
    }
    holdings_add_amount(h, "cubes in reserve", exodus_reserve(g, v->seat));
}

static void list_planets(const view *v, struct holdings *h)
{
    const struct state *g = v->g;
    FOR_EACH_HEX (hex, g) {
        struct phrase label = {0};
        phrase_add(&label, "counter of %s", hex_name(g, hex));
        holdings_add_amount(h, label.text, g->hexes[hex].planet.counter);

        struct phrase sites = {0};
        for (int i = 0; i < g->hexes[hex].sites.count; i++) {
            const struct site *site = &g->hexes[hex].sites.items[i];
            phrase_item(&sites, "%s", name_of(g, &exodus_missile_names, site->missile));
            if (site->target != NONE)
                phrase_add(&sites, " aimed at %s", hex_name(g, site->target));
        }
        phrase_clear(&label);
        phrase_add(&label, "sites on %s", hex_name(g, hex));
        if (sites.length > 0)
            holdings_add_state(h, label.text, "%s", sites.text);
    }
}

static struct phrase foes_text(const view *v, int hex)
{
    struct phrase foes = {0};
    int class = v->g->hexes[hex].centaurian;
    if (class != NONE)
        phrase_add(&foes, ", facing a Centaurian %s", exodus_centaurian_classes.words[class]);
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        if (exodus_ships_in(v->g, hex, rival) > 0)
            phrase_add(&foes, ", where %s has ships now", seat_name(v->g, rival));
    return foes;
}

static void list_ships(const view *v, struct holdings *h)
{
    FOR_EACH_SHIP (i, v->g) {
        const struct ship *ship = &own(v)->ships[i];
        struct phrase state = {0};
        if (ship->hex == NONE)
            continue;
        if (ship->cargo > 0)
            phrase_add(&state, ", %d cube%s aboard", ship->cargo, text_plural(ship->cargo));
        if (ship->damage > 0)
            phrase_add(&state, ", %d damage", ship->damage);
        holdings_add_state(h, ship_name(v->g, i), "at %s%s%s", hex_name(v->g, ship->hex),
                           state.text, ship->cloaked ? ", cloaked" : foes_text(v, ship->hex).text);
    }
}

static void list_blueprints(const view *v, struct holdings *h)
{
    const struct box *box = v->g->box;
    for (int class = 0; class < box->classes.count; ++class) {
        struct rating rating = exodus_rate(box, class, &own(v)->blueprints[class]);
        struct phrase label = {0};
        phrase_add(&label, "%s blueprint", box->classes.items[class].name);
        holdings_add_state(h, label.text, "%d %s, %d HP, speed %s", rating.dice,
                           rating.dice == 1 ? "die" : "dice", rating.hull,
                           exodus_speed_text(rating.speed).text);
    }
}

void exodus_list_holdings(const view *v, struct holdings *h)
{
    const struct state *g = v->g;
    if (v->seat < 0)
        return;
    for (int resource = 0; resource < RESOURCES; resource++)
        holdings_add_funds(h, exodus_unit(resource), own(v)->goods.of[resource]);
    for (int i = 0; i < g->box->technologies.count; i++)
        if (own(v)->technologies[i])
            holdings_add_state(h, g->box->technologies.items[i].name, "researched");
    for (int i = 0; i < own(v)->trophies.count; i++) {
        struct phrase label = {0};
        phrase_add(&label, "Centaurian card %s",
                   name_of(g, &exodus_centaurian_names, own(v)->trophies.items[i]));
        holdings_add_state(h, label.text, "kept");
    }
    list_ships(v, h);
    list_blueprints(v, h);
    list_cubes(v, h);
    list_planets(v, h);
    holdings_add_amount(h, "VP", exodus_score(g, v->seat));
}
