#include "office/outgoing/hooks.h"

#include "base/child.h"
#include "base/error.h"
#include "office/step/attendance.h"

#define EVENTS "private/events"
#define LAST_TROUBLE "private/last-trouble"

GPtrArray *hooks_list(const office *o)
{
    g_autoptr(GPtrArray) names = home_list(o->home, "hooks", NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, "hooks", names->pdata[i]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
            g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) && !g_str_has_suffix(path, "~"))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

static void add_seats(json_object *event, const match *m)
{
    g_autoptr(view) public = play_view(m->play, EVERYONE);
    struct attendance roll = attendance_take(m);
    json_object *seats = json_set_array(event, "seats");
    FOR_EACH_SEAT (seat, public->g) {
        json_object *item = json_append_object(seats);
        json_set_string(item, "name", seat_name(public->g, seat));
        json_set_int(item, "score", play_score(public, seat));
        json_set_bool(item, "asked", roll.asked[seat]);
        json_set_bool(item, "wins", play_over(m->play) && play_wins(public, seat));
    }
}

static bool owe_event(const step *s, const char *name, GError **error)
{
    match *m = s->match;
    g_autoptr(json_object) event = json_object_new_object();
    json_set_string(event, "event", name);
    json_set_string(event, "match", m->name);
    json_set_string(event, "game", m->game->name);
    json_set_int(event, "turn", m->ledger.turn - 1);
    json_set_string(event, "commit", m->ledger.head);
    json_set_string(event, "headline", journal_headline(m->last));
    json_take_string(event, "repository", match_repository(m));
    json_take_string(event, "history", terms_history_link(&m->terms));
    if (m->ledger.status == STATUS_RUNNING && m->ledger.deadline != NEVER)
        json_take_string(event, "deadline", clock_format_utc(m->ledger.deadline));
    add_seats(event, m);

    /* Events run in the order of their names, so "end" takes the next turn's number. */
    g_autofree char *path =
        g_strdup_printf(EVENTS "/%s.%08d", m->name, m->ledger.turn + g_str_equal(name, "end"));
    char *text = json_format(event);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return match_owe(m, path, bytes, error);
}

bool hooks_owe_turn(const step *s, GError **error)
{
    g_autoptr(GPtrArray) hooks = hooks_list(s->office);
    const struct ledger *ledger = &s->match->ledger;
    return hooks->len == 0 || (owe_event(s, ledger->turn == 1 ? "start" : "turn", error) &&
                               (ledger->status != STATUS_OVER || owe_event(s, "end", error)));
}

static void run_all(office *o, json_object *event)
{
    g_autoptr(GPtrArray) hooks = hooks_list(o);
    g_autofree char *name = g_strdup(json_member_string(event, "event"));
    g_autofree char *variable = g_strconcat("TURNPOST_HOME=", o->home->path, NULL);
    g_autofree char *text = json_format(event);
    g_autoptr(GBytes) input = g_bytes_new_static(text, strlen(text));
    for (guint i = 0; name && i < hooks->len; i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *title =
            g_strdup_printf("the hook %s, on \"%s\",", (char *)hooks->pdata[i], name);
        struct child hook = {
            .name = title,
            .argv = (char *[]){hooks->pdata[i], name, NULL},
            .variables = (char *[]){variable, NULL},
            .folder = o->home->path,
            .input = input,
            .timeout = settings_get_number(o->settings, "hooks.timeout"),
        };
        if (!child_run(&hook, NULL, &error))
            office_trouble(o, "hook", json_member_string(event, "match"), &error);
    }
}

static bool run_owed_events(office *o, GError **error)
{
    g_autoptr(GPtrArray) names = home_list(o->home, EVENTS, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, EVENTS, names->pdata[i]);
        g_autofree char *text = file_read_text(path, error);
        g_autoptr(json_object) event = NULL;
        if (text && json_parse(text, path, &event, NULL))
            run_all(o, event);
        if (!text || !file_remove(path, error))
            return false;
    }
    return names;
}

/* Runs the hooks only if the troubles have changed, so that a long outage is reported once. */
static void run_on_new_trouble(office *o)
{
    g_autofree char *path = home_path(o->home, LAST_TROUBLE);
    if (json_length(o->troubles) == 0) {
        if (file_exists(path))
            file_remove(path, NULL);
        return;
    }
    g_autofree char *last = file_read_text(path, NULL);
    g_autofree char *text = json_format(o->troubles);
    if (g_strcmp0(last, text) == 0)
        return;
    file_replace(path, text, strlen(text), FILE_PRIVATE, NULL);

    g_autoptr(json_object) event = json_object_new_object();
    json_object *troubles = NULL;
    json_object_deep_copy(o->troubles, &troubles, NULL);
    json_set_string(event, "event", "trouble");
    json_set(event, "troubles", troubles);
    run_all(o, event);
}

json_object *hooks_last_troubles(const office *o)
{
    g_autofree char *path = home_path(o->home, LAST_TROUBLE);
    g_autofree char *text = file_read_text(path, NULL);
    json_object *troubles = NULL;
    return text && json_parse(text, NULL, &troubles, NULL) ? troubles : NULL;
}

void hooks_run(office *o)
{
    g_autoptr(GError) error = NULL;
    if (!run_owed_events(o, &error))
        office_trouble(o, "hook", NULL, &error);
    run_on_new_trouble(o);
}
