/*
 * Keeps libgit2 from reading a damaged loose object, which is an object that git stores in a file
 * of its own. Given a truncated one, libgit2 1.5 loops for ever. turnpost writes only packs, but a
 * clone, or a history that git has worked on, may have loose objects.
 */
#pragma once

#include "store/git.h"

/*
 * From now on each loose object is checked just before `odb` first reads it, and the read fails if
 * it is damaged. `objects` is the database's folder. The first damaged file is reported in
 * `*damage`, which the caller frees, and which must outlive every read. Returns a libgit2 result.
 */
int loose_guard_add(git_odb *odb, const char *objects, GError **damage);

/* After a failure: if the guard has found damage, reports that in place of libgit2's error. */
void loose_guard_explain(const GError *damage, GError **error);
