/* Finds a secret that a game's story tells, though its state keeps it. */
#pragma once

#include "engine/play/play.h"

/*
 * Plays the open phase twice, once with each deck that nobody sees turned upside down. If the
 * viewer then sees the same state, but a line names another card, and that card is in a rival's
 * hand, then the line has betrayed it. Returns that line, for the caller to free; or NULL.
 */
char *leak_in_story(const play *p, int viewer);

/*
 * Plays it twice in the same way. If one turn stops where the other, with the same public story,
 * goes on, then the stop has betrayed a card. Returns the question's name, or NULL.
 */
const char *leak_in_stop(const play *p);
