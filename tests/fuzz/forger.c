#include "forger.h"

#include "history/history_files.h"
#include "history/history_reader.h"
#include "scratch.h"
#include "store/pack.h"

/* Read once, since reading costs as much as what is being tested. */
struct honest_turn {
    file_set *files; /* all but the sealed one */
    GBytes *sealed;
    json_object *record;
    char *message;
    packed_commit *commit;
    bool is_written; /* that commit is in the repository now */
};

static void honest_turn_free(void *turn)
{
    struct honest_turn *t = turn;
    g_hash_table_unref(t->files);
    g_bytes_unref(t->sealed);
    json_object_put(t->record);
    g_free(t->message);
    g_clear_pointer(&t->commit, packed_commit_free);
    g_free(t);
}

static struct honest_turn *honest_turn_read(const history_reader *honest, int turn)
{
    struct honest_turn *t = g_new0(struct honest_turn, 1);
    g_autofree char *sealed = history_sealed_path(turn);
    g_autoptr(GPtrArray) paths = history_changes(honest->history, turn, NULL);
    t->files = file_set_new();
    for (guint i = 0; i < paths->len; i++)
        if (!g_str_equal(paths->pdata[i], sealed))
            g_hash_table_insert(t->files, g_strdup(paths->pdata[i]),
                                history_file(honest->history, turn, paths->pdata[i]));
    t->sealed = history_file(honest->history, turn, sealed);
    t->record = history_reader_record(honest, turn, NULL);
    t->message = history_message(honest->history, turn);
    return t;
}

forger *forger_new(const char *game, const char *const *settings)
{
    forger *by = g_new0(forger, 1);
    by->office = scratch_office_with_demo(game, settings);
    by->repository = home_path(by->office->home, "forgery.git");
    by->turns = g_ptr_array_new_with_free_func(honest_turn_free);

    g_autofree char *original = home_repository(by->office->home, DEMO_MATCH);
    g_autoptr(history_reader) honest = history_reader_open(original, NULL);
    by->secret = honest->secret;
    for (int turn = 0; turn <= history_last_turn(honest->history); turn++)
        g_ptr_array_add(by->turns, honest_turn_read(honest, turn));

    g_autofree char *packs = path_join(by->repository, "objects", "pack");
    g_autofree char *refs = path_join(by->repository, "refs");
    g_assert_true(folder_make(packs, FOLDER_PRIVATE, NULL) &&
                  folder_make(refs, FOLDER_PRIVATE, NULL));

    /* This makes the honest commits, which later forgeries use up to the turn that they change. */
    forge(by, &(struct feed){0});
    return by;
}

void forger_free(void *prepared)
{
    forger *by = prepared;
    scratch_office_release(by->office);
    g_ptr_array_unref(by->turns);
    g_free(by->repository);
    g_free(by);
}

static void put(const forger *by, const char *stem, const char *ending, GBytes *contents)
{
    g_autofree char *path = g_strconcat(by->repository, "/", stem, ending, NULL);
    g_assert_true(file_remove(path, NULL) &&
                  file_write_ahead(path, g_bytes_get_data(contents, NULL),
                                   g_bytes_get_size(contents), FILE_PRIVATE, NULL));
}

static void put_commit(const forger *by, int turn, const packed_commit *commit)
{
    g_autofree char *name = pack_name(turn);
    put(by, name, ".pack", commit->file);
    put(by, name, ".idx", commit->index);
}

/* The record is sealed again, with the digest that a changed file should have. */
static GBytes *change_turn(const forger *by, int turn, file_set *files, struct feed *f)
{
    const struct honest_turn *t = by->turns->pdata[turn];
    g_autoptr(json_object) record = NULL;
    json_object_deep_copy(t->record, &record, NULL);
    if (feed_number(f, 2)) {
        json_scramble(record, f);
    } else {
        g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
        const char *path = g_list_nth_data(paths, feed_number(f, g_list_length(paths)));
        GBytes *changed = file_changed(g_hash_table_lookup(files, path), f);
        json_take_string(json_object_object_get(record, "files"), path,
                         history_files_digest(changed));
        g_hash_table_insert(files, g_strdup(path), changed);
    }
    return record_seal(record, &by->secret, turn);
}

/* With a feed, the turn is changed. */
static packed_commit *make_commit(const forger *by, int turn, const char *parent, struct feed *f)
{
    const struct honest_turn *t = by->turns->pdata[turn];
    g_autoptr(file_set) files = file_set_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, t->files);
    for (void *path, *bytes; g_hash_table_iter_next(&each, &path, &bytes);)
        g_hash_table_insert(files, g_strdup(path), g_bytes_ref(bytes));
    GBytes *sealed = f ? change_turn(by, turn, files, f) : g_bytes_ref(t->sealed);
    g_hash_table_insert(files, history_sealed_path(turn), sealed);
    struct commit_draft draft = {by->repository, parent, turn, files, t->message, SCRATCH_NOW};
    packed_commit *commit = history_pack(&draft, NULL);
    g_assert_nonnull(commit);
    return commit;
}

void forge(forger *by, struct feed *f)
{
    enum {
        ONE_RUNNING_IN = 4
    };
    bool is_honest = f->at == f->end;
    by->is_published = feed_number(f, ONE_RUNNING_IN) < ONE_RUNNING_IN - 1;
    int turns = (int)by->turns->len - !by->is_published;
    by->forged_turn = (int)feed_number(f, (guint)turns);

    char head[COMMIT_ID_SIZE] = "";
    for (int turn = 0; turn < turns; turn++) {
        struct honest_turn *t = by->turns->pdata[turn];
        if (is_honest || turn < by->forged_turn) {
            t->commit = t->commit ?: make_commit(by, turn, head, NULL);
            if (!t->is_written)
                put_commit(by, turn, t->commit);
            t->is_written = true;
            g_strlcpy(head, t->commit->id, sizeof head);
        } else {
            g_autoptr(packed_commit) commit =
                make_commit(by, turn, head, turn == by->forged_turn ? f : NULL);
            put_commit(by, turn, commit);
            t->is_written = false;
            g_strlcpy(head, commit->id, sizeof head);
        }
    }
    g_autoptr(GBytes) head_file = g_bytes_new(head, strlen(head));
    put(by, "HEAD", "", head_file);
}
