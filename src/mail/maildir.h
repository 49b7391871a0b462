/* Maildirs. Delivery takes no lock, and a mail is whole and synced before it can be seen. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool maildir_make(const char *maildir, GError **error);

/* Stores a mail durably under a name that starts with `now` and keeps the order of arrival. */
bool maildir_deliver(const char *maildir, GBytes *mail, gint64 now, GError **error);

/* The paths of the mails in new/ and cur/, in the order in which they arrived. */
GPtrArray *maildir_list(const char *maildir, GError **error);

/* When a mail arrived, by its file's name, or 0 if that does not say. */
gint64 maildir_arrival(const char *path);
