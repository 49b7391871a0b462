#include "office/commands/joining.h"

#include "base/error.h"
#include "office/commands/command.h"
#include "office/match/membership.h"
#include "store/life.h"

enum {
    MOST_APPLICANTS = 100,
    MOST_WATCHERS = 200,
    APPLICATION_LIFE = 14 * DAY,
};

char *joining_find_match(const home *h, const char *word)
{
    g_autofree char *name = word ? match_name_parse(word, NULL) : NULL;
    return name && match_exists(h, name) ? g_steal_pointer(&name) : NULL;
}

member *joining_invite(step *s, enum role role, const char *name, const char *address, int seat)
{
    GPtrArray *members = s->match->members;
    int kept = 0;
    for (guint i = members->len; i-- > 0;) {
        const member *old = members->pdata[i];
        if (member_is_applicant(old) &&
            ((old->role == role && g_str_equal(old->address, address)) ||
             old->since < s->office->now - APPLICATION_LIFE || ++kept >= MOST_APPLICANTS))
            g_ptr_array_remove_index(members, i);
    }

    member *applicant = match_add_member(s->match, role, name, s->office->now);
    g_strlcpy(applicant->address, address, sizeof applicant->address);
    applicant->seat = seat;
    json_object *context = step_post(s, applicant, "confirm.md")->context;
    json_set_bool(context, "joining", role == ROLE_JOINING);
    json_set_bool(context, "watching", role == ROLE_WATCHING);
    json_set_bool(context, "moving", role == ROLE_MOVING);
    return applicant;
}

static bool name_is_free(const match *m, const char *name)
{
    struct seats seats = {0};
    for (int seat = 0; seat < match_seat_count(m); seat++)
        seats_add(&seats, match_seat(m, seat)->name, NULL);
    return seats_add(&seats, name, NULL);
}

static bool check_joining(const step *s, const char *name, const char *address, GError **error)
{
    const match *m = s->match;
    const member *seat = match_find_seat(m, name);
    const char *why = NULL;
    if (m->ledger.status == STATUS_OVER)
        why = "that match is over";
    else if (m->ledger.open_seats == 0 && !(seat && seat->vacant))
        why = "that match has no such free seat; \"list\" shows those that have one";
    else if (seat_name_fault(name))
        why = seat_name_fault(name);
    else if (!(seat && seat->vacant) && !name_is_free(m, name))
        why = "that name is taken; choose another";
    return why ? fail(error, EX_DATAERR, "%s", why)
               : membership_check_address(s, NULL, address, error);
}

static bool check_watching(const match *m, const char *address, GError **error)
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
    request_say(r, "About %s you get a mail of its own.", name);
    return true;
}

static bool join(request *r, COMMAND_ARGUMENTS)
{
    bool here = false;
    if (g_strv_length(words) != 3 || !text_equal_folded(words[1], "as"))
        return command_misused(error);
    if (!find_target(r, words[0], &here, error) ||
        (here && !check_joining(r->step, words[2], r->from, error)))
        return false;
    if (here)
        joining_invite(r->step, ROLE_JOINING, words[2], r->from, NONE);
    return true;
}

static bool watch(request *r, COMMAND_ARGUMENTS)
{
    bool here = false;
    if (g_strv_length(words) != 1)
        return command_misused(error);
    if (!find_target(r, words[0], &here, error) ||
        (here && !check_watching(r->step->match, r->from, error)))
        return false;
    if (here)
        joining_invite(r->step, ROLE_WATCHING, "", r->from, NONE);
    return true;
}

static bool unwatch(request *r, COMMAND_ARGUMENTS)
{
    if (!membership_drop_mail(r->step, r->sender, error))
        return false;
    request_say(r, "You no longer watch %s.", r->step->match->name);
    r->sender->address[0] = '\0';
    return true;
}

const struct mail_command joining_commands[] = {
    {"join MATCH as SEAT", "Takes a free seat, under that name.", FOR_ANYONE, .obey = join},
    {"watch MATCH", "Sends you each turn's public report.", FOR_ANYONE, .obey = watch},
    {"unwatch", "Stops the reports.", FOR_WATCHERS, .obey = unwatch},
    {0},
};

static member *take_seat(step *s, const member *applicant, GError **error)
{
    match *m = s->match;
    if (!check_joining(s, applicant->name, applicant->address, error))
        return NULL;
    member *seat = match_find_seat(m, applicant->name);
    if (!seat) {
        seat = match_add_member(m, ROLE_SEAT, applicant->name, s->office->now);
        life_fill_seat(&m->ledger);
    }
    if (!membership_hand_over(s, seat, applicant->address, error) ||
        !membership_advertise(m, error))
        return NULL;
    step_notice(s, NULL, "A new player takes the seat %s.", seat->name);
    return seat;
}

static member *start_watching(step *s, const member *applicant, GError **error)
{
    if (!check_watching(s->match, applicant->address, error))
        return NULL;
    member *watcher = match_add_member(s->match, ROLE_WATCHER, "", s->office->now);
    if (!membership_set_address(s, watcher, applicant->address, error))
        return NULL;
    step_welcome(s, watcher);
    return watcher;
}

static member *move(step *s, const member *applicant, GError **error)
{
    member *who =
        applicant->seat == NONE ? match_moderator(s->match) : match_seat(s->match, applicant->seat);
    member before = *who;
    if (!membership_set_address(s, who, applicant->address, error))
        return NULL;
    json_set_bool(step_post(s, &before, "farewell.md")->context, "moved", true);
    step_welcome(s, who);
    return who;
}

static bool declines(const char *text)
{
    struct word first;
    word_read(text, &first);
    return word_is(&first, "no") || word_is(&first, "stop") || word_is(&first, "cancel") ||
           word_is(&first, "unsubscribe");
}

bool joining_confirm(step *s, member *applicant, const char *text, const char *in_reply_to,
                     GError **error)
{
    member copy = *applicant;
    g_ptr_array_remove(s->match->members, applicant);
    g_autoptr(GError) fault = NULL;
    const member *who = NULL;
    if (declines(text))
        error_set(&fault, EX_DATAERR, "you have said no, so nothing is changed");
    else if (copy.role == ROLE_JOINING)
        who = take_seat(s, &copy, &fault);
    else
        who =
            copy.role == ROLE_WATCHING ? start_watching(s, &copy, &fault) : move(s, &copy, &fault);
    if (who) {
        step_log(s, "%s is confirmed", who->role == ROLE_WATCHER ? "a watcher" : who->name);
        return true;
    }
    if (fault->code != EX_DATAERR) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }

    g_autoptr(receipt) refusal = receipt_new();
    receipt_add_error(refusal, NULL, fault->message);
    g_autoptr(json_object) context = receipt_context(refusal, NULL, NULL);
    step_post_answer(s, &copy, "answer.md", context, in_reply_to);
    return true;
}
