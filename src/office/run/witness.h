/*
 * A witness is a mail sent only to see whether the server takes any. If it does, the refusals
 * before it were the recipients' fault. It is needed when the outbox has no other mail to try.
 */
#pragma once

#include "office/run/doubts.h"

/* The mail and its recipient, for the caller to free; or NULL if no mail would prove anything. */
GBytes *witness_compose(const office *o, const doubts *all, char **to);
