/* Which Authentication-Results are our server's own. */
#include "unit.h"

#include "mail/read/auth.h"

#define AR "Authentication-Results: "
#define HOP "Received: from elsewhere.test by mx.game.test\n"
#define DMARC "dmarc=pass header.from=home.test\n"
#define DKIM "dkim=pass header.d=home.test\n"

static bool vouched(const char *authserv_id, const char *fields)
{
    g_autofree char *raw = g_strconcat(fields, "From: mira@home.test\n\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(raw, strlen(raw));
    g_autoptr(GError) error = NULL;
    g_autoptr(mime_part) root = mime_parse(bytes, &error);
    return auth_vouches(root, authserv_id, "home.test");
}

TEST(a_name_may_be_any_in_a_domain_or_missing)
{
    assert_true(vouched("*.Game.test", AR "mx6.a.game.test; " DMARC));
    assert_true(vouched("*.game.test", AR "game.test; " DMARC));
    assert_true(vouched("unnamed", AR "spf=none (ip is 192.0.2.1)\n smtp.mailfrom=x;" DMARC));
    assert_true(vouched("unnamed", AR DKIM));

    assert_false(vouched("*.game.test", AR "mx.endgame.test; " DMARC));
    assert_false(vouched("*.game.test", AR "mx.game.test.evil.test; " DMARC));
    assert_false(vouched("*.game.test", AR DMARC));
    assert_false(vouched("*.test", AR "evil.test; " DMARC));
    assert_false(vouched("unnamed", AR "mx.game.test; " DMARC));
    assert_false(vouched("unnamed", AR "\n" AR ";\n"));
}

TEST(all_of_our_servers_fields_are_read)
{
    assert_true(vouched("*.game.test", HOP AR
                        "a.game.test; arc=none\nX-Note: 1\n" AR "b.game.test; dmarc=none\n" AR
                        "c.game.test; spf=none\n" AR "d.game.test; " DKIM HOP));
    assert_true(vouched("mx.game.test", AR "mx.game.test; dkim=pass header.d=relay.test\n" AR
                                           "mx.game.test; " DKIM));
    assert_false(vouched("mx.game.test", AR "mx.game.test; " DKIM AR "mx.game.test; dmarc=fail\n"));
}

TEST(a_field_that_came_with_the_mail_is_not_read)
{
    static const char *const ours[] = {
        AR "mx.game.test; arc=none\n" HOP,
        AR "mx.game.test; arc=none\nSubject: hello\n",
        AR "mx.game.test; arc=none\nDKIM-Signature: v=1\n",
        HOP AR "mx.game.test; spf=fail smtp.mailfrom=home.test; dkim=none\n",
        HOP AR "mx.game.test; dkim=pass header.d=evil.test; spf=none\n",
        HOP AR "mx.game.test; dmarc=none\n" AR "mx.game.test; dkim=none\n",
        HOP AR "mx.game.test; none\n",
    };
    static const char *const forged[] = {DMARC, DKIM};
    for (size_t i = 0; i < G_N_ELEMENTS(ours); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(forged); k++) {
            g_autofree char *fields = g_strconcat(ours[i], AR "mx.game.test; ", forged[k], NULL);
            if (vouched("*.game.test", fields))
                fail_msg("vouched for:\n%s", fields);
        }
    }
}

int main(void)
{
    g_mime_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_may_be_any_in_a_domain_or_missing),
        cmocka_unit_test(all_of_our_servers_fields_are_read),
        cmocka_unit_test(a_field_that_came_with_the_mail_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
