/* Runs the rules on a play: the set-up, turns, restarts and rulings. */
#pragma once

#include "engine/play/earlier_log.h"
#include "engine/play/play.h"

/* Lays out the game on a copy of a state from options_apply(). The first phase is not yet open. */
void play_set_up(play *p, const struct state *options);

/*
 * These run the rules. They fail with EX_SOFTWARE if the rules cannot replay the log or do not
 * come to an end; the play is then good only for play_restart_phase() or play_free().
 */

/* Runs openings, and any phases that ask nothing, up to the next mailing or the match's end. */
bool play_open(play *p, GError **error);

/* Answers from the sheets, up to the next stop or the end of the open phase. */
bool play_resume(play *p, GError **error);

/* One whole turn: play_resume(), then play_open(). */
bool play_turn(play *p, GError **error);

/* Forgets the phase's answers and opens it again. */
bool play_restart_phase(play *p, GError **error);

/* Opens the phase from its start, taking what answers it can from a log that it had before. */
bool play_reopen_phase(play *p, earlier_log *earlier, GError **error);

/* Ends the match where it stands. */
void play_abandon(play *p);

/*
 * Rulings act at the pause, and enter the log. A bad one fails with EX_DATAERR and changes nothing.
 * `viewer` is the MODERATOR, or EVERYONE for one who holds a seat; `spelled` may be NULL.
 */
bool play_adjust(play *p, const char *pointer, const char *value, GError **error);
bool play_rule(play *p, const char *text, int viewer, char **spelled, GError **error);
