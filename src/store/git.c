#include "store/git.h"

#include "base/error.h"

enum {
    LARGEST_TREE_KEPT = 256 * 1024,
    MOST_KEPT = 16 * 1024 * 1024,
};

void libgit_start(void)
{
    static gsize started;
    if (!g_once_init_enter(&started))
        return;
    git_libgit2_init();

    /*
     * By default a tree is kept only up to 4 KiB, and a long match's turns/ would be read for each
     * page.
     */
    git_libgit2_opts(GIT_OPT_SET_CACHE_OBJECT_LIMIT, GIT_OBJECT_TREE, (size_t)LARGEST_TREE_KEPT);
    git_libgit2_opts(GIT_OPT_SET_CACHE_MAX_SIZE, (ssize_t)MOST_KEPT);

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
