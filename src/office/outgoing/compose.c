#include "office/outgoing/compose.h"

#include "mail/address.h"
#include "mail/read/incoming.h"
#include "office/home/budget.h"
#include "office/home/ticket.h"
#include "office/outgoing/context.h"
#include "office/outgoing/outsiders.h"
#include "office/outgoing/sent_orders.h"
#include "report/calendar.h"
#include "report/markdown.h"
#include "report/picture.h"
#include "report/report_context.h"
#include "report/shorten.h"

/* The first line, as plain text. Square brackets become round: only the ticket may have them. */
static char *title_of(const char *markdown)
{
    markdown += strspn(markdown, "\n# ");
    g_autofree char *first = g_strndup(markdown, strcspn(markdown, "\n"));
    char *title = g_strstrip(markdown_to_text(first));
    return g_strdelimit(g_strdelimit(g_strdelimit(title, "\n", ' '), "[", '('), "]", ')');
}

#define SUBJECT_LINE "Subject: "

/* A template may start with a subject. Without one its title is the subject too. */
static const char *skip_subject(const char *markdown)
{
    return g_str_has_prefix(markdown, SUBJECT_LINE) ? markdown + strcspn(markdown, "\n") : markdown;
}

static char *html_page(const struct templates *source, const char *title, const char *body,
                       GError **error)
{
    g_autoptr(json_object) context = json_object_new_object();
    json_set_string(context, "title", title);
    json_set_string(context, "first_line", MAIL_FIRST_LINE);
    json_set_string(context, "body", body);
    return templates_render(source, "mail.html", context, error);
}

char *compose_html(const struct templates *source, const char *markdown, GError **error)
{
    g_autofree char *title = title_of(markdown);
    g_autofree char *body = markdown_to_html(markdown);
    return html_page(source, title, body, error);
}

static GBytes *compose_whole(const office *o, const char *markdown, const char *ticket,
                             struct outgoing mail, GError **error)
{
    const char *content = skip_subject(markdown);
    g_autofree char *title = title_of(content);
    g_autofree char *topic = title_of(markdown + (content > markdown ? strlen(SUBJECT_LINE) : 0));
    g_autofree char *html_body = NULL;
    g_autofree char *body = markdown_to_text_and_html(content, &html_body);
    g_autofree char *html = html_page(&o->templates, title, html_body, error);
    if (!html)
        return NULL;
    g_autofree char *subject = ticket ? g_strdup_printf("%s [%s]", topic, ticket) : g_strdup(topic);
    g_autofree char *text = g_strconcat(MAIL_FIRST_LINE "\n\n", body, NULL);
    mail.from = mail.from ? mail.from : o->from;
    mail.reply_to = o->address;
    mail.from_name = office_setting(o, "mail.name");
    mail.subject = subject;
    mail.date = o->now;
    mail.text = text;
    mail.html = html;
    return outgoing_compose(&mail);
}

/* What the attachments take up in a mail: base64 makes 4 bytes of 3, and a line of 57. */
static size_t attached_size(const GPtrArray *attachments)
{
    size_t size = 0;
    for (guint i = 0; attachments && i < attachments->len; i++)
        size += g_bytes_get_size(((const struct attachment *)attachments->pdata[i])->contents);
    return size * 4 / 3 + size / 57;
}

/*
 * How far text grows on its way into a mail depends on its script and its markup, so the room is
 * halved until the mail fits. A server counts two bytes for each line's end, which the margin
 * covers.
 */
GBytes *compose_mail(const office *o, const char *markdown, const char *ticket,
                     struct outgoing mail, GError **error)
{
    size_t most = MOST_MAIL_BYTES / 4 * 3 + attached_size(mail.attachments);
    for (size_t room = MOST_MAIL_BYTES / 4;; room /= 2) {
        g_autofree char *shortened = shorten_markdown(markdown, room, CONTEXT_SHORTENED);
        g_autoptr(GBytes) bytes = compose_whole(o, shortened, ticket, mail, error);
        if (!bytes || g_bytes_get_size(bytes) <= most || room <= MOST_SHEET_BYTES_SHOWN)
            return g_steal_pointer(&bytes);
    }
}

