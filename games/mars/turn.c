/* M2: one seat's turn, from top to bottom. */
#include "orders.h"

void mars_clear_turn(struct state *g)
{
    g->turn = (struct turn){.seat = NONE, .event = NONE};
    g->conflict = NO_CONFLICT;
    g->proposal = (struct proposal){.from = NONE};
}

static void begin_turn(struct state *g, int seat)
{
    struct colony *c = &g->seats[seat];
    mars_clear_turn(g);
    g->turn.seat = seat;
    FOR_EACH_MATERIAL (material) /* M25: a jam stops one contract, and not a second for the same */
        g->turn.barred[material] = c->jammed[material] && c->built[FIRST_CONTRACT + material] < 2;
    memset(c->jammed, 0, sizeof c->jammed);
    c->beaten_by = NONE;
}

/* M3; and M8's Energy supremacy, which may have changed hands in this turn's event. */
static void run_mines_and_plants(struct state *g, struct table *t, int seat)
{
    struct goods made = mars_production(g, seat);
    g->turn.step = STEP_PRODUCTION;
    g->turn.discount = g->supremacies[POWER] == seat;
    mars_gain_goods(&g->seats[seat], &made);
    if (telling(t))
        tell_detail(t, "%s produces %s.", seat_name(g, seat), mars_goods_text(&made).text);
}

void mars_look_ahead(struct state *g, int seat)
{
    if (g->turn.seat != seat)
        begin_turn(g, seat);
    if (g->turn.step < STEP_PRODUCTION) {
        mars_receive_first_materials(g, NULL, seat);
        run_mines_and_plants(g, NULL, seat);
        mars_foresee_dealt(g,
                           seat); /* last, so that no price counts on a supremacy yet to be won */
    }
}

struct state mars_outlook(const view *v)
{
    struct state g = *v->g;
    mars_look_ahead(&g, v->seat);
    return g;
}

void mars_look_to_end(struct state *g, int seat)
{
    mars_look_ahead(g, seat);
    if (g->turn.step < STEP_END)
        mars_staff(g, seat, NULL);
    g->turn.step = STEP_END;
}

/* M3, M8 */
static void production(struct state *g, struct table *t, int seat)
{
    run_mines_and_plants(g, t, seat);
    if (g->supremacies[MINE] != seat)
        return;
    struct pile mined = {0};
    FOR_EACH_MATERIAL (material)
        if (g->seats[seat].active[FIRST_MINE + material] > 0)
            pile_add(&mined, FIRST_MATERIAL + material);
    int thing = mars_choose(g, t, seat, CHOOSE_MATERIAL, &mined);
    if (thing == NONE)
        return;
    mars_gain(&g->seats[seat], thing - FIRST_MATERIAL, 1);
    tell_detail(t, "The mine supremacy gives %s 1 more %s.", seat_name(g, seat),
                thing_name(g, thing));
}

/* M4 */
static void trade(struct state *g, struct table *t, int seat)
{
    g->turn.step = STEP_TRADE;
    call_on(t, QUESTIONS(&mars_trades, &mars_builds, &mars_propose, &mars_staffing, &mars_store),
            seat);
    mars_make_swaps(g, t, seat);
    for (struct order o; ask(t, &mars_trades, seat, &o);)
        mars_trade_by_order(g, t, seat, &o);
}

/* M5, M18 */
static void construction(struct state *g, struct table *t, int seat)
{
    g->turn.step = STEP_CONSTRUCTION;
    for (struct order o; ask(t, &mars_builds, seat, &o);)
        if (o.what != NOTHING)
            mars_build(g, t, seat, &o);
}

/* M6, M19, M20 */
static void reassign_colonists(struct state *g, struct table *t, int seat)
{
    struct order o;
    mars_staff(g, seat, ask(t, &mars_staffing, seat, &o) ? &o : NULL);
    struct phrase excess = mars_staff_excess(g, seat, &o);
    if (excess.length > 0)
        tell_only(t, seat, "Your staff order is cut down: %s.", excess.text);
    struct phrase idle = mars_idle_text(g, seat);
    if (idle.length > 0)
        tell_about(t, seat, "%s has too few colonists or too little energy, and leaves idle: %s.",
                   seat_name(g, seat), idle.text);
}

struct goods mars_discard_excess(struct state *g, int seat, struct pile first)
{
    struct colony *c = &g->seats[seat];
    return mars_spend_any(c, c->hand.count - mars_hand_limit(g, seat), first);
}

/* M6 */
static void discard_to_limit(struct state *g, struct table *t, int seat)
{
    struct colony *c = &g->seats[seat];
    struct order o;
    ask(t, &mars_discard, seat, &o);
    struct goods gone = mars_discard_excess(g, seat, o.materials);
    if (goods_total(&gone) > 0) {
        tell_detail(t, "%s discards down to %d materials.", seat_name(g, seat), c->hand.count);
        tell_only(t, seat, "You discard %s.", mars_goods_text(&gone).text);
    }
}

void mars_put_in_store(struct colony *c, const struct goods *goods)
{
    c->stored.count = 0;
    FOR_EACH_MATERIAL (material)
        for (int i = 0; i < goods->of[material]; i++)
            pile_add(&c->stored, material);
}

/* M15 */
static void store(struct state *g, struct table *t, int seat)
{
    struct colony *c = &g->seats[seat];
    struct order o;
    ask(t, &mars_store, seat, &o);
    mars_put_in_store(c, &o.gives);
    if (c->stored.count > 0)
        tell_detail(t, "%s puts %d of its materials in store.", seat_name(g, seat),
                    c->stored.count);
}

static void end_of_turn(struct state *g, struct table *t, int seat)
{
    g->turn.step = STEP_END;
    reassign_colonists(g, t, seat);
    discard_to_limit(g, t, seat);
    store(g, t, seat);
    mars_clear_turn(g);
}

void mars_take_turn(struct state *g, struct table *t, int seat)
{
    begin_turn(g, seat);
    tell_heading(t, "%s's turn", seat_name(g, seat));
    mars_events(g, t, seat);
    mars_research(g, t, seat);
    mars_supply(g, t, seat);
    mars_put_back(g, &g->seats[seat].dealt); /* a defeat may have cost it some of its draws */
    production(g, t, seat);
    mars_play_cards(g, t, seat);
    mars_start_conflicts(g, t, seat);
    trade(g, t, seat);
    construction(g, t, seat);
    end_of_turn(g, t, seat);
}
