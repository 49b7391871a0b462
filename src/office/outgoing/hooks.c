#include "office/outgoing/hooks.h"

#include "base/child.h"
#include "base/error.h"
#include "base/program.h"
#include "base/tree.h"
#include "office/step/attendance.h"

#define EVENTS "private/events"
#define BACKLOGS "private/backlogs" /* a folder of events for each hook that has hung */
#define LAST_TROUBLE "private/last-trouble"

enum {
    LONGEST_BACKLOG = 1000,
};

/* One run's calls of the hooks. */
typedef struct rounds {
    office *office;
    GPtrArray *hooks;
    GHashTable *hung; /* those that are called no more in this run */
    GStrv variables;
} rounds;

static void rounds_clear(rounds *r)
{
    g_ptr_array_unref(r->hooks);
    g_hash_table_unref(r->hung);
    g_strfreev(r->variables);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rounds, rounds_clear)

/* The paths of those that would be run. */
static GPtrArray *hooks_list(const office *o)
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

static GStrv hook_variables(const office *o)
{
    g_autofree char *program = program_path();
    g_autofree char *run = crash_guard_run_name();
    GStrv variables = g_new0(char *, 4);
    variables[0] = g_strconcat("TURNPOST_HOME=", o->home->path, NULL);
    variables[1] = g_strconcat("TURNPOST_PROGRAM=", program ? program : "turnpost", NULL);
    variables[2] = g_strconcat(RUN_VARIABLE "=", run, NULL);
    return variables;
}

static void call(rounds *r, char *path, json_object *event)
{
    office *o = r->office;
    g_autofree char *name = g_strdup(json_member_string(event, "event"));
    if (!name)
        return;
    if (!r->variables)
        r->variables = hook_variables(o);
    g_autofree char *text = json_format(event);
    g_autoptr(GBytes) input = g_bytes_new_static(text, strlen(text));
    g_autofree char *title = g_strdup_printf("the hook %s, on \"%s\",", path, name);
    struct child hook = {
        .name = title,
        .argv = (char *[]){path, name, NULL},
        .variables = r->variables,
        .folder = o->home->path,
        .input = input,
        .timeout = settings_get_number(o->settings, "hooks.timeout"),
    };
    g_autoptr(GError) error = NULL;
    g_auto(child_result) result = {0};
    if (!child_run(&hook, &result, &error))
        office_trouble(o, "hook", json_member_string(event, "match"), &error);
    if (result.overdue)
        g_hash_table_add(r->hung, path);
}

static char *backlog_of(const office *o, const char *hook)
{
    return home_path(o->home, BACKLOGS, strrchr(hook, '/') + 1);
}

/* The files are numbered, since a hook must hear its events in order. */
static bool keep_for_later(const office *o, const char *hook, json_object *event, GError **error)
{
    g_autofree char *folder = backlog_of(o, hook);
    g_autoptr(GPtrArray) names =
        folder_make(folder, FOLDER_PRIVATE, error) ? folder_list(folder, error) : NULL;
    if (!names)
        return false;
    if (names->len >= LONGEST_BACKLOG) {
        g_autofree char *oldest = path_join(folder, names->pdata[0]);
        office_log(o, "the hook %s is too far behind, and loses its oldest event", hook);
        if (!file_remove(oldest, error))
            return false;
    }
    gint64 last = names->len > 0 ? g_ascii_strtoll(names->pdata[names->len - 1], NULL, 10) : 0;
    g_autofree char *path = g_strdup_printf("%s/%012" G_GINT64_FORMAT, folder, last + 1);
    g_autofree char *text = json_format(event);
    return file_replace(path, text, strlen(text), FILE_PRIVATE, error);
}

static bool tell_all(rounds *r, json_object *event, GError **error)
{
    for (guint i = 0; i < r->hooks->len; i++) {
        char *hook = r->hooks->pdata[i];
        if (!g_hash_table_contains(r->hung, hook))
            call(r, hook, event);
        else if (!keep_for_later(r->office, hook, event, error))
            return false;
    }
    return true;
}

/* Tells one hook, or all if it is NULL, of the events in a folder, and removes those told. */
static bool work_through(rounds *r, const char *folder, char *hook, GError **error)
{
    if (!file_exists(folder))
        return true;
    g_autoptr(GPtrArray) names = folder_list(folder, error);
    for (guint i = 0; names && i < names->len && !g_hash_table_contains(r->hung, hook); i++) {
        g_autofree char *path = path_join(folder, names->pdata[i]);
        g_autofree char *text = file_read_text(path, error);
        g_autoptr(json_object) event = NULL;
        bool sound = text && json_parse(text, path, &event, NULL);
        if (sound && hook)
            call(r, hook, event);
        if (!text || (sound && !hook && !tell_all(r, event, error)) || !file_remove(path, error))
            return false;
    }
    return names;
}

/* A backlog goes once it is empty, or its hook has been removed. */
static bool work_through_backlogs(rounds *r, GError **error)
{
    const office *o = r->office;
    g_autoptr(GPtrArray) names = home_list(o->home, BACKLOGS, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, "hooks", names->pdata[i]);
        g_autofree char *folder = backlog_of(o, path);
        guint index = 0;
        char *hook = g_ptr_array_find_with_equal_func(r->hooks, path, g_str_equal, &index)
                         ? r->hooks->pdata[index]
                         : NULL;
        if (hook && !work_through(r, folder, hook, error))
            return false;
        bool is_done = hook ? !g_hash_table_contains(r->hung, hook) : file_is_gone(path);
        if (is_done && !tree_remove(folder, error))
            return false;
    }
    return names;
}

/* Runs the hooks only if the troubles have changed, so that a long outage is reported once. */
static void run_on_new_trouble(rounds *r)
{
    const office *o = r->office;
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
    tell_all(r, event, NULL);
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
    g_auto(rounds) r = {o, hooks_list(o), g_hash_table_new(NULL, NULL), NULL};
    g_autofree char *events = home_path(o->home, EVENTS);
    if (!work_through_backlogs(&r, &error) || !work_through(&r, events, NULL, &error))
        office_trouble(o, "hook", NULL, &error);
    run_on_new_trouble(&r);
}
