#include "history/history_reader.h"

#include "base/error.h"
#include "engine/state/migration.h"
#include "engine/state/options.h"
#include "history/history_files.h"
#include "lua/catalogue.h"

static void read_frozen(const history_reader *a, const GPtrArray *paths, const char *folder,
                        json_object *texts)
{
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_str_has_prefix(path, folder))
            json_take_string(texts, path + strlen(folder), history_text(a->history, 0, path));
    }
}

static void read_script(const history_reader *a, int turn, json_object *texts)
{
    json_take_string(texts, GAME_SCRIPT,
                     history_text(a->history, turn, COMPONENTS_FOLDER GAME_SCRIPT));
    json_take_string(texts, GAME_RULEBOOK,
                     history_text(a->history, turn, COMPONENTS_FOLDER GAME_RULEBOOK));
}

rules *history_reader_rules_at(const history_reader *a, int turn, GError **error)
{
    g_autoptr(components) files = components_copy(&(components){.texts = a->components});
    read_script(a, turn, files->texts);
    return rules_new(a->rules->game, rules_seats(a->rules), files, error);
}

static bool read_seats(json_object *names, struct seats *seats, GError **error)
{
    for (size_t i = 0; i < json_length(names); i++) {
        const char *name = json_string(json_object_array_get_idx(names, i));
        if (!seats_add(seats, name ? name : "", error))
            return false;
    }
    return true;
}

bool history_reader_check_revision(const struct game *game, int revision, GError **error)
{
    return migration_knows(game, revision) ||
           fail(error, EX_DATAERR, "it claims revision %d of %s's rules, and there is none such%s",
                revision, game->name,
                revision > game->revision ? ", unless in a newer turnpost than this" : "");
}

static bool read_set_up(history_reader *a, GError **error)
{
    g_autofree char *text = history_text(a->history, 0, MATCH_PAGE);
    if (!text)
        return fail(error, EX_DATAERR, "there is no " MATCH_PAGE ", so this is no match's history");
    if (!json_parse(text, MATCH_PAGE, &a->page, error) ||
        !format_check(json_member_int(a->page, "format", 0), MATCH_PAGE, error))
        return false;

    g_autoptr(GPtrArray) paths = history_changes(a->history, 0, error);
    if (!paths)
        return false;
    read_frozen(a, paths, COMPONENTS_FOLDER, a->components);
    if (json_member_string(a->components, GAME_SCRIPT))
        read_script(a, history_last_turn(a->history), a->components);
    HELD const struct game *game =
        game_of_match(json_member_string(a->page, "game") ?: "", a->components, error);
    struct seats seats = {0};
    if (!game || !read_seats(json_object_object_get(a->page, "seats"), &seats, error))
        return false;
    a->revision = json_member_int(a->page, "revision", NONE);
    if (!history_reader_check_revision(game, a->revision, error))
        return false;
    migration_of_components(game, a->revision, a->components);
    read_frozen(a, paths, TEMPLATES_FOLDER, a->templates);
    a->match = json_member_string(a->page, "match");
    if (!a->match)
        return fail(error, EX_DATAERR, MATCH_PAGE " does not name the match");
    a->rules = rules_new(game, &seats, &(components){.texts = a->components}, error);
    return a->rules;
}

static bool read_secret(history_reader *a, GError **error)
{
    g_autofree char *text = history_text(a->history, history_last_turn(a->history), SECRET_FILE);
    if (!text)
        return true;
    g_autofree char *hash = history_files_secret_hash(g_strchomp(text));
    a->published = true;
    return (g_strcmp0(hash, json_member_string(a->page, "secret_sha256")) == 0 &&
            key_from_hex(text, &a->secret)) ||
           fail(error, EX_DATAERR,
                "turn %d: the secret is not the one whose hash is in " MATCH_PAGE,
                history_last_turn(a->history));
}

history_reader *history_reader_open(const char *path, GError **error)
{
    history *h = history_open(path, error);
    return h ? history_reader_adopt(h, error) : NULL;
}

history_reader *history_reader_adopt(history *h, GError **error)
{
    g_autoptr(history_reader) a = g_new0(history_reader, 1);
    a->history = h;
    a->templates = json_object_new_object();
    a->components = json_object_new_object();
    if (!read_set_up(a, error)) {
        g_prefix_error(error, "turn 0: ");
        return NULL;
    }
    return read_secret(a, error) ? g_steal_pointer(&a) : NULL;
}

void history_reader_free(history_reader *a)
{
    history_free(a->history);
    json_object_put(a->page);
    json_object_put(a->templates);
    json_object_put(a->components);
    g_clear_pointer(&a->rules, rules_free);
    g_free(a);
}

json_object *history_reader_stored_record(const history_reader *a, int turn, GError **error)
{
    g_autofree char *path = history_sealed_path(turn);
    g_autoptr(GBytes) sealed = history_file(a->history, turn, path);
    if (sealed)
        return record_unseal(sealed, &a->secret, turn, error);
    error_set(error, EX_DATAERR, "%s is missing", path);
    return NULL;
}

json_object *history_reader_record(const history_reader *a, int turn, GError **error)
{
    json_object *record = history_reader_stored_record(a, turn, error);
    if (record)
        record_migrate(a->rules->game, record);
    return record;
}

struct state *history_reader_options(const history_reader *a, const rules *r, GError **error)
{
    json_object *stored = json_member(a->page, "options", json_type_object);
    g_autoptr(json_object) options = NULL;
    if (!stored || json_object_deep_copy(stored, &options, NULL) != 0)
        options = json_object_new_object();
    migration_of_options(a->rules->game, a->revision, options);
    g_autoptr(json_object) settings = options_as_settings(options);
    return options_apply_list(r, settings, NULL, error);
}
