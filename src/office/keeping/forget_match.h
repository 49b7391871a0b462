/* The part of forgetting an address that changes a match. */
#pragma once

#include "mail/read/mention.h"
#include "office/step/step.h"

/* What stands in a text where the address stood. */
#define FORGOTTEN "(address removed)"

/*
 * A seat with the address goes to the bot, and any other member with it leaves. Adds a sentence to
 * `changes` for each. The address also goes from text that is not yet in the history. It commits
 * the step.
 */
bool forget_in_match(step *s, const char *address, const mention *spellings, GPtrArray *changes,
                     GError **error);
