#include "mail/fetch/imap_mailbox.h"

#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "mail/fetch/imap_syntax.h"

#define UID "%" G_GINT64_FORMAT
#define SEARCH_RESPONSE "* SEARCH "

static bool find_number(const imap_reply *reply, const char *word, gint64 *number)
{
    for (guint i = 0; i < reply->lines->len; i++)
        if (imap_find_number(reply->lines->pdata[i], word, number))
            return true;
    return false;
}

bool imap_examine(imap_session *session, const char *folder, struct imap_status *status,
                  GError **error)
{
    if (!g_utf8_validate(folder, -1, NULL))
        return fail(error, EX_CONFIG, "its name is not UTF-8");
    g_autofree char *quoted = imap_quote_folder(folder);
    g_autoptr(imap_reply) reply = imap_session_ask(session, error, "EXAMINE %s", quoted);
    if (!reply)
        return false;
    status->is_empty = false;
    for (guint i = 0; i < reply->lines->len; i++)
        if (strcasestr(reply->lines->pdata[i], " EXISTS"))
            status->is_empty = g_ascii_strcasecmp(reply->lines->pdata[i], "* 0 EXISTS") == 0;
    return find_number(reply, "UIDVALIDITY", &status->validity) ||
           fail(error, EX_PROTOCOL, "the server gives it no UIDVALIDITY");
}

static int compare_uids(const void *first, const void *second)
{
    gint64 a = ((const struct imap_listing *)first)->uid;
    gint64 b = ((const struct imap_listing *)second)->uid;
    return (a > b) - (a < b);
}

static void add_found(GArray *found, const char *line, gint64 first)
{
    if (g_ascii_strncasecmp(line, SEARCH_RESPONSE, strlen(SEARCH_RESPONSE)) != 0)
        return;
    g_auto(GStrv) words = g_strsplit(line + strlen(SEARCH_RESPONSE), " ", -1);
    for (char **word = words; *word; word++) {
        struct imap_listing mail = {.arrival = NEVER};
        /* "100:*" also matches the last mail when its UID is below 100. */
        if (g_ascii_string_to_signed(*word, 10, first, G_MAXUINT32, &mail.uid, NULL))
            g_array_append_val(found, mail);
    }
}

static GArray *search(imap_session *session, gint64 first, gint64 since, GError **error)
{
    g_autofree char *date = imap_date_before(since);
    g_autoptr(imap_reply) reply =
        imap_session_ask(session, error, "UID SEARCH UID " UID ":* SINCE %s", first, date);
    if (!reply)
        return NULL;
    GArray *found = g_array_new(FALSE, FALSE, sizeof(struct imap_listing));
    for (guint i = 0; i < reply->lines->len; i++)
        add_found(found, reply->lines->pdata[i], first);
    g_array_sort(found, compare_uids);
    return found;
}

bool imap_is_for_others(imap_session *session, gint64 uid, const char *address)
{
    g_autoptr(imap_reply) reply = imap_session_ask(
        session, NULL, "UID SEARCH UID " UID " NOT TO \"%s\" NOT CC \"%s\"", uid, address, address);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(struct imap_listing));
    for (guint i = 0; reply && i < reply->lines->len; i++)
        add_found(found, reply->lines->pdata[i], uid);
    return found->len > 0;
}

static bool add_arrivals(imap_session *session, GArray *found, GError **error)
{
    g_autoptr(imap_reply) reply =
        imap_session_ask(session, error, "UID FETCH " UID ":* (INTERNALDATE)",
                         g_array_index(found, struct imap_listing, 0).uid);
    if (!reply)
        return false;
    for (guint i = 0; i < reply->lines->len; i++) {
        struct imap_listing mail = {0};
        guint at = 0;
        if (imap_find_number(reply->lines->pdata[i], "UID", &mail.uid) &&
            imap_find_arrival(reply->lines->pdata[i], &mail.arrival) &&
            g_array_binary_search(found, &mail, compare_uids, &at))
            g_array_index(found, struct imap_listing, at) = mail;
    }
    return true;
}

/*
 * IMAP can search only by whole days, which is enough to skip years of older mail. Each mail's time
 * of arrival then decides to the second.
 */
GArray *imap_list(imap_session *session, gint64 first, gint64 since, GError **error)
{
    g_autoptr(GArray) found = search(session, first, since, error);
    if (!found || (found->len > 0 && !add_arrivals(session, found, error)))
        return NULL;
    GArray *recent = g_array_new(FALSE, FALSE, sizeof(struct imap_listing));
    for (guint i = 0; i < found->len; i++)
        if (g_array_index(found, struct imap_listing, i).arrival >= since)
            g_array_append_val(recent, g_array_index(found, struct imap_listing, i));
    return recent;
}

static GBytes *text_of(const imap_reply *reply, GError **error)
{
    for (guint i = reply->literals->len; i-- > 0;)
        if (reply->literals->pdata[i])
            return g_bytes_ref(reply->literals->pdata[i]);
    /* Only an empty mail has no line end, and so can come as a quoted string. */
    for (guint i = 0; i < reply->lines->len; i++)
        if (strstr(reply->lines->pdata[i], " \"\""))
            return g_bytes_new(NULL, 0);
    error_set(error, EX_TEMPFAIL, "the server did not hand it over");
    return NULL;
}

GBytes *imap_peek_header(imap_session *session, gint64 uid, int limit, gint64 *size, GError **error)
{
    g_autoptr(imap_reply) reply = imap_session_ask(
        session, error, "UID FETCH " UID " (RFC822.SIZE BODY.PEEK[HEADER]<0.%d>)", uid, limit);
    if (!reply)
        return NULL;
    if (!find_number(reply, "RFC822.SIZE", size))
        *size = 0;
    return text_of(reply, error);
}

GBytes *imap_peek_mail(imap_session *session, gint64 uid, int limit, GError **error)
{
    g_autoptr(imap_reply) reply =
        imap_session_ask(session, error, "UID FETCH " UID " (BODY.PEEK[]<0.%d>)", uid, limit);
    return reply ? text_of(reply, error) : NULL;
}
