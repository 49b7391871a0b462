/*
 * Notices a home that has been put back by plain copying, whose deadlines may be long past.
 *
 * No copy keeps the inode and the change time of a folder. So the home has an empty folder, and a
 * file that says what those were. It is a folder because backups by hard link change a file's time.
 */
#pragma once

#include "office/home/office.h"

#define COPY_GUARD_PATH "private/place"

enum whereabouts {
    HOME_IN_PLACE,
    HOME_UNNOTED, /* nothing shows that it is a copy, and its place is yet to be noted */
    HOME_COPIED,
};

enum whereabouts copy_guard_look(const office *o);

/* A failure is ignored: at worst, a later run looks at the deadlines again. */
void copy_guard_note(const office *o, enum whereabouts found);
