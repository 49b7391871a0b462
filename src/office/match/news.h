/* News is what happens between two reports: rulings, public press and notices. */
#pragma once

#include "office/step/step.h"

/* The notice that public press is. The argument is its author. */
#define NEWS_OF_PRESS "%s says to all:"

/* When some member is next to be told of something: DUE_AT_ONCE, a digest's time, or NEVER. */
gint64 news_due(const match *m);

/*
 * Tells each member its news, in one mail: in its receipt if it is getting one, or in a new report
 * if the board has changed. Commands from the shell leave this to the next run, so that several
 * rulings make one mail. For a member who wants a digest, public press alone waits a day.
 */
void news_post(step *s);
