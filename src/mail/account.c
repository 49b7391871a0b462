#include "mail/account.h"

#include <gio/gio.h>
#include <string.h>
#include <unistd.h>

#include "base/child.h"
#include "base/error.h"
#include "mail/lazy_curl.h"

enum {
    DECIMAL = 10,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURLU, curl_url_cleanup)

const char *protocol_name(enum protocol protocol)
{
    return protocol == PROTOCOL_IMAP ? "imap" : "smtp";
}

/* By libcurl's parser, so that the host that is judged here is the one that it connects to. */
static char *url_part(const char *url, CURLUPart which)
{
    g_autoptr(CURLU) parsed = curl_url();
    char *part = NULL;
    if (curl_url_set(parsed, CURLUPART_URL, url, 0) != CURLUE_OK ||
        curl_url_get(parsed, which, &part, 0) != CURLUE_OK)
        return NULL;
    char *copy = g_strdup(part);
    curl_free(part);
    return copy;
}

static bool check_url(enum protocol protocol, const char *url, GError **error)
{
    const char *name = protocol_name(protocol);
    if (strchr(url, '@')) {
        return fail(error, EX_CONFIG,
                    "%s.url may not hold a user or a password; set %s.user and %s.password_command",
                    name, name, name);
    }

    g_autofree char *with_tls = g_strconcat(name, "s", NULL);
    g_autofree char *scheme = url_part(url, CURLUPART_SCHEME);
    if (g_strcmp0(scheme, name) != 0 && g_strcmp0(scheme, with_tls) != 0) {
        return fail(error, EX_CONFIG,
                    "%s.url must look like %s://mail.example.org, or %s://mail.example.org:%s for "
                    "STARTTLS",
                    name, with_tls, name, protocol == PROTOCOL_IMAP ? "143" : "587");
    }

    g_autofree char *path = url_part(url, CURLUPART_PATH);
    if (g_strcmp0(path, "/") != 0 || strpbrk(url, "?#")) {
        return fail(error, EX_CONFIG, "%s.url must end after the host and port%s", name,
                    protocol == PROTOCOL_IMAP ? "; folders go in imap.folders" : "");
    }
    return true;
}

/* A scheme of the protocol, a host's name, perhaps a port, and no more. */
static bool is_usual_url(enum protocol protocol, const char *url)
{
    if (!g_str_has_prefix(url, protocol_name(protocol)))
        return false;
    const char *at = url + strlen(protocol_name(protocol));
    at += *at == 's';
    if (!g_str_has_prefix(at, "://") || !g_ascii_isalnum(at[strlen("://")]))
        return false;
    at += strlen("://");
    at += strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-");
    return *at == '\0' ||
           (*at == ':' && g_ascii_string_to_unsigned(at + 1, DECIMAL, 1, G_MAXUINT16, NULL, NULL));
}

/* Every command checks the settings, and few have another reason to load libcurl. */
bool account_check_url(enum protocol protocol, const char *url, GError **error)
{
    return is_usual_url(protocol, url) || check_url(protocol, url, error);
}

static bool check_login(const struct account *account, GError **error)
{
    const char *name = protocol_name(account->protocol);
    bool has_secret = account->password_command || account->token_command;
    if (account->password_command && account->token_command) {
        return fail(error, EX_CONFIG,
                    "%s.password_command and %s.token_command are both set; remove one", name,
                    name);
    }
    if (!account->user && (has_secret || account->protocol == PROTOCOL_IMAP))
        return fail(error, EX_CONFIG, "set %s.user to the name to log in with", name);
    if (account->user && !has_secret) {
        return fail(error, EX_CONFIG,
                    "set %s.password_command to a command that prints the password, or "
                    "%s.token_command for OAuth2",
                    name, name);
    }
    return true;
}

bool account_check(const struct account *account, GError **error)
{
    const char *name = protocol_name(account->protocol);
    if (!account->url)
        return fail(error, EX_CONFIG, "%s.url is not set", name);
    if (account->ca_file && access(account->ca_file, R_OK) != 0)
        return fail(error, EX_CONFIG, "cannot read %s; check %s.ca_file", account->ca_file, name);
    return check_url(account->protocol, account->url, error) && check_login(account, error);
}

static bool is_loopback(const char *url)
{
    g_autofree char *host = url_part(url, CURLUPART_HOST);
    /* libcurl takes this name for loopback without asking DNS, so it cannot lead elsewhere. */
    if (g_ascii_strcasecmp(host, "localhost") == 0)
        return true;
    g_strstrip(g_strdelimit(host, "[]", ' '));
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host);
    return address && g_inet_address_get_is_loopback(address);
}

bool account_needs_tls(const struct account *account)
{
    return account->ca_file || !is_loopback(account->url);
}

int account_timeout(const struct account *account)
{
    return account->timeout > 0 ? account->timeout : ACCOUNT_USUAL_TIMEOUT;
}

char *account_read_secret(const struct account *account, GError **error)
{
    const char *kind = account->token_command ? "token" : "password";
    const char *command = account->token_command ?: account->password_command;
    g_autofree char *setting =
        g_strdup_printf("%s.%s_command", protocol_name(account->protocol), kind);
    g_auto(GStrv) argv = child_split_command(setting, command, error);
    if (!argv)
        return NULL;

    struct child child = {.name = setting, .argv = argv, .timeout = account_timeout(account)};
    g_auto(child_result) result = {0};
    if (!child_run(&child, &result, error))
        return NULL;
    size_t length = strcspn(result.output, "\r\n");
    if (length == 0) {
        error_set(error, EX_CONFIG, "%s printed no %s on its first line", setting, kind);
        return NULL;
    }
    return g_strndup(result.output, length);
}
