/*
 * A bundle is a list of refs and then a pack; see gitformat-bundle(5). libgit2 writes only the
 * pack.
 */
#include "base/error.h"
#include "store/git.h"
#include "store/history.h"

#define done(call) libgit_check(call, EX_TEMPFAIL, error)

static int append(void *bytes, size_t size, void *bundle)
{
    g_string_append_len(bundle, bytes, (gssize)size);
    return 0;
}

GBytes *history_bundle(const history *h, GError **error)
{
    g_autofree char *head = history_commit_id(h, history_last_turn(h));
    g_autoptr(GString) bundle = g_string_new("# v2 git bundle\n");
    g_string_append_printf(bundle, "%s HEAD\n%s refs/heads/main\n", head, head);
    for (int turn = 0; turn <= history_last_turn(h); turn++) {
        g_autofree char *id = history_commit_id(h, turn);
        g_string_append_printf(bundle, "%s refs/tags/turn-%d\n", id, turn);
    }
    g_string_append_c(bundle, '\n');

    g_autoptr(git_packbuilder) pack = NULL;
    g_autoptr(git_revwalk) walk = NULL;
    bool packed = done(git_packbuilder_new(&pack, h->repository)) &&
                  done(git_revwalk_new(&walk, h->repository)) &&
                  done(git_revwalk_push(walk, git_commit_id(h->commits->pdata[0]))) &&
                  done(git_packbuilder_insert_walk(pack, walk)) &&
                  done(git_packbuilder_foreach(pack, append, bundle));
    return packed ? g_string_free_to_bytes(g_steal_pointer(&bundle)) : NULL;
}
