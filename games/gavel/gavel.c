/* gavel: the whole of a small game. docs/games-in-c.md goes through it. */
#include "engine/game.h"

enum {
    MOST_SEATS = 6,
    MOST_LOTS = 8,
    HIGHEST_CARD = 12,
    PHASE_AUCTION = 0,
};

struct lot {
    char name[NAME_SIZE];
    int worth;
};

struct box {
    struct seats seats;
    LIST(struct lot, MOST_LOTS) lots;
};

struct seat {
    int points;
    LIST(int, MOST_LOTS) hand;
};

struct state {
    const struct box *box;
    int lot; /* on sale now */
    LIST(int, MOST_LOTS) unsold;
    struct seat seats[MOST_SEATS];
};

struct order {
    const struct verb *verb;
    int card;
};

static const struct names lot_names = BOX_NAMES("lot", lots);

static const struct field lot_fields[] = {
    REQUIRED(struct lot, name, LABEL),
    REQUIRED(struct lot, worth, NUMBER(0, 99)),
    {0},
};

static const struct field box_fields[] = {
    REQUIRED(struct box, lots, RECORDS(struct lot, lot_fields), .filled = true),
    {0},
};

static const struct field seat_fields[] = {
    PUBLIC(struct seat, points, NUMBER(0, 9999)),
    OWNED(struct seat, hand, LIST_OF(NUMBER(1, HIGHEST_CARD)), .counted = true),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, lot, NAME(&lot_names)),
    SECRET(struct state, unsold, PILE_OF(&lot_names), .counted = true),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    {0},
};

static bool read_bid(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_number(r, "the card", 1, HIGHEST_CARD, &o->card);
}

static bool holds(const view *v, int card)
{
    return pile_has(&v->g->seats[v->seat].hand, card);
}

static const char *check_bid(const view *v, const struct order *o)
{
    return holds(v, o->card) ? NULL : because(v, "you hold no %d", o->card);
}

static const struct verb bid = {
    .name = "bid",
    .usage = "bid CARD",
    .help = "Plays a card face down. The highest that nobody else plays takes the lot.",
    .example = "bid 7",
    .read = read_bid,
    .check = check_bid,
};

static void offer_bids(const view *v, struct pen *pen)
{
    for (int card = 1; card <= HIGHEST_CARD; card++)
        if (holds(v, card))
            write_order(pen, "bid %d", card);
}

/* G2. The default is the first line written, and so the lowest card. */
static const struct question bidding = {
    .name = "bid",
    .prompt = "Bid for the lot",
    .verbs = VERBS(&bid),
    .fallback = offer_bids,
    .offer = offer_bids,
    .offers_shown = MOST_LOTS,
};

/* G1 */
static void set_up(struct state *g, struct table *t)
{
    LIST(int, 4 * HIGHEST_CARD) deck = {0};
    while (!list_full(&deck))
        pile_add(&deck, 1 + deck.count % HIGHEST_CARD);
    pile_shuffle(t, &deck, "cards");
    for (int lot = 0; lot < g->box->lots.count; lot++) {
        pile_add(&g->unsold, lot);
        FOR_EACH_SEAT (seat, g)
            pile_add(&g->seats[seat].hand, pile_draw(&deck));
    }
    pile_shuffle(t, &g->unsold, "lots");
    g->lot = pile_draw(&g->unsold);
}

/* G2 to G4 */
static int auction(struct state *g, struct table *t)
{
    struct order bids[MOST_SEATS];
    ask_all(t, &bidding, bids);

    int times_played[HIGHEST_CARD + 1] = {0};
    FOR_EACH_SEAT (seat, g) {
        if (pile_take(&g->seats[seat].hand, bids[seat].card) != NONE) {
            times_played[bids[seat].card]++;
            tell(t, "%s bids %d.", seat_name(g, seat), bids[seat].card);
        }
    }
    int buyer = NONE;
    FOR_EACH_SEAT (seat, g)
        if (times_played[bids[seat].card] == 1 &&
            (buyer == NONE || bids[seat].card > bids[buyer].card))
            buyer = seat;

    const struct lot *lot = &g->box->lots.items[g->lot];
    const char *who = buyer == NONE ? "nobody" : seat_name(g, buyer);
    if (buyer != NONE)
        g->seats[buyer].points += lot->worth;
    tell(t, "The %s goes to %s.", lot->name, who);
    tell_headline(t, "%s takes the %s", who, lot->name);
    if (g->unsold.count == 0)
        return MATCH_OVER;
    g->lot = pile_draw(&g->unsold);
    return PHASE_AUCTION;
}

static const struct phase phases[] = {{"auction", "a lot is on sale", auction, QUESTIONS(&bidding)},
                                      {0}};

static int score(const struct state *g, int seat)
{
    return g->seats[seat].points;
}

static void describe(const view *v, page *p)
{
    const struct state *g = v->g;
    const struct lot *lot = &g->box->lots.items[g->lot];
    page_paragraph(p, "The lot is the %s, worth %d. %d to come.", lot->name, lot->worth,
                   g->unsold.count);
    FOR_EACH_SEAT (seat, g) {
        struct phrase hand = {0};
        for (int i = 0; sees(v, seat) && i < g->seats[seat].hand.count; i++)
            phrase_item(&hand, "%d", g->seats[seat].hand.items[i]);
        if (hand.length > 0)
            page_item(p, "%s holds %s.", seat_name(g, seat), hand.text);
    }
}

/* It plays the lowest card that is worthy of the lot. If it has none, the default plays. */
static void bot(const view *v, struct pen *pen)
{
    int card = v->g->box->lots.items[v->g->lot].worth;
    while (card < HIGHEST_CARD && !holds(v, card))
        card++;
    write_order(pen, "bid %d", MIN(card, HIGHEST_CARD));
}

const struct game gavel_game = {
    .name = "gavel",
    .summary = "A short auction with secret cards, and the example for writing a game.",
    .revision = 1,
    .fewest_seats = 2,
    .most_seats = MOST_SEATS,
    .usual_seats = 3,
    .box = RECORD(struct box, box_fields),
    .state = RECORD(struct state, state_fields),
    .order_size = sizeof(struct order),
    .set_up = set_up,
    .phases = phases,
    .score = score,
    .describe = describe,
    .bot = bot,
};
