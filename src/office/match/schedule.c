#include "office/match/schedule.h"

#include "office/match/agreement.h"
#include "office/match/deadline.h"
#include "office/match/dormancy.h"
#include "office/match/news.h"
#include "office/step/attendance.h"
#include "store/due.h"

enum {
    /* Bots alone could play for ever in one run. After this many turns they wait for deadlines. */
    MOST_UNATTENDED_TURNS = 50,
};

/* The next of these that is still to come: the reminder, the warning, the end of the turn. */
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

struct appointment schedule_next(const match *m, gint64 now)
{
    const struct ledger *ledger = &m->ledger;
    if (agreement_reached(m) != AGREED_NOTHING)
        return (struct appointment){DO_AS_AGREED, DUE_AT_ONCE};
    if (ledger->deed != DEED_NONE)
        return (struct appointment){DO_DEED, DUE_AT_ONCE};
    if (ledger->status != STATUS_RUNNING)
        return (struct appointment){DO_NOTHING, NEVER};
    if (ledger->judging)
        return (struct appointment){DO_NUDGE, deadline_next_nudge(m)};

    struct attendance roll = attendance_take(m);
    bool may_run =
        !roll.all_autopilot && roll.all_ready && ledger->unattended < MOST_UNATTENDED_TURNS;
    bool runs_itself = may_run && !roll.player_needed;
    bool was_answered_ahead = may_run && !roll.any_wrote && play_is_in_interlude(m->play);
    if ((runs_itself && !roll.player_asked) || was_answered_ahead)
        return (struct appointment){DO_RESOLVE, DUE_AT_ONCE};

    /*
     * If the turn is a bot's, people who are asked only optional questions have no cause to write.
     */
    if (m->terms.early && roll.all_ready && (roll.stirred || (runs_itself && roll.bot_needed)) &&
        ledger->settled < ledger->deadline)
        return (struct appointment){DO_RESOLVE, ledger->settled};
    if (dormancy_notice_is_due(m, now))
        return (struct appointment){DO_GIVE_NOTICE, DUE_AT_ONCE};
    return around_deadline(m, &roll, now);
}

bool schedule_waits_for_nobody(const step *s)
{
    struct appointment next = schedule_next(s->match, s->office->now);
    return next.action == DO_RESOLVE && next.time == DUE_AT_ONCE && !s->match->terms.judged;
}

gint64 schedule_due(const step *s)
{
    gint64 news = news_due(s->match);
    return news == DUE_AT_ONCE ? news : MIN(news, schedule_next(s->match, s->office->now).time);
}
