#include "office/match/turn.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/play/bot.h"
#include "engine/play/rehearsal.h"
#include "history/history_files.h"
#include "office/match/anonymity.h"
#include "office/match/deadline.h"
#include "office/match/schedule.h"
#include "office/match/step_commit.h"
#include "office/outgoing/hooks.h"
#include "office/outgoing/keepsakes.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/publishing.h"
#include "office/step/attendance.h"
#include "report/picture.h"
#include "report/report_context.h"
#include "store/life.h"
#include "store/script_change.h"

enum {
    MISSES_FOR_AUTOPILOT = 2,
};

/* A vacant seat counts, since whoever takes it gets what the bot has left. */
static bool has_people(const match *m)
{
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (!member_is_bot(match_seat(m, seat)) || match_seat(m, seat)->vacant)
            return true;
    return match_moderator(m) && !member_is_bot(match_moderator(m));
}

/* A copy of the play, on which the bots have written their orders. */
static play *play_with_bots(const match *m, const struct attendance *roll)
{
    struct key secret = match_secret(m);
    play *p = play_copy(m->play, &secret);
    enum bot_kind kind = has_people(m) ? BOT_STAND_IN : BOT_SENSIBLE;
    FOR_EACH_SEAT (seat, p->at.shown) {
        const member *who = match_seat(m, seat);
        if (member_is_bot(who) || who->autopilot ||
            (m->terms.missed == MISSED_BOT && !roll->answered[seat]))
            bot_file(p, seat, kind, true);
    }
    return p;
}

json_object *turn_preview(const step *s, GError **error)
{
    struct attendance roll = attendance_take(s->match);
    g_autoptr(play) p = play_with_bots(s->match, &roll);
    return play_resume(p, error)
               ? report_context_story(p->journal, s->match->play->journal->len, MODERATOR)
               : NULL;
}

static play *play_for(match *m, enum deed deed, const struct attendance *roll, GError **error)
{
    struct key secret = match_secret(m);
    if (deed == DEED_TURN)
        return play_with_bots(m, roll);
    if (m->new_script)
        return script_change_play(m, error);
    if (deed != DEED_SET_UP)
        return play_copy(m->play, &secret);
    if (m->terms.anonymous && !m->rules && !anonymity_mask_seats(m, error))
        return NULL;
    m->rules = m->rules ? m->rules : match_rules(m, error);
    return m->rules ? play_new(m->rules, &secret, m->terms.pace) : NULL;
}

static bool perform(const match *m, play *p, json_object *record, GError **error)
{
    enum deed deed = record_deed(record);
    g_autofree struct state *options = NULL;
    g_autoptr(json_object) earlier = NULL;
    if (deed == DEED_SET_UP)
        options = match_options(m, m->rules, NULL, error);
    if (deed == DEED_ROLLBACK) {
        json_set_int(record, "back_to", m->ledger.rollback_to);
        earlier = match_record(m, m->ledger.rollback_to - 1, error);
    }
    if ((deed == DEED_SET_UP && !options) || (deed == DEED_ROLLBACK && !earlier))
        return false;
    if (m->terms.anonymous)
        anonymity_note_players(m, record);
    if (m->new_script)
        json_set_bool(record, "new_script", true);
    return record_perform(p, record, (struct precedent){options, earlier}, error) &&
           (deed == DEED_END || play_rehearse(p, error)) && record_finish(record, p, error);
}

static void post_reports(step *s)
{
    match *m = s->match;
    m->ledger.unreported = false;
    m->ledger.reported_phase = m->play->at.serial;
    for (guint i = 0; i < m->members->len; i++)
        if (step_reports_to(m, match_member(m, i)))
            step_post_report(s, match_member(m, i), POST_FIRST_REPORT);
}

/*
 * A seat whose reply has just ended the turn is told where things stand, asked or not. But if the
 * turn has stopped only for bots, the receipt waits for the mail that
 * follows.
 */
static void post_questions(step *s)
{
    const match *m = s->match;
    struct attendance roll = attendance_take(m);
    bool goes_on = schedule_waits_for_nobody(s);
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        struct post *receipt = step_receipt(s, match_seat(m, seat));
        if (!roll.awaited[seat] && receipt && goes_on && !receipt->attachments)
            receipt->is_held = true;
        else if (roll.awaited[seat] || receipt)
            step_post_question(s, match_seat(m, seat));
    }
}

/*
 * An interlude that needs nobody is played at once, so all of its mail waits for the next report.
 */
static void pass_interlude(step *s)
{
    match *m = s->match;
    m->ledger.unreported = true;
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        struct post *receipt = step_receipt(s, match_seat(m, seat));
        if (receipt && !receipt->attachments)
            receipt->is_held = true;
    }
}

bool turn_pause_for_trouble(step *s, const char *trouble, GError **error)
{
    match *m = s->match;
    deadline_pause(s, PAUSE_RULED);
    life_pause_for_trouble(&m->ledger, trouble);
    script_change_drop(m);
    if (m->ledger.unreported)
        post_reports(s);
    step_notice(s, NULL,
                "The turn could not be played, so the match is paused. All orders are kept.");
    if (match_moderator(m)) {
        step_post(s, match_moderator(m), "trouble.md");
        match_moderator(m)->news_told = (int)m->play->journal->len;
    }

    /* The rules' message may hold a secret of the game, so it is kept out of the log. */
    g_autoptr(GError) report = NULL;
    error_set(&report, EX_SOFTWARE,
              "the rules failed, so the match is paused; \"turnpost status %s\" says why", m->name);
    office_trouble(s->office, "rules", m->name, &report);
    return step_commit(s, error);
}

