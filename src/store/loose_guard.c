/*
 * The guard is a back end of the object database that holds nothing. libgit2 asks it first for
 * each object. It answers "not found", so that libgit2 goes on to its own back ends, unless the
 * object's file is damaged.
 */
#include "store/loose_guard.h"

#include "base/error.h"
#include "base/file.h"
#include "base/zlib.h"

enum {
    PRIORITY = 100, /* The highest is asked first, and libgit2's own back ends have 1 and 2. */
};

struct guard {
    git_odb_backend backend; /* first, so that a pointer to it is a pointer to the guard */
    char *objects;
    GHashTable *sound; /* the paths that have passed, so that none is inflated here twice */
    GError **damage;
};

static bool inflates(const char *path)
{
    g_autoptr(GBytes) packed = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                   ? file_read_start(path, LARGEST_OBJECT, NULL)
                                   : NULL;
    g_autoptr(GString) object = packed ? zlib_unpack(packed, LARGEST_OBJECT) : NULL;
    return object;
}

static int check(struct guard *guard, const git_oid *id)
{
    const char *hex = git_oid_tostr_s(id);
    const char folder[] = {hex[0], hex[1], '\0'};
    g_autofree char *path = path_join(guard->objects, folder, hex + 2);
    if (g_hash_table_contains(guard->sound, path) || !file_exists(path))
        return GIT_ENOTFOUND;
    if (inflates(path)) {
        g_hash_table_add(guard->sound, g_steal_pointer(&path));
        return GIT_ENOTFOUND;
    }
    if (!*guard->damage)
        error_set(guard->damage, EX_DATAERR,
                  "%s is damaged; restore it from a backup, or clone again", path);
    return GIT_ERROR;
}

static int before_read(G_GNUC_UNUSED void **data, G_GNUC_UNUSED size_t *size,
                       G_GNUC_UNUSED git_object_t *type, git_odb_backend *backend,
                       const git_oid *id)
{
    return check((struct guard *)backend, id);
}

static int before_read_header(G_GNUC_UNUSED size_t *size, G_GNUC_UNUSED git_object_t *type,
                              git_odb_backend *backend, const git_oid *id)
{
    return check((struct guard *)backend, id);
}

static void free_guard(git_odb_backend *backend)
{
    struct guard *guard = (struct guard *)backend;
    g_hash_table_unref(guard->sound);
    g_free(guard->objects);
    g_free(guard);
}

int loose_guard_add(git_odb *odb, const char *objects, GError **damage)
{
    struct guard *guard = g_new(struct guard, 1);
    *guard = (struct guard){
        .backend = {.version = GIT_ODB_BACKEND_VERSION,
                    .read = before_read,
                    .read_header = before_read_header,
                    .free = free_guard},
        .objects = g_strdup(objects),
        .sound = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .damage = damage,
    };
    int result = git_odb_add_backend(odb, &guard->backend, PRIORITY);
    if (result < 0)
        free_guard(&guard->backend);
    return result;
}

void loose_guard_explain(const GError *damage, GError **error)
{
    if (!damage)
        return;
    g_clear_error(error);
    g_propagate_error(error, g_error_copy(damage));
}
