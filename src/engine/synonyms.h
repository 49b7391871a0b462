/*
 * The other words that players use for a game's orders and things. They are tried only on a line
 * that does not read as it stands, together with the engine's own allowances: a missing first word,
 * filler words, plurals, counts and lists. A line that then has one reading is filed.
 * The list is the engine's, and copies the text that it is given.
 */
#pragma once

#include <glib.h>

struct synonyms;

/*
 * Says what some typed words mean. Letter case does not matter.
 *
 *     synonyms_add(s, "high council", "C5");             anywhere in an order
 *     synonyms_add(s, "cubes", "%s", "");                a word that adds nothing
 *     synonyms_add(s, "^ play", "use");                  only at its start
 *     synonyms_add(s, "load {1} on {2}", "load {2} {1}");  a whole order; each gap is some words
 *     synonyms_add(s, "all", "%s", ships.text);          "R1, C2" is a list: a line for each
 */
void synonyms_add(struct synonyms *s, const char *typed, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Names a card or piece of the seat's. A line that has it, and is not understood, is refused. */
void synonyms_add_own(struct synonyms *s, const char *name);
