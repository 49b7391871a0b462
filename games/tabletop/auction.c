/* The sealed auction. */
#include "tabletop.h"

static bool read_bid(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_number(r, "the bid", 0, MOST_ON_COUNTER, &o->amount);
}

static const char *check_bid(const view *v, const struct order *o)
{
    return tabletop_check_payment(v, v->g->box->purse, o->amount);
}

static const struct verb bid_verb = {
    .name = "bid",
    .usage = "bid N",
    .help = "A sealed auction: the highest bidder pays from their purse. Ties go by lot.",
    .example = "bid 5",
    .read = read_bid,
    .check = check_bid,
};

static void offer_bid(const view *v, struct pen *pen)
{
    struct order o = {.amount = pen_pick(pen, 1, 10)};
    if (!check_bid(v, &o))
        write_order(pen, "bid %d", o.amount);
}

const struct question tabletop_bid = TABLETOP_QUESTION(bid, "Bid", .offer = offer_bid);

/* T6 */
void tabletop_hold_auction(struct state *g, struct table *t)
{
    struct order bids[MAX_SEATS];
    LIST(int, MAX_SEATS) highest = {0};
    int price = 0;
    ask_all(t, &tabletop_bid, bids);

    tell_heading(t, "The auction");
    FOR_EACH_SEAT (seat, g) {
        if (!bids[seat].verb)
            continue;
        tell(t, "%s bids %d.", seat_name(g, seat), bids[seat].amount);
        if (bids[seat].amount > price) {
            price = bids[seat].amount;
            highest.count = 0;
        }
        if (bids[seat].amount == price)
            pile_add(&highest, seat);
    }
    if (highest.count == 0)
        return;

    int winner = highest.items[highest.count > 1 ? draw_lot(t, highest.count, "auction") : 0];
    g->seats[winner].counters[g->box->purse] -= price;
    tell(t, "%s wins the auction%s and pays %d.", seat_name(g, winner),
         highest.count > 1 ? " by lot" : "", price);
    tell_headline(t, "%s wins the auction for %d", seat_name(g, winner), price);
}
