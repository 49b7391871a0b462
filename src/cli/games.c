#include "cli/cli.h"
#include "office/outgoing/pages.h"

static bool run(struct cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, error))
        return false;
    g_autofree char *home_folder = cli_home_path(cli);
    g_autoptr(json_object) context = pages_games(home_folder);
    return cli_print_page(NULL, "pages/games.md", context, error);
}

const struct command games_command = {
    .name = "games",
    .operands = "",
    .summary = "Lists the games.",
    .example = "games",
    .run = run,
};
