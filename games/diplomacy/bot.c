/* The sensible bot: which questions it answers, and how it votes. bot.h describes the rest. */
#include "bot.h"

enum {
    OPENING_YEARS = 4,
    DEADLOCK_YEARS = 3,
    WEARY_YEARS = 40, /* a few centres can go back and forth for ever */
    NEARLY_WON = 2,   /* centres short of a win */
    HOPELESS_ODDS = 4,
};

static void write_preference(const struct state *g, struct pen *pen)
{
    LIST(int, MOST_POWERS) wishes = {0};
    FOR_EACH_POWER (power, map_of(g)) {
        int rank = pen_pick(pen, 0, wishes.count);
        if (power_is_free(g, power))
            *list_insert(&wishes, rank) = power;
    }
    write_order(pen, "prefer %s", phrase_of_pile(g, &power_names, &wishes).text);
}

static int leading_power(const struct state *g)
{
    int leader = power_of(g, 0);
    FOR_EACH_SEAT (seat, g)
        if (centre_count(g, power_of(g, seat)) > centre_count(g, leader))
            leader = power_of(g, seat);
    return leader;
}

/* P12. It plays on while it has a chance, but does not keep the others at a finished match. */
static void write_vote(const struct state *g, int power, struct pen *pen)
{
    int leader = leading_power(g);
    int own = centre_count(g, power);
    int most = centre_count(g, leader);
    int years = g->year - g->box->start.year;
    bool is_stuck = g->year - g->last_conquest > DEADLOCK_YEARS || years >= WEARY_YEARS;
    bool is_behind = years >= OPENING_YEARS && 3 * own <= 2 * most;
    bool is_hopeless = most + NEARLY_WON >= centres_to_win(g) && HOPELESS_ODDS * own <= most;
    if (is_behind && is_hopeless && !is_stuck)
        write_order(pen, "concede %s", name_of(g, &power_names, leader));
    else if (is_stuck || is_behind)
        write_order(pen, "draw");
}

void play_sensibly(const view *v, struct pen *pen)
{
    if (pen_asked(pen, &preferring)) {
        write_preference(v->g, pen);
        return;
    }
    struct survey s = {.g = v->g, .power = power_of(v->g, v->seat)};
    survey_dangers(&s, pen);
    survey_pull(&s, pen);
    if (pen_asked(pen, &ordering_units))
        write_moves(&s, pen);
    if (pen_asked(pen, &voting))
        write_vote(v->g, s.power, pen);
    if (pen_asked(pen, &retreating))
        write_retreats(&s, pen);
    if (pen_asked(pen, &adjusting))
        write_adjustments(&s, pen);
}
