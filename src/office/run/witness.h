/* A mail that is sent only to settle doubts, when no other is there to show what the server takes.
 */
#pragma once

#include "office/run/doubts.h"

/* The mail and its recipient, for the caller to free; or NULL if no mail would prove anything. */
GBytes *witness_compose(const office *o, const doubts *all, char **to);
