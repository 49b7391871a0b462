/* A round: who starts it, and who has won when it ends. */
#include "mars.h"

int mars_target(const struct state *g)
{
    int target = 0;
    text_to_int(mars_target_names.words[g->options.target], &target);
    return target;
}

/* M20, M21 */
static int compare_for_victory(const struct state *g, int a, int b)
{
    int lead = g->seats[a].points - g->seats[b].points;
    return lead != 0 ? lead : g->seats[a].colonists - g->seats[b].colonists;
}

bool mars_wins(const struct state *g, int seat)
{
    return ranks_first(g, seat, compare_for_victory);
}

/* M12 */
static int compare_for_rank(const struct state *g, int a, int b)
{
    int lead = compare_for_victory(g, a, b);
    return lead != 0 ? lead : mars_energy_used(&g->seats[a]) - mars_energy_used(&g->seats[b]);
}

static int compare_for_last_place(const struct state *g, int a, int b)
{
    return compare_for_rank(g, b, a);
}

/* M11, M12 */
static void choose_first_seat(struct state *g, struct table *t)
{
    int seats[MOST_SEATS] = {0};
    int tied = rank_all_seats(g, seats, compare_for_last_place);
    g->first = seats[tied > 1 ? draw_lot(t, tied, "rank") : 0];
    tell_heading(t, "Round %d", g->round);
    tell_detail(t, "%s ranks last%s, and so starts.", seat_name(g, g->first),
                tied > 1 ? " by lot" : "");
}

/* M20 */
static void count_points(struct state *g, struct table *t)
{
    struct phrase standings = {0};
    FOR_EACH_SEAT (seat, g) {
        g->seats[seat].points = mars_points(g, seat);
        phrase_item(&standings, "%s %d", seat_name(g, seat), g->seats[seat].points);
    }
    tell_detail(t, "Points: %s.", standings.text);
    tell_headline(t, "round %d ends: %s", g->round, standings.text);
}

static void crown(struct state *g, struct table *t, const int *winners, int count)
{
    g->over = true;
    struct phrase names = phrase_of_names(g, &seat_names, winners, count);
    for (int i = 0; i < count; i++)
        note_use(t, "leaning that won", mars_leaning_names.words[g->seats[winners[i]].leaning]);
    FOR_EACH_SEAT (seat, g)
        note_use(t, "leaning that played", mars_leaning_names.words[g->seats[seat].leaning]);
    const struct colony *c = &g->seats[winners[0]];
    tell(t, "%s %s, with %d points and %d colonists.", names.text,
         count > 1 ? "share the win" : "wins", c->points, c->colonists);
}

/* M20, M21 */
static bool decide_victory(struct state *g, struct table *t)
{
    int seats[MOST_SEATS] = {0};
    int tied = rank_all_seats(g, seats, compare_for_victory);
    bool last_round = g->round >= g->box->basics.rounds;
    if (!last_round && !g->overtime && g->seats[seats[0]].points < mars_target(g))
        return false;
    if (!last_round && tied > 1) {
        g->overtime = true;
        tell(t, "The leaders tie on points and colonists, so all play another round.");
        return false;
    }
    if (last_round)
        tell(t, "That was the last round that a match may take.");
    crown(g, t, seats, tied);
    return true;
}

int mars_round(struct state *g, struct table *t)
{
    if (g->round > 1)
        choose_first_seat(g, t);
    if (g->options.early_draws)
        mars_deal(g, t);
    end_opening(t);

    FOR_EACH_SEAT_FROM (seat, g, g->first)
        mars_take_turn(g, t, seat);

    tell_heading(t, "The end of round %d", g->round);
    mars_award_unclaimed(g, t);
    count_points(g, t);
    if (decide_victory(g, t))
        return MATCH_OVER;
    FOR_EACH_SEAT (seat, g)
        memset(g->seats[seat].swapped, 0, sizeof g->seats[seat].swapped); /* M4 */
    g->round++;
    return PHASE_ROUND;
}
