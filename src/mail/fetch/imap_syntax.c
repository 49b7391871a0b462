#include "mail/fetch/imap_syntax.h"

#include <string.h>

#include "base/clock.h"
#include "mail/lazy_curl.h"

static bool is_printable(char c)
{
    return c >= ' ' && c <= '~';
}

/* Section 5.1.3: base64 of UTF-16, with a comma for the slash and no padding. */
static void append_shifted(GString *quoted, const char *text, gssize length)
{
    gsize size = 0;
    g_autofree char *utf16 = g_convert(text, length, "UTF-16BE", "UTF-8", NULL, &size, NULL);
    g_autofree char *base64 = g_strdelimit(g_base64_encode((guchar *)utf16, size), "/", ',');
    g_string_append_printf(quoted, "&%.*s-", (int)strcspn(base64, "="), base64);
}

char *imap_quote_folder(const char *name)
{
    GString *quoted = g_string_new("\"");
    while (*name) {
        const char *start = name;
        while (*name && !is_printable(*name))
            name++;
        if (name > start) {
            append_shifted(quoted, start, name - start);
            continue;
        }
        if (*name == '"' || *name == '\\')
            g_string_append_c(quoted, '\\');
        g_string_append_c(quoted, *name);
        if (*name++ == '&')
            g_string_append_c(quoted, '-');
    }
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}

static void append_unshifted(GString *name, const char *shifted, size_t length)
{
    g_autofree char *base64 =
        g_strdup_printf("%.*s%.*s", (int)length, shifted, (int)((4 - length % 4) % 4), "===");
    gsize size = 0;
    g_autofree guchar *utf16 = g_base64_decode(g_strdelimit(base64, ",", '/'), &size);
    g_autofree char *text =
        g_convert((char *)utf16, (gssize)size, "UTF-8", "UTF-16BE", NULL, NULL, NULL);
    g_string_append(name, text ? text : "\uFFFD");
}

static char *decode_folder(const char *wire)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = wire; *at; at++) {
        const char *end = *at == '&' ? strchr(at, '-') : NULL;
        if (end && end > at + 1)
            append_unshifted(name, at + 1, (size_t)(end - at - 1));
        else
            g_string_append_c(name, *at);
        at = end ? end : at;
    }
    return g_utf8_make_valid(name->str, -1);
}

/* Reads a quoted string or a bare word into `word`, and returns what follows it. */
static const char *read_word(const char *at, GString *word)
{
    g_string_truncate(word, 0);
    at += strspn(at, " ");
    bool quoted = *at == '"';
    for (at += quoted; *at && *at != (quoted ? '"' : ' '); at++) {
        at += quoted && *at == '\\' && at[1];
        g_string_append_c(word, *at);
    }
    return *at ? at + 1 : at;
}

char *imap_read_folder(const char *line, GBytes *literal, char ***marks)
{
    static const char start[] = "* LIST (";
    const char *end = strchr(line, ')');
    if (g_ascii_strncasecmp(line, start, strlen(start)) != 0 || !end)
        return NULL;
    g_autofree char *listed = g_strndup(line + strlen(start), (size_t)(end - line) - strlen(start));
    *marks = g_strsplit(listed, " ", -1);

    g_autoptr(GString) word = g_string_new(NULL);
    const char *after_separator = read_word(end + 1, word);
    read_word(after_separator, word);
    if (literal)
        g_string_append_len(g_string_truncate(word, 0), g_bytes_get_data(literal, NULL),
                            (gssize)g_bytes_get_size(literal));
    return decode_folder(word->str);
}

char *imap_date_before(gint64 time)
{
    /* Not %b, which follows the locale. */
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(MAX(time - DAY, 0));
    return g_strdup_printf("%d-%s-%d", g_date_time_get_day_of_month(date),
                           months[g_date_time_get_month(date) - 1], g_date_time_get_year(date));
}

/* What follows a whole word and its space, or NULL. */
static const char *after_word(const char *line, const char *word)
{
    for (const char *at = line; (at = strcasestr(at, word)); at++)
        if (at > line && strchr(" ([", at[-1]) && at[strlen(word)] == ' ')
            return at + strlen(word) + 1;
    return NULL;
}

bool imap_find_number(const char *line, const char *word, gint64 *number)
{
    const char *digits = after_word(line, word);
    if (!digits || !g_ascii_isdigit(*digits))
        return false;
    *number = g_ascii_strtoll(digits, NULL, 10);
    return true;
}

bool imap_find_arrival(const char *line, gint64 *time)
{
    const char *quoted = after_word(line, "INTERNALDATE");
    if (!quoted || *quoted != '"')
        return false;
    g_autofree char *date = g_strndup(quoted + 1, strcspn(quoted + 1, "\""));
    *time = curl_getdate(date, NULL);
    return *time != -1;
}
