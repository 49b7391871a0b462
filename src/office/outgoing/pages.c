#include "office/outgoing/pages.h"

#include "base/error.h"
#include "office/home/person.h"
#include "office/home/ticket.h"
#include "office/outgoing/context.h"
#include "office/step/attendance.h"
#include "report/orders.h"
#include "report/report_context.h"
#include "report/rulebook.h"
#include "store/directory.h"
#include "store/game_folder.h"

enum {
    MOST_MATCHES_LISTED = 50,
};

/* A game of the home's that does not load is left out. The doctor tells of it. */
json_object *pages_games(const char *home_folder)
{
    json_object *context = json_object_new_object();
    json_object *list = json_set_array(context, "games");
    g_autoptr(GPtrArray) names = game_names(home_folder);
    for (guint i = 0; i < names->len; i++) {
        HELD const struct game *game = game_named(home_folder, names->pdata[i], NULL);
        if (game)
            rulebook_describe_game(json_append_object(list), game);
    }
    return context;
}

bool pages_add_rulebook(json_object *context, const match *m, GError **error)
{
    g_autoptr(rules) unstarted = m->play ? NULL : match_rules(m, error);
    g_autofree struct state *options = unstarted ? match_options(m, unstarted, NULL, error) : NULL;
    if (!m->play && !options)
        return false;
    g_autoptr(view) public =
        m->play ? play_view(m->play, EVERYONE) : view_new(unstarted, options, EVERYONE);
    rulebook_add(context, public->rules);
    rulebook_keep_verbs_in_use(context, public);
    return true;
}

static void add_terms(json_object *context)
{
    json_object *terms = json_set_array(context, "terms");
    for (const struct term_spec *spec = term_specs; spec->key; spec++) {
        json_object *item = json_append_object(terms);
        json_set_string(item, "key", spec->key);
        json_set_string(item, "initial", spec->initial);
        json_set_string(item, "help", spec->help);
    }
}

json_object *pages_rules(const struct game *game, GError **error)
{
    g_autoptr(rules) r = rules_standard(game, game->usual_seats, error);
    if (!r)
        return NULL;
    json_object *context = json_object_new_object();
    rulebook_add(context, r);
    add_terms(context);
    return context;
}

json_object *pages_match_rules(const match *m, GError **error)
{
    g_autoptr(json_object) context = json_object_new_object();
    add_terms(context);
    return pages_add_rulebook(context, m, error) ? g_steal_pointer(&context) : NULL;
}

json_object *pages_status(const office *o, const match *m, const member *reader)
{
    json_object *context = json_object_new_object();
    member host = context_stand_in(ROLE_MODERATOR);
    context_add_match(context, o, m, reader ? reader : &host);
    context_add_seats(context, m, reader);
    if (!reader) {
        json_set_string(context, "trouble", m->ledger.trouble);
        context_add_people(context, m, NULL);
    }
    if (m->play)
        json_set_string(context, "phase_title", play_title(m->play).text);
    return context;
}

json_object *pages_review(const match *m, int turn, int viewer, GError **error)
{
    if (turn < 0 || turn >= m->ledger.turn) {
        error_set(error, EX_DATAERR, "name a turn that has been played, from 0 to %d",
                  m->ledger.turn - 1);
        return NULL;
    }
    struct key secret = match_secret(m);
    g_autoptr(json_object) record = match_record(m, turn, error);
    g_autoptr(play) p = record ? record_play(record, m->rules, &secret, error) : NULL;
    if (!p)
        return NULL;
    json_object *context = json_object_new_object();
    context_add_review(context, m->name, turn, p, viewer);
    return context;
}

json_object *pages_unabridged(const match *m, const member *reader)
{
    int viewer = step_viewer(m, reader);
    g_autofree char *orders = viewer >= 0 ? orders_list(&m->play->sheets[viewer]) : NULL;
    json_object *context = json_object_new_object();
    json_set_string(context, "match", m->name);
    json_set_int(context, "turn", m->ledger.turn);
    json_set(context, "story", report_context_story(m->last, 0, viewer));
    if (!m->ledger.judging && report_context_has_story(m->play->journal, 0, viewer))
        json_set(context, "news", report_context_story(m->play->journal, 0, viewer));
    context_set_block(context, "sheet", orders);
    return context;
}

