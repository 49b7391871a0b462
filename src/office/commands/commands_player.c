/* What a player may arrange. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/commands/joining.h"
#include "office/match/agreement.h"
#include "office/match/deadline.h"
#include "office/match/membership.h"
#include "office/outgoing/context.h"

static bool joins_days(const char *word)
{
    return text_equal_folded(word, "to") || text_equal_folded(word, "until") ||
           text_equal_folded(word, "-");
}

static bool read_absence(const request *r, char **words, gint64 *from, gint64 *to, GError **error)
{
    const member *who = r->seat;
    const char *zone = context_zone(r->step->match, who);
    words += words[0] && text_equal_folded(words[0], "from");
    guint count = g_strv_length(words);
    gint64 unused = 0;
    if (count != 1 && !(count == 3 && joins_days(words[1])))
        return command_misused(error);
    if (!timetable_parse_day(words[0], zone, from, &unused, error) ||
        !timetable_parse_day(words[count - 1], zone, &unused, to, error))
        return false;
    if (*to <= *from || *to <= r->office->now)
        return fail(error, EX_DATAERR, "the last day must not be past, nor before the first");
    return true;
}

static bool may_have_moved_deadline(const match *m, const member *who)
{
    const struct ledger *ledger = &m->ledger;
    return m->play && ledger->deadline != NEVER && who->away_to >= ledger->opened &&
           who->away_from <= ledger->deadline &&
           ledger->deadline > timetable_next(&m->terms.deadline, m->terms.zone, ledger->opened);
}

/*
 * A new absence that joins one in force counts from the start of that one. Otherwise a player could
 * stop the match for ever with one absence after another.
 */
static bool file_absence(request *r, gint64 from, gint64 to, GError **error)
{
    const match *m = r->step->match;
    const gint64 longest = m->terms.away + HOUR; /* the hour is summer time's */
    g_autofree char *allowed = clock_format_span(m->terms.away);
    member *who = r->seat;
    bool in_force = (who->away_from <= r->office->now && from <= who->away_to) ||
                    may_have_moved_deadline(m, who);
    gint64 start = in_force ? MIN(from, who->away_from) : from;
    if (in_force && from > MAX(m->ledger.deadline, who->away_to))
        return fail(error, EX_DATAERR,
                    "your last absence falls in this turn; give the next in a later turn");
    if (m->terms.away == 0)
        return fail(error, EX_DATAERR, "this match allows no absences");
    if (to - start > longest)
        return fail(error, EX_DATAERR, "you may be away for at most %s on end", allowed);
    if (who->away_to > r->office->now && (who->away_from < start || who->away_to > to))
        request_say(r, "This replaces the absence that you gave before.");
    who->away_from = start;
    who->away_to = to;
    return true;
}

static bool away(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    member *who = r->seat;
    gint64 from = 0;
    gint64 to = 0;
    if (words[0] && !words[1] && text_equal_folded(words[0], "off")) {
        who->away_to = MIN(who->away_to, r->office->now);
        request_say(r, "You are no longer away. A deadline that has moved stays where it is.");
        return true;
    }
    if (!read_absence(r, words, &from, &to, error) || !file_absence(r, from, to, error))
        return false;
    request_say(r, "Your absence is noted. No deadline will fall in those days.");

    gint64 deadline = deadline_avoid_absences(m, m->ledger.deadline);
    if (m->ledger.status == STATUS_RUNNING && !m->ledger.judging &&
        deadline != m->ledger.deadline) {
        g_autofree char *time = clock_format_local(deadline, m->terms.zone);
        deadline_set(r->step, deadline);
        step_notice(r->step, NULL, "A player is away, so the deadline is now %s.", time);
    }
    return true;
}

static bool autopilot(request *r, COMMAND_ARGUMENTS)
{
    bool on = false;
    if (g_strv_length(words) != 1 || !text_to_bool(words[0], &on))
        return command_misused(error);
    r->seat->autopilot = on ? AUTOPILOT_CHOSEN : AUTOPILOT_OFF;
    request_say(r, on ? "Autopilot is on: nobody waits for you, and the bot gives what you do not."
                      : "Autopilot is off.");
    return true;
}

/* In an anonymous match a name would be a signal, which even a match with no press would carry. */
static const char *name_in_public(const request *r)
{
    return match_is_masked(r->step->match) ? "A player" : r->seat->name;
}

static void announce_agreement(request *r, enum agreement proposal)
{
    const match *m = r->step->match;
    struct phrase tally = {0};
    if (match_is_masked(m))
        phrase_add(&tally, " (%d so far)", agreement_count(m, proposal));
    step_notice(r->step, NULL,
                proposal == AGREED_END
                    ? "%s agrees to end the match%s. It ends once all have written \"agree end\"."
                    : "%s agrees to a pause%s. It begins once all have written \"agree pause\".",
                name_in_public(r), tally.text);
}

