#include "store/script_change.h"

#include "base/error.h"

static const char *const changing[] = {GAME_SCRIPT, GAME_RULEBOOK};

static bool make_other_rules(match *m, const components *files, GError **error)
{
    g_autoptr(components) merged = components_copy(&(components){.texts = m->components});
    for (size_t i = 0; i < G_N_ELEMENTS(changing); i++) {
        json_set_string(merged->texts, changing[i], json_member_string(files->texts, changing[i]));
        json_set_string(merged->origins, changing[i],
                        json_member_string(files->origins, changing[i]));
    }
    struct seats seats;
    match_list_seats(m, &seats);
    g_clear_pointer(&m->other_rules, rules_free);
    m->other_rules = rules_new(m->game, &seats, merged, error);
    return m->other_rules;
}

static bool is_same(const match *m, const components *files)
{
    for (size_t i = 0; i < G_N_ELEMENTS(changing); i++)
        if (g_strcmp0(json_member_string(files->texts, changing[i]),
                      json_member_string(m->components, changing[i])) != 0)
            return false;
    return true;
}

/* Rollbacks, `report TURN` and the replay read old turns under the newest script. */
static bool check_past(const match *m, GError **error)
{
    g_autofree char *repository = match_repository(m);
    g_autoptr(history) h = history_open(repository, error);
    for (int turn = 0; h && turn < m->ledger.turn; turn++) {
        g_autoptr(json_object) record = match_record_in(m, h, turn, error);
        g_autoptr(play) p =
            record ? record_play(record, m->other_rules, &m->play->secret, error) : NULL;
        if (!p)
            return false;
    }
    return h;
}

bool script_change_propose(match *m, const components *files, GError **error)
{
    if (is_same(m, files))
        return fail(error, EX_DATAERR, "that is the script that the match has already");
    g_autofree struct state *options =
        make_other_rules(m, files, error) ? match_options(m, m->other_rules, NULL, error) : NULL;
    if (!options)
        return false;
    if (!m->play) {
        script_change_adopt(m);
        g_clear_pointer(&m->rules, rules_free);
        return true;
    }
    g_autoptr(play) moved = record_move_play(m->play, m->other_rules, error);
    if (!moved || !check_past(m, error))
        return fail_within(error, "a new script must keep each field, value, verb, question and "
                                  "phase that the match has used: ");
    script_change_drop(m);
    m->new_script = json_object_new_object();
    for (size_t i = 0; i < G_N_ELEMENTS(changing); i++)
        json_set_string(m->new_script, changing[i], json_member_string(files->texts, changing[i]));
    return true;
}

play *script_change_play(match *m, GError **error)
{
    return make_other_rules(m, &(components){.texts = m->new_script}, error)
               ? record_move_play(m->play, m->other_rules, error)
               : NULL;
}

void script_change_adopt(match *m)
{
    rules *old = m->rules;
    m->rules = m->other_rules;
    m->other_rules = old;
    game_let_go(&m->game);
    m->game = game_hold(m->rules->game);
    json_object_put(m->components);
    m->components = json_object_get(m->game->source->files->texts);
    script_change_drop(m);
}

void script_change_drop(match *m)
{
    g_clear_pointer(&m->new_script, json_object_put);
}

bool script_change_follow(match *m, const history *h, GError **error)
{
    g_autoptr(components) files = components_new();
    for (size_t i = 0; m->game->source && i < G_N_ELEMENTS(changing); i++) {
        g_autofree char *path = g_strconcat(COMPONENTS_FOLDER, changing[i], NULL);
        json_take_string(files->texts, changing[i], history_text(h, history_last_turn(h), path));
    }
    if (!m->game->source || is_same(m, files))
        return true;
    if (!make_other_rules(m, files, error))
        return false;
    script_change_adopt(m);
    return true;
}
