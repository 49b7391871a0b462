/* Mails for the tests of reading. */
#pragma once

#include "unit.h"

#include "mail/read/incoming.h"

#define HOST "host@game.test"
#define HEAD "From: Mira <mira@home.test>\nTo: " HOST "\nSubject: Re: friday [friday.2.abc]\n"
#define PLAIN HEAD "Content-Type: text/plain; charset=utf-8\n\n"
#define HTML HEAD "Content-Type: text/html; charset=utf-8\n\n"
#define MULTIPART(subtype) "Content-Type: multipart/" subtype "; boundary=cut\n\n"

static inline incoming *read_at(const char *mail, const char *authserv_id)
{
    g_autoptr(GBytes) raw = g_bytes_new(mail, strlen(mail));
    return incoming_read(raw, &(struct mail_host){HOST, authserv_id, "turnpost", NULL});
}

static inline incoming *read_mail(const char *mail)
{
    return read_at(mail, NULL);
}

static inline void assert_text(const char *raw, const char *wanted)
{
    g_autoptr(incoming) mail = read_mail(raw);
    if (mail->refusal || !g_str_equal(mail->text, wanted))
        fail_msg("wanted\n%s\nbut read\n%s\nin\n%.600s", wanted,
                 mail->refusal ? mail->refusal : mail->text, raw);
}

static inline void assert_refused(const char *raw, const char *reason)
{
    g_autoptr(incoming) mail = read_mail(raw);
    assert_contains(mail->refusal, reason);
    assert_string_equal(mail->text, "");
    assert_string_equal(mail->from, "mira@home.test");
}
