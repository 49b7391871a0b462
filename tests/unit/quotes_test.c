#include "mail.h"

#define WROTE "On Mon, 4 Mar 2030 at 09:15, Host <" HOST "> wrote:"
#define REPORT MAIL_FIRST_LINE "\n\nYou may write:\n\n    bid 99\n    pass\n"
#define MARKED_REPORT "> " MAIL_FIRST_LINE "\n>\n>     bid 99\n"
#define MIRA_WROTE "On Mon, 4 Mar 2030 at 09:30, Mira <mira@home.test> wrote:"
#define CITED_REPORT "<blockquote type=cite>" MAIL_FIRST_LINE "<br>bid 99</blockquote>"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): HOST is spliced into the strings. */
static const char *const attributions[] = {
    WROTE,
    "On Mon, Mar 4, 2030 at 9:15 AM The Host of the Friday Match <\n" HOST "> wrote:",
    "On Mon, Mar 4, 2030 at 9:15 AM The Host of the Friday Match <" HOST "\n> wrote:",
    "On Mon, 4 Mar 2030 09:15:00 +0000\nHost <" HOST "> wrote:",
    "On 04/03/30, Host wrote:",
    "---- On Mon, 04 Mar 2030 09:15:00 +0100 " HOST " wrote ----",
    ">>> Host <" HOST "> 3/4/2030 9:15 AM >>>",
    "Host <" HOST ">\n04/03/2030 09:15",
    "Host <" HOST "> schrieb am Mo., 4. März 2030, 09:15:",
    "Le lun. 4 mars 2030 à 09:15, Hôte du vendredi <" HOST "> a\nécrit\u00A0:",
    "Il giorno lun 4 mar 2030 alle ore 09:15 Host <" HOST ">\nha scritto:",
    "The Host of the Friday Match <" HOST "> schrieb am Mo., 4. März\n2030, 09:15:",
    "пн, 4 мар. 2030 г. в 09:15, The Host of the Friday Match\n<" HOST ">:",
    "W dniu 4.03.2030 o 09:15, Host pisze:",
    "04.03.2030, 09:15, \"Host\" <" HOST ">:",
    "Понедельник, 4 марта 2030, 9:15 +03:00 от Host <" HOST ">:",
    "在 2030年3月4日，09:15，Host 写道：",
    "2030年3月4日(月) 9:15 Host <" HOST ">:",
    "Ar Llun, 4 Maw 2030 am 09:15 Host <" HOST "> ysgrifennodd:",
    "On Mon, 4 Mar 2030 at 09:15, Host <" HOST "> wrote",
    "On 4 Mar 2030, at 09:15, Host said:",
    "On Monday, March 4, Host wrote:",
    WROTE " Dear Mira,",
    "Host <other@game.test> ezt írta (időpont: 2030. márc. 4., 9:15):",
    "04.03.30, 09:15, Host <" HOST ">",
    "Zitat von Host <" HOST ">:",
    "2030/3/4 Host <" HOST ">",
    "2030. 3. 4. 09:15, Host <" HOST ">\n작성:",
    "---- Host skrev ----",
    "man. 4. mar. 2030 kl. 09.15 skrev Host\n<other@game.test>:",
    "The Host of the Friday Match <other@game.test>, 4 Mar 2030 Pzt, 09:15 tarihinde\nyazdı:",
    "4 במרץ 2030 09:15 Host <other@game.test>:\u200F",
    "On 4 Mar 2030 09:15, Host wrote",
    "Am 04.03.2030 um 09:15 schrieb Host",
    "Host <other@game.test> schrieb am 04.03.2030 09:15",
    "turnpost a écrit le 4 mars 2030",
    "2030-03-04 10:15 GMT+01:00 The Host",
    "Mar 4, 2030 9:15:00 AM turnpost",
    "2030-03-04 09:15 turnpost:",
    "On Mar 4, 2030, turnpost wrote",
    "\u200FOn 4 Mar 2030, Host wrote:",
    "turnpost, 4 Mar 2030 09:15",
    "On Mon, 4 Mar 2030 at 09:15, Host <" HOST ">\n\nwrote:",
    "Am 04.03.2030 um 09:15 schrieb Host\n\n<\nmailto:" HOST "\n>:",
    "Le 4 mars 2030,\n\nà 09:15 turnpost\n\n<" HOST ">\n\na écrit :",
    "On \u200E4\u200E/\u200E3\u200E/\u200E30 \u200E09\u200E:\u200E15, Host wrote:",
    "في ٤ مارس ٢٠٣٠ ٠٩:١٥، كتب Host:",
};

