/* The doctor's examination of the ways by which mail comes and goes. */
#include "base/error.h"
#include "mail/address.h"
#include "mail/fetch.h"
#include "mail/maildir.h"
#include "office/compose.h"
#include "office/doctor.h"
#include "office/letter.h"
#include "office/outbox.h"
#include "office/run.h"

enum {
    FIRST_NAP = G_USEC_PER_SEC / 4,
    LONGEST_NAP = 10 * G_USEC_PER_SEC, /* providers frown on frequent logins */
};

static bool examine_imap(doctor *d, GError **error)
{
    struct account imap = office_account(d->office, PROTOCOL_IMAP);
    g_auto(GStrv) folders = run_imap_folders(d->office);
    if (!imap.url)
        return true;
    if (!account_check(&imap, error) ||
        !fetch_check_imap(&imap, (const char *const *)folders, error))
        return false;
    doctor_say(d, VERDICT_OK, "%s takes the login, and has %s", imap.url,
               office_setting(d->office, "imap.folders"));
    return true;
}

static bool examine_maildir(doctor *d, GError **error)
{
    const char *maildir = office_setting(d->office, "mail.maildir");
    if (!maildir)
        return true;
    g_autoptr(GPtrArray) paths = maildir_list(maildir, error);
    if (!paths)
        return fail_within(error, "set mail.maildir to a folder that holds new/ and cur/: ");
    doctor_say(d, VERDICT_OK, "%s is a Maildir", maildir);
    return true;
}

static bool examine_sending(doctor *d, GError **error)
{
    const office *o = d->office;
    struct account smtp = office_account(o, PROTOCOL_SMTP);
    g_autoptr(sender) way = outbox_sender(o, &smtp, error);
    if (*error || (way && !sender_check(way, o->address, error)))
        return false;
    if (!way && office_fetches(o))
        return fail(error, EX_CONFIG,
                    "mail is fetched but cannot be sent; set smtp.url or smtp.sendmail");

    if (!way)
        doctor_say(d, VERDICT_NOTE,
                   "mail goes only to sent/; to send it, set smtp.url or smtp.sendmail");
    else if (smtp.url)
        doctor_say(d, VERDICT_OK, "%s %s", smtp.url, smtp.user ? "takes the login" : "answers");
    else
        doctor_say(d, VERDICT_OK, "%s can be run", office_setting(o, "smtp.sendmail"));
    return true;
}

void doctor_examine_servers(doctor *d)
{
    g_autoptr(GError) error = NULL;
    if (!office_fetches(d->office))
        doctor_say(
            d, VERDICT_NOTE,
            "mail comes only by \"turnpost deliver\"; to fetch it, set imap.url or mail.maildir");
    if (!examine_imap(d, &error))
        doctor_blame(d, &error);
    if (!examine_maildir(d, &error))
        doctor_blame(d, &error);
    if (!examine_sending(d, &error))
        doctor_blame(d, &error);
}

/* The token is in the subject, since some providers give a mail a Message-ID of their own. */
static bool send_test_mail(const office *o, const char *token, GError **error)
{
    struct account smtp = office_account(o, PROTOCOL_SMTP);
    g_autoptr(sender) way = outbox_sender(o, &smtp, error);
    if (!way)
        return !*error && fail(error, EX_CONFIG, "set smtp.url or smtp.sendmail first");

    g_autoptr(json_object) context = json_object_new_object();
    json_set_string(context, "host", o->address);
    g_autofree char *markdown = templates_render(&o->templates, "test.md", context, error);
    g_autofree char *id = g_strdup_printf("test.%s@%s", token, address_domain(o->address));
    struct outgoing header = {.to = o->address, .message_id = id};
    g_autoptr(GBytes) mail = markdown ? compose_mail(o, markdown, token, header, error) : NULL;
    return mail && sender_send(way, o->address, o->address, mail, error) == SEND_DONE;
}

static bool inbox_has(const office *o, const char *token)
{
    g_autofree char *inbox = home_path(o->home, "inbox");
    g_autoptr(GPtrArray) paths = maildir_list(inbox, NULL);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(letter) l = letter_read(o, paths->pdata[i], NULL);
        if (l && l->mail->author != AUTHOR_BOUNCE && strstr(l->mail->subject, token))
            return true;
    }
    return false;
}

/* It fetches as a run would, so that the next run finds all that came, and archives the test. */
static bool await_test_mail(office *o, const char *token, int seconds, GError **error)
{
    gint64 limit = g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
    for (gulong nap = FIRST_NAP; g_get_monotonic_time() < limit; nap = MIN(2 * nap, LONGEST_NAP)) {
        g_usleep(nap);
        if (!run_fetch(o))
            return fail(error, EX_TEMPFAIL, "it was sent, but fetching failed");
        if (inbox_has(o, token))
            return true;
    }
    return fail(error, EX_UNAVAILABLE, "it was sent, but has not come back in %d second%s; %s",
                seconds, text_plural(seconds),
                office_fetches(o) ? "check that mail.address leads to the mailbox that is fetched, "
                                    "and add its spam folder to imap.folders"
                                  : "check that your mail server pipes mail.address to \"turnpost "
                                    "deliver\", with this --home");
}

void doctor_send_test_mail(doctor *d, int seconds)
{
    office *o = d->office;
    g_autoptr(GError) error = NULL;
    g_autofree char *token = g_uuid_string_random();
    g_autoptr(file_lock) lock = vigil_exclude_runs(o, &error);
    if (lock && send_test_mail(o, token, &error) && await_test_mail(o, token, seconds, &error))
        doctor_say(d, VERDICT_OK, "a test mail to %s was sent, and came back", o->address);
    else
        doctor_say(d, VERDICT_FAULT, "the test mail: %s", error->message);
}
