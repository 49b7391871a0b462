/* A round: each seat's turn, then all that comes before the next start player's. */
#include "cave.h"

static void lay(struct state *g, struct table *t, int seat)
{
    struct order o;
    call_on(t, QUESTIONS(&cave_lay_question), seat);
    if (ask_about(t, &cave_lay_question, seat, LAY_CARD, &o))
        cave_lay_card(g, t, seat, &o);
    else if (!cave_is_closed(g) && g->fliers[seat].hand.count > 0)
        tell(t, "%s has no room to lay a card.", seat_name(g, seat));
    if (ask_about(t, &cave_lay_question, seat, LAY_CLOUD, &o))
        cave_lay_cloud(g, t, seat, &o);
}

static void act(struct state *g, struct table *t, int seat)
{
    struct order o;
    call_on(t, QUESTIONS(&cave_use_question, &cave_refit_question, &cave_fire_question), seat);
    while (ask(t, &cave_use_question, seat, &o))
        cave_use_card(g, t, seat, o.what);
    while (ask(t, &cave_refit_question, seat, &o))
        cave_refit(g, t, seat, &o);
    while (ask(t, &cave_fire_question, seat, &o))
        cave_fire(g, t, seat, &o);
}

/* C3 */
static void take_turn(struct state *g, struct table *t, int seat)
{
    g->turn = seat;
    tell_heading(t, "%s's turn", seat_name(g, seat));
    lay(g, t, seat);
    cave_take_income(g, t, seat);
    act(g, t, seat);
    cave_move(g, t, seat);
    g->turn = NONE;
}

/*
 * C10. Fliers that leave in the same round share the fame of their places. Otherwise turn order
 * would decide close races.
 */
static void pay_leavers(struct state *g, struct table *t, int out_before)
{
    int leavers = g->finishers.count - out_before;
    int purse = 0;
    if (leavers <= 0)
        return;
    for (int place = out_before; place < g->finishers.count; place++)
        purse += g->box->basics.exit_fame[place];

    int share = (purse + leavers / 2) / leavers;
    tell_heading(t, "At the exit");
    if (leavers > 1 && g->options.shared_places)
        tell(t, "%d fliers left in this round, and share the %d fame of their places.", leavers,
             purse);
    for (int place = out_before; place < g->finishers.count; place++) {
        int fame = g->options.shared_places ? share : g->box->basics.exit_fame[place];
        cave_add_fame(g, g->finishers.items[place], fame);
        tell(t, "%s gains %d fame.", seat_name(g, g->finishers.items[place]), fame);
    }
}

static void tell_lead(const struct state *g, struct table *t)
{
    if (g->finishers.count > 0)
        tell_headline(t, "round %d: %d of %d out", g->round, g->finishers.count, seat_count(g));
    else
        tell_headline(t, "round %d: the lead is at position %d", g->round,
                      cave_leading_position(g));
}

/* For `simulate`: whether both racing and collecting win, and from every place in turn order. */
static void note_winners(const struct state *g, struct table *t)
{
    static const char *const places[MOST_SEATS] = {"1st", "2nd", "3rd", "4th", "5th"};
    int seats = seat_count(g);
    int start_has_moved = (g->round - 1) % seats;
    for (int place = 0; place < seats; place++) {
        int seat = left_of(g, g->start, seats - start_has_moved + place);
        const char *style = g->fliers[seat].racer ? "racer" : "collector";
        note_use(t, "played as", style);
        if (!cave_wins(g, seat))
            continue;
        note_use(t, "won as", style);
        note_use(t, "won from", places[place]);
    }
}

static int finish(struct state *g, struct table *t)
{
    g->over = true;
    tell_heading(t, "The race is over");
    tell(t, "%s", cave_result_text(g).text);
    tell_headline(t, "the race is over");
    note_winners(g, t);
    return MATCH_OVER;
}

/*
 * This runs at the end of a round and not at the start of the next, so that the report shows where
 * the beasts will be when the orders are carried out.
 */
static void prepare_next_round(struct state *g, struct table *t)
{
    g->round++;
    g->start = left_of(g, g->start, 1);
    tell_heading(t, "Before round %d", g->round);
    cave_deal(g, t);
    cave_move_beasts(g, t);
    for (int cloud = 0; cloud < g->box->clouds.count; cloud++)
        g->clouds[cloud].open = false; /* C20 */
    FOR_EACH_SEAT (seat, g) {
        struct flier *f = &g->fliers[seat];
        memset(&f->surges, 0, sizeof f->surges);
        f->paid = false;
    }
    cave_restock_market(g);
}

/* C10 */
int cave_round(struct state *g, struct table *t)
{
    end_opening(t);
    int out_before = g->finishers.count;
    FOR_EACH_SEAT_FROM (seat, g, g->start)
        if (!is_out(g, seat))
            take_turn(g, t, seat);
    pay_leavers(g, t, out_before);
    if (g->round >= g->last_round || g->finishers.count == seat_count(g))
        return finish(g, t);
    tell_lead(g, t);
    prepare_next_round(g, t);
    return PHASE_ROUND;
}
