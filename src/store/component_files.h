/* A host's own component files, which take the place of a game's standard ones. */
#pragma once

#include "engine/state/rules.h"

#define COMPONENTS_KEY "components"

/* Says how many files the folder overrides, or -1. */
int component_files_read(const struct game *game, const char *folder, components *parts,
                         GError **error);

/* Whether a set of this name is compiled in, from games/GAME/sets/. No path is such a name. */
bool component_files_has_set(const struct game *game, const char *name);

/* Takes such a set, and never looks at the disk. It is for a value that came by mail. */
bool component_files_choose_set(const struct game *game, const char *name, components *parts,
                                GError **error);

/*
 * For the host's value of the setting `components`: a folder, which must override something, or
 * failing that a set's name.
 */
bool component_files_choose(const struct game *game, const char *value, components *parts,
                            GError **error);
