/* Tells a mistyped order from prose: its first word has a slip, is missing, or comes late. */
#pragma once

#include "engine/orders/grammar.h"

/* Whether a line's first word is one slip from `word`, and not likelier a word or name itself. */
bool guess_is_slip(const view *v, const struct word *first, const char *word);

/* Reads the order that a line starting with no verb was probably meant to be. */
bool guess_order(const struct grammar *grammar, const struct phase *phase, const char *typed,
                 reading *result);
