/*
 * Sentences around an order in a game's notation: "Make that A Mar - Spa", "F Lon - Nth, not Eng".
 *
 * retraction.h works on plain words, which loses a notation's signs. Here the order is cut out as
 * it was typed, and counts only if it reads as it stands.
 */
#pragma once

#include "engine/orders/grammar.h"
#include "engine/orders/sheet.h"

typedef struct correction {
    char *order;     /* what is wanted now */
    const line *old; /* the line on the sheet whose place it takes; NULL if its slot decides */
    char *why;       /* why the line must be refused instead, or NULL */
} correction;

void correction_clear(correction *c);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(correction, correction_clear)

/* Fills in a zeroed result. False if the line is no correction, or the game has no notation. */
bool correction_read(const struct grammar *grammar, const struct sheet *sheet, const char *typed,
                     correction *result);

/* Whether some words of a sentence are an order that the seat could give. A question has none. */
bool correction_may_be_within(const struct grammar *grammar, const char *typed);
