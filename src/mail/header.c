#include "mail/header.h"

#include <string.h>

#include "base/text.h"
#include "mail/address.h"
#include "mail/charset.h"
#include "mail/gmime_cleanup.h"

enum {
    LONGEST_ID = 900, /* An id cannot be folded, and RFC 5322 ends a line at 998. */
    LONGEST_TEXT = 8 * 1024,
};

char *header_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_strstrip(g_strdelimit(text_tidy(valid), "\n\t", ' '));
}

char *header_text(const char *value)
{
    /* GMime would guess at raw bytes by the locale, which differs between cron and a shell. */
    g_autoptr(GBytes) bytes = g_bytes_new_static(value, strnlen(value, LONGEST_TEXT));
    g_autofree char *encoded = charset_decode(bytes, NULL);
    g_autofree char *text = g_mime_utils_header_decode_text(NULL, encoded);
    return header_one_line(text);
}

static void add_addresses(GPtrArray *addresses, InternetAddressList *list)
{
    for (int i = 0; i < internet_address_list_length(list); i++) {
        InternetAddress *item = internet_address_list_get_address(list, i);
        if (INTERNET_ADDRESS_IS_GROUP(item)) {
            add_addresses(addresses, INTERNET_ADDRESS_GROUP(item)->members);
        } else {
            char *address = address_parse(INTERNET_ADDRESS_MAILBOX(item)->addr, NULL);
            g_ptr_array_add(addresses, address ? address : g_strdup(""));
        }
    }
}

GPtrArray *header_addresses(const char *value)
{
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(InternetAddressList) list = internet_address_list_parse(NULL, value);
    if (list)
        add_addresses(addresses, list);
    return addresses;
}

char *header_name(const char *value)
{
    g_autoptr(InternetAddressList) list = internet_address_list_parse(NULL, value);
    bool has_address = list && internet_address_list_length(list) > 0;
    const char *name = has_address ? internet_address_list_get_address(list, 0)->name : NULL;
    return header_one_line(name ? name : "");
}

bool header_id_is_safe(const char *id)
{
    size_t length = 0;
    while (g_ascii_isgraph(id[length]) && !strchr("<>", id[length]))
        length++;
    return id[length] == '\0' && length > 0 && length <= LONGEST_ID;
}

/* Taken as written, because a reply must repeat an id exactly, even an ill-formed one. */
GPtrArray *header_ids(const char *value)
{
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    if (header_id_is_safe(value))
        g_ptr_array_add(ids, g_strdup(value));
    while ((value = strchr(value, '<'))) {
        size_t length = strcspn(++value, "<>");
        g_autofree char *id = g_strstrip(g_strndup(value, length));
        if (value[length] == '>' && header_id_is_safe(id))
            g_ptr_array_add(ids, g_steal_pointer(&id));
    }
    return ids;
}
