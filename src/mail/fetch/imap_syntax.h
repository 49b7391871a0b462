/* The pieces of RFC 3501's grammar that fetching needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A folder's name, in valid UTF-8, as a quoted string in modified UTF-7. */
char *imap_quote_folder(const char *name);

/*
 * The folder's name in a LIST response, as UTF-8; or NULL for any other line. `literal` is the
 * line's, or NULL. `marks` gets its attributes, such as "\Junk", for the caller to free.
 */
char *imap_read_folder(const char *line, GBytes *literal, char ***marks);

/* A date for SEARCH SINCE that is early enough for `time`, whatever the server's time zone. */
char *imap_date_before(gint64 time);

/* The number after a word in a response, as in "(UID 7" or "[UIDVALIDITY 7]". */
bool imap_find_number(const char *line, const char *word, gint64 *number);

/* The INTERNALDATE in a response. */
bool imap_find_arrival(const char *line, gint64 *time);
