/*
 * Chooses the matches that a letter concerns, without locking any. A letter goes
 *
 *   - to the match that its ticket names;
 *   - to each match that it asks to join or to watch;
 *   - failing those, to its sender's one match, which answers with a fresh ticket. A sender with
 *     several gets a list of them. A bounce goes to each match that knows the address that bounced.
 *
 * A mail that was delivered before, or that a robot wrote, goes nowhere. A stranger's question,
 * such as `help`, is answered here, and so is mail that makes a match.
 */
#pragma once

#include "office/intake/letter_take.h"

struct visit {
    letter *letter;
    enum route route;
};

typedef struct routing {
    office *office;
    GTree *visits; /* a match's name to its array of struct visit */
} routing;

/* Adds the routes of a letter. If it has none, it is logged and archived at once. */
bool routing_add(routing *in, letter *l, GError **error);
