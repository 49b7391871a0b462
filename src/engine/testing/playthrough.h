/* Has bots play one match of the generic tests, from its set-up to its end. */
#pragma once

#include "engine/testing/lineup.h"

/* All but the first two members may be NULL. */
struct playthrough {
    const struct game *game;
    const struct fixture *fixture;

    /* Called with the orders on file. Without it, each position's reports are rehearsed. */
    bool (*before_turn)(void *data, struct bout *b, GError **error);
    void *data;

    double (*clock)(void); /* by which a slow match that never ends is given up */
    GString *story;        /* gets all that is told, to anyone */
    GChecksum *record;     /* gets each position, with its story */
    GHashTable *asked;     /* gets the name of each question that is put */

    /* What came of it. */
    int turn; /* 0 before the first */
    bool is_endless;
};

bool playthrough_run(struct playthrough *run, GError **error);
