/* What a seat has, and where its family stands: a receipt shows how its orders change these. */
#include "sharing.h"

static void list_cards(const view *v, struct holdings *h)
{
    const struct seat *s = own(v);
    for (int card = 0; card < v->g->box->actions.count; card++) {
        int copies = 0;
        for (int i = 0; i < s->hand.count; i++)
            copies += s->hand.items[i] == card;
        g_autofree char *label = g_strconcat("card ", action_card(v->g, card)->name, NULL);
        if (copies > 0)
            holdings_add_state(h, label, "%d in hand", copies);
    }
    for (int i = 0; i < s->scoring.count; i++) {
        int card = s->scoring.items[i];
        g_autofree char *label =
            g_strconcat("scoring card ", v->g->box->scoring.items[card].name, NULL);
        if (!v->g->foresight.played_last[card])
            holdings_add_state(h, label, "in hand");
    }
}

static void list_draws(const struct state *g, struct holdings *h)
{
    static const char *const labels[GIFT_KINDS] = {
        [GIFT_RANDOM_GOODS] = "random goods to draw",
        [GIFT_ACTION_CARDS] = "action cards to draw",
        [GIFT_SCORING_CARDS] = "scoring cards to draw",
        [GIFT_BOOK] = "books to open",
    };
    for (int kind = 0; kind < GIFT_KINDS; kind++)
        if (labels[kind])
            holdings_add_amount(h, labels[kind], g->foresight.unseen[kind]);
}

static void list_family(const view *v, struct holdings *h)
{
    const struct state *g = v->g;
    FOR_EACH_CITY (city, g) {
        if (!lives_in(g, v->seat, city))
            continue;
        enum sex sex = g->cities[city].spaces[PRINCE] == v->seat ? PRINCE : PRINCESS;
        int spouse = g->cities[city].spaces[!sex];
        g_autofree char *label = g_strconcat(sex_name(sex), " in ", city_at(g, city)->name, NULL);
        if (spouse == NONE)
            holdings_add_state(h, label, "single");
        else
            holdings_add_state(h, label, "marries %s, with a dowry to share", seat_name(g, spouse));
    }
    holdings_add_amount(h, "children", dynasties_tally(g, v->seat, TALLY_CHILDREN, NONE));
    FOR_EACH_NATION (nation, g) {
        g_autofree char *label = g_strconcat("strength in ", nation_name(g, nation), NULL);
        holdings_add_amount(h, label, dynasties_strength(g, v->seat, nation));
    }
    holdings_add_amount(h, "crown points at the end", dynasties_crowns_worth(g, v->seat));
}

static void list_ships(const view *v, struct holdings *h)
{
    FOR_EACH_SHIP (ship, v->g) {
        const struct tried_trade *trade = &v->g->foresight.trades[ship];
        const char *name = ship_name(v->g, ship);
        if (v->g->ships[ship].trader == v->seat)
            holdings_add_state(h, name, "you wait on it");
        else if (dynasties_count_goods(&trade->cargo) > 0 && trade->partner != v->seat)
            holdings_add_state(h, name, "you get %s, if %s chooses by the standard values",
                               dynasties_goods_text(&trade->got).text,
                               seat_name(v->g, trade->partner));
        else
            holdings_add_state(h, name, "you come home");
    }
}

static void list_share(const struct state *g, struct holdings *h)
{
    const struct share *share = &g->share;
    if (share->place == NONE || share->groups[1].count == 0)
        return;
    bool of_goods = is_ship(g, share->place);
    holdings_add_state(h, "the split", "(1) %s; (2) %s",
                       dynasties_lot_text(&share->groups[0], of_goods).text,
                       dynasties_lot_text(&share->groups[1], of_goods).text);
}

void dynasties_list_holdings(const view *v, struct holdings *h)
{
    const struct seat *s = own(v);
    FOR_EACH_COLOUR (good)
        holdings_add_funds(h, colour_name(good), s->goods.of[good]);
    holdings_add_funds(h, "cards", s->hand.count);
    holdings_add_funds(h, "family", dynasties_spare_members(v->g, v->seat));
    list_cards(v, h);
    const struct foresight *sight = &v->g->foresight;
    holdings_add_amount(h, "points", s->points + sight->points_last + sight->points_unasked);
    if (sight->points_unasked > 0)
        holdings_add_state(h, is_last_round(v->g) ? "the final scoring" : "your singles",
                           "%d of those points", sight->points_unasked);
    holdings_add_amount(h, "extra actions to use", s->extra_actions);
    list_draws(v->g, h);
    list_family(v, h);
    list_ships(v, h);
    list_share(v->g, h);
    if (has_passed(v->g, v->seat) && s->pass_space == QUEUE)
        holdings_add_state(h, "pass track", "in the queue");
    else if (has_passed(v->g, v->seat))
        holdings_add_state(h, "pass track", "on space %d", s->pass_space);
}
