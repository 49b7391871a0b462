/* The contents of a match. */
#include "store/match.h"

#include "base/error.h"
#include "engine/play/catch_up.h"
#include "engine/state/options.h"
#include "lua/catalogue.h"
#include "store/life.h"
#include "store/match_migration.h"

const struct names status_names =
    WORDS("status", [STATUS_OPEN] = "open", [STATUS_RUNNING] = "running",
          [STATUS_PAUSED] = "paused", [STATUS_OVER] = "over");

static const struct names pause_names =
    WORDS("pause", [PAUSE_RULED] = "ruled", [PAUSE_AGREED] = "agreed", [PAUSE_DORMANT] = "dormant");

#define COUNT NUMBER(0, G_MAXINT - 1)

static const struct field ledger_fields[] = {
    REQUIRED(struct ledger, id, TEXT),
    REQUIRED(struct ledger, secret, TEXT),
    REQUIRED(struct ledger, status, NAME(&status_names)),
    REQUIRED(struct ledger, turn, COUNT),
    REQUIRED(struct ledger, head, TEXT),
    REQUIRED(struct ledger, open_seats, NUMBER(0, MAX_SEATS)),
    OPTIONAL(struct ledger, kept_seats, NUMBER(0, MAX_SEATS)),
    OPTIONAL(struct ledger, pause, NAME(&pause_names)),
    REQUIRED(struct ledger, members_ever, COUNT),
    REQUIRED(struct ledger, opened, TIME),
    REQUIRED(struct ledger, deadline, TIME),
    REQUIRED(struct ledger, settled, TIME),
    REQUIRED(struct ledger, time_left, TIME),
    REQUIRED(struct ledger, reminded, FLAG),
    REQUIRED(struct ledger, overdue, FLAG),
    REQUIRED(struct ledger, judging, FLAG),
    REQUIRED(struct ledger, unattended, COUNT),
    OPTIONAL(struct ledger, closed, TIME),
    OPTIONAL(struct ledger, nudges, COUNT),
    OPTIONAL(struct ledger, heard, TIME),
    OPTIONAL(struct ledger, quiet_turns, COUNT),
    OPTIONAL(struct ledger, last_notice, FLAG),
    REQUIRED(struct ledger, story_from, COUNT),
    REQUIRED(struct ledger, unreported, FLAG),
    OPTIONAL(struct ledger, reported_phase, COUNT),
    REQUIRED(struct ledger, deed, NAME(&deed_names)),
    REQUIRED(struct ledger, rollback_to, COUNT),
    REQUIRED(struct ledger, trouble, TEXT),
    REQUIRED(struct ledger, due, TIME),
    {0},
};
static const struct type *const ledger_type = RECORD(struct ledger, ledger_fields);

match *match_new(const home *h, const char *name)
{
    match *m = g_new(match, 1);
    *m = (match){
        .home = h,
        .name = g_strdup(name),
        .ledger = {.deadline = NEVER, .due = NEVER},
        .members = g_ptr_array_new_with_free_func(g_free),
        .options = json_object_new_array(),
        .components = json_object_new_object(),
        .templates = json_object_new_object(),
        .rulings = json_object_new_array(),
        .last = journal_new(),
        .taken = json_object_new_array(),
        .folder = home_path(h, "private", "matches", name),
        .owed = json_object_new_array(),
        .superseded = json_object_new_array(),
    };
    terms_init(&m->terms);
    return m;
}

void match_free(match *m)
{
    g_clear_pointer(&m->play, play_free);
    g_clear_pointer(&m->rules, rules_free);
    g_clear_pointer(&m->other_rules, rules_free);
    game_let_go(&m->game);
    json_object_put(m->new_script);
    g_free(m->script_folder);
    g_clear_pointer(&m->last, g_array_unref);
    g_clear_pointer(&m->lock, file_lock_release);
    terms_clear(&m->terms);
    g_ptr_array_unref(m->members);
    json_object *owned[] = {m->options, m->components, m->templates, m->rulings,   m->taken,
                            m->held,    m->index,      m->owed,      m->superseded};
    for (size_t i = 0; i < G_N_ELEMENTS(owned); i++)
        json_object_put(owned[i]);
    g_free(m->name);
    g_free(m->folder);
    g_free(m->saved);
    g_free(m);
}

