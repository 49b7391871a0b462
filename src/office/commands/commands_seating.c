/* The moderator's commands about who plays, and who moderates. */
#include "base/error.h"
#include "engine/state/games.h"
#include "office/commands/command.h"
#include "office/match/applicants.h"
#include "office/match/membership.h"
#include "store/life.h"

static bool replace(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    if (g_strv_length(words) < 2)
        return command_misused(error);
    member *seat = command_read_seat(r, words[0], error);
    bool by_bot = !words[2] && text_equal_folded(words[1], "bot");
    g_autofree char *address = seat && !by_bot ? command_read_address(r, words + 1, error) : NULL;
    if (!seat || (!by_bot && !address))
        return false;

    /* The host is trusted with an address. A moderator's mail could name anyone's. */
    bool is_unconfirmed = address && r->sender && !g_str_equal(address, r->sender->address) &&
                          !(g_str_equal(address, seat->address) && !seat->unconfirmed);
    if (is_unconfirmed && !request_spend_on_address(r, address, error))
        return false;
    member before = *seat;
    if (!membership_hand_over(r->step, seat, address, error))
        return false;
    seat->unconfirmed = is_unconfirmed;
    if (seat == r->seat)
        r->seat = NULL;
    if (g_strcmp0(before.address, address) != 0)
        step_post(r->step, &before, "farewell.md");
    bool by_moderator =
        match_moderator(m) && match_moderator(m)->seat == seat->seat && !match_is_masked(m);
    command_announce(r, NULL, "The moderator gives the seat %s to %s.", seat->name,
                     by_bot ? "the bot" : (by_moderator ? "the moderator" : "a new player"));
    return membership_advertise(m, error);
}

/* Changes how many seats are still to be taken, if the game and its options suit that many. */
static bool offer_seats(match *m, int count, int kept, GError **error)
{
    int count_before = m->ledger.open_seats;
    int kept_before = m->ledger.kept_seats;
    if (!game_takes_seats(m->game, match_seat_count(m) + count, error))
        return false;
    life_offer_seats(&m->ledger, count, kept);
    g_autoptr(rules) trial = match_rules(m, error);
    g_autofree struct state *options = trial ? match_options(m, trial, NULL, error) : NULL;
    if (!options)
        life_offer_seats(&m->ledger, count_before, kept_before);
    return options && membership_advertise(m, error);
}

/* A bot takes an invited player's name, so that they can still accept and take over. */
static struct phrase name_for_bot(const match *m)
{
    struct phrase name = {0};
    for (guint i = 0; i < m->members->len && name.length == 0; i++) {
        const member *who = match_member(m, i);
        if (who->role == ROLE_INVITED && !match_find_seat(m, who->name))
            phrase_add(&name, "%s", who->name);
    }
    for (int number = 1; name.length == 0; number++) {
        phrase_add(&name, "bot%d", number);
        if (!applicants_check_name(m, name.text, "", NULL))
            name = (struct phrase){0};
    }
    return name;
}

static bool start(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    int bots = strcasestr(rest, "bots") ? m->ledger.open_seats : 0;
    for (int i = 0; i < bots; i++)
        match_add_member(m, ROLE_SEAT, name_for_bot(m).text, r->office->now);
    if (!offer_seats(m, 0, 0, error)) {
        g_ptr_array_set_size(m->members, (int)m->members->len - bots);
        return fail_within(error, "\"start with bots\" fills the free seats; as it is, ");
    }
    step_log(r->step, "the moderator starts the match");
    request_say(r, "The match starts with %d seats.", match_seat_count(m));
    return true;
}

static bool open_seats(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    int count = 0;
    int kept = applicants_count(m, ROLE_INVITED);
    if (g_strv_length(words) != 1 || !text_to_int(words[0], &count) || count < 0 ||
        count > MAX_SEATS)
        return command_misused(error);
    if (!offer_seats(m, count + kept, kept, error))
        return false;
    request_say(r, "%d seat%s now free for anyone to join.", count, count == 1 ? " is" : "s are");
    return true;
}

/* It takes a seat that was declined, or else a free one, or else makes the table larger. */
static bool keep_seat(match *m, GError **error)
{
    int kept = MAX(m->ledger.kept_seats, applicants_count(m, ROLE_INVITED) + 1);
    if (offer_seats(m, MAX(m->ledger.open_seats, kept), kept, error))
        return true;
    return applicants_count(m, ROLE_INVITED) > 0 &&
           fail_within(
               error,
               "\"decline NAME\" frees the seat of a guest who has not accepted; as it is, ");
}

/* In brackets, or nothing. An anonymous match does not tell which seats they are. */
static struct phrase list_bots(const match *m)
{
    struct phrase names = {0};
    for (int seat = 0; seat < match_seat_count(m) && !match_is_masked(m); seat++)
        if (member_is_bot(match_seat(m, seat)))
            phrase_item(&names, "%s", match_seat(m, seat)->name);
    struct phrase list = {0};
    if (names.length > 0)
        phrase_add(&list, " (%s)", names.text);
    return list;
}

