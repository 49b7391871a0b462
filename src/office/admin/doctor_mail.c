/* The doctor's examination of the ways by which mail comes and goes. */
#include "base/error.h"
#include "mail/fetch/fetch.h"
#include "mail/maildir.h"
#include "office/admin/doctor.h"
#include "office/run/run.h"
#include "office/run/sending.h"

static void recommend_spam_folder(doctor *d, const char *name)
{
    g_autofree char *command = doctor_config_command(d, "imap.spam", "yes");
    doctor_say(d, VERDICT_NOTE, "a reply that lands in \"%s\" is not seen; to read it, run:\n%s",
               name, command);
}

static bool examine_imap(doctor *d, GError **error)
{
    struct account imap = office_account(d->office, PROTOCOL_IMAP);
    g_auto(GStrv) folders = run_imap_folders(d->office);
    if (!imap.url)
        return true;
    g_auto(imap_check) found = {0};
    if (!account_check(&imap, error) ||
        !fetch_check_imap(&imap, (const char *const *)folders, &found, error))
        return false;
    doctor_say(d, VERDICT_OK, "%s takes the login, and has %s%s", imap.url, found.read,
               found.has_spam ? "" : "; it marks no spam folder, so add any to imap.folders");
    if (found.unread_spam)
        recommend_spam_folder(d, found.unread_spam);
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
    g_autoptr(sender) way = sending_new_sender(o, &smtp, error);
    if (*error || (way && !sender_check(way, o->from, error)))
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
