/* What a report shows of the market. */
#include "report.h"

/* Whether a card in hand, or an ability that is ready, would let the seat buy where it is. */
static bool could_dock(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    for (int i = 0; i < f->explorations.count; i++)
        if (g->box->explorations.items[f->explorations.items[i]].gives.effect == EDGE_DOCK)
            return true;
    for (int ability = 0; ability < g->box->abilities.count; ability++)
        if (g->box->abilities.items[ability].gives.effect == EDGE_DOCK &&
            cave_may_activate(g, seat, ability))
            return true;
    return false;
}

static bool anyone_may_trade(const struct state *g)
{
    FOR_EACH_SEAT (seat, g)
        if (cave_may_trade(g, seat))
            return true;
    return false;
}

/* The market is reference to a reader who cannot buy from it. */
static void begin_market(const struct state *g, int seat, page *p)
{
    if (seat >= 0 && cave_may_trade(g, seat)) {
        page_begin_beside(p, QUESTIONS(&cave_refit_question));
        if (seat != g->start && g->turn == NONE)
            page_paragraph(p, "Others buy first, so add \"else\" and a second choice.");
        page_heading(p, "The market");
        return;
    }
    if (seat >= 0 && could_dock(g, seat)) {
        page_begin_beside(p, QUESTIONS(&cave_use_question, &cave_refit_question));
        page_heading(p, "The market, if you \"buy and repair anywhere\"");
        return;
    }
    if (seat < 0 && anyone_may_trade(g))
        page_begin_board(p);
    else
        page_begin_reference(p);
    page_heading(p, "The market");
    if (seat >= 0)
        page_paragraph(p, "You can buy and repair only in a turn that you start at a station.");
}

static int saving(struct benefit benefit)
{
    return benefit.effect == GAIN_CREDITS || benefit.effect == EDGE_DISCOUNT ? benefit.amount : 0;
}

/* The most that the seat could pay for an upgrade in this turn, with all that it could play. */
static int budget(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    int most = f->credits;
    for (int i = 0; i < f->explorations.count; i++)
        most += saving(g->box->explorations.items[f->explorations.items[i]].gives);
    for (int i = 0; i < g->box->abilities.count; i++)
        if (cave_has_ability(g, seat, i) && !f->active[i] &&
            (g->box->abilities.items[i].permanent || !f->activated[i]))
            most += saving(g->box->abilities.items[i].gives);
    return most;
}

/* The upgrades that cost from `least` to `most`. */
static void describe_shelf(const struct state *g, int seat, int least, int most, page *p)
{
    for (int upgrade = 0; upgrade < g->box->upgrades.count; upgrade++) {
        const struct upgrade *card = &g->box->upgrades.items[upgrade];
        int price = seat >= 0 ? cave_upgrade_price(g, seat, upgrade) : card->price;
        struct phrase copies = {0};
        if (pile_copies(&g->market, upgrade) > 1)
            phrase_add(&copies, " (%d copies)", pile_copies(&g->market, upgrade));
        if (pile_has(&g->market, upgrade) && price >= least && price <= most)
            page_row(p, "%s%s\t%s\t%d", card->name, copies.text, cave_upgrade_gives(card).text,
                     price);
    }
}

void cave_describe_market(const struct state *g, int seat, page *p)
{
    const struct basics *basics = &g->box->basics;
    int most = seat >= 0 ? budget(g, seat) : MOST_CREDITS;
    begin_market(g, seat, p);
    page_table(p, "Buy\tGives\t>Price");
    describe_shelf(g, seat, 0, most, p);
    page_row(p, "missile\t1 shot, up to %d ahead\t%d",
             basics->range + (seat >= 0 ? cave_edge(g, seat, EDGE_RANGE) : 0),
             basics->prices[SUPPLY_MISSILE]);
    page_row(p, "booster\t1 extra step\t%d", basics->prices[SUPPLY_BOOSTER]);
    page_row(p, "repair\t1 upgrade works again\t%d", basics->prices[SUPPLY_REPAIR]);
    page_begin_reference(p);
    page_table(p, "Too dear now\tGives\t>Price");
    describe_shelf(g, seat, most + 1, MOST_CREDITS, p);
}

void cave_describe_services(const struct state *g, page *p)
{
    const struct endgame *endgame = &g->box->endgame;
    page_begin_reference(p);
    page_table(p, "In a closed cave\tGives\t>Price");
    if (g->options.digging)
        page_row(p, "dig\ta card left in your hand is laid ahead\t%d", endgame->dig_price);
    for (int i = 0; i < endgame->services.count && g->options.hiring; i++)
        page_row(p, "hire %s\t%s\t%d", endgame->services.items[i].name,
                 cave_service_text(&endgame->services.items[i]).text,
                 endgame->services.items[i].price);
}
