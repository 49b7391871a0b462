/* Targets that need files: a mail's commands, and a stranger's history. */
#include "fuzz.h"

#include <ftw.h>
#include <stdio.h>

#include "history/history_files.h"
#include "history/history_reader.h"
#include "history/verify.h"
#include "lua/catalogue.h"
#include "office/admin/demo.h"
#include "office/admin/showing.h"
#include "office/commands/commands.h"
#include "office/intake/request_read.h"
#include "store/pack.h"

enum {
    NOW = 1894017600, /* 2030 */
};

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *walk)
{
    return remove(path);
}

static void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* A throwaway home, with a demo of tabletop that has been played to its end. */
static office *office_with_demo(void)
{
    g_autofree char *path = g_dir_make_tmp("turnpost-fuzz-XXXXXX", NULL);
    g_assert_true(office_create(path, "judge@example.net", NULL));
    office *o = office_open(path, NOW, NULL);
    struct demo plan = {game_find("tabletop", NULL), 2, 1, (const char *[]){"turns=2", NULL}};
    g_assert_true(demo_play(o, &plan, NULL));
    return o;
}

static void release_office(void *o)
{
    remove_tree(((office *)o)->home->path);
    office_free(o);
}

static void *prepare_commands(GPtrArray *seeds)
{
    g_autoptr(json_object) commands = commands_list(FOR_ANYONE, 0);
    for (size_t i = 0; i < json_length(commands); i++) {
        g_autofree char *usage =
            g_strdup(json_member_string(json_object_array_get_idx(commands, i), "usage"));
        seed_add(seeds, "%s", g_strdelimit(usage, "`", ' '));
    }
    seed_add(seeds,
             "press ada, bob:\nhello\nend\nadjust /seats/ada/counters/purse 5 because why\n"
             "set deadline=mon,thu 20:00\nballot Who?: a, b\ndeal 2 pack to ada\nzone utc+2");
    return office_with_demo();
}

/* The match is opened again in memory, and nothing is committed. */
static void take_commands(void *o, GBytes *input)
{
    g_autoptr(step) s = step_open(o, DEMO_MATCH, NULL);
    match *m = s->match;
    g_autoptr(json_object) first = match_record(m, 0, NULL);
    g_assert_true(
        position_load(&m->play->at, m->rules, json_object_object_get(first, "position"), NULL));
    m->ledger.status = STATUS_RUNNING;

    g_autofree char *text = text_decode(input);
    g_autoptr(GError) error = NULL;
    g_auto(request) r = request_new(o, s);
    r.sender = r.seat = match_seat(m, 0);
    r.from = "ada@example.org";
    r.moderates = r.current = true;
    request_read(&r, text, &error);

    g_autofree char *saved = match_save(m);
    g_autoptr(json_object) json = NULL;
    g_autoptr(match) again = match_new(m->home, m->name);
    if (!error && json_parse(saved, NULL, &json, &error))
        match_load(again, json, &error);
    g_assert_no_error(error);
}

const struct target commands_target = {"commands", prepare_commands, take_commands, release_office,
                                       200};

static void *prepare_verify(GPtrArray *seeds)
{
    seeds_add_noise(seeds, 30);
    return office_with_demo();
}

static void scramble_file(file_set *files, struct feed *f)
{
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
    const char *path = g_list_nth_data(paths, feed_number(f, g_list_length(paths)));
    g_autofree char *text = text_decode(g_hash_table_lookup(files, path));
    g_autoptr(json_object) tree = NULL;
    if (json_parse(text, NULL, &tree, NULL))
        json_scramble(tree, f);
    file_set_take_text(files, path, tree ? json_format(tree) : feed_text(f));
}

