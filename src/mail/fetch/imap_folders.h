/* The folders that a mailbox has, and which of them the settings mean. */
#pragma once

#include "mail/fetch/imap_session.h"

/* Stands for the spam folder, whatever it is called. It is RFC 6154's mark. */
#define FOLDER_OF_SPAM "\\Junk"

typedef struct imap_folders {
    GPtrArray *names; /* of those that can hold mail */
    const char *spam; /* one of them, or NULL */
} imap_folders;

imap_folders *imap_folders_list(imap_session *session, GError **error);
void imap_folders_free(imap_folders *folders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(imap_folders, imap_folders_free)

/* Whether any of the names may stand for the spam folder, so that the list is needed. */
bool imap_folders_may_mean_spam(const char *const *wanted);

/*
 * The real names, each once. FOLDER_OF_SPAM gives the spam folder if there is one, and so does
 * another provider's name for it, such as "Spam". `folders` is NULL if no name may mean that.
 */
char **imap_folders_resolve(const imap_folders *folders, const char *const *wanted);
