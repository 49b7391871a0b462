/* The moderator's commands about the match itself. */
#include "base/error.h"
#include "engine/orders/argument.h"
#include "engine/state/options.h"
#include "office/commands/command.h"
#include "office/match/anonymity.h"
#include "office/match/deadline.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/publishing.h"
#include "store/directory.h"
#include "store/game_folder.h"
#include "store/life.h"
#include "store/script_change.h"

/* Splits "HEAD because REASON". The caller frees both. */
static bool split_reason(request *r, const char *rest, char **head, char **reason, GError **error)
{
    struct word word = {.next = rest};
    while (word_read(word.next, &word) && !word_is(&word, "because"))
        continue;
    const char *text = skip_blanks(word.next + (*word.next == ':'));
    *head = g_strstrip(g_strndup(rest, *text ? (size_t)(word.start - rest) : 0));
    *reason = request_scrub(r, text);
    return *text ? request_spend_on_press(r, text, error) : command_misused(error);
}

static bool announce(request *r, COMMAND_ARGUMENTS)
{
    if (!*rest)
        return command_misused(error);
    g_autofree char *text = request_scrub(r, rest);
    if (!request_spend_on_press(r, text, error))
        return false;
    command_announce(r, text, "The moderator announces:");
    return true;
}

static bool set_term(request *r, const struct term_spec *spec, const char *value, GError **error)
{
    match *m = r->step->match;
    bool judged = false;
    if (spec->hosts_only && r->from)
        return fail(error, EX_DATAERR, "only the host can set that, with \"turnpost moderate\"");
    if (g_str_equal(spec->key, "anonymous") && m->play)
        return fail(error, EX_DATAERR, "that option is fixed once the match has started");
    if (g_str_equal(spec->key, "judged") && text_to_bool(value, &judged) && judged &&
        step_moderator_plays(m))
        return fail(error, EX_DATAERR, "a moderator who holds a seat cannot judge");
    if (!terms_set(&m->terms, spec, value, error))
        return false;
    if (spec->hosts_only) {
        request_say(r, "%s is set.", spec->key);
        return mirror_owe_push(m, error);
    }

    if (g_str_equal(spec->key, "listed") && !publishing_owe(r->step, error))
        return false;
    if (m->play)
        m->play->pace = m->terms.pace;
    if (!m->terms.judged)
        life_reopen_orders(&m->ledger);
    command_announce(r, NULL, "The moderator sets %s to %s.", spec->key, value);
    if (g_str_equal(spec->key, "anonymous") && m->terms.anonymous) {
        request_say(r, "Who is ready is hidden too; \"set waiting=shown\" shows it.");
        return anonymity_hide_readiness(m, error);
    }
    if (g_str_equal(spec->key, "deadline") && m->play)
        request_say(r, deadline_follow_timetable(r->step)
                           ? "That holds for this turn too."
                           : "That holds from the next turn; \"deadline TIME\" moves this one's.");
    return true;
}

static bool set_option_before_start(request *r, const char *setting, GError **error)
{
    match *m = r->step->match;
    json_append_string(m->options, setting);
    g_autoptr(rules) trial = match_rules(m, error);
    g_autofree struct state *options = trial ? match_options(m, trial, NULL, error) : NULL;
    if (options)
        request_say(r, "%s is set.", setting);
    else
        json_object_array_del_idx(m->options, json_length(m->options) - 1, 1);
    return options;
}

static bool set_option_in_play(request *r, const struct field *option, const char *value,
                               GError **error)
{
    const match *m = r->step->match;
    if (!option->changeable)
        return fail(error, EX_DATAERR, "that option is fixed once the match has started");
    g_autofree struct state *g = state_copy(m->rules, m->play->at.shown);
    const struct field *options = schema_field(m->game->state, "options");
    void *record = (char *)g + options->offset;
    if (!schema_set(option, value, m->rules->box, record, error))
        return false;

    g_autoptr(json_object) saved = schema_save(options->type, record, m->rules->box, HOST);
    g_autofree char *json = json_format_line(json_object_object_get(saved, option->name));
    g_autofree char *pointer = g_strconcat("/options/", option->name, NULL);
    if (!step_rule(r->step, ruling_adjust(pointer, json, NULL), error))
        return false;
    request_say(r, "The option is set.");
    return true;
}

