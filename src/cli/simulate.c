#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/jobs.h"
#include "cli/cli.h"
#include "engine/state/options.h"
#include "engine/testing/seeded_match.h"
#include "engine/testing/simulation.h"
#include "store/component_files.h"

enum {
    BAR_WIDTH = 40,
    USUAL_MATCHES = 100,
    MOST_JOBS = 256,
};

static void show_progress(int done, int all)
{
    int filled = (int)((gint64)done * BAR_WIDTH / all);
    fputs("\r[", stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputc(i < filled ? '#' : ' ', stderr);
    fprintf(stderr, "] %d of %d", done, all);
}

struct work {
    simulation *simulation;
    int matches, jobs;
};

static json_object *play_share(void *data, int job, GError **error)
{
    const struct work *w = data;
    bool watched = job == 0 && isatty(STDERR_FILENO);
    bool going = true;
    for (int number = job; going && number < w->matches; number += w->jobs) {
        if (watched && number / w->jobs % (w->matches / w->jobs / 200 + 1) == 0)
            show_progress(number, w->matches);
        going = simulation_play(w->simulation, number, error);
    }
    if (watched)
        fputs("\r\033[K", stderr);
    return going ? simulation_tally(w->simulation) : NULL;
}

static void print_counts(const char *title, json_object *counts)
{
    g_autofree char *text = json_format_line(counts);
    printf("%s: %s\n", title, text);
}

static void print_results(json_object *results, const struct seats *seats, const char *bots,
                          double seconds)
{
    json_object *mailings = json_object_object_get(results, "mailings");
    double decisions = json_object_get_double(json_object_object_get(results, "decisions"));
    printf("%d of %d matches finished, in a median of %d mailings and at most %d.\n"
           "%.0f decisions in %.2f s: %.0f a second.\n\n%-12s %6s %11s\n",
           json_member_int(results, "finished", 0), json_member_int(results, "matches", 0),
           json_member_int(mailings, "median", 0), json_member_int(mailings, "max", 0), decisions,
           seconds, decisions / seconds, "seat", "wins", "mean score");
    json_object *wins = json_object_object_get(results, "wins_by_seat");
    json_object *scores = json_object_object_get(results, "mean_score_by_seat");
    for (int seat = 0; seat < seats->count; seat++)
        printf("%-12s %6d %11d\n", seats->names[seat],
               json_object_get_int(json_object_array_get_idx(wins, seat)),
               json_object_get_int(json_object_array_get_idx(scores, seat)));
    putchar('\n');
    json_object *by_bot = json_object_object_get(results, "wins_by_bot");
    if (g_strcmp0(bots, "mixed") == 0)
        printf("The one sensible bot won %d, and each random one %.0f on average. A tie is a win "
               "for each.\n",
               json_member_int(by_bot, "sensible", 0),
               json_member_int(by_bot, "random", 0) / (double)MAX(seats->count - 1, 1));
    print_counts("Wins by bot", by_bot);
    print_counts("Orders carried out", json_object_object_get(results, "verbs"));
}

/* Takes the setting for the components out of the list. */
static rules *make_rules(const struct game *game, int count, char **settings, GError **error)
{
    g_autoptr(rules) standard = rules_standard(game, count, error);
    g_autoptr(components) parts = components_standard(game);
    for (char **at = settings; standard && at && *at;) {
        g_autofree char *key = NULL;
        g_autofree char *value = NULL;
        if (!option_split(*at, &key, &value, error))
            return NULL;
        if (!g_str_equal(key, COMPONENTS_KEY)) {
            at++;
            continue;
        }
        if (!component_files_choose(game, value, parts, error))
            return NULL;
        g_free(*at);
        memmove(at, at + 1, (g_strv_length(at + 1) + 1) * sizeof *at);
    }
    return standard ? rules_new(game, rules_seats(standard), parts, error) : NULL;
}

static bool give_sheet(simulation *s, const struct seats *seats, const char *given, bool fill_in,
                       GError **error)
{
    g_auto(GStrv) parts = g_strsplit(given, "=", 2);
    for (int seat = 0; g_strv_length(parts) == 2 && seat < seats->count; seat++) {
        if (!text_equal_folded(parts[0], seats->names[seat]))
            continue;
        g_autofree char *text = file_read_text(parts[1], error);
        if (text)
            simulation_give_sheet(s, seat, text, fill_in);
        return text;
    }
    return fail(error, EX_USAGE, "--sheet takes SEAT=FILE, with a seat from %s to %s",
                seats->names[0], seats->names[seats->count - 1]);
}

static bool run(struct cli *cli, GError **error)
{
    int seats = NONE;
    int matches = USUAL_MATCHES;
    int seed = 1;
    int jobs = 1;
    gboolean json = FALSE;
    g_autofree char *bots = NULL;
    gboolean fill_in = FALSE;
    g_auto(GStrv) settings = NULL;
    g_auto(GStrv) sheets = NULL;
    const GOptionEntry flags[] = {
        FLAG_NUMBER("seats", &seats, "how many seats"),
        FLAG_NUMBER("matches", &matches, "how many matches; 100 by default"),
        FLAG_NUMBER("seed", &seed, "the same seed plays the same matches"),
        FLAG_NUMBER("jobs", &jobs, "how many cores to use; the results are the same"),
        FLAG_TEXT("bots", &bots, "KIND",
                  "random, sensible (the default), or mixed: one sensible among random"),
        FLAG_TEXTS("set", &settings, "KEY=VALUE",
                   "the pace, components=SET or FOLDER, or a game's option"),
        FLAG_TEXTS("sheet", &sheets, "SEAT=FILE",
                   "orders that a seat sends once, in place of a bot"),
        FLAG_SWITCH("fill-in", 0, &fill_in, "its bot gives the orders that a sheet does not"),
        FLAG_SWITCH("json", 0, &json, "prints the results as JSON"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    int mix = bots ? names_find(&bot_mix_names, NULL, bots) : MIX_SENSIBLE;
    if (mix == NONE)
        return fail(error, EX_USAGE, "--bots takes random, sensible or mixed");
    if (matches < 1)
        return fail(error, EX_USAGE, "--matches takes a number from 1");
    if (jobs < 1 || jobs > MOST_JOBS)
        return fail(error, EX_USAGE, "--jobs takes a number from 1 to %d", MOST_JOBS);

    HELD const struct game *game = cli_find_game(cli, cli->words[0], error);
    g_autoptr(rules) r =
        game ? make_rules(game, seats == NONE ? game->usual_seats : seats, settings, error) : NULL;
    if (!r)
        return false;
    g_autoptr(simulation) s = simulation_new(r, (const char *const *)settings, mix, seed);
    for (char **sheet = sheets; sheet && *sheet; sheet++)
        if (!give_sheet(s, rules_seats(r), *sheet, fill_in, error))
            return false;
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(json_object) tallies =
        jobs_run(jobs, play_share, &(struct work){s, matches, jobs}, error);
    if (!tallies)
        return false;

    double seconds = g_timer_elapsed(timer, NULL);
    g_autoptr(json_object) results = simulation_results(tallies);
    g_autofree char *rounded = g_strdup_printf("%.6f", seconds);
    json_set(results, "seconds", json_object_new_double_s(seconds, rounded));
    if (json)
        cli_print_json(results);
    else
        print_results(results, rules_seats(r), bots, seconds);
    return true;
}

const struct command simulate_command = {
    .name = "simulate",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .summary = "Has bots play many matches in memory, and counts the results.",
    .example = "simulate tabletop --seats 4 --matches 500 --bots mixed",
    .run = run,
};
