/*
 * Finds a secret that a game in C betrays, though its state keeps it. Such a game may crash on a
 * position that its rules cannot reach, so these change only the order of its decks. Both also give
 * NULL if the rules fail.
 */
#pragma once

#include "engine/play/play.h"

/*
 * Plays the open phase twice, once with each deck that nobody sees turned upside down. If the
 * viewer then sees the same state, but a line names another card, and that card is in a rival's
 * hand, then the line has betrayed it. Returns that line, for the caller to free; or NULL.
 */
char *leak_in_story(const play *p, int viewer, GError **error);

/*
 * Plays it twice in the same way. If one turn stops where the other, with the same public story,
 * goes on, then the stop has betrayed a card. Returns the question, or NULL.
 */
const struct question *leak_in_stop(const play *p, GError **error);
