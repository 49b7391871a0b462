/* What anyone may ask. A refusal never quotes the mail, since its sender may be forged. */
#include "base/error.h"
#include "engine/state/games.h"
#include "office/commands/command.h"
#include "office/home/person.h"
#include "office/outgoing/pages.h"
#include "report/rulebook.h"
#include "store/directory.h"

enum {
    MOST_MATCHES_LISTED = 50,
};

static bool list_games(request *r, COMMAND_ARGUMENTS)
{
    g_autoptr(json_object) context = json_object_new_object();
    rulebook_add_games(context);
    return request_attach(r, "pages/games.md", context, error);
}

static bool show_rules(request *r, COMMAND_ARGUMENTS)
{
    const struct game *own = r->step ? r->step->match->game : NULL;
    const struct game *game = words[0] ? game_find(words[0], NULL) : own;
    if (!game || g_strv_length(words) > 1)
        return fail(error, EX_DATAERR, "write \"rules\" and a game's name; \"games\" lists them");
    g_autoptr(json_object) context = pages_rules(game, error);
    return context && request_attach(r, "pages/rules.md", context, error);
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
static bool list_matches(request *r, COMMAND_ARGUMENTS)
{
    const home *h = r->office->home;
    g_autoptr(GPtrArray) joinable = directory_list(h, DIRECTORY_FREE_SEATS, error);
    g_autoptr(GPtrArray) all = joinable ? home_list(h, "private/matches", error) : NULL;
    if (!all)
        return false;
    json_object *list = json_object_new_array();
    for (guint i = 0; i < joinable->len && json_length(list) < MOST_MATCHES_LISTED; i++)
        list_match(r->office, joinable->pdata[i], list);
    for (guint i = 0; i < MIN(all->len, MOST_MATCHES_LISTED); i++)
        if (!g_ptr_array_find_with_equal_func(joinable, all->pdata[i], g_str_equal, NULL))
            list_match(r->office, all->pdata[i], list);

    g_autoptr(json_object) context = json_object_new_object();
    context_set_list(context, "matches", list);
    return request_attach(r, "pages/list.md", context, error);
}

/* The page holds tickets, so it is for the address on file, which is where its caller sends it. */
static bool list_own_matches(request *r, COMMAND_ARGUMENTS)
{
    member reader = request_reader(r);
    const GPtrArray *places = request_places(r, error);
    if (!places)
        return false;
    const char *address = r->step ? reader.address : person_address_on_file(places, r->from);
    g_autoptr(json_object) context =
        pages_matches(r->office, address, r->step ? r->step->match : NULL, error);
    return context && request_attach(r, "pages/matches.md", context, error);
}

#define PUBLIC_PAGE FOR_ANYONE, .is_page = true

const struct mail_command public_commands[] = {
    {"games", "Lists the games.", PUBLIC_PAGE, .form = FORM_BARE, .obey = list_games},
    {"rules GAME", "Sends a game's rulebook.", PUBLIC_PAGE, .obey = show_rules},
    {"list", "Lists the matches to join or watch.", PUBLIC_PAGE, .form = FORM_BARE,
     .obey = list_matches},
    {"matches", "Lists your own matches, and what each needs from you.", PUBLIC_PAGE,
     .form = FORM_BARE, .yields = true, .obey = list_own_matches},
    {0},
};
