#include <string.h>

#include "base/ensure.h"
#include "base/error.h"
#include "base/file.h"
#include "store/git.h"
#include "store/history.h"
#include "store/loose_guard.h"
#include "store/pack.h"

#define done(call) libgit_check(call, EX_DATAERR, error)

/* git_revparse_single() would leak a reference whose object is missing. */
static git_commit *find_commit(git_repository *repository, const char *name)
{
    g_autoptr(git_object) named = NULL;
    git_object *commit = NULL;
    git_oid id;
    if (git_reference_name_to_id(&id, repository, name) == 0 &&
        git_object_lookup(&named, repository, &id, GIT_OBJECT_ANY) == 0)
        git_object_peel(&commit, named, GIT_OBJECT_COMMIT);
    return (git_commit *)commit;
}

static bool check_packs(const char *objects, GError **error)
{
    g_autofree char *folder = path_join(objects, "pack");
    g_autoptr(GPtrArray) names = folder_list(folder, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        if (!g_str_has_suffix(names->pdata[i], ".idx"))
            continue;
        g_autofree char *stem = path_join(folder, names->pdata[i]);
        *strrchr(stem, '.') = '\0';
        if (pack_index_overshoots(stem))
            return fail(
                error, EX_DATAERR,
                "%s.idx is damaged, or its pack is; restore it from a backup, or clone again",
                stem);
    }
    return true;
}

static bool load(history *h, const char *path, const char *ref, GError **error)
{
    if (git_repository_open_ext(&h->repository, path, GIT_REPOSITORY_OPEN_NO_SEARCH, NULL) != 0)
        return fail(error, EX_NOINPUT, "%s is not a git repository; name a clone of a match", path);
    g_autofree char *objects = path_join(git_repository_commondir(h->repository), "objects");
    if (!check_packs(objects, error) || !done(git_repository_odb(&h->odb, h->repository)) ||
        !done(loose_guard_add(h->odb, objects, &h->damage)))
        return false;
    git_commit *commit = find_commit(h->repository, ref ? ref : "refs/heads/main");
    commit = commit || ref ? commit : find_commit(h->repository, "HEAD");
    if (!commit)
        return fail(
            error, EX_DATAERR,
            "%s has no commit on main that can be read; restore it from a backup, or clone again",
            path);

    g_ptr_array_add(h->commits, commit);
    while (git_commit_parentcount(commit) > 0) {
        if (!done(git_commit_parent(&commit, commit, 0)))
            return fail_within(error, "%s is a shallow or damaged clone: ", path);
        g_ptr_array_add(h->commits, commit);
    }
    return true;
}

/*
 * Readers take a file that cannot be read for one that is not there. The first commit has the
 * set-up and the last may have the secret, so damage to those two is looked for at the start.
 */
static bool has_damaged_ends(const history *h)
{
    g_autoptr(GPtrArray) first = history_changes(h, 0, NULL);
    g_autoptr(GPtrArray) last = history_changes(h, history_last_turn(h), NULL);
    return (!first || !last) && h->damage;
}

history *history_open(const char *path, GError **error)
{
    return history_open_at(path, NULL, error);
}

history *history_open_at(const char *path, const char *ref, GError **error)
{
    libgit_start();
    g_autoptr(history) h = g_new0(history, 1);
    h->commits = g_ptr_array_new_with_free_func((GDestroyNotify)git_commit_free);
    if (load(h, path, ref, error) && !has_damaged_ends(h))
        return g_steal_pointer(&h);
    loose_guard_explain(h->damage, error);
    return NULL;
}

void history_free(history *h)
{
    g_ptr_array_unref(h->commits);
    git_odb_free(h->odb);
    git_repository_free(h->repository);
    g_clear_error(&h->damage);
    g_free(h);
}

int history_last_turn(const history *h)
{
    return (int)h->commits->len - 1;
}

static git_commit *commit_of(const history *h, int turn)
{
    ensure(turn >= 0 && turn <= history_last_turn(h),
           "there is no turn %d in a history that ends at turn %d", turn, history_last_turn(h));
    return h->commits->pdata[history_last_turn(h) - turn];
}

