/* The sender that runs a sendmail program for each mail. */
#include "base/child.h"
#include "base/error.h"
#include "mail/send/sender.h"

#define SETTING "smtp.sendmail"

struct sendmail {
    sender base;
    char *command;
    int timeout;
};

/*
 * EX_TEMPFAIL, EX_DATAERR and EX_NOHOST may not be the recipient's fault. A program that passes
 * mail to a relay, such as msmtp, also gives them when the relay has trouble.
 */
static enum send_outcome outcome_of(int status)
{
    switch (status) {
    case EX_OK:
        return SEND_DONE;
    case EX_NOUSER:
        return SEND_REFUSED;
    case EX_TEMPFAIL:
        return SEND_MAYBE_LATER;
    case EX_DATAERR:
    case EX_NOHOST:
        return SEND_MAYBE_REFUSED;
    default:
        return SEND_HALTED;
    }
}

static enum send_outcome sendmail_send(sender *self, const char *from, const char *to, GBytes *mail,
                                       GError **error)
{
    const struct sendmail *program = (struct sendmail *)self;
    g_auto(GStrv) command = child_split_command(SETTING, program->command, error);
    if (!command)
        return SEND_HALTED;

    /* Without -i, a lone dot ends the mail. */
    const char *envelope[] = {"-i", "-f", from, "--", to, NULL};
    g_autoptr(GArray) argv = g_array_new(FALSE, FALSE, sizeof(char *));
    g_array_append_vals(argv, command, g_strv_length(command));
    g_array_append_vals(argv, envelope, G_N_ELEMENTS(envelope));

    struct child child = {
        .name = SETTING, .argv = (char **)argv->data, .input = mail, .timeout = program->timeout};
    g_auto(child_result) result = {0};
    child_run(&child, &result, error);
    return outcome_of(result.status);
}

static bool sendmail_check(sender *self, G_GNUC_UNUSED const char *from, GError **error)
{
    const struct sendmail *program = (struct sendmail *)self;
    g_auto(GStrv) command = child_split_command(SETTING, program->command, error);
    if (!command)
        return false;
    g_autofree char *path = g_find_program_in_path(command[0]);
    return path || fail(error, EX_CONFIG, "there is no program %s; give its full path in " SETTING,
                        command[0]);
}

static void sendmail_free(sender *self)
{
    g_free(((struct sendmail *)self)->command);
    g_free(self);
}

sender *sender_new_sendmail(const char *command, int timeout)
{
    struct sendmail *program = g_new(struct sendmail, 1);
    *program = (struct sendmail){
        .base = {.send = sendmail_send, .check = sendmail_check, .free = sendmail_free},
        .command = g_strdup(command),
        .timeout = timeout > 0 ? timeout : ACCOUNT_USUAL_TIMEOUT,
    };
    return &program->base;
}
