/* A seeded match among bots, as the generic tests see it before each turn. */
#pragma once

#include "engine/play/play.h"

enum company {
    MIXED_COMPANY,
    ALL_SILENT,
    ALL_RANDOM,
    ALL_SENSIBLE,
    COMPANIES,
};

struct bout {
    play *play; /* with the bots' orders on file. A check changes only copies of it */
    const char *const *settings;
    enum company company;
    int seed;
    int turn; /* from 1 */
    GRand *chance;
    GArray *last_log; /* the answers of the turn before */

    char *suspicion;   /* a check's finding that may be no fault; the caller takes it */
    GHashTable *rigid; /* the game's fields that cannot be changed without making it loop */
};

/* Sets up the bout's match with these dice. Its first phase is not yet open. */
play *bout_set_up(const struct bout *b, const rules *r, const struct key *secret, GError **error);

/* Has the bots file their orders, none of which may be refused. */
bool bout_write_orders(play *p, enum company company, GError **error);

/* True of the first turns, and then ever more rarely, so that a long match costs little more. */
bool bout_is_in_sample(const struct bout *b, int first_turns);

play *bout_twin(const struct bout *b);
int bout_any_seat(const struct bout *b);

/* A seat, or EVERYONE. */
int bout_any_viewer(const struct bout *b);

/* Appends a value as text, and frees it. */
void bout_append_json(GString *out, json_object *value);

/* Appends the position, the story and the sheets. */
void bout_append_play(GString *out, const play *p);
