/*
 * An index of when each match next needs attention, so that an idle run need open no match. Each
 * entry is an empty file named TIME.MATCH, in a folder for its hour, so that later hours are not
 * even listed.
 *
 * A spare entry only makes a run look at a match for nothing, but a missing one would lose a
 * deadline. So before a match is changed it is marked, which makes it due at once, and afterwards
 * it is given its true time. Change a match's entries only while holding its lock.
 */
#pragma once

#include "store/home.h"

enum {
    DUE_AT_ONCE = 1,
};

/* The entries that are due. A missing index is rebuilt, with every match due. */
GPtrArray *due_list(const home *h, gint64 now, GError **error);
const char *due_entry_match(const char *entry);

/* Durably marks a match, before it is changed. The mark replaces its entry for the time `old`. */
bool due_mark(const home *h, const char *name, gint64 old, GError **error);

/* Sets its true time, or NEVER, in place of the mark and of the time that it had. */
bool due_set(const home *h, const char *name, gint64 old, gint64 time, GError **error);

/* Drops a listed entry, unless it gives the true time. */
bool due_forget(const home *h, const char *entry, gint64 time, GError **error);
