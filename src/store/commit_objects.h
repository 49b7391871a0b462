/* Turns a draft into git's objects: its files, the folders that they change, and the commit. */
#pragma once

#include "store/history.h"
#include "store/pack.h"

/* Each struct object that the parent lacks. The commit is the last. */
GPtrArray *commit_objects_make(const struct commit_draft *draft, GError **error);
