#include "office/run/run.h"
#include "cli/cli.h"
#include "office/keeping/restore.h"

static bool run(struct cli *cli, GError **error)
{
    gboolean verbose = FALSE;
    const GOptionEntry flags[] = {
        FLAG_SWITCH("verbose", 'v', &verbose, "tells all that it does"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    g_autofree char *path = cli_home_path(cli);
    g_autoptr(office) o =
        restore_finish(path, cli->now, error) ? office_open(path, cli->now, error) : NULL;
    if (!o)
        return false;
    o->verbose = verbose;
    if (!run_once(o, error))
        return false;
    cli->status = o->status;
    return true;
}

const struct command run_command = {
    .name = "run",
    .operands = "",
    .summary = "The cron job: fetches, files, resolves, commits and sends.",
    .example = "run -v",
    .run = run,
};
