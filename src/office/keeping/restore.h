/* Puts a home, or one match, back from a backup. restore_plan.h says how that survives a crash. */
#pragma once

#include "office/keeping/restore_plan.h"

/* Prints what it does. */
bool restore_backup(const struct restore_order *order, GError **error);

bool restore_is_unfinished(const char *path);

/* Finishes a restore that was cut short, if there is one. It waits for a run that is under way. */
bool restore_finish(const char *path, gint64 now, GError **error);
