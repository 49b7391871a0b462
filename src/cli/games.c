#include "cli/cli.h"
#include "report/rulebook.h"

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(json_object) context = json_object_new_object();
    rulebook_add_games(context);
    return cli_parse(cli, NULL, error) && cli_print_page(NULL, "pages/games.md", context, error);
}

const struct command games_command = {
    .name = "games",
    .operands = "",
    .summary = "Lists the games.",
    .example = "games",
    .run = run,
};
