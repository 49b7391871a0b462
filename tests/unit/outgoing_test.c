#include "mail.h"

#include "mail/gmime_cleanup.h"
#include "mail/send/outgoing.h"

static const struct outgoing report = {
    .from = HOST,
    .from_name = "Host",
    .reply_to = HOST,
    .to = "mira@home.test",
    .subject = "friday, turn 2 [friday.2.abc]",
    .date = 1898846100,
    .message_id = "2@game.test",
    .thread = "1@game.test",
    .text = MAIL_FIRST_LINE "\n.\nZoë bids \n",
    .html = "<p>" MAIL_FIRST_LINE "</p>",
};

static char *compose(const struct outgoing *mail)
{
    g_autoptr(GBytes) body = outgoing_body(mail);
    g_autoptr(GBytes) header = outgoing_header(mail);
    g_autoptr(GBytes) bytes = outgoing_join(header, body);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static GMimeMessage *parse(const char *raw)
{
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(raw, strlen(raw));
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    GMimeMessage *message = g_mime_parser_construct_message(parser, NULL);
    g_object_unref(parser);
    assert_non_null(message);
    return message;
}

static void append_type(G_GNUC_UNUSED GMimeObject *parent, GMimeObject *part, void *types)
{
    g_string_append_printf(types, "%s ", g_mime_object_get_content_type(part)->subtype);
}

static char *types_in(const char *raw)
{
    g_autoptr(GMimeMessage) message = parse(raw);
    GString *types = g_string_new(NULL);
    g_mime_message_foreach(message, append_type, types);
    return g_string_free(types, FALSE);
}

TEST(a_report_is_dated_threaded_and_marked_as_automatic)
{
    g_autofree char *raw = compose(&report);
    assert_contains(raw, "Date: Mon, 04 Mar 2030 09:15:00 +0000\n");
    assert_contains(raw, "\nMessage-ID: <2@game.test>\n");
    assert_contains(raw, "\nIn-Reply-To: <1@game.test>\nReferences: <1@game.test>\n");
    assert_contains(raw, "\nAuto-Submitted: auto-generated\n");
    assert_contains(raw, "\nZo=C3=AB bids=20\n");
    assert_new_string(types_in(raw), "alternative plain html ");

    g_autoptr(incoming) mail = read_mail(raw);
    assert_int_equal(mail->author, AUTHOR_ROBOT);
    assert_string_equal(mail->robot_sign, "X-Turnpost");
}

TEST(an_answer_refers_to_the_mail_that_it_answers)
{
    struct outgoing receipt = report;
    receipt.in_reply_to = "9@home.test";
    g_autofree char *raw = compose(&receipt);
    assert_contains(raw, "\nIn-Reply-To: <9@home.test>\n");
    assert_contains(raw, "\nReferences: <1@game.test>\n <9@home.test>\n");
    assert_contains(raw, "\nAuto-Submitted: auto-replied\n");
}

TEST(the_picture_goes_with_the_html_and_the_calendar_with_the_whole)
{
    g_autoptr(GBytes) picture = g_bytes_new_static("PNG\0\1\2", 6);
    struct outgoing full = report;
    full.picture = picture;
    full.calendar = "BEGIN:VCALENDAR\r\n";
    full.unsubscribe = "mailto:" HOST "?body=unwatch";
    g_autofree char *raw = compose(&full);
    assert_new_string(types_in(raw), "mixed alternative plain related html png calendar ");
    assert_contains(raw, "<board@turnpost>");
    assert_contains(raw, "\nUE5HAAEC\n");
    assert_contains(raw, "\nList-Unsubscribe: <mailto:" HOST "?body=unwatch>\n");
}

TEST(no_field_can_add_a_header)
{
#define INJECTION "x\r\nBcc: spy@evil.test"
    struct outgoing hostile = report;
    hostile.from_name = hostile.to_name = hostile.to = INJECTION;
    hostile.thread = hostile.in_reply_to = hostile.unsubscribe = INJECTION;
    hostile.subject = INJECTION " =?utf-8?q?hidden?=";
    g_autofree char *raw = compose(&hostile);
    assert_null(strstr(raw, "\nBcc"));
    assert_null(strchr(raw, '\r'));
    g_autoptr(GMimeMessage) message = parse(raw);
    assert_contains(g_mime_message_get_subject(message), "?utf-8?q?hidden?=");
}

TEST(lines_are_short_and_in_seven_bits)
{
    g_autofree char *word = g_strnfill(2000, 'x');
    g_autofree char *text = g_strconcat("Zoë ", word, " [friday.2.abc]", NULL);
    struct outgoing wordy = report;
    wordy.subject = wordy.text = wordy.html = text;
    wordy.to_name = word;
    g_autofree char *raw = compose(&wordy);
    assert_true(g_str_is_ascii(raw));
    g_auto(GStrv) lines = g_strsplit(raw, "\n", -1);
    for (char **line = lines; *line; line++)
        assert_in_range(strlen(*line), 0, 80);
    g_autoptr(incoming) mail = read_mail(raw);
    assert_string_equal(mail->subject, text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_is_dated_threaded_and_marked_as_automatic),
        cmocka_unit_test(an_answer_refers_to_the_mail_that_it_answers),
        cmocka_unit_test(the_picture_goes_with_the_html_and_the_calendar_with_the_whole),
        cmocka_unit_test(no_field_can_add_a_header),
        cmocka_unit_test(lines_are_short_and_in_seven_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
