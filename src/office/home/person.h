/* A person is an address, with all the matches that know it. Nothing here locks a match. */
#pragma once

#include "office/home/office.h"
#include "store/match.h"

/* `who` is the seat, or else the moderator or watcher, that may write from the address. */
typedef struct place {
    match *match;
    const member *who;
} place;

/*
 * The person's places in matches that are not over, by name. Of a great many, only the first are
 * given. A match that cannot be read is left out, and its name added to `unreadable` if that is
 * given.
 */
GPtrArray *person_places(const office *o, const char *address, GPtrArray *unreadable,
                         GError **error);

/*
 * Where the mail goes of whoever writes from `from`, given their places: `from` itself, unless it
 * is only an address that they have allowed.
 */
const char *person_address_on_file(const GPtrArray *places, const char *from);

/* Whether the address is known to want our mail: the host has named it, or it has confirmed. */
bool person_is_known(const office *o, const char *address);

/* Whether club.organisers has the address, or its domain. */
bool person_is_organiser(const office *o, const char *address);
