/*
 * Seeded matches of every game among bots: with the fewest and the most seats, at each pace and
 * with each of the game's test_options. GAME=name picks one game, and SEEDS=n plays more matches.
 */
#pragma once

#include "unit.h"

#include "engine/play/play.h"

enum company {
    ALL_RANDOM,
    ALL_SENSIBLE,
    ALL_SILENT,
    MIXED_COMPANY,
};

struct bout {
    play *play;
    struct key secret;
    GRand *chance;
    int turn;
};

typedef void check(struct bout *b);

/* Has the bots file their orders, none of which may be refused. */
void write_orders(play *p, enum company company);

/* Makes the check before turns, and audits the state after each. The bout is only lent. */
void play_every_game(enum company company, check *each_turn);
