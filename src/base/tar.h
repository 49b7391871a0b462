/* Files of tar in gzip, as GNU tar writes and reads them. */
#pragma once

#include "base/file.h"

typedef struct tar_writer tar_writer;

/* The file is private to its owner, and appears only at tar_finish(), whole and durable. */
tar_writer *tar_create(const char *path, GError **error);
void tar_writer_free(tar_writer *w);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tar_writer, tar_writer_free)

/* Adds one file, or a folder without its contents. One that has gone is left out. */
bool tar_add(tar_writer *w, const char *name, const char *path, GError **error);
bool tar_finish(tar_writer *w, GError **error);

struct tar_unpacking {
    const char *folder; /* which must be empty */
    bool (*wants)(const char *name, const void *data);
    const void *data;
    GPtrArray *left_out; /* gains the names of wanted members that are not files or folders */
};

/*
 * Unpacks, unsynced, and checks the whole file. It makes no links and refuses a name that leads
 * elsewhere, so it writes only within the folder. A faulty file fails with EX_DATAERR.
 */
bool tar_unpack(const char *path, const struct tar_unpacking *how, GError **error);
