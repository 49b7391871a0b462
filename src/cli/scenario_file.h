/* Runs a scenario from the disk, for `scenario` and `check`. */
#pragma once

#include "cli/cli.h"

/* `story`, if not NULL, gets all that the rules tell. */
bool scenario_file_run(const struct cli *cli, const char *path, GString *story, GError **error);
