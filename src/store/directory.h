/*
 * Finds matches without opening them all: those that know an address, and those with a free seat.
 * An entry is made before the match is changed, so it is a hint that the match itself must confirm.
 */
#pragma once

#include "store/home.h"

/* A key that is no address. */
#define DIRECTORY_FREE_SEATS "free seats"

bool directory_add(const home *h, const char *key, const char *match, GError **error);
bool directory_drop(const home *h, const char *key, const char *match, GError **error);
GPtrArray *directory_list(const home *h, const char *key, GError **error);