static const char *const headings[] = {
    "-----Original Message-----",
    "-------- Ursprüngliche Nachricht --------",
    "------------------ 原始邮件 ------------------",
    "________________________________\nfriday, turn 2: the vote",
    "________________________________\nKutoka: Host\nTarehe: 4 Machi 2030\nKwa: Mira",
    "From: Host\nSent: \u200E4\u200E \u200EMarch \u200E09\u200E:\u200E15\nTo: Mira",
    "From: Host <" HOST ">",
    "Begin forwarded message:",
    "From: Host [mailto:\nother@game.test]\nSent: Monday",
    "Fra: Host\nSendt: 4. marts 2030 09.15\nTil: Mira",
    "De : Host\nEnvoyé : 4 mars 2030 9 h 15\nÀ : Mira",
    "From: Host\nSent: 4 March 2030 09:15\nTo: Mira\nSubject: friday",
    "*From:* Mira [mailto:mira@home.test]\n\n*Sent:* Monday\n\n*To:* Host",
    "De\u00A0: Host\nEnvoyé\u00A0: lundi 4 mars 2030 09:15\nÀ\u00A0: Mira",
    "Date: Mon, 4 Mar 2030 09:15\nSubject: friday\nFrom: other@game.test\nTo: mira@home.test",
    "Date: Mon, 4 Mar 2030 09:15\nTo: mira@home.test",
    "发件人：Host\n发送时间：2030年3月4日 9:15\n主　题：friday",
    "--- Neges wreiddiol ---\nOddi wrth: " HOST "\nAnfonwyd: 4 Mawrth 2030\nPwnc: friday",
};

static void assert_cut(const char *opener, const char *below, const char *wanted)
{
    g_autofree char *raw = g_strconcat(PLAIN "vote: aye\n", opener, "\n", below, NULL);
    assert_text(raw, wanted);
}

TEST(everything_below_an_opener_is_quote)
{
    for (size_t i = 0; i < G_N_ELEMENTS(attributions); i++)
        assert_cut(attributions[i], "\nbid 99\n", "vote: aye\n");
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        assert_cut(headings[i], "\nbid 99\n", "vote: aye\n");
        if (!strstr(headings[i], "___")) /* These go on as our mail does, below its first line. */
            assert_cut(headings[i], "\n" REPORT, "vote: aye\n");
    }
}

TEST(answers_around_a_marked_quote_are_read)
{
    for (size_t i = 0; i < G_N_ELEMENTS(attributions); i++)
        assert_cut(attributions[i], "> bid 99\nbid 1\n> pass\n\n\nroll 1d6\n",
                   "vote: aye\n\nbid 1\n\nroll 1d6\n");
    assert_cut("The Host wrote:", " H> bid 99\nbid 1\n", "vote: aye\n\nbid 1\n");
    assert_cut("Quoting " HOST ":", "| bid 99\n|\nbid 1\n| pass\n", "vote: aye\n\nbid 1\n");
    assert_text(PLAIN WROTE "\nbid 1\n" MARKED_REPORT "pass\n", "bid 1\n\npass\n");
}

TEST(our_first_line_opens_a_quote_however_it_comes)
{
    assert_text(PLAIN "bid 1\n" REPORT, "bid 1\n");
    assert_text(PLAIN REPORT, "");
    assert_text(PLAIN "bid 1\n  *Sent by\nturnpost.*  Type your reply\nabove this line.\npass\n",
                "bid 1\n");
    assert_text(PLAIN "bid 1\nHost said " MAIL_FIRST_LINE " pass\npass\n", "bid 1\n");
    assert_text(PLAIN ": " MAIL_FIRST_LINE "\n: pass\nbid 1\n", "bid 1\n");
    assert_text(PLAIN "bid 1\n" WROTE "\nbid 99\n" WROTE "\n" MARKED_REPORT, "bid 1\n");
}

