#include <stdio.h>
#include <stdlib.h>

#include "cli/scenario_file.h"

static bool run_one(const struct cli *cli, const char *path, bool verbose, GError **error)
{
    g_autoptr(GString) story = g_string_new(NULL);
    bool holds = scenario_file_run(cli, path, verbose ? story : NULL, error);
    fputs(story->str, stdout);
    return holds;
}

static bool run(struct cli *cli, GError **error)
{
    gboolean verbose = FALSE;
    const GOptionEntry flags[] = {
        FLAG_SWITCH("verbose", 'v', &verbose, "prints all that the rules tell, to anyone"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;

    int failed = 0;
    for (int i = 0; i < cli->count; i++) {
        g_autoptr(GError) fault = NULL;
        if (!run_one(cli, cli->words[i], verbose, &fault)) {
            fprintf(stderr, "%s\n", fault->message);
            failed++;
        }
    }
    printf("%d passed, %d failed\n", cli->count - failed, failed);
    cli->status = failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    return true;
}

const struct command scenario_command = {
    .name = "scenario",
    .operands = "FILE...",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = "Runs scenarios: a position, orders, and what must then hold.",
    .example = "scenario games/tabletop/scenarios/*.scn",
    .run = run,
};
