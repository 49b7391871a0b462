#include "mail/read/mention.h"

#include "mail/address.h"
#include "mail/charset.h"
#include "mail/read/mime.h"

/* In JSON and in links, an escape that ends in a letter or a digit may stand before an address. */
#define START "(?:(?<![\\w+-])(?<![\\w+-]\\.)|(?<=\\\\[nrt])|(?<=%[[:xdigit:]]{2}))"
#define END "(?![[:alnum:]]|[.-]+[[:alnum:]])"

enum {
    DEEPEST_ENCLOSURE = 8,
};

mention *mention_new(const char *address)
{
    const char *domain = address_domain(address);
    g_autofree char *unicode = g_hostname_to_unicode(domain);
    g_autofree char *written =
        g_strdup_printf("%.*s%s", (int)(domain - address), address, unicode ? unicode : domain);
    g_autofree char *linked = g_uri_escape_string(address, "@", FALSE);
    g_autofree char *encoded = g_uri_escape_string(address, NULL, FALSE);
    const char *spellings[] = {address, written, linked, encoded};

    g_autoptr(GString) pattern = g_string_new(START "(?:");
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *literal = g_regex_escape_string(spellings[i], -1);
        g_string_append_printf(pattern, "%s%s", i > 0 ? "|" : "", literal);
    }
    g_string_append(pattern, ")" END);
    return g_regex_new(pattern->str, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
}

bool mention_is_in(const mention *address, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 && g_regex_match_full(address, data, (gssize)size, 0, 0, NULL, NULL);
}

static bool is_in_text(const mention *address, const char *text)
{
    return g_regex_match(address, text, 0, NULL);
}

static bool is_in_mail(const mention *address, GBytes *mail, int depth);

static bool is_in_part(const mention *address, const mime_part *part, int depth)
{
    for (guint i = 0; i < part->fields->len; i++) {
        g_autofree char *value = g_mime_utils_header_decode_text(
            NULL, g_array_index(part->fields, struct mime_field, i).value);
        if (is_in_text(address, value))
            return true;
    }
    for (guint i = 0; i < part->children->len; i++)
        if (is_in_part(address, part->children->pdata[i], depth))
            return true;
    if (part->children->len > 0)
        return false;

    g_autoptr(GBytes) content = mime_content(part, part->body_size);
    if (mime_is(part, "message", "*") && depth < DEEPEST_ENCLOSURE)
        return is_in_mail(address, content, depth + 1);
    if (!mime_is(part, "text", "*"))
        return mention_is_in(address, content);
    g_autofree char *text =
        charset_decode(content, g_mime_content_type_get_parameter(part->type, "charset"));
    return is_in_text(address, text);
}

static bool is_in_mail(const mention *address, GBytes *mail, int depth)
{
    if (mention_is_in(address, mail))
        return true;
    g_autoptr(GError) past_a_limit = NULL;
    g_autoptr(mime_part) root = mime_parse(mail, &past_a_limit);
    return is_in_part(address, root, depth);
}

bool mention_is_in_mail(const mention *address, GBytes *mail)
{
    g_mime_init();
    return is_in_mail(address, mail, 0);
}

GBytes *mention_replace(const mention *address, GBytes *bytes, const char *word)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size) ?: "";
    GString *clean = g_string_sized_new(size);
    g_autoptr(GMatchInfo) found = NULL;
    int done = 0;
    g_regex_match_full(address, data, (gssize)size, 0, 0, &found, NULL);
    for (; g_match_info_matches(found); g_match_info_next(found, NULL)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(found, 0, &start, &end);
        g_string_append_len(clean, data + done, start - done);
        g_string_append(clean, word);
        done = end;
    }
    g_string_append_len(clean, data + done, (gssize)size - done);
    return g_string_free_to_bytes(clean);
}
