#include "office/home/archive.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "mail/maildir.h"

#define MARKS "private/forgotten"
#define ALL_MARKED "private/all-marked"
#define TIDIED "private/tidied"

enum {
    IDENTITY_DIGITS = 64,
    LOGGED_DIGITS = 12, /* of an identity, in turnpost.log */
};

static char *mark_path(const office *o, const char *identity, int digits)
{
    return g_strdup_printf("%s/" MARKS "/%.*s", o->home->path, digits, identity);
}

bool archive_has(const office *o, const char *identity)
{
    g_autofree char *mark = mark_path(o, identity, IDENTITY_DIGITS);
    g_autofree char *short_mark = mark_path(o, identity, LOGGED_DIGITS);
    g_autofree char *kept = home_path(o->home, "archive", "cur", identity);
    return file_exists(mark) || file_exists(short_mark) || file_exists(kept);
}

/* A mark keeps the time that it was first given. */
static bool make_mark(const office *o, const char *identity, int digits, gint64 time,
                      GError **error)
{
    g_autofree char *folder = home_path(o->home, MARKS);
    g_autofree char *mark = mark_path(o, identity, digits);
    if (file_exists(mark))
        return true;
    if (!folder_make(folder, FOLDER_PRIVATE, error) || !file_touch(mark, error))
        return false;
    file_set_time(mark, time);
    return true;
}

bool archive_mark(const office *o, const char *identity, GError **error)
{
    return make_mark(o, identity, IDENTITY_DIGITS, g_get_real_time(), error);
}

/* Sets a file's time by the office's clock, so that keep.days also works with --now. */
static void stamp(const char *path, gint64 now)
{
    file_set_time(path, now * G_USEC_PER_SEC);
}

bool archive_take(const office *o, const char *path, const char *identity, GError **error)
{
    g_autofree char *kept = home_path(o->home, "archive", "cur", identity);
    if (!archive_mark(o, identity, error) || !file_move(path, kept, error))
        return false;
    stamp(kept, o->now);
    return true;
}

bool archive_sync(const office *o, GError **error)
{
    g_autofree char *marks = home_path(o->home, MARKS);
    g_autofree char *folder = home_path(o->home, "archive", "cur");
    return (file_is_gone(marks) || file_sync(marks, error)) && file_sync(folder, error);
}

static bool starts_with_digits(const char *text, size_t count)
{
    return strspn(text, G_CSET_DIGITS "abcdef") == count;
}

/* A mail program that has read the archive may have added flags to a name. */
static bool mark_archive(const office *o, GHashTable *marked, GError **error)
{
    g_autoptr(GPtrArray) paths = office_list_mail(o, "archive", error);
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *name = strrchr(paths->pdata[i], '/') + 1;
        if (!starts_with_digits(name, IDENTITY_DIGITS))
            continue;
        if (!make_mark(o, name, IDENTITY_DIGITS, file_time(paths->pdata[i]), error))
            return false;
        g_hash_table_add(marked, g_strndup(name, LOGGED_DIGITS));
    }
    return paths;
}

/* Of mail that has already been cleared away, only the log's "mail 0123456789ab from" is left. */
static bool mark_logged(const office *o, GHashTable *marked, GError **error)
{
    g_autofree char *path = home_path(o->home, LOG_FILE);
    g_autofree char *log =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read_text(path, NULL) : NULL;
    for (const char *at = log; at && (at = strstr(at, " mail "));) {
        at += strlen(" mail ");
        g_autofree char *digits = g_strndup(at, LOGGED_DIGITS);
        if (starts_with_digits(at, LOGGED_DIGITS) &&
            strncmp(at + LOGGED_DIGITS, " from ", strlen(" from ")) == 0 &&
            !g_hash_table_contains(marked, digits) && !make_mark(o, at, LOGGED_DIGITS, 0, error))
            return false;
    }
    return true;
}

bool archive_mark_old_mail(const office *o, GError **error)
{
    g_autofree char *done = home_path(o->home, ALL_MARKED);
    if (file_exists(done))
        return true;
    g_autoptr(GHashTable) marked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *folder = home_path(o->home, MARKS);
    return folder_make(folder, FOLDER_PRIVATE, error) && mark_archive(o, marked, error) &&
           mark_logged(o, marked, error) && archive_sync(o, error) && file_touch(done, error);
}

/*
 * The inbox is read in the order of its files' times, so the mail gets its mark's. The mark must be
 * gone for good before the mail moves, or the mail would be taken for a second delivery.
 */
bool archive_put_back(const office *o, const char *path, const char *identity, GError **error)
{
    g_autofree char *mark = mark_path(o, identity, IDENTITY_DIGITS);
    g_autofree char *inbox = home_path(o->home, "inbox", "new");
    g_autofree char *place =
        g_strdup_printf("%s/%" G_GINT64_FORMAT ".%s", inbox,
                        MIN(file_time(path) / G_USEC_PER_SEC, o->now), identity);
    if (file_exists(mark))
        file_set_time(path, file_time(mark));
    return file_remove(mark, error) && archive_sync(o, error) && file_move(path, place, error) &&
           file_sync(inbox, error) && archive_sync(o, error);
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
    g_autoptr(GPtrArray) names = home_list(o->home, "archive/cur", error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, "archive", "cur", names->pdata[i]);
        if (file_age(path, o->now) > keep && !(archive_mark(o, names->pdata[i], error) &&
                                               archive_sync(o, error) && file_remove(path, error)))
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
