/* "On Tuesday, Judge wrote:" in any language, told from a player's own sentence. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/lines.h"

struct attribution {
    guint lines;     /* 0 if there is none */
    size_t offset;   /* the bytes of typed text before it on its first line */
    bool is_certain; /* even if no marked quote follows it */
};

struct attribution attribution_at(const GArray *lines, guint index, const struct mail_host *host);
