/* The `expect` lines of a scenario. */
#pragma once

#include "engine/play/play.h"

/* Checks what follows the word `expect`. A refusal that was expected is taken off `refused`. */
bool expectation_check(play *p, const char *text, bool refused[MAX_SEATS], GError **error);
