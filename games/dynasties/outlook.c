/* How good a position looks to a seat, in tenths of a point, for examples and the bot. */
#include "lap.h"

enum {
    POINT_WORTH = 10,
    GOOD_WORTH = 15,
    SPARE_GOOD_WORTH = 7, /* a pink one, or one of a colour that the seat has plenty of */
    PLENTY = 4,
    LAST_GOOD_WORTH = 1, /* with no move left to spend it on */
    MOVES_TO_SPEND_GOODS = 3,
    ACTION_CARD_WORTH = 25,
    SCORING_CARD_WORTH = 50,
    BOOK_WORTH = 28,
    DOWRY_WORTH = 42,
    SUITOR_WORTH = 12, /* the chance of a dowry to come */
    STRENGTH_WORTH = 24,
    TRACK_STEP_WORTH = 14,
};

/* How many more moves the seat can expect, as far as that limits its spending. */
static int moves_left(const struct state *g, int seat)
{
    if (!is_last_round(g))
        return MOVES_TO_SPEND_GOODS;
    if (has_passed(g, seat))
        return 0;
    const struct seat *s = &g->seats[seat];
    return MIN(s->hand.count + s->extra_actions + g->foresight.unseen[GIFT_ACTION_CARDS],
               MOVES_TO_SPEND_GOODS);
}

static int goods_outlook(const struct state *g, int seat)
{
    int worth = g->foresight.unseen[GIFT_RANDOM_GOODS] * (GOOD_WORTH + SPARE_GOOD_WORTH) / 2;
    FOR_EACH_SHIP (ship, g)
        worth += g->ships[ship].trader == seat ? GOODS_TAKEN * GOOD_WORTH : 0;
    FOR_EACH_COLOUR (good) {
        int held = g->seats[seat].goods.of[good];
        int needed = good == GIFT_PINK ? 0 : MIN(held, PLENTY);
        worth += needed * GOOD_WORTH + (held - needed) * SPARE_GOOD_WORTH;
    }
    return worth * moves_left(g, seat) / MOVES_TO_SPEND_GOODS +
           dynasties_count_goods(&g->seats[seat].goods) * LAST_GOOD_WORTH;
}

static int cards_outlook(const struct state *g, int seat)
{
    const struct seat *s = &g->seats[seat];
    const int *unseen = g->foresight.unseen;
    int worth = unseen[GIFT_SCORING_CARDS] * SCORING_CARD_WORTH + unseen[GIFT_BOOK] * BOOK_WORTH;
    for (int i = 0; i < s->scoring.count; i++)
        worth += dynasties_card_worth(g, seat, s->scoring.items[i]) * POINT_WORTH;
    if (moves_left(g, seat) > 0)
        worth += (s->hand.count + s->extra_actions + unseen[GIFT_ACTION_CARDS]) * ACTION_CARD_WORTH;
    return worth;
}

/* Early in the match, strength in any nation counts. Later, first and second places count more. */
static int nations_outlook(const struct state *g, int seat)
{
    int presence = 0;
    int places = 0;
    FOR_EACH_NATION (nation, g) {
        presence += dynasties_strength(g, seat, nation) * STRENGTH_WORTH;
        places += dynasties_majority_worth(g, seat, nation) * POINT_WORTH;
    }
    int steps = g->box->start.rounds + 1;
    int gone = g->round * g->round / g->box->start.rounds;
    return (presence * (steps - gone) + places * gone) / steps;
}

static int family_outlook(const struct state *g, int seat)
{
    int worth = dynasties_tally(g, seat, TALLY_MARRIAGES, NONE) * DOWRY_WORTH +
                dynasties_crowns_worth(g, seat) * POINT_WORTH;
    if (!is_last_round(g))
        worth += dynasties_singles_worth(g, seat) * POINT_WORTH / 2 +
                 dynasties_tally(g, seat, TALLY_SINGLES, NONE) * SUITOR_WORTH;
    return worth;
}

static int track_outlook(const struct state *g, int seat)
{
    int space = has_passed(g, seat) ? g->seats[seat].pass_space : QUEUE;
    return space == QUEUE ? 0 : (g->box->board.pass_track.count + 1 - space) * TRACK_STEP_WORTH;
}

int dynasties_outlook(const struct state *g, int seat)
{
    return g->seats[seat].points * POINT_WORTH + goods_outlook(g, seat) + cards_outlook(g, seat) +
           nations_outlook(g, seat) + family_outlook(g, seat) + track_outlook(g, seat);
}

/* Sorts legal moves, the best first. Equals keep their order. */
void dynasties_rank_moves(const view *v, struct moves *moves)
{
    int outlooks[MOST_MOVES_LISTED];
    for (int i = 0; i < moves->count; i++) {
        struct move m = moves->items[i];
        struct state trial = *v->g;
        dynasties_make_move(&trial, NULL, v->seat, &m);
        int outlook = dynasties_outlook(&trial, v->seat);

        int place = i;
        for (; place > 0 && outlooks[place - 1] < outlook; place--) {
            outlooks[place] = outlooks[place - 1];
            moves->items[place] = moves->items[place - 1];
        }
        outlooks[place] = outlook;
        moves->items[place] = m;
    }
}
