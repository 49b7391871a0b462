/* D1 to D3 */
#include "dynasties.h"

static void shuffle_decks(struct state *g, struct table *t)
{
    for (int card = 0; card < g->box->actions.count; card++)
        for (int copy = 0; copy < action_card(g, card)->copies; copy++)
            pile_add(&g->actions.draw, card);
    pile_shuffle(t, &g->actions.draw, "action cards");
    for (int card = 0; card < g->box->scoring.count; card++)
        if (g->box->scoring.items[card].deck == YELLOW_DECK)
            pile_add(&g->scoring.draw, card);
    pile_shuffle(t, &g->scoring.draw, "scoring cards");
}

/* D1. The green cards that are left over stay in the box, unseen. */
static void deal_to_seats(struct state *g, struct table *t)
{
    const struct start *start = &g->box->start;
    LIST(int, MOST_SCORING_CARDS) green = {0};
    for (int card = 0; card < g->box->scoring.count; card++)
        if (g->box->scoring.items[card].deck == GREEN_DECK)
            pile_add(&green, card);
    pile_shuffle(t, &green, "green cards");

    FOR_EACH_SEAT (seat, g) {
        struct seat *s = &g->seats[seat];
        s->goods = start->goods;
        s->bonus = NONE;
        while (s->scoring.count < start->scoring_cards)
            pile_add(&s->scoring, pile_draw(&green));
        dynasties_draw_action_cards(g, t, seat, start->action_cards[seat_count(g) - FEWEST_SEATS]);
    }
}

/* D2, D3 */
static void lay_out_cities(struct state *g, struct table *t)
{
    LIST(int, MOST_BOOKS) books = {0};
    for (int book = 0; book < g->box->books.count; book++)
        pile_add(&books, book);
    pile_shuffle(t, &books, "books");

    FOR_EACH_CITY (city, g) {
        struct household *h = &g->cities[city];
        bool has_books = in_play(g, city) && city_at(g, city)->reward.kind == GIFT_BOOK;
        h->spaces[PRINCE] = h->spaces[PRINCESS] = NONE;
        while (has_books && h->books.count < g->box->start.books_a_city)
            pile_add(&h->books, pile_draw(&books));
    }
}

/* D2 */
static void deal_tiles(struct state *g, struct table *t)
{
    LIST(int, MOST_TILES) tiles = {0};
    for (int tile = 0; tile < g->box->tiles.count; tile++)
        pile_add(&tiles, tile);
    pile_shuffle(t, &tiles, "tiles");
    FOR_EACH_NATION (nation, g)
        g->tiles[nation] = pile_draw(&tiles);
}

void dynasties_set_up(struct state *g, struct table *t)
{
    g->round = 1;
    g->share.place = NONE;
    bool by_lot = g->options.first_player == FIRST_BY_LOT;
    g->first = by_lot ? draw_lot(t, seat_count(g), "first player") : 0;
    tell(t, "%s is the first player%s.", seat_name(g, g->first), by_lot ? ", by lot" : "");

    shuffle_decks(g, t);
    deal_to_seats(g, t);
    dynasties_deal_characters(g, t);
    FOR_EACH_SHIP (ship, g) {
        g->ships[ship].trader = NONE;
        dynasties_refill(g, t, ship);
    }
    deal_tiles(g, t);
    lay_out_cities(g, t);
}
