#include <stdio.h>

#include "base/text.h"
#include "cli/cli.h"
#include "engine/names.h"
#include "office/admin/showing.h"

static bool run(struct cli *cli, GError **error)
{
    g_autofree char *viewer = NULL;
    g_autofree char *turn = NULL;
    gboolean as_json = FALSE;
    gboolean as_html = FALSE;
    const GOptionEntry flags[] = {
        FLAG_TEXT("as", &viewer, "SEAT", "as that seat, or the moderator, sees it"),
        FLAG_TEXT("turn", &turn, "N", "what happened in that turn, and the board after it"),
        FLAG_SWITCH("json", 0, &as_json, "prints the view of the state"),
        FLAG_SWITCH("html", 0, &as_html, "prints a web page, with the picture"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    struct showing what = {viewer, NONE, as_json ? SHOW_JSON : (as_html ? SHOW_HTML : SHOW_TEXT)};
    if (turn && (!text_to_int(turn, &what.turn) || what.turn < 0))
        return fail(error, EX_USAGE, "--turn takes a number from 0");

    g_autofree char *path = cli_home_path(cli);
    g_autoptr(office) o = NULL;
    g_autofree char *text = NULL;
    if (cli_names_a_clone(cli->words[0], path))
        text = showing_from_clone(cli->words[0], what, error);
    else if ((o = office_open(path, cli->now, error)))
        text = showing_from_home(o, cli->words[0], what, error);
    if (text)
        fputs(text, stdout);
    return text;
}

const struct command show_command = {
    .name = "show",
    .operands = "MATCH|CLONE",
    .fewest = 1,
    .most = 1,
    .summary = "Prints a report: the public one, unless a seat is named.",
    .example = "show friday --as ada --turn 3",
    .run = run,
};
