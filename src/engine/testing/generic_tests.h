/*
 * What must hold for every game. Bots play it at each pace, with the fewest, the usual and the most
 * seats and with each of its test_options, and checks are made between the turns.
 */
#pragma once

#include "engine/state/rules.h"

struct test_plan {
    int seeds;      /* how often each kind of match is played */
    int only;       /* the number of the one match to play, or 0 for all */
    GString *story; /* gets all that is told, unless it is NULL */

    /* Seconds from any start, by which a slow match that never ends is given up; or NULL. */
    double (*clock)(void);

    /* A script whose matches are short then plays more seeds, for errors and endings alone. */
    bool plays_on;
};

/* What a test found, and where. Texts may have several lines. */
struct finding {
    char *text;  /* NULL if there is none */
    char *where; /* the seats, the options, the bots, the seed and the turn; or NULL */
    int match;   /* from 1 */
};

struct test_result {
    const char *promise; /* "every match ends" */
    struct finding failure, suspicion;
    bool is_cut_short; /* a match could not be played, so it has not been tried in full */
};

/* A `struct test_result` for each test. The caller frees the list. */
GArray *generic_tests_run(const struct game *game, struct test_plan plan);

/* How many matches a plan with no `only` plays. */
int generic_tests_count_matches(const struct game *game, int seeds);
