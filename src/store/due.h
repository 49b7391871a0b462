/*
 * When each match next needs attention, so that an idle run opens none. It is empty files named
 * TIME.MATCH, in a folder for each hour, so that those to come are not even listed. An entry too
 * many costs a look; one too few would lose a deadline. Change a match's entries only under its
 * lock.
 */
#pragma once

#include "store/home.h"

enum {
    DUE_AT_ONCE = 1,
};

/* The entries that are due. A missing index is rebuilt, with every match due. */
GPtrArray *due_list(const home *h, gint64 now, GError **error);
const char *due_entry_match(const char *entry);

/* Durably makes a match due, in place of the time that it had, before it is changed. */
bool due_mark(const home *h, const char *name, gint64 old, GError **error);

/* Sets its true time, or NEVER, in place of the mark and of the time that it had. */
bool due_set(const home *h, const char *name, gint64 old, gint64 time, GError **error);

/* Drops a listed entry, unless it gives the true time. */
bool due_forget(const home *h, const char *entry, gint64 time, GError **error);
