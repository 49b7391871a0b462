/* The position as everyone may know it. */
#include "mars.h"

static void describe_round(const struct state *g, page *p)
{
    struct phrase order = {0};
    FOR_EACH_SEAT_FROM (seat, g, g->first)
        phrase_item(&order, "%s", seat_name(g, seat));
    if (g->founding) {
        page_heading(p, "The founding");
        page_paragraph(p,
                       "Each building that you build is 1 point, and %d points win. Mines give the "
                       "materials that buildings cost. You draft %d mines, in the order %s, and "
                       "then back again.",
                       mars_target(g), g->box->basics.drafted_mines, order.text);
        page_table(p, "Mine\t>Tiles left");
        FOR_EACH_MATERIAL (material)
            page_row(p, "%s\t%d", material_name(material),
                     mars_tiles_left(g, FIRST_MINE + material, 1));
        return;
    }

    page_heading(p, "Round %d of at most %d", g->round, g->box->basics.rounds);
    if (g->overtime)
        page_paragraph(p, "This round breaks a tie: whoever leads after it wins.");
    page_paragraph(p,
                   "The order of play is %s. A turn is an event, R&D, Supply, Production, cards, a "
                   "conflict, trades, building and staffing. Each building and supremacy is 1 "
                   "point, and %d at the end of a round win.",
                   order.text, mars_target(g));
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
    if (turn->event != NONE)
        page_paragraph(p, "The event is %s: %s.", event_at(g, turn->event)->name,
                       mars_event_text(g, turn->event).text);
    if (g->conflict.kind != NONE && g->conflict.declared)
        page_paragraph(p, "%s attacks %s, with a secret stake: %s.",
                       seat_name(g, g->conflict.attacker), seat_name(g, g->conflict.defender),
                       mars_spoils_text(g->conflict.kind, MINOR));
}

static void describe_colony(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    struct phrase notes = {0};
    if (c->in_play.count > 0)
        phrase_add(&notes, " In play: %s.", mars_things_text(g, &c->in_play, first_card(g)).text);
    if (c->cards.count > 0)
        phrase_add(&notes, " Unplayed R&D cards: %d.", c->cards.count);
    if (c->stored.count > 0)
        phrase_add(&notes, " Materials in store: %d.", c->stored.count);
    if (c->skips > 0)
        phrase_add(&notes, " Supplies to miss: %d.", c->skips);
    if (c->beaten_by != NONE && seat_count(g) > FEWEST_SEATS && !g->over)
        phrase_add(&notes,
                   " Beaten by %s: until its turn, no other seat with more points may attack it.",
                   seat_name(g, c->beaten_by));
    page_item(p, "%s: %s.%s", seat_name(g, seat), mars_colony_text(c).text, notes.text);
}

static void describe_colonies(const struct state *g, page *p)
{
    page_heading(p, "The colonies");
    page_table(p, "Seat\t>Pts\t>Colonists\t>Energy\t>Hand");
    FOR_EACH_SEAT (seat, g) {
        const struct colony *c = &g->seats[seat];
        page_row(p, "%s\t%d\t%d\t%d/%d\t%d", seat_name(g, seat), mars_points(g, seat), c->colonists,
                 mars_energy_used(c), mars_energy(g, seat), c->hand.count);
    }
    FOR_EACH_SEAT (seat, g)
        describe_colony(g, seat, p);
}

static void describe_strengths(const struct state *g, page *p)
{
    page_heading(p, "Strength in conflicts");
    page_table(p, "Seat\t>Military\t>Comms\t>Research");
    FOR_EACH_SEAT (seat, g)
        page_row(p, "%s\t%d\t%d\t%d", seat_name(g, seat), mars_strength(g, seat, MILITARY),
                 mars_strength(g, seat, COMMUNICATION), mars_strength(g, seat, RESEARCH));
    page_paragraph(p,
                   "Each side adds a secret stake of up to %d materials. The stronger wins, "
                   "even in defence.",
                   g->box->basics.most_stake);
    page_item(p, "Military: %s.", mars_spoils_text(MILITARY, MINOR));
    page_item(p, "Communication: %s.", mars_spoils_text(COMMUNICATION, MINOR));
    page_item(p, "Research: %s.", mars_spoils_text(RESEARCH, MINOR));
}

static void describe_supremacy(const struct state *g, int kind, page *p)
{
    struct phrase standing = {0};
    int holder = g->supremacies[kind];
    int leader = mars_leader(g, kind);
    if (holder != NONE)
        phrase_add(&standing, "%s holds it; ", seat_name(g, holder));
    if (g->unclaimed[kind])
        phrase_add(&standing, "drawn, and goes to whoever leads alone as a round ends; ");
    phrase_add(&standing, "%s leads", leader == NONE ? "nobody" : seat_name(g, leader));

    struct phrase claims = {0};
    FOR_EACH_SEAT (seat, g) {
        int active = mars_active(&g->seats[seat], kind);
        int bonus = mars_in_play(g, seat, CARD_BONUS, kind);
        int assigned = mars_assigned(&g->seats[seat], kind);
        if (active + bonus + assigned > 0)
            phrase_item(&claims, "%s %d/%d/%d", seat_name(g, seat), active, bonus, assigned);
    }
    page_item(p, "%s (%s): %s%s%s.", mars_supremacy_name(kind), mars_supremacy_text(kind),
              standing.text, claims.length > 0 ? ". " : "", claims.text);
}

static void describe_supremacies(const struct state *g, page *p)
{
    page_heading(p, "Supremacies");
    page_paragraph(p,
                   "Each is 1 point, and goes to the leader when its event is drawn. The figures "
                   "are active buildings / R&D bonus / colonists there, compared in that order.");
    for (int kind = 0; kind < KINDS; kind++)
        if (has_supremacy(kind))
            describe_supremacy(g, kind, p);
}

void mars_describe(const view *v, page *p)
{
    const struct state *g = v->g;
    if (!g->over) {
        describe_round(g, p);
        describe_moment(g, p);
    }
    FOR_EACH_SEAT (seat, g)
        if (sees(v, seat))
            mars_describe_seat(v, seat, p);
    describe_colonies(g, p);
    if (g->founding || g->over)
        return;
    describe_strengths(g, p);
    describe_supremacies(g, p);
    if (v->seat >= 0)
        mars_describe_decks(v, p);
}
