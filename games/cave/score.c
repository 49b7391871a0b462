/* Sides, scores and who wins. */
#include "cave.h"

/* C11: teams sit alternately. A seat is its own ally. */
bool cave_are_allies(const struct state *g, int a, int b)
{
    return a == b || has_goal(g) || (g->options.mode == MODE_TEAM && a % TEAMS == b % TEAMS);
}

/* C10, C11. A team that is a pilot short counts an average one in that place. */
int cave_score(const struct state *g, int seat)
{
    int fame = 0;
    int pilots = 0;
    FOR_EACH_SEAT (other, g) {
        if (cave_are_allies(g, seat, other)) {
            fame += g->fliers[other].fame;
            pilots++;
        }
    }
    if (g->options.mode != MODE_TEAM)
        return fame;
    return fame * ((seat_count(g) + TEAMS - 1) / TEAMS) / MAX(pilots, 1);
}

/* The farthest position that any flier of this seat's team has reached. */
static int progress(const struct state *g, int seat)
{
    int best = 0;
    FOR_EACH_SEAT (other, g)
        if (cave_are_allies(g, seat, other))
            best = MAX(best, g->fliers[other].position);
    return best;
}

static int most_credits(const struct state *g, int seat)
{
    int most = 0;
    FOR_EACH_SEAT (other, g)
        if (cave_are_allies(g, seat, other))
            most = MAX(most, g->fliers[other].credits);
    return most;
}

/* C10. Leaving first does not break a tie, because within a round it depends only on turn order. */
static int compare_for_victory(const struct state *g, int a, int b)
{
    int lead = cave_score(g, a) - cave_score(g, b);
    if (lead == 0)
        lead = progress(g, a) - progress(g, b);
    return lead != 0 ? lead : most_credits(g, a) - most_credits(g, b);
}

/* C10, C11 */
bool cave_wins(const struct state *g, int seat)
{
    if (has_goal(g))
        return g->finishers.count == seat_count(g) && cave_score(g, seat) >= g->options.target;
    return ranks_first(g, seat, compare_for_victory);
}

struct phrase cave_result_text(const struct state *g)
{
    struct phrase text = {0};
    if (has_goal(g)) {
        phrase_add(&text, "The race is %s, with %d fame against a target of %d%s.",
                   cave_wins(g, 0) ? "won" : "lost", cave_score(g, 0), g->options.target,
                   g->finishers.count < seat_count(g) ? ": time ran out inside the cave" : "");
        return text;
    }
    int score = 0;
    FOR_EACH_SEAT (seat, g) {
        if (cave_wins(g, seat)) {
            phrase_item(&text, "%s", seat_name(g, seat));
            score = cave_score(g, seat);
        }
    }
    phrase_add(&text, " won, with %d fame.", score);
    return text;
}
