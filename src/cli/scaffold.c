#include <stdio.h>

#include "base/assets.h"
#include "base/file.h"
#include "cli/cli.h"

#define SCAFFOLD "data/scaffold/"

static bool write_file(const char *folder, const struct asset *asset, GError **error)
{
    g_autofree char *path = path_join(folder, asset->path + strlen(SCAFFOLD));
    g_autofree char *parent = g_path_get_dirname(path);
    return folder_make(parent, FOLDER_PUBLIC, error) &&
           file_write(path, asset->text, strlen(asset->text), FILE_PUBLIC, error);
}

static bool run(struct cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, error))
        return false;
    const char *folder = cli->words[0];
    g_autoptr(GPtrArray) names = folder_list(folder, NULL);
    g_autofree char *lint = path_join(folder, ".luacheckrc");
    if (names ? names->len > 0 || file_exists(lint) : file_exists(folder))
        return fail(error, EX_CANTCREAT, "%s is there already; name a new or an empty folder",
                    folder);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, SCAFFOLD) && !write_file(folder, asset, error))
            return false;

    g_autofree char *path =
        strchr(folder, '/') ? g_strdup(folder) : g_strconcat("./", folder, NULL);
    g_autofree char *word = text_for_shell(path);
    printf("Wrote a small auction game. Its rules are " GAME_SCRIPT ", for you to change.\n\n"
           "Test it:           turnpost check %s\n"
           "Have bots play:    turnpost demo %s\n",
           word, word);
    return true;
}

const struct command scaffold_command = {
    .name = "scaffold",
    .operands = "DIR",
    .fewest = 1,
    .most = 1,
    .summary = "Writes a small game in Lua, to start your own from.",
    .example = "scaffold ./duel",
    .run = run,
};
