#include "mail/clues.h"

#include <glib.h>
#include <string.h>

enum {
    YEAR_DIGITS = 4,
    NUMBERS_IN_DATE = 3,
};

/* What follows the hours. A dot that is one of two belongs to a date. */
static bool are_minutes(const char *at, bool after_dot)
{
    if (*at == ':')
        return strspn(at + 1, G_CSET_DIGITS) >= 2;
    if (*at == '.')
        return !after_dot && strspn(at + 1, G_CSET_DIGITS) == 2 && at[strlen(".00")] != '.';
    return g_str_has_prefix(at, " h ") && strspn(at + strlen(" h "), G_CSET_DIGITS) == 2;
}

bool clue_has_clock(const char *text)
{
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
    int numbers = 0;
    for (const char *at = text; (at = strpbrk(at, G_CSET_DIGITS));) {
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

bool clue_ends_with_address(const char *text, const char *address)
{
    size_t end = strlen(text);
    while (end > 0 && strchr(">])\"'* ", text[end - 1]))
        end--;
    size_t length = strlen(address);
    return length > 0 && end >= length &&
           g_ascii_strncasecmp(text + end - length, address, length) == 0;
}

int clue_colon_length(const char *text)
{
    if (*text == ':')
        return 1;
    return strncmp(text, "：", strlen("：")) == 0 ? (int)strlen("：") : 0;
}
