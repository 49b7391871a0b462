#include "unit.h"

#include <cmark-gfm-core-extensions.h>

#include "report/markdown.h"
#include "report/markdown_tree.h"

enum {
    RANDOM_TEXTS = 3000,
    MOST_PIECES = 6,
};

/* Alone and in random strings, these try every construct of the GFM specification. */
static const char *const pieces[] = {
    "*",       "**",         "_",         "__",
    "`",       "```",        "~",         "~~",
    "[",       "]",          "(",         ")",
    "!",       "<",          ">",         "|",
    "\\",      "#",          "-",         "---",
    "+",       "=",          ":",         ".",
    "&",       ";",          "amp",       "#35",
    " ",       "    ",       "1",         "a",
    "é",       "\u00A0",     "@",         "www.",
    "x.org",   "<b>",        "<!--",      "[a](b)",
    "![a](b)", "http://",    "a@x.org",   "[a]: b",
    "[x] ",    "1. ",        "2) ",       "- ",
    "# ",      "mailto:a@b", "ftp://x.y", "<http://x.y>",
    ":-",      "[^1]",
};

static char *escaped(const char *text)
{
    GString *out = g_string_new(NULL);
    markdown_escape(out, text);
    return g_string_free(out, FALSE);
}

/* What a forge makes of a page: its elements as "<type>", around the text that a reader sees. */
static char *outline(const char *markdown)
{
    const char *extensions[] = {"table", "autolink", "strikethrough", "tasklist"};
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_FOOTNOTES);
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    cmark_parser_feed(parser, markdown, strlen(markdown));
    g_autoptr(cmark_node) document = cmark_parser_finish(parser);
    cmark_parser_free(parser);

    GString *seen = g_string_new(NULL);
    g_autoptr(cmark_iter) walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        const char *literal = cmark_node_get_literal(node);
        if (markdown_node_is(node, "html_inline") && g_str_equal(literal, "<!-- -->"))
            continue;
        if (!markdown_node_is(node, "text"))
            g_string_append_printf(seen, "<%s>", cmark_node_get_type_string(node));
        g_string_append(seen, literal ? literal : "");
    }
    return g_string_free(seen, FALSE);
}

static char *filled(const char *pattern, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(pattern, "HOLE", -1);
    return g_strjoinv(text, parts);
}

/* Quoted text must give the same page as a plain word does, with the text in the word's place. */
static void assert_literal(const char *place, char *(*quote)(const char *), const char *text)
{
    bool is_code = quote == markdown_code;
    g_autofree char *word = is_code && strstr(text, "]:") ? g_strdup("HOLE") : quote("HOLE");
    g_autofree char *plain_page = filled(place, word);
    g_autofree char *plain = outline(plain_page);
    g_autofree char *quoted = quote(text);
    g_autofree char *page = filled(place, quoted);
    g_autofree char *wanted = filled(plain, text);
    assert_new_string(outline(page), wanted);
}

static void assert_literal_everywhere(const char *text)
{
    const char *lines[] = {
        "HOLE",   "a\nHOLE\nb", "a HOLE; b HOLE", "## HOLE",   "- HOLE\n- b",
        "> HOLE", "**HOLE**",   "_HOLE_",         "[HOLE](u)",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        assert_literal(lines[i], escaped, text);
        assert_literal(lines[i], markdown_code, text);
    }
    const char *table = "|HOLE|b|\n|-|-|\n| HOLE |HOLE|";
    assert_literal(table, escaped, text);
    assert_literal("a\nHOLE\nb", markdown_fence, text);
}

TEST(hostile_text_comes_back_as_it_went_in)
{
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++)
        assert_literal_everywhere(pieces[i]);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < RANDOM_TEXTS; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int count = g_rand_int_range(random, 2, MOST_PIECES + 1); count > 0; count--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        assert_literal_everywhere(text->str);
    }
}

TEST(ordinary_text_stays_clean)
{
    const char *clean[] = {
        "Anne-Marie rolled 2d6+1 (a 7), and won!",
        "Sun 31 Mar 2030, 20:00 EDT (America/New_York)",
        "-3",
        "+2",
        "1.5 * 2 < 4 > 3 = true",
        "Q&A, salt & pepper, ship #2 @ dawn",
        "\"Zoë's\" 東京 100%",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(clean); i++)
        assert_new_string(escaped(clean[i]), clean[i]);
}

TEST(text_stays_on_one_line)
{
    assert_new_string(escaped("a\r\nb\nc\rd\te\x1B\u2028f"), "a b c d e  f");
    assert_new_string(markdown_code("a\n\n# b"), "`a  # b`");
    assert_new_string(escaped("a\xFFz"), "a\uFFFDz");
}

TEST(text_does_not_finish_a_link_that_the_template_began)
{
    g_autoptr(GString) out = g_string_new("[note]");
    markdown_escape(out, "(u)");
    assert_string_equal(out->str, "[note]\\(u)");
}

TEST(mentions_are_broken_on_a_forge_but_whole_in_a_mail)
{
    g_autofree char *page = escaped("@ada ada@example.org");
    assert_null(strstr(page, "@ada"));
    assert_new_string(markdown_to_text(page), "@ada ada@example.org\n");
    assert_new_string(markdown_to_html(page), "<p>@ada ada@example.org</p>\n");
}

TEST(a_fence_outlasts_the_backticks_in_it)
{
    assert_new_string(markdown_fence("a\n"), "```\na\n```");
    assert_new_string(markdown_fence("a\r````\n\n# b"), "`````\na\n````\n\n# b\n`````");
    assert_new_string(markdown_fence(""), "```\n```");
}

TEST(more_backticks_than_cmark_counts_break_nothing_open)
{
    g_autofree char *run = g_strnfill(300, '`');
    g_autofree char *text = g_strconcat(run, "\n# a", NULL);
    g_autofree char *fence = markdown_fence(text);
    g_autofree char *block = outline(fence);
    assert_contains(block, "`\n# a\n<document>");

    g_autoptr(GString) every_run = g_string_new("*a*");
    for (int length = 1; length <= 100; length++)
        g_string_append_printf(every_run, " %.*s", length, run);
    g_autofree char *code = markdown_code(every_run->str);
    g_autofree char *span = outline(code);
    assert_contains(span, every_run->str);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hostile_text_comes_back_as_it_went_in),
        cmocka_unit_test(ordinary_text_stays_clean),
        cmocka_unit_test(text_stays_on_one_line),
        cmocka_unit_test(text_does_not_finish_a_link_that_the_template_began),
        cmocka_unit_test(mentions_are_broken_on_a_forge_but_whole_in_a_mail),
        cmocka_unit_test(a_fence_outlasts_the_backticks_in_it),
        cmocka_unit_test(more_backticks_than_cmark_counts_break_nothing_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
