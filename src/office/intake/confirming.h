/* An applicant's reply: it takes a seat, starts to watch, moves or moderates; or it says no. */
#pragma once

#include "office/intake/letter.h"

/* The applicant is freed, unless it must be asked again or waits for the moderator. */
bool confirming_read(step *s, const letter *l, member *applicant, GError **error);
