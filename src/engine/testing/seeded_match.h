/*
 * A match that is set up from a seed and lives in memory only: for simulations and scenarios.
 * The caller frees what these return. A play borrows its rules.
 */
#pragma once

#include "engine/play/play.h"

/* The secret that a seed and a match's number stand for. */
struct key seeded_match_secret(int seed, int number);

/* Sets up a match. `settings` are "KEY=VALUE", the game's options or `pace`, and end with NULL. */
play *seeded_match_new(const rules *r, const char *const *settings, const struct key *secret,
                       GError **error);

/* The game's demo_options, then these. The caller frees the list. */
char **seeded_match_settings(const struct game *game, const char *const *settings);
