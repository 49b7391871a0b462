#include "office/outgoing/posts.h"

#include "mail/address.h"
#include "office/home/budget.h"
#include "office/home/ticket.h"
#include "office/outgoing/compose.h"
#include "office/outgoing/context.h"
#include "office/outgoing/outsiders.h"
#include "office/outgoing/sent_orders.h"
#include "report/calendar.h"

/*
 * A mail that is written, but for its picture, which is still being drawn. It has one reader, or
 * several watchers whose reports differ only in their headers.
 */
struct draft {
    char *key; /* context_watchers_key(), or NULL */
    content *content;
    bool has_picture;
    char *calendar;
    const GPtrArray *attachments;
    GArray *readers; /* struct addressee */
};

static void addressee_clear(void *data)
{
    g_bytes_unref(((struct addressee *)data)->header);
}

static void draft_free(void *data)
{
    struct draft *d = data;
    g_free(d->key);
    content_free(d->content);
    g_free(d->calendar);
    g_array_unref(d->readers);
    g_free(d);
}

static char *calendar_for(const step *s, const member *who)
{
    const match *m = s->match;
    if (m->ledger.status != STATUS_RUNNING || m->ledger.deadline == NEVER ||
        who->role == ROLE_WATCHER)
        return NULL;
    g_autofree char *id = g_strdup_printf("%s-%.8s-turn-%d@%s", m->name, m->ledger.id,
                                          m->ledger.turn, address_domain(s->office->address));
    g_autofree char *summary =
        g_strdup_printf("%s: orders for turn %d are due", m->name, m->ledger.turn);
    return calendar_event(id, m->step, summary, m->ledger.deadline, s->office->now);
}

static bool is_report(const struct post *post)
{
    return post->kind >= POST_REPORT;
}

static void note_report(const match *m, member *who)
{
    who->welcomed = true;
    if (!m->play || m->ledger.judging)
        return;
    who->board_changed = false;
    who->digest_due = 0;
    who->news_told = (int)m->play->journal->len;
}

static bool wants_picture(const struct post *post)
{
    return is_report(post) &&
           (!post->is_short || json_member(post->context, "needs_picture", json_type_boolean));
}

/*
 * The cause is the same if the step is tried again, so that a failure does not use up the budget.
 */
static bool clear_post(step *s, guint index, const member *who, struct clearance *clearance,
                       GError **error)
{
    const match *m = s->match;
    const struct post *post = s->posts->pdata[index];
    bool opens_turn = post->kind == POST_FIRST_REPORT && who->role == ROLE_SEAT;
    g_autofree char *cause = g_strdup_printf("%s %d %u", m->ledger.id, m->step - m->staging, index);
    int kept = who->role == ROLE_SEAT && !opens_turn ? MAILS_KEPT_FOR_REPORTS : 0;
    *clearance = (struct clearance){.granted = true, .rank = RANK_MEMBER};
    if (!member_is_confirmed(who) &&
        !outsiders_clear(s->office, who->address, cause, kept, clearance, error))
        return false;
    if (opens_turn)
        clearance->rank = RANK_REPORT;
    if (!clearance->granted)
        step_log(s, "%s has not confirmed, and has had its mails for the day; one is not sent",
                 who->address);
    return true;
}

static struct draft *write_draft(step *s, struct post *post, member *who, const char *ticket,
                                 GError **error)
{
    const office *o = s->office;
    match *m = s->match;
    context_add_match(post->context, o, m, who);
    json_set_bool(post->context, "has_ticket", ticket);
    json_set_bool(post->context, "in_thread", ticket && m->play && post->kind != POST_FIRST_REPORT);
    if (is_report(post)) {
        g_autofree char *topic = context_thread(m, who);
        g_autofree char *subject = context_mailto(o, topic, ticket);
        g_autofree char *reply = g_strconcat(subject, "&body=", NULL);
        context_add_report(post->context, s, who, post->kind, reply);
    }
    g_autofree char *markdown =
        templates_render(&o->templates, post->template, post->context, error);
    if (!markdown)
        return NULL;
    if (ticket && m->play && who->role == ROLE_SEAT)
        sent_orders_note(m, who, markdown);
    content *c = compose_content(o, g_steal_pointer(&markdown), error);
    if (!c)
        return NULL;
    struct draft *d = g_new(struct draft, 1);
    *d = (struct draft){.content = c,
                        .has_picture = wants_picture(post),
                        .calendar = is_report(post) ? calendar_for(s, who) : NULL,
                        .attachments = post->attachments,
                        .readers = g_array_new(FALSE, FALSE, sizeof(struct addressee))};
    g_array_set_clear_func(d->readers, addressee_clear);
    if (d->has_picture)
        step_begin_picture(s, m->play);
    return d;
}

