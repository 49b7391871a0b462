#include "office/letter.h"

#include "base/error.h"
#include "mail/limits.h"
#include "mail/maildir.h"
#include "office/archive.h"
#include "office/commands.h"
#include "office/context.h"
#include "office/joining.h"
#include "office/script.h"
#include "office/ticket.h"

enum {
    MOST_MAILS_AN_HOUR = 60,
    MOST_UNPROVEN_AN_HOUR = 10,
};

static void find_ticket_lines(const char *text, GArray *tickets)
{
    g_auto(script) lines = script_new(strcasestr(text, "ticket") ? text : "");
    struct word first;
    for (const char *each; (each = script_take(&lines));)
        if (word_read(skip_bullet(each), &first) && word_is(&first, "ticket"))
            ticket_find_all(each, tickets);
}

/* A mail program's own unsubscribe button writes only a subject, and may mark it automatic. */
static bool is_unsubscription(const incoming *mail)
{
    return mail->author != AUTHOR_BOUNCE && g_str_has_prefix(mail->subject, "unwatch ");
}

letter *letter_read(const office *o, const char *path, GError **error)
{
    g_autoptr(GBytes) raw = file_read_start(path, MAIL_SIZE_KEPT, error);
    if (!raw)
        return NULL;
    struct mail_host host = {o->address, office_setting(o, "mail.authserv_id"),
                             office_setting(o, "mail.name")};
    letter *l = g_new0(letter, 1);
    l->path = g_strdup(path);
    l->mail = incoming_read(raw, &host);
    l->arrived = maildir_arrival(path) > 0 ? MIN(maildir_arrival(path), o->now) : o->now;

    l->tickets = g_array_new(FALSE, FALSE, sizeof(struct ticket));
    ticket_find_all(l->mail->subject, l->tickets);
    find_ticket_lines(l->mail->text, l->tickets);
    ticket_find_all(l->mail->bounced_ids, l->tickets);
    ticket_find_all(l->mail->references, l->tickets);
    l->text = ticket_scrub(is_unsubscription(l->mail) ? "unwatch" : l->mail->text, l->tickets);
    if (is_unsubscription(l->mail))
        l->mail->author = AUTHOR_PERSON;
    return l;
}

void letter_free(letter *l)
{
    incoming_free(l->mail);
    g_array_unref(l->tickets);
    g_free(l->path);
    g_free(l->text);
    g_free(l);
}

char *letter_name(const letter *l)
{
    return g_strdup_printf("mail %.12s from %s", l->mail->identity,
                           *l->mail->from ? l->mail->from : "nobody");
}

static void log_fate(step *s, const letter *l, const char *fate)
{
    g_autofree char *name = letter_name(l);
    step_log(s, "%s: %s", name, fate);
}

static const char *reply_to(const letter *l)
{
    return *l->mail->message_id ? l->mail->message_id : NULL;
}

/* The first good ticket says who it is, and the newest of theirs which turn it is for. */
static member *find_holder(const match *m, const letter *l, int *turn)
{
    member *holder = NULL;
    for (guint i = 0; i < l->tickets->len && *turn < m->ledger.turn; i++) {
        const struct ticket *ticket = &g_array_index(l->tickets, struct ticket, i);
        member *who = ticket->turn > *turn ? ticket_holder(m, ticket) : NULL;
        if (who && (!holder || who == holder)) {
            holder = who;
            *turn = ticket->turn;
        }
    }
    return holder;
}

static member *find_by_address(const match *m, const char *address)
{
    member *who = match_find_address(m, ROLE_SEAT, address);
    who = who ? who : match_find_address(m, ROLE_MODERATOR, address);
    return who ? who : match_find_address(m, ROLE_WATCHER, address);
}

static void note_bounce(step *s, const letter *l, member *holder)
{
    const char *address = l->mail->bounced_address;
    member *who = holder || !address ? holder : find_by_address(s->match, address);
    if (who)
        who->bounced = true;
    log_fate(s, l, who ? "a bounce, noted for the moderator" : "a bounce of no mail of this match");
}

static void send_fresh_ticket(step *s, const letter *l)
{
    member *who = find_by_address(s->match, l->mail->from);
    bool wanted = who && (s->match->ledger.status != STATUS_OVER || l->tickets->len > 0);
    if (!wanted || !l->mail->vouched ||
        quota_count(&who->unproven, l->arrived) > MOST_UNPROVEN_AN_HOUR) {
        log_fate(s, l, "no good ticket; not answered");
        return;
    }
    g_autoptr(json_object) context = json_object_new_object();
    json_set_bool(context, "had_ticket", l->tickets->len > 0);
    step_post_answer(s, who, "ticket.md", context, reply_to(l));
    log_fate(s, l, "no good ticket; a fresh one is sent");
}

static void warn_of_other_sender(step *s, const letter *l, member *holder)
{
    bool own_address = member_has_address(holder, l->mail->from);
    log_fate(s, l, own_address ? "not vouched for; refused" : "not the ticket's address; refused");
    if (member_is_applicant(holder) ||
        quota_count(&holder->unproven, l->arrived) > MOST_UNPROVEN_AN_HOUR)
        return;
    json_object *context = step_post(s, holder, "other-sender.md")->context;
    bool insider = match_find_address(s->match, ROLE_SEAT, l->mail->from) ||
                   match_find_address(s->match, ROLE_MODERATOR, l->mail->from);
    json_set_bool(context, "unvouched", own_address);
    json_set_bool(context, "from_insider", insider && !own_address);
    json_set_string(context, "sender", insider ? "" : l->mail->from);
    if (!insider && *l->mail->from) {
        g_autofree char *command = g_strconcat("allow ", l->mail->from, NULL);
        context_set_code(context, "allow", command);
    }
}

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

