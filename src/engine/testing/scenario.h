/* Scenarios: a position, dice and orders, then what must hold. docs/scenarios.md has the form. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * Runs one. An error starts with "FILE:LINE: ". `story`, if not NULL, gets all that the rules told,
 * to anyone.
 */
bool scenario_run(const char *text, const char *file, GString *story, GError **error);
