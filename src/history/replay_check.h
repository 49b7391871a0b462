/* Plays one turn of a finished history again, and holds the history to what comes of it. */
#pragma once

#include "history/history_reader.h"
#include "history/story_check.h"

/* It lasts for all the turns of one history. */
typedef struct replay_check {
    const history_reader *reader;
    rules *script_rules; /* for a game in Lua, those of the turn in hand */
    lexicon *lexicon;
    json_object *index;
    struct dice_watcher watcher;
    struct story_tally story;
    int described_otherwise; /* turns whose pages put the board into other words */
} replay_check;

replay_check replay_check_new(const history_reader *reader);
void replay_check_clear(replay_check *check);

struct turn_records {
    int turn;
    json_object *previous; /* migrated, or NULL for the set-up */
    json_object *own;      /* migrated */
    json_object *shown;    /* its state before it was migrated, or NULL if that changed nothing */
};

bool replay_check_turn(replay_check *check, const struct turn_records *records, GError **error);
