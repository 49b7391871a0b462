/*
 * Does one thing to each of a list of matches, so that one which fails holds up no other.
 *
 * Matches share nothing, and each is locked while it is open. So a long list can be shared among
 * several processes, which then wait for the disk at the same time.
 */
#pragma once

#include "office/home/office.h"

struct match_list {
    const GPtrArray *names;
    bool (*work)(office *o, const char *name, void *data, GError **error);
    void *data;
};

/*
 * A failure is reported, and the match is added to the set `failed`. Any that is in that set is
 * passed over.
 */
void each_match_in_turn(office *o, const struct match_list *list, GHashTable *failed);

/* The same, but perhaps in several processes. Work that is only in memory may then be lost. */
void each_match_at_once(office *o, const struct match_list *list, GHashTable *failed);