/* All but the sealed one. With a feed, one of them is changed. */
static file_set *files_of_turn(const history_reader *honest, int turn, struct feed *f)
{
    file_set *files = file_set_new();
    g_autoptr(GPtrArray) paths = history_changes(honest->history, turn, NULL);
    for (guint i = 0; i < paths->len; i++)
        if (!g_str_has_prefix(paths->pdata[i], "sealed/"))
            g_hash_table_insert(files, g_strdup(paths->pdata[i]),
                                history_file(honest->history, turn, paths->pdata[i]));
    if (f)
        scramble_file(files, f);
    return files;
}

static void commit(const char *repository, int turn, char head[COMMIT_ID_SIZE], file_set *files,
                   const char *message)
{
    g_autofree char *packs = path_join(repository, "objects", "pack");
    g_autofree char *parent = g_strdup(head);
    struct commit_draft draft = {repository, parent, turn, files, message, NOW};
    g_assert_true(g_mkdir_with_parents(packs, FOLDER_PRIVATE) == 0);
    g_autoptr(packed_commit) packed = history_pack(&draft, NULL);
    g_assert_true(packed);
    g_strlcpy(head, packed->id, COMMIT_ID_SIZE);
    g_autofree char *name = pack_name(turn);
    for (int is_index = 0; is_index <= 1; is_index++) {
        g_autofree char *path =
            g_strconcat(repository, "/", name, is_index ? ".idx" : ".pack", NULL);
        GBytes *contents = is_index ? packed->index : packed->file;
        g_assert_true(file_write_ahead(path, g_bytes_get_data(contents, NULL),
                                       g_bytes_get_size(contents), FILE_PRIVATE, NULL));
    }
}

/* A forger knows the secret, so each record is sealed again, with the digests that it should have.
 */
static void forge(const history_reader *honest, const char *repository, struct feed *f)
{
    int turns = history_last_turn(honest->history) + 1;
    int forged = (int)feed_number(f, (guint)turns);
    bool in_record = feed_number(f, 2);
    char head[COMMIT_ID_SIZE] = "";
    for (int turn = 0; turn < turns; turn++) {
        g_autoptr(file_set) files =
            files_of_turn(honest, turn, turn == forged && !in_record ? f : NULL);
        g_autoptr(json_object) record = history_reader_record(honest, turn, NULL);
        GHashTableIter each;
        g_hash_table_iter_init(&each, files);
        for (void *path, *bytes; g_hash_table_iter_next(&each, &path, &bytes);)
            json_take_string(json_object_object_get(record, "files"), path,
                             history_files_digest(bytes));
        if (turn == forged && in_record)
            json_scramble(record, f);
        g_hash_table_insert(files, history_sealed_path(turn),
                            record_seal(record, &honest->secret, turn));
        g_autofree char *message = history_message(honest->history, turn);
        commit(repository, turn, head, files, message);
    }
    g_autofree char *refs = path_join(repository, "refs");
    g_autofree char *head_file = path_join(repository, "HEAD");
    g_assert_true(g_mkdir_with_parents(refs, FOLDER_PRIVATE) == 0);
    g_assert_true(file_write_ahead(head_file, head, strlen(head), FILE_PRIVATE, NULL));
}

static void take_history(void *prepared, GBytes *input)
{
    const office *o = prepared;
    g_autofree char *original = home_path(o->home, "public", DEMO_MATCH ".git");
    g_autofree char *forgery = home_path(o->home, "forgery.git");
    g_autoptr(history_reader) honest = history_reader_open(original, NULL);
    struct feed f = feed_of(input);
    forge(honest, forgery, &f);

    g_autoptr(GString) account = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_assert_true(verify_history(forgery, account, &error) ||
                  g_str_has_prefix(error->message, "turn "));
    for (int turn = 0; turn <= history_last_turn(honest->history); turn++)
        g_free(showing_from_clone(forgery, (struct showing){"ada", turn, SHOW_TEXT}, NULL));
    remove_tree(forgery);
}

const struct target verify_target = {"verify", prepare_verify, take_history, release_office, 30};
