#include "history/history_files.h"

#include "base/error.h"
#include "engine/state/options.h"
#include "history/commit_message.h"
#include "history/orders_page.h"
#include "history/turn_index.h"
#include "report/picture.h"
#include "report/report_context.h"

#define README_TEMPLATE "history/README.md"
#define TURN_TEMPLATE "history/turn.md"

bool history_files_freeze_templates(const struct templates *source, json_object *frozen,
                                    GError **error)
{
    return templates_freeze(source, README_TEMPLATE, frozen, error) &&
           templates_freeze(source, TURN_TEMPLATE, frozen, error) &&
           templates_freeze(source, ORDERS_TEMPLATE, frozen, error);
}

static void add_link(json_object *link, int turn)
{
    json_set_int(link, "number", turn);
    json_take_string(link, "path", history_page_path(turn));
}

json_object *history_files_context(const struct played_turn *c)
{
    json_object *context = json_object_new_object();
    json_set_string(context, "match", c->match);
    json_set_string(context, "game", c->play->rules->game->name);
    json_set_int(context, "turn", c->number);
    json_set_int(context, "next_turn", c->number + 1);
    json_set_string(context, "picture", PICTURE_FILE);
    json_set(context, "story", report_context_story(c->play->journal, 0, EVERYONE));
    report_context_add_position(context, c->play, EVERYONE);

    json_object *turns = json_set_array(context, "turns");
    for (int turn = 0; turn <= c->number; turn++)
        add_link(json_append_object(turns), turn);
    if (c->index)
        turn_index_describe(c->index, turns);
    json_object *set_up = c->index ? json_object_array_get_idx(c->index, 0) : NULL;
    json_set_bool(context, "has_rounds", json_member_int(set_up, "opens", 0) > 0);
    json_set_bool(context, "has_years", json_member_bool(set_up, "is_year"));
    json_take_string(context, "turn_picture", history_board_path(c->number));
    json_object *in_words = json_object_new_object();
    json_set_bool(in_words, "has_picture", false);
    json_set(context, "in_words", in_words);
    json_object *next = play_over(c->play) ? NULL : json_object_new_object();
    if (next)
        add_link(next, c->number + 1);
    json_set(context, "next", next);
    json_set(context, "latest",
             json_object_get(json_object_array_get_idx(turns, (size_t)c->number)));
    if (c->number > 0)
        json_set(context, "previous",
                 json_object_get(json_object_array_get_idx(turns, (size_t)c->number - 1)));
    return context;
}

bool history_files_render(const struct played_turn *c, json_object *context, file_set *files,
                          GError **error)
{
    struct templates source = {.frozen = c->templates};
    g_autofree char *readme = templates_render(&source, README_TEMPLATE, context, error);
    char *turn_page = readme ? templates_render(&source, TURN_TEMPLATE, context, error) : NULL;
    if (!turn_page)
        return false;

    g_autofree char *path = history_page_path(c->number);
    file_set_take_text(files, "README.md", g_steal_pointer(&readme));
    file_set_take_text(files, path, turn_page);
    return true;
}

char *history_files_message(const struct played_turn *c)
{
    const char *headline = journal_headline(c->play->journal);
    g_autoptr(json_object) result = json_object_new_object();
    if (play_over(c->play))
        report_context_add_position(result, c->play, EVERYONE);
    const char *winners = json_member_string(result, "winners");
    bool won = winners && *winners;
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message, "turn %d: %s%s%s\n", c->number,
                    headline ? headline : "nothing happens", won ? "; won by " : "",
                    won ? winners : "");
    commit_message_add_story(message, c->play->journal);
    return commit_message_defuse(message->str);
}

static char *hash_in_hex(const void *data, size_t size)
{
    struct key digest = key_hash(data, size);
    char *hex = g_malloc(KEY_HEX_SIZE);
    key_to_hex(&digest, hex);
    return hex;
}

char *history_files_secret_hash(const char *secret_in_hex)
{
    return hash_in_hex(secret_in_hex, strlen(secret_in_hex));
}

