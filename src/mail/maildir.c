#include "mail/maildir.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"

struct arrival {
    struct timespec time;
    char *path;
};

bool maildir_make(const char *maildir, GError **error)
{
    static const char *const folders[] = {"tmp", "new", "cur"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = path_join(maildir, folders[i]);
        if (!folder_make(folder, FOLDER_PRIVATE, error))
            return false;
    }
    return true;
}

bool maildir_deliver(const char *maildir, GBytes *mail, gint64 now, GError **error)
{
    /* The random part is for machines that share a folder, whose process ids can collide. */
    g_autofree char *name =
        g_strdup_printf("%" G_GINT64_FORMAT ".%017" G_GINT64_FORMAT "P%dR%08x.turnpost", now,
                        g_get_real_time(), (int)getpid(), g_random_int());
    g_autofree char *draft = path_join(maildir, "tmp", name);
    g_autofree char *folder = path_join(maildir, "new");
    g_autofree char *path = path_join(folder, name);

    size_t size = 0;
    const void *data = g_bytes_get_data(mail, &size);
    if (!file_write(draft, data, size, FILE_PRIVATE, error))
        return false;
    if (!file_move(draft, path, error)) {
        file_remove(draft, NULL);
        return false;
    }
    return file_sync(folder, error);
}

static void clear_arrival(void *arrival)
{
    g_free(((struct arrival *)arrival)->path);
}

/* File times move in ticks of some milliseconds. Within one, the names' finer clock decides. */
static int compare_arrivals(const void *first, const void *second)
{
    const struct arrival *a = first;
    const struct arrival *b = second;
    if (a->time.tv_sec != b->time.tv_sec)
        return a->time.tv_sec < b->time.tv_sec ? -1 : 1;
    if (a->time.tv_nsec != b->time.tv_nsec)
        return a->time.tv_nsec < b->time.tv_nsec ? -1 : 1;
    return strcmp(strrchr(a->path, '/'), strrchr(b->path, '/'));
}

static bool add_arrivals(GArray *arrivals, const char *maildir, const char *part, GError **error)
{
    g_autofree char *folder = path_join(maildir, part);
    g_autoptr(GPtrArray) names = folder_list(folder, error);
    if (!names)
        return false;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = path_join(folder, names->pdata[i]);
        struct stat status;
        if (stat(path, &status) != 0) {
            if (errno == ENOENT)
                continue; /* Another reader took it. */
            return fail_errno(error, "cannot look at %s", path);
        }
        if (S_ISREG(status.st_mode)) {
            struct arrival arrival = {status.st_mtim, g_steal_pointer(&path)};
            g_array_append_val(arrivals, arrival);
        }
    }
    return true;
}

GPtrArray *maildir_list(const char *maildir, GError **error)
{
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(struct arrival));
    g_array_set_clear_func(arrivals, clear_arrival);
    if (!add_arrivals(arrivals, maildir, "new", error) ||
        !add_arrivals(arrivals, maildir, "cur", error))
        return NULL;
    g_array_sort(arrivals, compare_arrivals);

    GPtrArray *paths = g_ptr_array_new_full(arrivals->len, g_free);
    for (guint i = 0; i < arrivals->len; i++)
        g_ptr_array_add(paths, g_steal_pointer(&g_array_index(arrivals, struct arrival, i).path));
    return paths;
}

gint64 maildir_arrival(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strchr(name, '.');
    if (!dot)
        return 0;
    *dot = '\0';
    gint64 time = 0;
    return g_ascii_string_to_signed(name, 10, 0, G_MAXINT64, &time, NULL) ? time : 0;
}
