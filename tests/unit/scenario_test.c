/* A scenario must fail when what it expects is false, and say where a line is wrong. */
#include "unit.h"

#include "engine/testing/scenario.h"

#define PLAYED                                                                                     \
    "game tabletop\n"                                                                              \
    "seats ada bob\n"                                                                              \
    "option turns=2\n"                                                                             \
    "moderator: deal ace-of-spades to ada\n"                                                       \
    "ada: add 3 score\n"                                                                           \
    "ada: place spy at mill\n"                                                                     \
    "resolve\n"                                                                                    \
    "ada: bid 101\n"

static void assert_fails(const char *text, const char *place, const char *reason)
{
    g_autoptr(GError) error = NULL;
    if (scenario_run(text, "a.scn", NULL, &error))
        fail_msg("this holds:\n%s", text);
    assert_contains(error->message, place);
    assert_contains(error->message, reason);
}

TEST(each_kind_of_expectation_can_hold_and_can_fail)
{
    static const char *const true_and_false[][2] = {
        {"/seats/ada/counters/score = 3", "/seats/ada/counters/score = \"3\""},
        {"/seats/ada/counters/score != 4", "/seats/ada/counters/scroe != 4"},
        {"/seats/ada/counters/score < 4", "/seats/ada/counters/score < 3"},
        {"/seats/ada/hand has ace-of-spades", "/seats/bob/hand has ace-of-spades"},
        {"/seats/bob/hand lacks ace-of-spades", "/seats/ada/hand lacks ace-of-spades"},
        {"/decks/pack/draw counts 51", "/decks/pack/draw counts 52"},
        {"phase orders", "phase over"},
        {"ada sees /placed/0/token = spy", "bob sees /placed/0/token = spy"},
        {"bob cannot see /placed/0/token", "moderator cannot see /placed/0/token"},
        {"everyone cannot see /decks/pack/draw/0", "everyone cannot see /no/such/thing"},
        {"ada told gets ace-of-spades", "bob told gets ace-of-spades"},
        {"bob not told spy", "ada not told spy"},
        {"ada shown spy", "everyone shown spy"},
        {"ada filed bid 101", "bob filed bid 101"},
        {"ada not refused", "ada refused"},
        {"ada warned only 100", "bob warned"},
        {"ada offered play ace-of-spades", "bob offered play"},
        {"bob asked Bid", "bob not asked"},
        {"ada ready", "bob ready"},
        {"ada not winning", "ada winning"},
        {"ada score = 3", "bob score = 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(true_and_false); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *holding = g_strconcat(PLAYED "expect ", true_and_false[i][0], NULL);
        g_autofree char *failing = g_strconcat(PLAYED "expect ", true_and_false[i][1], NULL);
        assert_succeeded(scenario_run(holding, "a.scn", NULL, &error), error);
        assert_fails(failing, "a.scn:9: ", true_and_false[i][1]);
    }
}

TEST(a_wrong_line_is_named_with_its_remedy)
{
    assert_fails("# T1\nseats 2", "a.scn:2: ", "name the game first");
    assert_fails("game chess", "a.scn:1: ", "tabletop");
    assert_fails("game tabletop\nseats 65", "a.scn:2: ", "2 to 64");
    assert_fails("game tabletop\nseats ada Ada", "a.scn:2: ", "choose another name");
    assert_fails("game tabletop\nseed x", "a.scn:2: ", "whole number");
    assert_fails("game tabletop\ncomponent /map/0 1", "a.scn:2: ", "no component file map.json");
    assert_fails("game tabletop\nopen\nseats 2", "a.scn:3: ", "belongs at the top");
    assert_fails("game tabletop\nphase night", "a.scn:2: ", "no phase \"night\"");
    assert_fails("game tabletop\nset /turns_played x", "a.scn:2: ", "whole number");
    assert_fails("game tabletop\ndice 0", "a.scn:2: ", "from 1");
    assert_fails("game tabletop\nzoe: pass", "a.scn:2: ", "a seat and a colon");
    assert_fails("game tabletop\nada: hello", "a.scn:2: ", "prose");
    assert_fails("game tabletop\nmoderator: out zoe", "a.scn:2: ", "no seat \"zoe\"");
    assert_fails("game tabletop\nexpect ada happy", "a.scn:2: ", "not something to expect");
    assert_fails("game tabletop\noption turns=1\nresolve\nresolve", "a.scn:4: ", "is over");
}

TEST(a_scenario_that_shows_nothing_fails)
{
    assert_fails("", "a.scn:1: ", "nothing is expected");
    assert_fails("game tabletop\nresolve", "a.scn:2: ", "nothing is expected");
    assert_fails("game tabletop\ndice 3\nresolve\nexpect phase orders", "a.scn:", "did not fall");
    assert_fails("game tabletop\nada: bid x\nresolve", "a.scn:3: ", "was refused");
    assert_fails("game tabletop\nada: bid x\nexpect phase orders", "a.scn:", "was refused");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_expectation_can_hold_and_can_fail),
        cmocka_unit_test(a_wrong_line_is_named_with_its_remedy),
        cmocka_unit_test(a_scenario_that_shows_nothing_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
