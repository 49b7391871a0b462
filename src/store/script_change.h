/*
 * Gives a match in Lua a mended script and rulebook. Its components stay as they are.
 *
 * The change waits in the match's file for a turn of its own, whose commit has the new files, and
 * which plays the open phase again under them. So `verify` knows which script played each turn.
 */
#pragma once

#include "store/match.h"

/*
 * Checks that the match, and each of its past turns, can be read under the new script. If the match
 * has yet to start the change is made at once. `files` are a folder's.
 */
bool script_change_propose(match *m, const components *files, GError **error);

/* A copy of the play under the script that waits. */
play *script_change_play(match *m, GError **error);

/* Makes that script the match's own. The old play stays good until the match is freed. */
void script_change_adopt(match *m);
void script_change_drop(match *m);

/* Adopts the script of a history that is ahead of the match, if that has another. */
bool script_change_follow(match *m, const history *h, GError **error);
