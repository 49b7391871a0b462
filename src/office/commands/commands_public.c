/* What anyone may ask. A refusal never quotes the mail, since its sender may be forged. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/home/person.h"
#include "office/outgoing/pages.h"
#include "store/game_folder.h"

static bool list_games(request *r, COMMAND_ARGUMENTS)
{
    g_autoptr(json_object) context = pages_games(r->office->home->path);
    return request_attach(r, "pages/games.md", context, error);
}

static bool show_rules(request *r, COMMAND_ARGUMENTS)
{
    const struct game *own = r->step ? r->step->match->game : NULL;
    bool is_own = own && (!words[0] || text_equal_folded(words[0], own->name));
    HELD const struct game *game =
        is_own || !words[0] ? game_hold(own) : game_named(r->office->home->path, words[0], NULL);
    if (!game || g_strv_length(words) > 1)
        return fail(error, EX_DATAERR, "write \"rules\" and a game's name; \"games\" lists them");
    g_autoptr(json_object) context =
        is_own ? pages_match_rules(r->step->match, error) : pages_rules(game, error);
    return context && request_attach(r, "pages/rules.md", context, error);
}

static bool list_matches(request *r, COMMAND_ARGUMENTS)
{
    g_autoptr(json_object) context = pages_list(r->office, error);
    return context && request_attach(r, "pages/list.md", context, error);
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
