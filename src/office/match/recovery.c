#include "office/match/recovery.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/play/catch_up.h"
#include "office/match/deadline.h"
#include "office/match/dormancy.h"
#include "office/match/turn.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/publishing.h"
#include "store/life.h"
#include "store/script_change.h"

/*
 * A record has the sheets that its turn began with. Playing the turn again shows which lines
 * outlived it. If today's rules cannot do that, the standing orders are kept.
 */
static void keep_unused_lines(const match *m, const history *h, json_object *record, play *p)
{
    enum deed deed = record_deed(record);
    if (deed != DEED_TURN && deed != DEED_ROLLBACK)
        return;
    g_autoptr(json_object) previous = match_record_in(m, h, history_last_turn(h) - 1, NULL);
    g_autoptr(play) again = deed == DEED_TURN && previous
                                ? record_play_before(record, previous, m->rules, &p->secret, NULL)
                                : NULL;
    bool replays = again && record_perform(again, record, (struct precedent){0}, NULL);
    FOR_EACH_SEAT (seat, p->at.shown) {
        struct sheet recorded = p->sheets[seat];
        if (replays) {
            p->sheets[seat] = again->sheets[seat];
            again->sheets[seat] = recorded;
        } else {
            sheet_keep_standing(&p->sheets[seat]);
        }
    }
}

static bool follow_history(step *s, GError **error)
{
    match *m = s->match;
    struct key secret = match_secret(m);
    g_autofree char *repository = match_repository(m);
    if (!m->play)
        return fail(error, EX_DATAERR,
                    "its file is from before it began, and %s is not; restore a later backup",
                    repository);
    g_autoptr(history) h = history_open_whole(repository, error);
    int last = h ? history_last_turn(h) : 0;
    g_autoptr(json_object) record =
        h && script_change_follow(m, h, error) ? match_record_in(m, h, last, error) : NULL;
    g_autoptr(play) p = record ? record_play(record, m->rules, &secret, error) : NULL;
    g_autofree char *head = p ? history_commit_id(h, last) : NULL;
    if (!p)
        return fail_within(error,
                           "its history has tags from turn-%d on, which it has not played and "
                           "cannot take up; delete those tags, or use \"turnpost restore\": ",
                           m->ledger.turn);
    if (!match_owe_head(m, head, error))
        return false;

    step_log(s, "the history is ahead, so the match goes from turn %d to turn %d", m->ledger.turn,
             last + 1);
    keep_unused_lines(m, h, record, p);
    p->pace = m->terms.pace;
    turn_take_up(s, g_steal_pointer(&p), last);
    if (record_revision(record) != m->game->revision && catch_up_is_needed(m->play))
        life_call_for_catch_up(&m->ledger);

    /*
     * The turn's first reports went out long ago. A finished match needs no more, and a mailbox
     * would drop a second mail with a first report's Message-ID.
     */
    if (m->ledger.status == STATUS_OVER)
        g_ptr_array_set_size(s->posts, 0);
    for (guint i = 0; i < s->posts->len; i++) {
        struct post *post = s->posts->pdata[i];
        post->kind = post->kind == POST_FIRST_REPORT ? POST_REPORT : post->kind;
    }
    return mirror_owe_push(m, error);
}

bool recovery_resume(step *s, GError **error)
{
    match *m = s->match;
    if (match_is_behind_history(m) && !follow_history(s, error))
        return false;
    if (!publishing_owe(s, error))
        return false;
    if (!m->play || m->ledger.status == STATUS_OVER)
        return true;
    dormancy_note_life(s);
    if (deadline_restart(s))
        step_log(s, "the home is back from a backup, so its clock starts again");
    step_notice(s, NULL,
                "This match has been restored from a backup. Please check your orders on file, and "
                "send again any that are missing.");
    for (guint i = 0; i < m->members->len; i++)
        if (member_is_insider(match_member(m, i)) && step_reports_to(m, match_member(m, i)))
            json_set_bool(step_post_report(s, match_member(m, i), POST_REPORT)->context, "restored",
                          true);
    return true;
}

static bool clock_has_run_down(const step *s)
{
    const struct ledger *ledger = &s->match->ledger;
    return ledger->status == STATUS_RUNNING && !ledger->judging && ledger->deadline != NEVER &&
           ledger->opened < s->office->now &&
           ledger->deadline - s->match->terms.remind <= s->office->now;
}

bool recovery_check(step *s, GError **error)
{
    bool is_restored =
        match_is_behind_history(s->match) || (s->office->is_copy && clock_has_run_down(s));
    return !is_restored || recovery_resume(s, error);
}
