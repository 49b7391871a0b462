/* Plain text into lines. */
#pragma once

#include "mail/read/lines.h"

enum plain_format {
    PLAIN_FIXED,        /* a body that the sender's program may have wrapped */
    PLAIN_FLOWED,       /* RFC 3676 */
    PLAIN_FLOWED_DELSP, /* the same, where the space before a soft break was added for it */
    PLAIN_FILE,         /* an attached file, which no mail program wraps */
};

/* Adds the lines of tidy text. */
void plain_read(const char *text, enum plain_format format, GArray *lines);
