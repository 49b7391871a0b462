/* Tells the new text of a reply from what it quotes, and from its signature. */
#pragma once

#include "mail/lines.h"

/* Afterwards the lines of kind LINE_TYPED are the new text. `host` is our own address. */
void quotes_mark(GArray *lines, const char *host);
