/* What a report shows while the council sits. */
#include "council.h"
#include "report.h"

static void describe_docket(const struct state *g, page *p)
{
    static const char *const terms[] = {
        [LAW] = "a law, for the rest of the match",
        [RESOLUTION] = "a resolution, until the next council",
        [EXECUTIVE] = "acts once",
    };
    for (int i = 0; i < g->politics.docket.count; i++) {
        const struct motion *motion = &g->politics.docket.items[i];
        const struct political_card acting = exodus_motion(g, motion->card);
        const struct political_card *card = &acting;
        struct phrase tally = {0};
        if (motion->cp > 0)
            phrase_add(&tally, " It has %d CP.", motion->cp);
        page_item(p, "%s (%s): %s.%s", card->name, terms[card->kind],
                  exodus_political_text(card).text, tally.text);
    }
}

static void describe_bonuses(const struct state *g, page *p)
{
    page_paragraph(p, "%s offers %d, and %s may put one in play for all seats this round.",
                   seat_name(g, seat_in_place(g, VICE_CHANCELLOR)), exodus_bonuses_to_offer(g),
                   seat_name(g, seat_in_place(g, CHANCELLOR)));
    struct phrase actions = {0};
    for (int i = 0; i < g->box->bonuses.count; i++) {
        const struct bonus *bonus = &g->box->bonuses.items[i];
        if (bonus->action == NONE)
            page_item(p, "%s: a third step in the conquest", bonus->name);
        else
            phrase_item(&actions, "%s", bonus->name);
    }
    if (actions.length > 0)
        page_item(p, "%s: that action once more, with no card", actions.text);
}

static void describe_election(const struct state *g, page *p)
{
    struct phrase titles = {0};
    for (int title = 0; title < MIN(TITLES, seat_count(g)); title++)
        phrase_item(&titles, "%d is %s (%d VP)", title + 1, exodus_title_names.words[title],
                    exodus_title_vp(title));
    page_paragraph(p, "In turn order, %s. Titles score %s. Votes and bids are secret.", titles.text,
                   g->options.titles == TITLES_AT_END ? "once, after the last round"
                                                      : "at the end of every round");
    IN_TURN_ORDER (seat, g)
        if (g->seats[seat].pick > 0)
            page_item(p, "%s has taken card %d.", seat_name(g, seat), g->seats[seat].pick);
}

/* A mail that asks for a bid has no story and no board, so it needs these beside the question. */
static void describe_outcome(const struct state *g, page *p)
{
    if (g->politics.passed != NONE) {
        struct political_card card = exodus_motion(g, g->politics.passed);
        page_paragraph(p, "The vote passed %s: %s.", card.name, exodus_political_text(&card).text);
    }
    if (g->bonus != NONE)
        page_paragraph(p, "The bonus action in play is %s.",
                       name_of(g, &exodus_bonus_names, g->bonus));
    if (g->offered.count > 0)
        page_paragraph(p, "%s may put one bonus action in play: %s.",
                       seat_name(g, seat_in_place(g, CHANCELLOR)),
                       phrase_of_pile(g, &exodus_bonus_names, &g->offered).text);
    page_table(p, "Seat\t>CP\t>VP");
    IN_TURN_ORDER (seat, g)
        page_row(p, "%s%s\t%d\t%d", seat_name(g, seat),
                 place_of(g, seat) == CHANCELLOR ? " (loses ties)" : "",
                 g->seats[seat].goods.of[CP], exodus_score(g, seat));
}

void exodus_describe_council(const view *v, page *p)
{
    const struct state *g = v->g;
    page_begin_beside(p, QUESTIONS(&exodus_vote, &exodus_tiebreak));
    describe_docket(g, p);
    page_begin_beside(p, QUESTIONS(&exodus_enact, &exodus_bid));
    if (g->stage == STAGE_ELECTION)
        describe_outcome(g, p);
    page_begin_beside(p, QUESTIONS(&exodus_offer, &exodus_enact));
    if (g->bonus == NONE && g->offered.count == 0 && v->seat >= 0 &&
        place_of(g, v->seat) <= VICE_CHANCELLOR)
        describe_bonuses(g, p);
    page_begin_beside(p, QUESTIONS(&exodus_bid, &exodus_pick));
    describe_election(g, p);
    page_begin_beside(p, QUESTIONS(&exodus_bid));
    if (g->stage == STAGE_ELECTION)
        page_paragraph(
            p, "You take the lowest free card, unless you add a line such as \"seat 2 1\".");
    if (v->seat < 0)
        return;

    page_begin_beside(p, QUESTIONS(&exodus_bid, &exodus_vote));
    exodus_describe_prices(v, p);
}
