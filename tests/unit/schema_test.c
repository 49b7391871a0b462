/* What the schema gives: views, loading, and the errors in components and options. */
#include "toy.h"

#include "engine/state/options.h"
#include "lua/catalogue.h"

enum {
    FOG = 1,
    GALE,
    REEF,
};

/* Every secret is other than zero, which is what redaction leaves. */
static struct state *state_with_secrets(const rules *r)
{
    struct state *g = state_new(r);
    g->weather = g->unlisted = 5;
    pile_add(&g->deck, REEF);
    pile_add(&g->seats[ADA].hand, FOG);
    pile_add(&g->seats[BOB].hand, GALE);
    pile_add(&g->seats[BOB].hand, REEF);
    g->seats[ADA].fate = g->seats[BOB].fate = GALE;
    *list_append(&g->chests) = (struct chest){BOB, 20};
    *list_append(&g->chests) = (struct chest){ADA, 10};
    *list_append(&g->chests) = (struct chest){NONE, 30};
    return g;
}

/* To the byte, so that nothing hides in padding or past the end of a list. */
static void check_view(int viewer, bool sees_ada, bool sees_bob)
{
    g_autoptr(rules) r = toy_rules(&toy_game);
    g_autofree struct state *whole = state_with_secrets(r);
    g_autofree struct state *wanted = state_new(r);
    wanted->weather = 5;
    wanted->seats[ADA].hand.count = 1;
    wanted->seats[ADA].hand.items[0] = sees_ada ? FOG : 0;
    wanted->seats[BOB].hand.count = 2;
    wanted->seats[BOB].hand.items[0] = sees_bob ? GALE : 0;
    wanted->seats[BOB].hand.items[1] = sees_bob ? REEF : 0;
    *list_append(&wanted->chests) = (struct chest){BOB, sees_bob ? 20 : 0};
    *list_append(&wanted->chests) = (struct chest){ADA, sees_ada ? 10 : 0};
    *list_append(&wanted->chests) = (struct chest){NONE, 0};

    g_autoptr(view) v = view_new(r, whole, viewer);
    assert_memory_equal(v->g, wanted, sizeof *wanted);

    /* Nothing stays of whoever had the view before. */
    const int others[] = {EVERYONE, ADA, BOB, MODERATOR};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        view_refresh(v, whole, others[i]);
        view_turn(v, whole, others[i], viewer);
        assert_memory_equal(v->g, wanted, sizeof *wanted);
    }
}

TEST(a_view_holds_only_what_its_viewer_may_see)
{
    check_view(EVERYONE, false, false);
    check_view(ADA, true, false);
    check_view(BOB, false, true);
    check_view(MODERATOR, true, true);
}

TEST(a_saved_view_leaves_secrets_out)
{
    g_autoptr(rules) r = toy_rules(&toy_game);
    g_autofree struct state *g = state_with_secrets(r);
    g_autoptr(json_object) seen = state_save(r, g, ADA);
    g_autoptr(json_object) wanted = json_tokener_parse(
        "{'options': {'wage': 0, 'high_tide': false}, 'weather': 5, 'seats': {"
        "'ada': {'coins': 0, 'goods': 0, 'miles': {'gull': 0, 'tern': 0}, 'hand': ['fog']},"
        "'bob': {'coins': 0, 'goods': 0, 'miles': {'gull': 0, 'tern': 0}, 'hand': {'count': 2}}},"
        "'chests': [{'owner': 'bob'}, {'owner': 'ada', 'gold': 10}, {'owner': null}]}");
    g_autofree char *text = json_format(wanted);
    assert_new_string(json_format(seen), text);
}

TEST(saving_and_loading_keep_all_that_the_schema_lists)
{
    g_autoptr(rules) r = toy_rules(&toy_game);
    g_autofree struct state *g = state_with_secrets(r);
    g_autoptr(json_object) saved = state_save(r, g, HOST);
    g_autofree struct state *loaded = state_load(r, saved, NULL);
    assert_non_null(loaded);
    g->unlisted = 0;
    assert_memory_equal(loaded, g, sizeof *g);
}

