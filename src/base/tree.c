#include "base/tree.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

/* The folders that the walk is inside, so that a link to one of them is not followed for ever. */
struct ancestor {
    const struct ancestor *outer;
    struct stat status;
};

static bool is_ancestor(const struct ancestor *a, const struct stat *status)
{
    for (; a; a = a->outer)
        if (a->status.st_dev == status->st_dev && a->status.st_ino == status->st_ino)
            return true;
    return false;
}

/* `inner` is empty for the root. What goes while it is being listed is left out. */
static bool walk(const char *root, const char *inner, const struct ancestor *outer,
                 GPtrArray *paths, GError **error)
{
    g_autofree char *path = path_join(root, inner);
    struct ancestor here = {.outer = outer};
    if (stat(path, &here.status) != 0)
        return errno == ENOENT || errno == ELOOP || fail_errno(error, "cannot look at %s", path);
    if (S_ISREG(here.status.st_mode) && *inner)
        g_ptr_array_add(paths, g_strdup(inner));
    if (!S_ISDIR(here.status.st_mode) || is_ancestor(outer, &here.status) ||
        g_str_equal(inner, "lost+found"))
        return true;

    if (*inner)
        g_ptr_array_add(paths, g_strconcat(inner, "/", NULL));
    g_autoptr(GPtrArray) names = folder_list_all(path, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *next = path_join(inner, names->pdata[i]);
        if (!walk(root, next, &here, paths, error))
            return false;
    }
    return names;
}

GPtrArray *tree_list(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    return walk(folder, "", NULL, paths, error) ? g_steal_pointer(&paths) : NULL;
}

GPtrArray *tree_list_files(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = tree_list(folder, error);
    GPtrArray *files = paths ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (guint i = 0; paths && i < paths->len; i++)
        if (!g_str_has_suffix(paths->pdata[i], "/"))
            g_ptr_array_add(files, g_strdup(paths->pdata[i]));
    return files;
}

bool tree_remove(const char *path, GError **error)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return file_remove(path, error);
    g_autoptr(GPtrArray) names = folder_list_all(path, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *inner = path_join(path, names->pdata[i]);
        if (!tree_remove(inner, error))
            return false;
    }
    return names && (rmdir(path) == 0 || fail_errno(error, "cannot remove %s", path));
}

bool tree_sync(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = tree_list(folder, error);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autofree char *path = path_join(folder, paths->pdata[i]);
        if (!file_sync(path, error))
            return false;
    }
    return paths && file_sync(folder, error);
}

bool tree_path_is_safe(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    for (char **part = parts; *part; part++)
        if (!**part || g_str_equal(*part, ".") || g_str_equal(*part, ".."))
            return false;
    return *path;
}

static bool have_same_contents(GBytes *contents, const char *path)
{
    g_autoptr(GBytes) other = file_read(path, NULL);
    return other && g_bytes_equal(contents, other);
}

/* A second name costs no room and no sync, so it is tried first. */
static bool copy_file(const char *from, const char *to, const struct stat *status, enum copying how,
                      GError **error)
{
    if (link(from, to) == 0 || (how == COPY_MISSING && file_exists(to)))
        return true;
    g_autoptr(GBytes) contents = file_read(from, error);
    if (!contents || have_same_contents(contents, to))
        return contents;
    if (!file_replace(to, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                      status->st_mode & FOLDER_PUBLIC, error))
        return false;
    file_set_time(to, file_time(from));
    return true;
}

static bool copy_any(const char *from, const char *to, enum copying how, GError **error)
{
    struct stat status;
    if (stat(from, &status) != 0)
        return errno == ENOENT || fail_errno(error, "cannot look at %s", from);
    if (!S_ISDIR(status.st_mode))
        return copy_file(from, to, &status, how, error);
    if (mkdir(to, status.st_mode & FOLDER_PUBLIC) != 0 && errno != EEXIST)
        return fail_errno(error, "cannot make the folder %s", to);
    g_autoptr(GPtrArray) names = folder_list_all(from, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *inner_from = path_join(from, names->pdata[i]);
        g_autofree char *inner_to = path_join(to, names->pdata[i]);
        if (!copy_any(inner_from, inner_to, how, error))
            return false;
    }
    return names && (names->len == 0 || file_sync(to, error));
}

bool tree_copy(const char *from, const char *to, enum copying how, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(to);
    return file_is_gone(from) || (folder_make(parent, FOLDER_PUBLIC, error) &&
                                  copy_any(from, to, how, error) && file_sync(parent, error));
}

bool tree_copy_whole(const char *from, const char *to, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(to);
    g_autofree char *name = g_path_get_basename(to);
    g_autofree char *draft = g_strdup_printf("%s/.%s.draft", parent, name);
    return tree_remove(draft, error) && tree_copy(from, draft, COPY_OVER, error) &&
           file_move(draft, to, error) && file_sync(parent, error);
}
