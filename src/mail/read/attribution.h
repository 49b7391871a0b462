/*
 * Finds an attribution, the line such as "On Tuesday, Judge wrote:" that a mail program puts above
 * a quote. It may be in any language, and must be told from a player's own sentence.
 */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/lines.h"

struct attribution {
    guint lines;     /* 0 if there is none */
    size_t offset;   /* the bytes of typed text before it on its first line */
    bool is_certain; /* it counts even if no marked quote follows it */
};

struct attribution attribution_at(const GArray *lines, guint index, const struct mail_host *host);
