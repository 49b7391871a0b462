#include "office/match/tick.h"

#include "office/match/agreement.h"
#include "office/match/deadline.h"
#include "office/match/dormancy.h"
#include "office/match/news.h"
#include "office/match/schedule.h"
#include "office/match/step_commit.h"
#include "office/match/turn.h"
#include "office/outgoing/context.h"
#include "office/outgoing/outbox.h"
#include "office/step/attendance.h"

static void post_reminders(step *s, bool overdue)
{
    const match *m = s->match;
    struct attendance roll = attendance_take(m);
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        if (roll.answered[seat])
            continue;
        json_object *context = step_post(s, match_seat(m, seat), "reminder.md")->context;
        json_set_bool(context, "overdue", overdue);
        context_add_sheet(context, m, match_seat(m, seat));
    }
    if (overdue && m->terms.missed == MISSED_WAIT && roll.any_silent && match_moderator(m))
        context_add_seats(step_post(s, match_moderator(m), "stalled.md")->context, m,
                          match_moderator(m));
    step_log(s, "late seats are %s", overdue ? "told that the deadline has passed" : "reminded");
}

/* In a judged match the turn does not resolve by itself. The moderator is sent a preview. */
static bool hand_to_judge(step *s, GError **error)
{
    json_object *preview = turn_preview(s, NULL);
    if (!preview)
        return turn_commit(s, DEED_TURN, IN_GOOD_TIME, error); /* it fails too, and pauses */

    const member *moderator = match_moderator(s->match);
    member stand_in = context_stand_in(ROLE_MODERATOR);
    json_object *context = step_post(s, moderator ? moderator : &stand_in, "judge.md")->context;
    json_set(context, "preview", preview);
    context_add_seats(context, s->match, NULL);
    deadline_begin_judging(s);
    step_log(s, "turn %d is closed, and waits for the moderator's \"resolve now\"",
             s->match->ledger.turn);
    return true;
}

static void nudge_judge(step *s)
{
    deadline_note_nudge(s);
    step_post(s, match_moderator(s->match), "judge-reminder.md");
    step_log(s, "the moderator is reminded to judge turn %d", s->match->ledger.turn);
}

static bool end_turn(step *s, enum action action, GError **error)
{
    const struct ledger *ledger = &s->match->ledger;
    bool expired = action == DO_EXPIRE || (ledger->judging && ledger->deadline <= s->office->now);
    if (action == DO_EXPIRE && dormancy_at_deadline(s))
        return true;
    if (action == DO_DEED)
        dormancy_note_life(s);
    else if (s->match->terms.judged)
        return hand_to_judge(s, error);
    return turn_commit(s, action == DO_DEED ? ledger->deed : DEED_TURN,
                       expired ? AT_THE_DEADLINE : IN_GOOD_TIME, error);
}

static bool keep_appointment(step *s, enum action action, GError **error)
{
    switch (action) {
    case DO_AS_AGREED:
        agreement_carry_out(s);
        return true;
    case DO_GIVE_NOTICE:
        dormancy_give_notice(s);
        return true;
    case DO_NUDGE:
        nudge_judge(s);
        return true;
    case DO_REMIND:
    case DO_WARN:
        deadline_note_reminder(s->match, action == DO_WARN);
        post_reminders(s, s->match->ledger.overdue);
        return true;
    default:
        return end_turn(s, action, error);
    }
}

/*
 * Keeps appointments until the next one is in the future. Reminders and deadlines wait if some mail
 * could not be fetched, or if the turn's reports are still in the outbox: our outage must not cost
 * a player a turn. A turn commits the step itself, so the last commit is needed only if more has
 * happened since.
 */
bool tick_match(step *s, GError **error)
{
    office *o = s->office;
    bool committed = false;
    for (;;) {
        int turn = s->match->ledger.turn;
        struct appointment next = schedule_next(s->match, o->now);
        if (next.time > o->now ||
            (next.action >= DO_REMIND && (!o->fetched || outbox_holds_reports(o, s->match->name))))
            break;
        if (s->caution == CAUTION_PAUSE && s->match->play)
            return turn_pause_for_trouble(
                s, "the turn crashes turnpost, which is a bug; please report it", error);
        if (!keep_appointment(s, next.action, error))
            return false;
        committed = s->match->ledger.turn > turn;
    }
    news_post(s);
    return (committed && s->posts->len == 0) || step_commit(s, error);
}

bool tick_reports_sent(step *s, GError **error)
{
    if (!deadline_restart_if_late(s))
        return true;
    news_post(s);
    return step_commit(s, error);
}
