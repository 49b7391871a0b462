#include "store/component_files.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"

#define STANDARD_SET "standard"

enum {
    LONGEST_RULEBOOK = 64 * 1024, /* bytes; it has to fit in a mail */
};

static bool refuse_file(const char *path, const components *parts, GError **error)
{
    struct phrase known = {0};
    json_object_object_foreach (parts->texts, name, text) {
        (void)text;
        phrase_item(&known, "%s", name);
    }
    return fail(error, EX_DATAERR, "%s is not one of this game's component files, which are %s",
                path, known.text);
}

/*
 * A folder that began as a copy of the game's has the game's rulebook, which is not the host's. It
 * is known by its title and first paragraph, since it may be from another release.
 */
static bool is_copy_of(const char *standard, const char *text)
{
    const char *title_end = standard ? strstr(standard, "\n\n") : NULL;
    const char *end = title_end ? strstr(title_end + 2, "\n\n") : NULL;
    return end && strncmp(text, standard, (size_t)(end - standard)) == 0;
}

static bool read_rulebook(const struct game *game, const char *path, components *parts,
                          GError **error)
{
    g_autofree char *text = file_read_text(path, error);
    g_autofree char *standard = g_strdup_printf("games/%s/" GAME_RULEBOOK, game->name);
    if (!text)
        return false;
    if (strlen(text) > LONGEST_RULEBOOK)
        return fail(error, EX_DATAERR, "%s is over 64 KiB; shorten it, or link to the rest", path);
    if (text[strspn(text, " \t\n")] && !is_copy_of(asset_find(standard), text)) {
        json_set_string(parts->texts, GAME_RULEBOOK, text);
        json_set_string(parts->origins, GAME_RULEBOOK, path);
    }
    return true;
}

int component_files_read(const struct game *game, const char *folder, components *parts,
                         GError **error)
{
    g_autoptr(GPtrArray) names = folder_list(folder, error);
    int count = 0;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *name = g_ascii_strdown(names->pdata[i], -1);
        g_autofree char *path = path_join(folder, names->pdata[i]);
        if (game->describe_components && g_ascii_strcasecmp(name, GAME_RULEBOOK) == 0) {
            if (!read_rulebook(game, path, parts, error))
                return -1;
            count++;
        }
        if (!strstr(name, ".json") || g_str_has_suffix(name, "~"))
            continue;
        if (!json_member_string(parts->texts, name) && !refuse_file(path, parts, error))
            return -1;
        char *text = file_read_text(path, error);
        if (!text)
            return -1;
        json_take_string(parts->texts, name, text);
        json_set_string(parts->origins, name, path);
        count++;
    }
    return names ? count : -1;
}

/* The name of the game's set that an asset is in, or NULL. The caller frees it. */
static char *set_of(const struct game *game, const struct asset *asset)
{
    g_autofree char *sets = g_strdup_printf("games/%s/sets/", game->name);
    const char *name = g_str_has_prefix(asset->path, sets) ? asset->path + strlen(sets) : NULL;
    return name ? g_strndup(name, strcspn(name, "/")) : NULL;
}

static bool is_in_set(const struct game *game, const struct asset *asset, const char *name)
{
    g_autofree char *set = set_of(game, asset);
    return set && g_ascii_strcasecmp(set, name) == 0;
}

bool component_files_has_set(const struct game *game, const char *name)
{
    for (const struct asset *asset = assets; asset->path; asset++)
        if (is_in_set(game, asset, name))
            return true;
    return g_ascii_strcasecmp(name, STANDARD_SET) == 0;
}

static struct phrase list_sets(const struct game *game)
{
    struct phrase known = {0};
    phrase_item(&known, STANDARD_SET);
    g_autofree char *last = NULL;
    for (const struct asset *asset = assets; asset->path; asset++) {
        g_autofree char *set = set_of(game, asset);
        if (!set || g_strcmp0(set, last) == 0)
            continue;
        phrase_item(&known, "%s", set);
        g_free(last);
        last = g_steal_pointer(&set);
    }
    return known;
}

bool component_files_choose_set(const struct game *game, const char *name, components *parts,
                                GError **error)
{
    if (!component_files_has_set(game, name)) {
        struct phrase known = list_sets(game);
        return fail(error, EX_DATAERR, "components: %s has no set \"%s\"; its sets are: %s",
                    game->name, name, known.text);
    }
    if (g_ascii_strcasecmp(name, STANDARD_SET) == 0) {
        g_autoptr(components) standard = components_standard(game);
        json_object_object_del(parts->texts, GAME_RULEBOOK);
        json_object_object_foreach (standard->texts, file, text) {
            json_set(parts->texts, file, json_object_get(text));
            json_object_object_del(parts->origins, file);
        }
    }
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (!is_in_set(game, asset, name))
            continue;
        const char *file = strrchr(asset->path, '/') + 1;
        json_set_string(parts->texts, file, asset->text);
        json_set_string(parts->origins, file, asset->path);
    }
    return true;
}

bool component_files_choose(const struct game *game, const char *value, components *parts,
                            GError **error)
{
    if (g_file_test(value, G_FILE_TEST_IS_DIR)) {
        int count = component_files_read(game, value, parts, error);
        return count > 0 ||
               (count == 0 && fail(error, EX_DATAERR, "components: %s holds no .json file", value));
    }
    if (component_files_has_set(game, value))
        return component_files_choose_set(game, value, parts, error);
    return fail(error, EX_NOINPUT,
                "components: there is no folder %s, and the built-in sets are %s", value,
                list_sets(game).text);
}
