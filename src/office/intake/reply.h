/* A letter from a member, with a good ticket: reads it, and queues its receipt. */
#pragma once

#include "office/intake/letter.h"

/* `turn` is the ticket's. `consent` is the line that has just admitted the holder, or NULL. */
bool reply_read(step *s, const letter *l, member *holder, int turn, const char *consent,
                GError **error);
