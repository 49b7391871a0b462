#include "office/commands/joining.h"

#include "base/error.h"
#include "office/commands/command.h"
#include "office/match/applicants.h"
#include "office/match/membership.h"
#include "office/outgoing/pages.h"

enum {
    MOST_WATCHERS = 200,
};

char *joining_find_match(const home *h, const char *word)
{
    g_autofree char *name = word ? match_name_parse(word, NULL) : NULL;
    return name && match_exists(h, name) ? g_steal_pointer(&name) : NULL;
}

bool joining_check_watching(const match *m, const char *address, GError **error)
{
    int watchers = 0;
    for (guint i = 0; i < m->members->len; i++)
        watchers += match_member(m, i)->role == ROLE_WATCHER;
    if (m->ledger.status == STATUS_OVER)
        return fail(error, EX_DATAERR, "that match is over");
    if (match_find_address(m, ROLE_WATCHER, address))
        return fail(error, EX_DATAERR, "you watch that match already");
    return watchers < MOST_WATCHERS ||
           fail(error, EX_DATAERR, "that match has %d watchers, which is the most", MOST_WATCHERS);
}

static void say_sent_apart(request *r, const char *match_name)
{
    request_say(r, "About %s you get a mail of its own.", match_name);
}

/*
 * Checks the match that a line names. `here` is false if that is not the request's own match; the
 * intake then routes the letter to the other match as well, and the line is obeyed there.
 */
static bool find_target(request *r, const char *word, bool *here, GError **error)
{
    g_autofree char *name = joining_find_match(r->office->home, word);
    if (!r->from)
        return fail(error, EX_DATAERR, "this is done by mail, from the address that is to be used");
    if (!name)
        return fail(error, EX_DATAERR, "there is no such match here; \"list\" shows them");
    *here = r->step && g_str_equal(name, r->step->match->name);
    if (!*here)
        say_sent_apart(r, name);
    return true;
}

static bool list_choices(request *r, GError **error)
{
    if (!request_spend(r, BUDGET_PAGES, 1, error))
        return false;
    g_autoptr(json_object) context = pages_list(r->office, error);
    request_say(r, "To take a seat, write \"join MATCH as SEAT\".");
    return context && request_attach(r, "pages/list.md", context, error);
}

static bool join(request *r, COMMAND_ARGUMENTS)
{
    if (!words[0])
        return list_choices(r, error);
    bool here = false;
    bool has_name = g_strv_length(words) == 3 && text_equal_folded(words[1], "as");
    g_autofree char *name = joining_find_match(r->office->home, words[0]);
    if (!has_name && !name)
        return command_misused(error);
    if (!find_target(r, words[0], &here, error))
        return false;
    if (!here)
        return true;
    if (!has_name)
        return fail(error, EX_DATAERR,
                    "write it as \"join MATCH as SEAT\", with one word for the seat; %s",
                    applicants_free_seats(r->step->match).text);
    if (!applicants_check_seat(r->step, ROLE_JOINING, words[2], r->from, error) ||
        !request_spend(r, BUDGET_ADDRESSES, 1, error))
        return false;
    applicants_add(r->step, ROLE_JOINING, words[2], r->from, NONE);
    say_sent_apart(r, name);
    return true;
}

static bool watch(request *r, COMMAND_ARGUMENTS)
{
    bool here = false;
    if (g_strv_length(words) != 1)
        return command_misused(error);
    if (!find_target(r, words[0], &here, error))
        return false;
    if (!here)
        return true;
    if (!joining_check_watching(r->step->match, r->from, error) ||
        !request_spend(r, BUDGET_ADDRESSES, 1, error))
        return false;
    applicants_add(r->step, ROLE_WATCHING, "", r->from, NONE);
    say_sent_apart(r, r->step->match->name);
    return true;
}

bool joining_stop_watching(request *r, GError **error)
{
    if (!membership_drop_mail(r->step, r->sender, error))
        return false;
    request_say(r, "You no longer watch %s.", r->step->match->name);
    r->sender->address[0] = '\0';
    return true;
}

static bool unwatch(request *r, COMMAND_ARGUMENTS)
{
    return joining_stop_watching(r, error);
}

const struct mail_command joining_commands[] = {
    {"join MATCH as SEAT", "Takes a free seat, under that name.", FOR_ANYONE, .obey = join},
    {"watch MATCH", "Sends you each turn's public report.", FOR_ANYONE, .obey = watch},
    {"unwatch", "Stops the reports.", FOR_WATCHERS, .obey = unwatch},
    {0},
};
