#include "office/match/schedule.h"

#include "office/match/attendance.h"
#include "office/match/turn.h"
#include "office/outgoing/context.h"
#include "office/outgoing/outbox.h"
#include "report/report_context.h"
#include "store/due.h"

enum {
    /* Bots alone could play an endless game for ever; past this they keep to the deadlines. */
    MOST_UNATTENDED_TURNS = 50,
};

enum action {
    DO_NOTHING,
    DO_DEED,
    DO_RESOLVE,

    /* These hold players to a time, so they wait while the fault is ours. */
    DO_REMIND,
    DO_WARN,
    DO_EXPIRE,
};

struct appointment {
    enum action action;
    gint64 time;
};

static struct appointment around_deadline(const match *m, const struct attendance *roll, gint64 now)
{
    const struct ledger *ledger = &m->ledger;
    const struct terms *terms = &m->terms;
    gint64 deadline = ledger->deadline;
    bool must_wait = terms->missed == MISSED_WAIT && roll->any_silent;
    if (deadline == NEVER)
        return (struct appointment){DO_NOTHING, NEVER};
    if (roll->all_answered)
        return (struct appointment){DO_EXPIRE, deadline};
    if (!ledger->reminded && terms->remind > 0 && deadline - terms->remind > ledger->opened &&
        now < deadline)
        return (struct appointment){DO_REMIND, deadline - terms->remind};
    if (!ledger->overdue && (must_wait || (terms->grace > 0 && now < deadline + terms->grace)))
        return (struct appointment){DO_WARN, deadline};
    if (must_wait)
        return (struct appointment){DO_NOTHING, NEVER};
    return (struct appointment){DO_EXPIRE, deadline + terms->grace};
}

static struct appointment next_appointment(const match *m, gint64 now)
{
    const struct ledger *ledger = &m->ledger;
    if (ledger->deed != DEED_NONE)
        return (struct appointment){DO_DEED, DUE_AT_ONCE};
    if (ledger->status != STATUS_RUNNING || ledger->judging)
        return (struct appointment){DO_NOTHING, NEVER};

    struct attendance roll = attendance_take(m);
    if (!roll.player_asked && !roll.all_autopilot && roll.all_ready &&
        ledger->unattended < MOST_UNATTENDED_TURNS)
        return (struct appointment){DO_RESOLVE, DUE_AT_ONCE};
    if (m->terms.early && roll.all_ready && roll.stirred && ledger->settled < ledger->deadline)
        return (struct appointment){DO_RESOLVE, ledger->settled};
    return around_deadline(m, &roll, now);
}

bool schedule_waits_for_nobody(const step *s)
{
    struct appointment next = next_appointment(s->match, s->office->now);
    return next.action == DO_RESOLVE && next.time == DUE_AT_ONCE && !s->match->terms.judged;
}

/* While a turn is judged, the moderator's word is kept for its report. */
static bool has_news(const match *m, const member *who)
{
    return m->play && !m->ledger.judging && member_is_insider(who) &&
           (who->board_changed ||
            report_context_has_story(m->play->journal, (guint)who->news_told, step_viewer(m, who)));
}

gint64 schedule_due(const step *s)
{
    for (guint i = 0; i < s->match->members->len; i++)
        if (has_news(s->match, match_member(s->match, i)))
            return DUE_AT_ONCE;
    return next_appointment(s->match, s->office->now).time;
}

/* A moderator who plays is told nothing that their seat is not. */
static bool hears_as_seat(const match *m, const member *who)
{
    return who->role == ROLE_MODERATOR && step_moderator_plays(m) &&
           g_str_equal(match_seat(m, who->seat)->address, who->address);
}

/* Rulings from the shell wait for this, so that several make one mail. */
static void post_news(step *s)
{
    const match *m = s->match;
    for (guint i = 0; i < m->members->len; i++) {
        member *who = match_member(m, i);
        if (!has_news(m, who) || step_has_report(s, who))
            continue;
        if (who->board_changed) {
            step_post_report(s, who, POST_UPDATE);
            continue;
        }
        struct post *receipt = step_receipt(s, who);
        if (!receipt && hears_as_seat(m, who)) {
            who->news_told = (int)m->play->journal->len;
            continue;
        }
        json_set(
            (receipt ? receipt : step_post(s, who, "news.md"))->context, "news",
            report_context_story(m->play->journal, (guint)who->news_told, step_viewer(m, who)));
        who->news_told = (int)m->play->journal->len;
    }
}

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

static bool hand_to_judge(step *s, GError **error)
{
    json_object *preview = turn_preview(s, NULL);
    if (!preview)
        return turn_commit(s, DEED_TURN, IN_GOOD_TIME, error); /* which reports the fault */

    const member *moderator = match_moderator(s->match);
    member stand_in = context_stand_in(ROLE_MODERATOR);
    json_object *context = step_post(s, moderator ? moderator : &stand_in, "judge.md")->context;
    json_set(context, "preview", preview);
    context_add_seats(context, s->match, NULL);
    s->match->ledger.judging = true;
    step_log(s, "turn %d is closed, and waits for the moderator's \"resolve now\"",
             s->match->ledger.turn);
    return true;
}

