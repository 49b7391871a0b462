#include "office/step/attendance.h"

#include "engine/play/open_questions.h"

static bool has_plan_due(const struct sheet *sheet)
{
    for (guint i = 0; i < sheet->lines->len; i++)
        if (sheet_line(sheet, i)->lifetime < LIFETIME_ALWAYS)
            return true;
    return false;
}

static bool would_be_ready(const open_questions *questions)
{
    struct sheet unhurried = *questions->sheet;
    open_questions supposed = *questions;
    unhurried.wait = false;
    supposed.sheet = &unhurried;
    return open_questions_ready(&supposed);
}

/* With `or_later`, a question counts that will have a short mail of its own. */
static bool has_decision(const open_questions *questions, bool or_later)
{
    for (guint i = 0; i < questions->list->len; i++) {
        const struct open_question *item = open_question_at(questions, i);
        if (item->need != NEED_OPTIONAL || (or_later && item->later))
            return true;
    }
    return false;
}

struct attendance attendance_take(const match *m)
{
    struct attendance roll = {.all_ready = true, .all_answered = true};
    bool any_player = false;
    for (int seat = 0; m->play && seat < rules_seats(m->rules)->count; seat++) {
        const member *who = match_seat(m, seat);
        bool attends = !member_is_bot(who) && !who->autopilot;
        g_autoptr(open_questions) questions = open_questions_new(m->play, seat);
        roll.asked[seat] = open_questions_asked(questions);
        roll.ready[seat] =
            (!attends && !who->wrote) || member_is_bot(who) || open_questions_ready(questions);
        roll.answered[seat] = roll.ready[seat] || would_be_ready(questions);
        roll.silent[seat] = !roll.answered[seat] && !who->wrote;
        roll.awaited[seat] = attends && roll.asked[seat] &&
                             !(match_is_interrupted(m) && roll.ready[seat] && !who->wrote);

        roll.all_ready &= roll.ready[seat];
        roll.all_answered &= roll.answered[seat];
        roll.any_silent |= roll.silent[seat];
        roll.player_asked |= roll.awaited[seat];
        roll.player_needed |= roll.awaited[seat] && has_decision(questions, false);
        roll.bot_needed |= !attends && has_decision(questions, true);
        roll.all_autopilot |= who->autopilot != AUTOPILOT_OFF;
        roll.any_wrote |= who->wrote;
        roll.stirred |= who->wrote || (attends && has_plan_due(questions->sheet));
        any_player |= attends;
    }
    roll.all_autopilot &= !any_player;
    return roll;
}
