/*
 * Keeps mail that has been dealt with. Each also leaves a mark under private/: an empty file named
 * by its identity. By that a second delivery is recognised, so the host may clear archive/ at will.
 */
#pragma once

#include "office/home/office.h"

/* Whether a mail with this identity has had its effect and left the inbox. */
bool archive_has(const office *o, const char *identity);

bool archive_take(const office *o, const char *path, const char *identity, GError **error);

/* Makes a mail known without keeping it. */
bool archive_mark(const office *o, const char *identity, GError **error);

/* The first release marked only mail older than keep.days. This marks the rest, once. */
bool archive_mark_old_mail(const office *o, GError **error);

/* Returns an archived mail to the inbox, to count again, since a restore has undone its effect. */
bool archive_put_back(const office *o, const char *path, const char *identity, GError **error);

/* Syncs the archive. Call it before a match drops a mail from its own list of mails taken. */
bool archive_sync(const office *o, GError **error);

/* Moves or copies a mail that a person should look at to the Maildir aside/, with the reason. */
bool archive_set_aside(const office *o, const char *path, const char *reason, GError **error);
bool archive_copy_aside(const office *o, const char *path, const char *reason, GError **error);

/* "PATH: REASON" for each mail there. */
GPtrArray *archive_list_aside(const office *o, GError **error);

/* Once a day, drops mail older than keep.days, and remembers only its identity. */
bool archive_tidy(const office *o, GError **error);
