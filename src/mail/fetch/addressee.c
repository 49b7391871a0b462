#include "mail/fetch/addressee.h"

#include <string.h>

/* Where the sender names recipients, and where servers note the envelope's. */
#define RECIPIENT_FIELD                                                                            \
    "^((resent-)?(to|cc|bcc)|(x-)?(delivered|envelope|original)-to|x-forwarded-to|x-rcpt-to|"      \
    "apparently-to|original-recipient)[ \\t]*:"

#define BOUNCE_FIELD                                                                               \
    "^(return-path:\\s*<>|from:.*\\b(mailer-daemon|postmaster)\\b|content-type:.*delivery-status)"

static bool matches(const char *pattern, const char *field)
{
    return g_regex_match_simple(pattern, field, G_REGEX_RAW, 0);
}

/*
 * Whether a character could be part of an address, before its @. A double quote is included, so
 * that an address in somebody's quoted display name does not match.
 */
static bool extends_local_part(char c)
{
    return g_ascii_isalnum(c) || (c && strchr("!#$%&'*+-/=?^_`{|}~.\"", c));
}

static bool extends_domain(const char *rest)
{
    return g_ascii_isalnum(rest[0]) || rest[0] == '-' ||
           (rest[0] == '.' && g_ascii_isalnum(rest[1]));
}

/*
 * Searches the text and does not parse it, since a parser would drop a whole list of addresses for
 * one malformed entry.
 */
static bool mentions(const char *text, const char *address)
{
    for (const char *at = text; (at = strstr(at, address)); at++)
        if ((at == text || !extends_local_part(at[-1])) && !extends_domain(at + strlen(address)))
            return true;
    return false;
}

static bool names_recipient(const char *field, const char *address)
{
    if (!mentions(field, address))
        return false;
    /* In a Received field only the address after "for" counts. One before it may be the sender. */
    const char *clause = g_str_has_prefix(field, "received:") ? strstr(field, " for ") : NULL;
    if (!clause)
        return matches(RECIPIENT_FIELD, field);
    const char *recipient = clause + strlen(" for ");
    recipient += strspn(recipient, " <");
    return g_str_has_prefix(recipient, address) && !extends_domain(recipient + strlen(address));
}

/* In lower case, with spaces for tabs, CRs and NULs, and with each folded line made whole. */
static char *unfold(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    char *text = g_malloc0(size + 1);
    for (size_t i = 0; i < size; i++) {
        bool folded =
            data[i] == '\n' && i + 1 < size && (data[i + 1] == ' ' || data[i + 1] == '\t');
        if (folded || data[i] == '\t' || data[i] == '\r' || data[i] == '\0')
            text[i] = ' ';
        else
            text[i] = g_ascii_tolower(data[i]);
    }
    return text;
}

enum addressee addressee_of(GBytes *header, const char *address)
{
    g_autofree char *text = unfold(header);
    g_autoptr(GRegex) bounce = g_regex_new(BOUNCE_FIELD, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    bool is_bounce = g_regex_match(bounce, text, 0, NULL);

    char *rest = text;
    for (const char *field; (field = strsep(&rest, "\n"));)
        if (names_recipient(field, address))
            return ADDRESSEE_US;
    return is_bounce ? ADDRESSEE_UNSURE : ADDRESSEE_OTHER;
}

/* Some providers put the account's own address on the envelope, so that our bounces go there. */
bool addressee_owns_bounce(GBytes *mail, const char *address)
{
    g_autofree char *text = unfold(mail);
    return mentions(text, address);
}
