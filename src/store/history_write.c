#include <string.h>

#include "base/crypto.h"
#include "base/error.h"
#include "base/file.h"
#include "store/commit_objects.h"
#include "store/git.h"
#include "store/history.h"

enum {
    TURNS_IN_A_PACK = 16,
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
    return g_strdup_printf(SEALED_FOLDER "%04d", turn);
}

bool history_add_draft(history *h, const struct commit_draft *draft, GError **error)
{
    g_autoptr(GPtrArray) objects = commit_objects_make(draft, error);
    git_odb_backend *memory = NULL;
    git_commit *commit = NULL;
    git_oid id;
    if (!objects || !done(git_mempack_new(&memory)) ||
        !done(git_odb_add_backend(h->odb, memory, MEMORY_FIRST)))
        return false;
    for (guint i = 0; i < objects->len; i++) {
        const struct object *o = objects->pdata[i];
        if (!done(git_odb_write(&id, h->odb, g_bytes_get_data(o->contents, NULL) ?: "",
                                g_bytes_get_size(o->contents), o->type)))
            return false;
    }
    if (!done(git_commit_lookup(&commit, h->repository, &id)))
        return false;
    g_ptr_array_insert(h->commits, 0, commit);
    h->ends_in_draft = true;
    return true;
}

/* A pack that is missing or damaged is passed over. git may have tidied it away. */
static void join_earlier_packs(pack *p, const struct commit_draft *draft, GPtrArray *replaced)
{
    for (int turn = draft->turn - 1; turn % TURNS_IN_A_PACK != 0; turn--) {
        g_autofree char *name = pack_name(turn);
        g_autofree char *stem = path_join(draft->repository, name);
        g_autoptr(pack) older = pack_read(stem);
        if (!older)
            continue;
        pack_take_in(p, older);
        g_ptr_array_add(replaced, g_steal_pointer(&name));
    }
}

packed_commit *history_pack(const struct commit_draft *draft, GError **error)
{
    g_autoptr(GPtrArray) objects = commit_objects_make(draft, error);
    if (!objects) {
        g_prefix_error(error, "cannot commit to %s, so restore it from a backup or a clone: ",
                       draft->repository);
        return NULL;
    }
    packed_commit *packed = g_new0(packed_commit, 1);
    const struct object *commit = objects->pdata[objects->len - 1];
    bytes_to_hex(commit->id.id, OBJECT_ID_SIZE, packed->id);
    packed->replaced = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(pack) p = pack_new(objects);
    if (draft->turn > 0 && draft->turn % TURNS_IN_A_PACK == 0)
        join_earlier_packs(p, draft, packed->replaced);
    pack_format(p, &packed->file, &packed->index);
    return packed;
}

void packed_commit_free(packed_commit *packed)
{
    g_bytes_unref(packed->file);
    g_bytes_unref(packed->index);
    g_ptr_array_unref(packed->replaced);
    g_free(packed);
}
