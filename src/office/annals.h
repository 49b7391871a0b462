/* A match's history read on its own, as from a clone, with no home. */
#pragma once

#include "store/history.h"
#include "store/record.h"

typedef struct annals {
    history *history;
    json_object *page; /* match.json */
    const char *match;
    rules *rules;
    json_object *templates;
    bool published; /* the secret is in the last commit, and is the one that was promised */
    struct key secret;
} annals;

/* An error in the history starts with the turn that has it. */
annals *annals_open(const char *path, GError **error);
void annals_free(annals *a);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(annals, annals_free)

/* Needs the secret. */
json_object *annals_record(const annals *a, int turn, GError **error);

/* The state that match.json's options give. */
struct state *annals_options(const annals *a, GError **error);
