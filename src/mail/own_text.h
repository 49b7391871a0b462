/* Finds what a player typed although it is marked as a quote. */
#pragma once

#include "mail/incoming.h"
#include "mail/lines.h"

/* Makes such lines LINE_TYPED again, before the quotes are marked. */
void own_text_reclaim(GArray *lines, const struct mail_host *host);
