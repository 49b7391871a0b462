#include "office/match/dormancy.h"

#include "office/match/deadline.h"

enum {
    QUIET_TURNS = 5,
    SHORTEST_SILENCE = 2 * DAY, /* so that a match of hourly turns does not doze off overnight */
};

void dormancy_note_life(step *s)
{
    struct ledger *ledger = &s->match->ledger;
    ledger->heard = s->office->now;
    ledger->quiet_turns = 0;
    ledger->last_notice = false;
}

bool dormancy_note_player(step *s)
{
    const struct ledger *ledger = &s->match->ledger;
    dormancy_note_life(s);
    if (ledger->status != STATUS_PAUSED || ledger->pause != PAUSE_DORMANT)
        return false;
    deadline_resume(s);
    step_notice(s, NULL, "A player has written, so the match goes on.");
    step_log(s, "a player has written, so it wakes");
    return true;
}

static bool has_players(const match *m)
{
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (!member_is_bot(match_seat(m, seat)))
            return true;
    return false;
}

bool dormancy_notice_is_due(const match *m, gint64 now)
{
    const struct ledger *ledger = &m->ledger;
    return ledger->quiet_turns >= QUIET_TURNS && !ledger->last_notice &&
           ledger->deadline != NEVER && now - ledger->heard >= SHORTEST_SILENCE &&
           !match_is_interrupted(m) && has_players(m);
}

void dormancy_give_notice(step *s)
{
    match *m = s->match;
    m->ledger.last_notice = true;
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (member_is_insider(who) && !step_is_also_seat(m, who))
            step_post(s, who, "last-notice.md");
    }
    step_log(s, "nobody writes, so the players get a last notice");
}

/* The last notice has said that this would happen, so nobody is mailed again. */
bool dormancy_at_deadline(step *s)
{
    match *m = s->match;
    if (!m->ledger.last_notice) {
        m->ledger.quiet_turns += !match_is_interrupted(m);
        return false;
    }
    dormancy_note_life(s);
    deadline_pause(s, PAUSE_DORMANT);
    int told = (int)m->play->journal->len;
    step_notice(s, NULL, "Nobody has written for a long time, so the match pauses.");
    for (guint i = 0; i < m->members->len; i++)
        if (match_member(m, i)->news_told == told)
            match_member(m, i)->news_told = (int)m->play->journal->len;
    step_log(s, "nobody writes, so it pauses until a player does");
    return true;
}