/* These say where the history is shown. */
static bool outlasts_match(const char *key)
{
    return g_str_equal(key, "listed") || (terms_find(key) && terms_find(key)->hosts_only);
}

static bool set(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    g_autofree char *setting = command_read_setting(rest);
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    if (!option_split(setting, &key, &value, NULL))
        return command_misused(error);
    if (m->ledger.status == STATUS_OVER && !outlasts_match(key))
        return fail(error, EX_DATAERR, "the match is over");
    if (terms_find(key))
        return set_term(r, terms_find(key), value, error);

    const struct field *option = option_find(m->game, key);
    if (!option)
        return fail(error, EX_DATAERR, "there is no option \"%s\" to set; \"rules %s\" lists them",
                    key, m->game->name);
    return m->play ? set_option_in_play(r, option, value, error)
                   : set_option_before_start(r, setting, error);
}

static bool adjust(request *r, COMMAND_ARGUMENTS)
{
    g_autofree char *head = NULL;
    g_autofree char *reason = NULL;
    if (!split_reason(r, rest, &head, &reason, error))
        return false;
    g_autofree char *plain = command_straighten(head);
    const char *after = plain;
    g_autofree char *pointer = argument_take(&after);
    if (*pointer != '/' || !*after)
        return command_misused(error);
    if (g_str_has_prefix(pointer, "/options"))
        return fail(error, EX_DATAERR, "change an option with \"set KEY=VALUE\"");

    g_autofree char *value = request_scrub(r, after);
    if (!step_rule(r->step, ruling_adjust(pointer, value, reason), error))
        return false;
    step_log(r->step, "the moderator adjusts the state");
    request_say(r, "%s is adjusted.", pointer);
    return true;
}

static bool rollback(request *r, COMMAND_ARGUMENTS)
{
    struct ledger *ledger = &r->step->match->ledger;
    g_autofree char *head = NULL;
    g_autofree char *reason = NULL;
    int turn = 0;
    if (!split_reason(r, rest, &head, &reason, error))
        return false;
    if (!text_to_int(head, &turn) || turn < 1 || turn > ledger->turn)
        return fail(error, EX_DATAERR, "name the turn to play again, from 1 to %d", ledger->turn);
    if (!life_call_for_rollback(ledger, turn, error))
        return false;
    command_announce(r, reason,
                     "The moderator takes the match back to the start of turn %d, because:", turn);
    return true;
}

static char *sole_reason(request *r, const char *rest, GError **error)
{
    g_autofree char *head = NULL;
    g_autofree char *reason = NULL;
    if (!split_reason(r, rest, &head, &reason, error) || (*head && !command_misused(error)))
        return NULL;
    return g_steal_pointer(&reason);
}

static bool restart(request *r, COMMAND_ARGUMENTS)
{
    g_autofree char *reason = sole_reason(r, rest, error);
    if (!reason || !life_call_for(&r->step->match->ledger, DEED_RESTART, error))
        return false;
    command_announce(r, reason, "The moderator starts the phase again, because:");
    return true;
}

/*
 * A mail can name no path. It gets the folder that the match came from, or else the game by name.
 */
static components *find_script(const request *r, const char *folder, GError **error)
{
    const match *m = r->step->match;
    if (*folder && r->from) {
        error_set(error, EX_DATAERR, "only the host can name a folder, with \"turnpost moderate\"");
        return NULL;
    }
    if (*folder || (m->script_folder && game_folder_exists(m->script_folder)))
        return game_folder_read(*folder ? folder : m->script_folder, error);
    HELD const struct game *game = game_named(r->office->home->path, m->game->name, error);
    if (game && !game->source)
        error_set(error, EX_DATAERR, "the folder that this match came from is gone");
    return game && game->source ? components_standard(game) : NULL;
}

