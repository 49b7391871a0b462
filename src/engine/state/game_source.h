/*
 * What the engine knows of a game that is loaded from a script, and not compiled in. Such a game
 * lives while someone holds it, and its functions can fail.
 */
#pragma once

#include "engine/state/components.h"

#define GAME_SCRIPT "game.lua"
#define GAME_RUNS_TOO_LONG "the script runs for too long; look for a loop that never ends"

struct game_source {
    components *files; /* its script and rulebook too, so that a match freezes them all */
    int holders;

    /* What a script declares may depend on its components, so other ones make another game. */
    const struct game *(*load)(const char *name, const components *files, GError **error);
    void (*fill_box)(const struct game *game, struct box *box);
    char *(*take_fault)(const struct game *game, bool ends_turn);
    void (*free)(const struct game *game);
};

/* These do nothing to a game that is compiled in, or to NULL. */
const struct game *game_hold(const struct game *game);
void game_let_go(const struct game *const *game);

/* For a variable that holds a game until it goes out of scope. */
#define HELD __attribute__((cleanup(game_let_go)))

/*
 * A function that fails gives a harmless answer. This gives the first such failure since it was
 * last called, for the caller to free; or NULL. With `ends_turn` the script may do a turn's work
 * again.
 */
char *game_take_fault(const struct game *game, bool ends_turn);

/* The same as an error. */
bool game_check_fault(const struct game *game, GError **error);
