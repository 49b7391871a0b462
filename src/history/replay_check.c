#include "history/replay_check.h"

#include "base/error.h"
#include "history/page_check.h"
#include "history/turn_index.h"

#define NOT_AS_PLAYED "is not what the orders and the dice give"

replay_check replay_check_new(const history_reader *reader)
{
    return (replay_check){.reader = reader,
                          .lexicon = lexicon_new(rules_seats(reader->rules), reader->components),
                          .index = json_object_new_array(),
                          .story = story_tally_new()};
}

void replay_check_clear(replay_check *check)
{
    g_clear_pointer(&check->script_rules, rules_free);
    lexicon_free(check->lexicon);
    json_object_put(check->index);
    story_tally_clear(&check->story);
}

static bool perform(const history_reader *reader, play *p, const struct turn_records *records,
                    GError **error)
{
    int back_to = json_member_int(records->own, "back_to", NONE);
    g_autofree struct state *options = NULL;
    g_autoptr(json_object) earlier = NULL;
    if (records->turn == 0 && !(options = history_reader_options(reader, p->rules, error)))
        return false;
    if (back_to >= 1 && back_to <= records->turn &&
        !(earlier = history_reader_record(reader, back_to - 1, error)))
        return false;
    return record_perform(p, records->own, (struct precedent){options, earlier}, error);
}

static bool stand_alike(const play *a, const play *b)
{
    g_autoptr(json_object) first = position_save(&a->at, a->rules);
    g_autoptr(json_object) second = position_save(&b->at, b->rules);
    return json_object_equal(first, second);
}

static void append_strings(GString *text, json_object *list, const char *key)
{
    for (size_t i = 0; i < json_length(list); i++) {
        const char *value = json_member_string(json_object_array_get_idx(list, i), key);
        g_string_append_printf(text, "%s\n", value ? value : "");
    }
}

/* All that players and the moderator wrote and that the turn may tell of. */
static char *orders_of(const play *stored, const struct turn_records *records)
{
    GString *text = g_string_new(NULL);
    FOR_EACH_SEAT (seat, stored->at.shown) {
        const struct sheet *sheet = &stored->sheets[seat];
        for (guint i = 0; i < sheet->lines->len; i++) {
            g_autofree char *order = line_text(sheet_line(sheet, i), VEILED);
            g_string_append_printf(text, "%s\n", order);
        }
    }
    json_object *before = json_object_object_get(records->previous, "position");
    append_strings(text, json_object_object_get(before, "log"), "text");
    append_strings(text, json_object_object_get(records->own, "rulings"), "rule");
    return g_string_free(text, FALSE);
}

/* Whether all that a public view shows is in the whole state. A hidden list shows as its count. */
static bool is_view_of(json_object *public, json_object *whole)
{
    if (json_object_is_type(public, json_type_object) &&
        json_object_is_type(whole, json_type_array))
        return json_object_object_length(public) == 1 &&
               json_member_int(public, "count", NONE) == (int)json_length(whole);
    if (json_object_get_type(public) != json_object_get_type(whole))
        return false;
    if (json_object_is_type(public, json_type_object)) {
        json_object_object_foreach (public, key, value) {
            json_object *part = NULL;
            if (!json_object_object_get_ex(whole, key, &part) || !is_view_of(value, part))
                return false;
        }
        return true;
    }
    for (size_t i = 0; i < MIN(json_length(public), json_length(whole)); i++)
        if (!is_view_of(json_object_array_get_idx(public, i), json_object_array_get_idx(whole, i)))
            return false;
    return json_object_is_type(public, json_type_array) ? json_length(public) == json_length(whole)
                                                        : json_object_equal(public, whole);
}

/* An older schema is gone, so its state.json is held to the sealed state from which it was cut. */
static bool check_state_file(const history_reader *reader, const play *stored,
                             const struct turn_records *records, GError **error)
{
    g_autofree char *text = history_text(reader->history, records->turn, STATE_FILE);
    g_autoptr(json_object) found = NULL;
    g_autoptr(json_object) wanted = state_save(stored->rules, stored->at.shown, EVERYONE);
    return (text && json_parse(text, NULL, &found, NULL) &&
            (records->shown ? is_view_of(found, records->shown)
                            : json_object_equal(found, wanted))) ||
           fail(error, EX_DATAERR, STATE_FILE " " NOT_AS_PLAYED);
}

/* The rulings before a new script were made under the old one. */
static play *begin_turn(replay_check *check, const struct turn_records *records, GError **error)
{
    const history_reader *reader = check->reader;
    bool is_scripted = reader->rules->game->source;
    if (is_scripted && !check->script_rules &&
        !(check->script_rules = history_reader_rules_at(reader, 0, error)))
        return NULL;
    G_GNUC_UNUSED g_autoptr(rules) old =
        NULL; /* It must outlive the play that was made under it. */
    g_autoptr(play) p =
        record_play_before(records->own, records->previous, check->script_rules ?: reader->rules,
                           &reader->secret, error);
    if (!p || !is_scripted || !records->previous || !record_has_new_script(records->own))
        return g_steal_pointer(&p);
    old = check->script_rules;
    check->script_rules = history_reader_rules_at(reader, records->turn, error);
    return check->script_rules ? record_move_play(p, check->script_rules, error) : NULL;
}

bool replay_check_turn(replay_check *check, const struct turn_records *records, GError **error)
{
    const history_reader *reader = check->reader;
    g_autoptr(play) replayed = begin_turn(check, records, error);
    turn_index_extend(check->index, reader->history);
    if (replayed)
        dice_watch(replayed->dice, check->watcher);
    g_autoptr(play) stored =
        replayed && perform(reader, replayed, records, error)
            ? record_play(records->own, replayed->rules, &reader->secret, error)
            : NULL;
    if (!stored)
        return fail_within(error, "it cannot be replayed: ");
    if (!stand_alike(stored, replayed))
        return fail(error, EX_DATAERR, "its sealed result " NOT_AS_PLAYED);

    g_autofree char *orders = orders_of(stored, records);
    struct played_turn turn = {reader->match, records->turn, stored, check->index,
                               reader->templates};
    bool described_otherwise = false;
    check->story.turn = records->turn;
    if (!story_check(check->lexicon, stored->journal, replayed->journal, orders, &check->story,
                     error) ||
        !check_state_file(reader, stored, records, error) ||
        !page_check(check->lexicon, reader->history, &turn, &described_otherwise, error))
        return false;
    check->described_otherwise += described_otherwise;
    g_free(game_take_fault(stored->rules->game, true)); /* The pages have shown what came of it. */
    return true;
}
