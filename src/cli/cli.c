#include "cli/cli.h"

#include <stdio.h>

#include "base/clock.h"
#include "office/home/crash_guard.h"
#include "office/keeping/restore.h"
#include "report/markdown.h"
#include "store/match.h"

static void print_flags(const GOptionEntry *flags)
{
    for (const GOptionEntry *flag = flags; flag && flag->long_name; flag++) {
        g_autoptr(GString) name = g_string_new(NULL);
        if (flag->short_name)
            g_string_printf(name, "-%c, ", flag->short_name);
        g_string_append_printf(name, "--%s %s", flag->long_name,
                               flag->arg_description ? flag->arg_description : "");
        printf("%s  %-28s %s\n", flag == flags ? "\n" : "", name->str, flag->description);
    }
}

static void print_help(const struct command *command, const GOptionEntry *flags)
{
    printf("Usage: turnpost %s%s%s%s\n\n%s\n", command->name, *command->operands ? " " : "",
           command->operands, flags ? " [FLAG...]" : "", command->summary);
    print_flags(flags);
    printf("\nExample:\n  turnpost %s\n", command->example);
}

static bool set_clock(struct cli *cli, GError **error)
{
    cli->now = g_get_real_time() / G_USEC_PER_SEC;
    g_autoptr(GError) fault = NULL;
    return !cli->now_given || clock_parse_time(cli->now_given, &cli->now, &fault) ||
           fail(error, EX_USAGE, "--now: %s", fault->message);
}

static void take_if_given(char **kept, char **given)
{
    if (*given) {
        g_free(*kept);
        *kept = g_steal_pointer(given);
    }
}

static bool parse_flags(struct cli *cli, const GOptionEntry *flags, bool verbatim, gboolean *help,
                        GError **error)
{
    g_autofree char *folder = NULL;
    g_autofree char *now = NULL;
    const GOptionEntry common[] = {FLAG_TEXT("home", &folder, NULL, NULL),
                                   FLAG_TEXT("now", &now, NULL, NULL),
                                   FLAG_SWITCH("help", 'h', help, NULL),
                                   {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_strict_posix(context, verbatim);
    g_option_context_add_main_entries(context, common, NULL);
    if (flags)
        g_option_context_add_main_entries(context, flags, NULL);
    if (!g_option_context_parse(context, &cli->count, &cli->words, error))
        return false;

    take_if_given(&cli->home, &folder);
    take_if_given(&cli->now_given, &now);
    cli->words++;
    cli->count--;
    return set_clock(cli, error);
}

bool cli_parse_global(struct cli *cli, gboolean *help, gboolean *version, GError **error)
{
    const GOptionEntry flags[] = {FLAG_SWITCH("version", 0, version, NULL), {0}};
    return parse_flags(cli, flags, true, help, error);
}

bool cli_parse(struct cli *cli, const GOptionEntry *flags, GError **error)
{
    const struct command *command = cli->command;
    gboolean help = FALSE;
    if (!parse_flags(cli, flags, command->verbatim, &help, error))
        return false;
    if (help) {
        print_help(command, flags);
        return false;
    }
    if (cli->count > command->most)
        return fail(error, EX_USAGE, "\"%s\" is one word too many; quote a value that has spaces",
                    cli->words[command->most]);
    return cli->count >= command->fewest ||
           fail(error, EX_USAGE, "write \"turnpost %s %s\"", command->name, command->operands);
}

char *cli_home_path(const struct cli *cli)
{
    return office_path(cli->home);
}

void cli_print_json(json_object *value)
{
    g_autofree char *text = json_format(value);
    fputs(text, stdout);
}

const struct game *cli_find_game(const struct cli *cli, const char *word, GError **error)
{
    g_autofree char *home_folder = cli_home_path(cli);
    return game_named_by_host(home_folder, word, error);
}

office *cli_open(struct cli *cli, const GOptionEntry *flags, GError **error)
{
    if (!cli_parse(cli, flags, error))
        return NULL;
    g_autofree char *path = cli_home_path(cli);
    return office_open(path, cli->now, error);
}

office *cli_open_between_runs(struct cli *cli, file_lock **lock, GError **error)
{
    if (!cli_parse(cli, NULL, error))
        return NULL;
    g_autofree char *path = cli_home_path(cli);
    g_autoptr(office) o =
        restore_finish(path, cli->now, error) ? office_open(path, cli->now, error) : NULL;
    return o && crash_guard_between_runs(path, lock, error) ? g_steal_pointer(&o) : NULL;
}

bool cli_print_page(const office *o, const char *template, json_object *context, GError **error)
{
    g_autofree char *markdown =
        templates_render(o ? &o->templates : &(struct templates){0}, template, context, error);
    g_autofree char *text = markdown ? markdown_to_text(markdown) : NULL;
    if (text)
        fputs(text, stdout);
    return text;
}

bool cli_names_a_clone(const char *word, const char *home_folder)
{
    if (!g_file_test(word, G_FILE_TEST_IS_DIR))
        return false;
    g_autofree char *name = match_name_parse(word, NULL);
    g_autoptr(home) h = name ? home_open(home_folder, NULL) : NULL;
    return !h || !match_exists(h, name);
}
