/* Who the open turn is waiting for. */
#pragma once

#include "store/match.h"

/* Bots, and seats on autopilot, are always ready: their orders are written as the turn resolves. */
struct attendance {
    bool asked[MAX_SEATS];
    bool awaited[MAX_SEATS]; /* a person who is asked, and has not answered it beforehand */
    bool ready[MAX_SEATS];
    bool answered[MAX_SEATS]; /* ready, or would be but for `wait` */
    bool silent[MAX_SEATS];   /* has not answered, and has not tried to */

    bool all_ready, all_answered, any_silent, any_wrote;
    bool player_asked;  /* some seat is awaited */
    bool player_needed; /* and not all that such seats are asked is optional */
    bool bot_needed;    /* a seat that a bot plays has such a question, now or later in the phase */
    bool all_autopilot; /* there are people, and all are on autopilot */
    bool stirred; /* a player wrote or planned for this turn: standing orders alone do not count */
};

struct attendance attendance_take(const match *m);
