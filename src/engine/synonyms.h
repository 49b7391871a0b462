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
 * Says what some typed words mean. Letter case does not matter, "|" parts several ways of typing
 * one thing, and a hyphen in a name may be typed as a space.
 *
 *     synonyms_add(s, "high council", "C5");             anywhere in an order
 *     synonyms_add(s, "cubes", "%s", "");                a word that adds nothing
 *     synonyms_add(s, "^ play|^ activate", "use");       only at its start
 *     synonyms_add(s, "load {1} on {2}", "load {2} {1}");  a whole order; each gap is some words
 *     synonyms_add(s, "all", "%s", ships.text);          "R1, C2" is a list: a line for each
 */
void synonyms_add(struct synonyms *s, const char *typed, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The same, but it is the typed words that have a format. */
void synonyms_add_typed(struct synonyms *s, const char *meant, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

struct synonym {
    const char *typed, *meant;
};

/* Adds each row of a table that ends with {0}. */
void synonyms_add_table(struct synonyms *s, const struct synonym *table);

/* Names a card or piece of the seat's. A line that has it, and is not understood, is refused. */
void synonyms_add_own(struct synonyms *s, const char *name);
