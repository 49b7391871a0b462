/* The games that are built in, whether in C or in Lua. The caller holds each game that it gets. */
#pragma once

#include "engine/state/game_source.h"

/* Sorted, but for the first, which is the one that `demo` plays. The caller frees the list. */
GPtrArray *catalogue_names(void);

const struct game *game_find(const char *name, GError **error);

/* Says that there is no such game among these, and returns NULL. */
const struct game *catalogue_refuse(const char *name, const GPtrArray *names, GError **error);

/* A match's game: the script among its frozen files, or else the game in C of that name. */
const struct game *game_of_match(const char *name, json_object *files, GError **error);
