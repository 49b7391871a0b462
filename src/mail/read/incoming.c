#include "mail/read/incoming.h"

#include <string.h>

#include "base/crypto.h"
#include "base/error.h"
#include "mail/address.h"
#include "mail/header.h"
#include "mail/limits.h"
#include "mail/read/auth.h"
#include "mail/read/body.h"
#include "mail/read/bounce.h"
#include "mail/read/robots.h"

/* Old Macintosh programs save mail with CR alone at the end of a line. */
static GBytes *with_line_feeds(GBytes *raw)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(raw, &size);
    if (size == 0 || size > LIMIT_MAIL_SIZE || memchr(data, '\n', size))
        return g_bytes_ref(raw);
    char *copy = g_memdup2(data, size);
    for (size_t i = 0; i < size; i++)
        if (copy[i] == '\r')
            copy[i] = '\n';
    return g_bytes_new_take(copy, size);
}

/* Leaves out what a delivery may change: line ends, an mbox's ">From " and its last blank line. */
static void append_as_sent(GString *sent, const char *at, const char *end)
{
    size_t size = sent->len;
    g_string_set_size(sent, size + (size_t)(end - at));
    for (; at < end; at++) {
        bool is_escape = *at == '>' && (size_t)(end - at) >= strlen(">From ") &&
                         memcmp(at, ">From ", strlen(">From ")) == 0;
        if (*at != '\r' && !is_escape)
            sent->str[size++] = *at;
    }
    while (size > 0 && sent->str[size - 1] == '\n')
        size--;
    g_string_truncate(sent, size);
}

static char *read_identity(const mime_part *root)
{
    g_autoptr(GString) sent = g_string_new(NULL);
    g_string_printf(sent, "%s\n%s\n%s\n", mime_header(root, "Message-ID"),
                    mime_header(root, "Date"), mime_header(root, "From"));
    append_as_sent(sent, root->body, root->body + root->body_size);
    struct key digest = key_hash(sent->str, sent->len);
    char hex[KEY_HEX_SIZE];
    key_to_hex(&digest, hex);
    return g_strdup(hex);
}

/*
 * A mail with two senders is given none, since the server might have vouched for one while we acted
 * for the other.
 */
static char *read_sender(const mime_part *root)
{
    g_autoptr(GPtrArray) fields = mime_headers(root, "From");
    g_autoptr(GPtrArray) addresses = header_addresses(mime_header(root, "From"));
    return g_strdup(fields->len == 1 && addresses->len == 1 ? addresses->pdata[0] : "");
}

static char *read_message_id(const mime_part *root)
{
    g_autoptr(GPtrArray) ids = header_ids(mime_header(root, "Message-ID"));
    return g_strdup(ids->len > 0 ? ids->pdata[0] : "");
}

static char *read_references(const mime_part *root)
{
    g_autoptr(GPtrArray) ids = header_ids(mime_header(root, "In-Reply-To"));
    g_autoptr(GPtrArray) thread = header_ids(mime_header(root, "References"));
    while (thread->len > 0)
        g_ptr_array_add(ids, g_ptr_array_steal_index(thread, thread->len - 1));
    g_ptr_array_add(ids, NULL);
    return g_strjoinv(" ", (char **)ids->pdata);
}

static int count_other_recipients(const mime_part *root, const char *host, const char *from)
{
    g_autoptr(GPtrArray) addresses = header_addresses(mime_header(root, "To"));
    g_ptr_array_extend_and_steal(addresses, header_addresses(mime_header(root, "Cc")));
    g_autoptr(GHashTable) others = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < addresses->len; i++) {
        char *address = addresses->pdata[i];
        if (g_ascii_strcasecmp(address, host) != 0 && !g_str_equal(address, from))
            g_hash_table_add(others, address);
    }
    return (int)g_hash_table_size(others);
}

static gint64 read_date(const mime_part *root)
{
    g_autoptr(GDateTime) date = g_mime_utils_header_decode_date(mime_header(root, "Date"));
    return date ? g_date_time_to_unix(date) : 0;
}

static void read_headers(const mime_part *root, const struct mail_host *host, incoming *mail)
{
    mail->identity = read_identity(root);
    mail->from = read_sender(root);
    mail->from_name = header_name(mime_header(root, "From"));
    mail->date = read_date(root);
    mail->subject = header_text(mime_header(root, "Subject"));
    mail->message_id = read_message_id(root);
    mail->references = read_references(root);
    mail->other_recipients = count_other_recipients(root, host->address, mail->from);
    mail->vouched =
        !host->authserv_id || auth_vouches(root, host->authserv_id, address_domain(mail->from));
    mail->names_other_server = !mail->vouched && auth_names_only_others(root, host->authserv_id);
}

incoming *incoming_read(GBytes *raw, const struct mail_host *host)
{
    g_mime_init(); /* Only the first call does any work. */
    g_autoptr(GBytes) bytes = with_line_feeds(raw);
    g_autoptr(GError) error = NULL;
    g_autoptr(mime_part) root = mime_parse(bytes, &error);
    if (!error && root->fields->len == 0)
        error_set(&error, EX_DATAERR, "This is not a mail: it has no headers.");

    incoming *mail = g_new0(incoming, 1);
    mail->full_lines = g_ptr_array_new_with_free_func(g_free);
    read_headers(root, host, mail);
    robots_identify(root, mail);
    if (mail->author == AUTHOR_BOUNCE)
        bounce_read(root, host, mail);
    if (mail->author == AUTHOR_PERSON && (error || !body_read(root, host, mail, &error)))
        mail->refusal = g_strdup(error->message);
    if (!mail->text) {
        mail->text = g_strdup("");
        mail->doubtful = g_strdup("");
        mail->quote = g_strdup("");
    }
    robots_identify_by_text(mail);
    return mail;
}

void incoming_free(incoming *mail)
{
    g_free(mail->identity);
    g_free(mail->from);
    g_free(mail->from_name);
    g_free(mail->subject);
    g_free(mail->message_id);
    g_free(mail->references);
    g_free(mail->robot_sign);
    g_free(mail->bounced_address);
    g_free(mail->bounced_ids);
    g_free(mail->refusal);
    g_free(mail->text);
    g_free(mail->doubtful);
    g_free(mail->quote);
    g_ptr_array_unref(mail->full_lines);
    g_free(mail);
}
