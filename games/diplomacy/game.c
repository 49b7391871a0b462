/* Diplomacy: its phases, and what the engine needs to know of it. */
#include "diplomacy.h"

/* P1 */
static void set_up(struct state *g, struct table *t)
{
    const struct start *start = &g->box->start;
    g->year = g->last_conquest = start->year;
    g->season = start->season;
    FOR_EACH_PROVINCE (p, map_of(g))
        g->provinces[p] = (struct square){NONE, NONE, NONE, NONE};
    for (int i = 0; i < start->units.count; i++)
        place_unit(g, &start->units.items[i]);
    for (int i = 0; i < start->centres.count; i++)
        g->provinces[start->centres.items[i].province].owner = start->centres.items[i].power;
    allot_powers(g, t);
}

static const char *settle_options(struct state *g, const char **warning)
{
    if (g->options.last_year > 0 && g->options.last_year < g->box->start.year)
        return "last-year comes before the year in which the match starts";
    FOR_EACH_SEAT (seat, g) {
        int power = names_find(&power_names, g->box, seat_name(g, seat));
        if (power != NONE && !starts_in_play(g->box, power))
            *warning = "a seat is named for a power that has no unit or centre in this position, "
                       "so it is out from the start";
    }
    return NULL;
}

/* P2 */
static const struct phase phases[] = {
    [PHASE_MOVEMENT] = {"movement", "moves", play_movement, QUESTIONS(&ordering_units, &voting)},
    [PHASE_RETREAT] = {"retreat", "retreats", play_retreats, QUESTIONS(&retreating)},
    [PHASE_ADJUSTMENT] = {"adjustment", "builds", play_adjustments, QUESTIONS(&adjusting)},
    [PHASE_PREFERENCE] = {"preference", "choice of powers", play_preferences,
                          QUESTIONS(&preferring)},
    {0},
};

static int year_fact(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->year;
}

static int centres_fact(const view *v, G_GNUC_UNUSED int index)
{
    return centre_count(v->g, power_of(v->g, v->seat));
}

static int units_fact(const view *v, G_GNUC_UNUSED int index)
{
    return unit_count(v->g, power_of(v->g, v->seat));
}

static int builds_fact(const view *v, int index)
{
    return centres_fact(v, index) - units_fact(v, index);
}

static int province_fact(const view *v, int province)
{
    int power = v->g->provinces[province].power;
    if (power == NONE)
        return 0;
    return power == power_of(v->g, v->seat) ? 1 : -1;
}

static const struct names provinces_in_full =
    NAMES_IN_(struct box, "province", map.provinces,
              .alias_at = offsetof(struct box, map.provinces.items[0].title));

static const struct fact facts[] = {
    {"year", NULL, "The year.", year_fact},
    {"centres", NULL, "How many supply centres you own.", centres_fact},
    {"units", NULL, "How many units you have.", units_fact},
    {"builds", NULL, "Your centres less your units, as the phase began.", builds_fact},
    {NULL, &provinces_in_full,
     "1 if a unit of yours is there, -1 if another power's is, or else 0.", province_fact},
    {0},
};

static void list_synonyms(G_GNUC_UNUSED const view *v, struct synonyms *s)
{
    static const struct synonym table[] = {
        {"^ vote draw|^ vote for a draw|^ vote for draw|^ vote to draw|^ set draw|^ vote dias",
         "draw"},
        {"^ no draw|^ vote no draw|^ set nodraw|^ vote against a draw", "draw no"},
        {"^ vote concede|^ vote to concede|^ set conc", "concede"},
        {"^ preference|^ preferences|^ set preference", "prefer"},
        {0},
    };
    synonyms_add_table(s, table);
}

static int score(const struct state *g, int seat)
{
    return centre_count(g, power_of(g, seat));
}

static bool is_out(const struct state *g, int seat)
{
    return power_of(g, seat) != NONE && !survives(g, power_of(g, seat));
}

static const char *side_of(const struct state *g, int seat)
{
    return power_of(g, seat) == NONE ? NULL : power_title(g, power_of(g, seat));
}

const struct game diplomacy_game = {
    .name = "diplomacy",
    .summary = "Seven powers bargain, and then all move at once. Eighteen centres win.",
    .revision = 1,
    .fewest_seats = 2,
    .most_seats = MOST_POWERS,
    .usual_seats = MOST_POWERS,
    .box = &diplomacy_box,
    .state = &diplomacy_state,
    .order_size = sizeof(struct order),
    .prepare = prepare_box,
    .settle_options = settle_options,
    .set_up = set_up,
    .phases = phases,
    .facts = facts,
    .score = score,
    .wins = seat_wins,
    .audit = audit_position,
    .describe = describe_board,
    .draw = draw_map,
    .bot = play_sensibly,
    .demo_options = "last-year=1906",
    .test_options = KEYWORDS("powers=preference last-year=1901"),
    .list_holdings = list_forces,
    .list_synonyms = list_synonyms,
    .is_out = is_out,
    .notation = &diplomacy_notation,
    .interludes = KEYWORDS("retreat", "adjustment"),
    .date = date_text,
    .side_of = side_of,
    .list_seat_names = list_powers_as_seat_names,
};
