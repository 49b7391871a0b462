#include "mail/connection.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "mail/header.h"

enum {
    REPLY_KEPT = 16 * 1024, /* bytes; enough to hold an echoed token whole */
    REPLY_SHOWN = 400,      /* characters */
    REPLY_CODE_LENGTH = 3,
};

#define HIDDEN "(hidden)"

static void note_command(connection *link, const char *line)
{
    link->leaving = g_str_equal(line, "QUIT") || g_str_has_suffix(line, " LOGOUT");
    if (link->leaving)
        return;
    g_string_assign(link->command, line);
    g_string_truncate(link->reply, 0);
}

static void note_reply(connection *link, const char *line)
{
    if (link->reply_ended)
        g_string_truncate(link->reply, 0);
    if (link->reply->len < REPLY_KEPT)
        g_string_append_printf(link->reply, "%s%s", link->reply->len ? " " : "", line);
    /* In SMTP, "550-" starts a line that more will follow, and "550 " the last one. */
    link->reply_ended = strcspn(line, "- ") != REPLY_CODE_LENGTH || line[REPLY_CODE_LENGTH] != '-';
}

/* Notes each command and reply. Only this trace tells which command failed, and why. */
static int on_trace(G_GNUC_UNUSED CURL *curl, curl_infotype type, char *data, size_t size,
                    void *context)
{
    connection *link = context;
    if (type != CURLINFO_HEADER_OUT && type != CURLINFO_HEADER_IN)
        return 0;
    g_autofree char *line = g_strchomp(g_strndup(data, size));
    if (type == CURLINFO_HEADER_OUT)
        note_command(link, line);
    else if (!link->leaving)
        note_reply(link, line);
    return 0;
}

/* By default libcurl writes what it receives to standard output. */
static size_t discard(G_GNUC_UNUSED char *data, size_t size, size_t count,
                      G_GNUC_UNUSED void *context)
{
    return size * count;
}

/*
 * Sets an option, unless an earlier one has failed. That failure stays in `*code`, so a libcurl
 * that lacks one of our safeguards is never used without it.
 */
#define SET(option, value) (*code = *code ?: curl_easy_setopt(link->curl, option, value))

static void set_route(connection *link, CURLcode *code)
{
    SET(CURLOPT_URL, link->account.url);
    SET(CURLOPT_PROTOCOLS_STR,
        link->account.protocol == PROTOCOL_IMAP ? "imap,imaps" : "smtp,smtps");
    SET(CURLOPT_PROXY, ""); /* or it follows all_proxy in the environment */
    SET(CURLOPT_TIMEOUT, (long)account_timeout(&link->account));
    /* This one also bounds the wait for an answer to QUIT. */
    SET(CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)account_timeout(&link->account));
    /* A mail's body and its final dot are two writes, which Nagle's algorithm would hold apart. */
    SET(CURLOPT_TCP_NODELAY, 1L);
}

