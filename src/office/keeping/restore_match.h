/* Puts one match back from an unpacked backup that restore_plan() has checked. */
#pragma once

#include "office/home/office.h"

/*
 * It may be repeated after a crash, and happens once: the match's commit also makes the file
 * `done`, a path in the home. If the backup's file of the match was taken, `done` holds the open
 * turn, from which on the match's mail must be read again. Otherwise it is empty.
 */
bool restore_match(office *o, const home *backup, const char *name, const char *done,
                   GError **error);
