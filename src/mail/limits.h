/* How much of a mail is read. A mail at a limit is read, and one past it is refused. */
#pragma once

/*
 * Of a mail that is too large we fetch only the header, and put this field above it to give the
 * true size.
 */
#define HEADER_OF_OVERSIZE "X-Turnpost-Oversize"

enum {
    MEBIBYTE = 1024 * 1024,
    LIMIT_MAIL_SIZE = 40 * MEBIBYTE,
    MAIL_SIZE_KEPT = LIMIT_MAIL_SIZE + 1, /* enough to show that it is past the limit */
    LIMIT_HEADER_SIZE = 1 * MEBIBYTE,     /* of all parts together */
    LIMIT_TEXT_SIZE = 2 * MEBIBYTE,       /* of all parts that are read, HTML with its markup */
    LIMIT_TEXT_LINES = 50 * 1000,         /* likewise; each line is work, however short it is */
    LIMIT_MIME_LEVELS = 32,
    LIMIT_MIME_PARTS = 500,
    LIMIT_HTML_DEPTH = 500,
};
