/* How much of a mail is read. A mail at a limit is read, and one past it is refused. */
#pragma once

enum {
    MEBIBYTE = 1024 * 1024,
    LIMIT_MAIL_SIZE = 40 * MEBIBYTE,
    LIMIT_HEADER_SIZE = 1 * MEBIBYTE, /* of all parts together */
    LIMIT_TEXT_SIZE = 2 * MEBIBYTE,   /* of all parts that are read, HTML with its markup */
    LIMIT_MIME_LEVELS = 32,
    LIMIT_MIME_PARTS = 500,
    LIMIT_HTML_DEPTH = 500,
};
