/* Does what the schedule says is due in a match: reminders, judging and turns. */
#pragma once

#include "office/step/step.h"

/* Does all that is due, which may be several turns, and commits the step. */
bool tick_match(step *s, GError **error);

/* The last of a turn's reports is being sent. If that is late, moves the deadline and commits. */
bool tick_reports_sent(step *s, GError **error);