TEST(loading_names_the_value_at_fault)
{
    static const char *const faults[][3] = {
        {"/weather", "1000", "/weather: write a whole number from 0 to 999"},
        {"/weather", "1.5", "/weather: write a whole number"},
        {"/weather", "\"1\"", "/weather: write a whole number"},
        {"/options/high_tide", "1", "/options/high_tide: write true or false"},
        {"/deck/0", "\"rain\"", "/deck/0: there is no card \"rain\"; write calm, fog, gale or"},
        {"/deck/0", "null", "/deck/0: write the card's name"},
        {"/deck", "{}", "/deck: write a list"},
        {"/seats/zoe", "{}", "there is no seat \"zoe\""},
        {"/chests/0", "{\"owner\": null}", "/chests/0: the key \"gold\" is missing"},
        {"/wether", "1", "/wether: there is no key \"wether\""},
    };
    g_autoptr(rules) r = toy_rules(&toy_game);
    g_autofree struct state *g = state_with_secrets(r);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(json_object) saved = state_save(r, g, HOST);
        assert_int_equal(json_pointer_set(&saved, faults[i][0], json_tokener_parse(faults[i][1])),
                         0);
        assert_null(state_load(r, saved, &error));
        assert_contains(error->message, faults[i][2]);
    }
}

static void check_component(const char *file, const char *text, const char *place,
                            const char *remedy)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    assert_null(rules_with(game_find("tabletop", NULL), 2, file, json, &error));
    assert_contains(error->message, place);
    assert_contains(error->message, remedy);
}

TEST(a_wrong_component_gives_its_file_line_and_remedy)
{
    check_component("counters.json", "[\n{'name': 'a'},\n{'name': 'b',\n'start': -1}]",
                    "counters.json:4: ", "from 0 to 999999");
    check_component("counters.json", "[\n{'name': 'a',\n'strat': 1}]",
                    "counters.json:3: ", "the keys are name, start");
    check_component("counters.json", "[{'name': 'a'},\n{'name': 'Á'}]",
                    "counters.json:2: ", "used twice; change one");
    check_component("counters.json", "[\n{'start': 1}]", "counters.json:2: ", "add it");
    check_component("tokens.json", "\n{}", "tokens.json:2: ", "write a list");
    check_component("tokens.json", "[{'name': 'a'}\n{'name': 'b'}]", "tokens.json:2: ", ",");
    check_component("decks.json", "[{'name': 'a', 'cards': ['x',\n'or else']}]",
                    "decks.json:2: ", "choose another name");
    check_component("decks.json", "[{'name': 'a', 'cards': ['x']},\n{'name': 'b', 'cards': ['X']}]",
                    "decks.json:2: ", "rename it in one");
}

TEST(options_have_defaults_and_forgive_case)
{
    g_autoptr(playing) plain = start_toy("");
    assert_value(plain, "/options", "{\"high_tide\": false, \"wage\": 10}");
    g_autoptr(playing) set = start_toy("wage=1 High-Tide=YES WAGE=20");
    g_autoptr(json_object) shown = options_show(set->rules, set->at.shown);
    assert_new_string(json_format_line(shown), "{\"high-tide\": \"yes\", \"wage\": \"20\"}");
}

TEST(a_wrong_option_gives_its_remedy)
{
    static const char *const faults[][2] = {
        {"wage=21", "wage=21: write a whole number from 0 to 20"},
        {"wage=", "write a whole number"},
        {"high-tide=maybe", "write yes or no"},
        {"wage", "write KEY=VALUE"},
        {"=3", "write KEY=VALUE"},
        {"wages=3", "\"turnpost rules toy\" lists them"},
    };
    g_autoptr(rules) r = toy_rules(&toy_game);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(options_apply(r, (const char *const[]){faults[i][0], NULL}, NULL, &error));
        assert_contains(error->message, faults[i][1]);
    }
}

TEST(seats_need_names_that_orders_can_tell_apart)
{
    static const char *const bad[] = {
        "",    "ANN-MARIE", "annmarie", "Zoe",  "a b",
        "a/b", "-a",        "all",      "else", "abcdefghijklmnopqrstuvwxy"};
    struct seats seats = {0};
    assert_true(seats_add(&seats, "ann-marie", NULL) && seats_add(&seats, "Zoë", NULL) &&
                seats_add(&seats, "абвгдежзиклмнопрстуфхцчш", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        if (seats_add(&seats, bad[i], NULL))
            fail_msg("\"%s\" is taken for a seat's name", bad[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_holds_only_what_its_viewer_may_see),
        cmocka_unit_test(a_saved_view_leaves_secrets_out),
        cmocka_unit_test(saving_and_loading_keep_all_that_the_schema_lists),
        cmocka_unit_test(loading_names_the_value_at_fault),
        cmocka_unit_test(a_wrong_component_gives_its_file_line_and_remedy),
        cmocka_unit_test(options_have_defaults_and_forgive_case),
        cmocka_unit_test(a_wrong_option_gives_its_remedy),
        cmocka_unit_test(seats_need_names_that_orders_can_tell_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
