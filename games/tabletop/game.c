#include "tabletop.h"

const struct names tabletop_card_names = BOX_NAMES("card", cards);
const struct names tabletop_deck_names = BOX_NAMES("deck", decks);
const struct names tabletop_token_names = BOX_NAMES("token", tokens);
const struct names tabletop_counter_names = BOX_NAMES("counter", counters);

static const struct field deck_fields[] = {
    REQUIRED(struct deck, name, LABEL),
    REQUIRED(struct deck, cards, LABELS),
    {0},
};

static const struct field token_fields[] = {
    REQUIRED(struct token, name, LABEL),
    OPTIONAL(struct token, each, NUMBER(0, MOST_PLACED)),
    {0},
};

static const struct field counter_fields[] = {
    REQUIRED(struct counter, name, LABEL),
    OPTIONAL(struct counter, start, NUMBER(0, MOST_ON_COUNTER)),
    {0},
};

static const struct field box_fields[] = {
    REQUIRED(struct box, decks, RECORDS(struct deck, deck_fields)),
    REQUIRED(struct box, tokens, RECORDS(struct token, token_fields)),
    REQUIRED(struct box, counters, RECORDS(struct counter, counter_fields)),
    {0},
};

static const struct names ballot_kinds =
    WORDS("kind of ballot", [BALLOTS_OPEN] = "open", [BALLOTS_SECRET] = "secret");
static const struct names reveal_kinds =
    WORDS("kind of revealing", [REVEAL_OWN] = "own", [REVEAL_ANY] = "any");

static const struct field option_fields[] = {
    OPTION(struct options, turns, NUMBER(0, 100000), "0",
           "The match ends after this many turns. With 0 it runs until it is ended.",
           .changeable = true),
    OPTION(struct options, ballots, NAME(&ballot_kinds), "open", "Whether voters are named.",
           .changeable = true),
    OPTION(struct options, reveal, NAME(&reveal_kinds), "own",
           "Whose tokens a seat's \"reveal\" turns over.", .changeable = true),
    {0},
};

static const struct field seat_fields[] = {
    PUBLIC(struct seat, out, FLAG),
    PUBLIC(struct seat, counters, BY_NAME(&tabletop_counter_names, NUMBER(0, MOST_ON_COUNTER))),
    OWNED(struct seat, hand, PILE_OF(&tabletop_card_names), .counted = true),
    {0},
};

static const struct field pile_fields[] = {
    SECRET(struct piles, draw, PILE_OF(&tabletop_card_names), .counted = true),
    SECRET(struct piles, discard, PILE_OF(&tabletop_card_names), .counted = true),
    {0},
};

static const struct field placed_fields[] = {
    PUBLIC(struct placed, place, TEXT),
    PUBLIC(struct placed, owner, SEAT, .owner = true),
    OWNED(struct placed, token, TEXT),
    PUBLIC(struct placed, face_up, TEXT),
    {0},
};

static const struct field candidate_fields[] = {
    PUBLIC(struct candidate, name, LABEL),
    {0},
};

static const struct field ballot_fields[] = {
    PUBLIC(struct ballot, question, TEXT),
    PUBLIC(struct ballot, choices, RECORDS(struct candidate, candidate_fields)),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, turns_played, NUMBER(0, G_MAXINT - 1)),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    PUBLIC(struct state, decks, BY_NAME(&tabletop_deck_names, RECORD(struct piles, pile_fields))),
    PUBLIC(struct state, placed, RECORDS(struct placed, placed_fields)),
    PUBLIC(struct state, ballot, RECORD(struct ballot, ballot_fields)),
    {0},
};

static bool list_cards(struct box *box, int deck, struct flaw *flaw)
{
    for (int i = 0; i < box->decks.items[deck].cards.count; i++) {
        const char *name = box->decks.items[deck].cards.items[i].name;
        int known = names_find(&tabletop_card_names, box, name);
        if (known != NONE && box->cards.items[known].deck != deck)
            return flawed(flaw, "decks", deck, "the card \"%s\" is in two decks; rename it in one",
                          name);
        if (known != NONE)
            continue;
        if (list_full(&box->cards))
            return flawed(flaw, "decks", deck, "the decks may hold at most %d different cards",
                          MOST_CARD_NAMES);
        struct card *card = list_append(&box->cards);
        g_strlcpy(card->name, name, sizeof card->name);
        card->deck = deck;
    }
    return true;
}

static bool prepare(struct box *box, struct flaw *flaw)
{
    box->purse = names_find(&tabletop_counter_names, box, "purse");
    box->score = names_find(&tabletop_counter_names, box, "score");
    for (int deck = 0; deck < box->decks.count; deck++)
        if (!list_cards(box, deck, flaw))
            return false;
    return true;
}

