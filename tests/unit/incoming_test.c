#include "mail.h"

#define FROM_MIRA "From: mira@home.test\n"
#define STATUS(action)                                                                             \
    FROM_MIRA "Content-Type: multipart/report; boundary=cut\n\n"                                   \
              "--cut\nContent-Type: message/delivery-status\n\n"                                   \
              "Final-Recipient: rfc822; <Omar@Far.test>\nAction: " action "\n"

static bool same_identity(const char *a, const char *b)
{
    g_autoptr(incoming) first = read_mail(a);
    g_autoptr(incoming) second = read_mail(b);
    assert_int_equal(strlen(first->identity), 64);
    return g_str_equal(first->identity, second->identity);
}

TEST(identity_survives_delivery_but_not_change)
{
    const char *mail = "Message-ID: <1@a>\nDate: Mon\nFrom: M\n <m@a>\n\nFrom me\n";
    assert_true(same_identity(mail, "From m@a Mon Mar  4 09:15:00 2030\r\nReceived: by b\r\n"
                                    "Message-ID: <1@a>\r\nDate: Mon\r\nFrom: M\r\n <m@a>\r\n\r\n"
                                    ">From me\r\n\r\n"));
    assert_false(same_identity(mail, "Message-ID: <2@a>\nDate: Mon\nFrom: M <m@a>\n\nFrom me\n"));
    assert_false(same_identity(mail, "Message-ID: <1@a>\nDate: Tue\nFrom: M <m@a>\n\nFrom me\n"));
    assert_false(same_identity(mail, "Message-ID: <1@a>\nDate: Mon\nFrom: M <n@a>\n\nFrom me\n"));
    assert_false(same_identity(mail, "Message-ID: <1@a>\nDate: Mon\nFrom: M <m@a>\n\nFrom us\n"));
}

TEST(headers_are_decoded)
{
    g_autoptr(incoming) mail =
        read_mail("FROM: \"omar@far.test\" <Mira@Home.test>\n"
                  "Subject: AW: =?iso-8859-1?q?Z=FCge=0A?= f\xFCr\n\t[friday.2.abc]\n"
                  "Message-ID: (mine) <1@home.test>\n"
                  "In-Reply-To: <c@x>\nReferences: <a@x> <not safe>\n <b@x>\n"
                  "To: Host <HOST@game.test>, team: omar@far.test, lin@far.test;\n"
                  "Cc: mira@home.test, omar@far.test\n\n");
    assert_string_equal(mail->from, "mira@home.test");
    assert_string_equal(mail->subject, "AW: Züge  für [friday.2.abc]");
    assert_string_equal(mail->message_id, "1@home.test");
    assert_string_equal(mail->references, "c@x b@x a@x");
    assert_int_equal(mail->other_recipients, 2);
}

TEST(two_senders_are_none)
{
    g_autoptr(incoming) list = read_mail("From: a@x.test, b@x.test\n\n");
    g_autoptr(incoming) fields = read_mail("From: a@x.test\nFrom: b@x.test\n\n");
    assert_string_equal(list->from, "");
    assert_string_equal(fields->from, "");
}

static bool vouched(const char *results)
{
    g_autofree char *raw = g_strconcat("Authentication-Results: ", results, "\n" HEAD "\n", NULL);
    g_autoptr(incoming) mail = read_at(raw, "mx.game.test");
    return mail->vouched;
}

