/* How far the fetching of one IMAP folder has come. */
#pragma once

#include "base/json.h"

/* Every mail up to `last` has been dealt with, except those in `owed`. */
struct imap_cursor {
    gint64 validity;
    gint64 last;
    GHashTable *owed;
    json_object *withheld; /* an owed UID to when the server first would not hand it over */
};

void imap_cursor_load(struct imap_cursor *cursor, json_object *place);
void imap_cursor_store(const struct imap_cursor *cursor, json_object *place);
void imap_cursor_clear(struct imap_cursor *cursor);

/* Starts again from the folder's first mail if the server has renumbered it. */
void imap_cursor_validate(struct imap_cursor *cursor, gint64 validity);

/* The lowest UID that may still need fetching. */
gint64 imap_cursor_first(const struct imap_cursor *cursor);

/*
 * Takes the folder's listing from imap_cursor_first() on. Adds the new mail to `owed`, drops from
 * it any mail that has gone from the folder, and moves `last` to the end of the listing.
 */
void imap_cursor_advance(struct imap_cursor *cursor, const GArray *listing);

bool imap_cursor_owes(const struct imap_cursor *cursor, gint64 uid);
void imap_cursor_settle(struct imap_cursor *cursor, gint64 uid);

/* Notes that the server would not hand a mail over, and says for how long that has been so. */
gint64 imap_cursor_withheld_for(struct imap_cursor *cursor, gint64 uid, gint64 now);