/* T1 */
static void set_up(struct state *g, struct table *t)
{
    const struct box *box = g->box;
    FOR_EACH_SEAT (seat, g)
        for (int counter = 0; counter < box->counters.count; counter++)
            g->seats[seat].counters[counter] = box->counters.items[counter].start;

    for (int i = 0; i < box->decks.count; i++) {
        const struct deck *deck = &box->decks.items[i];
        for (int card = 0; card < deck->cards.count; card++)
            pile_add(&g->decks[i].draw,
                     names_find(&tabletop_card_names, box, deck->cards.items[card].name));
        pile_shuffle(t, &g->decks[i].draw, "shuffle %s", deck->name);
    }
}

/* A deck's piles have room for all its cards only if there are no more than the box holds. */
static const char *audit(const struct state *g)
{
    int cards[MOST_DECKS] = {0};
    FOR_EACH_SEAT (seat, g)
        for (int i = 0; i < g->seats[seat].hand.count; i++)
            cards[g->box->cards.items[g->seats[seat].hand.items[i]].deck]++;
    for (int deck = 0; deck < g->box->decks.count; deck++) {
        const struct piles *piles = &g->decks[deck];
        if (cards[deck] + piles->draw.count + piles->discard.count > MOST_IN_DECK)
            return "a deck would have more than 256 cards";
        for (int i = 0; i < piles->draw.count + piles->discard.count; i++) {
            int card = i < piles->draw.count ? piles->draw.items[i]
                                             : piles->discard.items[i - piles->draw.count];
            if (g->box->cards.items[card].deck != deck)
                return "a card would be in another deck's pile";
        }
    }
    return NULL;
}

enum need tabletop_need(const view *v)
{
    return v->g->seats[v->seat].out ? NEED_NOTHING : NEED_ANY;
}

/* T2 */
static int turn(struct state *g, struct table *t)
{
    tabletop_show_words(g, t);
    tabletop_roll_dice(g, t);
    tabletop_move_cards(g, t);
    tabletop_move_tokens(g, t);
    tabletop_change_counters(g, t);
    tabletop_hold_auction(g, t);
    tabletop_count_votes(g, t);

    bool anyone_in = false;
    FOR_EACH_SEAT (seat, g)
        anyone_in |= !g->seats[seat].out;
    g->turns_played++;
    return !anyone_in || (g->options.turns > 0 && g->turns_played >= g->options.turns) ? MATCH_OVER
                                                                                       : 0;
}

/* Reports offer the orders in this order. Receipts judge them in it, so each follows its causes. */
static const struct phase phases[] = {
    {"orders", "the seats write their orders", turn,
     QUESTIONS(&tabletop_seal, &tabletop_secret, &tabletop_add, &tabletop_pay, &tabletop_vote,
               &tabletop_bid, &tabletop_roll, &tabletop_play, &tabletop_discard, &tabletop_give,
               &tabletop_draw, &tabletop_remove, &tabletop_place, &tabletop_reveal,
               &tabletop_pass)},
    {0},
};

static int own_counter(const view *v, int counter)
{
    return v->g->seats[v->seat].counters[counter];
}

static int cards_held(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->seats[v->seat].hand.count;
}

static int this_turn(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->turns_played + 1;
}

static const struct fact facts[] = {
    {.names = &tabletop_counter_names, .help = "your counter of that name", .value = own_counter},
    {.name = "cards", .help = "how many cards you hold", .value = cards_held},
    {.name = "turn", .help = "the number of this turn", .value = this_turn},
    {0},
};

static int score(const struct state *g, int seat)
{
    return g->box->score == NONE ? 0 : g->seats[seat].counters[g->box->score];
}

/* T14 */
static bool wins(const struct state *g, int seat)
{
    FOR_EACH_SEAT (rival, g)
        if (!g->seats[rival].out && score(g, rival) > score(g, seat))
            return false;
    return !g->seats[seat].out && score(g, seat) > 0;
}

const struct game tabletop_game = {
    .name = "tabletop",
    .summary = "A referee for any game that you own: sealed orders, votes, bids, dice and cards.",
    .revision = 1,
    .fewest_seats = 2,
    .most_seats = MAX_SEATS,
    .usual_seats = 3,
    .box = RECORD(struct box, box_fields),
    .state = RECORD(struct state, state_fields),
    .order_size = sizeof(struct order),
    .prepare = prepare,
    .set_up = set_up,
    .phases = phases,
    .facts = facts,
    .rulings = VERBS(&tabletop_ballot_verb, &tabletop_deal_verb, &tabletop_shuffle_verb,
                     &tabletop_out_verb),
    .score = score,
    .wins = wins,
    .audit = audit,
    .describe = tabletop_describe,
    .bot = tabletop_bot,
    .demo_options = "turns=6",
    .test_options = (const char *const[]){"ballots=secret reveal=any", NULL},
};
