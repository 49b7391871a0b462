#include "store/commit_objects.h"

#include <string.h>

#include "base/crypto.h"
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "store/git.h"
#include "store/loose_guard.h"

#define done(call) libgit_check(call, EX_TEMPFAIL, error)

#define FOLDER_MODE "40000"
#define FILE_MODE "100644"
#define TREE_LINE "tree "

G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_odb_object, git_odb_object_free)

struct maker {
    const struct commit_draft *draft;
    pack *last;   /* the parent's own pack, or NULL */
    git_odb *odb; /* the whole repository, opened only for what that pack lacks */
    GError *damage;
    const char **paths; /* the files still to be put in, sorted, and ending with NULL */
    GPtrArray *made;
};

/*
 * The parent's objects are elsewhere if git has tidied the history, or a turn left a folder alone.
 */
static GBytes *read_object(struct maker *m, git_object_t type, const git_oid *id, GError **error)
{
    GBytes *contents = m->last ? pack_find(m->last, type, id) : NULL;
    if (contents)
        return contents;
    libgit_start();
    g_autofree char *objects = path_join(m->draft->repository, "objects");
    g_autoptr(git_odb_object) object = NULL;
    if ((!m->odb && (!done(git_odb_open(&m->odb, objects)) ||
                     !done(loose_guard_add(m->odb, objects, &m->damage)))) ||
        !done(git_odb_read(&object, m->odb, id))) {
        loose_guard_explain(m->damage, error);
        return NULL;
    }
    return g_bytes_new(git_odb_object_data(object), git_odb_object_size(object));
}

/* One line of a tree: a mode, a space, a name, a zero and an id. */
struct line {
    size_t start, length; /* with no length, where it would belong */
    git_oid id;
};

/* A folder's name ends with a slash here, since that is how git sorts it. */
static struct line find_line(const GString *tree, const char *name)
{
    g_autoptr(GString) other = g_string_new(NULL);
    struct line line = {0};
    while (line.start < tree->len) {
        const char *text = tree->str + line.start;
        size_t id_at = strlen(text) + 1;
        if (line.start + id_at + OBJECT_ID_SIZE > tree->len || !strchr(text, ' '))
            break;
        g_string_assign(other, strchr(text, ' ') + 1);
        if (g_str_has_prefix(text, FOLDER_MODE))
            g_string_append_c(other, '/');
        int order = strcmp(other->str, name);
        if (order == 0) {
            line.length = id_at + OBJECT_ID_SIZE;
            memcpy(line.id.id, text + id_at, OBJECT_ID_SIZE);
        }
        if (order >= 0)
            break;
        line.start += id_at + OBJECT_ID_SIZE;
    }
    return line;
}

static void set_line(GString *tree, struct line line, const char *name, const git_oid *id)
{
    bool is_folder = g_str_has_suffix(name, "/");
    g_autoptr(GString) text = g_string_new(is_folder ? FOLDER_MODE " " : FILE_MODE " ");
    g_string_append_len(text, name, (gssize)strlen(name) - is_folder);
    g_string_append_c(text, '\0');
    g_string_append_len(text, (const char *)id->id, OBJECT_ID_SIZE);
    g_string_erase(tree, (gssize)line.start, (gssize)line.length);
    g_string_insert_len(tree, (gssize)line.start, text->str, (gssize)text->len);
}

static struct object *make_file(struct maker *m)
{
    const char *path = *m->paths++;
    struct object *file =
        object_new(GIT_OBJECT_BLOB, g_bytes_ref(g_hash_table_lookup(m->draft->files, path)));
    file->is_ciphertext = g_str_has_prefix(path, SEALED_FOLDER);
    return file;
}

