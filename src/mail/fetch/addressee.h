/* Picks the mail for one address out of a mailbox that gets other mail too. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum addressee {
    ADDRESSEE_OTHER,
    ADDRESSEE_US,
    ADDRESSEE_UNSURE, /* a bounce to another address, which may yet be about a mail of ours */
};

/* Judges a mail by its header alone. A plus-address matches only itself. */
enum addressee addressee_of(GBytes *header, const char *address);

/* Settles ADDRESSEE_UNSURE, from the whole mail. */
bool addressee_owns_bounce(GBytes *mail, const char *address);
