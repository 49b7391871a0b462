/* Trade. */
#include "sharing.h"

void dynasties_unload(struct state *g, int seat, int ship, const struct lot *goods)
{
    int *cargo = g->ships[ship].goods.of;
    for (int i = 0; i < goods->count; i++) {
        enum gift_kind good = goods->items[i].kind;
        if (good < COLOURS && cargo[good] > 0) { /* a ruling may have changed the share */
            cargo[good]--;
            g->seats[seat].goods.of[good]++;
        }
    }
}

/* D7, D22 */
static void take_goods(struct state *g, struct table *t, int seat, int ship)
{
    struct lot taken = dynasties_pick_goods(g, t, seat, ship);
    close_share(g); /* one that a ruling opened would no longer match the ship */
    dynasties_unload(g, seat, ship, &taken);
    offer_headline(t, NEWS_OF_CARGO, "%s unloads the %s", seat_name(g, seat), ship_name(g, ship));
    if (telling(t))
        tell(t, "%s takes %s from the %s.", seat_name(g, seat),
             dynasties_lot_text(&taken, true).text, ship_name(g, ship));
}

/* D6 */
static void share_cargo(struct state *g, struct table *t, int splitter, int ship)
{
    int chooser = g->ships[ship].trader;
    struct lot cargo = dynasties_cargo(g, ship);
    if (cargo.count < GROUPS) {
        take_goods(g, t, chooser, ship);
        return;
    }
    struct portions portions = dynasties_share(g, t, ship, &cargo, splitter, chooser);
    dynasties_unload(g, chooser, ship, &portions.chosen);
    dynasties_unload(g, splitter, ship, &portions.left);
}

/* D5 to D8 */
void dynasties_trade(struct state *g, struct table *t, int seat, int ship)
{
    struct berth *berth = &g->ships[ship];
    if (dynasties_placeable_members(g, seat) <= 0) {
        tell(t, "%s has no family member left for the %s.", seat_name(g, seat), ship_name(g, ship));
        return;
    }
    note_use(t, "ship", ship_name(g, ship));
    if (berth->trader == NONE) {
        berth->trader = seat;
        tell_detail(t, "%s waits on the large space of the %s.", seat_name(g, seat),
                    ship_name(g, ship));
        return;
    }

    struct tried_trade trade = {berth->goods, g->seats[seat].goods, berth->trader};
    if (berth->trader == seat)
        take_goods(g, t, seat, ship);
    else
        share_cargo(g, t, seat, ship);
    if (!t) {
        FOR_EACH_COLOUR (good)
            trade.got.of[good] = g->seats[seat].goods.of[good] - trade.got.of[good];
        g->foresight.trades[ship] = trade;
    }
    berth->trader = NONE;
    dynasties_refill(g, t, ship);
}

/* A ship where a rival waits pays out at once. */
int dynasties_ship_to_fall_back_on(const struct state *g, int seat)
{
    int empty = 0;
    for (int ship = g->box->ships.count - 1; ship >= 0; ship--) {
        int trader = g->ships[ship].trader;
        if (trader != NONE && trader != seat)
            return ship;
        empty = trader == NONE ? ship : empty;
    }
    return empty;
}

/* D22 */
void dynasties_clear_ships(struct state *g, struct table *t)
{
    call_for(t, QUESTIONS(&dynasties_take));
    FOR_EACH_SHIP (ship, g)
        if (g->ships[ship].trader != NONE)
            take_goods(g, t, g->ships[ship].trader, ship);
    close_share(g);
    FOR_EACH_SHIP (ship, g)
        g->ships[ship] = (struct berth){.trader = NONE};
    FOR_EACH_SHIP (ship, g)
        dynasties_refill(g, t, ship);
}