TEST(only_our_server_vouches_and_only_for_the_from_domain)
{
    assert_true(vouched("MX.game.test 1;\n dmarc=pass (p=none; x) header.from=home.test"));
    assert_true(vouched("mx.game.test; spf=fail; dkim = pass header.i=@mail.home.test"));
    assert_true(vouched("mx.game.test; spf=pass smtp.mailfrom=\"mira@home.test\""));
    assert_true(vouched("other.test; none\nAuthentication-Results: mx.game.test; dmarc=pass"));

    assert_false(vouched("mx.game.test.evil.test; dmarc=pass header.from=home.test"));
    assert_false(vouched("mx.game.test; none\nAuthentication-Results: mx.game.test; dmarc=pass"));
    assert_false(vouched("mx.game.test; dmarc=pass header.from=evil.test"));
    assert_false(vouched("mx.game.test; dkim=pass header.d=myhome.test; dkim=pass header.d=test"));
    assert_false(vouched("mx.game.test; dkim=pass header.d=evil.test; spf=fail "
                         "smtp.mailfrom=home.test"));
    assert_false(vouched("mx.game.test; spf=pass smtp.helo=home.test"));
    assert_false(vouched("mx.game.test; spf=none (a (b); dmarc=pass ) reason=\"; dmarc=pass \""));
    assert_false(vouched("mx.game.test; spf=pass smtp.mailfrom=\"a@home.test \"@evil.test"));
    assert_false(vouched("mx.game.test; spf=pass smtp.mailfrom=a.home.test; dmarc=fail"));

    g_autoptr(incoming) unchecked = read_mail(PLAIN);
    assert_true(unchecked->vouched);
}

static void assert_authors(const char *const *mails, enum mail_author author)
{
    for (; *mails; mails++) {
        g_autoptr(incoming) mail = read_mail(*mails);
        if (mail->author != author || (mail->robot_sign == NULL) != (author == AUTHOR_PERSON))
            fail_msg("author %d, not %d, of\n%s", mail->author, author, *mails);
    }
}

TEST(robots_are_known)
{
    static const char *const mails[] = {
        HEAD "Auto-Submitted: auto-replied (vacation)\n",
        HEAD "X-Turnpost: 9.9\n",
        HEAD "X-Autorespond: away\n",
        HEAD "Precedence: Bulk\n",
        HEAD "X-Apple-Action: VACATION\n",
        HEAD "Return-Path: <>\n",
        HEAD "X-MS-Exchange-Inbox-Rules-Loop: Mira@home.test\n",
        FROM_MIRA "Subject: =?utf-8?q?R=C3=A9ponse_automatique=C2=A0=3A?= friday\n",
        FROM_MIRA "Subject: Out of Office: friday\nX-Auto-Response-Suppress: All\n",
        FROM_MIRA "Subject: Out of Office Re: friday, turn 2: the vote\n",
        FROM_MIRA "Subject: Read: friday, turn 2: the vote\n",
        FROM_MIRA "Subject: 自动回复：friday, turn 2: the vote\n",
        FROM_MIRA "Subject: Re: friday (automatic reply)\n",
        FROM_MIRA "Subject: [EXT] ***SPAM*** Automatische Antwort: friday\n",
        FROM_MIRA "Subject: EXTERNAL: Out of office: (Extern) friday, turn 2: the vote\n",
        FROM_MIRA "Subject: ⚠ EXTERNAL Automatic reply: friday\n",
        FROM_MIRA "Subject: 【外部】自動応答: friday\n",
        FROM_MIRA "Subject: [External] [Auto-Reply] friday\n",
        "From: chess-bounces@far.test\nList-Id: <chess.far.test>\nSubject: friday\n",
        "From: chess+owner@far.test\nSubject: Post to chess denied\n",
        "From: owner-chess@far.test\nSubject: Re: friday\n\nThis list is for members only.\n",
        "From: LISTSERV@far.test\n",
        HEAD "X-List-Administrivia: yes\n",
        HEAD "X-Autogenerated: Reply\n",
        HEAD "Delivered-To: Autoresponder\n",
        PLAIN "[heart] Mira reacted to your message:\n\n" MAIL_FIRST_LINE "\n",
        "From: MAILER-DAEMON\nSubject: Warning: could not send message for 4 hours\n",
        "From: no-reply@shop.test\n",
        "From: no_reply-7@shop.test\n",
        HEAD "Content-Type: multipart/mixed; boundary=cut\n\n"
             "--cut\nContent-Type: message/disposition-notification\n\n",
        HEAD "Content-Type: multipart/alternative; boundary=cut\n\n"
             "--cut\nContent-Type: text/vnd.google.email-reaction+json\n\n",
        HEAD "Content-Type: multipart/mixed; boundary=cut\n\n"
             "--cut\nContent-Type: text/calendar; method=REPLY\n\n",
        STATUS("delayed"),
        NULL,
    };
    assert_authors(mails, AUTHOR_ROBOT);
}

