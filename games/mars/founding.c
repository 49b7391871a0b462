/* Set-up, the draft of mines and the first materials. */
#include "orders.h"

/* M9 */
static void remove_mines(struct state *g, struct table *t)
{
    if (seat_count(g) == MOST_SEATS)
        return;
    int spared = draw_lot(t, MATERIALS, "mines");
    FOR_EACH_MATERIAL (material)
        g->removed[material] = material != spared;
    tell(t, "One mine of each material but %s is out of the game.", material_name(spared));
}

static void shuffle_decks(struct state *g, struct table *t)
{
    mars_rebuild_supply(g, t);
    for (int event = 0; event < g->box->events.count; event++)
        for (int copy = 0; copy < event_at(g, event)->copies; copy++)
            pile_add(&g->events.draw, event);
    pile_shuffle(t, &g->events.draw, "events");
    for (int card = 0; card < g->box->cards.count; card++)
        for (int copy = 0; copy < card_at(g, card)->copies; copy++)
            mars_return_card(g, card);
    for (int deck = 0; deck < DECKS; deck++)
        pile_shuffle(t, &g->research[deck].draw, "deck %d", deck + 1);
}

void mars_set_up(struct state *g, struct table *t)
{
    int leanings[LEANINGS] = {LEANS_TO_MINING, LEANS_TO_WAR, LEANS_TO_RESEARCH};
    FOR_EACH_SEAT (seat, g) {
        if (seat % LEANINGS == 0)
            shuffle(t, leanings, LEANINGS, "leanings");
        g->seats[seat] = (struct colony){.colonists = g->box->basics.colonists,
                                         .beaten_by = NONE,
                                         .choosing = NONE,
                                         .leaning = leanings[seat % LEANINGS]};
    }
    for (int kind = 0; kind < KINDS; kind++)
        g->supremacies[kind] = NONE;
    mars_clear_turn(g);
    remove_mines(g, t);
    shuffle_decks(g, t);

    g->round = 1;
    g->first = draw_lot(t, seat_count(g), "first seat"); /* M11 */
    tell(t, "%s drafts first, and starts the first round.", seat_name(g, g->first));
}

int mars_drafts_left(const struct state *g, int seat)
{
    int left = g->box->basics.drafted_mines;
    FOR_EACH_MATERIAL (material)
        left -= g->seats[seat].drafted[material];
    return left;
}

void mars_draft_mine(struct state *g, int seat, int material)
{
    g->seats[seat].built[FIRST_MINE + material]++;
    g->seats[seat].drafted[material]++;
    mars_staff(g, seat, NULL);
}

/* M1 */
static void draft_mine(struct state *g, struct table *t, int seat)
{
    struct order o;
    if (!ask(t, &mars_draft, seat, &o))
        return;
    int material = mars_drafted_by(g, seat, &o);
    mars_draft_mine(g, seat, material);
    tell(t, "%s drafts the %s.", seat_name(g, seat), thing_name(g, FIRST_MINE + material));
}

/* M10 */
static void choose_first_materials(struct state *g, struct table *t)
{
    struct order orders[MOST_SEATS];
    ask_all(t, &mars_take, orders);
    FOR_EACH_SEAT (seat, g) {
        g->seats[seat].first_materials = orders[seat].gets;
        tell_only(t, seat, "In your first turn you will get %s.",
                  mars_goods_text(&orders[seat].gets).text);
    }
}

int mars_founding(struct state *g, struct table *t)
{
    int seats = seat_count(g);
    g->founding = true;
    end_opening(t);
    tell_heading(t, "The draft");
    for (int lap = 0; lap < g->box->basics.drafted_mines; lap++)
        for (int place = 0; place < seats; place++)
            draft_mine(g, t, left_of(g, g->first, lap % 2 ? seats - 1 - place : place));
    choose_first_materials(g, t);
    g->founding = false;
    tell_headline(t, "the colonies are founded");
    return PHASE_ROUND;
}
