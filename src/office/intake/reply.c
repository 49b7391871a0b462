#include "office/intake/reply.h"

#include "office/commands/commands.h"
#include "office/intake/left_out.h"
#include "office/intake/repeats.h"
#include "office/intake/request_obey.h"
#include "office/intake/request_read.h"
#include "office/intake/script.h"
#include "office/match/deadline.h"
#include "office/match/dormancy.h"

enum {
    FASTEST_CLOCK = 5 * MINUTE, /* how far ahead of ours a sender's may be */
};

static void give_roles(request *r, const letter *l, member *holder)
{
    const match *m = r->step->match;
    const member *moderator = match_find_address(m, ROLE_MODERATOR, l->mail->from);
    member *seat = match_find_address(m, ROLE_SEAT, l->mail->from);
    bool both = moderator && seat && (holder == moderator || holder == seat) &&
                member_is_same_person(moderator, seat);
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
    if (r->wants_out)
        return;
    if (answering == ANSWERING_FREELY) {
        seat->misses = 0;
        dormancy_note_player(r->step);
    }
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

/* How a mail stands to its sender's hourly limit. */
enum standing {
    WITHIN_LIMIT,
    FIRST_PAST_LIMIT,
    PAST_LIMIT,
    ONLY_REKEYS,
};

static bool read_lines(request *r, const letter *l, enum standing standing, GError **error)
{
    if (standing == ONLY_REKEYS) {
        request_say(r, "Your ticket has been used for 60 mails in this hour, so only the \"rekey\" "
                       "of this one was read.");
        return request_obey(r, "rekey", error);
    }
    if (standing == FIRST_PAST_LIMIT) {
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
static bool read_and_count(request *r, const letter *l, enum standing standing,
                           enum answering *answering, GError **error)
{
    match *m = r->step->match;
    g_autofree char *before = repeats_describe(r);
    bool had_written = r->seat && r->seat->wrote;
    gint64 settled = m->ledger.settled;
    if (!read_lines(r, l, standing, error))
        return false;

    /* Repeating a standing order changes no line, but it is how some players answer a turn. */
    g_autofree char *after = repeats_describe(r);
    bool has_changed =
        !g_str_equal(before, after) || (!had_written && r->filing && r->filing->taken > 0);
    struct streak *streak = &r->sender->proven_streak;
    *answering = repeats_count(streak, m, r->asked, has_changed);
    if (has_changed)
        r->sender->unproven_streak.count = 0; /* A person is there, so answer lost tickets. */
    if (r->moderates && *answering == ANSWERING_FREELY && !r->wants_out)
        dormancy_note_life(r->step);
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
        if (script_opens_block(each))
            g_free(script_take_block(&lines, each));
    }
    return false;
}

/*
 * `rekey` is heard past the limit, or a thief could use that up and so keep a stolen ticket valid.
 * It also gives the owner a fresh hour, but not so often that the limit would mean nothing.
 */
static enum standing count_mail(const letter *l, member *holder)
{
    int excess = budget_count(holder, BUDGET_MAILS, l->arrived) - budget_most(BUDGET_MAILS);
    if (excess <= 0)
        return WITHIN_LIMIT;
    if (!member_is_insider(holder) || !asks_to_rekey(l))
        return excess == 1 ? FIRST_PAST_LIMIT : PAST_LIMIT;
    if (budget_count(holder, BUDGET_FRESH_HOURS, l->arrived) <= budget_most(BUDGET_FRESH_HOURS))
        holder->proven.count = 0;
    return ONLY_REKEYS;
}

static void post_receipt(const request *r, const member *sender)
{
    g_autoptr(json_object) context = receipt_context(r->receipt, r->step->match, r->seat);
    struct post *post = step_post_answer(r->step, sender, "receipt.md", context, r->mail_id);
    post->kind = POST_RECEIPT;
    if (r->receipt->attachments->len > 0)
        post->attachments = g_ptr_array_ref(r->receipt->attachments);
}

bool reply_read(step *s, const letter *l, member *holder, int turn, const char *consent,
                GError **error)
{
    match *m = s->match;
    enum standing standing = count_mail(l, holder);
    if (standing == PAST_LIMIT) {
        letter_log(s, l, "past the hourly limit; dropped");
        return true;
    }
    holder->unconfirmed &= !g_str_equal(holder->address, l->mail->from);
    g_auto(request) r = request_new(s->office, s);
    r.from = l->mail->from;
    r.from_name = l->mail->from_name;
    r.cause = l->mail->identity;
    r.mail_id = letter_id(l);
    r.written = believable_date(m, l);
    r.current = turn == m->ledger.turn;
    r.arrived = MAX(l->arrived, MIN(m->ledger.opened, s->office->now));
    r.full_lines = l->mail->full_lines;
    r.consent = consent;
    give_roles(&r, l, holder);

    member sender = *holder;
    guint posts = s->posts->len;
    enum answering answering = ANSWERING_FREELY;
    if (!read_and_count(&r, l, standing, &answering, error))
        return false;
    if (answering == ANSWERING_STOPPED) {
        drop_answers(s, posts, &sender);
        letter_log(s, l, REPEATS_FATE);
        return true;
    }

    receipt_note_mail(r.receipt, (struct receipt_mail){
                                     .ticket_turn = turn,
                                     .stale = !r.current && m->ledger.status != STATUS_OVER &&
                                              sender.role != ROLE_WATCHER,
                                     .had_quote = l->mail->had_quote,
                                     .other_recipients = l->mail->other_recipients > 0,
                                     .last_answer = answering == ANSWERING_LAST,
                                 });
    if (r.answered_apart == 0 || r.answered_apart < r.understood + r.refused)
        post_receipt(&r, &sender);
    if (holder->role == ROLE_WATCHER && member_is_bot(holder))
        g_ptr_array_remove(m->members, holder);

    g_autofree char *fate =
        g_strdup_printf("lines: %d taken, %d refused, %d skipped%s", r.understood, r.refused,
                        r.receipt->skipped.count, l->mail->refusal ? "; unreadable" : "");
    letter_log(s, l, fate);
    return true;
}
