/*
 * The list of a history's turns: each one's headline and round, and whether it was rolled back.
 *
 * It is a JSON array, with {"headline", "opens"} for each commit. "opens" is the round that the
 * next turn is played in, which is the public field `round` of the game's state, or else its
 * `year`, with "is_year". All of it comes from commits' subjects and state.json, so it is the same
 * whichever release reads it.
 */
#pragma once

#include "base/json.h"
#include "store/history.h"

void turn_index_add(json_object *index, const char *message, json_object *public_state);

/* Adds the history's next turn. */
void turn_index_extend(json_object *index, const history *h);

/* The turn to whose start a turn goes back; or NONE if it is no rollback. */
int turn_index_back_to(json_object *index, int turn);

/*
 * Gives each of `rows`, which has one for each turn, its `headline`, `round`, `is_year` and
 * `undone`.
 */
void turn_index_describe(json_object *index, json_object *rows);