TEST(what_is_typed_just_above_our_first_line_is_read)
{
    assert_text(PLAIN WROTE "\n> bid 1\npass\n>\n" MARKED_REPORT, "bid 1\npass\n");
    assert_text(PLAIN "> " WROTE "\n>\n> bid 1\n" MARKED_REPORT, "bid 1\n");
    assert_text(PLAIN WROTE "\n> bid 1 " MAIL_FIRST_LINE "\n> bid 99\n", "bid 1\n");
    assert_text(PLAIN "Kutoka: " HOST "\nTarehe: 2030\nKwa: Mira\n\nSeal: hold\n" REPORT,
                "Seal: hold\n");
    assert_text(PLAIN "> bid 1\n" MARKED_REPORT, "bid 1\n");
    assert_text(HTML "<blockquote type=cite>bid 1<p>" MAIL_FIRST_LINE "<p>bid 99", "bid 1\n");
    assert_text(PLAIN WROTE "\nbid 1\n" REPORT, "bid 1\n");
    assert_text(PLAIN "From: " HOST "\nSubject: friday, turn 2\nbid 1\n" REPORT, "bid 1\n");
    assert_text(PLAIN "-----Original Message-----\nbid 1\n" REPORT, "bid 1\n");
    assert_text(PLAIN WROTE "\n> Take care: external sender.\n> Report Suspicious\n" MARKED_REPORT,
                "");
}

TEST(what_was_typed_there_for_an_earlier_mail_is_not)
{
    static const char *const earlier[] = {
        MIRA_WROTE "\n> bid 9\n" MARKED_REPORT,
        "Mira wrote:\n> bid 9\n>> " MAIL_FIRST_LINE "\n",
        "Mira wrote:\n> bid 9\n> From: " HOST "\n> Sent: Monday\n>\n" MARKED_REPORT,
        "From: mira@home.test\nSent: Monday\n\nbid 9\n" REPORT,
        "From: Mira\nSent: 09:30\nTo: Host\n\nbid 9\n\nFrom: " HOST "\nSent: Monday\n\n" REPORT,
        MIRA_WROTE "\nbid 9\n" WROTE "\n" MARKED_REPORT,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(earlier); i++)
        assert_cut(earlier[i], "", "vote: aye\n");
}

TEST(a_draft_under_its_own_attribution_is_read)
{
    assert_text(PLAIN MIRA_WROTE "\n\nbid 1\n\n" WROTE "\n" MARKED_REPORT, "bid 1\n");
    assert_text(PLAIN MIRA_WROTE "\n\nbid 1\n\n> " WROTE "\n" MARKED_REPORT, "bid 1\n");
    assert_text(PLAIN MIRA_WROTE "\n\nbid 1\n\n" WROTE "\n" REPORT, "bid 1\n");
}

TEST(an_indent_marks_a_quote)
{
    assert_text(PLAIN "\t" MAIL_FIRST_LINE "\n\n\tbid 99\nbid 1\n\tpass\n", "bid 1\n");
    assert_text(PLAIN WROTE "\n  Write:\n      bid 99\n\nbid 1\n", "bid 1\n");
    assert_text(HTML "<div style='margin-left:.5in'>" MAIL_FIRST_LINE "<br>bid 99</div>bid 1",
                "bid 1\n");
    assert_text(PLAIN "pass\n" WROTE "\n  " MAIL_FIRST_LINE "\nfriday\nbid 99\n", "pass\n");
}

TEST(a_players_own_blockquote_and_rules_are_read)
{
    assert_text(HTML "Mine:<blockquote><blockquote>bid 1</blockquote></blockquote>",
                "Mine:\nbid 1\n");
    assert_text(HTML CITED_REPORT "<blockquote>bid 1</blockquote>", "bid 1\n");
    assert_text(HTML "<blockquote class=gmail_quote>bid 1</blockquote>" CITED_REPORT, "bid 1\n");
    assert_text(HTML "<blockquote class=gmail_quote>bid 99</blockquote>no" CITED_REPORT, "no\n");
    assert_text(HTML
                "Host wrote:<blockquote>Write</blockquote>bid 1<blockquote>bid 99</blockquote>",
                "bid 1\n");
    assert_text(HTML "bid 1<hr>pass", "bid 1\n\npass\n");
}

static void assert_doubtful(const char *raw, const char *wanted)
{
    g_autoptr(incoming) mail = read_mail(raw);
    assert_string_equal(mail->doubtful, wanted);
}

TEST(lines_that_may_have_been_typed_are_kept_apart)
{
    assert_doubtful(PLAIN "pass\n-- \nbid 1\n", "--\nbid 1\n");
    assert_doubtful(PLAIN "pass\n> bid 1\n\n" WROTE "\n" MARKED_REPORT, "bid 1\n");
    assert_doubtful(PLAIN "Hi\n" MIRA_WROTE "\nbid 1\n" WROTE "\n" MARKED_REPORT, "bid 1\n");
    assert_doubtful(PLAIN "pass\nSent from my iPhone\n" WROTE "\n" MARKED_REPORT, "");
    assert_doubtful(PLAIN "pass\n" MIRA_WROTE "\n> bid 9\n>> " MAIL_FIRST_LINE "\n", "");
}

