/*
 * IMAP commands on a connection that libcurl has opened, secured and logged in.
 *
 * libcurl's own IMAP requests cannot serve a mailbox that a person shares: its fetch marks mail as
 * read, a custom BODY.PEEK[] never reaches the write callback, a long SEARCH reply comes back
 * spliced with CURLE_OK, and a FETCH reply of 1,000 lines fails. So the replies are read here.
 */
#pragma once

#include "mail/account.h"

typedef struct imap_session imap_session;

typedef struct imap_reply {
    GPtrArray *lines;    /* the untagged responses, less their literals */
    GPtrArray *literals; /* for each line, its last literal as GBytes, or NULL */
} imap_reply;

/* Logs in. The account's strings must stay alive. */
imap_session *imap_session_open(const struct account *account, GError **error);

/* Logs in again, without running the password command again. */
bool imap_session_reopen(imap_session *session, GError **error);

/* Whether the connection is lost. A command that the server only refuses leaves it whole. */
bool imap_session_is_broken(const imap_session *session);

/* How often the server has let the time limit pass. */
int imap_session_hangs(const imap_session *session);

/* NULL unless the server answers OK. */
imap_reply *imap_session_ask(imap_session *session, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void imap_session_close(imap_session *session);
void imap_reply_free(imap_reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(imap_session, imap_session_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(imap_reply, imap_reply_free)
