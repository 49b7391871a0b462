/* The "From: … Sent: … To: …" that Outlook and its like put above a quote, in any language. */
#pragma once

#include "mail/lines.h"

/* How many lines the block at `index` has, or 0. Under a rule or a title, less proof will do. */
guint header_block_at(const GArray *lines, guint index, const char *host, bool is_under_rule);
