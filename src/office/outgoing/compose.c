#include "office/outgoing/compose.h"

#include "mail/address.h"
#include "mail/read/incoming.h"
#include "office/home/budget.h"
#include "office/outgoing/context.h"
#include "report/markdown.h"
#include "report/shorten.h"

enum {
    FIRST_ROOM = MOST_MAIL_BYTES / 4, /* for a mail's Markdown */
};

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

/* Writes the content's topic, text and HTML from as much of its Markdown as fits in `room`. */
static bool lay_out(const office *o, content *c, size_t room, GError **error)
{
    g_autofree char *shortened = shorten_markdown(c->markdown, room, CONTEXT_SHORTENED);
    const char *rest = skip_subject(shortened);
    g_autofree char *title = title_of(rest);
    g_autofree char *html = NULL;
    g_autofree char *text = markdown_to_text_and_html(rest, &html);
    g_free(c->topic);
    g_free(c->text);
    g_free(c->html);
    c->topic = rest > shortened ? title_of(shortened + strlen(SUBJECT_LINE)) : g_strdup(title);
    c->text = g_strconcat(MAIL_FIRST_LINE "\n\n", text, NULL);
    c->html = html_page(&o->templates, title, html, error);
    return c->html;
}

content *compose_content(const office *o, char *markdown, GError **error)
{
    g_autoptr(content) c = g_new0(content, 1);
    c->markdown = markdown;
    return lay_out(o, c, FIRST_ROOM, error) ? g_steal_pointer(&c) : NULL;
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
GBytes *compose_body(const office *o, content *c, struct outgoing files, GError **error)
{
    size_t most = MOST_MAIL_BYTES / 4 * 3 + attached_size(files.attachments);
    for (size_t room = FIRST_ROOM;;) {
        files.text = c->text;
        files.html = c->html;
        g_autoptr(GBytes) body = outgoing_body(&files);
        if (g_bytes_get_size(body) <= most || room <= MOST_SHEET_BYTES_SHOWN)
            return g_steal_pointer(&body);
        if (!lay_out(o, c, room /= 2, error))
            return NULL;
    }
}

void content_free(content *c)
{
    g_free(c->markdown);
    g_free(c->topic);
    g_free(c->text);
    g_free(c->html);
    g_free(c);
}

GBytes *compose_header(const office *o, const content *c, const char *ticket, struct outgoing mail)
{
    g_autofree char *subject =
        ticket ? g_strdup_printf("%s [%s]", c->topic, ticket) : g_strdup(c->topic);
    mail.from = mail.from ? mail.from : o->from;
    mail.reply_to = o->address;
    mail.from_name = office_setting(o, "mail.name");
    mail.subject = subject;
    mail.date = o->now;
    return outgoing_header(&mail);
}

GBytes *compose_mail(const office *o, const char *markdown, const char *ticket,
                     struct outgoing mail, GError **error)
{
    g_autoptr(content) c = compose_content(o, g_strdup(markdown), error);
    g_autoptr(GBytes) body = c ? compose_body(o, c, mail, error) : NULL;
    g_autoptr(GBytes) header = body ? compose_header(o, c, ticket, mail) : NULL;
    return body ? outgoing_join(header, body) : NULL;
}

char *compose_message_id(const office *o, const char *ticket, bool starts_thread)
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
    g_autofree char *id = compose_message_id(o, NULL, false);
    mail.message_id = id;
    return markdown ? compose_mail(o, markdown, token, mail, error) : NULL;
}
