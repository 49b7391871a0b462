/*
 * Work that a match leaves for the end of a run, such as a push to its mirror. Each chore is an
 * empty file, FOLDER/MATCH.NUMBER. The number is there so that finishing a match's chores does not
 * cross off one that was added meanwhile.
 */
#pragma once

#include "store/match.h"

/* The chore appears with the match's next commit. */
bool chores_owe(match *m, const char *folder, int number, GError **error);

/* The matches that have any, each once. `chores` is a folder's home_list(). */
GPtrArray *chores_matches(const GPtrArray *chores);

bool chores_cross_off(const home *h, const char *folder, const GPtrArray *chores,
                      const char *match_name, GError **error);
