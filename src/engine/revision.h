/*
 * How a match that began under a game's earlier rules is brought up to its present ones.
 *
 * A change of rules is best made an option, whose old value such a match keeps. The rules then hold
 * no test of the revision, and every old history still replays:
 *
 *     static const struct revision revisions[] = {
 *         {2, .old_options = "truce=yes", .plays_alike = true},
 *         {3, .state = rename_money, .plays_alike = true},
 *         {0},
 *     };
 *
 * Wording needs no revision. The names of phases, questions and verbs, and the purposes of dice,
 * are stored, and are not wording.
 */
#pragma once

#include "base/json.h"

/* One step, from the revision before. All but the number may be left out. */
struct revision {
    int number;

    /* The new options' values under which the rules are as they were: "truce=yes floor=3". */
    const char *old_options;

    /* Each changes what was stored, in place. It may be a stranger's, so nothing need be there. */
    void (*state)(json_object *state);           /* whole, as the schema saves it */
    void (*components)(json_object *components); /* a member for each file, without its ".json" */
    void (*options)(json_object *options);       /* each key's value, as users write both */

    /*
     * A match that is migrated plays exactly as it did, so `verify` calls a turn that does not
     * replay forged. Without this it can say only that the turn was played under other rules.
     */
    bool plays_alike;
};

/* For migrations. A path is a JSON Pointer, in which a "*" is each seat, name or item. */

/* Gives the member at the path another name. */
void migrate_rename(json_object *root, const char *path, const char *name);

/* Adds the member at the path where it is missing. The value is JSON, or a bare word. */
void migrate_add(json_object *root, const char *path, const char *value);

void migrate_remove(json_object *root, const char *path);
