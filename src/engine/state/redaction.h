/* A state's schema, compiled into the bytes that each viewer may see. */
#pragma once

#include "engine/schema.h"

typedef struct redaction redaction;

redaction *redaction_new(const struct type *state, const struct box *box);
void redaction_free(redaction *r);

/*
 * Copies a state, with zeros for all that a seat, EVERYONE or the MODERATOR may not see. `copy`
 * must be all zeros, or an earlier such copy, since what nobody may see is not written.
 */
void redaction_apply(const redaction *r, const struct state *whole, int viewer, struct state *copy);
