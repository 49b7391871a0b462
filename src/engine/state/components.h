/* A game's files, as text. */
#pragma once

#include "engine/game.h"

#define GAME_RULEBOOK "RULES.md"
#define COMPONENT_OPTIONS "options.json"

/* A set of component files. Both members map a file's name to a string. */
typedef struct components {
    json_object *texts;
    json_object *origins; /* the path to give in an error, if not the name */
} components;

/* Those that are compiled in, or that a scripted game was loaded with. */
components *components_standard(const struct game *game);
components *components_new(void);
components *components_copy(const components *c);
void components_free(components *c);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(components, components_free)

const char *components_origin(const components *c, const char *file);

/* Whether the components may give the options other defaults: the game ships such a file. */
bool components_take_options(const struct game *game);