static bool invite(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    if (g_strv_length(words) < 2)
        return command_misused(error);
    g_autofree char *address = command_read_address(r, words + 1, error);
    const member *seat = match_find_seat(m, words[0]);
    member *earlier = match_find_applicant(m, ROLE_INVITED, words[0]);
    if (!address || !membership_check_address(r->step, NULL, address, error))
        return false;
    const member *same = match_find_address(m, ROLE_INVITED, address);
    if (same && same != earlier)
        return fail(error, EX_DATAERR, "that address is invited already, as %s", same->name);
    if (seat && !member_is_bot(seat))
        return fail(error, EX_DATAERR, "that seat has a player");
    if (!seat && m->ledger.open_seats == 0)
        return fail(error, EX_DATAERR, "the match has started, so name a seat that a bot holds%s",
                    list_bots(m).text);
    bool is_new = !seat && !earlier;
    if ((is_new && !applicants_check_name(m, words[0], address, error)) ||
        !request_spend_on_address(r, address, error) || (is_new && !keep_seat(m, error)))
        return false;
    if (earlier)
        applicants_remove(r->step, earlier);
    applicants_add(r->step, ROLE_INVITED, seat ? seat->name : words[0], address, NONE);
    request_say(r, "An invitation has gone to %s.", address);
    return true;
}

static member *find_awaiting(const request *r, char **words, GError **error)
{
    if (g_strv_length(words) != 1) {
        command_misused(error);
        return NULL;
    }
    member *who = match_find_applicant(r->step->match, ROLE_AWAITING, words[0]);
    if (!who)
        error_set(error, EX_DATAERR,
                  "nobody of that name asks for a seat; \"status\" shows who does");
    return who;
}

static bool approve(request *r, COMMAND_ARGUMENTS)
{
    member *who = find_awaiting(r, words, error);
    if (!who || !applicants_seat(r->step, who, error))
        return false;
    request_say(r, "%s has the seat.", who->name);
    applicants_remove(r->step, who);
    return true;
}

static bool decline(request *r, COMMAND_ARGUMENTS)
{
    member *guest = g_strv_length(words) == 1
                        ? match_find_applicant(r->step->match, ROLE_INVITED, words[0])
                        : NULL;
    member *who = guest ? guest : find_awaiting(r, words, error);
    if (!who)
        return false;
    member copy = *who;
    applicants_remove(r->step, who);
    json_object *context = step_post(r->step, &copy, "awaiting.md")->context;
    json_set_bool(context, "declined", true);
    json_set_bool(context, "withdrawn", copy.role == ROLE_INVITED);
    request_say(r, "%s is told that there is no seat.", copy.name);
    return true;
}

static bool hand_over(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    words += words[0] && words[1] && text_equal_folded(words[0], "to");
    const member *seat = words[0] && !words[1] ? match_find_seat(m, words[0]) : NULL;
    if (seat && match_is_masked(m))
        return fail(error, EX_DATAERR,
                    "this match is anonymous, so name an address and not a seat");
    if (seat && member_is_bot(seat))
        return fail(error, EX_DATAERR, "%s is a bot", seat->name);
    g_autofree char *address =
        seat ? g_strdup(seat->address) : command_read_address(r, words, error);
    if (!address || !applicants_check_moderator(m, address, error))
        return false;
    if (!r->from) {
        request_say(r, "%s is now the moderator.", address);
        return applicants_make_moderator(r->step, address, false, error);
    }
    if (!request_spend_on_address(r, address, error))
        return false;
    applicants_add(r->step, ROLE_SUCCEEDING, "", address, NONE);
    request_say(r, "A mail has gone to %s. You moderate until they accept.", address);
    return true;
}

#define BEFORE_THE_START FOR_MODERATORS, .stage = BEFORE_START, .yields = true

const struct mail_command seating_commands[] = {
    {"start [now] [with bots]",
     "Begins an open match with the seats taken, or with bots in the rest.", BEFORE_THE_START,
     .form = FORM_CHOICE, .obey = start},
    {"open N", "Leaves that many seats free for anyone to join.", BEFORE_THE_START,
     .obey = open_seats},
    {"invite NAME ADDR", "Offers someone a seat: a new one before the start, or else a bot's.",
     EARLY_RULING, .yields = true, .obey = invite},
    {"approve NAME", "Gives a seat to someone who has asked for it.", FOR_MODERATORS,
     .stage = UNTIL_OVER, .yields = true, .obey = approve},
    {"decline NAME", "Refuses them, or withdraws an invitation.", FOR_MODERATORS,
     .stage = UNTIL_OVER, .yields = true, .obey = decline},
    {"replace SEAT ADDR|bot", "Gives a seat to someone else, and drops its orders.", EARLY_RULING,
     .obey = replace},
    {"handover SEAT|ADDR", "Passes the moderator's role on.", EARLY_RULING, .obey = hand_over},
    {0},
};