char *match_save(const match *m)
{
    g_autoptr(json_object) json = json_object_new_object();
    json_set_int(json, "format", FORMAT_VERSION);
    json_set_string(json, "game", m->game->name);
    json_set_int(json, "revision", m->game->revision);
    json_set_int(json, "step", m->step);
    json_set(json, "ledger", schema_save(ledger_type, &m->ledger, NULL, HOST));
    json_set(json, "terms", json_object_get(m->terms.texts));
    json_object *members = json_set_array(json, "members");
    for (guint i = 0; i < m->members->len; i++)
        json_object_array_add(members, schema_save_sparse(member_type, match_member(m, i)));
    json_set(json, "options", json_object_get(m->options));
    json_set(json, "components", json_object_get(m->components));
    json_set_string(json, "script_folder", m->script_folder);
    if (m->new_script)
        json_set(json, "new_script", json_object_get(m->new_script));
    json_set(json, "templates", json_object_get(m->templates));
    json_set(json, "play", m->play ? record_of_play(m->play) : NULL);
    json_set(json, "rulings", json_object_get(m->rulings));
    json_set(json, "last", journal_save(m->last, KEEP_ALL));
    json_set(json, "taken", json_object_get(m->taken));
    if (m->index)
        json_set(json, "index", json_object_get(m->index));
    if (json_length(m->held) > 0)
        json_set(json, "held", json_object_get(m->held));
    json_set(json, "owed", json_object_get(m->owed));
    json_set(json, "superseded", json_object_get(m->superseded));
    return json_format_line(json);
}

/* Takes over a member of the file, which must be of the same type as the empty one. */
static bool adopt(json_object **kept, json_object *json, const char *key, GError **error)
{
    json_object *found = json_member(json, key, json_object_get_type(*kept));
    if (!found)
        return fail(error, EX_DATAERR, "\"%s\" is missing", key);
    json_object_put(*kept);
    *kept = json_object_get(found);
    return true;
}

static bool load_members(match *m, json_object *members, GError **error)
{
    int seats = 0;
    for (size_t i = 0; i < json_length(members); i++) {
        member *who = g_new0(member, 1);
        g_ptr_array_add(m->members, who);
        if (!schema_load(member_type, json_object_array_get_idx(members, i), NULL, who, NULL,
                         error))
            return false;
        if (who->role == ROLE_SEAT && who->seat != seats++)
            return fail(error, EX_DATAERR, "the seats are out of order");
    }
    return true;
}

static bool load_play(match *m, json_object *json, GError **error)
{
    struct key secret;
    if (!key_from_hex(m->ledger.secret, &secret))
        return fail(error, EX_DATAERR, "the secret is damaged");
    if (m->ledger.turn == 0)
        return true;
    m->rules = match_rules(m, error);
    m->play = m->rules ? record_play(json, m->rules, &secret, error) : NULL;
    if (m->play)
        m->play->pace = m->terms.pace;
    return m->play;
}

static bool follow_new_rules(match *m)
{
    if (m->play && catch_up_is_needed(m->play))
        life_call_for_catch_up(&m->ledger);
    return true;
}

bool match_load(match *m, json_object *json, GError **error)
{
    const char *game = json_member_string(json, "game");
    m->game = game_of_match(game ? game : "", json_object_object_get(json, "components"), error);
    m->script_folder = g_strdup(json_member_string(json, "script_folder"));
    m->new_script = json_object_get(json_member(json, "new_script", json_type_object));
    m->step = json_member_int(json, "step", 0);
    m->index = json_object_get(json_member(json, "index", json_type_array));
    m->held = json_object_get(json_member(json, "held", json_type_array));
    g_array_unref(m->last);
    m->last = m->game ? journal_load(json_object_object_get(json, "last"), error) : NULL;
    return m->last &&
           schema_load(ledger_type, json_object_object_get(json, "ledger"), NULL, &m->ledger, NULL,
                       error) &&
           terms_load(&m->terms, json_object_object_get(json, "terms"), error) &&
           load_members(m, json_object_object_get(json, "members"), error) &&
           adopt(&m->options, json, "options", error) &&
           adopt(&m->components, json, "components", error) &&
           adopt(&m->templates, json, "templates", error) &&
           adopt(&m->rulings, json, "rulings", error) && adopt(&m->taken, json, "taken", error) &&
           adopt(&m->owed, json, "owed", error) &&
           adopt(&m->superseded, json, "superseded", error) &&
           load_play(m, json_object_object_get(json, "play"), error) &&
           (match_file_revision(m->game, json) == m->game->revision || follow_new_rules(m));
}

struct key match_secret(const match *m)
{
    struct key secret = {0};
    key_from_hex(m->ledger.secret, &secret);
    return secret;
}

char *match_repository(const match *m)
{
    return home_repository(m->home, m->name);
}

json_object *match_record(const match *m, int turn, GError **error)
{
    g_autofree char *repository = match_repository(m);
    g_autoptr(history) h = history_open(repository, error);
    return h ? match_record_in(m, h, turn, error) : NULL;
}

