/* Brings a match's private file up to the present revision of its game, before it is loaded. */
#pragma once

#include "engine/game.h"

/* The revision that the file was written under. Format 1 names none, and is taken for the first. */
int match_file_revision(const struct game *game, json_object *file);

/* It refuses a newer revision. The file goes on naming the one that it was written under. */
bool match_file_migrate(json_object *file, const char *path, GError **error);
