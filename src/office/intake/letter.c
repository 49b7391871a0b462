#include "office/intake/letter.h"

#include "base/error.h"
#include "mail/limits.h"
#include "mail/maildir.h"
#include "office/home/ticket.h"
#include "office/intake/script.h"

static void find_ticket_lines(const char *text, GArray *tickets)
{
    g_auto(script) lines = script_new(strcasestr(text, "ticket") ? text : "");
    struct word first;
    for (const char *each; (each = script_take(&lines));)
        if (word_read(skip_bullet(each), &first) && word_is(&first, "ticket"))
            ticket_find_all(each, tickets);
}

/* A mail program's own unsubscribe button writes only a subject, and may mark it automatic. */
static bool is_unsubscription(const incoming *mail)
{
    return mail->author != AUTHOR_BOUNCE && g_str_has_prefix(mail->subject, "unwatch ");
}

letter *letter_read(const office *o, const char *path, GError **error)
{
    g_autoptr(GBytes) raw = file_read_start(path, MAIL_SIZE_KEPT, error);
    if (!raw)
        return NULL;
    struct mail_host host = {
        .address = o->address,
        .authserv_id = office_setting(o, "mail.authserv_id"),
        .name = office_setting(o, "mail.name"),
        .from = office_setting(o, "mail.from"),
    };
    letter *l = g_new0(letter, 1);
    l->path = g_strdup(path);
    l->mail = incoming_read(raw, &host);
    l->arrived = maildir_arrival(path) > 0 ? MIN(maildir_arrival(path), o->now) : o->now;

    l->tickets = g_array_new(FALSE, FALSE, sizeof(struct ticket));
    ticket_find_all(l->mail->subject, l->tickets);
    find_ticket_lines(l->mail->text, l->tickets);
    ticket_find_all(l->mail->bounced_ids, l->tickets);
    ticket_find_all(l->mail->references, l->tickets);
    l->text = ticket_scrub(is_unsubscription(l->mail) ? "unwatch" : l->mail->text, l->tickets);
    if (is_unsubscription(l->mail))
        l->mail->author = AUTHOR_PERSON;
    return l;
}

void letter_free(letter *l)
{
    incoming_free(l->mail);
    g_array_unref(l->tickets);
    g_free(l->path);
    g_free(l->text);
    g_free(l);
}

char *letter_name(const letter *l)
{
    return g_strdup_printf("mail %.12s from %s", l->mail->identity,
                           *l->mail->from ? l->mail->from : "nobody");
}

void letter_log(step *s, const letter *l, const char *fate)
{
    g_autofree char *name = letter_name(l);
    step_log(s, "%s: %s", name, fate);
}

const char *letter_id(const letter *l)
{
    return *l->mail->message_id ? l->mail->message_id : NULL;
}