char *history_files_digest(GBytes *contents)
{
    return hash_in_hex(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
}

static json_object *digests_of(file_set *files)
{
    json_object *digests = json_object_new_object();
    GHashTableIter each;
    g_hash_table_iter_init(&each, files);
    for (void *path, *bytes; g_hash_table_iter_next(&each, &path, &bytes);)
        json_take_string(digests, path, history_files_digest(bytes));
    return digests;
}

static char *match_page(const match *m, const play *played)
{
    g_autoptr(json_object) json = json_object_new_object();
    json_set_int(json, "format", FORMAT_VERSION);
    json_set_string(json, "match", m->name);
    json_set_string(json, "game", m->game->name);
    json_set_int(json, "revision", m->game->revision);
    json_take_string(json, "secret_sha256", history_files_secret_hash(m->ledger.secret));

    g_autofree struct state *options = match_options(m, played->rules, NULL, NULL);
    json_set(json, "options", options_show(played->rules, options));
    json_object *terms = json_object_new_object();
    json_set(json, "terms", terms);
    for (const struct term_spec *spec = term_specs; spec->key; spec++)
        if (!spec->hosts_only)
            json_set_string(terms, spec->key, json_member_string(m->terms.texts, spec->key));
    json_object *seats = json_set_array(json, "seats");
    FOR_EACH_SEAT (seat, options)
        json_append_string(seats, seat_name(options, seat));
    return json_format(json);
}

static void add_frozen(file_set *files, const char *folder, json_object *texts)
{
    json_object_object_foreach (texts, name, text) {
        g_autofree char *path = g_strconcat(folder, name, NULL);
        file_set_take_text(files, path, g_strdup(json_string(text)));
    }
}

/* The match's copy of the index falls behind if the match is restored from a backup. */
static bool update_index(match *m, const char *message, json_object *state, GError **error)
{
    if (!json_member_string(m->templates, ORDERS_TEMPLATE))
        return true;
    if (!m->index || (int)json_length(m->index) != m->ledger.turn) {
        g_autofree char *repository = match_repository(m);
        g_autoptr(history) h = m->ledger.turn > 0 ? history_open(repository, error) : NULL;
        if (m->ledger.turn > 0 && !h)
            return false;
        json_object_put(m->index);
        m->index = json_object_new_array();
        while ((int)json_length(m->index) < m->ledger.turn) {
            if ((int)json_length(m->index) > history_last_turn(h))
                return fail(error, EX_DATAERR, "%s has lost turns; restore it from a backup",
                            repository);
            turn_index_extend(m->index, h);
        }
    }
    turn_index_add(m->index, message, state);
    return true;
}

static bool add_last_files(file_set *files, const match *m, const play *played, GError **error)
{
    char *orders = orders_page_render(m, played, error);
    if (!orders)
        return false;
    file_set_take_text(files, ORDERS_FILE, orders);
    file_set_take_text(files, SECRET_FILE, g_strconcat(m->ledger.secret, "\n", NULL));
    return true;
}

file_set *history_files_of_turn(match *m, const play *played, const char *message,
                                json_object *record, GError **error)
{
    int turn = m->ledger.turn;
    g_autoptr(file_set) files = file_set_new();
    g_autoptr(json_object) state = state_save(played->rules, played->at.shown, EVERYONE);
    file_set_take_text(files, STATE_FILE, json_format(state));
    if (!update_index(m, message, state, error))
        return NULL;
    struct played_turn c = {m->name, turn, played, m->index, m->templates};
    g_autoptr(json_object) context = history_files_context(&c);
    if (!history_files_render(&c, context, files, error))
        return NULL;

    /* git stores the two pictures once. */
    g_autoptr(canvas) board = report_context_draw(played);
    GBytes *picture = board ? picture_svg(board) : NULL;
    if (picture) {
        g_hash_table_insert(files, g_strdup(PICTURE_FILE), picture);
        g_hash_table_insert(files, history_board_path(turn), g_bytes_ref(picture));
    }
    if (turn == 0) {
        file_set_take_text(files, MATCH_PAGE, match_page(m, played));
        add_frozen(files, TEMPLATES_FOLDER, m->templates);
    }
    if (turn == 0 || record_has_new_script(record))
        add_frozen(files, COMPONENTS_FOLDER, m->components);
    if (play_over(played) && !add_last_files(files, m, played, error))
        return NULL;

    struct key secret = match_secret(m);
    json_set(record, "files", digests_of(files));
    g_hash_table_insert(files, history_sealed_path(turn), record_seal(record, &secret, turn));
    return g_steal_pointer(&files);
}
