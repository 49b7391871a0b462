#include "office/keeping/retire.h"
#include "cli/cli.h"

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(file_lock) lock = NULL;
    g_autoptr(office) o = cli_open_between_runs(cli, &lock, error);
    if (!o)
        return false;
    o->verbose = true;
    return retire_match(o, cli->words[0], error);
}

const struct command retire_command = {
    .name = "retire",
    .operands = "MATCH",
    .fewest = 1,
    .most = 1,
    .summary = "Puts a finished match away, and keeps its history.",
    .example = "retire friday",
    .run = run,
};
