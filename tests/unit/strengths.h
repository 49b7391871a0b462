/*
 * The rules of movement said a second time, as a test of a guess. Once it is known which moves
 * succeed, every strength is plain arithmetic, and the guess is right if they bear it out. This
 * shares no code with the adjudicator.
 */
#pragma once

#include "melee.h"

/* By unit. */
struct guess {
    bool moves[MOST_PROVINCES];
    bool is_stranded[MOST_PROVINCES]; /* its convoy is taken to fail, as in a paradox */
};

bool guess_is_borne_out(const struct melee *m, const struct guess *g);

/* What follows from a guess. */
bool guess_dislodges(const struct melee *m, const struct guess *g, int unit);
bool guess_gives_support(const struct melee *m, const struct guess *g, int unit);
