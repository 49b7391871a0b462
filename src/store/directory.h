/*
 * Finds matches without opening them all: those that know an address, and those with a free seat.
 * An entry is made before the match is changed, so after a crash it may be wrong. Check it against
 * the match itself.
 */
#pragma once

#include "store/home.h"

/* Keys are addresses, except for this one, which lists the matches that have a free seat. */
#define DIRECTORY_FREE_SEATS "free seats"

bool directory_add(const home *h, const char *key, const char *match, GError **error);
bool directory_drop(const home *h, const char *key, const char *match, GError **error);
bool directory_forget(const home *h, const char *key, GError **error);
GPtrArray *directory_list(const home *h, const char *key, GError **error);
