/*
 * A sentence cut down to the words that can matter to an order. The search for a line's meaning
 * makes one change at a time, and so cannot get through all that a whole sentence has to spare.
 */
#pragma once

/* Takes and gives a wording (see wording.h). The caller frees it. */
char *skim(const char *wording);
