#include "store/record.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/play/catch_up.h"
#include "engine/state/migration.h"
#include "store/home.h"

const struct names deed_names =
    WORDS("deed", [DEED_NONE] = "none", [DEED_SET_UP] = "set-up", [DEED_TURN] = "turn",
          [DEED_ROLLBACK] = "rollback", [DEED_RESTART] = "restart", [DEED_END] = "end",
          [DEED_CATCH_UP] = "catch-up");

json_object *ruling_notice(const char *quote, const char *format, va_list arguments)
{
    json_object *ruling = json_object_new_object();
    struct message notice = message_capture(format, arguments);
    message_save(&notice, ruling, "notice");
    message_clear(&notice);
    json_set_string(ruling, "quote", quote);
    return ruling;
}

json_object *ruling_adjust(const char *pointer, const char *value, const char *reason)
{
    json_object *ruling = json_object_new_object();
    json_set_string(ruling, "adjust", pointer);
    json_set_string(ruling, "value", value);
    json_set_string(ruling, "quote", reason);
    return ruling;
}

json_object *ruling_of_game(const char *text)
{
    json_object *ruling = json_object_new_object();
    json_set_string(ruling, "rule", text);
    return ruling;
}

/* That a secret was changed is public; the secret is not. */
static void tell_of_adjustment(play *p, const char *pointer, const char *reason)
{
    g_autoptr(json_object) public = state_save(p->rules, p->at.shown, EVERYONE);
    json_object *value = NULL;
    g_autofree char *shown =
        json_pointer_get(public, pointer, &value) == 0 ? json_format_line(value) : NULL;
    journal_add(p->journal, ENTRY_NOTICE, EVERYONE, reason, "The moderator %s %s%s%s%s",
                shown ? "sets" : "changes", pointer, shown ? " to " : "", shown ? shown : "",
                reason ? ", because:" : ".");
}

bool ruling_apply(play *p, json_object *ruling, int viewer, GError **error)
{
    struct message notice;
    const char *rule = json_member_string(ruling, "rule");
    const char *pointer = json_member_string(ruling, "adjust");
    const char *value = json_member_string(ruling, "value");
    const char *quote = json_member_string(ruling, "quote");
    if (message_load(&notice, ruling, "notice")) {
        journal_add_message(p->journal, ENTRY_NOTICE, EVERYONE, quote, notice);
        return true;
    }
    if (!p->at.open || (!rule && (!pointer || !value)))
        return fail(error, EX_DATAERR, "a ruling is damaged or out of place");
    if (rule)
        return play_rule(p, rule, viewer, NULL, error);
    if (!play_adjust(p, pointer, value, error))
        return false;
    tell_of_adjustment(p, pointer, quote);
    return true;
}

void rulings_migrate(const struct game *game, int from, json_object *rulings, json_object *position)
{
    for (size_t i = 0; i < json_length(rulings); i++) {
        json_object *ruling = json_object_array_get_idx(rulings, i);
        g_autofree char *pointer = g_strdup(json_member_string(ruling, "adjust"));
        g_autofree char *value = g_strdup(json_member_string(ruling, "value"));
        if (!pointer || !value)
            continue;
        migration_of_adjustment(game, from, json_object_object_get(position, "shown"), &pointer,
                                &value);
        json_set_string(ruling, "adjust", pointer);
        json_set_string(ruling, "value", value);
    }
}

json_object *record_new(const play *p, int turn, enum deed deed, json_object *rulings)
{
    json_object *record = json_object_new_object();
    json_set_int(record, "format", FORMAT_VERSION);
    json_set_int(record, "turn", turn);
    json_set_int(record, "revision", p->rules->game->revision);
    json_set_string(record, "deed", deed_names.words[deed]);
    json_set_string(record, "pace", pace_names.words[p->pace]);
    json_set(record, "rulings", json_object_get(rulings));
    json_object *sheets = json_set_array(record, "sheets");
    for (int seat = 0; seat < rules_seats(p->rules)->count; seat++)
        json_object_array_add(sheets, sheet_save(&p->sheets[seat], VEILED));
    return record;
}

static int index_of(json_object *record, const char *key, const struct names *names)
{
    const char *name = json_member_string(record, key);
    return MAX(name ? names_find(names, NULL, name) : NONE, 0);
}

enum deed record_deed(json_object *record)
{
    return index_of(record, "deed", &deed_names);
}

int record_revision(json_object *record)
{
    return json_member_int(record, "revision", NONE);
}

void record_migrate(const struct game *game, json_object *record)
{
    int from = record_revision(record);
    json_object *position = json_object_object_get(record, "position");
    if (from >= game->revision)
        return;
    rulings_migrate(game, from, json_object_object_get(record, "rulings"), position);
    position_migrate(game, from, position);
}

static bool follow_new_rules(play *p, GError **error)
{
    journal_add(p->journal, ENTRY_NOTICE, EVERYONE, NULL,
                "The rules have been updated, so this phase is played again from its start, with "
                "the same dice and the same orders. Your orders on file are kept.");
    return catch_up(p, error);
}

static bool roll_back(play *p, json_object *earlier, GError **error)
{
    if (!position_load(&p->at, p->rules, json_object_object_get(earlier, "position"), error))
        return false;
    FOR_EACH_SEAT (seat, p->at.shown)
        sheet_keep_standing(&p->sheets[seat]);
    if (record_revision(earlier) != p->rules->game->revision && catch_up_is_needed(p) &&
        !follow_new_rules(p, error))
        return false;
    journal_add(p->journal, ENTRY_HEADLINE, EVERYONE, NULL, ROLLBACK_HEADLINE "%d",
                json_member_int(earlier, "turn", 0) + 1);
    return true;
}

