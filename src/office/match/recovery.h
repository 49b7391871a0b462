/*
 * Puts a match right after it has come back from a backup, whether by "turnpost restore" or by
 * plain copying. Players may have cloned turns that the backup lacks, so the match never goes back
 * behind its history. And orders may have been lost, so no old deadline is held against anyone.
 */
#pragma once

#include "office/step/step.h"

/*
 * Call it before a step may play a turn. If the history is ahead of the match, the match goes on
 * from the history's last turn. If the home has just been found to be a copy, a clock that has run
 * down starts again.
 */
bool recovery_check(step *s, GError **error);

/* For a match that is known to be restored: does both, and tells the players. */
bool recovery_resume(step *s, GError **error);