TEST(bounces_are_known)
{
    static const char *const mails[] = {
        STATUS("failed"),
        "From: MAILER-DAEMON\n",
        "From: Mail Delivery System <mta@far.test>\n",
        "From: postmaster@far.test\nReturn-Path: <>\n",
        "From: post_master@far.test\nSubject: Re: friday\n\n550 - nobody here\n",
        "From: no-reply@far.test\nContent-Type: message/rfc822\n\nTo: omar@far.test\n",
        "From: gateway@far.test\nX-Failed-Recipients: omar@far.test\n",
        "From: gateway@far.test\nSubject: [External] Undeliverable: friday\n",
        "From: gateway@far.test\nSubject: Unzustellbar: friday, turn 2\n",
        NULL,
    };
    assert_authors(mails, AUTHOR_BOUNCE);
}

TEST(people_are_not_taken_for_robots)
{
    static const char *const mails[] = {
        HEAD "Auto-Submitted: No (typed)\n",
        HEAD "X-Autogenerated: Redirect\n",
        PLAIN "press omar: Lin reacted to your message:\nbadly\n",
        HEAD "X-Auto-Response-Suppress: All\n",
        HEAD "Precedence: bulk\nList-Id: <club.far.test>\n",
        HEAD "Disposition-Notification-To: mira@home.test\n",
        HEAD "X-MS-Exchange-Inbox-Rules-Loop: " HOST "\n",
        "From MAILER-DAEMON Mon Mar  4 09:15:00 2030\n" HEAD,
        "From: postmaster@home.test\nSubject: Re: friday\n",
        FROM_MIRA "Subject: [External] RE: Automatic reply: friday\n",
        FROM_MIRA "Subject: external, turn 2: automatic reply\n",
        "From: club-admin@home.test\nSubject: Re: friday\n\nseal he is not a member\n",
        HEAD "Sender: chess-bounces@far.test\nList-Id: <chess.far.test>\n",
        FROM_MIRA "Subject: Re: Automatic reply: friday\n",
        FROM_MIRA "Subject: Out of office: here are my orders early\n",
        FROM_MIRA "Subject: undelivered, turn 2: the vote\n",
        FROM_MIRA "Subject: autoreply, turn 2: the vote\n",
        HEAD "Content-Type: multipart/mixed; boundary=cut\n\n"
             "--cut\nContent-Type: message/rfc822\n\nContent-Type: message/delivery-status\n",
        NULL,
    };
    assert_authors(mails, AUTHOR_PERSON);
}

TEST(a_bounce_names_the_recipient_and_the_mail)
{
    g_autoptr(incoming) report = read_mail(
        STATUS("failed") "--cut\nContent-Type: text/rfc822-headers\n\nMessage-ID: "
                         "<7@game.test>\nSubject: =?utf-8?q?Z=C3=BCge?=\n [friday.2.abc]\n"
                         "--cut--\n");
    assert_string_equal(report->bounced_address, "omar@far.test");
    assert_string_equal(report->bounced_ids, "Züge [friday.2.abc] <7@game.test>");

    g_autoptr(incoming) prose = read_mail("From: mailer-daemon@far.test\n\n"
                                          "Ask postmaster@far.test why mail from " HOST "\n"
                                          "did not reach omar@far.test.\n\nbid 99\n");
    assert_string_equal(prose->bounced_address, "omar@far.test");
    assert_null(prose->bounced_ids);
    assert_string_equal(prose->text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identity_survives_delivery_but_not_change),
        cmocka_unit_test(headers_are_decoded),
        cmocka_unit_test(two_senders_are_none),
        cmocka_unit_test(only_our_server_vouches_and_only_for_the_from_domain),
        cmocka_unit_test(robots_are_known),
        cmocka_unit_test(bounces_are_known),
        cmocka_unit_test(people_are_not_taken_for_robots),
        cmocka_unit_test(a_bounce_names_the_recipient_and_the_mail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
