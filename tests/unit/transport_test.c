/* The parts of fetching and sending that need no server. */
#include "unit.h"

#include "mail/fetch/addressee.h"
#include "mail/fetch/imap_syntax.h"
#include "mail/send/smtp_reply.h"

#define US "ada+turns@example.org"

TEST(a_url_is_a_scheme_a_host_and_a_port)
{
    const char *good[] = {"imap://example.org", "IMAPS://example.org:993/", "imap://[::1]:143"};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++)
        assert_true(account_check_url(PROTOCOL_IMAP, good[i], NULL));

    const char *bad[][2] = {
        {"", "must look like imaps://"},
        {"imap.example.org", "must look like"},
        {"smtp://example.org", "must look like"},
        {"file:///etc/hosts", "must look like"},
        {"imap://", "must look like"},
        {"imapss://example.org", "must look like"},
        {"imap://example.org:65536", "must look like"},
        {"imap://example.org:143 ", "must look like"},
        {"imap://example.org:hunter2", "must look like"},
        {"imap://example.org\r\nA LOGOUT", "must look like"},
        {"imap://example.org/INBOX", "imap.folders"},
        {"imap://example.org?UNSEEN", "must end after"},
        {"imap://ada:hunter2@example.org", "imap.password_command"},
        {"imap://ada:hunter2/#@example.org", "imap.password_command"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(account_check_url(PROTOCOL_IMAP, bad[i][0], &error));
        assert_contains(error->message, bad[i][1]);
        assert_null(strstr(error->message, "hunter2"));
    }
}

