#include "mail/incoming.h"

#include <string.h>

#include "base/crypto.h"
#include "base/text.h"
#include "mail/address.h"
#include "mail/gmime.h"
#include "mail/header.h"

static const char *header(GMimeMessage *message, const char *name)
{
    const char *value = message ? g_mime_object_get_header(GMIME_OBJECT(message), name) : NULL;
    return value ? value : "";
}

static char *sender(GMimeMessage *message)
{
    InternetAddressList *list = message ? g_mime_message_get_from(message) : NULL;
    char *address = NULL;
    if (list && internet_address_list_length(list) == 1) {
        InternetAddress *first = internet_address_list_get_address(list, 0);
        if (INTERNET_ADDRESS_IS_MAILBOX(first))
            address = address_parse(INTERNET_ADDRESS_MAILBOX(first)->addr, NULL);
    }
    return address ? address : g_strdup("");
}

static void append_plain_text(G_GNUC_UNUSED GMimeObject *parent, GMimeObject *part, void *data)
{
    incoming *mail = data;
    if (!GMIME_IS_TEXT_PART(part) || *mail->text)
        return;
    g_autofree char *bytes = g_mime_text_part_get_text(GMIME_TEXT_PART(part));
    g_autofree char *valid = g_utf8_make_valid(bytes ? bytes : "", -1);
    g_free(mail->text);
    mail->text = text_tidy(valid);
    char *quote = strstr(mail->text, MAIL_FIRST_LINE);
    if (quote) {
        *quote = '\0';
        mail->had_quote = true;
    }
}

incoming *incoming_read(GBytes *raw, const struct mail_host *host)
{
    g_mime_init();
    size_t size = 0;
    const char *data = g_bytes_get_data(raw, &size);
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(data, size);
    g_autoptr(GMimeParser) parser = g_mime_parser_new_with_stream(stream);
    g_autoptr(GMimeMessage) message = g_mime_parser_construct_message(parser, NULL);
    const char *id = message ? g_mime_message_get_message_id(message) : NULL;

    incoming *mail = g_new0(incoming, 1);
    struct key digest = key_hash(data, size);
    mail->identity = g_malloc(KEY_HEX_SIZE);
    key_to_hex(&digest, mail->identity);
    mail->from = sender(message);
    mail->subject = header_one_line(header(message, "Subject"));
    mail->message_id = g_strdup(id && header_id_is_safe(id) ? id : "");
    mail->references = g_strdelimit(header_one_line(header(message, "In-Reply-To")), "<>", ' ');
    mail->vouched = !host->authserv_id;
    mail->text = g_strdup("");
    mail->full_lines = g_ptr_array_new_with_free_func(g_free);
    if (*header(message, HEADER_OF_TURNPOST)) {
        mail->author = AUTHOR_ROBOT;
        mail->robot_sign = g_strdup(HEADER_OF_TURNPOST);
    }
    if (message)
        g_mime_message_foreach(message, append_plain_text, mail);
    else
        mail->refusal = g_strdup("It is not a mail: it has no headers.");
    return mail;
}

void incoming_free(incoming *mail)
{
    g_free(mail->identity);
    g_free(mail->from);
    g_free(mail->subject);
    g_free(mail->message_id);
    g_free(mail->references);
    g_free(mail->robot_sign);
    g_free(mail->bounced_address);
    g_free(mail->bounced_ids);
    g_free(mail->refusal);
    g_free(mail->text);
    g_ptr_array_unref(mail->full_lines);
    g_free(mail);
}
