#include "office/home/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "mail/maildir.h"

#define FORGOTTEN "private/forgotten"
#define TIDIED "private/tidied"

bool archive_has(const office *o, const char *identity)
{
    g_autofree char *kept = home_path(o->home, "archive", "cur", identity);
    g_autofree char *forgotten = home_path(o->home, FORGOTTEN, identity);
    return file_exists(kept) || file_exists(forgotten);
}

/* Sets a file's time by the office's clock, so that keep.days also works with --now. */
static void stamp(const char *path, gint64 now)
{
    const struct timespec times[] = {{.tv_sec = now}, {.tv_sec = now}};
    utimensat(AT_FDCWD, path, times, 0);
}

bool archive_take(const office *o, const char *path, const char *identity, GError **error)
{
    g_autofree char *kept = home_path(o->home, "archive", "cur", identity);
    if (!file_move(path, kept, error))
        return false;
    stamp(kept, o->now);
    return true;
}

bool archive_sync(const office *o, GError **error)
{
    g_autofree char *folder = home_path(o->home, "archive", "cur");
    return file_sync(folder, error);
}

/* Writes the reason to aside/reasons, and returns the path that the mail is to have. */
static char *prepare_aside(const office *o, const char *path, const char *reason, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *maildir = home_path(o->home, "aside");
    g_autofree char *reasons = path_join(maildir, "reasons");
    g_autofree char *note = path_join(reasons, name);
    if (!maildir_make(maildir, error) || !folder_make(reasons, FOLDER_PRIVATE, error) ||
        !file_write(note, reason, strlen(reason), FILE_PRIVATE, error))
        return NULL;
    return path_join(maildir, "new", name);
}

bool archive_set_aside(const office *o, const char *path, const char *reason, GError **error)
{
    g_autofree char *place = prepare_aside(o, path, reason, error);
    return place && file_move(path, place, error);
}

bool archive_copy_aside(const office *o, const char *path, const char *reason, GError **error)
{
    g_autofree char *place = prepare_aside(o, path, reason, error);
    if (!place || link(path, place) == 0 || errno == EEXIST)
        return place;
    g_autoptr(GBytes) mail = file_read(path, error);
    return mail && file_replace(place, g_bytes_get_data(mail, NULL), g_bytes_get_size(mail),
                                FILE_PRIVATE, error);
}

GPtrArray *archive_list_aside(const office *o, GError **error)
{
    g_autoptr(GPtrArray) names = home_list(o->home, "aside/new", error);
    GPtrArray *lines = names ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, "aside", "new", names->pdata[i]);
        g_autofree char *note = home_path(o->home, "aside", "reasons", names->pdata[i]);
        g_autofree char *reason = file_read_text(note, NULL);
        g_ptr_array_add(lines,
                        g_strdup_printf("%s: %s", path, reason ? reason : "no reason is kept"));
    }
    return lines;
}

static bool forget_old_mail(const office *o, gint64 keep, GError **error)
{
    g_autofree char *forgotten = home_path(o->home, FORGOTTEN);
    g_autoptr(GPtrArray) names = home_list(o->home, "archive/cur", error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, "archive", "cur", names->pdata[i]);
        g_autofree char *trace = path_join(forgotten, names->pdata[i]);
        if (file_age(path, o->now) > keep &&
            !(folder_make(forgotten, FOLDER_PRIVATE, error) && file_touch(trace, error) &&
              file_sync(forgotten, error) && file_remove(path, error)))
            return false;
    }
    return names;
}

bool archive_tidy(const office *o, GError **error)
{
    g_autofree char *tidied = home_path(o->home, TIDIED);
    gint64 keep = (gint64)settings_get_number(o->settings, "keep.days") * DAY;
    gint64 since = file_age(tidied, o->now);
    if (keep == 0 || (since >= 0 && since < DAY))
        return true;
    if (!forget_old_mail(o, keep, error) || !file_touch(tidied, error))
        return false;
    stamp(tidied, o->now);
    return true;
}
