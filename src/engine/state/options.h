/* A game's own options, which are a record in its state. */
#pragma once

#include "engine/state/rules.h"

/* Splits "KEY=VALUE", with the key in lower case. The caller frees both. */
bool option_split(const char *setting, char **key, char **value, GError **error);

/* Ends with {0}. */
const struct field *options_of(const struct game *game);
const struct field *option_find(const struct game *game, const char *key);

/* As users write them. The caller frees these. */
char *option_key(const struct field *option);
char *option_values(const struct field *option);

/* The components' own defaults, as a list of "KEY=VALUE". An error gives the file and the line. */
json_object *options_read_defaults(const rules *r, const components *parts, GError **error);

/*
 * A state that has only its options: the game's defaults, the components', then each "KEY=VALUE" of
 * a list that ends with NULL. `warning`, if not NULL, may be set to the game's advice against them.
 */
struct state *options_apply(const rules *r, const char *const *settings, const char **warning,
                            GError **error);

/* The settings that go ahead of the host's own at balanced pace. The caller frees the list. */
char **options_for_balanced_pace(const struct game *game);

/* Each option's key and value, as users write them. */
json_object *options_show(const rules *r, const struct state *g);

/* Such an object as a list of "KEY=VALUE". */
json_object *options_as_settings(json_object *options);

/* options_apply() for such a list. */
struct state *options_apply_list(const rules *r, json_object *settings, const char **warning,
                                 GError **error);
