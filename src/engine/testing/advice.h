/* What an author can do about a failure that the engine words for a host. */
#pragma once

#include "engine/testing/bout.h"

/* The failure's message, with any advice on a line of its own. The caller frees it. */
char *advice_for_failure(const char *message, int turn);

/* The same for a match that has been given up. */
char *advice_for_endless_match(const struct bout *b);

/* Whether the message is a script's own error, which starts with its file and line. */
bool advice_is_for_script(const char *message);
