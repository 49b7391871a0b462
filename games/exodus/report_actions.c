/* What a report shows in the action phase: all that the seat can buy, at its own prices. */
#include "actions.h"
#include "report.h"

static void describe_table(const struct state *g, page *p)
{
    if (g->bonus != NONE && g->box->bonuses.items[g->bonus].action == NONE)
        page_paragraph(p, "The bonus action is %s: the conquest will have a third step.",
                       name_of(g, &exodus_bonus_names, g->bonus));
    else if (g->bonus != NONE)
        page_paragraph(p, "The bonus action lets each seat %s once more, after the cards.",
                       exodus_action_names.words[g->box->bonuses.items[g->bonus].action]);

    page_table(p, "Seat\tCard shown\tReaction to it");
    IN_TURN_ORDER (seat, g) {
        int card = g->seats[seat].shown;
        if (card != NONE)
            page_row(p, "%s\t%s\t%s", seat_name(g, seat), exodus_action_names.words[card],
                     exodus_action_names.words[g->box->bottoms[card]]);
    }
}

static const char *action_help(const view *v, enum action action)
{
    switch (action) {
    case ACTION_RESEARCH:
        return "research TECHNOLOGY";
    case ACTION_BANK:
        return because(v, "bank: take %d CP", exodus_banking(v->g, v->seat));
    case ACTION_BUILD:
        return "build CLASS…, at home";
    case ACTION_UPGRADE:
        return "upgrade CLASS UPGRADE…, or upgrade HEX MISSILE";
    case ACTION_MINE:
        return because(v, "mine HEX POINTS…: add %d in all to your counters",
                       exodus_mining_points(v->g, v->seat));
    default:
        return because(v, "trade sell 2 Ax, or buy 1 Ph: up to %d", MOST_EXCHANGES);
    }
}

static void describe_hand(const view *v, page *p)
{
    const struct state *g = v->g;
    page_paragraph(p,
                   "Play %s cards%s. After each, you may react with the "
                   "bottom of yours (cubes from home: %d) or another seat's (%d).",
                   exodus_takes_part(g, v->seat, ACTION_ROUNDS - 1) ? "three" : "two",
                   exodus_ability(g, v->seat, RECALL) > 0 ? "" : ", none twice",
                   exodus_reaction_cost(g, v->seat, v->seat),
                   exodus_reaction_cost(g, v->seat, NONE));
    page_table(p, "Top: the action\tBottom");
    for (int card = 0; card < ACTIONS; card++)
        page_row(p, "%s%s\t%s", own(v)->played[card] ? "(played) " : "", action_help(v, card),
                 exodus_action_names.words[g->box->bottoms[card]]);
}

static void describe_market(const view *v, page *p)
{
    const struct state *g = v->g;
    bool red = exodus_ability(g, v->seat, RED_RATES) > 0;
    page_heading(p, "The market, at the %s rates", red ? "red" : "white");
    page_paragraph(p, "CP for one unit. A trade takes the first free space%s.",
                   red ? "" : ", and either buys or sells");
    page_table(p, "Space\t>Buy Ax\t>Sell Ax\t>Buy Ph\t>Sell Ph");
    for (int space = g->market.count; space < seat_count(g); space++) {
        const struct rates *rates = exodus_rates(g, v->seat, space);
        page_row(p, "%d\t%d\t%d\t%d\t%d", space + 1, rates->buy[AXINIUM], rates->sell[AXINIUM],
                 rates->buy[PHASIUM], rates->sell[PHASIUM]);
    }
}

static void describe_mines(const view *v, page *p)
{
    page_heading(p, "Your planets");
    page_paragraph(
        p, "Each round one point off a counter gives %d CP, or 1 Ax or Ph for %d CP of tax.",
        exodus_income(v->g, v->seat), exodus_tax(v->g, v->seat));
    struct phrase planets = {0};
    FOR_EACH_HEX (hex, v->g) {
        const struct planet *planet = &v->g->hexes[hex].planet;
        if (v->g->hexes[hex].cubes[v->seat] > 0 && has_planet(v->g, hex))
            phrase_item(&planets, "%s (%s %d/%d)", hex_name(v->g, hex),
                        exodus_unit(planet->resource), planet->counter, planet->most);
    }
    if (planets.length > 0)
        page_paragraph(p, "%s.", planets.text);
}

/* Once the cards are shown a mail offers each choice with its price, and needs no price lists. */
static bool cards_are_shown(const struct state *g)
{
    FOR_EACH_SEAT (seat, g)
        if (g->seats[seat].shown != NONE)
            return true;
    return g->action_round == 0;
}

static void describe_what_follows(const view *v, page *p)
{
    int next = v->g->action_round;
    page_begin_beside(p, QUESTIONS(&exodus_react, &exodus_details, &exodus_bonus));
    page_paragraph(p, "One line may build, fit, mine or trade several things.");
    page_begin_beside(p, QUESTIONS(&exodus_react));
    if (next < ACTION_ROUNDS && exodus_takes_part(v->g, v->seat, next))
        page_paragraph(p, "Keep enough for your next card, or send a new \"action %d\" with this.",
                       next + 1);
    page_begin_reference(p);
}

void exodus_describe_actions(const view *v, page *p)
{
    page_begin_beside(p, QUESTIONS(&exodus_action, &exodus_details, &exodus_react, &exodus_bonus));
    describe_table(v->g, p);
    if (v->seat < 0)
        return;
    if (cards_are_shown(v->g))
        describe_what_follows(v, p);
    describe_hand(v, p);
    describe_mines(v, p);
    describe_market(v, p);
    exodus_describe_wares(v, p);
    page_begin_board(p);
    exodus_describe_centaurians(v, p);
}
