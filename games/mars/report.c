/* The position as everyone may know it. */
#include "orders.h"

static struct phrase order_of_play(const struct state *g)
{
    struct phrase order = {0};
    FOR_EACH_SEAT_FROM (seat, g, g->first)
        phrase_item(&order, "%s", seat_name(g, seat));
    return order;
}

static void describe_founding(const struct state *g, page *p)
{
    struct phrase tiles = {0};
    FOR_EACH_MATERIAL (material)
        phrase_item(&tiles, "%s %d", material_name(material),
                    mars_tiles_left(g, FIRST_MINE + material, 1));
    page_begin_beside(p, QUESTIONS(&mars_draft));
    page_paragraph(p,
                   "Each building that you build is 1 point, and %d points win. Mines give the "
                   "materials that buildings cost. You draft %d mines, in the order %s, and "
                   "then back again. Mines left: %s.",
                   mars_target(g), g->box->basics.drafted_mines, order_of_play(g).text, tiles.text);
}

static void describe_round(const struct state *g, page *p)
{
    page_begin_reference(p);
    page_heading(p, "Round %d of at most %d", g->round, g->box->basics.rounds);
    page_paragraph(p,
                   "The order of play is %s. A turn is an event, R&D, Supply, Production, cards, a "
                   "conflict, trades, building and staffing. Each building and supremacy is 1 "
                   "point, and %d at the end of a round win.",
                   order_of_play(g).text, mars_target(g));
    page_paragraph(p, "Standing lists answer what you cannot foresee: \"prefer\", \"refuse\", "
                      "\"rival\", \"destroy\", \"lose\" and \"contest\".");
    page_begin_board(p);
    if (g->overtime)
        page_paragraph(p, "This round breaks a tie: whoever leads after it wins.");
    else if (g->round == g->box->basics.rounds)
        page_paragraph(p, "This is the last round that a match may take.");
}

/* What a seat needs to see when the round stops at a question. */
static void describe_moment(const struct state *g, page *p)
{
    const struct turn *turn = &g->turn;
    if (turn->seat == NONE)
        return;
    page_paragraph(p,
                   "It is %s's turn, at the step \"%s\". Points gained or lost in this round count "
                   "only when it ends.",
                   seat_name(g, turn->seat), mars_step_names.words[turn->step]);
    page_begin_beside(p, QUESTIONS(&mars_refuse, &mars_rival, &mars_prefer, &mars_ruin, &mars_lose,
                                   &mars_contest, &mars_keep, &mars_wreck, &mars_give_up,
                                   &mars_reopen));
    if (turn->event != NONE)
        page_paragraph(p, "The event is %s: %s.", event_at(g, turn->event)->name,
                       mars_event_text(g, turn->event).text);
}

/* What the picture does not show of a colony. The story explains each card as it is played. */
static void describe_abilities(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    const char *name = seat_name(g, seat);
    page_begin_reference(p);
    for (int i = 0; i < c->in_play.count; i++)
        page_item(p, "%s has %s (%s).", name, card_at(g, c->in_play.items[i])->name,
                  mars_card_text(g, c->in_play.items[i]).text);
    page_begin_board(p);
    if (c->skips > 0 && !g->over)
        page_item(p, "%s will miss %d Suppl%s.", name, c->skips, c->skips > 1 ? "ies" : "y");
}

static void describe_colonies(const struct state *g, page *p)
{
    page_begin_reference(p);
    page_heading(p, "The colonies");
    page_table(p, "Seat\t>Pts\t>Colonists\t>Energy\t>Hand");
    FOR_EACH_SEAT (seat, g) {
        const struct colony *c = &g->seats[seat];
        page_row(p, "%s\t%d\t%d\t%d/%d\t%d", seat_name(g, seat), mars_points(g, seat), c->colonists,
                 mars_energy_used(c), mars_energy(g, seat), c->hand.count);
    }
    FOR_EACH_SEAT (seat, g)
        page_item(p, "%s: %s. Unplayed R&D cards: %d.", seat_name(g, seat),
                  mars_colony_text(&g->seats[seat]).text, g->seats[seat].cards.count);
    FOR_EACH_SEAT (seat, g)
        describe_abilities(g, seat, p);
}

void mars_describe(const view *v, page *p)
{
    const struct state *g = v->g;
    if (g->founding) {
        describe_founding(g, p);
    } else if (!g->over) {
        describe_round(g, p);
        describe_moment(g, p);
    }
    FOR_EACH_SEAT (seat, g)
        if (sees(v, seat))
            mars_describe_seat(v, seat, p);
    describe_colonies(g, p);
    if (g->founding || g->over)
        return;
    mars_describe_conflicts(v, p);
    mars_describe_supremacies(v, p);
    if (v->seat >= 0)
        mars_describe_decks(v, p);
}
