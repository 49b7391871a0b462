/*
 * Holds a turn's pages and its commit's message to its position and its own stored story.
 *
 * The templates are frozen into the history, so a page can be made again to the byte, but for what
 * this release words otherwise: the board's description, the phase's title and lists of seats.
 */
#pragma once

#include "history/facts.h"
#include "history/history_files.h"

/* Sets `described_otherwise` if a page differs in those ways only. */
bool page_check(lexicon *l, const history *h, const struct played_turn *turn,
                bool *described_otherwise, GError **error);
