/* One fetch in progress: what every source does with a mail, a problem and the cursor. */
#pragma once

#include "base/json.h"
#include "mail/fetch/addressee.h"
#include "mail/fetch/fetch.h"

enum {
    FETCH_HEADER_LIMIT = 256 * 1024, /* bytes of a header that are read */
};

typedef struct fetch_session {
    const struct fetch *fetch;
    json_object *cursor;
    char *saved_cursor; /* as it is on disk */
    GPtrArray *problems;
    int taken;
    bool stopped; /* by a problem that going on would only repeat */
} fetch_session;

fetch_session *fetch_session_begin(const struct fetch *fetch);

/* The cursor's object for a source, such as one folder of an account. It may be empty. */
json_object *fetch_session_place(fetch_session *h, const char *source);

/* Writes the cursor if it has changed. */
void fetch_session_save(fetch_session *h);

/* Notes a problem, which makes the fetch incomplete. */
void fetch_session_note(fetch_session *h, const char *format, ...) G_GNUC_PRINTF(2, 3);
void fetch_session_stop(fetch_session *h, const GError *cause);

/*
 * Stores a mail durably, unless it is a bounce of somebody else's mail. If the mail cannot be
 * stored, the session stops.
 */
bool fetch_session_take(fetch_session *h, GBytes *mail, enum addressee addressee);

/* What stands in for a mail that is over the limit. */
GBytes *fetch_session_stub(GBytes *header, gint64 size);

/* Saves the cursor, frees the session, and tells whether the fetch was complete. */
bool fetch_session_finish(fetch_session *h, int *taken, GError **error);
