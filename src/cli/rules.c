#include "cli/cli.h"
#include "office/outgoing/pages.h"

static bool run(struct cli *cli, GError **error)
{
    HELD const struct game *game =
        cli_parse(cli, NULL, error) ? cli_find_game(cli, cli->words[0], error) : NULL;
    g_autoptr(json_object) context = game ? pages_rules(game, error) : NULL;
    return context && cli_print_page(NULL, "pages/rules.md", context, error);
}

const struct command rules_command = {
    .name = "rules",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .summary = "Prints a game's rulebook, with its orders and options.",
    .example = "rules tabletop",
    .run = run,
};
