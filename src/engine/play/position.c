#include "engine/play/position.h"

#include "base/error.h"
#include "engine/state/migration.h"

static const struct names kind_names =
    WORDS("kind", [LOG_ANSWER] = "answer", [LOG_PASSED] = "passed", [LOG_ADJUSTED] = "adjusted",
          [LOG_RULED] = "ruled");

static void clear_log_entry(void *entry)
{
    g_free(((struct log_entry *)entry)->text);
}

GArray *position_new_log(void)
{
    GArray *log = g_array_new(FALSE, FALSE, sizeof(struct log_entry));
    g_array_set_clear_func(log, clear_log_entry);
    return log;
}

void position_init(struct position *at, const rules *r, struct state *g, int phase, int serial)
{
    *at = (struct position){
        .phase = phase,
        .serial = serial,
        .start = g,
        .shown = state_copy(r, g),
        .log = position_new_log(),
        .calls = g_array_new(FALSE, FALSE, sizeof(struct call)),
    };
}

void position_copy(const struct position *from, const rules *r, struct position *to)
{
    position_init(to, r, state_copy(r, from->start), from->phase, from->serial);
    memcpy(to->shown, from->shown, r->game->state->size);
    to->open = from->open;
    g_array_append_vals(to->calls, from->calls->data, from->calls->len);
    for (guint i = 0; i < from->log->len; i++) {
        struct log_entry entry = g_array_index(from->log, struct log_entry, i);
        entry.text = g_strdup(entry.text);
        g_array_append_val(to->log, entry);
    }
}

void position_clear(struct position *at)
{
    g_clear_pointer(&at->start, g_free);
    g_clear_pointer(&at->shown, g_free);
    g_clear_pointer(&at->log, g_array_unref);
    g_clear_pointer(&at->calls, g_array_unref);
}

static json_object *save_asking(json_object *list, const struct question *q, int seat, int subject)
{
    json_object *saved = json_append_object(list);
    if (q) {
        json_set_string(saved, "question", q->name);
        json_set_int(saved, "seat", seat);
    }
    if (subject != NONE)
        json_set_int(saved, "subject", subject);
    return saved;
}

json_object *position_save(const struct position *at, const rules *r)
{
    json_object *json = json_object_new_object();
    if (at->phase != MATCH_OVER)
        json_set_string(json, "phase", r->game->phases[at->phase].name);
    json_set_int(json, "serial", at->serial);
    json_set(json, "start", state_save(r, at->start, HOST));
    json_set(json, "shown", state_save(r, at->shown, HOST));

    json_object *log = json_set_array(json, "log");
    for (guint i = 0; i < at->log->len; i++) {
        const struct log_entry *entry = &g_array_index(at->log, struct log_entry, i);
        json_object *saved = save_asking(log, entry->question, entry->seat, entry->subject);
        json_set_string(saved, "kind", kind_names.words[entry->kind]);
        json_set_string(saved, "text", entry->text);
    }
    json_object *calls = json_set_array(json, "calls");
    for (guint i = 0; i < at->calls->len; i++) {
        const struct call *call = &g_array_index(at->calls, struct call, i);
        json_set_bool(save_asking(calls, call->question, call->seat, call->subject), "awaited",
                      call->awaited);
    }
    return json;
}

static struct call load_asking(const rules *r, json_object *json)
{
    return (struct call){
        .question = rules_question(r, json_member_string(json, "question")),
        .seat = json_member_int(json, "seat", NONE),
        .subject = json_member_int(json, "subject", NONE),
        .awaited = json_member_bool(json, "awaited"),
    };
}

/* A question that these rules do not know is kept as none, and the replay then finds the fault. */
static bool load_log(struct position *at, const rules *r, json_object *log, GError **error)
{
    for (size_t i = 0; i < json_length(log); i++) {
        json_object *saved = json_object_array_get_idx(log, i);
        const char *name = json_member_string(saved, "kind");
        const char *text = json_member_string(saved, "text");
        int kind = name ? names_find(&kind_names, NULL, name) : NONE;
        if (kind == NONE || (log_is_ruling(kind) && !text))
            return fail(error, EX_DATAERR, "entry %zu of the log is damaged", i + 1);
        struct call asked = load_asking(r, saved);
        struct log_entry entry = {kind, asked.question, asked.seat, asked.subject, g_strdup(text)};
        g_array_append_val(at->log, entry);
    }
    return true;
}

static void load_calls(struct position *at, const rules *r, json_object *calls)
{
    for (size_t i = 0; i < json_length(calls); i++) {
        struct call call = load_asking(r, json_object_array_get_idx(calls, i));
        if (call.question && call.seat >= 0 && call.seat < rules_seats(r)->count &&
            call.subject >= (call.question->subjects ? 0 : NONE) &&
            call.subject < call.question->subjects)
            g_array_append_val(at->calls, call);
    }
}

bool position_load(struct position *at, const rules *r, json_object *json, GError **error)
{
    const char *name = json_member_string(json, "phase");
    int phase = name ? rules_phase(r, name) : MATCH_OVER;
    int serial = json_member_int(json, "serial", NONE);
    if ((name && phase == NONE) || serial < 1 || serial == G_MAXINT)
        return fail(error, EX_DATAERR, "the position names no phase of %s", r->game->name);

    g_autofree struct state *start = state_load(r, json_object_object_get(json, "start"), error);
    g_autofree struct state *shown =
        start ? state_load(r, json_object_object_get(json, "shown"), error) : NULL;
    if (!shown)
        return false;

    struct position loaded;
    position_init(&loaded, r, g_steal_pointer(&start), phase, serial);
    memcpy(loaded.shown, shown, r->game->state->size);
    loaded.open = phase != MATCH_OVER;
    load_calls(&loaded, r, json_member(json, "calls", json_type_array));
    bool whole = load_log(&loaded, r, json_member(json, "log", json_type_array), error);
    position_clear(whole ? at : &loaded);
    if (whole)
        *at = loaded;
    return whole;
}

static void migrate_log(const struct game *game, int from, json_object *json)
{
    json_object *log = json_member(json, "log", json_type_array);
    for (size_t i = 0; i < json_length(log); i++) {
        json_object *saved = json_object_array_get_idx(log, i);
        const char *text = json_member_string(saved, "text");
        const char *newline = text ? strchr(text, '\n') : NULL;
        if (!newline ||
            g_strcmp0(json_member_string(saved, "kind"), kind_names.words[LOG_ADJUSTED]) != 0)
            continue;
        g_autofree char *pointer = g_strndup(text, (size_t)(newline - text));
        g_autofree char *value = g_strdup(newline + 1);
        migration_of_adjustment(game, from, json_object_object_get(json, "shown"), &pointer,
                                &value);
        json_take_string(saved, "text", g_strconcat(pointer, "\n", value, NULL));
    }
}

void position_migrate(const struct game *game, int from, json_object *json)
{
    migrate_log(game, from, json);
    migration_of_state(game, from, json_object_object_get(json, "start"));
    migration_of_state(game, from, json_object_object_get(json, "shown"));
}

bool position_awaits_calls(const struct position *at)
{
    for (guint i = 0; i < at->calls->len; i++)
        if (g_array_index(at->calls, struct call, i).awaited)
            return true;
    return false;
}
