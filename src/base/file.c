#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/retry.h"
#include "base/text.h"

enum {
    READ_CHUNK = 64 * 1024,
    MOST_RESERVED = 1024 * 1024, /* of the room that is set aside before a file is read */
    NANOSECONDS = 1000,          /* in a microsecond */
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
};

typedef int descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(descriptor, close, -1)

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_gone(const char *path)
{
    return !file_exists(path) && errno == ENOENT;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
}

gint64 file_age(const char *path, gint64 now)
{
    struct stat status;
    return stat(path, &status) == 0 ? now - status.st_mtime : NEVER;
}

gint64 file_time(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (gint64)status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / NANOSECONDS;
}

void file_set_time(const char *path, gint64 time)
{
    const struct timespec when = {time / G_USEC_PER_SEC, time % G_USEC_PER_SEC * NANOSECONDS};
    utimensat(AT_FDCWD, path, (const struct timespec[]){when, when}, 0);
}

GBytes *file_read_open(int fd, const char *name, size_t most, GError **error)
{
    struct stat status;
    size_t expected = fstat(fd, &status) == 0 ? MIN((size_t)status.st_size, most) : 0;
    g_autoptr(GString) contents = g_string_sized_new(MIN(expected, MOST_RESERVED));
    char chunk[READ_CHUNK];
    for (;;) {
        ssize_t got = RETRY_IF_INTERRUPTED(read(fd, chunk, sizeof chunk));
        if (got == 0 || (contents->len == most && lseek(fd, 0, SEEK_END) >= 0))
            return g_string_free_to_bytes(g_steal_pointer(&contents));
        if (got < 0 && errno == EISDIR) {
            error_set(error, EX_NOINPUT, "%s is a folder; name a file", name);
            return NULL;
        }
        if (got < 0) {
            error_set_errno(error, "cannot read %s", name);
            return NULL;
        }
        g_string_append_len(contents, chunk, (gssize)MIN((size_t)got, most - contents->len));
    }
}

GBytes *file_read_start(const char *path, size_t most, GError **error)
{
    g_auto(descriptor) fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0)
        return file_read_open(fd, path, most, error);
    if (errno == ENOENT || errno == ENOTDIR)
        error_set(error, EX_NOINPUT, "there is no file %s", path);
    else
        error_set_errno(error, "cannot open %s", path);
    return NULL;
}

GBytes *file_read(const char *path, GError **error)
{
    return file_read_start(path, G_MAXSIZE, error);
}

char *file_read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes ? text_decode(bytes) : NULL;
}

static bool write_all(int fd, const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = RETRY_IF_INTERRUPTED(write(fd, data, size));
        if (written < 0)
            return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

/* Asks the system to start writing. A failure is ignored here, since the later sync reports it. */
static int start_writeback(G_GNUC_UNUSED int fd)
{
#ifdef SYNC_FILE_RANGE_WRITE
    sync_file_range(fd, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
    return 0;
}

static bool write_new(const char *path, const void *data, size_t size, mode_t mode,
                      int (*flush)(int fd), GError **error)
{
    g_auto(descriptor) fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    if (fd < 0)
        return fail_errno(error, "cannot create %s", path);
    if (write_all(fd, data, size) && flush(fd) == 0)
        return true;
    error_set_errno(error, "cannot write %s", path);
    unlink(path);
    return false;
}

bool file_write(const char *path, const void *data, size_t size, mode_t mode, GError **error)
{
    return write_new(path, data, size, mode, fsync, error);
}

bool file_write_ahead(const char *path, const void *data, size_t size, mode_t mode, GError **error)
{
    return write_new(path, data, size, mode, start_writeback, error);
}

static bool sync_parent(const char *path, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(path);
    return file_sync(parent, error);
}

bool file_replace(const char *path, const void *data, size_t size, mode_t mode, GError **error)
{
    /* The leading dot hides a half-written draft from Maildir readers and from git. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *draft = g_strdup_printf("%s/.%s.draft", folder, name);
    if (!file_write(draft, data, size, mode, error))
        return false;
    if (rename(draft, path) != 0)
        return fail_errno(error, "cannot replace %s", path);
    return file_sync(folder, error);
}

bool file_append(const char *path, const char *text, GError **error)
{
    g_auto(descriptor) fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, FILE_PRIVATE);
    return (fd >= 0 && write_all(fd, text, strlen(text))) ||
           fail_errno(error, "cannot write %s", path);
}

bool file_touch(const char *path, GError **error)
{
    g_auto(descriptor) fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, FILE_PRIVATE);
    return fd >= 0 || fail_errno(error, "cannot create %s", path);
}

bool file_move(const char *from, const char *to, GError **error)
{
    if (rename(from, to) == 0)
        return true;
    struct stat status;
    if (errno != EXDEV || stat(from, &status) != 0)
        return fail_errno(error, "cannot move %s to %s", from, to);

    g_autoptr(GBytes) contents = file_read(from, error);
    return contents &&
           file_replace(to, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                        status.st_mode & PERMISSIONS, error) &&
           file_remove(from, error);
}

bool file_remove(const char *path, GError **error)
{
    return unlink(path) == 0 || errno == ENOENT || fail_errno(error, "cannot remove %s", path);
}

bool file_sync(const char *path, GError **error)
{
    g_auto(descriptor) fd = open(path, O_RDONLY | O_CLOEXEC);
    return (fd >= 0 && fsync(fd) == 0) || fail_errno(error, "cannot sync %s", path);
}

bool folder_make(const char *path, mode_t mode, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return true;
    g_autofree char *parent = g_path_get_dirname(path);
    if (!g_str_equal(parent, path) && !folder_make(parent, mode, error))
        return false;
    if (mkdir(path, mode) != 0 && !(errno == EEXIST && g_file_test(path, G_FILE_TEST_IS_DIR)))
        return fail_errno(error, "cannot make the folder %s", path);
    return sync_parent(path, error);
}

static GPtrArray *list_names(const char *path, bool hidden_too, GError **error)
{
    DIR *folder = opendir(path);
    if (!folder) {
        error_set_errno(error, "cannot list %s", path);
        return NULL;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; (errno = 0, entry = readdir(folder));)
        if (entry->d_name[0] != '.' ||
            (hidden_too && !g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, "..")))
            g_ptr_array_add(names, g_strdup(entry->d_name));
    bool whole = errno == 0 || fail_errno(error, "cannot list %s", path);
    closedir(folder);
    text_sort(names);
    return whole ? g_steal_pointer(&names) : NULL;
}

GPtrArray *folder_list(const char *path, GError **error)
{
    return list_names(path, false, error);
}

GPtrArray *folder_list_all(const char *path, GError **error)
{
    return list_names(path, true, error);
}
