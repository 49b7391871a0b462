/*
 * Holds every built-in game to the tests that `turnpost check` makes. GAME=name picks one game, and
 * SEEDS=n plays more matches.
 */
#include "unit.h"

#include "engine/testing/generic_tests.h"
#include "lua/catalogue.h"

static bool is_reported(const char *promise, const struct finding *f)
{
    if (f->text)
        print_error("%s: %s\nFound with %s.\n", promise, f->text, f->where);
    return f->text;
}

/* A built-in game is an example to authors, so it may not earn a warning either. */
static void keeps_every_promise(void **name)
{
    g_autoptr(GError) error = NULL;
    HELD const struct game *game = game_find(*name, &error);
    assert_succeeded(game, error);
    struct test_plan plan = {.seeds = 1};
    assert_true(!g_getenv("SEEDS") ||
                (text_to_int(g_getenv("SEEDS"), &plan.seeds) && plan.seeds > 0));

    g_autoptr(GArray) results = generic_tests_run(game, plan);
    int findings = 0;
    for (guint i = 0; i < results->len; i++) {
        const struct test_result *result = &g_array_index(results, struct test_result, i);
        findings += is_reported(result->promise, &result->failure);
        findings += is_reported(result->promise, &result->suspicion);
    }
    assert_int_equal(findings, 0);
}

int main(void)
{
    g_autoptr(GPtrArray) names = catalogue_names();
    if (g_getenv("GAME")) {
        g_ptr_array_set_size(names, 0);
        g_ptr_array_add(names, g_strdup(g_getenv("GAME")));
    }
    g_autofree struct CMUnitTest *tests = g_new(struct CMUnitTest, names->len);
    for (guint i = 0; i < names->len; i++)
        tests[i] = (struct CMUnitTest){names->pdata[i], keeps_every_promise,
                                       .initial_state = names->pdata[i]};
    return _cmocka_run_group_tests("games", tests, names->len, NULL, NULL);
}
