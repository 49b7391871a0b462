/* The Makefile writes game_list.h: each game's game.am adds a GAME(name) to it. */
#include "engine/state/games.h"

#define GAME(name) extern const struct game name##_game;
#include "game_list.h"
#undef GAME

#define GAME(name) &name##_game,
const struct game *const games[] = {
#include "game_list.h" // NOLINT(readability-duplicate-include)
    NULL,
};