static void note_attendance(const match *m, enum deed deed, enum occasion occasion,
                            const struct attendance *roll)
{
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        member *who = match_seat(m, seat);
        who->late =
            deed == DEED_TURN && (!roll->answered[seat] || (m->ledger.unreported && who->late));

        /* Someone who reads mail every other day can miss a short deadline, and still be there. */
        if (deed == DEED_TURN && occasion == AT_THE_DEADLINE && roll->silent[seat] &&
            !match_is_interrupted(m) && !play_is_in_interlude(m->play))
            who->misses++;
        else if (deed == DEED_TURN && roll->asked[seat] && !roll->silent[seat] && !who->autopilot)
            who->misses = 0;
        if (who->misses >= MISSES_FOR_AUTOPILOT && !who->autopilot)
            who->autopilot = AUTOPILOT_MISSED;
        who->wrote &= deed == DEED_CATCH_UP; /* which keeps the sheets */
    }
}

static void add_to_story(match *m, journal *told)
{
    if (!m->ledger.unreported) {
        g_array_set_size(m->last, 0);
        m->ledger.story_from = m->ledger.turn;
    }
    gsize count = 0;
    g_autofree struct entry *entries = g_array_steal(told, &count);
    g_array_append_vals(m->last, entries, (guint)count);
}

/* Makes `played` the match's own play, opens the next turn and queues its reports. */
static void open_next_turn(step *s, play *played, enum deed deed, const struct attendance *roll)
{
    match *m = s->match;
    struct ledger *ledger = &m->ledger;
    g_clear_pointer(&m->play, play_free);
    add_to_story(m, played->journal);
    m->play = played;
    json_object_put(m->rulings);
    m->rulings = json_object_new_array();

    life_finish_deed(ledger, play_over(played));
    for (guint i = 0; i < m->members->len; i++)
        match_member(m, i)->news_told = 0;

    if (deed == DEED_TURN && play_is_in_interlude(played) && schedule_waits_for_nobody(s)) {
        pass_interlude(s);
        return;
    }

    /* In mid-phase only those who are asked get a mail, and the story waits for the next report. */
    bool is_mid_phase = deed == DEED_TURN && position_awaits_calls(&played->at) &&
                        played->at.serial == ledger->reported_phase;
    ledger->unreported = is_mid_phase;
    deadline_open_turn(s, roll->stirred);

    /* At exact pace a phase may open with only a bot to decide, and nobody wants a mail for it. */
    ledger->unreported |= m->terms.pace == PACE_EXACT && ledger->turn > 1 && s->posts->len == 0 &&
                          roll->all_answered && schedule_waits_for_nobody(s);
    if (is_mid_phase)
        post_questions(s);
    else if (!ledger->unreported)
        post_reports(s);
}

void turn_take_up(step *s, play *played, int turn)
{
    match *m = s->match;
    struct attendance roll = attendance_take(m);
    m->ledger.unreported = false;
    note_attendance(m, DEED_RESTART, IN_GOOD_TIME, &roll);
    while (m->ledger.turn < turn)
        life_finish_deed(&m->ledger, false);
    open_next_turn(s, played, DEED_RESTART, &roll);
}

bool turn_commit(step *s, enum deed deed, enum occasion occasion, GError **error)
{
    match *m = s->match;
    struct attendance roll = attendance_take(m);
    g_autoptr(side_job) drawing =
        m->rules && rules_have_picture(m->rules) ? picture_load_ahead() : NULL;

    /* A script may have failed on a line that is no longer on file. */
    g_free(game_take_fault(m->game, true));
    g_autoptr(play) p = play_for(m, deed, &roll, error);
    if (!p)
        return false;

    g_autoptr(json_object) record = record_new(p, m->ledger.turn, deed, m->rulings);
    g_autoptr(GError) fault = NULL;
    if (!perform(m, p, record, &fault)) {
        if (deed != DEED_SET_UP && fault->code != EX_TEMPFAIL)
            return turn_pause_for_trouble(s, fault->message, error);
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }

    /* These turns surely mail the board, so it is drawn while the history is written. */
    if (has_people(m) && !position_awaits_calls(&p->at) && !play_is_in_interlude(p))
        step_begin_picture(s, p);
    if (record_has_new_script(record))
        script_change_adopt(m);
    g_autofree char *message = history_files_message(
        &(struct played_turn){.match = m->name, .number = m->ledger.turn, .play = p});
    g_autoptr(file_set) files = history_files_of_turn(m, p, message, record, error);
    g_autofree char *repository = match_repository(m);
    g_autofree char *parent = g_strdup(m->ledger.head);
    struct commit_draft draft = {repository, parent,  m->ledger.turn,
                                 files,      message, s->office->now};
    if (!files || !match_owe_commit(m, &draft, error))
        return false;
    step_log(s, "turn %d (%s) is commit %s", m->ledger.turn, deed_names.words[deed],
             m->ledger.head);
    note_attendance(m, deed, occasion, &roll);
    open_next_turn(s, g_steal_pointer(&p), deed, &roll);
    if (m->ledger.status == STATUS_OVER)
        keepsakes_add_to_reports(s, &draft);
    return hooks_owe_turn(s, error) && publishing_owe(s, error) && mirror_owe_push(m, error) &&
           step_commit(s, error);
}
