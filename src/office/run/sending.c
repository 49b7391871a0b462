#include "office/run/sending.h"

#include "base/error.h"
#include "base/shredder.h"
#include "mail/send/outgoing.h"
#include "office/home/archive.h"
#include "office/match/step_commit.h"
#include "office/match/tick.h"
#include "office/outgoing/outbox.h"
#include "office/run/allowance.h"
#include "office/run/witness.h"

typedef struct delivery {
    office *office;
    sender *sender;     /* NULL puts mail in sent/ */
    shredder *shredder; /* NULL if there is no sender */
    allowance allowance;
    GHashTable *reports_left; /* a match's name to how many of its reports are unsent */
    doubts doubts;
    bool caused_mail;
} delivery;

static void delivery_clear(delivery *r)
{
    g_clear_pointer(&r->sender, sender_free);
    g_clear_pointer(&r->shredder, shredder_free);
    g_clear_pointer(&r->reports_left, g_hash_table_unref);
    doubts_clear(&r->doubts);
    allowance_clear(&r->allowance);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(delivery, delivery_clear)

sender *sending_new_sender(const office *o, const struct account *smtp, GError **error)
{
    const char *sendmail = office_setting(o, "smtp.sendmail");
    if (sendmail && smtp->url) {
        error_set(error, EX_CONFIG, "both smtp.url and smtp.sendmail are set; unset one");
        return NULL;
    }
    if (sendmail)
        return sender_new_sendmail(sendmail, smtp->timeout);
    return smtp->url && account_check(smtp, error) ? sender_new_smtp(smtp) : NULL;
}

static int count_report(delivery *r, const char *match_name, int change)
{
    int left = GPOINTER_TO_INT(g_hash_table_lookup(r->reports_left, match_name)) + change;
    g_hash_table_insert(r->reports_left, g_strdup(match_name), GINT_TO_POINTER(left));
    return left;
}

/*
 * When the last of a turn's reports goes out late, gives the players their time back. This is done
 * before the mail leaves the queue, so that a crash cannot lose the extra time.
 */
static bool restart_clock_if_late(delivery *r, const queued_mail *p, GError **error)
{
    office *o = r->office;
    if (!p->holds_deadline || count_report(r, p->match, -1) > 0 ||
        o->now - p->queued < OUTBOX_LATE || !match_exists(o->home, p->match))
        return true;
    g_autoptr(step) s = step_open(o, p->match, error);
    r->caused_mail = true;
    return s && tick_reports_sent(s, error);
}

static bool tell_moderator(delivery *r, const queued_mail *p, const char *reason, GError **error)
{
    if (!*p->match || !match_exists(r->office->home, p->match))
        return true;
    g_autoptr(step) s = step_open(r->office, p->match, error);
    if (!s)
        return false;
    member *who = match_find_id(s->match, p->member_id);
    const member *moderator = match_moderator(s->match);
    if (who && who->role == ROLE_SEAT && !who->bounced && moderator) {
        json_object *context = step_post(s, moderator, "undeliverable.md")->context;
        bool is_hidden = step_hides_players(s->match, moderator);
        json_set_string(context, "seat", is_hidden ? who->address : member_own_name(who));
        json_set_bool(context, "anonymous", is_hidden);
        json_set_string(context, "reason", reason);
        r->caused_mail = true;
    }
    if (who)
        who->bounced = true;
    return step_commit(s, error);
}

static enum send_outcome hand_over(delivery *r, const char *match_name, const char *to,
                                   GBytes *mail, GError **error)
{
    if (!r->sender)
        return SEND_DONE;
    /* Use today's mail.from: the host may have changed it because the server refused the old. */
    const office *o = r->office;
    g_autoptr(GBytes) current = outgoing_with_sender(mail, o->from, office_setting(o, "mail.name"));
    enum send_outcome outcome = sender_send(r->sender, o->from, to, current, error);
    g_autoptr(GError) fault = NULL;
    if (outcome == SEND_DONE && !allowance_spend(&r->allowance, match_name, &fault))
        office_trouble(r->office, "sending", NULL, &fault);
    return outcome;
}

static bool retire(const delivery *r, const queued_mail *p, GError **error)
{
    if (r->sender)
        return shredder_remove(r->shredder, p->path, error);
    g_autofree char *name = g_path_get_basename(p->path);
    g_autofree char *sent = home_path(r->office->home, "sent", "new", name);
    return queued_mail_separate(p, error) && file_move(p->path, sent, error);
}

/* Takes a mail out of the queue, or to its back: it is SEND_DONE, SEND_LATER or SEND_REFUSED. */
static void conclude(delivery *r, const queued_mail *p, const char *to, enum send_outcome outcome,
                     GError **reason)
{
    office *o = r->office;
    const char *match_name = *p->match ? p->match : NULL;
    g_autoptr(GError) error = NULL;
    if (!restart_clock_if_late(r, p, &error))
        office_trouble(o, "match", match_name, &error);

    if (outcome == SEND_DONE && retire(r, p, &error)) {
        office_log(o, "%s%ssent a mail to %s", p->match, match_name ? ": " : "", to);
    } else if (outcome == SEND_LATER && queued_mail_defer(o, p, &error)) {
        office_log(o, "%s%sa mail to %s is put off: %s", p->match, match_name ? ": " : "", to,
                   (*reason)->message);
    } else if (outcome == SEND_REFUSED) {
        if (!tell_moderator(r, p, (*reason)->message, &error))
            office_trouble(o, "match", match_name, &error);
        g_prefix_error(reason, "a mail to %s is set aside: ", to);
        if (queued_mail_separate(p, &error))
            archive_set_aside(o, p->path, (*reason)->message, &error);
        office_trouble(o, "refused", match_name, reason);
    }
    if (error)
        office_trouble(o, "sending", match_name, &error);
}

static void settle_doubts(delivery *r)
{
    g_autoptr(GPtrArray) settled = doubts_settle(&r->doubts);
    for (guint i = 0; i < settled->len; i++) {
        doubt *each = settled->pdata[i];
        g_autoptr(GError) reason = g_error_copy(each->reason);
        conclude(r, each->mail, each->to, each->permanent ? SEND_REFUSED : SEND_LATER, &reason);
    }
}

/* False if nothing more can be sent for now. */
static bool send_queued_mail(delivery *r, const queued_mail *p, bool is_newest)
{
    office *o = r->office;
    g_autofree char *to = NULL;
    g_autoptr(GError) reason = NULL;
    crash_guard_enter_mail(o, p->path);
    g_autoptr(GBytes) mail = queued_mail_read(p, &to, &reason);
    if (!mail) {
        conclude(r, p, "someone", reason->code == EX_DATAERR ? SEND_REFUSED : SEND_LATER, &reason);
        return true;
    }
    if (!doubts_allow(&r->doubts, to, is_newest))
        return true;

    enum send_outcome outcome = hand_over(r, p->match, to, mail, &reason);
    if (outcome == SEND_MAYBE_LATER && p->tries > 0)
        outcome = SEND_LATER; /* an earlier run blamed the recipient */
    if (outcome == SEND_HALTED) {
        g_prefix_error(&reason, "mail waits in the outbox: ");
        office_trouble(o, "sending", NULL, &reason);
    } else if (outcome == SEND_MAYBE_LATER || outcome == SEND_MAYBE_REFUSED) {
        doubts_add(&r->doubts, p, to, reason, outcome == SEND_MAYBE_REFUSED);
        office_log(o, "%s%sthe server did not take a mail to %s: %s", p->match,
                   *p->match ? ": " : "", to, reason->message);
    } else {
        conclude(r, p, to, outcome, &reason);
    }
    if (outcome == SEND_DONE)
        settle_doubts(r);
    return outcome != SEND_HALTED;
}

static bool witness_gets_through(delivery *r)
{
    g_autofree char *to = NULL;
    g_autoptr(GBytes) mail =
        r->allowance.left > 0 ? witness_compose(r->office, &r->doubts, &to) : NULL;
    if (!mail || hand_over(r, "", to, mail, NULL) != SEND_DONE)
        return false;
    office_log(r->office, "sent a mail to %s, to see whether the server takes any", to);
    return true;
}

/* False if the server may be refusing everything. */
static bool close_doubts(delivery *r)
{
    if (r->doubts.open->len > 0 && !r->doubts.any_taken && witness_gets_through(r))
        settle_doubts(r);
    if (r->doubts.open->len == 0)
        return true;
    const doubt *first = r->doubts.open->pdata[0];
    g_autofree char *recipients = doubts_recipients(&r->doubts);
    g_autoptr(GError) error = NULL;
    error_set(
        &error, EX_TEMPFAIL,
        "mail waits in the outbox%s: the server did not take mail to %s (%s), and nothing "
        "shows yet whose fault that is. If this lasts, \"turnpost doctor --test-mail\" checks "
        "your account, and \"turnpost moderate MATCH replace SEAT ADDR\" mends an address",
        doubts_hold_deadline(&r->doubts) ? ", and its deadlines with it" : "", recipients,
        first->reason->message);
    office_trouble(r->office, "sending", NULL, &error);
    return false;
}

static bool send_queue(delivery *r, GPtrArray *queue)
{
    const office *o = r->office;
    g_hash_table_remove_all(r->reports_left);
    for (guint i = 0; i < queue->len; i++)
        if (((const queued_mail *)queue->pdata[i])->holds_deadline)
            count_report(r, ((const queued_mail *)queue->pdata[i])->match, 1);

    allowance_share_out(&r->allowance, queue);
    int held = 0;
    for (guint i = 0; i < queue->len; i++) {
        const queued_mail *p = queue->pdata[i];
        if (!allowance_admits(&r->allowance, p)) {
            held++;
            continue;
        }
        /* A time more than a day off was set by a clock that has since been put back. */
        if ((p->retry_at <= o->now || p->retry_at > o->now + DAY) &&
            !send_queued_mail(r, p, i + 1 == queue->len))
            return false;
    }
    if (held > 0)
        office_log(o, "%d mails wait for smtp.per_hour", held);
    return (held == 0 || r->allowance.left > 0) && close_doubts(r);
}

static bool send_all(office *o, GError **error)
{
    g_autoptr(GPtrArray) queue = outbox_drop(o, error) ? outbox_list(o, error) : NULL;
    if (!queue || queue->len == 0)
        return queue;

    struct account smtp = office_account(o, PROTOCOL_SMTP);
    g_auto(delivery) r = {
        .office = o,
        .sender = sending_new_sender(o, &smtp, error),
        .reports_left = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .doubts = doubts_new(),
    };
    if (*error)
        return false;
    if (!r.sender && office_fetches(o)) {
        office_warn(o, "%u mail%s in the outbox with no way to send; set smtp.url or smtp.sendmail",
                    queue->len, queue->len == 1 ? " waits" : "s wait");
        return true;
    }

    int limit = r.sender ? settings_get_number(o->settings, "smtp.per_hour") : 0;
    if (!allowance_open(&r.allowance, o, limit, error))
        return false;
    r.shredder = r.sender ? shredder_new() : NULL;
    if (send_queue(&r, queue) && r.caused_mail) {
        g_autoptr(GPtrArray) more = outbox_list(o, NULL);
        if (more)
            send_queue(&r, more);
    }
    return true;
}

void sending_run(office *o)
{
    g_autoptr(GError) error = NULL;
    if (!send_all(o, &error))
        office_trouble(o, "sending", NULL, &error);
}
