#include "mail/fetch/imap_session.h"

#include <poll.h>
#include <string.h>

#include "base/error.h"
#include "mail/connection.h"

enum {
    CHUNK = 64 * 1024,
    LONGEST_REPLY = 64 * 1024 * 1024,
    SLOWEST_RATE = 8 * 1024, /* bytes a second */
};

#define TAG "T "

struct imap_session {
    connection *link;
    curl_socket_t socket;
    GString *unread; /* received, and not yet parsed */
    gint64 asked_at; /* monotonic time */
    gint64 received; /* bytes since then */
    bool broken;
    int hangs;
};

/*
 * The time limit is for silence, since a big mail on a slow line may take longer than that. But a
 * reply must also keep up a least rate, or a trickle could hold us for ever.
 */
static CURLcode wait_until(const imap_session *session, short event)
{
    gint64 limit = account_timeout(&session->link->account) * G_TIME_SPAN_SECOND;
    gint64 earned = session->received * G_TIME_SPAN_SECOND / SLOWEST_RATE;
    gint64 left = MIN(limit, session->asked_at + limit + earned - g_get_monotonic_time());
    struct pollfd watched = {.fd = session->socket, .events = event};
    if (left <= 0 || poll(&watched, 1, (int)(left / G_TIME_SPAN_MILLISECOND)) == 0)
        return CURLE_OPERATION_TIMEDOUT;
    return CURLE_OK;
}

static CURLcode send_all(const imap_session *session, const char *text)
{
    CURLcode code = CURLE_OK;
    while (*text && code == CURLE_OK) {
        size_t sent = 0;
        code = curl_easy_send(session->link->curl, text, strlen(text), &sent);
        if (code == CURLE_AGAIN)
            code = wait_until(session, POLLOUT);
        text += sent;
    }
    return code;
}

static CURLcode receive_more(imap_session *session)
{
    char chunk[CHUNK];
    size_t got = 0;
    CURLcode code = curl_easy_recv(session->link->curl, chunk, sizeof chunk, &got);
    if (code == CURLE_AGAIN)
        return wait_until(session, POLLIN);
    if (code != CURLE_OK || got == 0)
        return CURLE_RECV_ERROR;
    g_string_append_len(session->unread, chunk, (gssize)got);
    session->received += (gint64)got;
    return session->received > LONGEST_REPLY ? CURLE_FILESIZE_EXCEEDED : CURLE_OK;
}

/* Appends the next line to `line`, without its end. */
static CURLcode read_line(imap_session *session, GString *line)
{
    GString *unread = session->unread;
    for (;;) {
        const char *end = memchr(unread->str, '\n', unread->len);
        gssize length = end ? end - unread->str + 1 : (gssize)unread->len;
        g_string_append_len(line, unread->str, length);
        g_string_erase(unread, 0, length);
        if (end) {
            g_string_truncate(line, strlen(g_strchomp(line->str)));
            return CURLE_OK;
        }
        CURLcode code = receive_more(session);
        if (code != CURLE_OK)
            return code;
    }
}

static CURLcode read_literal(imap_session *session, size_t size, GBytes **literal)
{
    while (session->unread->len < size) {
        CURLcode code = receive_more(session);
        if (code != CURLE_OK)
            return code;
    }
    g_bytes_unref(*literal);
    *literal = g_bytes_new(session->unread->str, size);
    g_string_erase(session->unread, 0, (gssize)size);
    return CURLE_OK;
}

/* An untagged line that ends in "{12}" goes on after 12 raw bytes. This takes the mark off. */
static bool announces_literal(GString *line, size_t *size)
{
    const char *brace = strrchr(line->str, '{');
    if (line->str[0] != '*' || !brace || !g_ascii_isdigit(brace[1]))
        return false;
    char *end = NULL;
    *size = g_ascii_strtoull(brace + 1, &end, 10);
    if (!g_str_equal(end, "}"))
        return false;
    g_string_truncate(line, brace - line->str);
    return true;
}