static void wake_from_autopilot(request *r)
{
    if (!r->seat)
        return;
    r->seat->misses = 0;
    if (r->seat->autopilot == AUTOPILOT_MISSED) {
        r->seat->autopilot = AUTOPILOT_OFF;
        request_say(r, "Welcome back. Autopilot is off.");
    }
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

static bool read_members_letter(step *s, const letter *l, member *holder, int turn, GError **error)
{
    match *m = s->match;
    /* Or a thief who used up the limit could keep the player from voiding the ticket. */
    if (holder->proven.count >= MOST_MAILS_AN_HOUR && member_is_insider(holder) && asks_to_rekey(l))
        holder->proven.count = 0;
    int count = quota_count(&holder->proven, l->arrived);
    if (count > MOST_MAILS_AN_HOUR + 1) {
        log_fate(s, l, "past the hourly limit; dropped");
        return true;
    }
    g_auto(request) r = request_new(s->office, s);
    r.from = l->mail->from;
    r.current = turn == m->ledger.turn;
    r.arrived = MAX(l->arrived, MIN(m->ledger.opened, s->office->now));
    r.full_lines = l->mail->full_lines;
    give_roles(&r, l, holder);
    wake_from_autopilot(&r);

    member sender = *holder;
    if (count > MOST_MAILS_AN_HOUR)
        request_refuse(&r, NULL,
                       "one seat may send at most 60 mails an hour; this one was not read, and "
                       "more in this hour will not be answered");
    else if (l->mail->refusal)
        json_set_string(r.receipt, "unreadable", l->mail->refusal);
    else if (!request_read(&r, l->text, error))
        return false;

    json_set_bool(r.receipt, "had_quote", l->mail->had_quote);
    json_set_bool(r.receipt, "other_recipients", l->mail->other_recipients > 0);
    json_set_bool(r.receipt, "stale", !r.current && m->ledger.status != STATUS_OVER);
    json_set_int(r.receipt, "ticket_turn", turn);
    if (r.seat)
        context_add_sheet(r.receipt, m, r.seat);
    step_post_answer(s, &sender, "receipt.md", r.receipt, reply_to(l))->kind = POST_RECEIPT;
    if (holder->role == ROLE_WATCHER && member_is_bot(holder))
        g_ptr_array_remove(m->members, holder);

    g_autofree char *fate =
        g_strdup_printf("lines: %d taken, %d refused, %d skipped%s", r.understood, r.refused,
                        r.skipped, l->mail->refusal ? "; unreadable" : "");
    log_fate(s, l, fate);
    return true;
}

/* Only the first line about this match counts, so that a stranger gets one mail from it. */
static bool read_application(step *s, const letter *l, GError **error)
{
    g_auto(request) r = request_new(s->office, s);
    g_auto(script) lines = script_new(l->text);
    r.from = l->mail->from;
    for (const char *each; r.understood + r.refused == 0 && (each = script_take(&lines));) {
        g_autofree char *name = joining_match_in(s->office->home, each);
        if (g_strcmp0(name, s->match->name) == 0 && !request_obey(&r, each, error))
            return false;
    }
    log_fate(s, l, r.refused ? "asks to join or watch; refused" : "asks to join or watch");
    if (r.refused) {
        member stranger = context_stand_in(ROLE_WATCHING);
        g_strlcpy(stranger.address, r.from, sizeof stranger.address);
        step_post_answer(s, &stranger, "answer.md", r.receipt, reply_to(l));
    }
    return true;
}

static bool has_taken(const match *m, const char *identity)
{
    for (size_t i = 0; i < json_length(m->taken); i++)
        if (g_strcmp0(json_string(json_object_array_get_idx(m->taken, i)), identity) == 0)
            return true;
    return false;
}

bool letter_forget_archived(step *s, GError **error)
{
    json_object *taken = s->match->taken;
    size_t before = json_length(taken);
    for (size_t i = before; i-- > 0;) {
        const char *identity = json_string(json_object_array_get_idx(taken, i));
        if (!identity || archive_has(s->office, identity))
            json_object_array_del_idx(taken, i, 1);
    }
    return json_length(taken) == before || archive_sync(s->office, error);
}

bool letter_take(step *s, const letter *l, enum errand errand, GError **error)
{
    match *m = s->match;
    if (has_taken(m, l->mail->identity))
        return true;
    json_append_string(m->taken, l->mail->identity);

    int turn = NONE;
    member *holder = errand == ERRAND_TICKET ? find_holder(m, l, &turn) : NULL;
    if (l->mail->author == AUTHOR_BOUNCE)
        note_bounce(s, l, holder);
    else if (errand == ERRAND_APPLICATION)
        return read_application(s, l, error);
    else if (!holder)
        send_fresh_ticket(s, l);
    else if (!member_has_address(holder, l->mail->from) || !l->mail->vouched)
        warn_of_other_sender(s, l, holder);
    else if (member_is_applicant(holder))
        return joining_confirm(s, holder, l->text, reply_to(l), error);
    else
        return read_members_letter(s, l, holder, turn, error);
    return true;
}
