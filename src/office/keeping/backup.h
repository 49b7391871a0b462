/* Saves the whole home as one .tar.gz file. */
#pragma once

#include "office/home/office.h"

/* Call it between runs. Returns how many matches it has saved, or -1. */
int backup_write(office *o, const char *file, GError **error);

/* Whether a path in a home belongs in a backup, and is no lock, index or work in progress. */
bool backup_keeps(const char *name);
