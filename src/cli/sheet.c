#include <stdio.h>

#include "cli/cli.h"
#include "report/orders.h"
#include "store/match.h"

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(office) o = cli_open(cli, NULL, error);
    g_autoptr(match) m = o ? match_peek(o->home, cli->words[0], error) : NULL;
    const member *seat = m ? match_require_player(m, cli->words[1], error) : NULL;
    g_autofree char *lines = seat && m->play ? orders_list(&m->play->sheets[seat->seat]) : NULL;
    if (lines)
        puts(lines);
    return seat;
}

const struct command sheet_command = {
    .name = "sheet",
    .operands = "MATCH SEAT",
    .fewest = 2,
    .most = 2,
    .summary = "Prints the order lines that a seat has on file.",
    .example = "sheet friday ada",
    .run = run,
};
