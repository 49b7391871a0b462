/* Chooses the parts of a mail that hold its text, and reads what is new in them. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/mime.h"

/* Sets `text` and the members that follow it, or fails with a sentence for the sender. */
bool body_read(const mime_part *root, const struct mail_host *host, incoming *mail, GError **error);
