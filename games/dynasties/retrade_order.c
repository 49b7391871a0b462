/* D14: the second of two trades, for a seat that names its ship only after the first. */
#include "lap.h"
#include "words.h"

static bool read_retrade(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->move = plain_move(MOVE_TRADE);
    return dynasties_read_ship(r, &o->move.ships[0]);
}

static const struct verb retrade_verb = {
    .name = "retrade",
    .usage = "retrade SHIP",
    .help = "The second ship, after \"special CARD SHIP later\".",
    .example = "retrade hulk",
    .read = read_retrade,
    .never_implied = true,
};

static enum need need_retrade(const view *v)
{
    if (v->ahead)
        return !has_passed(v->g, v->seat) && own(v)->hand.count > 0 ? NEED_OPTIONAL : NEED_NOTHING;
    return dynasties_placeable_members(v->g, v->seat) > 0 ? NEED_ANSWER : NEED_NOTHING;
}

/* Only a seat that has asked for it comes to this, so a lap's report promises no such mail. */
static bool is_due(const view *v)
{
    return !v->ahead;
}

static bool can_trade_twice(const view *v)
{
    struct move m = plain_move(MOVE_SPECIAL);
    for (int i = 0; i < own(v)->hand.count; i++) {
        m.card = own(v)->hand.items[i];
        if (special_of(v->g, &m) == SPECIAL_TRADE_TWICE && !dynasties_move_fault(v, &m))
            return true;
    }
    return false;
}

static void write_ship(const view *v, struct pen *pen, int ship)
{
    const struct berth *berth = &v->g->ships[ship];
    struct phrase goods = dynasties_goods_text(&berth->goods);
    write_order(pen, "retrade %s", ship_name(v->g, ship));
    if (v->ahead)
        return;
    if (berth->trader == NONE)
        pen_explain(pen, "wait there, with %s aboard", goods.text);
    else if (berth->trader == v->seat)
        pen_explain(pen, "take %d of %s", GOODS_TAKEN, goods.text);
    else
        pen_explain(pen, "split %s with %s", goods.text, seat_name(v->g, berth->trader));
}

static void fall_back(const view *v, struct pen *pen)
{
    write_ship(v, pen, dynasties_ship_to_fall_back_on(v->g, v->seat));
}

static void offer_ships(const view *v, struct pen *pen)
{
    if (v->ahead && !can_trade_twice(v))
        return;
    fall_back(v, pen);
    FOR_EACH_SHIP (ship, v->g)
        if (!v->ahead && ship != dynasties_ship_to_fall_back_on(v->g, v->seat))
            write_ship(v, pen, ship);
}

const struct question dynasties_retrade = {
    .name = "retrade",
    .prompt = "Name the ship for your second trade",
    .verbs = VERBS(&retrade_verb),
    .need = need_retrade,
    .fallback = fall_back,
    .offer = offer_ships,
    .offers_shown = MOST_SHIPS,
    .worth_a_mail = is_due,
};
