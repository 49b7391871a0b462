#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "cli/cli.h"
#include "engine/testing/scenario.h"

static bool run_one(const char *path, bool verbose, GError **error)
{
    g_autofree char *text = file_read_text(path, error);
    g_autoptr(GString) story = g_string_new(NULL);
    bool holds = text && scenario_run(text, path, verbose ? story : NULL, error);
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
        if (!run_one(cli->words[i], verbose, &fault)) {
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