json_object *match_record_in(const match *m, const history *h, int turn, GError **error)
{
    g_autofree char *repository = match_repository(m);
    g_autofree char *path = history_sealed_path(turn);
    g_autoptr(GBytes) sealed = history_file(h, history_last_turn(h), path);
    struct key secret = match_secret(m);
    if (!sealed) {
        error_set(error, EX_DATAERR, "%s has lost %s; restore it from a backup", repository, path);
        return NULL;
    }
    json_object *record = record_unseal(sealed, &secret, turn, error);
    if (record)
        record_migrate(m->game, record);
    return record;
}

void match_list_seats(const match *m, struct seats *seats)
{
    seats_invent(seats, match_seat_count(m) + m->ledger.open_seats);
    for (int seat = 0; seat < match_seat_count(m); seat++)
        g_strlcpy(seats->names[seat], match_seat(m, seat)->name, SEAT_NAME_SIZE);
}

rules *match_rules(const match *m, GError **error)
{
    struct seats seats;
    match_list_seats(m, &seats);
    return rules_new(m->game, &seats, &(components){.texts = m->components}, error);
}

struct state *match_options(const match *m, const rules *r, const char **warning, GError **error)
{
    return options_apply_list(r, m->options, warning, error);
}

member *match_add_member(match *m, enum role role, const char *name, gint64 now)
{
    member *who = g_new(member, 1);
    *who = (member){.id = m->ledger.members_ever++,
                    .role = role,
                    .seat = role == ROLE_SEAT ? match_seat_count(m) : NONE,
                    .since = now};
    g_strlcpy(who->name, name, sizeof who->name);
    g_ptr_array_add(m->members, who);
    return who;
}

void match_renumber(match *m, member *who)
{
    who->id = m->ledger.members_ever++;
}

int match_seat_count(const match *m)
{
    int count = 0;
    for (guint i = 0; i < m->members->len; i++)
        count += match_member(m, i)->role == ROLE_SEAT;
    return count;
}

#define RETURN_FIRST_MEMBER(m, who, condition)                                                     \
    for (guint i = 0; i < (m)->members->len; i++) {                                                \
        member *who = match_member(m, i);                                                          \
        if (condition)                                                                             \
            return who;                                                                            \
    }                                                                                              \
    return NULL

member *match_seat(const match *m, int seat)
{
    RETURN_FIRST_MEMBER(m, who, who->role == ROLE_SEAT && who->seat == seat);
}

member *match_moderator(const match *m)
{
    RETURN_FIRST_MEMBER(m, who, who->role == ROLE_MODERATOR);
}

member *match_find_seat(const match *m, const char *name)
{
    RETURN_FIRST_MEMBER(m, who, who->role == ROLE_SEAT && text_equal_folded(who->name, name));
}

member *match_require_seat(const match *m, const char *name, GError **error)
{
    member *found = match_find_seat(m, name);
    struct phrase known = {0};
    for (int seat = 0; !found && seat < match_seat_count(m); seat++)
        phrase_item(&known, "%s", match_seat(m, seat)->name);
    if (!found)
        error_set(error, EX_DATAERR, "%s has no seat \"%s\"; its seats are: %s", m->name, name,
                  phrase_or(&known, "none yet"));
    return found;
}

member *match_require_player(const match *m, const char *name, GError **error)
{
    for (int seat = 0; !match_find_seat(m, name) && seat < match_seat_count(m); seat++)
        if (text_equal_folded(member_own_name(match_seat(m, seat)), name))
            return match_seat(m, seat);
    return match_require_seat(m, name, error);
}

static int earlier_first(const void *a, const void *b)
{
    return (*(member *const *)a)->id - (*(member *const *)b)->id;
}

GPtrArray *match_members_by_arrival(const match *m)
{
    GPtrArray *members = g_ptr_array_new();
    g_ptr_array_extend(members, m->members, NULL, NULL);
    if (m->terms.anonymous)
        g_ptr_array_sort(members, earlier_first);
    return members;
}

member *match_find_applicant(const match *m, enum role role, const char *name)
{
    RETURN_FIRST_MEMBER(m, who, who->role == role && text_equal_folded(who->name, name));
}

member *match_find_id(const match *m, int id)
{
    RETURN_FIRST_MEMBER(m, who, who->id == id);
}

member *match_find_address(const match *m, enum role role, const char *address)
{
    RETURN_FIRST_MEMBER(m, who, who->role == role && member_has_address(who, address));
}

member *match_find_person(const match *m, const char *address)
{
    return match_find_address(m, ROLE_SEAT, address)
               ?: match_find_address(m, ROLE_MODERATOR, address)
                      ?: match_find_address(m, ROLE_WATCHER, address);
}

bool match_has_taken(const match *m, const char *identity)
{
    for (size_t i = 0; i < json_length(m->taken); i++)
        if (g_strcmp0(json_string(json_object_array_get_idx(m->taken, i)), identity) == 0)
            return true;
    return false;
}
