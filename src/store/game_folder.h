/* Games in Lua that are folders on the disk. The caller holds each game that it gets. */
#pragma once

#include "lua/catalogue.h"

/* The script, the rulebook and the .json files of a folder. The path may be that of its script. */
components *game_folder_read(const char *path, GError **error);

/* The game is named after the folder. */
const struct game *game_folder_load(const char *path, GError **error);

bool game_folder_exists(const char *path);

/* A game in the home's games/, or else a built-in one. It is for a name that came by mail. */
const struct game *game_named(const char *home_folder, const char *name, GError **error);

/* The same for the host, who may also give a folder's path. */
const struct game *game_named_by_host(const char *home_folder, const char *word, GError **error);

/* All that game_named() knows. The caller frees the list. */
GPtrArray *game_names(const char *home_folder);
