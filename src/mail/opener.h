/* What a mail program puts above a quote: rules, titles, a header block, an attribution. */
#pragma once

#include "mail/lines.h"

struct opener {
    guint end;           /* the first line after it that shows anything; 0 if there is no opener */
    size_t offset;       /* the bytes of typed text before it on its first line */
    bool is_attribution; /* and nothing else */
};

struct opener opener_at(const GArray *lines, guint index, const char *host);

/* Whether MAIL_FIRST_LINE starts within this line, however it was wrapped or decorated. */
bool opener_is_our_first_line(const GArray *lines, guint index);

/* An <hr> or a long row of underscores, which opens a quote if nothing else does. */
bool opener_is_bare_rule(const struct line *line);

/* The character, such as "|", with which a line seems quoted although it has no ">"; or 0. */
char opener_odd_mark(const struct line *line);
