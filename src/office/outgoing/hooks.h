/* The executables in the home's hooks/, which are told of events after they have happened. */
#pragma once

#include "office/step/step.h"

/* Has the match owe "start", "turn" or "end", for the turn that it has just played. */
bool hooks_owe_turn(const step *s, GError **error);

/* Runs them on each event that is owed, then on "trouble" if the run's troubles are new. */
void hooks_run(office *o);

/* What the last run reported: {kind, match} for each trouble, or NULL. The caller frees it. */
json_object *hooks_last_troubles(const office *o);

/* The paths of those that would be run. */
GPtrArray *hooks_list(const office *o);
