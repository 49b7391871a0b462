#include "mail.h"

#define LABELLED(charset) HEAD "Content-Type: text/plain; charset=" charset "\n\n"
#define ENCODED(encoding) HEAD "Content-Transfer-Encoding: " encoding "\n\n"
#define FLOWED(more) HEAD "Content-Type: text/plain; format=flowed" more "\n\n"

enum {
    MEBIBYTE = 1024 * 1024,
};

static char *repeat(const char *start, const char *piece, size_t count, const char *end)
{
    GString *text = g_string_new(start);
    for (size_t i = 0; i < count; i++)
        g_string_append(text, piece);
    return g_string_free(g_string_append(text, end), FALSE);
}

TEST(html_is_preferred_if_it_has_text)
{
    assert_text(HEAD "Content-Type: multipart/alternative; boundary=cut\n\n"
                     "--cut\nContent-Type: text/plain\n\nbid 9\n"
                     "--cut\nContent-Type: text/html\n\nbid 1\n"
                     "--cut\nContent-Type: text/watch-html\n\nbid 8\n"
                     "--cut--\n",
                "bid 1\n");
    assert_text(HEAD "Content-Type: multipart/alternative; boundary=cut\n\n"
                     "--cut\nContent-Type: text/plain\n\nbid 1\n"
                     "--cut\nContent-Type: text/html\n\n<p>&nbsp;<br></p>\n"
                     "--cut--\n",
                "bid 1\n");
}

TEST(text_files_count_after_the_body)
{
    assert_text(HEAD "Content-Type: multipart/mixed; boundary=cut\n\n"
                     "--cut\nContent-Type: application/octet-stream;\n"
                     " name=\"=?utf-8?q?Z=C3=BCge.TXT?=\"\n\nbid 2\n"
                     "--cut\nContent-Type: application/octet-stream\n\n\x01\x02 bid 9\n"
                     "--cut\nContent-Type: text/vcard; name=mira.vcf\n\nbid 9\n"
                     "--cut\nContent-Type: message/rfc822\n\nSubject: old\n\nbid 9\n"
                     "--cut\nContent-Type: text/plain\n\nbid 1\n-- \nMira\n"
                     "--cut--\nbid 9",
                "bid 1\n\nbid 2\n");
}

TEST(broken_structure_loses_no_text)
{
    assert_text(HEAD MULTIPART("mixed") "bid 1\n", "bid 1\n");
    assert_text(HEAD MULTIPART("mixed") "--cut \n\nbid 1\n--cutlery\n", "bid 1\n--cutlery\n");
    assert_text(HEAD "not a field\nContent-Type: text/html\n\n<b>bid</b> 1", "bid 1\n");
    assert_text(HEAD "Content-Type: text\n\nbid 1", "bid 1\n");
    assert_text("From: mira@home.test\r\rbid 1\rpass", "bid 1\npass\n");
}

TEST(transfer_encodings_are_undone)
{
    assert_text(ENCODED("BASE64") "YmlkIDE=\n", "bid 1\n");
    assert_text(ENCODED("quoted-printable") "seal caf=C3=\r\n=A9 1=3D1=", "seal café 1=1\n");
    g_autofree char *raw = repeat(ENCODED("quoted-printable"), "=C3=A9=\n.", 20000, "");
    g_autofree char *text = repeat("", "é.", 20000, "\n");
    assert_text(raw, text);
}

