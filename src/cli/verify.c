#include <stdio.h>

#include "cli/cli.h"
#include "history/verify.h"

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(GString) account = g_string_new(NULL);
    bool holds = cli_parse(cli, NULL, error) && verify_history(cli->words[0], account, error);
    fputs(account->str, stdout);
    return holds;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "REPO",
    .fewest = 1,
    .most = 1,
    .summary = "Audits a clone of a match: its dice, its results and its pages.",
    .example = "verify ./friday",
    .run = run,
};
