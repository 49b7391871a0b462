/* One fetch in progress: what every source does with a mail, a problem and the cursor. */
#pragma once

#include "base/json.h"
#include "mail/addressee.h"
#include "mail/fetch.h"

enum {
    HAUL_HEADER_LIMIT = 256 * 1024, /* bytes of a header that are read */
};

typedef struct haul {
    const struct fetch *fetch;
    json_object *cursor;
    char *saved_cursor; /* as it is on disk */
    GPtrArray *problems;
    int taken;
    bool stopped; /* by a problem that going on would only repeat */
} haul;

haul *haul_begin(const struct fetch *fetch);

/* The cursor's object for a source, such as one folder of an account. It may be empty. */
json_object *haul_place(haul *h, const char *source);

/* Writes the cursor if it has changed. */
void haul_save(haul *h);

/* Makes the fetch incomplete. */
void haul_note(haul *h, const char *format, ...) G_GNUC_PRINTF(2, 3);
void haul_stop(haul *h, const GError *cause);

/* Stores a mail durably, unless it is another's bounce. If it cannot, the haul stops. */
bool haul_take(haul *h, GBytes *mail, enum addressee addressee);

/* What stands in for a mail that is over the limit. */
GBytes *haul_stub(GBytes *header, gint64 size);

/* Saves the cursor, frees the haul, and tells whether the fetch was complete. */
bool haul_finish(haul *h, int *taken, GError **error);
