/*
 * The first half of a restore: unpacks a backup beside the home's own files, checks it, and decides
 * what to put back. Renaming that folder to RESTORING is the moment at which the restore happens.
 * Before it, the home is unchanged. After it, restore_finish() can always do the rest.
 */
#pragma once

#include "office/home/office.h"

#define RESTORING "private/restoring"
#define RESTORING_DRAFT RESTORING ".draft"

/* Within those. The plan has `matches`, and the flags `whole` and `fresh`. */
#define RESTORING_HOME "home"
#define RESTORING_PLAN "plan.json"

struct restore_order {
    const char *home; /* its path; it need not be a home yet */
    const char *file;
    const char *match; /* NULL for all */
    gint64 now;
    GPtrArray *left_out; /* gains a sentence for each thing in the file that is not put back */
};

bool restore_plan(const struct restore_order *order, GError **error);
