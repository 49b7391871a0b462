/* The "From: … Sent: … To: …" that Outlook and its like put above a quote, in any language. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/lines.h"

struct header_block {
    guint lines;        /* 0 if there is none */
    const char *sender; /* what its From says, within one of the lines; or NULL */
};

/* Under a rule or a title, less proof will do. */
struct header_block header_block_at(const GArray *lines, guint index, const struct mail_host *host,
                                    bool is_under_rule);