TEST(only_loopback_may_go_without_tls)
{
    const char *loopback[] = {"smtp://127.0.0.1:25", "smtp://127.8.9.1", "smtp://[::1]",
                              "smtp://LocalHost"};
    for (size_t i = 0; i < G_N_ELEMENTS(loopback); i++) {
        assert_false(account_needs_tls(&(struct account){.url = loopback[i]}));
        assert_true(account_needs_tls(&(struct account){.url = loopback[i], .ca_file = "ca.pem"}));
    }
    const char *others[] = {"smtp://example.org", "smtp://192.0.2.1", "smtp://[2001:db8::1]",
                            "smtp://127.0.0.1.example.org", "smtp://localhost.example.org"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_true(account_needs_tls(&(struct account){.url = others[i]}));
}

TEST(settings_that_do_not_fit_are_named)
{
    const struct {
        struct account account;
        const char *remedy;
    } cases[] = {
        {{PROTOCOL_SMTP, .user = "ada"}, "smtp.url"},
        {{PROTOCOL_IMAP, .url = "imap://localhost"}, "imap.user"},
        {{PROTOCOL_SMTP, "smtp://localhost", .password_command = "p"}, "smtp.user"},
        {{PROTOCOL_SMTP, "smtp://localhost", .user = "ada"}, "smtp.password_command"},
        {{PROTOCOL_SMTP, "smtp://localhost", "ada", "p", .token_command = "t"}, "both set"},
        {{PROTOCOL_SMTP, "smtp://localhost", .ca_file = "/no/such/file"}, "smtp.ca_file"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(account_check(&cases[i].account, &error));
        assert_contains(error->message, cases[i].remedy);
    }
    assert_true(account_check(&(struct account){PROTOCOL_SMTP, .url = "smtp://localhost"}, NULL));
}

TEST(the_secret_is_the_first_line_with_its_spaces)
{
    struct account account = {.password_command = "printf ' open sesame \\r\\nuser: ada\\n'"};
    assert_new_string(account_read_secret(&account, NULL), " open sesame ");

    g_autoptr(GError) error = NULL;
    assert_null(account_read_secret(&(struct account){.token_command = "true"}, &error));
    assert_contains(error->message, "imap.token_command printed no token");
}

/* The first is RFC 3501's example. */
TEST(folder_names_are_modified_utf7)
{
    assert_new_string(imap_quote_folder("~peter/mail/台北/日本語"),
                      "\"~peter/mail/&U,BTFw-/&ZeVnLIqe-\"");
    assert_new_string(imap_quote_folder("R&D \"a\\b\""), "\"R&-D \\\"a\\\\b\\\"\"");
    assert_new_string(imap_quote_folder("\U0001F3B2"), "\"&2Dzfsg-\"");
    assert_new_string(imap_quote_folder("a\r\nb"), "\"a&AA0ACg-b\"");
}

static char *folder_in(const char *line, const char *literal, const char *marks)
{
    g_autoptr(GBytes) bytes = literal ? g_bytes_new_static(literal, strlen(literal)) : NULL;
    g_auto(GStrv) found = NULL;
    char *name = imap_read_folder(line, bytes, &found);
    if (name)
        assert_new_string(g_strjoinv(" ", found), marks);
    return name;
}

TEST(a_listed_folder_is_read_in_each_form)
{
    assert_new_string(folder_in("* LIST (\\Junk \\X) \"/\" \"[Gmail]/Spam\"", NULL, "\\Junk \\X"),
                      "[Gmail]/Spam");
    assert_new_string(folder_in("* list () NIL Ind&AOk-sirables", NULL, ""), "Indésirables");
    assert_new_string(folder_in("* LIST () \"\\\\\" \"R&-D \\\"a\\\" (1)\"", NULL, ""),
                      "R&D \"a\" (1)");
    assert_new_string(folder_in("* LIST () \".\" ", "&U,BTFw-/&ZeVnLIqe-", ""), "台北/日本語");
    assert_null(folder_in("* OK (nothing)", NULL, ""));
}

TEST(imap_dates_and_numbers_are_read_and_written)
{
    const char *line = "* 2 FETCH (X-GUID 9 INTERNALDATE \" 2-Jan-1970 02:00:05 +0200\" uid "
                       "4294967295)";
    gint64 value = 0;
    assert_true(imap_find_arrival(line, &value));
    assert_int_equal(value, 86405);
    assert_true(imap_find_number(line, "UID", &value));
    assert_int_equal(value, 4294967295);
    assert_false(imap_find_number("* OK [UIDNEXT 3]", "UID", &value));
    assert_new_string(imap_date_before(1893456000 /* 2030-01-01T00:00:00Z */), "31-Dec-2029");
}

static enum addressee addressee(const char *header)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(header, strlen(header));
    return addressee_of(bytes, US);
}

TEST(mail_is_ours_by_any_recipient_field)
{
    const char *ours[] = {
        "To: " US,
        "Subject: x\r\nTO:Turns <Ada+Turns@Example.ORG>\r\n",
        "Cc: bob@example.org,\r\n\t" US ", broken <<\r\n",
        "To: players:" US ";\n",
        "To: undisclosed-recipients:;\nDelivered-To: " US "\n",
        "X-Original-To: " US "\nDelivered-To: ada@example.org\n",
        "Envelope-to: " US "\n",
        "Resent-To: " US "\n",
        "Received: from a by b\n\tfor <" US ">; Mon, 1 Apr 2030 10:00:00 +0000\n",
        "Return-Path: <>\nTo: " US "\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ours); i++)
        if (addressee(ours[i]) != ADDRESSEE_US)
            fail_msg("not taken: %s", ours[i]);
}

TEST(near_misses_are_not_ours)
{
    const char *others[] = {
        "",
        "To: ada@example.org\n",
        "To: ada+turns2@example.org, n" US ", x." US "\n",
        "To: " US ".uk, " US "anic\n",
        "To: \"" US "\" <bob@example.org>\n",
        "From: " US "\nReply-To: " US "\nIn-Reply-To: <" US ">\nTo: ada@example.org\n",
        "Subject: write\n To: " US "\n",
        "Received: from a (envelope-from <" US ">) by b for <ada@example.org>\n",
        "Received: from a by b for <ada@example.org> (envelope-from " US ")\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (addressee(others[i]) != ADDRESSEE_OTHER)
            fail_msg("taken: %s", others[i]);
}

TEST(a_bounce_to_the_account_needs_a_closer_look)
{
    assert_int_equal(addressee("To: ada@example.org\nReturn-Path: <>\n"), ADDRESSEE_UNSURE);
    assert_int_equal(addressee("From: MAILER-DAEMON@example.net\n"), ADDRESSEE_UNSURE);
    assert_int_equal(addressee("Content-Type: multipart/report;\n report-type=delivery-status\n"),
                     ADDRESSEE_UNSURE);
}

TEST(a_refusal_is_about_one_mail_or_about_us)
{
    const struct {
        enum smtp_step step;
        enum send_outcome outcome;
        const char *reply;
    } cases[] = {
        {SMTP_OPENING, SEND_HALTED, "554 no service"},
        {SMTP_SENDER, SEND_HALTED, ""},
        {SMTP_SENDER, SEND_HALTED, "550 not you"},
        {SMTP_SENDER, SEND_HALTED, "451 4.3.0 local error"},
        {SMTP_SENDER, SEND_MAYBE_REFUSED, "552 5.3.4 Message size exceeds fixed limit"},
        {SMTP_SENDER, SEND_MAYBE_LATER, "452 4.3.1 Insufficient system storage"},
        {SMTP_RECIPIENT, SEND_MAYBE_LATER, ""},
        {SMTP_RECIPIENT, SEND_MAYBE_LATER, "450 4.2.0 Greylisted"},
        {SMTP_RECIPIENT, SEND_LATER, "450 4.1.2 <sender@relay.example>: Domain not found"},
        {SMTP_RECIPIENT, SEND_MAYBE_REFUSED, "550 no such user"},
        {SMTP_RECIPIENT, SEND_REFUSED, "550 5.1.1 User unknown in relay recipient table"},
        {SMTP_RECIPIENT, SEND_REFUSED, "550-5.1.10 <Sender@relay.example>: it has a null MX"},
        {SMTP_RECIPIENT, SEND_HALTED, "421 4.3.2 Shutting down"},
        {SMTP_RECIPIENT, SEND_HALTED, "530 5.7.0 Must issue a STARTTLS command first"},
        {SMTP_RECIPIENT, SEND_HALTED, "454 4.7.1 <sender@relay.example>: Relay access denied"},
        {SMTP_RECIPIENT, SEND_HALTED, "550 relay not permitted"},
        {SMTP_RECIPIENT, SEND_HALTED, "550 5.7.54 Unable to relay recipient"},
        {SMTP_RECIPIENT, SEND_MAYBE_REFUSED, "550 5.1.1 <" US ">: Sender address rejected"},
        {SMTP_RECIPIENT, SEND_HALTED, "554 5.7.1 Client host rejected: Access denied"},
        {SMTP_RECIPIENT, SEND_MAYBE_REFUSED, "550 5.1.8 Domain not found"},
        {SMTP_MESSAGE, SEND_MAYBE_LATER, "354 go ahead"},
        {SMTP_MESSAGE, SEND_MAYBE_LATER, "451 4.3.0 queue file write error"},
        {SMTP_MESSAGE, SEND_MAYBE_REFUSED, "554 5.7.1 This relay thinks that it is spam"},
        {SMTP_MESSAGE, SEND_MAYBE_REFUSED, "550 5.1.90 You have reached your daily limit"},
        {SMTP_MESSAGE, SEND_MAYBE_REFUSED, "554 5.2.2 mailbox full; QuotaExceededException"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        enum send_outcome got =
            smtp_reply_judge(cases[i].step, cases[i].reply, "sender@relay.example");
        if (got != cases[i].outcome)
            fail_msg("case %zu, \"%s\", gave %d", i, cases[i].reply, got);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_url_is_a_scheme_a_host_and_a_port),
        cmocka_unit_test(only_loopback_may_go_without_tls),
        cmocka_unit_test(settings_that_do_not_fit_are_named),
        cmocka_unit_test(the_secret_is_the_first_line_with_its_spaces),
        cmocka_unit_test(folder_names_are_modified_utf7),
        cmocka_unit_test(a_listed_folder_is_read_in_each_form),
        cmocka_unit_test(imap_dates_and_numbers_are_read_and_written),
        cmocka_unit_test(mail_is_ours_by_any_recipient_field),
        cmocka_unit_test(near_misses_are_not_ours),
        cmocka_unit_test(a_bounce_to_the_account_needs_a_closer_look),
        cmocka_unit_test(a_refusal_is_about_one_mail_or_about_us),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
