/*
 * Copies new mail for one address into an inbox, from a mailbox that a person may be using too.
 * The source is only read: nothing in it is moved, removed or marked.
 *
 * A fetch returns true only if it was complete, so that all the mail that was there when it began
 * is now in the inbox. Otherwise it has taken what it could, the error has a line for each
 * problem, and the next fetch tries the rest again. After a crash, or if the cursor is lost or the
 * server renumbers a folder, a mail may be taken twice.
 */
#pragma once

#include "mail/account.h"
#include "mail/limits.h"

/* Nothing here is owned. */
struct fetch {
    const char *address; /* as address_parse() gives it */
    gint64 since;        /* set-up, by the real clock: what arrived before it is left alone */
    gint64 now;          /* by the home's clock */
    const char *inbox;   /* a Maildir */
    const char *cursor;  /* the file that remembers what was fetched; sources can share one */
};

/*
 * `folders` ends with NULL, and is as for imap_folders_resolve(); none means INBOX. Adds the number
 * of mails stored to `*taken`.
 */
bool fetch_from_imap(const struct fetch *fetch, const struct account *account,
                     const char *const *folders, int *taken, GError **error);

/* For a Maildir that another program fills. A mail arrived when its file was last modified. */
bool fetch_from_maildir(const struct fetch *fetch, const char *maildir, int *taken, GError **error);

typedef struct imap_check {
    char *read; /* the real names of the folders that are read, as a list to print */
    bool has_spam;
    char *unread_spam; /* the spam folder, if there is one and it is not among them */
} imap_check;

/* Logs in and opens each folder, and fetches nothing. A misnamed one's error lists them all. */
bool fetch_check_imap(const struct account *account, const char *const *folders,
                      struct imap_check *found, GError **error);
void imap_check_clear(struct imap_check *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(imap_check, imap_check_clear)
