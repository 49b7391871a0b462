#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/file.h"
#include "cli/scenario_file.h"
#include "engine/testing/advice.h"
#include "engine/testing/generic_tests.h"
#include "office/commands/commands.h"

enum {
    MOST_SEEDS = 1000,
    SEEDS_NOT_GIVEN = G_MININT,
};

#define INDENT "         "

struct checking {
    const struct cli *cli;
    const struct game *game;
    int passed, failed, warnings, untried;
};

static void print_indented(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **each = lines; *each; each++)
        printf(INDENT "%s\n", *each);
}

static void print_verdict(const char *verdict, const char *what)
{
    printf("%-*s%s\n", (int)strlen(INDENT), verdict, what);
}

/* False after an error in the script, which every later check would only meet again. */
static bool run_scenario(struct checking *c, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (scenario_file_run(c->cli, path, NULL, &error)) {
        print_verdict("ok", path);
        c->passed++;
        return true;
    }
    g_autofree char *word = text_for_shell(path);
    g_autofree char *text = advice_for_failure(error->message, 0);
    print_verdict("FAILED", path);
    print_indented(text);
    printf(INDENT "To see its story: turnpost scenario -v %s\n", word);
    c->failed++;
    return !advice_is_for_script(error->message);
}

static bool run_scenarios(struct checking *c)
{
    const char *script =
        c->game->source ? json_member_string(c->game->source->files->origins, GAME_SCRIPT) : NULL;
    if (!script) {
        print_verdict("note", "a built-in game's scenarios are not in the program");
        return true;
    }
    g_autofree char *parent = g_path_get_dirname(script);
    g_autofree char *folder = path_join(parent, "scenarios");
    g_autoptr(GPtrArray) names = folder_list(folder, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = path_join(folder, names->pdata[i]);
        if (g_str_has_suffix(path, ".scn") && !run_scenario(c, path))
            return false;
    }
    if (c->passed + c->failed == 0)
        print_verdict("note",
                      "there are no scenarios/*.scn, so nothing tests the game's own rules");
    return true;
}

/*
 * A line that starts with a verb or a ruling is the game's, and never a command. That is a fault,
 * unless the verb's command is not for players, or is meant to yield to an order.
 */
static void find_hidden_command(const struct verb *verb, GString *faults)
{
    const struct mail_command *command = verb->in_notation ? NULL : command_find(verb->name, NULL);
    if (!command)
        return;
    if (verb->rule || (command->audience & (FOR_PLAYERS | FOR_STRANGERS) && !command->yields)) {
        g_string_append_printf(
            faults, INDENT "The %s \"%s\" hides the command \"%s\". Give it another name.\n",
            verb->rule ? "ruling" : "verb", verb->name, command->usage);
        return;
    }
    g_autofree char *note = g_strdup_printf(
        "from anyone with a seat, \"%s\" is the game's order and not the command \"%s\"",
        verb->name, command->usage);
    print_verdict("note", note);
}

/* This is no generic test, since the engine does not know the office's commands. */
static void check_commands(struct checking *c)
{
    g_autoptr(rules) r = rules_standard(c->game, c->game->fewest_seats, NULL);
    if (!r) /* The generic tests say why. */
        return;
    g_autoptr(GString) faults = g_string_new(NULL);
    for (guint i = 0; i < r->verbs->len; i++)
        find_hidden_command(r->verbs->pdata[i], faults);
    for (const struct verb *const *ruling = c->game->rulings; ruling && *ruling; ruling++)
        find_hidden_command(*ruling, faults);
    print_verdict(faults->len > 0 ? "FAILED" : "ok", "no verb hides a command that is needed");
    fputs(faults->str, stdout);
    c->failed += faults->len > 0;
    c->passed += faults->len == 0;
}

static void print_finding(const struct checking *c, const struct finding *f)
{
    g_autofree char *word = text_for_shell(c->cli->words[0]);
    print_indented(f->text);
    if (f->where)
        printf(INDENT "Found with %s.\n" INDENT "To see that match: turnpost check %s --match %d\n",
               f->where, word, f->match);
}

static void print_result(struct checking *c, const struct test_result *result)
{
    if (result->failure.text) {
        print_verdict("FAILED", result->promise);
        print_finding(c, &result->failure);
        c->failed++;
    } else if (result->is_cut_short) {
        c->untried++;
    } else if (result->suspicion.text) {
        print_verdict("warning", result->promise);
        print_finding(c, &result->suspicion);
        c->warnings++;
    } else {
        print_verdict("ok", result->promise);
        c->passed++;
    }
}

/* The processor's time, so that a busy machine fails no game. */
static double seconds_used(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void run_generic_tests(struct checking *c, int seeds, int only)
{
    g_autoptr(GString) story = only ? g_string_new(NULL) : NULL;
    bool is_usual = seeds == SEEDS_NOT_GIVEN && !only && c->failed == 0;
    struct test_plan plan = {only ? MOST_SEEDS : MAX(seeds, 1), only, story,
                             c->game->source ? seconds_used : NULL, .plays_on = is_usual};
    g_autoptr(GArray) results = generic_tests_run(c->game, plan);
    if (story)
        puts(story->str);
    for (guint i = 0; i < results->len; i++)
        print_result(c, &g_array_index(results, struct test_result, i));
    if (is_usual && c->failed == 0)
        print_verdict("note", "a rare fault may need more matches: try --seeds 20");
}

static bool run(struct cli *cli, GError **error)
{
    int seeds = SEEDS_NOT_GIVEN;
    int only = 0;
    const GOptionEntry flags[] = {
        FLAG_NUMBER("seeds", &seeds, "plays each kind of match so often, with other dice"),
        FLAG_NUMBER("match", &only,
                    "plays only the match that a failure names, and prints its story"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    if (seeds != SEEDS_NOT_GIVEN && (seeds < 1 || seeds > MOST_SEEDS))
        return fail(error, EX_USAGE, "--seeds takes a number from 1 to %d", MOST_SEEDS);
    const char *word = cli->words[0];
    HELD const struct game *game =
        game_folder_exists(word) ? game_folder_load(word, error) : cli_find_game(cli, word, error);
    if (!game)
        return false;
    if (only < 0 || only > generic_tests_count_matches(game, MOST_SEEDS))
        return fail(error, EX_USAGE, "--match takes the number that a failure gives");

    struct checking c = {.cli = cli, .game = game};
    bool is_playable = only > 0 || run_scenarios(&c);
    if (only == 0)
        check_commands(&c);
    fflush(stdout);
    if (is_playable)
        run_generic_tests(&c, seeds, only);
    printf("\n%d passed, %d failed", c.passed, c.failed);
    if (c.warnings > 0)
        printf(", %d with a warning", c.warnings);
    puts(!is_playable || c.untried > 0 ? ". The other checks wait until the game can be played."
                                       : "");
    cli->status = c.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    return true;
}

const struct command check_command = {
    .name = "check",
    .operands = "DIR|GAME",
    .fewest = 1,
    .most = 1,
    .summary = "Tests a game: its scenarios, and what must hold for every game.",
    .example = "check ./duel",
    .run = run,
};
