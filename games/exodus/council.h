/*
 * The council: council.c has its rules, council_orders.c and tiebreak_orders.c its questions.
 * The first council also has the choice of a colony, in colony.c.
 */
#pragma once

#include "exodus.h"

/* The subjects of a tie-break. */
enum tie {
    TIE_IN_VOTE,
    TIE_IN_ELECTION,
    TIES,
};

static inline bool holds_title(const view *v, enum title title)
{
    return seat_in_place(v->g, title) == v->seat;
}

/*
 * An answer is optional ahead of time, since nobody knows yet whether a tie-break or a pick will be
 * needed. Once the question is really put, it is required.
 */
static inline enum need when_it_comes(const view *v)
{
    return v->ahead ? NEED_OPTIONAL : NEED_ANSWER;
}

int exodus_council(struct state *g, struct table *t);

int exodus_bonuses_to_offer(const struct state *g);
bool exodus_on_docket(const struct state *g, int card);

/* Whether the Chancellor has to place this card, or this seat, among its equals. */
bool exodus_card_is_tied(const struct state *g, int card);
bool exodus_seat_is_tied(const struct state *g, int seat);

/* Turn order cards count from 1. */
bool exodus_place_is_free(const struct state *g, int card);

/* colony.c */
bool exodus_may_colonise(const struct state *g, int seat, int hex);
void exodus_move_colony(struct state *g, struct table *t, int seat, int hex);
void exodus_choose_colonies(struct state *g, struct table *t);

extern const struct question exodus_colony, exodus_vote, exodus_tiebreak, exodus_offer,
    exodus_enact, exodus_bid, exodus_pick;
