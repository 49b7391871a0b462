/*
 * Finds openers. An opener is what a mail program puts above a quote: rules (horizontal lines), a
 * title such as "Original Message", a header block or an attribution.
 */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/lines.h"

struct opener {
    guint end;           /* the first line after it that shows anything; 0 if there is no opener */
    size_t offset;       /* the bytes of typed text before it on its first line */
    bool is_attribution; /* it is only an attribution, with no rule or title */
    bool is_drawn;       /* it is only rules, which a player may have drawn */
    bool is_others;      /* it names a sender by address, and not the host */
};

struct opener opener_at(const GArray *lines, guint index, const struct mail_host *host);

/* Whether MAIL_FIRST_LINE starts within this line, however it was wrapped or decorated. */
bool opener_is_our_first_line(const GArray *lines, guint index);
const char *opener_our_first_line_in(const GArray *lines, guint index); /* where; or NULL */

/* The first line from `index` on of which that is so, or the number of lines. */
guint opener_find_our_first_line(const GArray *lines, guint index);

/* The character, such as "|", with which a line seems quoted although it has no ">"; or 0. */
char opener_odd_mark(const struct line *line);
