/*
 * Files that survive a crash: every write, sync and rename is checked.
 * The caller frees the paths, contents and lists returned.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>

enum {
    FILE_PRIVATE = 0600,
    FILE_PUBLIC = 0644,
    FOLDER_PRIVATE = 0700,
    FOLDER_PUBLIC = 0755,
};

#define path_join(...) g_build_filename(__VA_ARGS__, NULL)

bool file_exists(const char *path);

/*
 * Whether the file is known not to be there. If it cannot be looked at, as in a folder that we may
 * not read, both this and file_exists() are false.
 */
bool file_is_gone(const char *path);

/* Whether both are names of one file. */
bool file_is_same(const char *path, const char *other);

/* Seconds since it was last written, or NEVER if there is no such file. */
gint64 file_age(const char *path, gint64 now);

/* When it was last written, in microseconds since 1970, or 0. Setting that may fail unreported. */
gint64 file_time(const char *path);
void file_set_time(const char *path, gint64 time);

/* A missing file, or a folder in its place, fails with EX_NOINPUT. */
GBytes *file_read(const char *path, GError **error);

/* The same, but keeps only so many bytes, so that no file can use up the memory. */
GBytes *file_read_start(const char *path, size_t most, GError **error);

/* Likewise from an open file; a pipe is read to its end. The name is for messages. */
GBytes *file_read_open(int fd, const char *name, size_t most, GError **error);

/* Reads a file that a person saved, as text_decode() does. */
char *file_read_text(const char *path, GError **error);

/* Writes and syncs the contents. The name is durable only once its folder is synced. */
bool file_write(const char *path, const void *data, size_t size, mode_t mode, GError **error);

/*
 * Like file_write(), but only starts the writing, and the caller must sync the file later. Syncing
 * several files that were started together takes about as long as syncing one.
 */
bool file_write_ahead(const char *path, const void *data, size_t size, mode_t mode, GError **error);

/* Puts new contents in place, whole or not at all, and durably. One writer at a time. */
bool file_replace(const char *path, const void *data, size_t size, mode_t mode, GError **error);

/* Adds to the end of a private file, which it makes if need be. Syncs nothing. */
bool file_append(const char *path, const char *text, GError **error);

/* Makes an empty file if there is none. Syncs nothing. */
bool file_touch(const char *path, GError **error);

/*
 * Renames a file, and syncs no folder. Between file systems, where that cannot be done, it makes a
 * durable copy and removes the original.
 */
bool file_move(const char *from, const char *to, GError **error);

/* A file that is already gone counts as removed. */
bool file_remove(const char *path, GError **error);

/* Syncs a file or a folder. */
bool file_sync(const char *path, GError **error);

/* Makes a folder and any missing parents, durably. */
bool folder_make(const char *path, mode_t mode, GError **error);

/* The names in a folder, sorted, without those that start with a dot. */
GPtrArray *folder_list(const char *path, GError **error);

/* The same with those, but for "." and "..". */
GPtrArray *folder_list_all(const char *path, GError **error);
