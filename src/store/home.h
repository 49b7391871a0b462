/* The folder that holds one host's settings, mail and matches. */
#pragma once

#include "base/crypto.h"
#include "base/file.h"
#include "base/lock.h"

#define HOME_FILE "private/home.json"
#define LOG_FILE "turnpost.log"

/* Of the home, its match files and its histories. docs/formats.md describes each version. */
enum {
    FORMAT_VERSION = 2,
};

typedef struct home {
    char *path;
    int format; /* as it was when the home was opened */
    struct key ticket_key;
    gint64 made; /* by the real clock: mail from before this is not ours to fetch */
} home;

bool home_exists(const char *path);

/* Finishes a home whose other files the caller has written: until this, home_exists() is false. */
bool home_found(const char *path, GError **error);

/* Refuses a newer format, and any user but the owner, without changing anything. */
home *home_open(const char *path, GError **error);
void home_free(home *h);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(home, home_free)

/*
 * Marks the home as being of this format. That comes before the first match file is written in it,
 * so that an older release refuses the whole home, and not only some of its matches.
 */
bool home_raise_format(const home *h, GError **error);

/* The caller frees it. */
#define home_path(h, ...) path_join((h)->path, __VA_ARGS__)

/* The path of a match's public history, whether it is there or not. The caller frees it. */
char *home_repository(const home *h, const char *match_name);

/* The names in one of the home's folders. A folder that was never needed has none. */
GPtrArray *home_list(const home *h, const char *folder, GError **error);

/* Adds a line to turnpost.log. Nothing depends on the log, so a failure to write is ignored. */
void home_log(const home *h, gint64 now, const char *text);

/* Closes the log to other users, since it holds addresses. The first release left it open. */
void home_protect_log(const home *h);

/* Fails if a stored thing is of a format that this release does not know. */
bool format_check(int version, const char *what, GError **error);
