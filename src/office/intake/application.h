/* An application is a line that asks to join or to watch a match. */
#pragma once

#include "office/intake/letter.h"

/* The existing match that such a line names, else NULL. The caller frees it. */
char *application_match_in(const home *h, const char *text);

/* Obeys only the letter's first application to this match, so that a stranger gets one mail. */
bool application_read(step *s, const letter *l, GError **error);
