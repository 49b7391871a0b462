#include <stdio.h>

#include "base/program.h"
#include "cli/cli.h"
#include "engine/state/games.h"
#include "office/admin/demo.h"
#include "office/admin/showing.h"
#include "office/outgoing/publishing.h"
#include "store/match.h"

/* $TURNPOST_HOME is passed over: a demo should not turn up among someone's real matches. */
static office *open_home(const struct cli *cli, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autofree char *path =
        cli->home ? cli_home_path(cli) : g_dir_make_tmp("turnpost-demo-XXXXXX", &fault);
    if (fault) {
        error_set(error, EX_CANTCREAT, "%s", fault->message);
        return NULL;
    }
    if (!home_exists(path) && !office_create(path, "judge@example.net", error))
        return NULL;
    return office_open(path, cli->now, error);
}

static bool say_what_to_open(office *o, GError **error)
{
    const char *folder = o->home->path;
    g_autoptr(match) m = match_peek(o->home, DEMO_MATCH, error);
    g_autofree char *html =
        m ? showing_from_home(o, DEMO_MATCH, (struct showing){"ada", NONE, SHOW_HTML}, error)
          : NULL;
    g_autofree char *report = path_join(folder, "last-report.html");
    if (!html || !file_write(report, html, strlen(html), FILE_PUBLIC, error))
        return false;

    g_autofree char *pages = path_join(folder, "site");
    struct site site = publishing_site(o, pages);
    g_autofree char *repository = match_repository(m);
    g_autoptr(history_reader) reader = history_reader_open(repository, error);
    if (!reader || !site_write_match(&site, reader, NULL, error) || !site_write_front(&site, error))
        return false;

    g_autofree char *program = program_path();
    const char *turnpost = program && !g_str_has_prefix(program, "/usr/") ? program : "turnpost";
    printf("%d bots have played %d turns of %s by mail.\n\n"
           "ada's last report:  %s\n"
           "All the mail:       mutt -R -f %s/sent\n"
           "The story:          git -C %s/public/demo.git log --oneline\n"
           "Any turn:           %s --home %s show demo --as ada --turn 1\n"
           "The proof:          %s verify %s/public/demo.git\n\n"
           "Open the replay:    %s/demo/index.html\n",
           match_seat_count(m), m->ledger.turn - 1, m->game->name, report, folder, folder, turnpost,
           folder, turnpost, folder, pages);
    return true;
}

static bool run(struct cli *cli, GError **error)
{
    g_auto(GStrv) options = NULL;
    struct demo plan = {.seats = NONE, .seed = g_random_int_range(1, G_MAXINT)};
    const GOptionEntry flags[] = {
        FLAG_NUMBER("seats", &plan.seats, "how many seats"),
        FLAG_NUMBER("seed", &plan.seed, "the same seed plays the same match"),
        FLAG_TEXTS("set", &options, "KEY=VALUE", "an option"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    HELD const struct game *game =
        cli->count > 0 ? cli_find_game(cli, cli->words[0], error) : games[0];
    plan.game = game;
    if (!plan.game)
        return false;
    plan.seats = plan.seats == NONE ? plan.game->usual_seats : plan.seats;
    plan.settings = (const char *const *)options;
    g_autoptr(office) o =
        game_takes_seats(plan.game, plan.seats, error) ? open_home(cli, error) : NULL;
    return o && demo_play(o, &plan, error) && say_what_to_open(o, error);
}

const struct command demo_command = {
    .name = "demo",
    .operands = "[GAME]",
    .most = 1,
    .summary = "Has bots play a whole match through mail files, with no mail server.",
    .example = "demo tabletop --seats 4",
    .run = run,
};
