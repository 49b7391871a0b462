/* Audits a history. */
#pragma once

#include "history/history_reader.h"

/*
 * Appends what it checked to `account`. A fault is EX_DATAERR and names its turn. Turns that were
 * played under an earlier revision, which this one does not play alike, and that do not replay, are
 * neither a pass nor a fault: EX_UNAVAILABLE.
 */
bool verify_history(const char *path, GString *account, GError **error);

/* Someone who follows the replay. `begin_turn` is given the watcher's data, and may be NULL. */
struct onlooker {
    struct dice_watcher watcher;
    void (*begin_turn)(void *data, int turn);
};

bool verify_read_history(const history_reader *reader, struct onlooker onlooker, GString *account,
                         GError **error);
