/* Makes a step durable, together with its mail. */
#pragma once

#include "office/step/step.h"

/*
 * Writes the step's posts as mail, works out when the match next needs attention, and commits both
 * with the match file. The step can then go on to another change. After a failure it can only be
 * freed.
 */
bool step_commit(step *s, GError **error);