TEST(charset_labels_are_doubted)
{
    assert_text(LABELLED("iso-8859-1") "\x93\xC9\x94", "“É”\n");
    assert_text(LABELLED("iso-8859-1") "Zoë", "Zoë\n");
    assert_text(LABELLED("us-ascii") "Zoë Zo\xEB", "Zoë Zoë\n");
    assert_text(LABELLED("no-such-thing") "Zoe\u0308", "Zoë\n");
    assert_text(LABELLED("koi8-r") "\xC4\xC1", "да\n");
    assert_text(LABELLED("koi8-r") "\uFEFFда", "да\n");
    assert_text(LABELLED("windows-1255") "\xEB\xEF", "כן\n");
    assert_text(LABELLED("ks_c_5601-1987") "\xB0\xA1\xFF!", "가\uFFFD!\n");
    assert_text(HEAD "\n\x1B$B$O$$\x1B(B", "はい\n");
    assert_text(ENCODED("base64") "//5aAG8A6wA=", "Zoë\n");
    assert_text(HEAD "Content-Type: text/html\n\n<meta charset='koi8-r'>\xC4\xC1", "да\n");
}

TEST(flowed_lines_are_joined)
{
    assert_text(FLOWED("") "seal a \n From b \n\npass \n-- \nMira", "seal a From b\n\npass\n");
    assert_text(FLOWED("; DelSp=Yes") "seal ab \ncd  \nef", "seal abcd ef\n");
    assert_text(FLOWED("") "> bid \n> 99 \nbid 1", "bid 1\n");
    assert_text(PLAIN "bid 1 \npass", "bid 1\npass\n");
}

TEST(lines_that_may_have_been_wrapped_are_listed)
{
#define FULL "seal we shall hold the northern bridge until the last of the wagons has"
    g_autoptr(incoming) plain = read_mail(PLAIN "bid 1\n" FULL "\ncrossed\n" FULL "\n\npass\n");
    g_autoptr(incoming) html = read_mail(HTML FULL "<br>crossed");
    assert_int_equal(plain->full_lines->len, 1);
    assert_string_equal(plain->full_lines->pdata[0], FULL);
    assert_int_equal(html->full_lines->len, 0);
}

TEST(html_gives_the_lines_that_it_shows)
{
    assert_text(HTML "<title>x</title><style>p>b{}</style><!-- a > b -->b<i>i</i>d\n&nbsp;1 < 2",
                "bid  1 < 2\n");
    assert_text(HTML "<div>a<br></div><div><br></div><div>b<div>c</div></div>", "a\n\nb\nc\n");
    assert_text(HTML "<p>a<p>b<p class=MsoNormal>c<p class=MsoNormal>d", "a\n\nb\n\nc\nd\n");
    assert_text(HTML "<style>P { margin: 0 }</style><p>a</p><p>b</p>", "a\nb\n");
    assert_text(HTML "<ol><li>a<li>b</ol><table><tr><td>c<td>d<tr><td>e</table>", "a\nb\nc d\ne\n");
    assert_text(HTML "<pre>a\n  b</pre><div style='white-space: pre-wrap'>c\nd</div>",
                "a\n  b\nc\nd\n");
    assert_text(HTML "<a title='>' href=x>a</a> <s>b</s><span style='mso-list:Ignore'>o</span>"
                     "<span style='display: none'>c</span><img alt=logo><img alt='🎲'>",
                "a 🎲\n");
}

TEST(a_reference_past_unicode_is_replaced)
{
    assert_text(HTML "&#xFFFFFFFE;&#4294967200;&#xF000<b>0000;&#00000000233;&#128;",
                "\uFFFD\uFFFD\uFFFDé€\n");
}

TEST(a_signed_text_is_read_without_its_armour)
{
    assert_text(PLAIN "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n- - bid 1\n- -- \nMira\n"
                      "-----BEGIN PGP SIGNATURE-----\n\nAAAA\n-----END PGP SIGNATURE-----\n",
                "- bid 1\n");
}