static struct draft *find_draft(step *s, struct post *post, member *who, const char *ticket,
                                GPtrArray *drafts, GError **error)
{
    g_autofree char *key = is_report(post) && who->role == ROLE_WATCHER
                               ? context_watchers_key(s->match, post, who)
                               : NULL;
    for (guint i = 0; key && i < drafts->len; i++)
        if (g_strcmp0(((struct draft *)drafts->pdata[i])->key, key) == 0)
            return drafts->pdata[i];
    struct draft *d = write_draft(s, post, who, ticket, error);
    if (d) {
        d->key = g_steal_pointer(&key);
        g_ptr_array_add(drafts, d);
    }
    return d;
}

static GBytes *header_for(const office *o, const struct post *post, const member *who,
                          const char *ticket, const content *c)
{
    bool first = post->kind == POST_FIRST_REPORT;
    g_autofree char *id = compose_message_id(o, ticket, first);
    g_autofree char *thread = ticket && !first ? compose_message_id(o, ticket, true) : NULL;
    g_autofree char *unsubscribe =
        ticket && who->role == ROLE_WATCHER ? context_mailto(o, "unwatch", ticket) : NULL;
    struct outgoing mail = {
        .to = who->address,
        .to_name = who->role == ROLE_SEAT ? who->name : NULL,
        .message_id = id,
        .thread = thread,
        .in_reply_to = post->in_reply_to,
        .unsubscribe = unsubscribe,
    };
    return compose_header(o, c, ticket, mail);
}

static bool compose_post(step *s, guint index, GPtrArray *drafts, GError **error)
{
    struct post *post = s->posts->pdata[index];
    const office *o = s->office;
    match *m = s->match;
    member *current = match_find_id(m, post->to.id);
    bool belongs = current && g_str_equal(current->address, post->to.address);
    member *who = belongs ? current : &post->to;
    g_autofree char *ticket = belongs ? ticket_issue(m, who) : NULL;
    if (is_report(post) && !belongs)
        return true;
    struct clearance clearance;
    if (!clear_post(s, index, who, &clearance, error))
        return false;
    if (!clearance.granted)
        return true;

    /* The farewell to a member who has left must survive the dropping of that member's mail. */
    if (!belongs)
        post->to.id = NONE;
    struct draft *d = find_draft(s, post, who, ticket, drafts, error);
    if (!d)
        return false;
    if (is_report(post))
        note_report(m, who);
    struct addressee reader = {who, clearance.rank, header_for(o, post, who, ticket, d->content)};
    g_array_append_val(d->readers, reader);
    return true;
}

static bool owe_draft(step *s, const struct draft *d, GError **error)
{
    struct outgoing files = {.picture =
                                 d->has_picture && s->picture ? picture_job_wait(s->picture) : NULL,
                             .calendar = d->calendar,
                             .attachments = d->attachments};
    g_autoptr(GBytes) body = compose_body(s->office, d->content, files, error);
    return body && outbox_owe(s->office, s->match, d->readers, body, error);
}

/* A crowd of watchers must not hold up the players' mail. */
static int watchers_last(const void *a, const void *b)
{
    return !!(*(struct draft *const *)a)->key - !!(*(struct draft *const *)b)->key;
}

/* If the same member is getting a report, puts the receipt inside it and returns true. */
static bool fold_into_report(const step *s, const struct post *receipt)
{
    for (guint i = 0; i < s->posts->len; i++) {
        struct post *report = s->posts->pdata[i];
        const member *current = match_find_id(s->match, report->to.id);
        if (!is_report(report) || report->to.id != receipt->to.id || !current ||
            !g_str_equal(current->address, receipt->to.address))
            continue;
        json_object *receipts = json_member(report->context, "receipts", json_type_array);
        json_object_array_add(receipts ? receipts : json_set_array(report->context, "receipts"),
                              json_object_get(receipt->context));
        return true;
    }
    return false;
}

static void forget_bounces(const match *m)
{
    for (guint i = 0; i < m->members->len; i++)
        match_member(m, i)->bounced = false;
}

bool posts_compose(step *s, GError **error)
{
    for (guint i = 0; i < s->posts->len; i++) {
        const struct post *post = s->posts->pdata[i];
        if (post->kind == POST_RECEIPT && !post->attachments && fold_into_report(s, post))
            g_ptr_array_remove_index(s->posts, i--);
    }

    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func(draft_free);
    bool going = true;
    for (guint i = 0; going && i < s->posts->len; i++) {
        struct post *post = s->posts->pdata[i];
        going = member_is_bot(&post->to) || compose_post(s, i, drafts, error);
        g_clear_pointer(&post->context, json_object_put); /* so that the next reuses its memory */
        if (post->kind == POST_FIRST_REPORT && post->to.role == ROLE_MODERATOR)
            forget_bounces(s->match);
    }
    g_ptr_array_sort(drafts, watchers_last); /* It keeps the order of equals. */
    for (guint i = 0; going && i < drafts->len; i++)
        going = owe_draft(s, drafts->pdata[i], error);
    g_clear_pointer(&s->picture, picture_job_free);
    return going;
}
