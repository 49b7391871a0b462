/* Locks that the system lets go when their process dies, so that none is ever stale. */
#pragma once

#include <glib.h>

typedef struct file_lock file_lock;

enum lock_patience {
    LOCK_WAIT,      /* for half a minute, which only a stopped process outlasts; then EX_TEMPFAIL */
    LOCK_WAIT_LONG, /* likewise for ten minutes, which a busy run may need */
    LOCK_TRY,       /* fails with EX_UNAVAILABLE if another process holds it */
};

file_lock *file_lock_take(const char *path, enum lock_patience patience, GError **error);
void file_lock_release(file_lock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(file_lock, file_lock_release)

/* Leaves a short note for the next holder. It outlasts a crash, but perhaps not a power cut. */
void file_lock_write_note(file_lock *lock, const char *note);

/* The last note, or an empty string, for the caller to free. */
char *file_lock_read_note(file_lock *lock);
