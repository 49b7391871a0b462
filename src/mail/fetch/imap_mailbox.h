/* The questions that fetching asks of an IMAP server. None of them changes the mailbox. */
#pragma once

#include "mail/fetch/imap_session.h"

struct imap_listing {
    gint64 uid;
    gint64 arrival; /* NEVER if the server does not say */
};

struct imap_status {
    gint64 validity; /* the folder's UIDs mean the same for as long as this does */
    bool is_empty;
};

/* Opens a folder read-only. */
bool imap_examine(imap_session *session, const char *folder, struct imap_status *status,
                  GError **error);

/* A struct imap_listing for each mail from UID `first` on that did not arrive before `since`. */
GArray *imap_list(imap_session *session, gint64 first, gint64 since, GError **error);

/* Whether the server's own search shows that a mail does not have this address in To or Cc. */
bool imap_is_for_others(imap_session *session, gint64 uid, const char *address);

/* The start of a mail's header, and the size of the whole mail. */
GBytes *imap_peek_header(imap_session *session, gint64 uid, int limit, gint64 *size,
                         GError **error);

/* The start of a mail. */
GBytes *imap_peek_mail(imap_session *session, gint64 uid, int limit, GError **error);
