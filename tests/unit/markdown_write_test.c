#include "unit.h"

#include "report/markdown.h"

#define TEXT_IS(markdown, wanted) assert_new_string(markdown_to_text(markdown), wanted)
#define HTML_IS(markdown, wanted) assert_new_string(markdown_to_html(markdown), wanted)

/* Widths are in the names. */
#define W9 "abcdefghi"
#define W29 W9 " " W9 " " W9
#define W59 W29 " " W29
#define W69 W59 " " W9
#define WIDE12 "東京大阪京都"
#define WIDE36 WIDE12 WIDE12 WIDE12
#define RULE10 "----------"

TEST(prose_wraps_at_72_columns)
{
    TEXT_IS(W69 "\nab c", W69 " ab\nc\n");
    TEXT_IS(W69 " abc", W69 "\nabc\n");
    TEXT_IS("- " W69 " a\n  - b\n\n9. " W69 " a\n1. b",
            "- " W69 "\n  a\n  - b\n\n9. " W69 "\n   a\n10. b\n");
    TEXT_IS("> " W69 " a\n>\n> b", "> " W69 "\n> a\n>\n> b\n");
    TEXT_IS("a\\\nb  \nc", "a\nb\nc\n");
}

TEST(wide_characters_count_double_and_accents_not_at_all)
{
    TEXT_IS(WIDE36 WIDE36 "東", WIDE36 WIDE36 "\n東\n");
    TEXT_IS(WIDE36 WIDE36 "。", WIDE36 WIDE12 WIDE12 "東京大阪京\n都。\n");
    TEXT_IS("# 東京 e\u0301", "東京 e\u0301\n======\n");
}

TEST(code_is_never_wrapped_or_altered)
{
    TEXT_IS(W59 " `move a  to b c`, d", W59 "\n`move a  to b c`, d\n");
    TEXT_IS("```\n" W69 " *" W69 "* \\\n\n\tb \n```", "    " W69 " *" W69 "* \\\n\n    \tb \n");
}

TEST(markup_leaves_no_trace_in_text)
{
    TEXT_IS("## **To** _do_\n\n![board](cid:b)\n\n2 \\* 3 &amp; 4", "To do\n-----\n\n2 * 3 & 4\n");
    TEXT_IS("[`pass`](mailto:a@x.org?body=pass) [rules](https://x.org/r) <https://x.org>",
            "pass rules <https://x.org/r> <https://x.org>\n");
    TEXT_IS("<!-- note -->\n\npress <seat>", "press <seat>\n");
    TEXT_IS("", "");
}

TEST(columns_line_up)
{
    TEXT_IS("|Seat|Score|Ready|\n|-|-:|:-:|\n|東京都|7|y|\n|Zoë|112|\n", "Seat    Score  Ready\n"
                                                                         "------  -----  -----\n"
                                                                         "東京都      7    y\n"
                                                                         "Zoë       112\n");
    TEXT_IS("| | |\n|-|-|\n|a|b|", "a  b\n");
}

TEST(a_wide_table_wraps_its_widest_column)
{
    TEXT_IS("|Seat|Note|\n|-|-|\n|ada|" W69 " " W9 "|\n|bo|x|",
            "Seat  Note\n"
            "----  " RULE10 RULE10 RULE10 RULE10 RULE10 RULE10 RULE10 "\n"
            "ada   " W69 "\n"
            "      " W9 "\n"
            "bo    x\n");
}

TEST(a_cell_marks_all_of_its_code_or_none)
{
    TEXT_IS("| | |\n|-|-|\n|`a`, `b`|see `c`, `d`|", "a, b  see `c`, `d`\n");
}

TEST(a_table_that_cannot_fit_becomes_records)
{
    TEXT_IS("|A|B|C|\n|-|-|-|\n|`" W59 "`|`" W29 "`||\n|1|2|3|",
            "A: " W59 "\n  B: " W29 "\n\nA: 1\n  B: 2\n  C: 3\n");
}

TEST(deep_nesting_keeps_its_text)
{
    g_autofree char *quotes = g_strnfill(20000, '>');
    g_autofree char *page = g_strconcat(quotes, " word", NULL);
    g_autofree char *text = markdown_to_text(page);
    g_autofree char *html = markdown_to_html(page);
    assert_contains(text, "> word\n");
    assert_in_range(strlen(text), 1, 72);
    assert_contains(html, "<p>word</p>");
}

TEST(html_has_the_structure_of_the_page)
{
    HTML_IS("# a\n\n**b** _c_\\\nd\n\n- e\n\n3. f\n\n4. g",
            "<h1>a</h1>\n<p><strong>b</strong> <em>c</em><br>\nd</p>\n<ul>\n<li>e</li>\n</ul>\n"
            "<ol start=\"3\">\n<li><p>f</p>\n</li>\n<li><p>g</p>\n</li>\n</ol>\n");
    g_autofree char *table = markdown_to_html("|a|b|\n|-|-:|\n|c|1|");
    assert_contains(table, "<th align=\"left\">a</th><th align=\"right\">b</th></tr>");
    assert_contains(table, "<td align=\"left\">c</td><td align=\"right\">1</td></tr>");
}

TEST(orders_are_buttons_and_the_board_fits)
{
    g_autofree char *html =
        markdown_to_html("[`a`](mailto:a@x.org?subject=b%20c&body=\"é) ![the *\"map\"*](cid:b)");
    assert_contains(html,
                    "href=\"mailto:a@x.org?subject=b%20c&amp;body=%22%C3%A9\" class=\"order\"");
    assert_contains(html, "<img src=\"cid:b\" width=\"640\" style=\"max-width:100%;");
    assert_contains(html, "alt=\"the &quot;map&quot;\">");
}

TEST(html_runs_and_fetches_nothing)
{
    HTML_IS("a <b onclick=x> <!-- c -->", "<p>a &lt;b onclick=x&gt; </p>\n");
    HTML_IS("[a](javascript:x) ![b](https://x.org/b.png)", "<p>a b</p>\n");
    g_autofree char *block = markdown_to_html("<!-- a --><script>x</script><!-- b -->");
    assert_contains(block, "&lt;script&gt;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prose_wraps_at_72_columns),
        cmocka_unit_test(wide_characters_count_double_and_accents_not_at_all),
        cmocka_unit_test(code_is_never_wrapped_or_altered),
        cmocka_unit_test(markup_leaves_no_trace_in_text),
        cmocka_unit_test(columns_line_up),
        cmocka_unit_test(a_wide_table_wraps_its_widest_column),
        cmocka_unit_test(a_cell_marks_all_of_its_code_or_none),
        cmocka_unit_test(a_table_that_cannot_fit_becomes_records),
        cmocka_unit_test(deep_nesting_keeps_its_text),
        cmocka_unit_test(html_has_the_structure_of_the_page),
        cmocka_unit_test(orders_are_buttons_and_the_board_fits),
        cmocka_unit_test(html_runs_and_fetches_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
