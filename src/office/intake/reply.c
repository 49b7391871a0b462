#include "office/intake/reply.h"

#include "office/commands/commands.h"
#include "office/intake/left_out.h"
#include "office/intake/repeats.h"
#include "office/intake/request_obey.h"
#include "office/intake/request_read.h"
#include "office/intake/script.h"
#include "office/match/deadline.h"

enum {
    MOST_MAILS_AN_HOUR = 60,
    FASTEST_CLOCK = 5 * MINUTE, /* how far ahead of ours a sender's may be */
};

static void give_roles(request *r, const letter *l, member *holder)
{
    const match *m = r->step->match;
    const member *moderator = match_find_address(m, ROLE_MODERATOR, l->mail->from);
    member *seat = match_find_address(m, ROLE_SEAT, l->mail->from);
    bool both = moderator && seat && (holder == moderator || holder == seat);
    r->sender = holder;
    r->seat = both || holder == seat ? seat : NULL;
    r->moderates = both || holder == moderator;
}

/*
 * A mail shows that the player is there, and so ends an autopilot that missed turns brought on. But
 * an auto-responder's first mails look like the player's. Once it is recognised, the autopilot that
 * it ended is put back.
 */
static void note_presence(request *r, struct streak *streak, enum answering answering,
                          bool has_changed)
{
    member *seat = r->seat;
    streak->woke &= !has_changed;
    if (answering == ANSWERING_FREELY)
        seat->misses = 0;
    if (answering == ANSWERING_FREELY && seat->autopilot == AUTOPILOT_MISSED) {
        seat->autopilot = AUTOPILOT_OFF;
        streak->woke = !has_changed;
        request_say(r, "Welcome back. Autopilot is off.");
    } else if (answering >= ANSWERING_LAST && streak->woke && !seat->autopilot) {
        seat->autopilot = AUTOPILOT_MISSED;
        seat->wrote = streak->woke = false;
    }
    if (seat->autopilot == AUTOPILOT_MISSED)
        request_say(r, "The bot plays for you until you send an order, or \"autopilot off\".");
}

/* A mail cannot have been written before the turn that it answers, or after it came. */
static gint64 believable_date(const match *m, const letter *l)
{
    gint64 date = l->mail->date;
    bool is_possible = date >= m->ledger.opened && date <= l->arrived + FASTEST_CLOCK;
    return is_possible ? MIN(date, l->arrived) : 0;
}

/* Takes back the mail that has been queued for a member since there were `before` posts. */
static void drop_answers(step *s, guint before, const member *who)
{
    for (guint i = s->posts->len; i-- > before;)
        if (g_str_equal(((struct post *)s->posts->pdata[i])->to.address, who->address))
            g_ptr_array_remove_index(s->posts, i);
}

static bool read_lines(request *r, const letter *l, int count, GError **error)
{
    if (count > MOST_MAILS_AN_HOUR) {
        request_refuse(r, NULL,
                       "one seat may send at most 60 mails an hour; this one was not read, and "
                       "more in this hour will not be answered");
    } else if (l->mail->refusal) {
        receipt_note_unreadable(r->receipt, l->mail->refusal);
        r->asked = repeats_add_line(0, l->mail->refusal);
    } else {
        if (!request_read(r, l->text, error))
            return false;
        left_out_find(r, l->mail);
    }
    return true;
}

/* Reads the letter, and decides how to answer from whether it changed anything. See repeats.h. */
static bool read_and_count(request *r, const letter *l, int count, enum answering *answering,
                           GError **error)
{
    match *m = r->step->match;
    g_autofree char *before = repeats_describe(r);
    bool had_written = r->seat && r->seat->wrote;
    gint64 settled = m->ledger.settled;
    if (!read_lines(r, l, count, error))
        return false;

    /* Repeating a standing order changes no line, but it is how some players answer a turn. */
    g_autofree char *after = repeats_describe(r);
    bool has_changed =
        !g_str_equal(before, after) || (!had_written && r->filing && r->filing->taken > 0);
    struct streak *streak = &r->sender->proven_streak;
    *answering = repeats_count(streak, m, r->asked, has_changed);
    if (has_changed)
        r->sender->unproven_streak.count = 0; /* A person is there, so answer lost tickets. */
    if (!r->seat)
        return true;
    if (*answering != ANSWERING_FREELY) {
        r->seat->wrote = had_written;
        deadline_settle_at(m, settled);
    }
    note_presence(r, streak, *answering, has_changed);
    return true;
}

static bool asks_to_rekey(const letter *l)
{
    g_auto(script) lines = script_new(l->text);
    for (const char *each; (each = script_take(&lines));) {
        const struct mail_command *command = command_find(each, NULL);
        if (command && command_is(command, "rekey"))
            return true;
    }
    return false;
}

bool reply_read(step *s, const letter *l, member *holder, int turn, GError **error)
{
    match *m = s->match;
    /* `rekey` resets the limit, or a thief could use it up and so keep the stolen ticket valid. */
    if (holder->proven.count >= MOST_MAILS_AN_HOUR && member_is_insider(holder) && asks_to_rekey(l))
        holder->proven.count = 0;
    int count = quota_count(&holder->proven, l->arrived);
    if (count > MOST_MAILS_AN_HOUR + 1) {
        letter_log(s, l, "past the hourly limit; dropped");
        return true;
    }
    g_auto(request) r = request_new(s->office, s);
    r.from = l->mail->from;
    r.from_name = l->mail->from_name;
    r.written = believable_date(m, l);
    r.current = turn == m->ledger.turn;
    r.arrived = MAX(l->arrived, MIN(m->ledger.opened, s->office->now));
    r.full_lines = l->mail->full_lines;
    give_roles(&r, l, holder);

    member sender = *holder;
    guint posts = s->posts->len;
    enum answering answering = ANSWERING_FREELY;
    if (!read_and_count(&r, l, count, &answering, error))
        return false;
    if (answering == ANSWERING_STOPPED) {
        drop_answers(s, posts, &sender);
        letter_log(s, l, REPEATS_FATE);
        return true;
    }

    receipt_note_mail(r.receipt, (struct receipt_mail){
                                     .ticket_turn = turn,
                                     .stale = !r.current && m->ledger.status != STATUS_OVER,
                                     .had_quote = l->mail->had_quote,
                                     .other_recipients = l->mail->other_recipients > 0,
                                     .last_answer = answering == ANSWERING_LAST,
                                 });
    g_autoptr(json_object) context = receipt_context(r.receipt, m, r.seat);
    step_post_answer(s, &sender, "receipt.md", context, letter_id(l))->kind = POST_RECEIPT;
    if (holder->role == ROLE_WATCHER && member_is_bot(holder))
        g_ptr_array_remove(m->members, holder);

    g_autofree char *fate =
        g_strdup_printf("lines: %d taken, %d refused, %d skipped%s", r.understood, r.refused,
                        r.receipt->skipped.count, l->mail->refusal ? "; unreadable" : "");
    letter_log(s, l, fate);
    return true;
}
