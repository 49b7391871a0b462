#include <stdio.h>

#include "cli/cli.h"

static bool run(struct cli *cli, GError **error)
{
    g_autofree char *address = NULL;
    const GOptionEntry flags[] = {
        FLAG_TEXT("address", &address, "ADDR", "the address that players will write to"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    if (!address)
        return fail(error, EX_USAGE, "give the address that players will write to, with --address");
    g_autofree char *path = cli_home_path(cli);
    if (!office_create(path, address, error))
        return false;
    printf("Made the home %s.\n"
           "Its settings are in " SETTINGS_FILE
           ". Until they name a mail server, mail goes to sent/.\n"
           "Next, make a match with \"turnpost new\".\n",
           path);
    return true;
}

const struct command init_command = {
    .name = "init",
    .operands = "",
    .summary = "Makes a home: the folder for your settings, mail and matches.",
    .example = "init --address judge@example.net",
    .run = run,
};
