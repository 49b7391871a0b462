#include <unistd.h>

#include "cli/cli.h"
#include "mail/limits.h"
#include "mail/maildir.h"

/* The settings are not read, so that a mistake in them cannot turn mail away. */
static bool store(const struct cli *cli, GError **error)
{
    g_autofree char *path = cli_home_path(cli);
    g_autofree char *inbox = path_join(path, "inbox");
    g_autoptr(home) h = home_open(path, error);
    g_autoptr(GBytes) mail =
        h ? file_read_open(STDIN_FILENO, "the mail", MAIL_SIZE_KEPT, error) : NULL;
    return mail && maildir_make(inbox, error) && maildir_deliver(inbox, mail, cli->now, error);
}

static bool run(struct cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, error))
        return false;

    /* Any other status would have the mail server bounce the mail, and not try again. */
    g_autoptr(GError) fault = NULL;
    return store(cli, &fault) || fail(error, EX_TEMPFAIL, "%s", fault->message);
}

const struct command deliver_command = {
    .name = "deliver",
    .operands = "",
    .summary = "Stores one mail from standard input, for an alias or a .forward file.",
    .example = "deliver < reply.eml",
    .run = run,
};