TEST(an_attribution_may_share_a_line_with_the_last_order)
{
    assert_text(PLAIN "press all: On we go    " WROTE "\nbid 99\n", "press all: On we go\n");
    assert_text(PLAIN "bid 1--- " WROTE "\nbid 99\n", "bid 1\n");
}

TEST(a_players_own_words_open_nothing)
{
    static const char *const typed[] = {
        "On Monday the miller wrote:\nbid 1\n",
        "press all: On 4 March 2030 Omar wrote:\nbid 1\n",
        "press all: write to Host <" HOST "> by 20:00\nbid 1\n",
        "seal:\nFrom: the Duke\nTo: the Council\nDate: 4 March 2030\nSubject: grain\nend\n",
        "address: mira@work.test\nvote: aye\npress all: see you in 2030 at 10:30\n",
        "Hello\n--- what Omar wrote ---\n--- my orders ---\nbid 1\n----------\npass\n",
        "seal:\nSent from my castle\nAt 10:30 Omar said:\nThis is for the intended "
        "recipient\nend\n",
        "Dear " HOST ":\nbid 1\n",
        "seal on 4 March 2030 at 09:15 Omar wrote\nbid 1\n",
        "On 4 March 2030 at 09:15 Omar wrote to me\nbid 1\n",
        "4 March 2030 18:00 suits me\nbid 1\n",
        "deadline 2030-03-04 18:00 UTC\n1. deadline 2030-03-04 18:00 UTC\nbid 1\n",
        "On 4 March 2030 I am out\n\nbid 1\n",
        "vote aye\n______________________________\nAnd then:\nbid 1\n",
        "if gold > 3 then bid 3\n",
        "away 2030-07-01 to 2030-07-10\n",
        "seal:\n| a | b |\n\n\n| c | d |\nend\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_autofree char *alone = g_strconcat(PLAIN, typed[i], NULL);
        g_autofree char *reply = g_strconcat(alone, WROTE "\n" MARKED_REPORT, NULL);
        assert_text(alone, typed[i]);
        assert_text(reply, typed[i]);
    }
    assert_text(HTML "bid 1<hr>pass<blockquote type=cite>bid 99</blockquote>", "bid 1\n\npass\n");
}

TEST(words_that_spill_from_a_quoted_line_are_quote)
{
    assert_text(PLAIN "> When you have nothing more to add to your orders for this turn, write\n"
                      "done\n"
                      "> on a line of its own.\n",
                "");
    assert_text(PLAIN "> When you have nothing more to add to your orders, you need only say so.\n"
                      "done\n"
                      "> Thank you.\n",
                "done\n");
}

TEST(a_signature_is_not_read)
{
    assert_text(PLAIN "bid 1\n-- \nMira\n> a motto\npass the salt\n", "bid 1\n");
    assert_text(PLAIN "--\nMira\n\n" WROTE "\n" MARKED_REPORT "bid 1\n", "bid 1\n");
    assert_text(HTML "bid 1<div class=gmail_signature>pass the salt</div>", "bid 1\n");
    assert_text(HTML "<div id=Signature>bid 1<br>From: " HOST "<br>bid 99</div>", "bid 1\n");
    assert_text(HTML "<div id=Signature>bid 1<br>-- <br>pass the salt</div>", "bid 1\n");
    assert_text(HTML "bid 1<div id=AppleMailSignature>pass<br>Sent from my iPad</div>",
                "bid 1\npass\n");
    assert_text(PLAIN "press all: hi\nGet Outlook for Android\nbid 1\n",
                "press all: hi\n\nbid 1\n");
    assert_text(PLAIN
                "bid 1\n"
                "This mail is private. Should you not be its intended recipient, then kindly\n"
                "discard it without reading on, and let the sender know, as it may be a trade\n"
                "secret of the firm.\n"
                "pass\n",
                "bid 1\n\npass\n");
}

