/* News is what happens between two reports: rulings, public press and notices. */
#pragma once

#include "office/step/step.h"

/* Whether some member has yet to be told of something. */
bool news_is_waiting(const match *m);

/*
 * Tells each member its news, in one mail: in its receipt if it is getting one, or in a new report
 * if the board has changed. Commands from the shell leave this to the next run, so that several
 * rulings make one mail.
 */
void news_post(step *s);
