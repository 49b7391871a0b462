/* The matches that the generic tests play. */
#pragma once

#include "engine/testing/bout.h"

struct fixture {
    int seats;
    const char *options; /* one of the game's test_options, or "" */
    enum pace pace;
    enum company company;
    int seed;
};

/* More seeds add matches at the end, so each keeps its number. The caller frees the list. */
GArray *lineup_new(const struct game *game, int seeds);

/* For seeded_match_new(). The caller frees the list. */
char **fixture_settings(const struct fixture *f, const struct game *game);

/* "3 seats, postal pace, random bots, seed 300" */
struct phrase fixture_title(const struct fixture *f);
