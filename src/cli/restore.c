#include <stdio.h>

#include "cli/cli.h"
#include "office/keeping/restore.h"
#include "store/match.h"

static bool run(struct cli *cli, GError **error)
{
    g_autofree char *name = NULL;
    if (!cli_parse(cli, NULL, error) ||
        (cli->count > 1 && !(name = match_name_parse(cli->words[1], error))))
        return false;
    g_autofree char *path = cli_home_path(cli);
    g_autoptr(GPtrArray) left_out = g_ptr_array_new_with_free_func(g_free);
    if (!restore_backup(&(struct restore_order){path, cli->words[0], name, cli->now, left_out},
                        error))
        return false;
    for (guint i = 0; i < left_out->len; i++)
        fprintf(stderr, "turnpost: not restored: %s\n", (char *)left_out->pdata[i]);
    printf("Restored %s%s. The next run tells the players of any match that goes on.\n",
           name ? name : path, left_out->len > 0 ? ", but for what is named above" : "");
    cli->status = left_out->len > 0 ? EX_DATAERR : EX_OK;
    return true;
}

const struct command restore_command = {
    .name = "restore",
    .operands = "FILE [MATCH]",
    .fewest = 1,
    .most = 2,
    .summary = "Puts back the home, or one match, from a backup.",
    .example = "restore ~/turnpost.tar.gz friday",
    .run = run,
};
