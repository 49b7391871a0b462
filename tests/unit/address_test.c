#include "unit.h"

#include "base/error.h"
#include "mail/address.h"

TEST(an_address_has_one_spelling)
{
    assert_new_string(address_parse(" <Mira+Game@Home.TEST> ", NULL), "mira+game@home.test");
    assert_new_string(address_parse("MAILTO:o'hara@localhost", NULL), "o'hara@localhost");
    assert_new_string(address_parse("mira@Bücher.test", NULL), "mira@xn--bcher-kva.test");
    assert_string_equal(address_domain("mira@home.test"), "home.test");
}

TEST(what_is_not_safely_one_address_is_refused)
{
    g_autofree char *word = g_strnfill(65, 'x');
    g_autofree char *long_local_part = g_strconcat(word, "@home.test", NULL);
    g_autofree char *long_label = g_strconcat("mira@", word, ".test", NULL);
    const char *bad[] = {
        "",         "mira",        "@home.test", "mira@",  "a@b@c",         "a b@c",
        "a@b, c@d", "a@b\nBcc: c", "a..b@c",     "a@b..c", "a@-b",          "-oQ@b",
        "|sh@b",    "/tmp/x@b",    "zoë@b",      "a@\xFF", long_local_part, long_label,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        if (address_parse(bad[i], &error))
            fail_msg("\"%s\" was accepted", bad[i]);
        assert_int_equal(error->code, EX_DATAERR);
        assert_null(strchr(error->message, '\n'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_has_one_spelling),
        cmocka_unit_test(what_is_not_safely_one_address_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
