/* An account at a mail server, as the settings give it. Nothing here touches the network. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum protocol {
    PROTOCOL_IMAP,
    PROTOCOL_SMTP,
};

enum {
    ACCOUNT_USUAL_TIMEOUT = 60,
};

/* Nothing here is owned. A setting that is not given is NULL. */
struct account {
    enum protocol protocol;
    const char *url;
    const char *user;
    const char *password_command;
    const char *token_command; /* prints an OAuth2 access token */
    const char *ca_file;       /* trusted in place of the system's authorities */
    int timeout;               /* seconds, or 0 for the usual */
};

/* "imap" or "smtp": the URL's scheme, and the section of the settings that errors point to. */
const char *protocol_name(enum protocol protocol);

/* The error, EX_CONFIG, never repeats the URL, which may hold a password. */
bool account_check_url(enum protocol protocol, const char *url, GError **error);

/* Checks the URL, and that the settings fit together. The functions below rely on it. */
bool account_check(const struct account *account, GError **error);

/* Only a loopback address with no ca_file may be spoken to in the clear. */
bool account_needs_tls(const struct account *account);

int account_timeout(const struct account *account);

/* The first line that the password or token command prints. */
char *account_read_secret(const struct account *account, GError **error);
