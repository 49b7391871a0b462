/* A state's schema, compiled into the bytes that each viewer may see. */
#pragma once

#include "engine/schema.h"

typedef struct redaction redaction;

enum {
    REDACTION_SLACK = 64, /* a cache line */
};

/*
 * Where to put a state, in room that has that much to spare. Redaction is twice as quick between
 * states that start on a cache line. aligned_alloc() would leave glibc's heap full of holes.
 */
static inline void *redaction_align(void *room)
{
    return (char *)room + -(guintptr)room % REDACTION_SLACK;
}

redaction *redaction_new(const struct type *state, const struct box *box);
void redaction_free(redaction *r);

/*
 * Copies a state, with zeros for all that not everyone may see. `copy` must be all zeros, or an
 * earlier such copy, since what nobody may see is not written.
 */
void redaction_apply(const redaction *r, const struct state *whole, struct state *copy);

/*
 * Makes one viewer's copy of a state into another's, each a seat, EVERYONE or the MODERATOR. It
 * touches only what seats own. The state must not have changed since it was copied.
 */
void redaction_change_viewer(const redaction *r, const struct state *whole, int was, int viewer,
                             struct state *copy);
