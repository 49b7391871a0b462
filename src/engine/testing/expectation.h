/*
 * The `expect` lines of a scenario.
 * The caller frees the word returned.
 */
#pragma once

#include "engine/play/play.h"

/* Checks what follows the word `expect`. A refusal that was expected is taken off `refused`. */
bool expectation_check(play *p, const char *text, bool refused[MAX_SEATS], GError **error);

/* Cuts off the first word of a line, which may be in double quotes, and moves past it. */
char *scenario_word(const char **text);
