/* Tells the new text of a reply from what it quotes, and from its signature. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/lines.h"

/* Afterwards the lines of kind LINE_TYPED are the new text. */
void quotes_mark(GArray *lines, const struct mail_host *host);
