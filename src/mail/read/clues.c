#include "mail/read/clues.h"

#include <glib.h>
#include <string.h>

enum {
    YEAR_DIGITS = 4,
    NUMBERS_IN_DATE = 3,
};

#define BRACKETS "<>[]()\"'*, "

char *clue_plain(const char *text)
{
    if (g_str_is_ascii(text)) /* the same result as below, many times sooner */
        return g_strstrip(g_strdelimit(g_strdup(text), "\t\n\f\r", ' '));
    GString *plain = g_string_sized_new(strlen(text));
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (g_unichar_isdigit(c))
            g_string_append_c(plain, (char)('0' + g_unichar_digit_value(c)));
        else if (g_unichar_isspace(c))
            g_string_append_c(plain, ' ');
        else if (g_unichar_type(c) != G_UNICODE_FORMAT)
            g_string_append_unichar(plain, c);
    }
    return g_strstrip(g_string_free(plain, FALSE));
}

/* Whether minutes follow a number. "4.03.25" has two dots, and so is a date and not a time. */
static bool are_minutes(const char *at, bool after_dot)
{
    if (clue_colon_length(at) > 0)
        return strspn(at + clue_colon_length(at), G_CSET_DIGITS) >= 2;
    if (*at == '.')
        return !after_dot && strspn(at + 1, G_CSET_DIGITS) == 2 && at[strlen(".00")] != '.';
    return g_str_has_prefix(at, " h ") && strspn(at + strlen(" h "), G_CSET_DIGITS) == 2;
}

bool clue_has_clock(const char *text)
{
    g_autofree char *plain = g_str_is_ascii(text) ? NULL : clue_plain(text);
    text = plain ? plain : text;
    for (const char *at = text; (at = strpbrk(at, G_CSET_DIGITS));) {
        bool after_dot = at > text && at[-1] == '.';
        at += strspn(at, G_CSET_DIGITS);
        if (are_minutes(at, after_dot))
            return true;
    }
    return false;
}

bool clue_has_date(const char *text)
{
    g_autofree char *plain = g_str_is_ascii(text) ? NULL : clue_plain(text);
    int numbers = 0;
    for (const char *at = plain ? plain : text; (at = strpbrk(at, G_CSET_DIGITS));) {
        size_t digits = strspn(at, G_CSET_DIGITS);
        bool is_year =
            digits == YEAR_DIGITS && (strncmp(at, "19", 2) == 0 || strncmp(at, "20", 2) == 0);
        if (is_year || ++numbers == NUMBERS_IN_DATE)
            return true;
        at += digits;
        if (!*at || !strchr("/.-", *at) || !g_ascii_isdigit(at[1]))
            numbers = 0;
    }
    return false;
}

bool clue_has_address(const char *text)
{
    for (const char *at = text; (at = strchr(at, '@')); at++)
        if (at > text && at[-1] != ' ' && g_ascii_isalnum(at[1]))
            return true;
    return false;
}

static bool starts_with(const char *text, const char *name)
{
    return name && *name && g_ascii_strncasecmp(text, name, strlen(name)) == 0 &&
           !g_ascii_isalnum(text[strlen(name)]);
}

bool clue_starts_with_host(const char *text, const struct mail_host *host)
{
    text += strspn(text, BRACKETS);
    return starts_with(text, host->address) || starts_with(text, host->from) ||
           starts_with(text, host->name);
}

static bool ends_with(const char *text, size_t end, const char *name)
{
    if (!name || end < strlen(name))
        return false;
    const char *start = text + end - strlen(name);
    return starts_with(start, name) && (start == text || strchr(BRACKETS ":", start[-1]));
}

bool clue_ends_with_host(const char *text, const struct mail_host *host)
{
    g_autofree char *plain = clue_plain(text);
    size_t end = strlen(plain);
    while (end > 0 && strchr(BRACKETS, plain[end - 1]))
        end--;
    return ends_with(plain, end, host->address) || ends_with(plain, end, host->from) ||
           ends_with(plain, end, host->name);
}

const char *clue_find_host(const char *text, const struct mail_host *host)
{
    const char *found = *host->address ? strcasestr(text, host->address) : NULL;
    return found || !host->from ? found : strcasestr(text, host->from);
}

int clue_colon_length(const char *text)
{
    if (*text == ':')
        return 1;
    return strncmp(text, "：", strlen("：")) == 0 ? (int)strlen("：") : 0;
}
