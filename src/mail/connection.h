/* A libcurl handle that is set up safely for an account, and its failures in plain words. */
#pragma once

#include "mail/account.h"
#include "mail/lazy_curl.h"

typedef struct connection {
    CURL *curl;
    struct account account;
    char *secret;     /* or NULL if there is no login */
    GString *command; /* the last line that libcurl sent; it may hold the secret */
    GString *reply;   /* the server's last answer to it, on one line; empty if none came */
    bool reply_ended; /* the next line starts another */
    bool leaving;     /* libcurl has said goodbye, so nothing more is of interest */
    char fault[CURL_ERROR_SIZE];
} connection;

/* For a caller that has other work to do before its first connection. It may give NULL. */
side_job *connection_load_ahead(void);

/* Checks the account and reads its secret, but does not connect. Its strings must stay alive. */
connection *connection_new(const struct account *account, GError **error);
void connection_free(connection *link);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(connection, connection_free)

/* Carries out the request that is set on the handle, within the account's time limit. */
CURLcode connection_perform(connection *link);

/* Only connects and logs in, within the same limit. The handle then takes no other request. */
CURLcode connection_log_in(connection *link);

/* A server's words, made fit for a log: one short line of UTF-8, without the secret. */
char *connection_quote(const connection *link, const char *words);

/* Sets an error that names the cause and the setting to look at, and returns false. */
bool connection_fail(const connection *link, CURLcode code, GError **error);