static bool reload(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    g_autofree char *folder = NULL;
    g_autofree char *reason = NULL;
    if (!m->game->source)
        return fail(error, EX_DATAERR, "%s is not a game in Lua", m->game->name);
    if (!split_reason(r, rest, &folder, &reason, error))
        return false;
    g_autoptr(components) files = find_script(r, folder, error);
    if (files && r->from) /* The host's paths stay out of mail. */
        g_clear_pointer(&files->origins, json_object_put);
    struct ledger called = m->ledger;
    if (!files || (m->play && !life_call_for(&called, DEED_CATCH_UP, error)) ||
        !script_change_propose(m, files, error)) {
        (*error)->code = EX_DATAERR;
        return false;
    }
    if (m->play)
        life_call_for(&m->ledger, DEED_CATCH_UP, NULL);
    command_announce(r, reason, "The moderator loads a mended script, because:");
    return true;
}

/* The reason is free text, so it goes to no address that has yet to confirm. */
static bool is_told_of_calling_off(const member *who)
{
    return who->role != ROLE_MODERATOR && member_is_confirmed(who);
}

static bool call_off(step *s, const char *reason, GError **error)
{
    match *m = s->match;
    life_call_off(&m->ledger);
    for (guint i = 0; i < m->members->len; i++)
        if (is_told_of_calling_off(match_member(m, i)))
            context_set_block(step_post(s, match_member(m, i), "called-off.md")->context, "reason",
                              reason);
    return directory_drop(m->home, DIRECTORY_FREE_SEATS, m->name, error);
}

static bool end(request *r, COMMAND_ARGUMENTS)
{
    g_autofree char *reason = sole_reason(r, rest, error);
    if (!reason || !(r->step->match->play ? life_call_for(&r->step->match->ledger, DEED_END, error)
                                          : call_off(r->step, reason, error)))
        return false;
    command_announce(r, reason, "The moderator ends the match, because:");
    return true;
}

static bool resend(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    if (g_strv_length(words) != 1)
        return command_misused(error);
    bool all = text_equal_folded(words[0], "all");
    const member *one = all ? NULL : command_read_seat(r, words[0], error);
    if (!all && !one)
        return false;
    if (one && member_is_bot(one))
        return fail(error, EX_DATAERR, "%s is a bot, and gets no mail", one->name);
    if (!request_spend(r, BUDGET_PRESS_MAILS, all ? match_seat_count(m) : 1, error))
        return false;
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (all || match_seat(m, seat) == one)
            step_welcome(r->step, match_seat(m, seat));
    request_say(r, "The report goes again to %s.", all ? "all seats" : one->name);
    return true;
}

const struct mail_command ruling_commands[] = {
    {"announce TEXT", "Tells all seats, and the history.", RULING, .form = FORM_TEXT,
     .obey = announce},
    {"set KEY=VALUE", "Changes an option.", FOR_MODERATORS, .needs_current_ticket = true,
     .obey = set},
    {"adjust PATH VALUE because TEXT", "Changes the state at a path such as /seats/ada/money.",
     RULING, .obey = adjust},
    {"rollback TURN because TEXT",
     "Goes back to the position and dice with which that turn opened.", RULING, .obey = rollback},
    {"restart because TEXT", "Plays the open phase again from its start.", RULING, .obey = restart},
    {"reload [FOLDER] because TEXT", "Takes up the mended script of a game in Lua.", EARLY_RULING,
     .yields = true, .obey = reload},
    {"resend SEAT|all", "Sends the report again.", FOR_MODERATORS, .obey = resend},
    {"end because TEXT", "Ends the match for good, and publishes its secret.", EARLY_RULING,
     .obey = end},
    {0},
};
