/*
 * Takes what was stored under a game's revision `from` through each later step of its `revisions`.
 * Each works in place, on JSON, before the schema sees it. What is damaged is left for the loader.
 */
#pragma once

#include "engine/game.h"

bool migration_knows(const struct game *game, int revision);

/* Whether every step since then is declared to play alike. */
bool migration_plays_alike(const struct game *game, int from);

void migration_of_state(const struct game *game, int from, json_object *state);

/* A file's name to its text. A text that no step changes stays as it is, to the byte. */
void migration_of_components(const struct game *game, int from, json_object *texts);

/* An option's key to its value. It adds the old values of newer options. */
void migration_of_options(const struct game *game, int from, json_object *options);

/*
 * Where a moderator's `adjust` of this unmigrated state would now point, and with what value. It
 * replaces both strings, unless no such place is left.
 */
void migration_of_adjustment(const struct game *game, int from, json_object *state, char **pointer,
                             char **value);
