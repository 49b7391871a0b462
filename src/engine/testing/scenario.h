/* Scenarios: a position, dice and orders, then what must hold. docs/scenarios.md has the form. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * Runs one. An error starts with "FILE:LINE: ". `story`, if not NULL, gets all that the rules told,
 * to anyone.
 */
bool scenario_run(const char *text, const char *file, GString *story, GError **error);

/* Gives the game that a `game` line names, held. Without one, only built-in games are known. */
struct game;
struct game_finder {
    const struct game *(*find)(const void *data, const char *word, GError **error);
    const void *data;
};

bool scenario_run_with(struct game_finder finder, const char *text, const char *file,
                       GString *story, GError **error);