char *history_commit_id(const history *h, int turn)
{
    return g_strdup(git_oid_tostr_s(git_commit_id(commit_of(h, turn))));
}

char *history_message(const history *h, int turn)
{
    return g_utf8_make_valid(git_commit_message(commit_of(h, turn)), -1);
}

gint64 history_time(const history *h, int turn)
{
    return git_commit_time(commit_of(h, turn));
}

bool history_is_merge(const history *h, int turn)
{
    return git_commit_parentcount(commit_of(h, turn)) > 1;
}

GBytes *history_file(const history *h, int turn, const char *path)
{
    g_autoptr(git_tree) tree = NULL;
    g_autoptr(git_tree_entry) entry = NULL;
    g_autoptr(git_blob) blob = NULL;
    size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    if (git_commit_tree(&tree, commit_of(h, turn)) != 0 ||
        git_tree_entry_bypath(&entry, tree, path) != 0 ||
        git_tree_entry_filemode(entry) != GIT_FILEMODE_BLOB ||
        git_odb_read_header(&size, &type, h->odb, git_tree_entry_id(entry)) != 0 ||
        size > LARGEST_OBJECT ||
        git_blob_lookup(&blob, h->repository, git_tree_entry_id(entry)) != 0)
        return NULL;
    return g_bytes_new(git_blob_rawcontent(blob), git_blob_rawsize(blob));
}

char *history_text(const history *h, int turn, const char *path)
{
    g_autoptr(GBytes) bytes = history_file(h, turn, path);
    if (!bytes)
        return NULL;
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return g_utf8_make_valid(size ? data : "", (gssize)size);
}

/*
 * history_file() gives NULL for a damaged file, as for a missing one, and that could be taken for
 * forgery. So the files that a commit changes are tried here, where the damage can be named.
 */
static bool has_damaged_file(const history *h, const git_diff *diff)
{
    for (size_t i = 0; !h->damage && i < git_diff_num_deltas(diff); i++) {
        size_t size = 0;
        git_object_t type = GIT_OBJECT_INVALID;
        git_odb_read_header(&size, &type, h->odb, &git_diff_get_delta(diff, i)->new_file.id);
    }
    return h->damage;
}

GPtrArray *history_changes(const history *h, int turn, GError **error)
{
    g_autoptr(git_tree) before = NULL;
    g_autoptr(git_tree) after = NULL;
    g_autoptr(git_diff) diff = NULL;
    if ((turn > 0 && !done(git_commit_tree(&before, commit_of(h, turn - 1)))) ||
        !done(git_commit_tree(&after, commit_of(h, turn))) ||
        !done(git_diff_tree_to_tree(&diff, h->repository, before, after, NULL)) ||
        has_damaged_file(h, diff)) {
        loose_guard_explain(h->damage, error);
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < git_diff_num_deltas(diff); i++)
        g_ptr_array_add(paths, g_utf8_make_valid(git_diff_get_delta(diff, i)->new_file.path, -1));
    return paths;
}

char *history_tag(const history *h, int turn)
{
    if (h->ends_in_draft && turn == history_last_turn(h))
        return history_commit_id(h, turn);
    g_autofree char *name = g_strdup_printf("refs/tags/turn-%d", turn);
    g_autoptr(git_commit) commit = find_commit(h->repository, name);
    return commit ? g_strdup(git_oid_tostr_s(git_commit_id(commit))) : NULL;
}

char *history_edited_file(const history *h)
{
    g_autoptr(git_commit) head = find_commit(h->repository, "HEAD");
    g_autoptr(git_tree) tree = NULL;
    g_autoptr(git_diff) diff = NULL;
    if (git_repository_is_bare(h->repository) || !head || git_commit_tree(&tree, head) != 0 ||
        git_diff_tree_to_workdir(&diff, h->repository, tree, NULL) != 0)
        return NULL;
    for (size_t i = 0; i < git_diff_num_deltas(diff); i++) {
        const git_diff_delta *delta = git_diff_get_delta(diff, i);
        if (delta->status == GIT_DELTA_MODIFIED &&
            !git_oid_equal(&delta->old_file.id, &delta->new_file.id))
            return g_utf8_make_valid(delta->new_file.path, -1);
    }
    return NULL;
}