/* Puts in all the paths that start with `folder`. `old` is its tree so far, or NULL. */
static struct object *make_folder(struct maker *m, const char *folder, const git_oid *old,
                                  GError **error)
{
    g_autoptr(GString) tree = g_string_new(NULL);
    g_autoptr(GBytes) before = old ? read_object(m, GIT_OBJECT_TREE, old, error) : NULL;
    if (old && !before)
        return NULL;
    if (before && g_bytes_get_size(before) > 0)
        g_string_append_len(tree, g_bytes_get_data(before, NULL), (gssize)g_bytes_get_size(before));

    while (*m->paths && g_str_has_prefix(*m->paths, folder)) {
        const char *slash = strchr(*m->paths + strlen(folder), '/');
        g_autofree char *path =
            g_strndup(*m->paths, slash ? (size_t)(slash + 1 - *m->paths) : strlen(*m->paths));
        const char *name = path + strlen(folder);
        struct line line = find_line(tree, name);
        struct object *made =
            slash ? make_folder(m, path, line.length ? &line.id : NULL, error) : make_file(m);
        if (!made)
            return NULL;
        if (object_id_compare(&made->id, &line.id) == 0) {
            object_free(made);
            continue;
        }
        set_line(tree, line, name, &made->id);
        g_ptr_array_add(m->made, made);
    }
    return object_new(GIT_OBJECT_TREE, g_string_free_to_bytes(g_steal_pointer(&tree)));
}

static bool parse_id(const char *text, size_t length, git_oid *id, GError **error)
{
    g_autofree char *hex = g_strndup(text, MIN(length, COMMIT_ID_SIZE - 1));
    return (hex && bytes_from_hex(hex, id->id, OBJECT_ID_SIZE)) ||
           fail(error, EX_TEMPFAIL, "its last commit is damaged");
}

static bool find_parents_tree(struct maker *m, git_oid *tree, GError **error)
{
    git_oid parent;
    if (!parse_id(m->draft->parent, strlen(m->draft->parent), &parent, error))
        return false;
    g_autofree char *name = pack_name(m->draft->turn - 1);
    g_autofree char *stem = path_join(m->draft->repository, name);
    m->last = pack_read(stem);
    g_autoptr(GBytes) commit = read_object(m, GIT_OBJECT_COMMIT, &parent, error);
    size_t size = 0;
    const char *text = commit ? g_bytes_get_data(commit, &size) : NULL;
    size_t skipped = MIN(size, strlen(TREE_LINE));
    return commit && parse_id(text + skipped, size - skipped, tree, error);
}

static bool make_commit(struct maker *m, GError **error)
{
    const struct commit_draft *draft = m->draft;
    git_oid old;
    if (*draft->parent && !find_parents_tree(m, &old, error))
        return false;
    struct object *tree = make_folder(m, "", *draft->parent ? &old : NULL, error);
    if (!tree)
        return false;
    g_ptr_array_add(m->made, tree);

    char hex[COMMIT_ID_SIZE];
    bytes_to_hex(tree->id.id, OBJECT_ID_SIZE, hex);
    GString *text = g_string_new(NULL);
    g_autofree char *author =
        g_strdup_printf("turnpost <turnpost@invalid> %" G_GINT64_FORMAT " +0000", draft->time);
    g_string_append_printf(text, TREE_LINE "%s\n", hex);
    if (*draft->parent)
        g_string_append_printf(text, "parent %s\n", draft->parent);
    g_string_append_printf(text, "author %s\ncommitter %s\n\n%s", author, author, draft->message);
    g_ptr_array_add(m->made, object_new(GIT_OBJECT_COMMIT, g_string_free_to_bytes(text)));
    return true;
}

GPtrArray *commit_objects_make(const struct commit_draft *draft, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, draft->files);
    for (void *path; g_hash_table_iter_next(&each, &path, NULL);)
        g_ptr_array_add(paths, path);
    text_sort(paths);
    g_ptr_array_add(paths, NULL);
    struct maker m = {.draft = draft,
                      .paths = (const char **)paths->pdata,
                      .made = g_ptr_array_new_with_free_func((GDestroyNotify)object_free)};
    if (!make_commit(&m, error))
        g_clear_pointer(&m.made, g_ptr_array_unref);
    g_clear_pointer(&m.last, pack_free);
    g_clear_pointer(&m.odb, git_odb_free);
    g_clear_error(&m.damage);
    return m.made;
}
