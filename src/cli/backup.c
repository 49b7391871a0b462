#include <stdio.h>

#include "cli/cli.h"
#include "office/keeping/backup.h"

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(file_lock) lock = NULL;
    g_autoptr(office) o = cli_open_between_runs(cli, &lock, error);
    int count = o ? backup_write(o, cli->words[0], error) : -1;
    if (count < 0)
        return false;
    printf("Saved the home, with %d match%s, as %s. It holds every secret.\n", count,
           count == 1 ? "" : "es", cli->words[0]);
    cli->status = o->status;
    return true;
}

const struct command backup_command = {
    .name = "backup",
    .operands = "FILE",
    .fewest = 1,
    .most = 1,
    .summary = "Saves the whole home as one .tar.gz file.",
    .example = "backup ~/turnpost.tar.gz",
    .run = run,
};
