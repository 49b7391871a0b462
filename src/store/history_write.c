#include <git2/sys/mempack.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/git.h"
#include "store/history.h"
#include "store/loose_guard.h"

enum {
    PACK_FAN_IN = 16,
    WIDEST_PACK = 256,
    MEMORY_FIRST = 999,
};

#define done(call) libgit_check(call, EX_TEMPFAIL, error)

file_set *file_set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

void file_set_take_text(file_set *files, const char *path, char *text)
{
    g_hash_table_insert(files, g_strdup(path), g_bytes_new_take(text, strlen(text)));
}

char *history_page_path(int turn)
{
    return g_strdup_printf("turns/%04d.md", turn);
}

char *history_board_path(int turn)
{
    return g_strdup_printf("boards/%04d.svg", turn);
}

char *history_sealed_path(int turn)
{
    return g_strdup_printf("sealed/%04d", turn);
}

int history_pack_span(int turn)
{
    int span = 1;
    while (turn > 0 && span < WIDEST_PACK && turn % (span * PACK_FAN_IN) == 0)
        span *= PACK_FAN_IN;
    return span;
}

/* New objects go to memory, so nothing of a turn lies in the repository before it is committed. */
static bool open_in_memory(const struct commit_draft *draft, git_repository **repository,
                           GError **damage, GError **error)
{
    g_autofree char *objects = path_join(draft->repository, "objects");
    g_autoptr(git_odb) odb = NULL;
    git_odb_backend *memory = NULL;
    return done(*draft->parent ? git_odb_open(&odb, objects) : git_odb_new(&odb)) &&
           done(loose_guard_add(odb, objects, damage)) && done(git_mempack_new(&memory)) &&
           done(git_odb_add_backend(odb, memory, MEMORY_FIRST)) &&
           done(git_repository_wrap_odb(repository, odb));
}

static bool write_tree(git_repository *repository, git_tree *old, file_set *files, git_oid *id,
                       GError **error)
{
    g_autoptr(GArray) updates = g_array_new(FALSE, FALSE, sizeof(git_tree_update));
    GHashTableIter each;
    g_hash_table_iter_init(&each, files);
    for (void *path, *bytes; g_hash_table_iter_next(&each, &path, &bytes);) {
        git_tree_update update = {
            .action = GIT_TREE_UPDATE_UPSERT, .filemode = GIT_FILEMODE_BLOB, .path = path};
        size_t size = 0;
        const void *data = g_bytes_get_data(bytes, &size);
        if (!done(git_blob_create_from_buffer(&update.id, repository, data ? data : "", size)))
            return false;
        g_array_append_val(updates, update);
    }
    return done(git_tree_create_updated(id, repository, old, updates->len,
                                        (const git_tree_update *)(void *)updates->data));
}

static bool write_commit(git_repository *repository, const struct commit_draft *draft,
                         const git_commit *parent, git_oid *id, GError **error)
{
    g_autoptr(git_tree) old = NULL;
    g_autoptr(git_tree) tree = NULL;
    g_autoptr(git_signature) author = NULL;
    git_oid tree_id;
    return (!parent || done(git_commit_tree(&old, parent))) &&
           write_tree(repository, old, draft->files, &tree_id, error) &&
           done(git_tree_lookup(&tree, repository, &tree_id)) &&
           done(git_signature_new(&author, "turnpost", "turnpost@invalid", draft->time, 0)) &&
           done(git_commit_create(id, repository, NULL, author, author, NULL, draft->message, tree,
                                  parent != NULL, &parent));
}

bool history_add_draft(history *h, const struct commit_draft *draft, GError **error)
{
    git_odb_backend *memory = NULL;
    git_commit *commit = NULL;
    git_oid id;
    if (!done(git_mempack_new(&memory)) ||
        !done(git_odb_add_backend(h->odb, memory, MEMORY_FIRST)) ||
        !write_commit(h->repository, draft, h->commits->pdata[0], &id, error) ||
        !done(git_commit_lookup(&commit, h->repository, &id)))
        return false;
    g_ptr_array_insert(h->commits, 0, commit);
    h->ends_in_draft = true;
    return true;
}

static bool gather(git_packbuilder *pack, git_repository *repository, const git_oid *id,
                   const git_commit *parent, int span, GError **error)
{
    g_autoptr(git_revwalk) walk = NULL;
    g_autoptr(git_commit) base = NULL;
    return done(git_revwalk_new(&walk, repository)) && done(git_revwalk_push(walk, id)) &&
           (!parent || (done(git_commit_nth_gen_ancestor(&base, parent, (unsigned)span - 1)) &&
                        done(git_revwalk_hide(walk, git_commit_id(base))))) &&
           done(git_packbuilder_insert_walk(pack, walk));
}

char *history_write_pack(const struct commit_draft *draft, const char *folder,
                         char id[COMMIT_ID_SIZE], GError **error)
{
    libgit_start();
    g_autoptr(GError) damage = NULL;
    g_autoptr(git_repository) repository = NULL;
    g_autoptr(git_commit) parent = NULL;
    g_autoptr(git_packbuilder) pack = NULL;
    git_oid parent_id;
    git_oid commit_id;
    bool written =
        open_in_memory(draft, &repository, &damage, error) &&
        (!*draft->parent || (done(git_oid_fromstr(&parent_id, draft->parent)) &&
                             done(git_commit_lookup(&parent, repository, &parent_id)))) &&
        write_commit(repository, draft, parent, &commit_id, error) &&
        done(git_packbuilder_new(&pack, repository)) &&
        gather(pack, repository, &commit_id, parent, history_pack_span(draft->turn), error) &&
        done(git_packbuilder_write(pack, folder, FILE_PUBLIC, NULL, NULL));
    if (!written) {
        loose_guard_explain(damage, error);
        g_prefix_error(
            error,
            "cannot commit to %s; if the disk is not full, restore it from a backup or a clone: ",
            draft->repository);
        return NULL;
    }
    git_oid_tostr(id, COMMIT_ID_SIZE, &commit_id);
    return g_strdup_printf("%s/pack-%s", folder, git_packbuilder_name(pack));
}
