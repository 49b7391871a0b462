#include "lua/catalogue.h"

#include "base/assets.h"
#include "base/error.h"
#include "engine/state/games.h"
#include "lua/scripted_game.h"

#define GAMES_FOLDER "games/"

GPtrArray *catalogue_names(void)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct game *const *game = games + 1; *game; game++)
        g_ptr_array_add(names, g_strdup((*game)->name));
    for (const struct asset *asset = assets; asset->path; asset++) {
        const char *name = asset->path + strlen(GAMES_FOLDER);
        if (g_str_has_prefix(asset->path, GAMES_FOLDER) && g_str_has_suffix(name, "/" GAME_SCRIPT))
            g_ptr_array_add(names, g_strndup(name, strcspn(name, "/")));
    }
    text_sort(names);
    g_ptr_array_insert(names, 0, g_strdup(games[0]->name));
    return names;
}

const struct game *catalogue_refuse(const char *name, const GPtrArray *names, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++)
        text_append_item(known, names->pdata[i], (int)i, (int)names->len, "or");
    error_set(error, EX_DATAERR, "there is no game \"%s\"; choose %s", name, known->str);
    return NULL;
}

static const struct game *find_compiled(const char *name)
{
    const struct game *const *game = games;
    while (*game && g_ascii_strcasecmp((*game)->name, name) != 0)
        game++;
    return *game;
}

const struct game *game_find(const char *name, GError **error)
{
    if (find_compiled(name))
        return find_compiled(name);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *folder = g_strconcat(GAMES_FOLDER, lower, "/", NULL);
    g_autoptr(components) files = components_new();
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, folder) && !strchr(asset->path + strlen(folder), '/'))
            json_set_string(files->texts, asset->path + strlen(folder), asset->text);
    if (json_member_string(files->texts, GAME_SCRIPT))
        return scripted_game_new(lower, files, error);
    g_autoptr(GPtrArray) names = catalogue_names();
    return catalogue_refuse(name, names, error);
}

const struct game *game_of_match(const char *name, json_object *files, GError **error)
{
    if (json_member_string(files, GAME_SCRIPT))
        return scripted_game_new(name, &(components){.texts = files}, error);
    if (find_compiled(name))
        return find_compiled(name);
    error_set(error, EX_DATAERR,
              "there is no game \"%s\" in this turnpost, and the match has no " GAME_SCRIPT, name);
    return NULL;
}
