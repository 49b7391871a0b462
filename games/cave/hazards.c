/* The tests that a flier takes, and its odds in them. */
#include "cave.h"

int cave_roll(const struct state *g, struct table *t, int die, const char *purpose, int seat)
{
    return g->box->dice[die].faces[roll(t, DIE_FACES, "%s %s", purpose, seat_name(g, seat)) - 1];
}

struct hazard cave_card_hazard(const struct state *g, int seat, int card, int damage)
{
    const struct cave_card *face = &g->box->cards.items[card];
    return (struct hazard){
        .name = face->name,
        .beast = NONE,
        .test = face->test,
        .strength = MAX(face->strength - damage, 0),
        .colour = face->colour,
        .fame = face->fame + cave_edge(g, seat, EDGE_GLORY),
        .explore = face->explore,
    };
}

/* C28, C30 */
struct hazard cave_beast_hazard(const struct state *g, int beast)
{
    const struct beast_card *card = &g->box->beasts[beast];
    return (struct hazard){
        .name = cave_beast_names.words[beast],
        .beast = beast,
        .test = card->test,
        .strength = cave_beast_strength(g, beast),
        .colour = card->colour,
        .fame = card->fame,
    };
}

static struct hazard hazard_on(const struct state *g, int seat, struct place place)
{
    return cave_card_hazard(g, seat, spot_at(g, place)->card, spot_at(g, place)->damage);
}

/* C5: a step is one position along, or across to the other side. */
static void add_cards_in_reach(const struct state *g, int seat, struct place place,
                               struct hazards *found)
{
    int stealth = cave_edge(g, seat, EDGE_STEALTH);
    for (int along = -MOST_REACH; along <= MOST_REACH; along++) {
        for (int side = 0; side < SIDES; side++) {
            struct place other = {place.position + along, side};
            int steps = ABS(along) + (side != place.side);
            if (steps == 0 || !cave_has_test(g, other) ||
                steps > cave_card_at(g, other)->reach - stealth)
                continue;
            struct hazard *hazard = list_append(found);
            *hazard = hazard_on(g, seat, other);
            hazard->from_afar = true;
            hazard->fame = 0;
            hazard->explore = false;
        }
    }
}

/* C4, C5, C29: all that a flier faces on entering a place, in order. */
struct hazards cave_hazards_at(const struct state *g, int seat, struct place place)
{
    struct hazards found = {0};
    if (place.position >= exit_position(g))
        return found;
    for (int beast = 0; beast < BEASTS; beast++)
        if (cave_beast_reaches(g, beast, place.position))
            *list_append(&found) = cave_beast_hazard(g, beast);
    if (!cave_is_station(g, place))
        add_cards_in_reach(g, seat, place, &found);
    if (cave_has_test(g, place))
        *list_append(&found) = hazard_on(g, seat, place);
    return found;
}

static int rating_against(const struct state *g, int seat, const struct hazard *hazard)
{
    return cave_rating(g, seat, hazard->test) +
           (hazard->beast == NONE ? 0 : cave_edge(g, seat, EDGE_BEASTS));
}

static int passing_faces(const struct state *g, int seat, const struct hazard *hazard)
{
    int needed = hazard->strength - rating_against(g, seat, hazard);
    int faces = 0;
    for (int i = 0; i < DIE_FACES; i++)
        faces += g->box->dice[hazard->colour].faces[i] >= needed;
    return faces;
}

static int percent(gint64 part, gint64 whole)
{
    return (int)((CERTAIN * part + whole / 2) / whole);
}

int cave_odds(const struct state *g, int seat, const struct hazard *hazard)
{
    return percent(passing_faces(g, seat, hazard), DIE_FACES);
}

/* The odds of passing every test at that place. */
int cave_odds_at(const struct state *g, int seat, struct place place)
{
    struct hazards hazards = cave_hazards_at(g, seat, place);
    gint64 passing = 1;
    gint64 all = 1;
    for (int i = 0; i < hazards.count; i++) {
        passing *= passing_faces(g, seat, &hazards.items[i]);
        all *= DIE_FACES;
    }
    return percent(passing, all);
}

/* C5, C30. Says whether the flier passed. */
bool cave_face(struct state *g, struct table *t, int seat, const struct hazard *hazard)
{
    int rating = rating_against(g, seat, hazard);
    int die = cave_roll(g, t, hazard->colour, hazard->beast == NONE ? "test" : "attack", seat);
    bool passed = rating + die >= hazard->strength;
    if (telling(t)) {
        struct phrase reward = {0};
        if (passed && hazard->fame > 0)
            phrase_add(&reward, ", for %d fame", hazard->fame);
        tell_about(t, seat, "%s %s %s%s%s: %s %d + roll %d against %d.", seat_name(g, seat),
                   passed ? "passes" : "fails", hazard->name, hazard->from_afar ? " from afar" : "",
                   reward.text, cave_symbol_names.words[hazard->test], rating, die,
                   hazard->strength);
    }

    if (passed)
        cave_add_fame(g, seat, hazard->fame);
    else if (hazard->beast != NONE)
        cave_beast_strikes(g, t, hazard->beast, seat);
    else
        cave_damage(g, t, seat, 1);
    if (passed && hazard->explore)
        cave_grant(g, t, seat, (struct benefit){GAIN_EXPLORATION, 1});
    return passed;
}
