/* The match from set-up to the winner, and the game as the engine sees it. */
#include "tabletop.h"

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

/*
 * Reports list the orders in this order, and receipts judge them in it. So each comes after the
 * orders that can make it legal.
 */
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

static bool is_out(const struct state *g, int seat)
{
    return g->seats[seat].out;
}

static const struct revision revisions[] = {
    {2, .old_options = "verbs=all", .plays_alike = true},
    {0},
};

const struct game tabletop_game = {
    .name = "tabletop",
    .summary = "A referee for any game that you own: sealed orders, votes, bids, dice and cards.",
    .revision = 2,
    .fewest_seats = 2,
    .most_seats = MAX_SEATS,
    .usual_seats = 3,
    .box = &tabletop_box_type,
    .state = &tabletop_state_type,
    .order_size = sizeof(struct order),
    .prepare = tabletop_prepare,
    .set_up = set_up,
    .phases = phases,
    .facts = facts,
    .rulings = VERBS(&tabletop_ballot_verb, &tabletop_deal_verb, &tabletop_shuffle_verb,
                     &tabletop_out_verb),
    .score = score,
    .wins = wins,
    .is_out = is_out,
    .audit = tabletop_audit,
    .describe = tabletop_describe,
    .describe_components = tabletop_describe_components,
    .draw = tabletop_draw_board,
    .has_picture = tabletop_has_board,
    .verb_fault = tabletop_verb_fault,
    .revisions = revisions,
    .bot = tabletop_bot,
    .stand_in = tabletop_stand_in,
    .list_holdings = tabletop_list_holdings,
    .list_synonyms = tabletop_list_synonyms,
    .demo_options = "turns=6",
    .test_options =
        (const char *const[]){"ballots=secret reveal=any", "verbs=vote,secret,draw", NULL},
};
