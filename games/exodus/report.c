/* The position in words and tables. What the phase needs comes first, and the whole map last. */
#include "report.h"

#include "actions.h"
#include "conquest.h"

static void describe_round(const struct state *g, page *p)
{
    struct phrase stage = {0};
    if (g->stage == STAGE_OVER)
        phrase_add(&stage, "the match is over");
    else if (g->stage == STAGE_ACTIONS)
        phrase_add(&stage, "actions");
    else if (g->stage >= STAGE_MISSILES)
        phrase_add(&stage, "conquest, step %d of %d", g->step, exodus_steps(g));
    else
        phrase_add(&stage, "the council");
    page_paragraph(p, "Round %d of %d: %s.", g->round, g->box->start.rounds, stage.text);
}

static void describe_seats(const struct state *g, page *p)
{
    page_table(p, "Turn order\t>CP\t>Ax\t>Ph\t>Home cubes\t>Reserve");
    IN_TURN_ORDER (seat, g) {
        const int *goods = g->seats[seat].goods.of;
        int place = place_of(g, seat);
        page_row(p, "%d. %s%s%s\t%d\t%d\t%d\t%d\t%d", place + 1, seat_name(g, seat),
                 place < TITLES ? ", " : "", place < TITLES ? exodus_title_names.words[place] : "",
                 goods[CP], goods[AXINIUM], goods[PHASIUM], home_cubes(g, seat),
                 exodus_reserve(g, seat));
    }
}

/* A law on the terms of the actions is already counted in each price that a report gives. */
static bool sets_terms(const struct political_card *card)
{
    return card->effect == BANKING || card->effect == MINING || card->effect == REACTION_COST ||
           card->effect == RESEARCH_COST || card->effect == SHIP_COST ||
           card->effect == UPGRADE_COST;
}

static void describe_laws(const struct state *g, bool on_terms, page *p)
{
    bool headed = false;
    for (int i = 0; i < g->politics.in_force.count; i++) {
        const struct political_card *card = &g->box->politics.items[g->politics.in_force.items[i]];
        if (sets_terms(card) != on_terms)
            continue;
        if (!headed)
            page_heading(p, "In force%s", on_terms ? ", and counted in the prices" : "");
        headed = true;
        page_item(p, "%s%s: %s", card->name,
                  card->kind == RESOLUTION ? " (until the next council)" : "",
                  exodus_political_text(card).text);
    }
}

static void describe_cards(const view *v, int seat, page *p)
{
    const struct box *box = v->g->box;
    const struct seat *s = &v->g->seats[seat];
    if (s->trophies.count + s->hand.count == 0)
        return;
    /* To their holder they are reference, since each offer says what its card does. */
    (seat == v->seat ? page_begin_reference : page_begin_board)(p);
    page_heading(p, "%s's cards", seat_name(v->g, seat));
    for (int i = 0; i < s->trophies.count; i++) {
        const struct centaurian_card *card = &box->centaurians.items[s->trophies.items[i]];
        page_item(p, "%s (Centaurian): keep it for %d VP, or cash it for %s", card->name, card->vp,
                  exodus_effect_text(card->effect, card->amount).text);
    }
    for (int i = 0; i < s->hand.count; i++) {
        const struct combat_card *card = &box->combat.items[s->hand.items[i]];
        page_item(p, "%s (combat, secret): %s", card->name, exodus_tactic_text(card).text);
    }
}

struct phrase exodus_planet_text(const struct state *g, int hex)
{
    const struct planet *planet = &g->hexes[hex].planet;
    struct phrase text = {0};
    if (has_planet(g, hex))
        phrase_add(&text, "%s %d/%d, %d VP%s", exodus_unit(planet->resource), planet->counter,
                   planet->most, planet->vp, planet->moons ? ", moons" : "");
    else
        phrase_add(&text, "no planet");
    return text;
}

const char *exodus_warhead_text(const struct missile *missile)
{
    static const char *const texts[] = {
        [AGAINST_COUNTER] = "each hit takes 1 off the counter",
        [AGAINST_CUBES] = "each hit kills a cube",
        [AGAINST_PLANET] = "a hit destroys the planet",
    };
    return texts[missile->warhead];
}

static void add_presence(const struct state *g, int hex, int seat, struct phrase *text)
{
    struct phrase pieces = {0};
    int cubes = g->hexes[hex].cubes[seat];
    if (exodus_home_owner(g->box, hex) == seat)
        phrase_item(&pieces, "home");
    if (cubes > 0)
        phrase_item(&pieces, "%d cube%s", cubes, text_plural(cubes));
    FOR_EACH_SHIP (i, g) {
        const struct ship *ship = &g->seats[seat].ships[i];
        if (ship->hex != hex)
            continue;
        phrase_item(&pieces, "%s", ship_name(g, i));
        if (ship->cargo > 0)
            phrase_add(&pieces, " with %d", ship->cargo);
        if (ship->damage > 0)
            phrase_add(&pieces, " (%d damage)", ship->damage);
        if (ship->cloaked)
            phrase_add(&pieces, " cloaked");
    }
    if (pieces.length > 0)
        phrase_add(text, "%s%s: %s", text->length ? "; " : "", seat_name(g, seat), pieces.text);
}

