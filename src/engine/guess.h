/* Tells a mistyped order from prose: its first word has a slip, is missing, or comes late. */
#pragma once

#include "engine/grammar.h"

/* Whether `typed` is one slip from a command's word, and not itself an everyday word or a seat. */
bool guess_is_slip(const view *v, const char *typed, const char *word);

/* Reads the order that a line starting with no verb was probably meant to be. */
bool guess_order(const struct grammar *grammar, const struct phase *phase, const char *text,
                 reading *result);
