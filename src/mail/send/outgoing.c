#include "mail/send/outgoing.h"

#include <string.h>

#include "mail/gmime_cleanup.h"
#include "mail/header.h"

#define PICTURE_ID (&MAIL_PICTURE_URL[sizeof "cid:" - 1])

static GMimeObject *new_part(const char *type, const char *subtype, const void *data, size_t size,
                             GMimeContentEncoding encoding)
{
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(data, size);
    g_autoptr(GMimeDataWrapper) content =
        g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    GMimePart *part = g_mime_part_new_with_type(type, subtype);
    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, encoding);
    return GMIME_OBJECT(part);
}

static GMimeObject *new_text(const char *subtype, const char *text, GMimeContentEncoding encoding)
{
    GMimeObject *part = new_part("text", subtype, text, strlen(text), encoding);
    g_mime_object_set_content_type_parameter(part, "charset", "utf-8");
    return part;
}

static GMimeObject *new_picture(GBytes *png)
{
    GMimeObject *part = new_part("image", "png", g_bytes_get_data(png, NULL), g_bytes_get_size(png),
                                 GMIME_CONTENT_ENCODING_BASE64);
    g_mime_object_set_content_id(part, PICTURE_ID);
    g_mime_object_set_disposition(part, GMIME_DISPOSITION_INLINE);
    g_mime_part_set_filename(GMIME_PART(part), "board.png");
    return part;
}

