#include "office/match/deadline.h"

#include "office/outgoing/outbox.h"
#include "store/life.h"

enum {
    QUICK_PART = 3,            /* of the time that a whole turn has */
    LATEST_RUN = 6 * HOUR,     /* after a deadline, that still counts as on time */
    SHORTEST_TURN = 12 * HOUR, /* on a timetable of weekdays */
};

/* The days after which a moderator who has yet to judge is reminded. */
static const int nudge_days[] = {1, 3, 7, 14, 28};

gint64 deadline_avoid_absences(const match *m, gint64 deadline)
{
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (deadline >= who->away_from && deadline < who->away_to)
            return deadline_avoid_absences(
                m, timetable_postpone(&m->terms.deadline, m->terms.zone, deadline, who->away_to));
    }
    return deadline;
}

static void move_to(step *s, gint64 deadline)
{
    struct ledger *ledger = &s->match->ledger;
    ledger->deadline = deadline;
    ledger->overdue = false;

    /* If the reminder's time has already passed, the news of the new deadline serves as one. */
    ledger->reminded = deadline - s->match->terms.remind <= s->office->now;
}

void deadline_set(step *s, gint64 deadline)
{
    move_to(s, deadline);
    life_reopen_orders(&s->match->ledger);
}

static void keep_time_left(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    ledger->time_left = ledger->deadline == NEVER ? NEVER : ledger->deadline - s->office->now;
}

/*
 * The time to count a deadline from. If the host's clock has jumped back, this is when the turn
 * opened: a deadline counted from the wrong time would pass as soon as the clock was put right.
 */
static gint64 match_time(const step *s)
{
    return MAX(s->office->now, s->match->ledger.opened);
}

/* The time for answering a short mail, or 0 if the usual deadline holds. */
static gint64 quick_span(const match *m)
{
    bool is_interlude = m->play && play_is_in_interlude(m->play);
    if (!m->ledger.unreported && !is_interlude)
        return 0;
    if (m->terms.quick > 0 || !(is_interlude || match_is_interrupted(m)))
        return m->terms.quick;
    return timetable_period(&m->terms.deadline) / QUICK_PART;
}

/*
 * On a timetable of weekdays the next deadline is at least a day off. If the last has just passed,
 * that day counts from it, less an hour for summer time. Otherwise a run that came seconds after a
 * daily deadline would skip tomorrow's.
 */
static gint64 next_on_timetable(const step *s)
{
    const match *m = s->match;
    const struct timetable *times = &m->terms.deadline;
    gint64 now = match_time(s);
    gint64 last = m->ledger.deadline;
    if (times->weekdays && last <= now && now <= last + m->terms.grace + LATEST_RUN) {
        gint64 next = timetable_next(times, m->terms.zone, last - HOUR);
        if (next >= now + SHORTEST_TURN)
            return next;
    }
    return timetable_next(times, m->terms.zone, now);
}

static gint64 usual_deadline(const step *s)
{
    const match *m = s->match;
    gint64 quick = quick_span(m);
    return deadline_avoid_absences(m, quick > 0 ? match_time(s) + quick : next_on_timetable(s));
}

static void warn_of_clock(step *s)
{
    g_autofree char *opened = clock_format_utc(s->match->ledger.opened);
    office_warn(s->office,
                "%s: the clock has gone back, so the deadline counts from %s; if the clock is "
                "right now, give the match a \"deadline TIME\"",
                s->match->name, opened);
}

void deadline_open_turn(step *s, bool attended)
{
    struct ledger *ledger = &s->match->ledger;
    if (ledger->opened > s->office->now + HOUR && ledger->status != STATUS_OVER)
        warn_of_clock(s);
    ledger->unattended = attended ? 0 : ledger->unattended + 1;
    ledger->opened = match_time(s);
    ledger->settled = s->office->now + s->match->terms.settle;
    deadline_set(s, ledger->status == STATUS_OVER ? NEVER : usual_deadline(s));
    if (ledger->status == STATUS_PAUSED)
        keep_time_left(s);
}

bool deadline_follow_timetable(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    gint64 deadline = usual_deadline(s);
    if (deadline != NEVER && ledger->deadline != NEVER)
        return false;
    deadline_set(s, deadline);
    keep_time_left(s);
    return true;
}

void deadline_trust_clock(step *s)
{
    s->match->ledger.opened = MIN(s->match->ledger.opened, s->office->now);
}

void deadline_note_reminder(match *m, bool overdue)
{
    m->ledger.reminded = true;
    m->ledger.overdue = overdue;
}

void deadline_begin_judging(step *s)
{
    life_begin_judging(&s->match->ledger);
    s->match->ledger.closed = s->office->now;
    s->match->ledger.nudges = 0;
}

/* A match of format 1 has no note of when its orders closed. */
gint64 deadline_next_nudge(const match *m)
{
    const struct ledger *ledger = &m->ledger;
    if (!match_moderator(m) || ledger->nudges < 0 ||
        ledger->nudges >= (int)G_N_ELEMENTS(nudge_days))
        return NEVER;
    return MAX(ledger->closed, ledger->opened) + (gint64)nudge_days[ledger->nudges] * DAY;
}

/* After an outage several may be due, and one stands for all. */
void deadline_note_nudge(step *s)
{
    while (deadline_next_nudge(s->match) <= s->office->now)
        s->match->ledger.nudges++;
}

void deadline_settle_at(match *m, gint64 time)
{
    m->ledger.settled = time;
}

void deadline_pause(step *s, enum pause pause)
{
    if (s->match->ledger.status == STATUS_RUNNING)
        keep_time_left(s);
    life_pause(&s->match->ledger, pause);
}

/*
 * A match that was paused in its grace period gets the rest of that period. Any other gets the time
 * that it had left, or a whole new deadline if it had none.
 */
void deadline_resume(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    bool reminded = ledger->reminded;
    gint64 deadline = MIN(s->office->now + ledger->time_left, NEVER);
    bool in_grace = ledger->overdue && !*ledger->trouble && s->match->terms.missed != MISSED_WAIT &&
                    ledger->time_left <= 0 && ledger->time_left + s->match->terms.grace > 0;
    life_resume(ledger);
    if (in_grace) {
        ledger->deadline = deadline;
        return;
    }
    move_to(s, ledger->time_left > 0 ? deadline_avoid_absences(s->match, deadline)
                                     : usual_deadline(s));
    ledger->reminded |= reminded && ledger->time_left > 0;
}

void deadline_extend_paused(match *m, gint64 span)
{
    m->ledger.time_left = MAX(m->ledger.time_left, 0) + span;
    life_reopen_orders(&m->ledger);
}

bool deadline_restart(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    gint64 deadline = usual_deadline(s);
    if (ledger->status != STATUS_RUNNING || ledger->judging || deadline == NEVER ||
        deadline <= ledger->deadline)
        return false;
    ledger->opened = s->office->now;
    deadline_set(s, deadline);
    return true;
}

bool deadline_restart_if_late(step *s)
{
    const struct ledger *ledger = &s->match->ledger;
    if (s->office->now - ledger->opened < OUTBOX_LATE || !deadline_restart(s))
        return false;
    g_autofree char *time = clock_format_local(ledger->deadline, s->match->terms.zone);
    step_notice(s, NULL, "This turn's reports went out late, so its deadline is now %s.", time);
    step_log(s, "the reports went out late, so the deadline is moved");
    return true;
}
