/* The moderator's commands about time. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/match/deadline.h"
#include "office/match/dormancy.h"
#include "office/match/turn.h"
#include "store/life.h"

static void move_deadline(request *r, gint64 deadline)
{
    match *m = r->step->match;
    g_autofree char *time = clock_format_local(deadline, m->terms.zone);
    deadline_set(r->step, deadline);
    command_announce(r, NULL, "The moderator moves the deadline to %s.", time);
}

static bool extend(request *r, COMMAND_ARGUMENTS)
{
    const struct ledger *ledger = &r->step->match->ledger;
    g_autofree char *text =
        g_strjoinv(" ", words + (words[0] && text_equal_folded(words[0], "by")));
    gint64 span = 0;
    if (!clock_parse_span(text, &span, error))
        return false;
    if (ledger->deadline == NEVER)
        return fail(error, EX_DATAERR,
                    "this turn has no deadline; give it one with \"deadline TIME\"");
    if (span == 0)
        return command_misused(error);
    if (ledger->status == STATUS_RUNNING) {
        move_deadline(r, MAX(ledger->deadline, r->office->now) + span);
        return true;
    }
    g_autofree char *added = clock_format_span(span);
    deadline_extend_paused(r->step->match, span);
    command_announce(r, NULL, "The moderator adds %s to the time left after the pause.", added);
    return true;
}

static bool set_deadline(request *r, COMMAND_ARGUMENTS)
{
    match *m = r->step->match;
    g_autofree char *text = g_strjoinv(" ", words);
    gint64 time = 0;
    if (!timetable_parse_moment(text, m->terms.zone, &time, error))
        return false;
    if (m->ledger.status == STATUS_PAUSED)
        return fail(error, EX_DATAERR, "the match is paused; \"resume\" it first");
    if (time <= r->office->now)
        return fail(error, EX_DATAERR, "that time is past; to end the turn, write \"resolve now\"");
    deadline_trust_clock(r->step);
    move_deadline(r, time);
    return true;
}

static bool pause_match(request *r, COMMAND_ARGUMENTS)
{
    const struct ledger *ledger = &r->step->match->ledger;
    if (ledger->status == STATUS_PAUSED && ledger->pause == PAUSE_RULED)
        return fail(error, EX_DATAERR, "the match is paused already");
    deadline_pause(r->step, PAUSE_RULED);
    command_announce(r, NULL, "The moderator pauses the match. Orders are still taken.");
    return true;
}

static bool resume(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    if (m->ledger.status != STATUS_PAUSED)
        return fail(error, EX_DATAERR, "the match is not paused");
    deadline_resume(r->step);
    dormancy_note_life(r->step);
    gint64 deadline = m->ledger.deadline + (m->ledger.overdue ? m->terms.grace : 0);
    g_autofree char *time = deadline == NEVER ? NULL : clock_format_local(deadline, m->terms.zone);
    const char *lead = m->ledger.overdue ? " Late orders are taken until " : " The deadline is ";
    command_announce(r, NULL, "The moderator resumes the match.%s%s%s", time ? lead : "",
                     time ? time : "", time ? "." : "");
    return true;
}

static bool resolve_now(request *r, COMMAND_ARGUMENTS)
{
    if (g_strv_length(words) != 1 || !text_equal_folded(words[0], "now"))
        return command_misused(error);
    if (!life_call_for(&r->step->match->ledger, DEED_TURN, error))
        return false;
    if (!r->step->match->terms.judged)
        step_notice(r->step, NULL, "The moderator has the turn resolved at once.");
    request_say(r, r->from ? "The turn is resolved." : "The next run resolves the turn.");
    return true;
}

static bool preview(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    if (step_moderator_plays(m))
        return fail(error, EX_DATAERR,
                    "a moderator who holds a seat gets no preview, nor does one whom they appoint");
    g_autoptr(json_object) context = json_object_new_object();
    json_object *story = turn_preview(r->step, error);
    json_set(context, "preview", story);
    json_set_int(context, "turn", m->ledger.turn);
    return story && request_attach(r, "pages/preview.md", context, error);
}

const struct mail_command clock_commands[] = {
    {"extend 2d", "Moves the deadline on.", RULING, .obey = extend},
    {"deadline 2030-07-01 20:00", "Sets this turn's deadline, in the match's zone.", RULING,
     .obey = set_deadline},
    {"pause", "Stops the clock.", RULING, .form = FORM_BARE, .obey = pause_match},
    {"resume", "Starts it again, with the time that was left.", RULING, .form = FORM_BARE,
     .obey = resume},
    {"resolve now", "Resolves the turn with what is on file.", RULING, .obey = resolve_now},
    {"preview", "Shows what would happen if the turn resolved now.", FOR_MODERATORS, FORM_BARE,
     IN_PLAY, .is_page = true, .obey = preview},
    {0},
};