static bool keep_appointment(step *s, enum action action, GError **error)
{
    struct ledger *ledger = &s->match->ledger;
    bool expired = action == DO_EXPIRE || (ledger->judging && ledger->deadline <= s->office->now);
    if (action == DO_REMIND || action == DO_WARN) {
        ledger->reminded = true;
        ledger->overdue = action == DO_WARN;
        post_reminders(s, ledger->overdue);
        return true;
    }
    if (action != DO_DEED && s->match->terms.judged)
        return hand_to_judge(s, error);
    return turn_commit(s, action == DO_DEED ? ledger->deed : DEED_TURN,
                       expired ? AT_THE_DEADLINE : IN_GOOD_TIME, error);
}

bool schedule_tick(step *s, GError **error)
{
    office *o = s->office;
    bool committed = false;
    for (;;) {
        int turn = s->match->ledger.turn;
        struct appointment next = next_appointment(s->match, o->now);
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
    post_news(s);
    return (committed && s->posts->len == 0) || step_commit(s, error);
}

gint64 schedule_avoid_absences(const match *m, gint64 deadline)
{
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (deadline >= who->away_from && deadline < who->away_to)
            return schedule_avoid_absences(
                m, timetable_postpone(&m->terms.deadline, m->terms.zone, deadline, who->away_to));
    }
    return deadline;
}

void schedule_set_deadline(step *s, gint64 deadline)
{
    struct ledger *ledger = &s->match->ledger;
    ledger->deadline = deadline;
    ledger->overdue = ledger->judging = false;

    /* The news of the new deadline is reminder enough, if that is already close. */
    ledger->reminded = deadline - s->match->terms.remind <= s->office->now;
}

/* A deadline counted from a clock that has gone back would pass as soon as that is put right. */
static gint64 match_time(const step *s)
{
    return MAX(s->office->now, s->match->ledger.opened);
}

static gint64 usual_deadline(const step *s)
{
    const match *m = s->match;
    return schedule_avoid_absences(
        m, timetable_next(&m->terms.deadline, m->terms.zone, match_time(s)));
}

static void warn_of_clock(step *s)
{
    g_autofree char *opened = clock_format_utc(s->match->ledger.opened);
    office_warn(s->office,
                "%s: the clock has gone back, so the deadline counts from %s; if the clock is "
                "right now, give the match a \"deadline TIME\"",
                s->match->name, opened);
}

void schedule_open_turn(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    if (ledger->opened > s->office->now + HOUR && ledger->status != STATUS_OVER)
        warn_of_clock(s);
    ledger->opened = match_time(s);
    ledger->settled = s->office->now + s->match->terms.settle;
    schedule_set_deadline(s, ledger->status == STATUS_OVER ? NEVER : usual_deadline(s));
}

bool schedule_follow_timetable(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    gint64 deadline = usual_deadline(s);
    if (deadline != NEVER && ledger->deadline != NEVER)
        return false;
    schedule_set_deadline(s, deadline);
    ledger->time_left = deadline == NEVER ? NEVER : deadline - s->office->now;
    return true;
}

void schedule_pause(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    if (ledger->status == STATUS_RUNNING)
        ledger->time_left = ledger->deadline == NEVER ? NEVER : ledger->deadline - s->office->now;
    ledger->status = STATUS_PAUSED;
}

void schedule_resume(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    bool reminded = ledger->reminded;
    bool judging = ledger->judging;
    gint64 deadline = MIN(s->office->now + ledger->time_left, NEVER);
    bool in_grace = ledger->overdue && !*ledger->trouble && s->match->terms.missed != MISSED_WAIT &&
                    ledger->time_left <= 0 && ledger->time_left + s->match->terms.grace > 0;
    ledger->status = STATUS_RUNNING;
    ledger->trouble[0] = '\0';
    if (in_grace) {
        ledger->deadline = deadline;
        return;
    }
    schedule_set_deadline(s, ledger->time_left > 0 ? schedule_avoid_absences(s->match, deadline)
                                                   : usual_deadline(s));
    ledger->reminded |= reminded && ledger->time_left > 0;
    ledger->judging = judging;
}

bool schedule_restart_if_late(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    gint64 now = s->office->now;
    gint64 deadline = usual_deadline(s);
    if (ledger->status != STATUS_RUNNING || ledger->judging || now - ledger->opened < OUTBOX_LATE ||
        deadline == NEVER || deadline <= ledger->deadline)
        return false;

    ledger->opened = now;
    schedule_set_deadline(s, deadline);
    g_autofree char *time = clock_format_local(deadline, s->match->terms.zone);
    step_notice(s, NULL, "This turn's reports went out late, so its deadline is now %s.", time);
    step_log(s, "the reports went out late, so the deadline is moved");
    return true;
}

bool schedule_reports_sent(step *s, GError **error)
{
    if (!schedule_restart_if_late(s))
        return true;
    post_news(s);
    return step_commit(s, error);
}
