/* Chooses the parts of a mail that hold its text, and reads what is new in them. */
#pragma once

#include "mail/incoming.h"
#include "mail/mime.h"

/* Sets `text`, `had_quote` and `full_lines`, or fails with a sentence for the sender. */
bool body_read(const mime_part *root, const char *host, incoming *mail, GError **error);
