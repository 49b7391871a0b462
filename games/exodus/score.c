/* Victory points. */
#include "exodus.h"

enum {
    VP_FOR_A_HEX = 2,
    VP_FOR_THE_COUNCIL = 5,
};

const struct names exodus_title_names =
    WORDS("title", [CHANCELLOR] = "Chancellor", [VICE_CHANCELLOR] = "Vice-Chancellor",
          [SENATOR] = "Senator");

void exodus_bank_vp(struct state *g, int seat, enum vp_source source, int vp)
{
    int *banked = &g->seats[seat].vp[source];
    *banked = CLAMP(*banked + vp, 0, MOST_VP);
}

/* E52 */
static int planet_vp(const struct state *g, int seat)
{
    int vp = 0;
    FOR_EACH_HEX (hex, g) {
        const int *cubes = g->hexes[hex].cubes;
        bool foremost = cubes[seat] > 0;
        int sharers = 1;
        FOR_EACH_RIVAL (rival, g, seat) {
            foremost &= cubes[rival] <= cubes[seat];
            sharers += cubes[rival] == cubes[seat];
        }
        if (foremost)
            vp += g->hexes[hex].planet.vp / sharers;
    }
    return vp;
}

int exodus_vp_for_hex(const struct state *g, int seat)
{
    return VP_FOR_A_HEX + exodus_ability(g, seat, HEX_VP);
}

int exodus_vp_for_council(const struct state *g, int seat)
{
    return VP_FOR_THE_COUNCIL + exodus_ability(g, seat, COUNCIL_VP);
}

/* E53 */
static int hex_vp(const struct state *g, int seat)
{
    bool is_held[MOST_HEXES] = {0};
    int hexes = 0;
    FOR_EACH_SHIP (ship, g) {
        int hex = g->seats[seat].ships[ship].hex;
        if (hex != NONE && !is_held[hex]) {
            is_held[hex] = true;
            hexes++;
        }
    }
    return hexes * exodus_vp_for_hex(g, seat);
}

/* E54. A ship that hides from a rival in the hex does not control it. */
static int council_vp(const struct state *g, int seat)
{
    int hex = g->box->council;
    bool controls = exodus_ships_in(g, hex, seat) > 0;
    FOR_EACH_RIVAL (rival, g, seat)
        if (exodus_ships_in(g, hex, rival) > 0)
            controls &= exodus_uncloaked_in(g, hex, seat) && !exodus_uncloaked_in(g, hex, rival);
    return controls ? exodus_vp_for_council(g, seat) : 0;
}

/* E55 */
static int trophy_vp(const struct state *g, int seat)
{
    int vp = 0;
    for (int i = 0; i < g->seats[seat].trophies.count; i++)
        vp += g->box->centaurians.items[g->seats[seat].trophies.items[i]].vp;
    return vp;
}

/* E57 */
int exodus_title_vp(int place)
{
    static const int vp[TITLES] = {[CHANCELLOR] = 5, [VICE_CHANCELLOR] = 3, [SENATOR] = 1};
    return place < TITLES ? vp[place] : 0;
}

void exodus_score_titles(struct state *g, struct table *t)
{
    struct phrase scores = {0};
    for (int title = 0; title < MIN(TITLES, seat_count(g)); title++) {
        int seat = seat_in_place(g, title);
        exodus_bank_vp(g, seat, VP_TITLES, exodus_title_vp(title));
        tell_detail(t, "%s scores %d VP as %s.", seat_name(g, seat), exodus_title_vp(title),
                    exodus_title_names.words[title]);
        phrase_item(&scores, "%s %d", seat_name(g, seat), exodus_title_vp(title));
    }
    tell_summary(t, NONE, "VP for titles: %s.", scores.text);
}

int exodus_vp(const struct state *g, int seat, enum vp_source source)
{
    switch (source) {
    case VP_PLANETS:
        return planet_vp(g, seat);
    case VP_HEXES:
        return hex_vp(g, seat);
    case VP_COUNCIL:
        return council_vp(g, seat);
    case VP_TROPHIES:
        return trophy_vp(g, seat);
    default:
        return g->seats[seat].vp[source];
    }
}

int exodus_score(const struct state *g, int seat)
{
    int score = 0;
    for (int source = 0; source < VP_SOURCES; source++)
        score += exodus_vp(g, seat, source);
    return score;
}

/* E57: a tie goes to the earlier turn order. */
bool exodus_wins(const struct state *g, int seat)
{
    int winner = NONE;
    int best = G_MININT;
    IN_TURN_ORDER (rival, g) {
        int score = exodus_score(g, rival);
        winner = score > best ? rival : winner;
        best = MAX(best, score);
    }
    return winner == seat;
}
