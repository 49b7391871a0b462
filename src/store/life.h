/*
 * The life of a match. Only these transitions change its status, its turn, or the deed it awaits.
 *
 *                             PAUSED
 *     pause, pause_for_trouble ^  | resume
 *                              |  v        begin_judging
 *     OPEN --- finish_deed --> RUNNING ------------------------------> JUDGING
 *       |                         |    <------------------------------    |
 *       | call_off    finish_deed |      reopen_orders, finish_deed       | finish_deed
 *       |                         v                                       |
 *       +---------------------> OVER <------------------------------------+
 *
 * JUDGING is a running match with the flag `judging`. It can be paused too, and life_resume() takes
 * a paused match back to whichever of the two it was. A deed can be done during a pause, and may
 * end the match.
 *
 * A deed is anything that adds a commit to the history. It is first called for, and done later in
 * the same step or by the next run. These functions leave the clock alone; see
 * office/match/deadline.h.
 */
#pragma once

#include "store/match.h"

/*
 * For a match that has not started: `count` seats are still to be taken, of which `kept` are for
 * those who are invited. With none left, the set-up is called for.
 */
void life_offer_seats(struct ledger *ledger, int count, int kept);

/* Ends a match that has not started. It has no history, so this needs no deed. */
void life_call_off(struct ledger *ledger);

/*
 * One deed can wait at a time. If another does, these fail with EX_DATAERR and change nothing.
 * Catching up is the exception: nobody asked for it, so it never stands in a moderator's way.
 */
bool life_call_for(struct ledger *ledger, enum deed deed, GError **error);
bool life_call_for_rollback(struct ledger *ledger, int turn, GError **error);

/*
 * The rules have changed under the open phase. Catching up replaces a turn that is waiting. Any
 * other deed leaves that phase behind, so it stays, and no catching up is needed.
 */
void life_call_for_catch_up(struct ledger *ledger);

/* All players agree to end the match. That replaces any deed that is waiting. */
void life_agree_to_end(struct ledger *ledger);

/*
 * A deed is in the history, so the next turn opens. A pause for trouble ends here, since the rules
 * have now worked. A pause that the moderator asked for goes on.
 */
void life_finish_deed(struct ledger *ledger, bool game_is_over);

/* Closes the turn's orders while the moderator judges them, and opens them again. */
void life_begin_judging(struct ledger *ledger);
void life_reopen_orders(struct ledger *ledger);

void life_pause(struct ledger *ledger, enum pause pause);

/* The rules have failed. Keeps the reason, and drops the deed so that no run tries it again. */
void life_pause_for_trouble(struct ledger *ledger, const char *trouble);

/* Ends any kind of pause. */
void life_resume(struct ledger *ledger);
