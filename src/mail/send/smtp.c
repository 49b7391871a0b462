/* The sender that speaks SMTP, through libcurl. */
#include <string.h>

#include "base/error.h"
#include "mail/address.h"
#include "mail/connection.h"
#include "mail/send/sender.h"
#include "mail/send/smtp_reply.h"

enum {
    UPLOAD_BUFFER = 256 * 1024, /* so that a report with its picture is one write */
};

struct smtp {
    sender base;
    struct account account;
    connection *link; /* NULL until it is needed */
};

struct upload {
    const char *next;
    size_t left;
};

/*
 * libcurl doubles a leading dot only after CRLF, so with bare LFs a lone dot cuts the mail short
 * and all seems well. Its own CURLOPT_CRLF would double the CRs that are there already.
 */
static GString *with_crlf(GBytes *mail)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(mail, &size);
    GString *wire = g_string_sized_new(2 * size); /* room even if every byte ends a line */
    char *out = wire->str;
    bool has_returns = size > 0 && memchr(text, '\r', size);
    for (size_t at = 0; at < size;) {
        const char *end = memchr(text + at, '\n', size - at) ?: text + size;
        if (has_returns)
            end = memchr(text + at, '\r', (size_t)(end - text) - at) ?: end;
        size_t length = (size_t)(end - text) - at;
        out = (char *)memcpy(out, text + at, length) + length;
        if (end < text + size) {
            *out++ = '\r';
            *out++ = '\n';
        }
        at += length + (end + 1 < text + size && end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    }
    return g_string_set_size(wire, (size_t)(out - wire->str));
}

static size_t on_read(char *buffer, size_t size, size_t count, void *context)
{
    struct upload *upload = context;
    size_t taken = MIN(size * count, upload->left);
    memcpy(buffer, upload->next, taken);
    upload->next += taken;
    upload->left -= taken;
    return taken;
}

/* The URL's path is the name for EHLO. The default, our bare host name, is often refused. */
static void introduce_as(const connection *link, const char *from)
{
    const char *server = link->account.url;
    g_autofree char *url =
        g_strconcat(server, g_str_has_suffix(server, "/") ? "" : "/", address_domain(from), NULL);
    curl_easy_setopt(link->curl, CURLOPT_URL, url);
}

/* One recipient at a time, since in libcurl one that is refused fails the mail for all. */
static CURLcode transmit(connection *link, const char *from, const char *to, const GString *wire)
{
    struct upload upload = {wire->str, wire->len};
    struct curl_slist recipient = {.data = (char *)to};
    introduce_as(link, from);
    curl_easy_setopt(link->curl, CURLOPT_MAIL_FROM, from);
    curl_easy_setopt(link->curl, CURLOPT_MAIL_RCPT, &recipient);
    curl_easy_setopt(link->curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(link->curl, CURLOPT_UPLOAD_BUFFERSIZE, (long)UPLOAD_BUFFER);
    curl_easy_setopt(link->curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)wire->len);
    curl_easy_setopt(link->curl, CURLOPT_READFUNCTION, on_read);
    curl_easy_setopt(link->curl, CURLOPT_READDATA, &upload);
    return connection_perform(link);
}

/*
 * Whether the failure came at the start of a mail on a reused connection. Servers close one after
 * so many mails or seconds, so a new connection is worth trying.
 */
static bool connection_was_spent(const connection *link, CURLcode code)
{
    long opened = 0;
    curl_easy_getinfo(link->curl, CURLINFO_NUM_CONNECTS, &opened);
    return opened == 0 && code != CURLE_OPERATION_TIMEDOUT &&
           smtp_step_of(link->command->str) == SMTP_SENDER;
}

/* libcurl has one code for 4xx and 5xx, and for sender and recipient, so the reply decides. */
static enum send_outcome explain(const connection *link, CURLcode code, const char *to,
                                 GError **error)
{
    enum smtp_step step = smtp_step_of(link->command->str);
    if (step == SMTP_OPENING || code == CURLE_OPERATION_TIMEDOUT) {
        connection_fail(link, code, error);
        return SEND_HALTED;
    }

    const char *url = link->account.url;
    enum send_outcome outcome = smtp_reply_judge(step, link->reply->str, to);
    g_autofree char *words = connection_quote(link, link->reply->str);
    if (!smtp_reply_is_refusal(link->reply->str)) {
        error_set(error, EX_TEMPFAIL, "%s dropped the connection before it confirmed the mail",
                  url);
    } else if (outcome == SEND_HALTED) {
        error_set(error, EX_UNAVAILABLE,
                  "%s takes no mail from us (%s); if this lasts, check smtp.url, smtp.user and "
                  "mail.from",
                  url, words);
    } else {
        error_set(error, link->reply->str[0] == '4' ? EX_TEMPFAIL : EX_NOUSER, "%s", words);
    }
    return outcome;
}

static enum send_outcome smtp_send(sender *self, const char *from, const char *to, GBytes *mail,
                                   GError **error)
{
    struct smtp *smtp = (struct smtp *)self;
    if (!smtp->link && !(smtp->link = connection_new(&smtp->account, error)))
        return SEND_HALTED;

    g_autoptr(GString) wire = with_crlf(mail);
    CURLcode code = transmit(smtp->link, from, to, wire);
    if (code != CURLE_OK && connection_was_spent(smtp->link, code))
        code = transmit(smtp->link, from, to, wire);
    enum send_outcome outcome = code == CURLE_OK ? SEND_DONE : explain(smtp->link, code, to, error);
    /*
     * Drop the connection. If it hung after the body, libcurl would keep it, and take the server's
     * late answer for the answer to the next command.
     */
    if (outcome == SEND_HALTED)
        g_clear_pointer(&smtp->link, connection_free);
    return outcome;
}

static bool smtp_check(sender *self, const char *from, GError **error)
{
    const struct account *account = &((struct smtp *)self)->account;
    g_autoptr(connection) link = connection_new(account, error);
    if (!link)
        return false;
    introduce_as(link, from);
    CURLcode code = connection_log_in(link);
    if (code != CURLE_OK)
        return connection_fail(link, code, error);
    /* Where a server offers no login, libcurl goes on without one and says nothing. */
    if (account->user && !g_str_has_prefix(link->reply->str, "235"))
        return connection_fail(link, CURLE_LOGIN_DENIED, error);
    return true;
}

static void smtp_free(sender *self)
{
    struct smtp *smtp = (struct smtp *)self;
    g_clear_pointer(&smtp->link, connection_free);
    g_free(smtp);
}

sender *sender_new_smtp(const struct account *account)
{
    struct smtp *smtp = g_new(struct smtp, 1);
    *smtp = (struct smtp){
        .base = {.send = smtp_send, .check = smtp_check, .free = smtp_free},
        .account = *account,
    };
    return &smtp->base;
}