static void describe_map(const struct state *g, page *p)
{
    page_heading(p, "The map");
    page_paragraph(p, "Rows run from A in the north. \"CP 3/5\" is what a planet yields, its "
                      "counter, and the most that mining can raise it to.");
    page_table(p, "Hex\tPlanet\tWho is there");
    FOR_EACH_HEX (hex, g) {
        const struct hex *h = &g->hexes[hex];
        struct phrase there = {0};
        if (h->centaurian != NONE)
            phrase_add(&there, "Centaurian %s", exodus_centaurian_classes.words[h->centaurian]);
        FOR_EACH_SEAT (seat, g)
            add_presence(g, hex, seat, &there);
        for (int i = 0; i < h->sites.count; i++)
            phrase_add(&there, "%s%s site", there.length ? "; " : "",
                       name_of(g, &exodus_missile_names, h->sites.items[i].missile));
        page_row(p, "%s %s\t%s\t%s", hex_name(g, hex), g->box->hexes.items[hex].alias,
                 exodus_planet_text(g, hex).text, there.text);
    }
}

struct phrase exodus_speed_text(int speed)
{
    struct phrase text = {0};
    if (speed == JUMP_SPEED)
        phrase_add(&text, "any");
    else
        phrase_add(&text, "%d", speed);
    return text;
}

static struct phrase ratings_text(const struct state *g, int seat)
{
    struct phrase cells = {0};
    for (int class = 0; class < g->box->classes.count; ++class) {
        struct rating rating = exodus_rate(g->box, class, &g->seats[seat].blueprints[class]);
        phrase_add(&cells, "\t%d/%d/%s", rating.dice, rating.hull,
                   exodus_speed_text(rating.speed).text);
    }
    return cells;
}

/* Seats whose ships rate alike share a row. */
static void describe_blueprints(const struct state *g, page *p)
{
    struct phrase columns = {0};
    phrase_add(&columns, "Seat");
    for (int class = 0; class < g->box->classes.count; ++class)
        phrase_add(&columns, "\t%s %s", g->box->classes.items[class].letter,
                   g->box->classes.items[class].name);
    page_heading(p, "Blueprints: dice/HP/speed");
    page_table(p, columns.text);
    bool shown[MOST_SEATS] = {0};
    IN_TURN_ORDER (seat, g) {
        struct phrase ratings = ratings_text(g, seat);
        struct phrase alike = {0};
        FOR_EACH_SEAT (other, g) {
            if (!shown[other] && g_str_equal(ratings_text(g, other).text, ratings.text)) {
                phrase_item(&alike, "%s", seat_name(g, other));
                shown[other] = true;
            }
        }
        if (alike.length > 0)
            page_row(p, "%s%s", alike.text, ratings.text);
    }
}

static void describe_technologies(const struct state *g, page *p)
{
    bool headed = false;
    IN_TURN_ORDER (seat, g) {
        struct phrase known = {0};
        for (int i = 0; i < g->box->technologies.count; i++)
            if (g->seats[seat].technologies[i])
                phrase_item(&known, "%s", g->box->technologies.items[i].name);
        if (known.length == 0)
            continue;
        if (!headed)
            page_heading(p, "Technologies researched");
        headed = true;
        page_item(p, "%s: %s", seat_name(g, seat), known.text);
    }
}

static void describe_scores(const struct state *g, int viewer, page *p)
{
    static const char *const sources[VP_SOURCES] = {
        [VP_BATTLES] = "battles",           [VP_TITLES] = "titles",
        [VP_HONOURS] = "honours",           [VP_PLANETS] = "planets",
        [VP_HEXES] = "hexes with ships",    [VP_COUNCIL] = "High Council",
        [VP_TROPHIES] = "Centaurian cards",
    };
    page_heading(p, "Where the VP come from");
    IN_TURN_ORDER (seat, g) {
        struct phrase parts = {0};
        for (int source = 0; source < VP_SOURCES; source++)
            if (exodus_vp(g, seat, source) != 0)
                phrase_item(&parts, "%s %d", sources[source], exodus_vp(g, seat, source));
        page_item(p, "%s, %d VP: %s", seat_name(g, seat), exodus_score(g, seat),
                  phrase_or(&parts, "nothing yet"));
    }
    if (g->stage != STAGE_OVER && viewer >= 0)
        page_paragraph(
            p,
            "Battles and titles score for good. The rest counts as it stands at the end: "
            "each planet where you have the most cubes, %d for each hex with a ship of yours, "
            "%d more for the High Council, and your Centaurian cards.",
            exodus_vp_for_hex(g, viewer), exodus_vp_for_council(g, viewer));
}

void exodus_describe(const view *v, page *p)
{
    const struct state *g = v->g;
    describe_round(g, p);

    /* Goods play no part in the conquest, and turn order little unless the seats move by it. */
    if ((g->stage == STAGE_MISSILES || g->stage == STAGE_CONQUEST) &&
        g->options.movement == MOVEMENT_HIDDEN)
        page_begin_reference(p);
    describe_seats(g, p);
    page_begin_board(p);
    if (g->stage == STAGE_VOTE || g->stage == STAGE_ELECTION)
        exodus_describe_council(v, p);
    else if (g->stage == STAGE_ACTIONS)
        exodus_describe_actions(v, p);
    else if (g->stage != STAGE_OVER)
        exodus_describe_conquest(v, p);

    FOR_EACH_SEAT (seat, g)
        if (sees(v, seat))
            describe_cards(v, seat, p);
    page_begin_board(p);
    describe_laws(g, false, p);
    page_begin_reference(p);
    describe_laws(g, true, p);
    if (g->stage > STAGE_ELECTION)
        page_begin_board(p);
    describe_blueprints(g, p);
    if (g->stage != STAGE_OVER)
        page_begin_reference(p);
    describe_scores(g, v->seat, p);
    page_begin_reference(p);
    describe_technologies(g, p);
    describe_map(g, p);
}
