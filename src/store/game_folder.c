#include "store/game_folder.h"

#include "base/error.h"
#include "base/file.h"
#include "engine/state/options.h"
#include "lua/scripted_game.h"
#include "store/component_files.h"
#include "store/terms.h"

enum {
    LARGEST_FILE = 1024 * 1024,
};

static char *folder_of(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_path_get_dirname(path) : g_strdup(path);
}

/* The name that a file is frozen under, or NULL if it is no part of the game. */
static char *frozen_name(const char *file)
{
    g_autofree char *name = g_ascii_strdown(file, -1);
    if (g_str_equal(name, "rules.md"))
        return g_strdup(GAME_RULEBOOK);
    bool is_part = g_str_equal(name, GAME_SCRIPT) || g_str_has_suffix(name, ".json");
    return is_part && *name != '.' ? g_steal_pointer(&name) : NULL;
}

static bool read_part(components *files, const char *name, const char *path, GError **error)
{
    if (name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.")])
        return fail(error, EX_DATAERR,
                    "%s: name the file with letters from a to z, digits and hyphens", path);
    g_autofree char *text = file_read_text(path, error);
    if (!text)
        return false;
    if (strlen(text) > LARGEST_FILE)
        return fail(error, EX_DATAERR, "%s is over 1 MiB", path);
    json_set_string(files->texts, name, text);
    json_set_string(files->origins, name, path);
    return true;
}

components *game_folder_read(const char *path, GError **error)
{
    g_autofree char *folder = folder_of(path);
    g_autoptr(GPtrArray) names = folder_list(folder, error);
    g_autoptr(components) files = components_new();
    json_set_string(files->texts, GAME_RULEBOOK, "This game has no rulebook.\n");
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *name = frozen_name(names->pdata[i]);
        g_autofree char *file = path_join(folder, names->pdata[i]);
        if (name && !read_part(files, name, file, error))
            return NULL;
    }
    if (names && !json_member_string(files->texts, GAME_SCRIPT))
        error_set(error, EX_NOINPUT,
                  "%s has no " GAME_SCRIPT
                  "; \"turnpost scaffold DIR\" writes a game to start from",
                  folder);
    return json_member_string(files->texts, GAME_SCRIPT) ? g_steal_pointer(&files) : NULL;
}

/* "My Game" is my-game. */
static char *name_of_folder(const char *path)
{
    g_autofree char *folder = folder_of(path);
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *base = g_path_get_basename(whole);
    g_autofree char *ascii = g_str_to_ascii(base, "C");
    return g_strcanon(g_ascii_strdown(ascii, -1), G_CSET_a_2_z G_CSET_DIGITS, '-');
}

static bool check_options(const struct game *game, GError **error)
{
    for (const struct field *option = options_of(game); option->name; option++)
        if (terms_find(option->name) || g_str_equal(option->name, COMPONENTS_KEY))
            return fail(error, EX_DATAERR,
                        "%s: every match has an option \"%s\"; choose another name",
                        components_origin(game->source->files, GAME_SCRIPT), option->name);
    return true;
}

const struct game *game_folder_load(const char *path, GError **error)
{
    g_autoptr(components) files = game_folder_read(path, error);
    g_autofree char *name = name_of_folder(path);
    HELD const struct game *game = files ? scripted_game_new(name, files, error) : NULL;
    return game && check_options(game, error) ? game_hold(game) : NULL;
}

bool game_folder_exists(const char *path)
{
    g_autoptr(GPtrArray) names = folder_list(path, NULL);
    for (guint i = 0; names && i < names->len; i++)
        if (g_ascii_strcasecmp(names->pdata[i], GAME_SCRIPT) == 0)
            return true;
    return false;
}

/* The paths of the home's own games. A name is only ever compared, and never made into a path. */
static GPtrArray *list_own(const char *home_folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = home_folder ? path_join(home_folder, "games") : NULL;
    g_autoptr(GPtrArray) names = folder ? folder_list(folder, NULL) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = path_join(folder, names->pdata[i]);
        if (game_folder_exists(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

static bool has_name(const GPtrArray *names, const char *name)
{
    for (guint i = 0; i < names->len; i++)
        if (g_ascii_strcasecmp(names->pdata[i], name) == 0)
            return true;
    return false;
}

GPtrArray *game_names(const char *home_folder)
{
    GPtrArray *names = catalogue_names();
    g_autoptr(GPtrArray) own = list_own(home_folder);
    for (guint i = 0; i < own->len; i++) {
        g_autofree char *name = name_of_folder(own->pdata[i]);
        if (!has_name(names, name))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

const struct game *game_named(const char *home_folder, const char *name, GError **error)
{
    g_autoptr(GPtrArray) own = list_own(home_folder);
    for (guint i = 0; i < own->len; i++) {
        g_autofree char *each = name_of_folder(own->pdata[i]);
        if (g_ascii_strcasecmp(each, name) == 0)
            return game_folder_load(own->pdata[i], error);
    }
    g_autoptr(GPtrArray) names = game_names(home_folder);
    return has_name(names, name) ? game_find(name, error) : catalogue_refuse(name, names, error);
}

/* A game's name wins over a folder here of that name; "./NAME" names the folder. */
const struct game *game_named_by_host(const char *home_folder, const char *word, GError **error)
{
    g_autoptr(GPtrArray) names = file_exists(word) ? game_names(home_folder) : NULL;
    bool is_path = strchr(word, '/') || (names && !has_name(names, word));
    return is_path ? game_folder_load(word, error) : game_named(home_folder, word, error);
}
