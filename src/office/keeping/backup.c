#include "office/keeping/backup.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/tar.h"
#include "base/tree.h"
#include "office/keeping/restore_plan.h"
#include "store/match.h"

bool backup_keeps(const char *name)
{
    return !g_str_has_prefix(name, "private/") ||
           !(g_str_has_prefix(name, "private/due") || g_str_has_prefix(name, RESTORING) ||
             g_str_has_suffix(name, ".lock") || g_str_has_suffix(name, "/lock"));
}

static bool add_one(tar_writer *w, const home *h, const char *name, GError **error)
{
    g_autofree char *path = home_path(h, name);
    return !backup_keeps(name) || tar_add(w, name, path, error);
}

/* `folder` ends with a slash. */
static bool add_folder(tar_writer *w, const home *h, const char *folder, GError **error)
{
    g_autofree char *path = home_path(h, folder);
    g_autoptr(GPtrArray) paths = tree_list(path, error);
    if (!paths || !add_one(w, h, folder, error))
        return false;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_strconcat(folder, paths->pdata[i], NULL);
        if (!add_one(w, h, name, error))
            return false;
    }
    return true;
}

/* Its lock is held meanwhile, so that its file and its history agree. Adds both to `saved`. */
static bool add_match(tar_writer *w, office *o, const char *name, GHashTable *saved, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(match) m = match_open(o->home, name, &fault);
    if (!m && fault->code == EX_TEMPFAIL)
        return fail(error, fault->code, "%s", fault->message);
    if (!m) {
        g_prefix_error(&fault, "it is saved as it is, but ");
        office_trouble(o, "match", name, &fault);
    }
    char *folder = g_strdup_printf("private/matches/%s/", name);
    char *repository = g_strdup_printf("public/%s.git/", name);
    g_hash_table_add(saved, folder);
    g_hash_table_add(saved, repository);
    return add_folder(w, o->home, folder, error) && add_folder(w, o->home, repository, error);
}

static bool is_within_any(GHashTable *folders, const char *name)
{
    for (const char *slash = name; (slash = strchr(slash, '/'));) {
        g_autofree char *folder = g_strndup(name, (size_t)(++slash - name));
        if (g_hash_table_contains(folders, folder))
            return true;
    }
    return false;
}

static bool check_place(const home *h, const char *file, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *real = realpath(parent, NULL);
    g_autofree char *folder = g_strconcat(real ? real : "", "/", NULL);
    if (file_exists(file) && !g_file_test(file, G_FILE_TEST_IS_REGULAR))
        return fail(error, EX_CANTCREAT, "%s is not a file; name one, such as backup.tar.gz", file);

    /* public/ may be a link to a folder that is served. */
    static const char *const parts[] = {".", "public"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *part = home_path(h, parts[i]);
        g_autofree char *real_part = realpath(part, NULL);
        g_autofree char *inside = real_part ? g_strconcat(real_part, "/", NULL) : NULL;
        if (inside && g_str_has_prefix(folder, inside))
            return fail(error, EX_CANTCREAT, "%s is inside the home; keep a backup elsewhere",
                        file);
    }
    return true;
}

/* The matches go first, so that the outbox has all the mail that they have queued. */
int backup_write(office *o, const char *file, GError **error)
{
    const home *h = o->home;
    g_autoptr(GHashTable) saved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) matches = check_place(h, file, error) ? match_names(h, error) : NULL;
    g_autoptr(tar_writer) w = matches ? tar_create(file, error) : NULL;
    if (!w)
        return -1;
    static const char *const parents[] = {"private/", "private/matches/", "public/"};
    for (size_t i = 0; i < G_N_ELEMENTS(parents); i++)
        if (!add_one(w, h, parents[i], error))
            return -1;
    for (guint i = 0; i < matches->len; i++)
        if (!add_match(w, o, matches->pdata[i], saved, error))
            return -1;

    g_autoptr(GPtrArray) rest = tree_list(h->path, error);
    for (guint i = 0; rest && i < rest->len; i++)
        if (!is_within_any(saved, rest->pdata[i]) && !add_one(w, h, rest->pdata[i], error))
            return -1;
    return rest && tar_finish(w, error) ? (int)matches->len : -1;
}
