#include "toy.h"

enum {
    MOST = 999,
};

static const struct names ship_names = BOX_NAMES("ship", ships);
static const struct names card_names = WORDS("card", "calm", "fog", "gale", "reef");

static const struct field ship_fields[] = {
    REQUIRED(struct ship, name, LABEL),
    OPTIONAL(struct ship, speed, NUMBER(0, 9)),
    {0},
};

static const struct field box_fields[] = {
    REQUIRED(struct box, ships, LIST_OF(RECORD(struct ship, ship_fields))),
    {0},
};

static const struct field option_fields[] = {
    OPTION(struct options, wage, NUMBER(0, 20), "10", "Paid as each market opens."),
    OPTION(struct options, high_tide, FLAG, "no", "Ships go a mile further."),
    {0},
};

static const struct field seat_fields[] = {
    PUBLIC(struct seat, coins, NUMBER(0, MOST)),
    PUBLIC(struct seat, goods, NUMBER(0, MOST)),
    PUBLIC(struct seat, miles, BY_NAME(&ship_names, NUMBER(0, MOST))),
    OWNED(struct seat, hand, LIST_OF(NAME(&card_names)), .counted = true),
    SECRET(struct seat, fate, NAME(&card_names)),
    {0},
};

static const struct field chest_fields[] = {
    PUBLIC(struct chest, owner, SEAT_OR_NONE, .owner = true),
    OWNED(struct chest, gold, NUMBER(0, MOST)),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, weather, NUMBER(0, MOST)),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    SECRET(struct state, deck, LIST_OF(NAME(&card_names))),
    PUBLIC(struct state, chests, LIST_OF(RECORD(struct chest, chest_fields))),
    {0},
};

static bool read_amount(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_number(r, "the amount", 0, MOST, &o->amount);
}

static bool read_sail(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_name(r, &ship_names, &o->ship))
        return false;
    mark_subject(r, o->ship);
    return read_amount(r, g, o);
}

static const char *check_coins(const view *v, const struct order *o)
{
    int coins = v->g->seats[v->seat].coins;
    return o->amount <= coins ? NULL : because(v, "you have %d coins", coins);
}

static const char *check_speed(const view *v, const struct order *o)
{
    return o->amount <= v->g->box->ships.items[o->ship].speed ? NULL : "that is too far";
}

static const struct verb bid_verb = {.name = "bid", .read = read_amount, .check = check_coins};
static const struct verb sail_verb = {.name = "sail", .read = read_sail, .check = check_speed};
static const struct verb buy_verb = {
    .name = "buy", .read = read_amount, .check = check_coins, .several = true};

static enum need need_to_bid(const view *v)
{
    return v->g->seats[v->seat].coins > 0 ? NEED_ANSWER : NEED_NOTHING;
}

static enum need need_to_buy(const view *v)
{
    return v->g->seats[v->seat].coins > 0 ? NEED_OPTIONAL : NEED_NOTHING;
}

static void bid_nothing(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "bid 0");
}

static void stay_in_port(const view *v, struct pen *pen)
{
    write_order(pen, "sail %s 0", name_of(v->g, &ship_names, v->subject));
}

const struct question toy_bid = {.name = "bid",
                                 .prompt = "Bid",
                                 .verbs = VERBS(&bid_verb),
                                 .need = need_to_bid,
                                 .fallback = bid_nothing};
const struct question toy_buy = {.name = "buy",
                                 .prompt = "Buy goods",
                                 .verbs = VERBS(&buy_verb),
                                 .repeats = true,
                                 .need = need_to_buy};
const struct question toy_sail = {.name = "sail",
                                  .prompt = "Sail",
                                  .verbs = VERBS(&sail_verb),
                                  .subjects = SHIPS,
                                  .fallback = stay_in_port};

static int market(struct state *g, struct table *t)
{
    FOR_EACH_SEAT (seat, g)
        g->seats[seat].coins += g->options.wage;
    tell(t, "Wages are paid.");

    struct order bids[TOY_SEATS];
    int winner = 0;
    ask_all(t, &toy_bid, bids);
    FOR_EACH_SEAT (seat, g)
        winner = bids[seat].amount > bids[winner].amount ? seat : winner;
    g->seats[winner].coins -= bids[winner].amount;
    tell(t, "%s wins for %d.", seat_name(g, winner), bids[winner].amount);

    g->weather = roll(t, MOST, "weather");
    FOR_EACH_SEAT (seat, g) {
        struct order o;
        while (ask(t, &toy_buy, seat, &o)) {
            g->seats[seat].coins -= o.amount;
            g->seats[seat].goods += o.amount;
            tell(t, "%s buys %d.", seat_name(g, seat), o.amount);
        }
    }
    return VOYAGE;
}

static int voyage(struct state *g, struct table *t)
{
    call_for(t, QUESTIONS(&toy_sail));
    for (int ship = 0; ship < SHIPS; ship++) {
        FOR_EACH_SEAT (seat, g) {
            struct order o;
            ask_about(t, &toy_sail, seat, ship, &o);
            g->seats[seat].miles[ship] += o.amount + g->options.high_tide;
        }
    }
    return MARKET;
}

static void set_up(struct state *g, G_GNUC_UNUSED struct table *t)
{
    for (int card = 0; card < TOY_CARDS; card++)
        pile_add(&g->deck, card);
}

static int own_coins(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->seats[v->seat].coins;
}

static const char *audit(const struct state *g)
{
    return g->seats[ADA].goods + g->seats[BOB].goods > MOST ? "there are too many goods" : NULL;
}

const struct game toy_game = {
    .name = "toy",
    .fewest_seats = 2,
    .most_seats = TOY_SEATS,
    .box = RECORD(struct box, box_fields),
    .state = RECORD(struct state, state_fields),
    .order_size = sizeof(struct order),
    .set_up = set_up,
    .phases =
        (const struct phase[]){
            [MARKET] = {"market", "the market", market, QUESTIONS(&toy_bid, &toy_buy)},
            [VOYAGE] = {"voyage", "the voyage", voyage, QUESTIONS(&toy_sail)},
            {0},
        },
    .facts = (const struct fact[]){{.name = "coins", .value = own_coins}, {0}},
    .audit = audit,
};

rules *toy_rules(const struct game *game)
{
    g_autoptr(GError) error = NULL;
    rules *r = rules_with(
        game, BOB + 1, "ships.json",
        "[{\"name\": \"gull\", \"speed\": 3}, {\"name\": \"tern\", \"speed\": 5}]", &error);
    assert_succeeded(r, error);
    return r;
}

playing *start_toy(const char *options)
{
    return start(toy_rules(&toy_game), options);
}

rules *variant_rules(struct variant *v, int (*run)(struct state *g, struct table *t))
{
    return variant_rules_asking(v, run, toy_game.phases[MARKET].questions);
}

rules *variant_rules_asking(struct variant *v, int (*run)(struct state *g, struct table *t),
                            const struct question *const *questions)
{
    *v = (struct variant){toy_game, {toy_game.phases[MARKET], toy_game.phases[VOYAGE]}};
    v->phases[MARKET].run = run;
    v->phases[MARKET].questions = questions;
    v->game.phases = v->phases;
    return toy_rules(&v->game);
}
