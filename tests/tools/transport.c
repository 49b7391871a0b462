/*
 * Drives fetching and sending for the end-to-end tests.
 *
 *     transport fetch|check-imap|check-sender [OPTION...]
 *     transport send [OPTION...] FILE RECIPIENT...
 *
 * It prints a line of JSON for each thing that it tried, and fails only if it is misused.
 */
#include <stdio.h>

#include "base/error.h"
#include "base/file.h"
#include "base/json.h"
#include "mail/fetch/fetch.h"
#include "mail/send/sender.h"

struct settings {
    struct account account;
    struct fetch fetch;
    const char **folders;
    const char *maildir;
    const char *sendmail;
};

static bool parse_options(struct settings *s, int *argc, char ***argv, GError **error)
{
#define OPTION(name, kind, place)                                                                  \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_##kind, place, NULL, NULL                                         \
    }
    const GOptionEntry options[] = {
        OPTION("url", FILENAME, &s->account.url),
        OPTION("user", FILENAME, &s->account.user),
        OPTION("password-command", FILENAME, &s->account.password_command),
        OPTION("token-command", FILENAME, &s->account.token_command),
        OPTION("ca-file", FILENAME, &s->account.ca_file),
        OPTION("timeout", INT, &s->account.timeout),
        OPTION("address", FILENAME, &s->fetch.address),
        OPTION("since", INT64, &s->fetch.since),
        OPTION("inbox", FILENAME, &s->fetch.inbox),
        OPTION("cursor", FILENAME, &s->fetch.cursor),
        OPTION("folder", FILENAME_ARRAY, &s->folders),
        OPTION("maildir", FILENAME, &s->maildir),
        OPTION("sendmail", FILENAME, &s->sendmail),
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, options, NULL);
    return g_option_context_parse(context, argc, argv, error);
}

static void report(const char *outcome, int taken, const GError *reason)
{
    g_autoptr(json_object) line = json_object_new_object();
    json_set_string(line, "outcome", outcome);
    json_set_int(line, "taken", taken);
    json_set_string(line, "reason", reason ? reason->message : "");
    g_autofree char *text = json_format_line(line);
    puts(g_strchomp(text));
}

static void fetch(struct settings *s)
{
    g_autoptr(GError) error = NULL;
    int taken = 0;
    s->fetch.now = g_get_real_time() / G_USEC_PER_SEC;
    bool complete = s->maildir
                        ? fetch_from_maildir(&s->fetch, s->maildir, &taken, &error)
                        : fetch_from_imap(&s->fetch, &s->account, s->folders, &taken, &error);
    report(complete ? "complete" : "incomplete", taken, error);
}

static sender *new_sender(struct settings *s)
{
    s->account.protocol = PROTOCOL_SMTP;
    return s->sendmail ? sender_new_sendmail(s->sendmail, s->account.timeout)
                       : sender_new_smtp(&s->account);
}

static bool send_to_each(struct settings *s, const char *path, char **recipients, GError **error)
{
    static const char *const names[] = {
        [SEND_DONE] = "done",
        [SEND_LATER] = "later",
        [SEND_REFUSED] = "refused",
        [SEND_HALTED] = "halted",
        [SEND_MAYBE_LATER] = "maybe later",
        [SEND_MAYBE_REFUSED] = "maybe refused",
    };
    g_autoptr(GBytes) mail = file_read(path, error);
    if (!mail)
        return false;
    g_autoptr(sender) post = new_sender(s);
    for (; *recipients; recipients++) {
        g_autoptr(GError) reason = NULL;
        enum send_outcome outcome = sender_send(post, s->fetch.address, *recipients, mail, &reason);
        report(names[outcome], 0, reason);
    }
    return true;
}

static void check(struct settings *s, bool imap)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(sender) post = imap ? NULL : new_sender(s);
    g_auto(imap_check) found = {0};
    bool passed = imap ? fetch_check_imap(&s->account, s->folders, &found, &error)
                       : sender_check(post, s->fetch.address, &error);
    report(passed ? "passed" : "failed", 0, error);
}

static bool run(struct settings *s, int argc, char **argv, GError **error)
{
    const char *verb = argc > 1 ? argv[1] : "";
    if (g_str_equal(verb, "send") && argc > 2)
        return send_to_each(s, argv[2], argv + 3, error);
    if (g_str_equal(verb, "fetch"))
        fetch(s);
    else if (g_str_equal(verb, "check-imap") || g_str_equal(verb, "check-sender"))
        check(s, g_str_equal(verb, "check-imap"));
    else
        return fail(error, EX_USAGE, "say fetch, send FILE, check-imap or check-sender");
    return true;
}

int main(int argc, char **argv)
{
    static struct settings settings; /* The options' strings last as long as the program. */
    g_autoptr(GError) error = NULL;
    if (parse_options(&settings, &argc, &argv, &error) && run(&settings, argc, argv, &error))
        return EX_OK;
    g_printerr("%s\n", error->message);
    return error_exit_status(error);
}