/* Base64 keeps the CRLF line ends that iCalendar requires. */
static GMimeObject *new_calendar(const char *calendar)
{
    GMimeObject *part = new_text("calendar", calendar, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_object_set_disposition(part, GMIME_DISPOSITION_ATTACHMENT);
    g_mime_part_set_filename(GMIME_PART(part), "deadline.ics");
    return part;
}

static void attachment_free(void *data)
{
    struct attachment *file = data;
    g_free(file->name);
    g_bytes_unref(file->contents);
    g_free(file);
}

GPtrArray *attachments_new(void)
{
    return g_ptr_array_new_with_free_func(attachment_free);
}

void attachments_add(GPtrArray *list, const char *name, const char *type, GBytes *contents)
{
    struct attachment file = {g_strdup(name), type, g_bytes_ref(contents)};
    g_ptr_array_add(list, g_memdup2(&file, sizeof file));
}

static GMimeObject *new_attachment(const struct attachment *file)
{
    g_auto(GStrv) type = g_strsplit(file->type, "/", 2);
    GMimeObject *part = new_part(type[0], type[1], g_bytes_get_data(file->contents, NULL),
                                 g_bytes_get_size(file->contents), GMIME_CONTENT_ENCODING_BASE64);
    if (g_str_equal(type[0], "text"))
        g_mime_object_set_content_type_parameter(part, "charset", "utf-8");
    g_mime_object_set_disposition(part, GMIME_DISPOSITION_ATTACHMENT);
    g_mime_part_set_filename(GMIME_PART(part), file->name);
    return part;
}

/* Takes the part. */
static void add_part(GMimeMultipart *whole, GMimeObject *part)
{
    g_mime_multipart_add(whole, part);
    g_object_unref(part);
}

/* Takes both parts. */
static GMimeObject *new_pair(const char *subtype, GMimeObject *first, GMimeObject *second)
{
    GMimeMultipart *pair = g_mime_multipart_new_with_subtype(subtype);
    add_part(pair, first);
    add_part(pair, second);
    return GMIME_OBJECT(pair);
}

static GMimeObject *new_body(const struct outgoing *mail)
{
    GMimeObject *text = new_text("plain", mail->text, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    GMimeObject *page = new_text("html", mail->html, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    if (mail->picture) {
        page = new_pair("related", page, new_picture(mail->picture));
        g_mime_object_set_content_type_parameter(page, "type", "text/html");
    }
    GMimeObject *body = new_pair("alternative", text, page);
    guint files = mail->attachments ? mail->attachments->len : 0;
    if (!mail->calendar && files == 0)
        return body;

    GMimeMultipart *mixed = g_mime_multipart_new_with_subtype("mixed");
    add_part(mixed, body);
    if (mail->calendar)
        add_part(mixed, new_calendar(mail->calendar));
    for (guint i = 0; i < files; i++)
        add_part(mixed, new_attachment(mail->attachments->pdata[i]));
    return GMIME_OBJECT(mixed);
}

/* Text that looks like an encoded word would be decoded. An unseen word joiner prevents that. */
static char *literal_line(const char *text)
{
    g_autofree char *line = header_one_line(text);
    GString *literal = g_string_new(line);
    g_string_replace(literal, "=?", "=\u2060?", 0);
    return g_string_free(literal, FALSE);
}

/* GMime encodes and folds this field and the next. A whole GMimeMessage would cost far more. */
static void add_subject(GString *header, const char *subject)
{
    g_autofree char *safe = literal_line(subject);
    g_autoptr(GMimeHeaderList) list = g_mime_header_list_new(NULL);
    g_mime_header_list_append(list, "Subject", safe, "utf-8");
    g_string_append(header, "Subject:");
    g_string_append(header, g_mime_header_get_raw_value(g_mime_header_list_get_header_at(list, 0)));
}

static void add_mailbox(GString *header, const char *field, const char *name, const char *address)
{
    g_autofree char *safe_name = literal_line(name ? name : "");
    g_autofree char *safe_address = header_one_line(address);
    g_autoptr(InternetAddress) mailbox = internet_address_mailbox_new(safe_name, safe_address);
    g_autoptr(InternetAddressList) list = internet_address_list_new();
    internet_address_set_charset(mailbox, "utf-8");
    internet_address_list_add(list, mailbox);
    g_autoptr(GString) line = g_string_new(field);
    internet_address_list_encode(list, NULL, g_string_append(line, ": "));
    g_string_append_c(g_string_append(header, g_strchomp(line->str)), '\n');
}

/*
 * Adds a list of ids, leaving out any that is missing or unsafe. GMime would rewrite an id that it
 * finds ill-formed, or fold a long URL.
 */
static void add_ids(GString *header, const char *name, const char *first, const char *second)
{
    const char *ids[] = {first, second};
    for (size_t i = 0, added = 0; i < G_N_ELEMENTS(ids); i++) {
        if (!ids[i] || !header_id_is_safe(ids[i]))
            continue;
        if (added++ == 0)
            g_string_append_c(g_string_append(header, name), ':');
        g_string_append_printf(header, " <%s>\n", ids[i]);
    }
}

static void add_thread(GString *header, const struct outgoing *mail)
{
    const char *thread = g_strcmp0(mail->thread, mail->message_id) != 0 ? mail->thread : NULL;
    add_ids(header, "Message-ID", mail->message_id, NULL);
    add_ids(header, "In-Reply-To", mail->in_reply_to ? mail->in_reply_to : thread, NULL);
    add_ids(header, "References", thread, mail->in_reply_to);
}

/* RFC 3834, and Exchange's own way of asking for no vacation replies. */
static void mark_as_automatic(GString *header, const struct outgoing *mail)
{
    g_string_append(header, mail->in_reply_to ? "Auto-Submitted: auto-replied\n"
                                              : "Auto-Submitted: auto-generated\n");
    g_string_append(header, "X-Auto-Response-Suppress: OOF, AutoReply, RN, NRN\n");
    g_string_append(header, HEADER_OF_TURNPOST ": " PACKAGE_VERSION "\n");
}

GBytes *outgoing_body(const struct outgoing *mail)
{
    g_mime_init(); /* Only the first call does any work. */
    g_autoptr(GMimeObject) body = new_body(mail);
    char *text = g_mime_object_to_string(body, NULL);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *outgoing_header(const struct outgoing *mail)
{
    g_mime_init();
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(mail->date);
    g_autofree char *date = g_mime_utils_header_format_date(time);
    GString *header = g_string_new(NULL);
    g_string_append_printf(header, "Date: %s\n", date);
    add_mailbox(header, "From", mail->from_name, mail->from);
    add_mailbox(header, "Reply-To", mail->from_name, mail->reply_to);
    add_mailbox(header, "To", mail->to_name, mail->to);
    add_subject(header, mail->subject);
    add_thread(header, mail);
    add_ids(header, "List-Unsubscribe", mail->unsubscribe, NULL);
    mark_as_automatic(header, mail);
    return g_string_free_to_bytes(g_string_append(header, "MIME-Version: 1.0\n"));
}

GBytes *outgoing_join(GBytes *header, GBytes *body)
{
    GByteArray *whole = g_bytes_unref_to_array(g_bytes_ref(header));
    g_byte_array_append(whole, g_bytes_get_data(body, NULL), (guint)g_bytes_get_size(body));
    return g_byte_array_free_to_bytes(whole);
}

GBytes *outgoing_with_sender(GBytes *message, const char *from, const char *from_name)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(message, &size);
    const char *end = size > 0 ? g_strstr_len(data, (gssize)size, "\n\n") : NULL;
    g_autofree char *header = g_strndup(data, end ? (size_t)(end - data) + 1 : 0);
    g_autofree char *wanted = g_strconcat("<", from, ">", NULL);
    const char *line_end = end ? strstr(header, "\nFrom:") : NULL;
    if (!line_end)
        return g_bytes_ref(message);
    gssize start = line_end + 1 - header;
    gssize stop = start;
    do
        stop += (gssize)strcspn(header + stop, "\n") + 1;
    while (header[stop] == ' ' || header[stop] == '\t');
    if (g_strstr_len(header + start, stop - start, wanted))
        return g_bytes_ref(message);

    g_mime_init();
    GString *whole = g_string_new_len(data, start);
    add_mailbox(whole, "From", from_name, from);
    return g_string_free_to_bytes(g_string_append_len(whole, data + stop, (gssize)size - stop));
}
