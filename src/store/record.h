/*
 * A turn's record: all that replaying it needs, and what came of it. It is JSON, sealed into the
 * history. The office plays a turn through the same two functions that `verify` replays it with.
 */
#pragma once

#include "engine/play/play.h"

/* A rollback's headline. While a match runs, it is all that shows one in the history. */
#define ROLLBACK_HEADLINE "back to the start of turn "

/* What a commit does. */
enum deed {
    DEED_NONE,
    DEED_SET_UP,
    DEED_TURN,
    DEED_ROLLBACK,
    DEED_RESTART,
    DEED_END,
    DEED_CATCH_UP, /* plays the paused phase again, since the rules have changed under it */
};
extern const struct names deed_names;

/* Rulings, as the record keeps them. `quote` and `reason` are free text, or NULL. */
json_object *ruling_notice(const char *quote, const char *format, va_list arguments)
    G_GNUC_PRINTF(2, 0);
json_object *ruling_adjust(const char *pointer, const char *value, const char *reason);
json_object *ruling_of_game(const char *text);

/* Carries one out and tells of it. `viewer` is as for play_rule(). */
bool ruling_apply(play *p, json_object *ruling, int viewer, GError **error);

/* Points the adjustments in a list at the present schema. `position` is not yet migrated. */
void rulings_migrate(const struct game *game, int from, json_object *rulings,
                     json_object *position);

/* Starts the record of a deed, with the sheets as they stand. It shares the rulings. */
json_object *record_new(const play *p, int turn, enum deed deed, json_object *rulings);
enum deed record_deed(json_object *record);
int record_revision(json_object *record);

/* Brings its position and rulings to the present schema. It goes on naming its own revision. */
void record_migrate(const struct game *game, json_object *record);

/*
 * Does the deed, on a play that has had the rulings and holds the sheets. `before` is the options'
 * state for a set-up, and the record of the turn before the one to return to for a rollback.
 */
struct precedent {
    const struct state *options;
    json_object *record;
};
bool record_perform(play *p, json_object *record, struct precedent before, GError **error);

/* Adds the position and the journal. It fails if the position would not load again. */
bool record_finish(json_object *record, const play *p, GError **error);

/* Whether nothing can follow it. */
bool record_is_last(json_object *record);

/* The play as the turn left it, with the turn's journal and the sheets that it began with. */
play *record_play(json_object *record, const rules *r, const struct key *secret, GError **error);

/* The play as the turn began: after its rulings, with its sheets. A set-up has no `previous`. */
play *record_play_before(json_object *record, json_object *previous, const rules *r,
                         const struct key *secret, GError **error);

/* All of a play, as record_play() takes it. */
json_object *record_of_play(const play *p);

/* A copy of a play under another script's rules, if it fits them. */
play *record_move_play(const play *p, const rules *r, GError **error);

/* Whether its deed is done under a script that its own commit brings. */
bool record_has_new_script(json_object *record);

GBytes *record_seal(json_object *record, const struct key *secret, int turn);
json_object *record_unseal(GBytes *sealed, const struct key *secret, int turn, GError **error);