/* A ticket in each Message-ID lets a reply be known by In-Reply-To, whatever its subject. */
static char *message_id(const office *o, const char *ticket, bool starts_thread)
{
    struct key random = key_random();
    char hex[KEY_HEX_SIZE];
    key_to_hex(&random, hex);
    if (starts_thread)
        return g_strdup_printf("%s@%s", ticket, address_domain(o->address));
    return g_strdup_printf("%s.%.12s@%s", ticket ? ticket : "turnpost", hex,
                           address_domain(o->address));
}

GBytes *compose_alone(const office *o, const char *template, json_object *context,
                      const char *token, struct outgoing mail, GError **error)
{
    json_set_string(context, "host", o->address);
    g_autofree char *markdown = templates_render(&o->templates, template, context, error);
    g_autofree char *id = message_id(o, NULL, false);
    mail.message_id = id;
    return markdown ? compose_mail(o, markdown, token, mail, error) : NULL;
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

/* Making the PNG takes far longer than the rest of a mail, so all the reports share one. */
static GBytes *picture_for(const step *s, const struct post *post, GBytes **shared)
{
    if (!is_report(post) ||
        (post->is_short && !json_member(post->context, "needs_picture", json_type_boolean)))
        return NULL;
    g_autoptr(canvas) c = *shared ? NULL : report_context_draw(s->match->play);
    if (c)
        *shared = picture_png(c);
    return *shared;
}

/* The cause is the same if the step is tried again, so that a failure does not use up the budget.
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

static bool compose_post(step *s, guint index, GBytes **picture, GError **error)
{
    struct post *post = s->posts->pdata[index];
    const office *o = s->office;
    match *m = s->match;
    member *current = match_find_id(m, post->to.id);
    bool belongs = current && g_str_equal(current->address, post->to.address);
    const member *who = belongs ? current : &post->to;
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
    context_add_match(post->context, o, m, who);
    json_set_bool(post->context, "has_ticket", belongs);
    json_set_bool(post->context, "in_thread",
                  belongs && m->play && post->kind != POST_FIRST_REPORT);
    if (is_report(post)) {
        g_autofree char *topic = context_thread(m, who);
        g_autofree char *subject = context_mailto(o, topic, ticket);
        g_autofree char *reply = g_strconcat(subject, "&body=", NULL);
        context_add_report(post->context, s, who, post->kind, reply);
        note_report(m, current);
    }
    g_autofree char *markdown =
        templates_render(&o->templates, post->template, post->context, error);
    if (!markdown)
        return false;
    if (belongs && m->play && who->role == ROLE_SEAT)
        sent_orders_note(m, current, markdown);

    bool first = post->kind == POST_FIRST_REPORT;
    g_autofree char *id = message_id(o, ticket, first);
    g_autofree char *thread = ticket && !first ? message_id(o, ticket, true) : NULL;
    g_autofree char *calendar = is_report(post) ? calendar_for(s, who) : NULL;
    g_autofree char *unsubscribe =
        ticket && who->role == ROLE_WATCHER ? context_mailto(o, "unwatch", ticket) : NULL;
    struct outgoing mail = {
        .to = who->address,
        .to_name = who->role == ROLE_SEAT ? who->name : NULL,
        .message_id = id,
        .thread = thread,
        .in_reply_to = post->in_reply_to,
        .unsubscribe = unsubscribe,
        .picture = picture_for(s, post, picture),
        .calendar = calendar,
        .attachments = post->attachments,
    };
    g_autoptr(GBytes) bytes = compose_mail(o, markdown, ticket, mail, error);
    return bytes && outbox_owe(o, m, who, clearance.rank, bytes, error);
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

bool compose_posts(step *s, GError **error)
{
    for (guint i = 0; i < s->posts->len; i++) {
        const struct post *post = s->posts->pdata[i];
        if (post->kind == POST_RECEIPT && !post->attachments && fold_into_report(s, post))
            g_ptr_array_remove_index(s->posts, i--);
    }

    g_autoptr(GBytes) picture = NULL;
    for (guint i = 0; i < s->posts->len; i++) {
        struct post *post = s->posts->pdata[i];
        if (!member_is_bot(&post->to) && !compose_post(s, i, &picture, error))
            return false;
        if (post->kind == POST_FIRST_REPORT && post->to.role == ROLE_MODERATOR)
            forget_bounces(s->match);
    }
    return true;
}
