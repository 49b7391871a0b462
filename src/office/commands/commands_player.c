/* What a player may ask and arrange. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/match/deadline.h"
#include "office/match/membership.h"
#include "office/outgoing/context.h"
#include "office/outgoing/pages.h"
#include "store/life.h"

enum {
    MOST_DAYS_AWAY = 14,
};

static bool status(request *r, COMMAND_ARGUMENTS)
{
    member reader = request_reader(r);
    const member *own = match_find_id(r->step->match, reader.id);
    g_autoptr(json_object) context = pages_status(r->office, r->step->match, own);
    return request_attach(r, "pages/status.md", context, error);
}

static bool report(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    member reader = request_reader(r);
    int turn = m->ledger.turn;
    if (words[0] && (words[1] || !text_to_int(words[0], &turn)))
        return command_misused(error);
    if (turn == m->ledger.turn) {
        step_post_report(r->step, &reader, POST_REPORT);
        request_say(r, "The report is sent again.");
        return true;
    }
    g_autoptr(json_object) context = pages_review(m, turn, step_viewer(m, &reader), error);
    return context && request_attach(r, "pages/review.md", context, error);
}

static bool board(request *r, COMMAND_ARGUMENTS)
{
    member reader = request_reader(r);
    member *own = match_find_id(r->step->match, reader.id);
    bool always = words[0] && text_equal_folded(words[0], "always");
    if (words[0] && own)
        own->wants_reference = always;
    if (words[0] && !always) {
        request_say(r, "Reports now leave out the tables that their picture shows.");
        return true;
    }
    json_set_bool(step_post_report(r->step, &reader, POST_REPORT)->context, "board_asked", true);
    request_say(r, always ? "Every report now has the whole board." : "The whole board is sent.");
    return true;
}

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
    const gint64 longest = MOST_DAYS_AWAY * DAY + HOUR; /* the hour is summer time's */
    const match *m = r->step->match;
    member *who = r->seat;
    bool in_force = (who->away_from <= r->office->now && from <= who->away_to) ||
                    may_have_moved_deadline(m, who);
    gint64 start = in_force ? MIN(from, who->away_from) : from;
    if (in_force && from > MAX(m->ledger.deadline, who->away_to))
        return fail(error, EX_DATAERR,
                    "your last absence falls in this turn; give the next in a later turn");
    if (to - start > longest)
        return fail(error, EX_DATAERR, "you may be away for at most %d days on end",
                    MOST_DAYS_AWAY);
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
    request_say(r, "No deadline will fall in those days.");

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

static void end_if_agreed(step *s)
{
    match *m = s->match;
    bool anyone = false;
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        if (!member_is_bot(match_seat(m, seat)) && !match_seat(m, seat)->agrees_to_end)
            return;
        anyone |= match_seat(m, seat)->agrees_to_end;
    }
    if (anyone && m->play && m->ledger.deed != DEED_END) {
        step_notice(s, NULL, "All players agree, so the match ends.");
        life_agree_to_end(&m->ledger);
    }
}

static bool agree(request *r, COMMAND_ARGUMENTS)
{
    bool ends = g_strv_length(words) == 1 && text_equal_folded(words[0], "end");
    if (!ends && !(g_strv_length(words) == 1 && text_equal_folded(words[0], "continue")))
        return command_misused(error);
    if (r->seat->agrees_to_end != ends)
        step_notice(r->step, NULL,
                    ends
                        ? "%s agrees to end the match. It ends once all have written \"agree end\"."
                        : "%s wants to play on.",
                    r->seat->name);
    r->seat->agrees_to_end = ends;
    request_say(r, ends ? "You agree to end the match." : "You want to play on.");
    end_if_agreed(r->step);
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
    end_if_agreed(r->step);
    return membership_advertise(m, error);
}

const struct mail_command player_commands[] = {
    {"status", "Says who is waited for, and until when.", FOR_MEMBERS, FORM_BARE, .obey = status},
    {"report [TURN]", "Sends the report again, or tells of a past turn.", FOR_MEMBERS,
     .stage = ONCE_STARTED, .obey = report},
    {"board [always|off]",
     "Sends the report with the whole board in words: the map, the decks and the rules. With "
     "\"always\", every report has them.",
     FOR_MEMBERS, FORM_CHOICE, .stage = ONCE_STARTED, .obey = board},
    {"away 2030-07-01 to 2030-07-10",
     "Moves deadlines out of those days, 14 at most. \"away off\" takes it back.", FOR_PLAYERS,
     .stage = UNTIL_OVER, .obey = away},
    {"autopilot on|off", "Has the bot play for you.", FOR_PLAYERS, .stage = UNTIL_OVER,
     .obey = autopilot},
    {"agree end", "Ends the match once all players have. \"agree continue\" takes it back.",
     FOR_PLAYERS, .stage = IN_PLAY, .obey = agree},
    {"resign MATCH", "Gives your seat to the bot, and offers it to joiners.", FOR_PLAYERS,
     .stage = UNTIL_OVER, .needs_current_ticket = true, .obey = resign},
    {0},
};
