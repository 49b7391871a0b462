#include "store/due.h"

#include <string.h>

#include "base/clock.h"
#include "base/error.h"

#define DUE_FOLDER "private/due"

enum {
    MARKED = 0,
};

static char *entry_path(const char *folder, const char *name, gint64 time)
{
    return g_strdup_printf("%s/%" G_GINT64_FORMAT ".%s", folder, time, name);
}

/* The index appears whole or not at all, since half of one would look complete. */
static bool rebuild(const home *h, const char *folder, GError **error)
{
    g_autofree char *lock_path = home_path(h, "private", "due.lock");
    g_autoptr(file_lock) lock = file_lock_take(lock_path, LOCK_WAIT, error);
    if (!lock || file_exists(folder))
        return lock;

    g_autofree char *draft = g_strconcat(folder, ".draft", NULL);
    g_autofree char *private = home_path(h, "private");
    g_autoptr(GPtrArray) matches = home_list(h, "private/matches", error);
    if (!matches || !folder_make(draft, FOLDER_PRIVATE, error))
        return false;
    for (guint i = 0; i < matches->len; i++) {
        g_autofree char *entry = entry_path(draft, matches->pdata[i], MARKED);
        if (!file_touch(entry, error))
            return false;
    }
    return file_sync(draft, error) && file_move(draft, folder, error) && file_sync(private, error);
}

static char *open_index(const home *h, GError **error)
{
    g_autofree char *folder = home_path(h, DUE_FOLDER);
    return file_exists(folder) || rebuild(h, folder, error) ? g_steal_pointer(&folder) : NULL;
}

GPtrArray *due_list(const home *h, gint64 now, GError **error)
{
    g_autofree char *folder = open_index(h, error);
    g_autoptr(GError) fault = NULL;
    g_autoptr(GDir) entries = folder ? g_dir_open(folder, 0, &fault) : NULL;
    if (fault)
        error_set(error, EX_TEMPFAIL, "%s", fault->message);
    if (!entries)
        return NULL;

    GPtrArray *due = g_ptr_array_new_with_free_func(g_free);
    for (const char *entry; (entry = g_dir_read_name(entries));)
        if (g_ascii_isdigit(*entry) && strchr(entry, '.') &&
            g_ascii_strtoll(entry, NULL, 10) <= now)
            g_ptr_array_add(due, g_strdup(entry));
    return due;
}

const char *due_entry_match(const char *entry)
{
    return strchr(entry, '.') + 1;
}

bool due_mark(const home *h, const char *name, gint64 old, GError **error)
{
    g_autofree char *folder = open_index(h, error);
    if (!folder)
        return false;
    g_autofree char *mark = entry_path(folder, name, MARKED);
    g_autofree char *before = entry_path(folder, name, old);
    return (file_move(before, mark, NULL) || file_touch(mark, error)) && file_sync(folder, error);
}

/* Nothing is synced: a rename that is lost leaves the mark, which is safe. */
bool due_set(const home *h, const char *name, gint64 old, gint64 time, GError **error)
{
    g_autofree char *folder = open_index(h, error);
    if (!folder)
        return false;
    g_autofree char *mark = entry_path(folder, name, MARKED);
    g_autofree char *before = entry_path(folder, name, old);
    g_autofree char *after = entry_path(folder, name, time);
    bool placed = time == NEVER ? file_remove(mark, error)
                                : file_touch(mark, error) && file_move(mark, after, error);
    return placed && (old == time || file_remove(before, error));
}

bool due_forget(const home *h, const char *entry, gint64 time, GError **error)
{
    g_autofree char *path = home_path(h, DUE_FOLDER, entry);
    return g_ascii_strtoll(entry, NULL, 10) == time || file_remove(path, error);
}
