/* Where, and as whom, a member is written to. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/match/applicants.h"
#include "office/match/membership.h"

static member *subject_of(const request *r, GError **error)
{
    member *who = match_find_id(r->step->match, request_reader(r).id);
    if (who && !member_is_bot(who))
        return who;
    error_set(error, EX_DATAERR, "there is no address on file for you");
    return NULL;
}

static bool zone(request *r, COMMAND_ARGUMENTS)
{
    g_autofree char *name = g_strjoinv(" ", words);
    member *who = subject_of(r, error);
    g_autofree char *found = who ? clock_find_zone(name, error) : NULL;
    if (!found)
        return false;
    g_strlcpy(who->zone, found, sizeof who->zone);
    request_say(r, "Times are now shown to you in %s.", found);
    return true;
}

static bool digest(request *r, COMMAND_ARGUMENTS)
{
    member *who = r->seat ? r->seat : subject_of(r, error);
    bool on = true;
    if (!who)
        return false;
    if (words[0] && (words[1] || !text_to_bool(words[0], &on)))
        return command_misused(error);
    who->wants_digest = on;
    request_say(r,
                on ? "Public press now comes once a day, or with other mail. Private press still "
                     "comes at once."
                   : "Public press now comes as it is written.");
    return true;
}

static bool allow(request *r, COMMAND_ARGUMENTS)
{
    member *who = subject_of(r, error);
    g_autofree char *address = who ? command_read_address(r, words, error) : NULL;
    bool is_full = address && list_full(&who->allowed) && !member_has_address(who, address);
    struct mailbox oldest = is_full ? who->allowed.items[0] : (struct mailbox){0};
    if (!address || !request_spend(r, BUDGET_ADDRESSES, 1, error) ||
        !membership_allow_address(r->step, who, address, error))
        return false;
    request_say(r, "Mail from %s now counts as yours. Answers still come to this address.",
                address);
    if (is_full)
        request_say(r, "You may allow %d addresses, so %s no longer counts.", MOST_ALLOWED,
                    oldest.address);
    return true;
}

static bool change_address(request *r, COMMAND_ARGUMENTS)
{
    member *who = subject_of(r, error);
    g_autofree char *address = who ? command_read_address(r, words, error) : NULL;
    if (!address ||
        (who->role == ROLE_SEAT && !membership_check_address(r->step, who, address, error)))
        return false;
    if (g_str_equal(address, who->address))
        return fail(error, EX_DATAERR, "that is your address already");
    if (r->is_moving)
        return fail(error, EX_DATAERR, "one mail may ask for one new address");
    if (!request_spend_on_address(r, address, error))
        return false;
    r->is_moving = true;
    membership_cancel_move(r->step->match, who);
    applicants_add(r->step, ROLE_MOVING, who->name, address,
                   who->role == ROLE_SEAT ? who->seat : NONE);
    request_say(r, "A mail has gone to %s. Reply to it from there, and the change is made.",
                address);
    return true;
}

static bool rekey(request *r, COMMAND_ARGUMENTS)
{
    member *who = subject_of(r, error);
    if (!who)
        return false;
    who->epoch++;
    membership_cancel_move(r->step->match, who);
    request_say(r,
                "Your earlier tickets are void. From now on, reply to this mail or a later one.");
    if (!r->from)
        step_welcome(r->step, who);
    return true;
}

const struct mail_command address_commands[] = {
    {"zone NAME",
     "Shows times to you in a zone such as Europe/Rome. Add \"everywhere\" for all your matches.",
     FOR_MEMBERS, .travels = true, .obey = zone},
    {"digest on|off [everywhere]", "Gathers public press into one mail a day.", FOR_INSIDERS,
     FORM_CHOICE, .travels = true, .obey = digest},
    {"allow ADDR", "Lets you write from that address too.", FOR_INSIDERS,
     .needs_current_ticket = true, .obey = allow},
    {"address ADDR", "Moves you to that address, once you reply from it.", FOR_INSIDERS,
     .needs_current_ticket = true, .obey = change_address},
    {"rekey", "Voids your tickets, if someone else has seen one.", FOR_INSIDERS, FORM_BARE,
     .obey = rekey},
    {0},
};
