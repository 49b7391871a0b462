#include "office/intake/confirming.h"

#include "base/error.h"
#include "office/commands/commands.h"
#include "office/commands/joining.h"
#include "office/intake/consent.h"
#include "office/intake/reply.h"
#include "office/intake/script.h"
#include "office/match/applicants.h"
#include "office/match/membership.h"

enum {
    MOST_AWAITING = 20,
    MOST_LINES_WEIGHED = 200, /* a longer reply is simply read, within the limits of any mail */
};

/* `event` is the template's word for what has happened. */
static void tell_moderator(step *s, const member *applicant, const char *event)
{
    if (!match_moderator(s->match))
        return;
    json_object *context = step_post(s, match_moderator(s->match), "joined.md")->context;
    json_set_string(context, "person", applicant->name);
    json_set_string(context, "address", applicant->address);
    json_set_bool(context, event, true);
}

static bool await_approval(step *s, const member *applicant, GError **error)
{
    if (!applicants_check_seat(s, ROLE_JOINING, applicant->name, applicant->address, error))
        return false;
    if (applicants_count(s->match, ROLE_AWAITING) >= MOST_AWAITING)
        return fail(error, EX_DATAERR, "too many are waiting for the moderator; try again later");
    bool is_repeat = match_find_address(s->match, ROLE_AWAITING, applicant->address);
    applicants_add(s, ROLE_AWAITING, applicant->name, applicant->address, NONE);
    if (!is_repeat)
        tell_moderator(s, applicant, "asks");
    return true;
}

static bool take_seat(step *s, const member *applicant, GError **error)
{
    const match *m = s->match;
    if (applicant->role == ROLE_JOINING && m->terms.joining == JOINING_APPROVED)
        return await_approval(s, applicant, error);
    if (!applicants_seat(s, applicant, error)) {
        if (applicant->role == ROLE_INVITED && m->ledger.status != STATUS_OVER)
            tell_moderator(s, applicant, "too_late");
        return false;
    }

    /* When the last guest accepts, the first report says as much. */
    if ((applicant->role == ROLE_JOINING || m->ledger.deed != DEED_SET_UP) &&
        !step_hides_players(m, match_moderator(m)))
        tell_moderator(s, applicant, "joined");
    return true;
}

static bool start_watching(step *s, const member *applicant, GError **error)
{
    if (!joining_check_watching(s->match, applicant->address, error))
        return false;
    member *watcher = match_add_member(s->match, ROLE_WATCHER, "", s->office->now);
    if (!membership_set_address(s, watcher, applicant->address, error))
        return false;
    step_welcome(s, watcher);
    return true;
}

static bool move(step *s, const member *applicant, GError **error)
{
    member *who =
        applicant->seat == NONE ? match_moderator(s->match) : match_seat(s->match, applicant->seat);
    member before = *who;
    if (!membership_set_address(s, who, applicant->address, error))
        return false;
    json_set_bool(step_post(s, &before, "farewell.md")->context, "moved", true);
    step_welcome(s, who);
    return true;
}

static bool admit(step *s, const member *applicant, GError **error)
{
    switch (applicant->role) {
    case ROLE_WATCHING:
        return start_watching(s, applicant, error);
    case ROLE_MOVING:
        return move(s, applicant, error);
    case ROLE_SUCCEEDING:
        return applicants_make_moderator(s, applicant->address, true, error);
    default:
        return take_seat(s, applicant, error);
    }
}

static bool decline(step *s, const member *applicant, GError **error)
{
    if (applicant->role == ROLE_INVITED && s->match->ledger.status != STATUS_OVER)
        tell_moderator(s, applicant, "declined");
    return fail(error, EX_DATAERR, "you have said no, so nothing is changed");
}

/* Whoever asked to join or to watch is taken to mean it. A guest did not ask. */
static bool must_be_asked_again(const member *applicant, enum consent consent)
{
    return consent == CONSENT_UNCLEAR &&
           (applicant->role == ROLE_INVITED || applicant->role == ROLE_SUCCEEDING);
}

/* Whether a line speaks of something that a new member may well give with their yes. */
static bool mentions_setting(const char *text)
{
    static const char *const settings[] = {"away", "zone", "timezone", NULL};
    for (struct word word = {.next = text}; word_read(word.next, &word);)
        if (g_strv_contains(settings, word.folded))
            return true;
    return false;
}

/* Whether a reply holds more than a yes and pleasantries, and so needs a receipt. */
static bool says_more(const match *m, const member *who, const char *text, const char *consent)
{
    g_autoptr(filing) f = m->play && who->role == ROLE_SEAT ? filing_new(m->play, who->seat) : NULL;
    g_auto(script) lines = script_new(text);
    for (int i = 0; i < MOST_LINES_WEIGHED; i++) {
        const char *each = script_take(&lines);
        if (!each)
            return false;
        const struct mail_command *command = command_find(each, NULL);
        if ((command && !(command->audience & FOR_STRANGERS) && !command_sounds_like_prose(each)) ||
            mentions_setting(each) ||
            (f && (g_strcmp0(each, consent) == 0 ? filing_may_be_order(f, each)
                                                 : filing_recognises(f, each))))
            return true;
    }
    return true;
}

/* A `zone` or an `away` is best heard now, before the first deadline is set. */
static bool read_the_rest(step *s, const letter *l, GError **error)
{
    member *who = match_find_person(s->match, l->mail->from);
    g_autofree char *consent = consent_line(l->text);
    if (!who || !says_more(s->match, who, l->text, consent))
        return true;
    bool is_all_understood = consent && !mentions_setting(consent);
    return reply_read(s, l, who, s->match->ledger.turn, is_all_understood ? consent : NULL, error);
}

bool confirming_read(step *s, const letter *l, member *applicant, GError **error)
{
    enum consent consent = consent_of(l->text);
    if (applicant->role == ROLE_AWAITING && consent != CONSENT_REFUSED) {
        letter_log(s, l, "from someone who waits for the moderator; not answered");
        return true;
    }
    if (must_be_asked_again(applicant, consent)) {
        step_drop_posts(s, applicant);
        applicants_ask(s, applicant, true);
        letter_log(s, l, "neither a clear yes nor a no; asked again");
        return true;
    }

    member copy = *applicant;
    applicants_remove(s, applicant);
    g_autoptr(GError) fault = NULL;
    if (consent == CONSENT_REFUSED ? decline(s, &copy, &fault) : admit(s, &copy, &fault)) {
        letter_log(s, l, "confirms");
        return read_the_rest(s, l, error);
    }
    if (fault->code != EX_DATAERR)
        return fail(error, fault->code, "%s", fault->message);

    letter_log(s, l, "a reply to a request to confirm; nothing is changed");
    g_autoptr(receipt) refusal = receipt_new();
    if (consent == CONSENT_REFUSED)
        receipt_add_answer(
            refusal, "You have said no, and will hear no more. If that was a slip, ask whoever "
                     "invited you to do so again, or send your own request again.");
    else
        receipt_add_error(refusal, NULL, fault->message);
    g_autoptr(json_object) context = receipt_context(refusal, NULL, NULL);
    step_post_answer(s, &copy, "answer.md", context, letter_id(l));
    return true;
}
