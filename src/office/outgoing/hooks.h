/* The executables in the home's hooks/, which are told of events after they have happened. */
#pragma once

#include "office/step/step.h"

/* Queues "start", "turn" or "end" with the commit of the turn that has just been played. */
bool hooks_owe_turn(const step *s, GError **error);

/*
 * Runs the hooks on each queued event, then on "trouble" if the run's troubles are new. One that
 * reaches its time limit is called no more in this run, and hears the rest in later ones.
 */
void hooks_run(office *o);

/* What the last run reported: {kind, match} for each trouble, or NULL. The caller frees it. */
json_object *hooks_last_troubles(const office *o);
