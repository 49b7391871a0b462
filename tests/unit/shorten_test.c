#include "unit.h"

#include "report/markdown.h"
#include "report/shorten.h"

#define NOTE "*Cut.*"

enum {
    ROOM = 4000,
    SLACK = 100, /* for the fences and marks that are put back */
    FLOOD = 5000,
};

static char *repeat(const char *before, const char *text, const char *after)
{
    GString *whole = g_string_new(before);
    for (int i = 0; i < FLOOD; i++)
        g_string_append(whole, text);
    g_string_append(whole, after);
    return g_string_free(whole, FALSE);
}

TEST(a_page_that_fits_is_left_alone)
{
    assert_new_string(shorten_markdown("# A\n\nb\n", ROOM, NOTE), "# A\n\nb\n");
}

TEST(a_flood_crowds_out_nothing_else)
{
    g_autofree char *whole =
        repeat("# One\n\nfirst\n\n```\n", "flood\n", "```\n\nsecond\n\n# Two\n\nthird\n");
    g_autofree char *cut = shorten_markdown(whole, ROOM, NOTE);
    assert_in_range(strlen(cut), ROOM / 2, ROOM + SLACK);
    assert_contains(cut, "first");
    assert_contains(cut, "```\n\nsecond\n\n\n" NOTE "\n\n# Two\n\nthird\n");
}

TEST(of_many_blocks_both_ends_are_kept)
{
    g_autofree char *whole = repeat("# One\n\nfirst\n\n", "a flood of paragraphs\n\n", "last\n");
    g_autofree char *cut = shorten_markdown(whole, ROOM, NOTE);
    assert_in_range(strlen(cut), 1, ROOM + SLACK);
    assert_contains(cut, "first");
    assert_contains(cut, "last");
}

TEST(fenced_text_stays_text_wherever_it_is_cut)
{
    g_autofree char *whole = repeat("````\n", "# 東\n\n```\n[a](b)\n", "````\n\nafter\n");
    for (size_t room = ROOM; room < ROOM + strlen("# 東\n\n```\n[a](b)\n"); room++) {
        g_autofree char *cut = shorten_markdown(whole, room, NOTE);
        assert_true(g_utf8_validate(cut, -1, NULL));
        g_autofree char *html = markdown_to_html(cut);
        assert_null(strstr(html, "<h1"));
        assert_null(strstr(html, "<a "));
        assert_contains(html, "after</p>");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_that_fits_is_left_alone),
        cmocka_unit_test(a_flood_crowds_out_nothing_else),
        cmocka_unit_test(of_many_blocks_both_ends_are_kept),
        cmocka_unit_test(fenced_text_stays_text_wherever_it_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
