/* A game in Lua. docs/lua.md is the reference for its script. */
#pragma once

#include "engine/state/rules.h"

/*
 * Loads the script among a game's files, which it copies. An error has the file and the line. The
 * caller holds the game.
 */
const struct game *scripted_game_new(const char *name, const components *files, GError **error);