static bool agree_to(request *r, enum agreement proposal, GError **error)
{
    const match *m = r->step->match;
    const char *deed = proposal == AGREED_END ? "end" : "pause";
    bool *agrees = proposal == AGREED_END ? &r->seat->agrees_to_end : &r->seat->agrees_to_pause;
    if (proposal == AGREED_PAUSE && m->ledger.status == STATUS_PAUSED &&
        m->ledger.pause != PAUSE_DORMANT)
        return fail(error, EX_DATAERR, "the match is paused already");
    if (!*agrees) {
        *agrees = true;
        announce_agreement(r, proposal);
    }
    request_say(r, "You agree to %s the match.", deed);
    struct phrase lacking = agreement_lacks(m, proposal);
    if (lacking.length > 0 && m->terms.waiting == WAITING_SHOWN && !match_is_masked(m))
        request_say(r, "Still to agree: %s.", lacking.text);
    return true;
}

static void agree_to_continue(request *r)
{
    const struct ledger *ledger = &r->step->match->ledger;
    if (ledger->status == STATUS_PAUSED && ledger->pause == PAUSE_AGREED) {
        deadline_resume(r->step);
        step_notice(r->step, NULL, "%s wants to play on, so the pause ends.", name_in_public(r));
    } else if (r->seat->agrees_to_end || r->seat->agrees_to_pause) {
        step_notice(r->step, NULL, "%s wants to play on.", name_in_public(r));
    }
    r->seat->agrees_to_end = r->seat->agrees_to_pause = false;
    request_say(r, "You want to play on.");
}

static bool agree(request *r, COMMAND_ARGUMENTS)
{
    words += words[0] && text_equal_folded(words[0], "to");
    const char *what = g_strv_length(words) == 1 ? words[0] : "";
    bool ends = text_equal_folded(what, "end");
    bool continues = text_equal_folded(what, "continue") || text_equal_folded(what, "resume");
    if (!ends && !continues && !text_equal_folded(what, "pause"))
        return command_misused(error);
    if (!request_spend(r, BUDGET_PRESS, 1, error))
        return false;
    if (!continues)
        return agree_to(r, ends ? AGREED_END : AGREED_PAUSE, error);
    agree_to_continue(r);
    return true;
}

static bool resign(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    member *seat = r->seat;
    if (g_strv_length(words) != 1 || !text_equal_folded(words[0], m->name))
        return fail(error, EX_DATAERR, "to give up your seat for good, write \"resign %s\"",
                    m->name);
    if (!membership_hand_over(r->step, seat, NULL, error))
        return false;
    seat->vacant = true;
    r->seat = NULL;
    request_say(r, "You have resigned. The bot plays %s until someone joins in your place.",
                seat->name);
    step_notice(r->step, NULL,
                "%s resigns. The bot plays on, and anyone may write \"join %s as %s\".", seat->name,
                m->name, seat->name);
    return membership_advertise(m, error);
}

static bool unsubscribe(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    r->wants_out = true;
    if (!r->seat && !r->moderates)
        return joining_stop_watching(r, error);
    if (m->ledger.status == STATUS_OVER)
        request_say(r, "The match is over, so it sends no more reports.");
    else if (r->seat)
        request_say(
            r,
            "Nothing has changed, because you hold a seat. To give it to the bot and get no "
            "more mail from this match, reply with \"resign %s\". For less mail, try "
            "\"digest on\" or \"speed on\".",
            m->name);
    else
        request_say(r, "Nothing has changed, because you moderate this match. To stop, pass the "
                       "role on with \"handover SEAT\" or \"handover ADDR\".");
    return true;
}

const struct mail_command player_commands[] = {
    {"away 2030-07-01 to 2030-07-10",
     "Moves deadlines out of those days. \"away off\" takes it back. Add \"everywhere\" for all "
     "your "
     "matches.",
     FOR_PLAYERS, .stage = UNTIL_OVER, .travels = true, .obey = away},
    {"autopilot on|off", "Has the bot play for you.", FOR_PLAYERS, .stage = UNTIL_OVER,
     .obey = autopilot},
    {"agree end|pause|continue",
     "Ends or pauses the match, once all who still play have agreed. \"continue\" takes that back, "
     "and ends such a pause.",
     FOR_PLAYERS, .stage = IN_PLAY, .obey = agree},
    {"resign MATCH", "Gives your seat to the bot, and offers it to joiners.", FOR_PLAYERS,
     .stage = UNTIL_OVER, .needs_current_ticket = true, .obey = resign},
    {"unsubscribe", "Says how to get no more mail, or stops a watcher's.", FOR_MEMBERS,
     .obey = unsubscribe},
    {0},
};