TEST(html_quotes_are_known_by_their_markup)
{
    assert_text(HTML "<div name=quote>bid 99</div>bid 1", "bid 1\n");
    assert_text(HTML "bid 1<div class=ydp1yahoo_quoted>bid 99</div>pass", "bid 1\n");
    assert_text(HTML "bid 1<hr>friday, turn 2: the vote<br>bid 99", "bid 1\n");
    assert_text(HTML "bid 1<span id=OLK_SRC_BODY_SECTION>bid 99</span>", "bid 1\n");
    assert_text(HTML "bid 1<div style='border-top:solid #E1E1E1 1.0pt'>?</div>bid 99", "bid 1\n");
    assert_text(HTML "<font><blockquote type=cite></font>bid 99</blockquote>bid 1", "bid 1\n");
    assert_text(HTML "&gt; bid 99<br>bid 1", "bid 1\n");
    assert_text(HTML "<blockquote style='margin:0 0 0 40px;border:none'>bid 1</blockquote>",
                "bid 1\n");
}

TEST(an_unmarked_quote_goes_on_past_a_picture)
{
    assert_text(HEAD "Content-Type: multipart/mixed; boundary=cut\n\n"
                     "--cut\nContent-Type: text/plain\n\nbid 1\n" REPORT
                     "--cut\nContent-Type: image/png\n\n"
                     "--cut\nContent-Type: text/plain\n\nbid 99\n"
                     "--cut\nContent-Type: text/html; name=ATT00001.htm\n\npass\n"
                     "--cut\nContent-Type: text/plain; name=more.txt\n\nvote aye\n"
                     "--cut--\n",
                "bid 1\n\nvote aye\n");
}

TEST(a_quote_is_reported)
{
    g_autoptr(incoming) inside = read_mail(PLAIN MARKED_REPORT "> bid 1\n");
    g_autoptr(incoming) none = read_mail(PLAIN "bid 1\n-- \nMira\n");
    assert_true(inside->had_quote);
    assert_false(none->had_quote);
}

static incoming *read_below_prose(const char *mark, int kibibytes, const char *end)
{
    g_autoptr(GString) raw = g_string_new(PLAIN "bid 1\n");
    g_autofree char *prose = g_strnfill(1024, 'x');
    for (int i = 0; i < kibibytes; i++)
        g_string_append_printf(raw, "%s%s\n", mark, prose);
    return read_mail(g_string_append(raw, end)->str);
}

TEST(far_down_a_mail_a_quote_is_known_only_by_its_marks_or_our_first_line)
{
    g_autoptr(incoming) near = read_below_prose("", 127, WROTE "\nbid 99\n");
    g_autoptr(incoming) far = read_below_prose("", 129, WROTE "\nbid 2\n> bid 99\n" REPORT);
    assert_true(g_str_has_suffix(near->text, "x\n"));
    assert_true(g_str_has_suffix(far->text, WROTE "\nbid 2\n"));
}

TEST(a_huge_quote_above_our_first_line_is_not_taken_for_typing)
{
    g_autoptr(incoming) near = read_below_prose("> ", 127, "> bid 2\n" MARKED_REPORT);
    g_autoptr(incoming) far = read_below_prose("> ", 129, "> bid 2\n" MARKED_REPORT);
    assert_contains(near->text, "bid 2");
    assert_string_equal(far->text, "bid 1\n");
    assert_contains(far->doubtful, "bid 2");
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_below_an_opener_is_quote),
        cmocka_unit_test(answers_around_a_marked_quote_are_read),
        cmocka_unit_test(our_first_line_opens_a_quote_however_it_comes),
        cmocka_unit_test(what_is_typed_just_above_our_first_line_is_read),
        cmocka_unit_test(what_was_typed_there_for_an_earlier_mail_is_not),
        cmocka_unit_test(a_draft_under_its_own_attribution_is_read),
        cmocka_unit_test(an_indent_marks_a_quote),
        cmocka_unit_test(a_players_own_blockquote_and_rules_are_read),
        cmocka_unit_test(lines_that_may_have_been_typed_are_kept_apart),
        cmocka_unit_test(an_attribution_may_share_a_line_with_the_last_order),
        cmocka_unit_test(a_players_own_words_open_nothing),
        cmocka_unit_test(words_that_spill_from_a_quoted_line_are_quote),
        cmocka_unit_test(a_signature_is_not_read),
        cmocka_unit_test(html_quotes_are_known_by_their_markup),
        cmocka_unit_test(an_unmarked_quote_goes_on_past_a_picture),
        cmocka_unit_test(a_quote_is_reported),
        cmocka_unit_test(far_down_a_mail_a_quote_is_known_only_by_its_marks_or_our_first_line),
        cmocka_unit_test(a_huge_quote_above_our_first_line_is_not_taken_for_typing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
