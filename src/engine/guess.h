/* Tells a mistyped order from prose: one slip in its first word, or that word missing. */
#pragma once

#include "engine/grammar.h"

/* Whether `typed` is one slip from a command's word, and not itself an everyday word or a seat. */
bool guess_is_slip(const view *v, const char *typed, const char *word);

/* Reads the order that a line starting with no verb was probably meant to be. */
bool guess_order(const struct grammar *grammar, const struct phase *phase, const char *text,
                 reading *result);
