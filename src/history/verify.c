#include "history/verify.h"

#include "base/error.h"
#include "engine/state/migration.h"
#include "history/history_files.h"
#include "history/replay_check.h"
#include "lua/catalogue.h"

#define forged(...) fail(error, EX_DATAERR, __VA_ARGS__)

typedef struct audit {
    const history_reader *reader;
    const history *history;
    replay_check replay;
    json_object *previous; /* the record of the turn before */
    int revision;          /* of that turn */
    int tags, rulings;
    bool has_plain_text;       /* some record is of format 1 */
    GString *interventions;    /* a line for each rollback, restart and change of rules */
    struct phrase other_rules; /* the turns that could not be replayed for that reason */
} audit;

static void audit_clear(audit *a)
{
    json_object_put(a->previous);
    replay_check_clear(&a->replay);
    g_string_free(a->interventions, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(audit, audit_clear)

static bool is_script_file(const audit *a, const char *path)
{
    return a->reader->rules->game->source && (g_str_equal(path, COMPONENTS_FOLDER GAME_SCRIPT) ||
                                              g_str_equal(path, COMPONENTS_FOLDER GAME_RULEBOOK));
}

static bool may_change(const audit *a, int turn, const char *path)
{
    static const char *const every_turn[] = {"README.md", STATE_FILE, PICTURE_FILE, NULL};
    g_autofree char *turn_page = history_page_path(turn);
    g_autofree char *sealed = history_sealed_path(turn);
    g_autofree char *board = history_board_path(turn);
    if (g_strv_contains(every_turn, path) || g_str_equal(path, turn_page) ||
        g_str_equal(path, board) || g_str_equal(path, sealed) || is_script_file(a, path))
        return true;
    if (g_str_equal(path, SECRET_FILE) || g_str_equal(path, ORDERS_FILE))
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
    if (turn > 0 && lists(changes, COMPONENTS_FOLDER GAME_SCRIPT))
        g_string_append_printf(a->interventions, "Noted: turn %d changes the game's script.\n",
                               turn);

    g_autofree char *board = history_board_path(turn);
    g_autoptr(GBytes) kept = lists(changes, board) ? history_file(a->history, turn, board) : NULL;
    g_autoptr(GBytes) shown = kept ? history_file(a->history, turn, PICTURE_FILE) : NULL;
    return !kept || (shown && g_bytes_equal(kept, shown)) ||
           forged("%s is not its " PICTURE_FILE, board);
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
    for (guint i = 0; i < changes->len; i++) {
        const char *path = changes->pdata[i];
        if (!json_member_string(digests, path) && !g_str_equal(path, sealed))
            return forged("%s was not there when the turn was sealed", path);
        if (turn > 0 && is_script_file(a, path) && !record_has_new_script(record))
            return forged("its commit changes %s, and no ruling loaded that", path);
    }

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

/* Or any turn that does not replay could be excused by naming some other revision. */
static bool check_revision(const audit *a, int turn, int revision, GError **error)
{
    if (turn == 0 && revision != a->revision)
        return forged("its record claims revision %d of the rules, and " MATCH_PAGE " claims %d",
                      revision, a->revision);
    return history_reader_check_revision(a->reader->rules->game, revision, error) &&
           (revision >= a->revision ||
            forged("it claims revision %d of the rules, after a turn under %d", revision,
                   a->revision));
}

static void note_rollback(audit *a, int turn, int back_to)
{
    g_string_append_printf(a->interventions,
                           "Noted: turn %d is a rollback, to the start of turn %d.\n", turn,
                           back_to);
}

static void note_interventions(audit *a, int turn, json_object *record)
{
    if (record_revision(record) != a->revision)
        g_string_append_printf(a->interventions,
                               "Noted: from turn %d on, the rules are revision %d.\n", turn,
                               record_revision(record));
    if (record_deed(record) == DEED_ROLLBACK)
        note_rollback(a, turn, json_member_int(record, "back_to", 0));
    if (record_deed(record) == DEED_RESTART || record_deed(record) == DEED_CATCH_UP)
        g_string_append_printf(a->interventions,
                               "Noted: turn %d plays its phase again from the start.\n", turn);
    json_object *rulings = json_object_object_get(record, "rulings");
    for (size_t i = 0; i < json_length(rulings); i++)
        a->rulings += !json_member_string(json_object_array_get_idx(rulings, i), "notice");
    a->has_plain_text |= json_member_int(record, "format", 0) == 1;
}

/* The records are still sealed, so the commit's subject is all that there is to go by. */
static void note_open_rollback(audit *a, int turn)
{
    g_autofree char *message = history_message(a->history, turn);
    message[strcspn(message, "\n")] = '\0';
    g_autofree char *start = g_strdup_printf("turn %d: " ROLLBACK_HEADLINE, turn);
    int back_to = 0;
    if (g_str_has_prefix(message, start) && text_to_int(message + strlen(start), &back_to))
        note_rollback(a, turn, back_to);
}

static bool check_record(audit *a, int turn, const GPtrArray *changes, GError **error)
{
    const struct game *game = a->reader->rules->game;
    g_autoptr(json_object) record = history_reader_stored_record(a->reader, turn, error);
    if (!record || !check_digests(a, turn, record, changes, error) ||
        !check_revision(a, turn, record_revision(record), error))
        return false;
    g_autoptr(json_object) shown = NULL;
    if (record_revision(record) < game->revision)
        json_object_deep_copy(
            json_object_object_get(json_object_object_get(record, "position"), "shown"), &shown,
            NULL);
    record_migrate(game, record);

    /* A turn starts from the one before, so it is that one's revision that may excuse it. */
    g_autoptr(GError) fault = NULL;
    if (!replay_check_turn(&a->replay, &(struct turn_records){turn, a->previous, record, shown},
                           &fault)) {
        if (migration_plays_alike(game, a->revision))
            return forged("%s", fault->message);
        phrase_item(&a->other_rules, "%d", turn);
    }
    note_interventions(a, turn, record);
    a->revision = record_revision(record);
    json_object_put(a->previous);
    a->previous = g_steal_pointer(&record);
    return true;
}

static bool check_turn(audit *a, int turn, GError **error)
{
    g_autoptr(GPtrArray) changes = history_changes(a->history, turn, error);
    if (!a->reader->published)
        note_open_rollback(a, turn);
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

static void list_examples(const GPtrArray *examples, GString *account)
{
    for (guint i = 0; i < examples->len; i++)
        g_string_append_printf(account, "  %s\n", (char *)examples->pdata[i]);
}

static void account_for_wording(const audit *a, GString *account)
{
    const struct story_tally *story = &a->replay.story;
    if (a->has_plain_text)
        g_string_append(account, "Noted: some turns are of format 1, as the first release wrote "
                                 "them. It keeps the story only as text, so the numbers and names "
                                 "were read from that.\n");
    if (story->reworded > 0)
        g_string_append_printf(account,
                               "Not compared: the wording of %d line%s of the story, which this "
                               "release tells otherwise. Another release wrote them, or they were "
                               "edited. No number or name differs. Judge the words yourself:\n",
                               story->reworded, text_plural(story->reworded));
    list_examples(story->examples, account);
    if (story->added > 0)
        g_string_append_printf(account,
                               "Noted: this release tells %d line%s that the history does not "
                               "have. Another release left them out, or they were removed:\n",
                               story->added, text_plural(story->added));
    list_examples(story->additions, account);
    if (a->replay.described_otherwise > 0)
        g_string_append_printf(account,
                               "Not compared: how the board is described in %d turn%s, as this "
                               "release describes it otherwise. state.json holds its facts.\n",
                               a->replay.described_otherwise,
                               text_plural(a->replay.described_otherwise));
}

/* A history chooses its own script, whatever name it gives it. */
static void account_for_script(const struct game *game, GString *account)
{
    if (!game->source)
        return;
    HELD const struct game *own = game_find(game->name, NULL);
    bool is_ours = own && own->source &&
                   g_strcmp0(json_member_string(own->source->files->texts, GAME_SCRIPT),
                             json_member_string(game->source->files->texts, GAME_SCRIPT)) == 0;
    g_string_append_printf(
        account, "Noted: the rules are " COMPONENTS_FOLDER GAME_SCRIPT " in the history, %s.\n",
        is_ours ? "which is now the same as this release's"
                : "which is not one of this release's; read it to see that it is fair");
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
                        "is published when the match ends. Until then a rollback is known only "
                        "by its commit's subject.\n");
    } else {
        g_string_append_printf(
            account,
            "Checked: the secret is the one promised at the start, and opens every sealed turn.\n"
            "Checked: replaying the orders with its dice gives each turn's position, and the facts "
            "on its page%s.\n",
            a->other_rules.length ? ", but for the turns named below" : "");
        account_for_wording(a, account);
    }
    account_for_script(source->rules->game, account);
    g_string_append(account, a->interventions->str);
    if (a->rulings > 0)
        g_string_append_printf(account,
                               "Noted: the moderator changed the position %d time%s by a "
                               "ruling; the turns' pages say how.\n",
                               a->rulings, text_plural(a->rulings));
    else if (source->published && a->interventions->len == 0)
        g_string_append(account, "Noted: the moderator never changed the position.\n");
    if (!templates_are_standard(source->templates))
        g_string_append(account,
                        "Noted: the pages are laid out by templates/ in the history, which "
                        "are not this release's.\n");
    if (source->published && rules_have_picture(source->rules))
        g_string_append(account, "Noted: the picture is as sealed, but not drawn again, as that "
                                 "depends on fonts.\n");
    g_autoptr(GBytes) orders = history_file(a->history, last, ORDERS_FILE);
    if (source->published && orders)
        g_string_append(account,
                        "Noted: " ORDERS_FILE " is as sealed, but not written again. The "
                        "replay that \"turnpost site\" makes has the orders from sealed/.\n");
    g_string_append_printf(account,
                           "Compare these with your own mail:\n  the secret's hash  %s\n"
                           "  the last commit    %s\n",
                           json_member_string(source->page, "secret_sha256"), head);
}

bool verify_history(const char *path, GString *account, GError **error)
{
    g_autoptr(history_reader) reader = history_reader_open(path, error);
    return reader && verify_read_history(reader, (struct onlooker){0}, account, error);
}

bool verify_read_history(const history_reader *reader, struct onlooker onlooker, GString *account,
                         GError **error)
{
    g_auto(audit) a = {.reader = reader, .history = reader->history};
    a.replay = replay_check_new(a.reader);
    a.replay.watcher = onlooker.watcher;
    a.revision = a.reader->revision;
    a.interventions = g_string_new(NULL);
    if (!json_member_string(a.reader->page, "secret_sha256"))
        return forged("turn 0: " MATCH_PAGE " does not give the secret's hash");
    for (int turn = 0; turn <= history_last_turn(a.history); turn++) {
        if (onlooker.begin_turn)
            onlooker.begin_turn(onlooker.watcher.data, turn);
        if (!check_turn(&a, turn, error))
            return false;
    }
    if (!check_ends(&a, error))
        return false;
    give_account(&a, account);
    return a.other_rules.length == 0 ||
           fail(error, EX_UNAVAILABLE,
                "turn %s: played under other rules, and not replayed; that is neither a pass nor "
                "forgery. Verify with the release that played it",
                a.other_rules.text);
}
