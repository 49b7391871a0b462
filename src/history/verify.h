/* Audits a history. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * Appends what it checked to `account`. A fault is EX_DATAERR and names its turn. Turns that were
 * played under an earlier revision, which this one does not play alike, and that do not replay, are
 * neither a pass nor a fault: EX_UNAVAILABLE.
 */
bool verify_history(const char *path, GString *account, GError **error);
