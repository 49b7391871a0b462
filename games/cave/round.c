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
    call_on(t,
            QUESTIONS(&cave_use_question, &cave_hire_question, &cave_refit_question,
                      &cave_fire_question),
            seat);
    while (ask(t, &cave_use_question, seat, &o))
        cave_use_card(g, t, seat, o.what);
    while (ask(t, &cave_hire_question, seat, &o))
        cave_hire(g, t, seat, o.what);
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
    offer_headline(t, 1, "round %d: %s's turn", g->round, seat_name(g, seat));
    cave_note_choices(g, t, seat);
    lay(g, t, seat);
    cave_take_income(g, t, seat);
    act(g, t, seat);
    if (!g->options.fly_together)
        cave_move(g, t, seat);
    g->turn = NONE;
}

/* C33. No flight changes the cave, so all can be chosen at once. */
static void fly_together(struct state *g, struct table *t)
{
    offer_headline(t, 2, "round %d: the cave reaches position %d", g->round, cave_front(g));
    call_for(t, QUESTIONS(&cave_fly_question));
    tell_heading(t, "The flights");
    FOR_EACH_SEAT_FROM (seat, g, g->start) {
        g->turn = seat;
        if (!is_out(g, seat))
            cave_move(g, t, seat);
    }
    g->turn = NONE;
}

/* C31. Digging comes after every flight, so that nobody flies into a card unseen. */
static void dig(struct state *g, struct table *t)
{
    tell_heading(t, "Digging");
    FOR_EACH_SEAT_FROM (seat, g, g->start) {
        struct order o;
        if (ask(t, &cave_dig_question, seat, &o))
            cave_dig(g, t, seat, &o);
    }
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

static int finish(struct state *g, struct table *t)
{
    g->over = true;
    tell_heading(t, "The race is over");
    tell(t, "%s", cave_result_text(g).text);
    tell_headline(t, "the race is over");
    cave_note_outcome(g, t);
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
    for (int cloud = 0; g->options.closing_passage && cloud < g->box->clouds.count; cloud++)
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
    if (g->options.fly_together)
        fly_together(g, t);
    pay_leavers(g, t, out_before);
    if (g->round >= g->last_round || g->finishers.count == seat_count(g))
        return finish(g, t);
    if (g->options.digging)
        dig(g, t);
    tell_lead(g, t);
    prepare_next_round(g, t);
    return PHASE_ROUND;
}
