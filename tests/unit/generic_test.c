/* The generic tests find faults that only a game in C can have. test_check.py has the others. */
#include "unit.h"

#include "engine/testing/generic_tests.h"
#include "lua/catalogue.h"

static int calls; /* what each faulty game keeps outside its state */

static const struct game *gavel(void)
{
    return game_find("gavel", NULL);
}

static void assert_breaks(const struct game *game, const char *promise, const char *advice)
{
    g_autoptr(GArray) results = generic_tests_run(game, (struct test_plan){.seeds = 1});
    for (guint i = 0; i < results->len; i++) {
        const struct test_result *result = &g_array_index(results, struct test_result, i);
        if (strstr(result->promise, promise)) {
            assert_contains(result->failure.text, advice);
            return;
        }
    }
    fail_msg("no test promises \"%s\"", promise);
}

static int count_aloud(struct state *g, struct table *t)
{
    int next = gavel()->phases[0].run(g, t);
    tell(t, "That makes %d.", ++calls);
    return next;
}

TEST(a_story_that_rests_on_more_than_the_state_is_found)
{
    struct game game = *gavel();
    struct phase phases[] = {game.phases[0], {0}};
    phases[0].run = count_aloud;
    game.phases = phases;
    assert_breaks(&game, "the same dice and orders", "fresh copy");
    assert_breaks(&game, "saving and loading", "in the declared state");
    assert_breaks(&game, "waiting for orders", "in the declared state");
}

static void describe_with_count(G_GNUC_UNUSED const view *v, page *p)
{
    page_item(p, "This is page %d.", ++calls);
}

TEST(a_report_that_rests_on_more_than_the_view_is_found)
{
    struct game game = *gavel();
    game.describe = describe_with_count;
    assert_breaks(&game, "a seat's report", "go by the view");
}

static const char *find_fault(G_GNUC_UNUSED const struct state *g)
{
    return "a card is missing";
}

TEST(the_audit_is_heard)
{
    struct game game = *gavel();
    game.audit = find_fault;
    assert_breaks(&game, "without an error", "a card is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_story_that_rests_on_more_than_the_state_is_found),
        cmocka_unit_test(a_report_that_rests_on_more_than_the_view_is_found),
        cmocka_unit_test(the_audit_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
