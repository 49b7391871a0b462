#include "mail/smtp_reply.h"

#include <string.h>

/* RFC 5321 and 4954: the server is closing, or wants a login or TLS. */
#define CODE_OF_OURS "^(421|432|530|534|535|538)"

/* The rest of these two patterns are RFC 3463's statuses. */
#define TOO_BIG "^([45]52|...[ -][45]\\.(3\\.4|2\\.3)\\b)"
#define NO_SUCH_MAILBOX "^...[ -][45]\\.(1\\.[1236]|1\\.10|2\\.[12])\\b"

/*
 * Servers put off refusing a client or a sender until RCPT, and then use the codes that they use
 * for a bad recipient, so only a status or their words can tell. X.1.7 and X.1.8 are about the
 * sender's address, and X.4.5 is how Gmail reports the day's quota.
 */
#define STATUS_OF_OURS "^...[ -][45]\\.(1\\.[78]|4\\.5)\\b"
#define WORDS_OF_OURS "\\b(relay|relaying|sender|client host|helo|authenticat\\w+)\\b"
#define WORDS_OF_OURS_AFTER_BODY "SendAsDenied|\\bsender address\\b"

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

/* Or an address such as relay@example.org, once refused, would stop everybody's mail. */
static char *without_recipient(const char *reply, const char *recipient)
{
    g_autofree char *lower = g_ascii_strdown(reply, -1);
    GString *rest = g_string_new(lower);
    g_auto(GStrv) halves = g_strsplit(recipient, "@", 2);
    g_string_replace(rest, recipient, "", 0);
    g_string_replace(rest, halves[1], "", 0);
    return g_string_free(rest, FALSE);
}

static bool is_about_us(enum smtp_step step, const char *reply, const char *recipient)
{
    if (matches(CODE_OF_OURS, reply) || matches(STATUS_OF_OURS, reply))
        return true;
    if (step == SMTP_SENDER)
        return !matches(TOO_BIG, reply);
    if (matches(NO_SUCH_MAILBOX, reply))
        return false;
    g_autofree char *words = without_recipient(reply, recipient);
    return matches(step == SMTP_RECIPIENT ? WORDS_OF_OURS : WORDS_OF_OURS_AFTER_BODY, words);
}

enum send_outcome smtp_reply_judge(enum smtp_step step, const char *reply, const char *recipient)
{
    if (step == SMTP_OPENING)
        return SEND_HALTED;
    if (!smtp_reply_is_refusal(reply))
        return step == SMTP_SENDER ? SEND_HALTED : SEND_LATER;
    if (is_about_us(step, reply, recipient))
        return SEND_HALTED;
    return reply[0] == '4' ? SEND_LATER : SEND_REFUSED;
}
