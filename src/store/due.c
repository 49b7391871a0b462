#include "store/due.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"

#define DUE_FOLDER "private/due"

enum {
    MARKED = 0, /* the time of a mark: so long ago that the match is always due */
};

/* The name of the folder for a time's entries, which is the start of that time's hour. */
static char *hour_for(gint64 time)
{
    return g_strdup_printf("%" G_GINT64_FORMAT, time - time % HOUR);
}

/* "HOUR/TIME.MATCH" */
static char *entry_for(const char *name, gint64 time)
{
    g_autofree char *hour = hour_for(time);
    return g_strdup_printf("%s/%" G_GINT64_FORMAT ".%s", hour, time, name);
}

static char *entry_path(const char *index, const char *name, gint64 time)
{
    g_autofree char *entry = entry_for(name, time);
    return path_join(index, entry);
}

static char *hour_path(const char *index, gint64 time)
{
    g_autofree char *hour = hour_for(time);
    return path_join(index, hour);
}

static bool make_hour(const char *index, gint64 time, GError **error)
{
    g_autofree char *folder = hour_path(index, time);
    return folder_make(folder, FOLDER_PRIVATE, error);
}

/*
 * Builds the index under another name and then renames it, since half of one would look complete.
 */
static bool rebuild(const home *h, const char *folder, GError **error)
{
    g_autofree char *lock_path = home_path(h, "private", "due.lock");
    g_autoptr(file_lock) lock = file_lock_take(lock_path, LOCK_WAIT, error);
    if (!lock || file_exists(folder))
        return lock;

    g_autofree char *draft = g_strconcat(folder, ".draft", NULL);
    g_autofree char *private = home_path(h, "private");
    g_autoptr(GPtrArray) matches = home_list(h, "private/matches", error);
    g_autofree char *marks = hour_path(draft, MARKED);
    if (!matches || !make_hour(draft, MARKED, error))
        return false;
    for (guint i = 0; i < matches->len; i++) {
        g_autofree char *entry = entry_path(draft, matches->pdata[i], MARKED);
        if (!file_touch(entry, error))
            return false;
    }
    return file_sync(marks, error) && file_move(draft, folder, error) && file_sync(private, error);
}

static char *open_index(const home *h, GError **error)
{
    g_autofree char *folder = home_path(h, DUE_FOLDER);
    return file_exists(folder) || rebuild(h, folder, error) ? g_steal_pointer(&folder) : NULL;
}

static bool starts_by(const char *name, gint64 now)
{
    return g_ascii_isdigit(*name) && g_ascii_strtoll(name, NULL, 10) <= now;
}

static bool list_hour(const char *index, const char *hour, gint64 now, GPtrArray *due,
                      GError **error)
{
    g_autofree char *folder = path_join(index, hour);
    g_autoptr(GPtrArray) names = folder_list(folder, error);
    for (guint i = 0; names && i < names->len; i++)
        if (starts_by(names->pdata[i], now) && strchr(names->pdata[i], '.'))
            g_ptr_array_add(due, path_join(hour, names->pdata[i]));

    /*
     * An empty folder is removed once it is a day old, unless it is the one for marks. A command
     * that is about to put an entry in it will fail, but its match stays marked, and so stays due.
     */
    if (names && names->len == 0 && !starts_by(hour, MARKED) && starts_by(hour, now - DAY))
        rmdir(folder);
    return names;
}

GPtrArray *due_list(const home *h, gint64 now, GError **error)
{
    g_autofree char *index = open_index(h, error);
    g_autoptr(GPtrArray) hours = index ? folder_list(index, error) : NULL;
    g_autoptr(GPtrArray) due = hours ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (guint i = 0; hours && i < hours->len; i++)
        if (starts_by(hours->pdata[i], now) && !list_hour(index, hours->pdata[i], now, due, error))
            return NULL;
    return g_steal_pointer(&due);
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
    g_autofree char *marks = hour_path(folder, MARKED);
    return make_hour(folder, MARKED, error) &&
           (file_move(before, mark, NULL) || file_touch(mark, error)) && file_sync(marks, error);
}

/* The new entry is not synced. If a power cut undoes the rename, the match is only still marked. */
bool due_set(const home *h, const char *name, gint64 old, gint64 time, GError **error)
{
    g_autofree char *folder = open_index(h, error);
    if (!folder)
        return false;
    g_autofree char *mark = entry_path(folder, name, MARKED);
    g_autofree char *before = entry_path(folder, name, old);
    g_autofree char *after = entry_path(folder, name, time);
    bool placed = time == NEVER
                      ? file_remove(mark, error)
                      : make_hour(folder, MARKED, error) && file_touch(mark, error) &&
                            make_hour(folder, time, error) && file_move(mark, after, error);
    return placed && (old == time || file_remove(before, error));
}

bool due_forget(const home *h, const char *entry, gint64 time, GError **error)
{
    g_autofree char *path = home_path(h, DUE_FOLDER, entry);
    g_autofree char *true_entry = entry_for(due_entry_match(entry), time);
    return g_str_equal(entry, true_entry) || file_remove(path, error);
}
