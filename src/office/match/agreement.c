#include "office/match/agreement.h"

#include "office/match/deadline.h"
#include "store/life.h"

static bool agrees(const member *seat, enum agreement proposal)
{
    return proposal == AGREED_END ? seat->agrees_to_end : seat->agrees_to_pause;
}

struct phrase agreement_lacks(const match *m, enum agreement proposal)
{
    g_autoptr(view) public = play_view(m->play, EVERYONE);
    struct phrase names = {0};
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        const member *who = match_seat(m, seat);
        bool is_out = m->game->is_out && m->game->is_out(public->g, seat);
        if (!member_is_bot(who) && !who->autopilot && !is_out && !agrees(who, proposal))
            phrase_item(&names, "%s", who->name);
    }
    return names;
}

int agreement_count(const match *m, enum agreement proposal)
{
    int count = 0;
    for (int seat = 0; seat < match_seat_count(m); seat++)
        count += agrees(match_seat(m, seat), proposal);
    return count;
}

static bool is_agreed(const match *m, enum agreement proposal)
{
    return agreement_count(m, proposal) > 0 && agreement_lacks(m, proposal).length == 0;
}

enum agreement agreement_reached(const match *m)
{
    if (!m->play || m->ledger.status == STATUS_OVER || m->ledger.deed == DEED_END)
        return AGREED_NOTHING;
    if (is_agreed(m, AGREED_END))
        return AGREED_END;
    return m->ledger.status == STATUS_RUNNING && is_agreed(m, AGREED_PAUSE) ? AGREED_PAUSE
                                                                            : AGREED_NOTHING;
}

void agreement_carry_out(step *s)
{
    match *m = s->match;
    if (agreement_reached(m) == AGREED_END) {
        step_notice(s, NULL, "All players agree, so the match ends.");
        life_agree_to_end(&m->ledger);
        return;
    }
    for (int seat = 0; seat < match_seat_count(m); seat++)
        match_seat(m, seat)->agrees_to_pause = false;
    deadline_pause(s, PAUSE_AGREED);
    step_notice(s, NULL, "All players agree, so the match pauses. Orders are still taken.");
    step_log(s, "the players agree to pause");
}
