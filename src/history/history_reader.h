/* A match's history read on its own, as from a clone, with no home. */
#pragma once

#include "store/history.h"
#include "store/record.h"

typedef struct history_reader {
    history *history;
    json_object *page; /* match.json */
    const char *match;
    int revision;            /* that the match began under */
    rules *rules;            /* of a game in Lua, the latest */
    json_object *components; /* a file's name to its text, migrated */
    json_object *templates;
    bool published; /* the secret is in the last commit, and is the one that was promised */
    struct key secret;
} history_reader;

/* An error in the history starts with the turn that has it. */
history_reader *history_reader_open(const char *path, GError **error);

/* The same for one that is open already, which the reader then owns. */
history_reader *history_reader_adopt(history *h, GError **error);

void history_reader_free(history_reader *a);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(history_reader, history_reader_free)

bool history_reader_check_revision(const struct game *game, int revision, GError **error);

/* For a game in Lua: the rules as a turn's commit left them. The caller frees them. */
rules *history_reader_rules_at(const history_reader *a, int turn, GError **error);

/* Both need the secret. The second is migrated to the present rules. */
json_object *history_reader_stored_record(const history_reader *a, int turn, GError **error);
json_object *history_reader_record(const history_reader *a, int turn, GError **error);

/* The state that match.json's options give. */
struct state *history_reader_options(const history_reader *a, const rules *r, GError **error);
