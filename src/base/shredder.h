/*
 * Removes a row of files without waiting for the disk. Each name goes at once, but the file's
 * blocks are freed on another thread, since a disk that is told of every freed block is slow to
 * answer.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct shredder shredder;

shredder *shredder_new(void);

/* As file_remove(). */
bool shredder_remove(shredder *s, const char *path, GError **error);

/* Waits until all is freed. */
void shredder_free(shredder *s);
