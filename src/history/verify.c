#include "history/verify.h"

#include "base/error.h"
#include "history/history_files.h"
#include "history/history_reader.h"

#define forged(...) fail(error, EX_DATAERR, __VA_ARGS__)

typedef struct audit {
    history_reader *reader;
    const history *history;
    json_object *previous; /* the record of the turn before */
    int tags, rulings;
    struct phrase other_rules; /* the turns that could not be replayed for that reason */
} audit;

static void audit_clear(audit *a)
{
    json_object_put(a->previous);
    g_clear_pointer(&a->reader, history_reader_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(audit, audit_clear)

static bool may_change(const audit *a, int turn, const char *path)
{
    static const char *const every_turn[] = {"README.md", "state.json", PICTURE_FILE, NULL};
    g_autofree char *turn_page = history_page_path(turn);
    g_autofree char *sealed = history_sealed_path(turn);
    if (g_strv_contains(every_turn, path) || g_str_equal(path, turn_page) ||
        g_str_equal(path, sealed))
        return true;
    if (g_str_equal(path, SECRET_FILE))
        return turn == history_last_turn(a->history);
    return turn == 0 &&
           (g_str_equal(path, MATCH_PAGE) || g_str_has_prefix(path, COMPONENTS_FOLDER) ||
            g_str_has_prefix(path, TEMPLATES_FOLDER));
}

static bool lists(const GPtrArray *paths, const char *path)
{
    return g_ptr_array_find_with_equal_func((GPtrArray *)paths, path, g_str_equal, NULL);
}

/* All that can be checked without the secret. */
static bool check_shape(audit *a, int turn, const GPtrArray *changes, GError **error)
{
    g_autofree char *message = history_message(a->history, turn);
    g_autofree char *subject = g_strdup_printf("turn %d: ", turn);
    g_autofree char *turn_page = history_page_path(turn);
    g_autofree char *sealed = history_sealed_path(turn);
    if (history_is_merge(a->history, turn) || !g_str_has_prefix(message, subject) ||
        !lists(changes, turn_page) || !lists(changes, sealed))
        return forged(
            "the commit in its place is not this turn's: one was dropped, moved or added");
    for (guint i = 0; i < changes->len; i++)
        if (!may_change(a, turn, changes->pdata[i]))
            return forged("its commit changes %s, which it may not", (char *)changes->pdata[i]);
    return true;
}

static bool check_tag(audit *a, int turn, GError **error)
{
    g_autofree char *id = history_commit_id(a->history, turn);
    g_autofree char *tagged = history_tag(a->history, turn);
    a->tags += tagged != NULL;
    return !tagged || g_str_equal(tagged, id) ||
           forged("the tag turn-%d names another commit, so the history was rewritten", turn);
}

static bool check_digests(const audit *a, int turn, json_object *record, const GPtrArray *changes,
                          GError **error)
{
    json_object *digests = json_member(record, "files", json_type_object);
    if (!digests || json_member_int(record, "turn", NONE) != turn)
        return forged("its sealed file is not this turn's record");
    g_autofree char *sealed = history_sealed_path(turn);
    for (guint i = 0; i < changes->len; i++)
        if (!json_member_string(digests, changes->pdata[i]) &&
            !g_str_equal(changes->pdata[i], sealed))
            return forged("%s was not there when the turn was sealed", (char *)changes->pdata[i]);

    json_object_object_foreach (digests, path, digest) {
        g_autoptr(GBytes) contents = history_file(a->history, turn, path);
        g_autofree char *found = contents ? history_files_digest(contents) : NULL;
        if (!found || g_strcmp0(found, json_string(digest)) != 0)
            return forged("%s has been changed since the turn was sealed", path);
    }
    bool last = turn == history_last_turn(a->history);
    return record_is_last(record) == last ||
           forged(last ? "the match had not ended, so later turns were dropped"
                       : "the match had ended, and more commits follow");
}

static play *play_before(audit *a, json_object *record, GError **error)
{
    const history_reader *source = a->reader;
    g_autoptr(play) p = a->previous
                            ? record_play(a->previous, source->rules, &source->secret, error)
                            : play_new(source->rules, &source->secret, PACE_POSTAL);
    if (!p)
        return NULL;
    g_array_set_size(p->journal, 0);
    json_object *rulings = json_object_object_get(record, "rulings");
    for (size_t i = 0; i < json_length(rulings); i++) {
        json_object *ruling = json_object_array_get_idx(rulings, i);
        a->rulings += !json_member_string(ruling, "notice");
        if (!ruling_apply(p, ruling, MODERATOR, error))
            return NULL;
    }
    return record_load_sheets(p, record, error) ? g_steal_pointer(&p) : NULL;
}

static bool perform(const audit *a, play *p, int turn, json_object *record, GError **error)
{
    int back_to = json_member_int(record, "back_to", NONE);
    g_autofree struct state *options = NULL;
    g_autoptr(json_object) earlier = NULL;
    if (turn == 0 && !(options = history_reader_options(a->reader, error)))
        return false;
    if (back_to >= 1 && back_to <= turn &&
        !(earlier = history_reader_record(a->reader, back_to - 1, error)))
        return false;
    return record_perform(p, record, (struct precedent){options, earlier}, error);
}

static bool check_pages(const audit *a, const struct played_turn *c, GError **error)
{
    g_autoptr(file_set) files = file_set_new();
    if (!history_files_add_pages(c, files, error))
        return false;
    GHashTableIter each;
    g_hash_table_iter_init(&each, files);
    for (void *path, *wanted; g_hash_table_iter_next(&each, &path, &wanted);) {
        g_autoptr(GBytes) found = history_file(a->history, c->turn, path);
        if (!found || !g_bytes_equal(found, wanted))
            return forged("%s is not what the orders and the dice give", (char *)path);
    }
    g_autofree char *wanted = history_files_message(c);
    g_autofree char *found = history_message(a->history, c->turn);
    return g_str_equal(wanted, found) || forged("its commit's message is not what happened");
}

static bool same_member(json_object *a, json_object *b, const char *key)
{
    return json_object_equal(json_object_object_get(a, key), json_object_object_get(b, key));
}

static bool check_replay(audit *a, int turn, json_object *record, GError **error)
{
    g_autoptr(play) p = play_before(a, record, error);
    g_autoptr(json_object) replayed = json_object_new_object();
    if (!p || !perform(a, p, turn, record, error) || !record_finish(replayed, p, error))
        return fail_within(error, "it cannot be replayed: ");
    if (!same_member(record, replayed, "position") || !same_member(record, replayed, "journal"))
        return forged("its sealed result is not what the orders and the dice give");
    return check_pages(a, &(struct played_turn){a->reader->match, turn, p, a->reader->templates},
                       error);
}

static bool check_record(audit *a, int turn, const GPtrArray *changes, GError **error)
{
    g_autoptr(json_object) record = history_reader_record(a->reader, turn, error);
    if (!record || !check_digests(a, turn, record, changes, error))
        return false;
    g_autoptr(GError) fault = NULL;
    if (!check_replay(a, turn, record, &fault)) {
        if (json_member_int(record, "revision", NONE) == a->reader->rules->game->revision)
            return forged("%s", fault->message);
        phrase_item(&a->other_rules, "%d", turn);
    }
    json_object_put(a->previous);
    a->previous = g_steal_pointer(&record);
    return true;
}

static bool check_turn(audit *a, int turn, GError **error)
{
    g_autoptr(GPtrArray) changes = history_changes(a->history, turn, error);
    return (changes && check_shape(a, turn, changes, error) &&
            (!a->reader->published || check_record(a, turn, changes, error)) &&
            check_tag(a, turn, error)) ||
           fail_within(error, "turn %d: ", turn);
}

static bool check_ends(const audit *a, GError **error)
{
    int last = history_last_turn(a->history);
    g_autofree char *beyond = history_tag(a->history, last + 1);
    g_autofree char *edited = history_edited_file(a->history);
    if (beyond)
        return forged("turn %d: it has a tag, but its commit is not on main", last + 1);
    return !edited ||
           forged("turn %d: %s has been edited since it was checked out; \"git restore .\" "
                  "puts it back",
                  last, edited);
}

static void give_account(const audit *a, GString *account)
{
    const history_reader *source = a->reader;
    int last = history_last_turn(a->history);
    g_autofree char *head = history_commit_id(a->history, last);
    g_string_append_printf(account,
                           "%s, a match of %s: turns 0 to %d.\n"
                           "Checked: each turn is one commit, in order, that changes only its own "
                           "files; %d of %d have their tag.\n",
                           source->match, source->rules->game->name, last, a->tags, last + 1);
    if (!source->published) {
        g_string_append(account,
                        "Not checked: the dice and the results. They need the secret, which "
                        "is published when the match ends.\n");
    } else {
        g_string_append_printf(
            account,
            "Checked: the secret is the one promised at the start, and opens every sealed turn.\n"
            "Checked: replaying the orders with its dice gives each turn's state, page and "
            "README%s.\n"
            "Noted: the moderator changed the position %d time%s; the turns' pages say how.\n",
            a->other_rules.length ? ", but for the turns named below" : "", a->rulings,
            text_plural(a->rulings));
    }
    if (!templates_are_standard(source->templates))
        g_string_append(account,
                        "Noted: the pages are laid out by templates/ in the history, which "
                        "are not this release's.\n");
    if (source->published && source->rules->game->draw)
        g_string_append(account, "Noted: the picture is as sealed, but not drawn again, as that "
                                 "depends on fonts.\n");
    g_string_append_printf(account,
                           "Compare these with your own mail:\n  the secret's hash  %s\n"
                           "  the last commit    %s\n",
                           json_member_string(source->page, "secret_sha256"), head);
}

bool verify_history(const char *path, GString *account, GError **error)
{
    g_auto(audit) a = {.reader = history_reader_open(path, error)};
    if (!a.reader)
        return false;
    a.history = a.reader->history;
    if (!json_member_string(a.reader->page, "secret_sha256"))
        return forged("turn 0: " MATCH_PAGE " does not give the secret's hash");
    for (int turn = 0; turn <= history_last_turn(a.history); turn++)
        if (!check_turn(&a, turn, error))
            return false;
    if (!check_ends(&a, error))
        return false;
    give_account(&a, account);
    return a.other_rules.length == 0 ||
           fail(error, EX_UNAVAILABLE,
                "turn %s: played under other rules, and not replayed; that is neither a pass nor "
                "forgery. Verify with the release that played it",
                a.other_rules.text);
}
