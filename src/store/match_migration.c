#include "store/match_migration.h"

#include "base/error.h"
#include "engine/state/migration.h"
#include "engine/state/options.h"
#include "lua/catalogue.h"
#include "store/record.h"

int match_file_revision(const struct game *game, json_object *file)
{
    return json_member_int(file, "revision", MIN(game->revision, 1));
}

/* The file has them as they were given: "KEY=VALUE", of which the last for a key counts. */
static void migrate_options(const struct game *game, int from, json_object *file)
{
    json_object *given = json_member(file, "options", json_type_array);
    if (!given)
        return;
    g_autoptr(json_object) options = json_object_new_object();
    for (size_t i = 0; i < json_length(given); i++) {
        const char *setting = json_string(json_object_array_get_idx(given, i));
        g_autofree char *key = NULL;
        g_autofree char *value = NULL;
        if (setting && option_split(setting, &key, &value, NULL))
            json_set_string(options, g_strdelimit(key, "_", '-'), value);
    }
    migration_of_options(game, from, options);
    json_set(file, "options", options_as_settings(options));
}

bool match_file_migrate(json_object *file, const char *path, GError **error)
{
    json_object *texts = json_member(file, "components", json_type_object);
    if (json_member_string(texts, GAME_SCRIPT)) /* A match keeps its own script. */
        return true;
    const struct game *game = game_of_match(json_member_string(file, "game") ?: "", NULL, NULL);
    int from = game ? match_file_revision(game, file) : 0;
    if (!game || from == game->revision)
        return true;
    if (from > game->revision)
        return fail(error, EX_CONFIG,
                    "%s is played under revision %d of %s, and this turnpost knows only up to %d; "
                    "install a newer one",
                    path, from, game->name, game->revision);

    json_object *position =
        json_object_object_get(json_object_object_get(file, "play"), "position");
    rulings_migrate(game, from, json_object_object_get(file, "rulings"), position);
    position_migrate(game, from, position);
    if (texts)
        migration_of_components(game, from, texts);
    migrate_options(game, from, file);
    return true;
}
