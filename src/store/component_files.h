/* A host's own component files, which take the place of a game's standard ones. */
#pragma once

#include "engine/state/rules.h"

#define COMPONENTS_KEY "components"

/* Says how many files the folder overrides, or -1. */
int component_files_read(const char *folder, components *parts, GError **error);

/* For the value of the setting `components`. The folder must override something. */
bool component_files_choose(const char *folder, components *parts, GError **error);
