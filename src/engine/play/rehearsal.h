/* Finds a script's faults before a turn is committed, and not while its reports are written. */
#pragma once

#include "engine/play/play.h"

/*
 * Calls all that the reports of this position will. It does nothing for a game that is compiled in.
 */
bool play_rehearse(const play *p, GError **error);
