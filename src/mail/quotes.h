/* Tells the new text of a reply from what it quotes, and from its signature. */
#pragma once

#include "mail/incoming.h"
#include "mail/lines.h"

/* Afterwards the lines of kind LINE_TYPED are the new text. */
void quotes_mark(GArray *lines, const struct mail_host *host);
