/* A folder with all that is in it, hidden files included. The caller frees the lists returned. */
#pragma once

#include "base/file.h"

/*
 * The paths within it, sorted, each folder before its contents and with a slash at its end. Links
 * are followed, and all but files and folders is left out. A folder that is not there has none.
 */
GPtrArray *tree_list(const char *folder, GError **error);

/* The same, without the folders. */
GPtrArray *tree_list_files(const char *folder, GError **error);

/* Removes a file or a folder, if it is there. It follows no link, and syncs nothing. */
bool tree_remove(const char *path, GError **error);

/* Syncs a folder and all in it. */
bool tree_sync(const char *folder, GError **error);

/* Whether a relative path stays within its folder: no part of it is empty, "." or "..". */
bool tree_path_is_safe(const char *path);

enum copying {
    COPY_MISSING, /* a file that is there already stays */
    COPY_OVER,
};

/*
 * Copies a file or a folder, if it is there, durably and with each file whole or not at all. The
 * original must be synced, and must not be changed later: the two may share their contents.
 */
bool tree_copy(const char *from, const char *to, enum copying how, GError **error);

/* The same to a place that is free, where all of it appears at once. */
bool tree_copy_whole(const char *from, const char *to, GError **error);
