/* What a bounce says of the mail that failed. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/mime.h"

/* The part that is meant for programs (RFC 3464), or NULL. */
const mime_part *bounce_status(const mime_part *root);

/* False for a notice that a mail is only late, or has arrived. */
bool bounce_is_failure(const mime_part *root);

/* Whether it holds what only a server would show: a whole mail, or a refusal such as "550 ". */
bool bounce_shows_transcript(const mime_part *root);

/* Sets `bounced_address` and `bounced_ids`, where the bounce gives them. Needs `from`. */
void bounce_read(const mime_part *root, const struct mail_host *host, incoming *mail);