static void set_tls(connection *link, CURLcode *code)
{
    SET(CURLOPT_USE_SSL,
        (long)(account_needs_tls(&link->account) ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    SET(CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    SET(CURLOPT_SSL_VERIFYPEER, 1L);
    SET(CURLOPT_SSL_VERIFYHOST, 2L);
    if (link->account.ca_file) {
        SET(CURLOPT_CAINFO, link->account.ca_file);
        SET(CURLOPT_CAPATH, NULL);
    }
}

static void set_login(connection *link, CURLcode *code)
{
    SET(CURLOPT_NETRC, (long)CURL_NETRC_IGNORED);
    SET(CURLOPT_USERNAME, link->account.user);
    if (link->account.token_command) {
        SET(CURLOPT_XOAUTH2_BEARER, link->secret);
        /* Left to itself, libcurl prefers CRAM-MD5 and the like, with an empty password. */
        SET(CURLOPT_LOGIN_OPTIONS, "AUTH=OAUTHBEARER;AUTH=XOAUTH2");
    } else {
        SET(CURLOPT_PASSWORD, link->secret);
    }
}

static void set_reporting(connection *link, CURLcode *code)
{
    SET(CURLOPT_ERRORBUFFER, link->fault);
    SET(CURLOPT_WRITEFUNCTION, discard);
    SET(CURLOPT_DEBUGFUNCTION, on_trace);
    SET(CURLOPT_DEBUGDATA, link);
    SET(CURLOPT_VERBOSE, 1L);
}

static bool set_up(connection *link, GError **error)
{
    /* libcurl is started here and not in main(), so that a run that uses no server is quicker. */
    CURLcode code = curl_global_init(CURL_GLOBAL_DEFAULT);
    if (code == CURLE_OK && !(link->curl = curl_easy_init())) {
        curl_global_cleanup();
        code = CURLE_FAILED_INIT;
    }
    set_route(link, &code);
    set_tls(link, &code);
    set_login(link, &code);
    set_reporting(link, &code);
    return code == CURLE_OK ||
           fail(error, EX_SOFTWARE, "cannot set up libcurl: %s", curl_easy_strerror(code));
}

side_job *connection_load_ahead(void)
{
#ifdef CURL_FILE
    return lazy_load_ahead(CURL_FILE);
#else
    return NULL;
#endif
}

connection *connection_new(const struct account *account, GError **error)
{
    if (!account_check(account, error))
        return NULL;
    g_autoptr(connection) link = g_new0(connection, 1);
    link->account = *account;
    link->command = g_string_new(NULL);
    link->reply = g_string_new(NULL);
    if (account->user && !(link->secret = account_read_secret(account, error)))
        return NULL;
    return set_up(link, error) ? g_steal_pointer(&link) : NULL;
}

void connection_free(connection *link)
{
    if (link->curl) {
        curl_easy_cleanup(link->curl);
        curl_global_cleanup();
    }
    g_string_free(link->command, TRUE);
    g_string_free(link->reply, TRUE);
    g_free(link->secret);
    g_free(link);
}

CURLcode connection_perform(connection *link)
{
    g_string_truncate(link->command, 0);
    g_string_truncate(link->reply, 0);
    link->leaving = false;
    return curl_easy_perform(link->curl);
}

CURLcode connection_log_in(connection *link)
{
    /*
     * libcurl 8.17 and 8.18 time out at once if such a handle has a CURLOPT_TIMEOUT. The limit for
     * connecting serves instead, since it covers the greeting, TLS and the login too.
     */
    CURLcode *code = &(CURLcode){CURLE_OK};
    SET(CURLOPT_CONNECT_ONLY, 1L);
    SET(CURLOPT_TIMEOUT, 0L);
    SET(CURLOPT_CONNECTTIMEOUT, (long)account_timeout(&link->account));
    return *code ?: connection_perform(link);
}

char *connection_quote(const connection *link, const char *words)
{
    g_autoptr(GString) safe = g_string_new(words);
    if (link->secret)
        g_string_replace(safe, link->secret, HIDDEN, 0);
    g_autofree char *line = header_one_line(safe->str);
    return text_shorten(line, REPLY_SHOWN);
}

/* A server may repeat the line that it refuses, whose last word is the secret in base64. */
static char *quote_login_reply(const connection *link)
{
    g_autoptr(GString) reply = g_string_new(link->reply->str);
    const char *space = strrchr(link->command->str, ' ');
    const char *last_word = space ? space + 1 : link->command->str;
    if (*last_word)
        g_string_replace(reply, last_word, HIDDEN, 0);
    return connection_quote(link, reply->str);
}

static bool fail_login(const connection *link, GError **error)
{
    const struct account *account = &link->account;
    const char *name = protocol_name(account->protocol);
    const char *kind = account->token_command ? "token" : "password";
    if (g_str_has_prefix(link->command->str, "EHLO ") ||
        g_str_has_suffix(link->command->str, " CAPABILITY")) {
        return fail(error, EX_CONFIG, "%s offers no login with a %s; check %s.url%s", account->url,
                    kind, name, account_needs_tls(account) ? "" : ", or set its ca_file for TLS");
    }
    g_autofree char *words = quote_login_reply(link);
    return fail(error, EX_NOPERM,
                "%s refused the login (%s); if this lasts, check %s.user and %s.%s_command",
                account->url, words, name, name, kind);
}

bool connection_fail(const connection *link, CURLcode code, GError **error)
{
    const char *url = link->account.url;
    const char *name = protocol_name(link->account.protocol);
    int timeout = account_timeout(&link->account);
    g_autofree char *cause =
        connection_quote(link, *link->fault ? link->fault : curl_easy_strerror(code));
    g_autofree char *words = connection_quote(link, link->reply->str);

    switch (code) {
    case CURLE_LOGIN_DENIED:
        return fail_login(link, error);
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        return fail(error, EX_UNAVAILABLE,
                    "cannot reach %s (%s); check %s.url, and that the server is up", url, cause,
                    name);
    case CURLE_OPERATION_TIMEDOUT:
        return fail(error, EX_TEMPFAIL,
                    "%s did not answer within %d second%s; if this lasts, check %s.url", url,
                    timeout, text_plural(timeout), name);
    case CURLE_PEER_FAILED_VERIFICATION:
        return fail(error, EX_CONFIG,
                    "the certificate of %s is not to be trusted (%s); check the host in %s.url, or "
                    "name the authority that signed it in %s.ca_file",
                    url, cause, name, name);
    case CURLE_SSL_CACERT_BADFILE:
        return fail(error, EX_CONFIG, "%s; %s.ca_file must name certificates in PEM form", cause,
                    name);
    case CURLE_USE_SSL_FAILED:
    case CURLE_SSL_CONNECT_ERROR:
        return fail(error, EX_CONFIG,
                    "%s gives no TLS, which is required (%s); check the port in %s.url: %ss:// "
                    "starts with TLS, and %s:// asks for STARTTLS",
                    url, cause, name, name, name);
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR:
        return fail(error, EX_UNAVAILABLE,
                    "%s dropped the connection; if this lasts, check %s.url and the server's log",
                    url, name);
    default:
        return fail(error, EX_UNAVAILABLE,
                    "%s failed (%s); if this lasts, check %s.url and the server's log", url,
                    *words ? words : cause, name);
    }
}