TEST(what_cannot_be_read_is_refused_by_name)
{
    assert_refused(HEAD "Content-Type: multipart/encrypted; boundary=cut\n\n"
                        "--cut\nContent-Type: text/plain\n\nx\n"
                        "--cut--\n",
                   "encrypted");
    assert_refused(HEAD "Content-Type: application/pkcs7-mime\n\nx", "encrypted");
    assert_refused(PLAIN "-----BEGIN PGP MESSAGE-----\n\nAAAA\n", "encrypted");
    assert_refused(HEAD "Content-Type: application/pkcs7-mime; smime-type=signed-data\n\nx",
                   "S/MIME signature");
    assert_refused(HEAD "Content-Type: application/ms-tnef\n\nx", "winmail.dat");
    assert_text(HEAD "Content-Type: multipart/mixed; boundary=cut\n\n"
                     "--cut\nContent-Type: text/plain\n\nbid 1\n"
                     "--cut\nContent-Type: application/ms-tnef\n\nx\n"
                     "--cut--\n",
                "bid 1\n");
    g_autoptr(incoming) empty = read_mail("");
    assert_contains(empty->refusal, "no headers");
}

static void assert_limit(const char *start, const char *piece, size_t most, const char *name)
{
    g_autofree char *at_limit = repeat(start, piece, most, "");
    g_autofree char *past_limit = g_strconcat(at_limit, piece, NULL);
    g_autoptr(incoming) mail = read_mail(at_limit);
    assert_null(mail->refusal);
    assert_refused(past_limit, name);
}

TEST(a_mail_is_read_up_to_each_limit_and_no_further)
{
    const char *picture = HEAD "Content-Type: image/png\n\n";
    assert_limit(picture, "x", 40 * MEBIBYTE - strlen(picture), "40 MiB");
    assert_limit(PLAIN, "x", 2 * MEBIBYTE, "2 MiB");
    assert_limit(PLAIN, "x\n", 50000, "50,000 lines");
    assert_limit(HTML, "x<br>", 50000, "50,000 lines");
    assert_limit(HTML "<pre>", "x\n", 50000, "50,000 lines");
    assert_limit(HEAD "Content-Type: text/plain; format=flowed\n\n", "x\n", 50000, "50,000 lines");
    assert_limit(HEAD MULTIPART("mixed") "--cut\n\npass\n"
                                         "--cut\nContent-Type: text/plain; name=orders.txt\n\n",
                 "x\n", 49999, "50,000 lines");
    assert_limit(HEAD MULTIPART("mixed"), "--cut\n\nx\n", 500, "500 parts");
    assert_limit(HEAD, MULTIPART("mixed") "--cut\n", 32, "32 levels");
    assert_limit(HTML "<html><body>", "<div>", 500, "500 deep");
    assert_limit(HTML, "<b>", 500, "500 deep");
    assert_limit(HTML, "<span><div></span>", 250, "500 deep");
    g_autofree char *fields = repeat(HEAD, "To: x@y.test\n", MEBIBYTE / 10, "\nbid 1");
    assert_refused(fields, "1 MiB of headers");
}

TEST(sloppy_html_is_not_deep_html)
{
    static const char *const pieces[] = {
        "<li><font>a", "<p class=x>a", "<div><b>a</div>", "<b><div>a</b></div>", "a<br><o:p/>",
    };
    g_autofree char *text = repeat("", "a\n", 600, "");
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autofree char *raw = repeat(HTML, pieces[i], 600, "");
        assert_text(raw, text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(html_is_preferred_if_it_has_text),
        cmocka_unit_test(text_files_count_after_the_body),
        cmocka_unit_test(broken_structure_loses_no_text),
        cmocka_unit_test(transfer_encodings_are_undone),
        cmocka_unit_test(charset_labels_are_doubted),
        cmocka_unit_test(flowed_lines_are_joined),
        cmocka_unit_test(lines_that_may_have_been_wrapped_are_listed),
        cmocka_unit_test(html_gives_the_lines_that_it_shows),
        cmocka_unit_test(a_reference_past_unicode_is_replaced),
        cmocka_unit_test(a_signed_text_is_read_without_its_armour),
        cmocka_unit_test(what_cannot_be_read_is_refused_by_name),
        cmocka_unit_test(a_mail_is_read_up_to_each_limit_and_no_further),
        cmocka_unit_test(sloppy_html_is_not_deep_html),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
