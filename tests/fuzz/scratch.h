/* Throwaway folders and homes, for the targets that need files. */
#pragma once

#include "office/admin/demo.h"

enum {
    SCRATCH_NOW = 1894017600, /* 2030 */
};

#define SCRATCH_HOST "judge@example.net"

/* An empty home. Releasing it removes its folder. */
office *scratch_office_new(void);
void scratch_office_release(void *o);

/* The same with a demo for two that has been played to its end. */
office *scratch_office_with_demo(const char *game, const char *const *settings);

/*
 * A free path, deep inside a new folder. A write that climbs out of that path still lands in the
 * folder, where enclosure_remove() finds it and aborts.
 */
char *enclosure_new(void);
void enclosure_remove(const char *path);

/* Whether an input has too few ".." to climb out of the whole folder. No other may be tried. */
bool enclosure_holds(GBytes *input);
