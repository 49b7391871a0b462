#include "store/git.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/zlib.h"

void libgit_start(void)
{
    static gsize started;
    if (!g_once_init_enter(&started))
        return;
    git_libgit2_init();

    /* The user's own git settings must not change a history, and no hook or filter is ever run. */
    git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_SYSTEM, "");
    git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_XDG, "");
    git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_GLOBAL, "");
    git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
    g_once_init_leave(&started, 1);
}

bool libgit_check(int result, int code, GError **error)
{
    if (result >= 0)
        return true;
    const git_error *last = git_error_last();
    return fail(error, code, "%s", last ? last->message : "libgit2 gives no reason");
}

static bool check_loose_object(const char *path, GError **error)
{
    g_autoptr(GBytes) packed = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                   ? file_read_start(path, LARGEST_OBJECT, NULL)
                                   : NULL;
    g_autoptr(GString) object = packed ? zlib_unpack(packed, LARGEST_OBJECT) : NULL;
    return object ||
           fail(error, EX_DATAERR, "%s is damaged; restore it from a backup, or clone again", path);
}

bool libgit_check_loose_objects(const char *objects, GError **error)
{
    g_autoptr(GPtrArray) prefixes = folder_list(objects, NULL);
    for (guint i = 0; prefixes && i < prefixes->len; i++) {
        g_autofree char *folder = path_join(objects, prefixes->pdata[i]);
        g_autoptr(GPtrArray) names =
            strlen(prefixes->pdata[i]) == 2 ? folder_list(folder, NULL) : NULL;
        for (guint k = 0; names && k < names->len; k++) {
            g_autofree char *path = path_join(folder, names->pdata[k]);
            if (strlen(names->pdata[k]) == GIT_OID_HEXSZ - 2 && !check_loose_object(path, error))
                return false;
        }
    }
    return true;
}
