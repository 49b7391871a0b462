/* The sensible bot tries each order on its own copy of its view, and judges the next from there. */
#pragma once

#include "cave.h"

/* Worth is in hundredths of a point of fame. */
enum {
    FAME_WORTH = 100,
};

struct bot {
    struct state g;
    int seat;
    struct pen *pen;
    bool races; /* spends on boosters to be first out, and not on upgrades to collect fame */
};

static inline struct flier *flier_of(struct bot *b)
{
    return &b->g.fliers[b->seat];
}

static inline int steps_to_exit(struct bot *b)
{
    return exit_position(&b->g) - flier_of(b)->position;
}

/* bot_judgement.c */
int cave_bot_card_worth(struct bot *b, int seat, int card);
int cave_bot_place_worth(struct bot *b, struct place place);
int cave_bot_position_worth(struct bot *b, int position);
int cave_bot_best_side(struct bot *b, int position); /* or NONE */
int cave_bot_spare_rounds(struct bot *b);

/* bot_endgame.c */
void cave_bot_hire(struct bot *b);
void cave_bot_dig(struct bot *b);

/* bot_trade.c */
void cave_bot_trade(struct bot *b);
