#include "office/intake/letter.h"

#include "base/error.h"
#include "mail/limits.h"
#include "mail/maildir.h"
#include "office/home/ticket.h"

/*
 * Collects the tickets of the lines that start with "ticket". In the copy that is returned such a
 * line keeps only its match's name, which shows where the text turns to another match.
 */
static char *take_ticket_lines(const char *text, GArray *tickets)
{
    if (!strcasestr(text, "ticket"))
        return g_strdup(text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    struct word first;
    for (char **each = lines; *each; each++) {
        guint known = tickets->len;
        if (word_read(skip_bullet(*each), &first) && word_is(&first, "ticket"))
            ticket_find_all(*each, tickets);
        if (tickets->len == known)
            continue;
        g_free(*each);
        *each = g_strconcat("ticket ", g_array_index(tickets, struct ticket, known).match, NULL);
    }
    return g_strjoinv("\n", lines);
}

/* A mail program's own unsubscribe button writes only a subject, and may mark it automatic. */
static bool is_unsubscription(const incoming *mail)
{
    return mail->author != AUTHOR_BOUNCE && g_str_has_prefix(mail->subject, "unwatch ");
}

static const char *text_meant(const incoming *mail, const char *text)
{
    if (is_unsubscription(mail))
        return "unwatch";
    struct word word;
    return !word_read(text, &word) && starts_with_words(mail->subject, "unsubscribe")
               ? "unsubscribe"
               : text;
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
    g_autofree char *text = take_ticket_lines(l->mail->text, l->tickets);
    ticket_find_all(l->mail->bounced_ids, l->tickets);
    ticket_find_all(l->mail->references, l->tickets);
    l->text = ticket_scrub(text_meant(l->mail, text), l->tickets);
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

struct answer letter_answer(const letter *l, const char *template, json_object *context)
{
    return (struct answer){.to = l->mail->from,
                           .template = template,
                           .context = context,
                           .cause = l->mail->identity,
                           .in_reply_to = letter_id(l)};
}