static bool do_deed(play *p, json_object *record, struct precedent before, GError **error)
{
    enum deed deed = record_deed(record);
    p->pace = index_of(record, "pace", &pace_names);
    if (deed == DEED_SET_UP && before.options) {
        play_set_up(p, before.options);
        if (!play_open(p, error))
            return false;
        journal_add(p->journal, ENTRY_HEADLINE, EVERYONE, NULL, "the match is set up");
        return true;
    }
    if (deed == DEED_TURN && p->at.open) {
        journal_add(p->journal, ENTRY_HEADLINE, EVERYONE, NULL, "%s", play_title(p).text);
        return play_turn(p, error);
    }
    if (deed == DEED_ROLLBACK && p->at.open && before.record)
        return roll_back(p, before.record, error);
    if (deed == DEED_RESTART && p->at.open) {
        if (!play_restart_phase(p, error))
            return false;
        journal_add(p->journal, ENTRY_HEADLINE, EVERYONE, NULL, "the phase starts again");
        return true;
    }
    if (deed == DEED_CATCH_UP && p->at.open && !play_over(p)) {
        if (!follow_new_rules(p, error))
            return false;
        journal_add(p->journal, ENTRY_HEADLINE, EVERYONE, NULL, "the rules are updated");
        return true;
    }
    if (deed == DEED_END && p->at.open) {
        FOR_EACH_SEAT (seat, p->at.shown)
            sheet_wipe(&p->sheets[seat]);
        play_abandon(p);
        journal_add(p->journal, ENTRY_HEADLINE, EVERYONE, NULL, "the match is ended");
        return true;
    }
    return fail(error, EX_DATAERR, "its record does not say what it did, or says what cannot be");
}

bool record_perform(play *p, json_object *record, struct precedent before, GError **error)
{
    if (!do_deed(p, record, before, error))
        return false;
    json_object *players = play_over(p) ? json_member(record, "players", json_type_array) : NULL;
    for (int seat = 0; seat < MIN((int)json_length(players), seat_count(p->at.shown)); seat++)
        journal_add(p->journal, ENTRY_NOTICE, EVERYONE, NULL, "%s was played by %s.",
                    seat_name(p->at.shown, seat),
                    json_string(json_object_array_get_idx(players, (size_t)seat)) ?: "");
    return true;
}

bool record_finish(json_object *record, const play *p, GError **error)
{
    json_object *position = position_save(&p->at, p->rules);
    json_set(record, "position", position);
    json_set(record, "journal", journal_save(p->journal, KEEP_FOR_HISTORY));

    struct position reloaded = {0};
    g_autoptr(GError) fault = NULL;
    bool loads = position_load(&reloaded, p->rules, position, &fault);
    position_clear(&reloaded);
    return loads ||
           fail(error, EX_SOFTWARE, "the rules made an impossible state: %s", fault->message);
}

bool record_is_last(json_object *record)
{
    return !json_member_string(json_object_object_get(record, "position"), "phase");
}

static bool record_load_sheets(play *p, json_object *record, GError **error)
{
    json_object *sheets = json_member(record, "sheets", json_type_array);
    if (json_length(sheets) != (size_t)rules_seats(p->rules)->count)
        return fail(error, EX_DATAERR, "there is not one sheet for each seat");
    for (size_t seat = 0; seat < json_length(sheets); seat++)
        if (!sheet_load(&p->sheets[seat], p->rules, json_object_array_get_idx(sheets, seat), error))
            return false;
    return true;
}

play *record_play(json_object *record, const rules *r, const struct key *secret, GError **error)
{
    g_autoptr(play) p = play_new(r, secret, index_of(record, "pace", &pace_names));
    g_array_unref(p->journal);
    p->journal = journal_load(json_object_object_get(record, "journal"), error);
    if (!p->journal ||
        !position_load(&p->at, r, json_object_object_get(record, "position"), error) ||
        !record_load_sheets(p, record, error))
        return NULL;
    return g_steal_pointer(&p);
}

play *record_play_before(json_object *record, json_object *previous, const rules *r,
                         const struct key *secret, GError **error)
{
    g_autoptr(play) p =
        previous ? record_play(previous, r, secret, error) : play_new(r, secret, PACE_POSTAL);
    if (!p)
        return NULL;
    g_array_set_size(p->journal, 0);
    json_object *rulings = json_object_object_get(record, "rulings");
    for (size_t i = 0; i < json_length(rulings); i++)
        if (!ruling_apply(p, json_object_array_get_idx(rulings, i), MODERATOR, error))
            return NULL;
    return record_load_sheets(p, record, error) ? g_steal_pointer(&p) : NULL;
}

json_object *record_of_play(const play *p)
{
    json_object *json = json_object_new_object();
    json_set(json, "position", position_save(&p->at, p->rules));
    json_set(json, "journal", journal_save(p->journal, KEEP_ALL));
    json_object *sheets = json_set_array(json, "sheets");
    FOR_EACH_SEAT (seat, p->at.shown)
        json_object_array_add(sheets, sheet_save(&p->sheets[seat], UNVEILED));
    return json;
}

play *record_move_play(const play *p, const rules *r, GError **error)
{
    g_autoptr(json_object) saved = record_of_play(p);
    play *moved = record_play(saved, r, &p->secret, error);
    if (moved)
        moved->pace = p->pace;
    return moved;
}

bool record_has_new_script(json_object *record)
{
    return json_member_bool(record, "new_script");
}
