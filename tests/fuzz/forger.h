/* Makes changed copies of an honest history, as someone who knows its secret could. */
#pragma once

#include "fuzz.h"

typedef struct forger {
    char *repository;  /* where each forgery is written, over the last */
    int forged_turn;   /* of the last */
    bool is_published; /* whether the last goes on to the end, where the secret is */

    struct office *office;
    struct key secret;
    GPtrArray *turns;
} forger;

/* Its honest history is a demo for two. */
forger *forger_new(const char *game, const char *const *settings);
void forger_free(void *prepared);

/* Changes one file or one record. An empty feed changes nothing. */
void forge(forger *by, struct feed *f);
