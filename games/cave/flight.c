/* A flier's move. */
#include "cave.h"

static int fame_at(const struct state *g, struct place place)
{
    return cave_has_test(g, place) ? cave_card_at(g, place)->fame : 0;
}

/* C4: the side with the better odds, then with more fame, then the left. */
int cave_easier_side(const struct state *g, int seat, int position)
{
    struct place left = {position, LEFT};
    struct place right = {position, RIGHT};
    if (!cave_is_flyable(g, right))
        return cave_is_flyable(g, left) ? LEFT : NONE;
    if (!cave_is_flyable(g, left))
        return RIGHT;
    int advantage = cave_odds_at(g, seat, right) - cave_odds_at(g, seat, left);
    if (advantage == 0)
        advantage = fame_at(g, right) - fame_at(g, left);
    return advantage > 0 ? RIGHT : LEFT;
}

/* C19, C20: the damage that the seat takes on its way into a position. */
int cave_cloud_harm(const struct state *g, int seat, int position)
{
    int cloud = cave_cloud_before(g, position);
    if (cloud == NONE || g->clouds[cloud].open)
        return 0;
    return MAX(g->box->clouds.items[cloud].harm - cave_edge(g, seat, EDGE_CLOUDS), 0);
}

/* C19 */
static void cross_cloud(struct state *g, struct table *t, int seat, int position)
{
    int cloud = cave_cloud_before(g, position);
    if (cloud == NONE)
        return;
    int harm = cave_cloud_harm(g, seat, position);
    const char *name = g->box->clouds.items[cloud].name;
    if (harm == 0)
        tell_about(t, seat, "%s gets through the cloud %s unharmed.", seat_name(g, seat), name);
    else
        tell_about(t, seat, "%s takes %d damage in the cloud %s.", seat_name(g, seat), harm, name);
    cave_damage(g, t, seat, harm);
}

/* C10 */
static void leave(struct state *g, struct table *t, int seat)
{
    pile_add(&g->finishers, seat);
    tell(t, "%s leaves the cave in place %d.", seat_name(g, seat), g->finishers.count);
    if (g->finishers.count == 1 && !has_goal(g)) {
        g->last_round = MIN(g->last_round, g->round + g->box->basics.closing_rounds);
        tell(t, "The race ends with round %d.", g->last_round);
    }
}

/* How a flight has gone, for the one line that rivals get. */
struct flight_log {
    struct phrase tests; /* in the order taken */
    bool last_passed;
    int fame;
};

static void log_test(struct flight_log *log, const struct hazard *hazard, bool passed)
{
    if (log->tests.length > 0 && passed == log->last_passed)
        phrase_add(&log->tests, ", %s", hazard->name);
    else
        phrase_add(&log->tests, "; %s %s", passed ? "passes" : "fails", hazard->name);
    log->last_passed = passed;
    log->fame += passed ? hazard->fame : 0;
}

static void sum_up(const struct state *g, struct table *t, int seat, const struct flight_log *log)
{
    const struct flier *f = &g->fliers[seat];
    struct phrase text = {0};
    if (is_out(g, seat))
        phrase_add(&text, "the exit");
    else
        phrase_add(&text, "%d %s", f->position, side_name(f->side));
    phrase_add(&text, "%s", log->tests.text);
    if (log->fame > 0)
        phrase_add(&text, "; +%d fame", log->fame);
    tell_summary(t, seat, "%s flies to %s.", seat_name(g, seat), text.text);
}

/* C4, C5, C29. Says whether the move may go on. */
static bool enter(struct state *g, struct table *t, int seat, struct place place, bool boosted,
                  struct flight_log *log)
{
    struct flier *f = &g->fliers[seat];
    f->position = place.position;
    f->side = place.side;
    f->boosters -= boosted;
    if (is_out(g, seat))
        return false;
    tell_about(t, seat, "%s %s to %d %s%s.", seat_name(g, seat), boosted ? "boosts on" : "flies",
               place.position, side_name(place.side),
               cave_is_station(g, place) ? ", a station" : "");
    cross_cloud(g, t, seat, place.position);

    struct hazards hazards = cave_hazards_at(g, seat, place);
    bool passed = true;
    for (int i = 0; i < hazards.count; i++) {
        const struct hazard *hazard = &hazards.items[i];
        bool passes = cave_face(g, t, seat, hazard);
        log_test(log, hazard, passes);
        passed &= passes;
    }
    return passed && f->limp != LIMP_DUE;
}

/* C4. A booster is spent only as the flier goes on, so a move cut short saves the rest. */
static void fly(struct state *g, struct table *t, int seat, const struct wishes *route,
                struct flight_log *log)
{
    const struct flier *f = &g->fliers[seat];
    for (int step = 0; step < route->count; step++) {
        struct place next = {f->position + 1, route->items[step]};
        if (next.side == EASIER)
            next.side = cave_easier_side(g, seat, next.position);
        /* The route was checked, but a ruling in mid-flight may have changed things. */
        if (next.side == NONE || !cave_is_flyable(g, next) || (step > 0 && f->boosters == 0))
            return;
        if (enter(g, t, seat, next, step > 0, log))
            continue;
        if (step + 1 < route->count && !is_out(g, seat))
            tell_about(t, seat, "That ends the move, and %s keeps the unused boosters.",
                       seat_name(g, seat));
        return;
    }
}

static void make_flight(struct state *g, struct table *t, int seat, const struct wishes *route)
{
    struct flight_log log = {0};
    int start = g->fliers[seat].position;
    fly(g, t, seat, route, &log);
    if (g->fliers[seat].position == start)
        return;
    sum_up(g, t, seat, &log);
    if (is_out(g, seat))
        leave(g, t, seat);
}

/* C4, C6 */
void cave_move(struct state *g, struct table *t, int seat)
{
    struct flier *f = &g->fliers[seat];
    struct order o;
    ask(t, &cave_fly_question, seat, &o);
    f->hovered = o.wishes.count == 0;
    f->limp = f->limp == LIMP_DUE ? LIMP_SERVED : LIMP_NO;
    if (f->limp == LIMP_SERVED)
        tell(t, "%s is limping, and loses this move.", seat_name(g, seat));
    else if (f->hovered)
        tell(t, "%s hovers at %d %s.", seat_name(g, seat), f->position, side_name(f->side));
    else
        make_flight(g, t, seat, &o.wishes);
}
