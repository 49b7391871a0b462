#include "mail/send/smtp_reply.h"

#include <string.h>

/* The server is closing, or wants a login or TLS (RFC 5321 and 4954). 5.4.5 is Gmail's quota. */
#define CODE_OF_OURS "^(421|432|530|534|535|538|...[ -]5\\.4\\.5\\b)"

/* RFC 3463's statuses. The rest of X.1 is about the sender, or does not say whose address it is. */
#define TOO_BIG "^([45]52|...[ -][45]\\.(3\\.4|2\\.3)\\b)"
#define BAD_RECIPIENT "^...[ -][45]\\.1\\.([1-6]|10)\\b"

/* Servers put off refusing a sender until RCPT, and some then use a recipient's status. */
#define NAMES_SENDER "\\bsender\\b"

/*
 * The server will not relay for us, which is our fault and not the recipient's. It must halt
 * sending: mail to the server's own users would still go, and seem to prove that our account works.
 */
#define NOT_LOGGED_IN                                                                              \
    "\\brelay(ing)? (access )?(is )?(denied|not (permitted|allowed))|"                             \
    "\\b(unable|permitted) to relay|\\bclient host rejected"

static bool matches(const char *pattern, const char *reply)
{
    return g_regex_match_simple(pattern, reply, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

enum smtp_step smtp_step_of(const char *command)
{
    if (g_str_has_prefix(command, "MAIL FROM:"))
        return SMTP_SENDER;
    if (g_str_has_prefix(command, "RCPT TO:"))
        return SMTP_RECIPIENT;
    return g_str_equal(command, "DATA") ? SMTP_MESSAGE : SMTP_OPENING;
}

bool smtp_reply_is_refusal(const char *reply)
{
    return reply[0] == '4' || reply[0] == '5';
}

/*
 * The reply without the recipient's address, so that the words in an address such as
 * sender@example.org are not taken for the server's.
 */
static char *without_recipient(const char *reply, const char *recipient)
{
    g_autofree char *lower = g_ascii_strdown(reply, -1);
    GString *rest = g_string_new(lower);
    g_auto(GStrv) halves = g_strsplit(recipient, "@", 2);
    g_string_replace(rest, recipient, "", 0);
    g_string_replace(rest, halves[1], "", 0);
    return g_string_free(rest, FALSE);
}

enum send_outcome smtp_reply_judge(enum smtp_step step, const char *reply, const char *recipient)
{
    if (step == SMTP_OPENING || matches(CODE_OF_OURS, reply) ||
        (step == SMTP_SENDER && !matches(TOO_BIG, reply)))
        return SEND_HALTED;
    if (!smtp_reply_is_refusal(reply))
        return SEND_MAYBE_LATER;

    bool passing = reply[0] == '4';
    g_autofree char *words = without_recipient(reply, recipient);
    if (matches(BAD_RECIPIENT, reply) && !matches(NAMES_SENDER, words))
        return passing ? SEND_LATER : SEND_REFUSED;
    if (matches(NOT_LOGGED_IN, words))
        return SEND_HALTED;
    return passing ? SEND_MAYBE_LATER : SEND_MAYBE_REFUSED;
}