static void list_match(const office *o, const char *name, json_object *list)
{
    g_autoptr(match) m = match_peek(o->home, name, NULL);
    if (!m || m->ledger.status == STATUS_OVER || !m->terms.listed)
        return;
    json_object *item = json_append_object(list);
    json_set_string(item, "match", m->name);
    json_set_string(item, "game", m->game->name);
    json_set_int(item, "turn", m->ledger.turn);
    json_set_bool(item, "open", m->ledger.open_seats > 0);
    json_set_int(item, "open_seats", m->ledger.open_seats);
    json_set_int(item, "free_seats", match_free_seats(m));
    json_set_bool(item, "has_free_seats", match_free_seats(m) > 0);
    json_object *vacant = json_set_array(item, "vacant");
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (match_seat(m, seat)->vacant)
            json_append_string(vacant, match_seat(m, seat)->name);
}

/* Matches that have had a free seat come first, so that a big host's list does not hide them. */
json_object *pages_list(const office *o, GError **error)
{
    const home *h = o->home;
    g_autoptr(GPtrArray) joinable = directory_list(h, DIRECTORY_FREE_SEATS, error);
    g_autoptr(GPtrArray) all = joinable ? home_list(h, "private/matches", error) : NULL;
    if (!all)
        return NULL;
    json_object *list = json_object_new_array();
    for (guint i = 0; i < joinable->len && json_length(list) < MOST_MATCHES_LISTED; i++)
        list_match(o, joinable->pdata[i], list);
    for (guint i = 0; i < MIN(all->len, MOST_MATCHES_LISTED); i++)
        if (!g_ptr_array_find_with_equal_func(joinable, all->pdata[i], g_str_equal, NULL))
            list_match(o, all->pdata[i], list);

    json_object *context = json_object_new_object();
    context_set_list(context, "matches", list);
    return context;
}

static bool is_held_up_by(const place *at)
{
    const match *m = at->match;
    if (m->ledger.status != STATUS_RUNNING)
        return false;
    if (m->ledger.judging)
        return at->who->role == ROLE_MODERATOR;
    return at->who->role == ROLE_SEAT && !attendance_take(m).answered[at->who->seat];
}

static void describe_place(json_object *item, const office *o, const place *at)
{
    const match *m = at->match;
    g_autofree char *ticket = ticket_issue(m, at->who);
    g_autofree char *topic = context_thread(m, at->who);
    context_add_match(item, o, m, at->who);
    context_add_sheet(item, m, at->who);
    json_take_string(item, "phase_title", m->play ? g_strdup(play_title(m->play).text) : NULL);
    json_set_string(item, "ticket", ticket);
    json_take_string(item, "link", context_mailto(o, topic ? topic : m->name, ticket));
}

json_object *pages_matches(const office *o, const char *address, match *in_hand, GError **error)
{
    g_autoptr(GPtrArray) places = person_places(o, address, NULL, error);
    if (!places)
        return NULL;
    json_object *urgent = json_object_new_array();
    json_object *others = json_object_new_array();
    for (guint i = 0; i < places->len; i++) {
        place at = *(const place *)places->pdata[i];
        if (in_hand && g_str_equal(in_hand->name, at.match->name))
            at = (place){in_hand, match_find_person(in_hand, address)};
        if (!at.who || !g_str_equal(at.who->address, address))
            continue;
        bool needs_you = is_held_up_by(&at);
        json_object *item = json_append_object(needs_you ? urgent : others);
        json_set_bool(item, "needs_you", needs_you);
        describe_place(item, o, &at);
    }
    json_object *context = json_object_new_object();
    json_set_bool(context, "any_matches", json_length(urgent) + json_length(others) > 0);
    context_set_list(context, "urgent", urgent);
    context_set_list(context, "others", others);
    return context;
}
