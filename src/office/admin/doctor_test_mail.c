/* The doctor's test mail: whether it goes out, whether it comes back, and as whose. */
#include <unistd.h>

#include "base/error.h"
#include "mail/address.h"
#include "mail/header.h"
#include "mail/limits.h"
#include "mail/read/mime.h"
#include "office/admin/doctor.h"
#include "office/intake/letter.h"
#include "office/outgoing/compose.h"
#include "office/run/run.h"
#include "office/run/sending.h"

enum {
    FIRST_NAP = G_USEC_PER_SEC / 4,
    LONGEST_NAP = 10 * G_USEC_PER_SEC, /* providers frown on frequent logins */
};

/* The token is in the subject, since some providers give a mail a Message-ID of their own. */
static bool send_as(const office *o, const char *from, const char *token, GError **error)
{
    struct account smtp = office_account(o, PROTOCOL_SMTP);
    g_autoptr(sender) way = sending_new_sender(o, &smtp, error);
    if (!way)
        return !*error && fail(error, EX_CONFIG, "set smtp.url or smtp.sendmail first");
    g_autoptr(json_object) context = json_object_new_object();
    struct outgoing header = {.from = from, .to = o->address};
    g_autoptr(GBytes) mail = compose_alone(o, "test.md", context, token, header, error);
    return mail && sender_send(way, from, o->address, mail, error) == SEND_DONE;
}

/* The mailbox's own address, if our mail is sent as another; else NULL. */
static char *other_sender(const office *o)
{
    const char *user = office_setting(o, "smtp.user");
    g_autofree char *own = user ? address_parse(user, NULL) : NULL;
    own = own ? own : address_without_plus(o->from);
    return g_str_equal(own, o->from) ? NULL : g_steal_pointer(&own);
}

/*
 * A server's words do not reliably say that it refused mail.from. So after a refusal a second mail
 * is sent from the account's own address: if that one goes, the sender was the cause.
 */
static bool send_test_mail(doctor *d, const char *token, GError **error)
{
    const office *o = d->office;
    g_autoptr(GError) refusal = NULL;
    if (send_as(o, o->from, token, &refusal))
        return true;
    g_autofree char *own = other_sender(o);
    g_autoptr(GError) second_refusal = NULL;
    if (!own || !send_as(o, own, token, &second_refusal))
        return fail(error, refusal->code, "%s", refusal->message);
    g_autofree char *command = doctor_config_command(d, "mail.from", own);
    return fail(error, EX_CONFIG,
                "the server refuses mail from %s (%s), but takes it from %s; run:\n%s", o->from,
                refusal->message, own, command);
}

static letter *find_in_inbox(const office *o, const char *token)
{
    g_autoptr(GPtrArray) paths = office_list_mail(o, "inbox", NULL);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(letter) l = letter_read(o, paths->pdata[i], NULL);
        if (l && (strstr(l->mail->subject, token) ||
                  (l->mail->bounced_ids && strstr(l->mail->bounced_ids, token))))
            return g_steal_pointer(&l);
    }
    return NULL;
}

/* It fetches as a run would, so that the next run finds all that came, and archives the test. */
static letter *await_test_mail(office *o, const char *token, int seconds, GError **error)
{
    gint64 limit = g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
    for (gulong nap = FIRST_NAP; g_get_monotonic_time() < limit; nap = MIN(2 * nap, LONGEST_NAP)) {
        g_usleep(nap);
        bool complete = run_fetch(o);
        letter *l = find_in_inbox(o, token);
        if (l)
            return l;
        if (!complete) {
            error_set(error, EX_TEMPFAIL, "it was sent, but fetching failed");
            return NULL;
        }
    }
    error_set(error, EX_UNAVAILABLE, "it was sent, but has not come back in %d second%s; %s",
              seconds, text_plural(seconds),
              office_fetches(o) ? "check that mail.address leads to the mailbox that is fetched, "
                                  "and that no filter moves it out of imap.folders"
                                : "check that your mail server pipes mail.address to \"turnpost "
                                  "deliver\", with this --home");
    return NULL;
}

static void explain_bounce(doctor *d, const letter *l)
{
    g_autofree char *own = other_sender(d->office);
    g_autofree char *command = own ? doctor_config_command(d, "mail.from", own) : NULL;
    doctor_say(d, VERDICT_FAULT, "the test mail bounced, and %s says why%s%s", l->path,
               own ? ". If the sender is what was refused, run:\n" : "", own ? command : "");
}

/* Where a mail program would send a reply to it. */
static char *reply_address(const letter *l)
{
    g_autoptr(GBytes) raw = file_read_start(l->path, MAIL_SIZE_KEPT, NULL);
    g_autoptr(GError) ignored = NULL;
    g_autoptr(mime_part) root = raw ? mime_parse(raw, &ignored) : NULL;
    g_autoptr(GPtrArray) asked = header_addresses(root ? mime_header(root, "Reply-To") : "");
    return g_strdup(asked->len > 0 ? asked->pdata[0] : l->mail->from);
}

static void examine_sender(doctor *d, const letter *l)
{
    const office *o = d->office;
    g_autofree char *reply = reply_address(l);
    g_autofree char *command = doctor_config_command(d, "mail.from", l->mail->from);
    if (!g_str_equal(reply, o->address))
        doctor_say(d, VERDICT_FAULT,
                   "the server has changed From or Reply-To, so players' replies would go to %s, "
                   "and be lost; have the provider let you send as %s, or make %s mail.address",
                   reply, o->address, reply);
    else if (!g_str_equal(l->mail->from, o->from))
        doctor_say(d, VERDICT_NOTE,
                   "the server has rewritten From as %s. Replies still come to %s, by Reply-To. To "
                   "send as that address from the start, run:\n%s",
                   l->mail->from, o->address, command);
}

void doctor_send_test_mail(doctor *d, int seconds)
{
    office *o = d->office;
    g_autoptr(GError) error = NULL;
    g_autofree char *token = g_uuid_string_random();
    g_autoptr(file_lock) lock = crash_guard_exclude_runs(o, &error);
    bool is_sent = lock && send_test_mail(d, token, &error);
    if (is_sent && isatty(STDOUT_FILENO))
        doctor_say(d, VERDICT_NOTE, "waiting up to %d second%s for the test mail", seconds,
                   text_plural(seconds));
    g_autoptr(letter) l = is_sent ? await_test_mail(o, token, seconds, &error) : NULL;
    if (!l) {
        doctor_say(d, VERDICT_FAULT, "the test mail: %s", error->message);
    } else if (l->mail->author == AUTHOR_BOUNCE) {
        explain_bounce(d, l);
    } else {
        doctor_say(d, VERDICT_OK, "a test mail to %s was sent, and came back", o->address);
        examine_sender(d, l);
    }
}
