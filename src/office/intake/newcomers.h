/* Tells a newcomer's "Can I join?" from spam that happens to hold the word. */
#pragma once

#include "office/intake/letter.h"

/* Whether a stranger's mail asks, in a sentence, to join or for help. */
bool newcomer_asks(const letter *l);
