#include "cli/scenario_file.h"

#include "base/file.h"
#include "engine/testing/scenario.h"

struct whereabouts {
    const struct cli *cli;
    const char *path;
};

/*
 * A path counts from the scenario's own folder, and a scenario that lies in a game can name that.
 */
static const struct game *find_game(const void *data, const char *word, GError **error)
{
    const struct whereabouts *scenario = data;
    g_autofree char *relative = g_path_get_dirname(scenario->path);
    g_autofree char *folder = g_canonicalize_filename(relative, NULL);
    g_autofree char *near = g_canonicalize_filename(word, folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *name = g_path_get_basename(parent);
    if (game_folder_exists(near))
        return game_folder_load(near, error);
    if (text_equal_folded(name, word) && game_folder_exists(parent))
        return game_folder_load(parent, error);
    return cli_find_game(scenario->cli, word, error);
}

bool scenario_file_run(const struct cli *cli, const char *path, GString *story, GError **error)
{
    g_autofree char *text = file_read_text(path, error);
    struct game_finder finder = {find_game, &(struct whereabouts){cli, path}};
    return text && scenario_run_with(finder, text, path, story, error);
}
