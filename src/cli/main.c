#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/text.h"
#include "cli/cli.h"

static const struct command *const commands[] = {
    &init_command,      &config_command,   &new_command,      &run_command,      &deliver_command,
    &order_command,     &sheet_command,    &status_command,   &show_command,     &moderate_command,
    &doctor_command,    &backup_command,   &restore_command,  &retire_command,   &forget_command,
    &templates_command, &verify_command,   &site_command,     &games_command,    &rules_command,
    &demo_command,      &simulate_command, &scenario_command, &scaffold_command, &check_command,
};

static void print_overview(void)
{
    puts("Usage: turnpost [--home DIR] [--now TIME] COMMAND\n"
         "\n"
         "A play-by-email turn processor.\n"
         "\n"
         "  --home DIR   the home; else $TURNPOST_HOME, else $XDG_DATA_HOME/turnpost\n"
         "  --now TIME   sets the clock, as 2030-03-31T18:00:00Z\n"
         "  --version    prints the version");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        printf("\n%-10s %s\n             turnpost %s\n", commands[i]->name, commands[i]->summary,
               commands[i]->example);
    puts("\n\"turnpost COMMAND --help\" lists a command's flags.");
}

static bool find_command(struct cli *cli, GError **error)
{
    const char *names[G_N_ELEMENTS(commands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        names[i] = commands[i]->name;
        if (g_str_equal(names[i], cli->words[0]))
            cli->command = commands[i];
    }
    if (cli->command)
        return true;
    const char *nearest = text_nearest(cli->words[0], names);
    if (nearest)
        return fail(error, EX_USAGE, "there is no command \"%s\"; did you mean \"%s\"?",
                    cli->words[0], nearest);
    return fail(error, EX_USAGE, "there is no command \"%s\"", cli->words[0]);
}

static bool run(struct cli *cli, GError **error)
{
    gboolean help = FALSE;
    gboolean version = FALSE;
    for (int i = 1; i < cli->count; i++)
        if (!g_utf8_validate(cli->words[i], -1, NULL))
            return fail(error, EX_USAGE, "argument %d is not UTF-8 text", i);
    if (!cli_parse_global(cli, &help, &version, error))
        return false;

    if (version)
        puts(PACKAGE_STRING);
    else if (help || (cli->count > 0 && g_str_equal(cli->words[0], "help")))
        print_overview();
    else if (cli->count == 0)
        return fail(error, EX_USAGE, "name a command");
    else
        return find_command(cli, error) && cli->command->run(cli, error);
    return true;
}

/*
 * A turn makes and frees some megabytes of small things. glibc would hand that memory back after
 * each, only to fault it in again, and would put off joining small blocks until they are cold.
 */
static void tune_allocator(void)
{
#ifdef M_MXFAST
    const int mebibyte = 1024 * 1024;
    mallopt(M_MXFAST, 0);
    mallopt(M_TOP_PAD, mebibyte);
    mallopt(M_MMAP_THRESHOLD, mebibyte - mebibyte / 8);
    mallopt(M_TRIM_THRESHOLD, 4 * mebibyte);
#endif
}

int main(int argc, char **argv)
{
    /* Past a limit on file size, a write should fail and be reported, as on a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    /* If our caller ignored this, the exit status of each program that we run would be lost. */
    signal(SIGCHLD, SIG_DFL);
    g_set_prgname(argv[0]); /* for program_path() */

    tune_allocator();

    struct cli cli = {.words = argv, .count = argc};
    g_autoptr(GError) error = NULL;
    if (run(&cli, &error) && fflush(stdout) != 0)
        error_set_errno(&error, "cannot write the output");
    if (error) {
        cli.status = error_exit_status(error);
        fprintf(stderr, "turnpost: %s\n", error->message);
    }
    if (cli.status == EX_USAGE)
        fprintf(stderr, "See \"turnpost %s%s--help\".\n", cli.command ? cli.command->name : "",
                cli.command ? " " : "");
    g_free(cli.home);
    g_free(cli.now_given);

    /* The libraries would now free their tables, which only a leak checker needs. */
#ifndef __SANITIZE_ADDRESS__
    fflush(NULL);
    _exit(cli.status);
#endif
    return cli.status;
}