static CURLcode read_response(imap_session *session, GString *line, GBytes **literal)
{
    g_string_truncate(line, 0);
    CURLcode code = read_line(session, line);
    for (size_t size = 0; code == CURLE_OK && announces_literal(line, &size);)
        code = read_literal(session, size, literal) ?: read_line(session, line);
    return code;
}

/* Leaves the server's verdict, the tagged line, in `line`. */
static CURLcode exchange(imap_session *session, const char *command, GString *line,
                         imap_reply *reply)
{
    session->asked_at = g_get_monotonic_time();
    session->received = 0;
    g_autofree char *tagged = g_strconcat(TAG, command, "\r\n", NULL);
    CURLcode code = send_all(session, tagged);
    while (code == CURLE_OK) {
        g_autoptr(GBytes) literal = NULL;
        code = read_response(session, line, &literal);
        if (g_str_has_prefix(line->str, TAG))
            break;
        g_ptr_array_add(reply->lines, g_strdup(line->str));
        g_ptr_array_add(reply->literals, g_steal_pointer(&literal));
    }
    return code;
}

imap_reply *imap_session_ask(imap_session *session, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autoptr(imap_reply) reply = g_new0(imap_reply, 1);
    reply->lines = g_ptr_array_new_with_free_func(g_free);
    reply->literals = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GString) line = g_string_new(NULL);
    CURLcode code = exchange(session, command, line, reply);
    if (code != CURLE_OK) {
        session->broken = true;
        session->hangs += code == CURLE_OPERATION_TIMEDOUT;
        connection_fail(session->link, code, error);
        return NULL;
    }

    const char *verdict = line->str + strlen(TAG);
    if (g_ascii_strncasecmp(verdict, "OK", strlen("OK")) == 0)
        return g_steal_pointer(&reply);
    g_autofree char *words = connection_quote(session->link, verdict);
    error_set(error, EX_UNAVAILABLE, "the server said \"%s\"", words);
    return NULL;
}

static bool log_in(imap_session *session, GError **error)
{
    connection *link = session->link;
    CURLcode code = connection_log_in(link);
    if (code == CURLE_OK)
        code = curl_easy_getinfo(link->curl, CURLINFO_ACTIVESOCKET, &session->socket);
    session->broken = code != CURLE_OK;
    if (session->broken)
        return connection_fail(link, code, error);
    /* Or the login's reply would be quoted as the cause of a later failure. */
    g_string_truncate(link->reply, 0);
    return true;
}

bool imap_session_reopen(imap_session *session, GError **error)
{
    /* A handle that is connected a second time in this way leaks its first connection. */
    CURL *fresh = curl_easy_duphandle(session->link->curl);
    if (!fresh)
        return connection_fail(session->link, CURLE_OUT_OF_MEMORY, error);
    curl_easy_cleanup(session->link->curl);
    session->link->curl = fresh;
    g_string_truncate(session->unread, 0);
    return log_in(session, error);
}

imap_session *imap_session_open(const struct account *account, GError **error)
{
    connection *link = connection_new(account, error);
    if (!link)
        return NULL;
    g_autoptr(imap_session) session = g_new0(imap_session, 1);
    session->link = link;
    session->unread = g_string_new(NULL);
    return log_in(session, error) ? g_steal_pointer(&session) : NULL;
}

bool imap_session_is_broken(const imap_session *session)
{
    return session->broken;
}

int imap_session_hangs(const imap_session *session)
{
    return session->hangs;
}

void imap_session_close(imap_session *session)
{
    if (!session->broken) {
        imap_reply *farewell = imap_session_ask(session, NULL, "LOGOUT");
        g_clear_pointer(&farewell, imap_reply_free);
    }
    connection_free(session->link);
    g_string_free(session->unread, TRUE);
    g_free(session);
}

void imap_reply_free(imap_reply *reply)
{
    g_ptr_array_unref(reply->lines);
    g_ptr_array_unref(reply->literals);
    g_free(reply);
}
