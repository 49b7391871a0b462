/*
 * An anonymous match. Its seats are dealt by lot and renamed before the set-up, so the rules, the
 * reports and the history never learn a player's name. The last turn tells them.
 */
#pragma once

#include "store/match.h"

/* For a match whose seats are all taken, and that has no rules yet. */
bool anonymity_mask_seats(match *m, GError **error);

/* Gives a turn's record the names to tell if the turn ends the match. */
void anonymity_note_players(const match *m, json_object *record);

/* For a match that has just been made anonymous. Bots are ready at once, and would stand out. */
bool anonymity_hide_readiness(match *m, GError **error);
