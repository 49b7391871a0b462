/* Finds what a player typed although it is marked as a quote. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/lines.h"

/* Makes such lines LINE_TYPED again, before the quotes are marked. */
void own_text_reclaim(GArray *lines, const struct mail_host *host);
