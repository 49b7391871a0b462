/* Migrations, and a paused phase under rules that have changed. */
#include "toy.h"

#include "engine/play/advance.h"
#include "engine/play/catch_up.h"
#include "engine/state/migration.h"

static json_object *parsed(const char *text)
{
    json_object *value = NULL;
    assert_true(json_parse(text, NULL, &value, NULL));
    return value;
}

static void rename_money(json_object *state)
{
    migrate_rename(state, "/seats/*/money", "coins");
    migrate_rename(state, "/boxes", "chests");
    migrate_add(state, "/chests/*/gold", "0");
    migrate_remove(state, "/gone");
}

static void rename_boats(json_object *files)
{
    migrate_rename(files, "/boats", "ships");
}

static void rename_pay(json_object *options)
{
    migrate_rename(options, "/pay", "wage");
}

static struct game revised_toy(void)
{
    static const struct revision revisions[] = {
        {2, .state = rename_money, .components = rename_boats, .options = rename_pay},
        {3, .old_options = "high-tide=yes", .plays_alike = true},
        {0},
    };
    struct game game = toy_game;
    game.revision = 3;
    game.revisions = revisions;
    return game;
}

TEST(each_later_step_is_taken_and_no_earlier_one)
{
    struct game game = revised_toy();
    const char *old =
        "{\"seats\": {\"ada\": {\"money\": 4}}, \"boxes\": [{\"gold\": 2}, {}], \"gone\": 1}";
    g_autoptr(json_object) state = parsed(old);
    migration_of_state(&game, 1, state);
    assert_new_string(
        json_format_line(state),
        "{\"chests\": [{\"gold\": 2}, {\"gold\": 0}], \"options\": {\"high_tide\": true}, "
        "\"seats\": {\"ada\": {\"coins\": 4}}}");

    g_autoptr(json_object) options = parsed("{\"pay\": \"3\"}");
    migration_of_options(&game, 2, options);
    assert_new_string(json_format_line(options), "{\"high-tide\": \"yes\", \"pay\": \"3\"}");
    migration_of_options(&game, 1, options);
    assert_new_string(json_format_line(options), "{\"high-tide\": \"yes\", \"wage\": \"3\"}");

    g_autoptr(json_object) texts = parsed("{\"boats.json\": \"[1]\", \"map.json\": \"[ 2 ]\"}");
    migration_of_components(&game, 1, texts);
    assert_new_string(json_format_line(texts),
                      "{\"map.json\": \"[ 2 ]\", \"ships.json\": \"[\\n  1\\n]\\n\"}");

    assert_true(migration_plays_alike(&game, 2) && !migration_plays_alike(&game, 1));
    assert_true(migration_knows(&game, 1) && !migration_knows(&game, 0) &&
                !migration_knows(&game, 4));
}

TEST(an_adjustment_follows_its_field)
{
    static const char *const cases[][4] = {
        {"/seats/ada/money", "9", "/seats/ada/coins", "9"},
        {"/seats/ada/money", "null", "/seats/ada/coins", "null"},
        {"/seats/ada", "{\"money\": 9}", "/seats/ada", "{\"coins\": 9}"},
        {"/boxes/-", "{}", "/chests/-", "{\"gold\": 0}"},
        {"/gone", "2", "/gone", "2"},
    };
    struct game game = revised_toy();
    g_autoptr(json_object) state =
        parsed("{\"seats\": {\"ada\": {\"money\": 4}}, \"boxes\": [], \"gone\": 1}");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        char *pointer = g_strdup(cases[i][0]);
        char *value = g_strdup(cases[i][1]);
        migration_of_adjustment(&game, 1, state, &pointer, &value);
        assert_new_string(pointer, cases[i][2]);
        assert_new_string(value, cases[i][3]);
    }
}

static void take_bid(struct state *g, struct table *t, int seat)
{
    struct order o;
    ask(t, &toy_bid, seat, &o);
    g->seats[seat].coins -= o.amount;
    tell(t, "%s pays %d.", seat_name(g, seat), o.amount);
}

static int finish_market(struct state *g, struct table *t)
{
    struct order o;
    ask(t, &toy_buy, BOB, &o);
    g->seats[BOB].goods += o.amount;
    return MATCH_OVER;
}

static int old_market(struct state *g, struct table *t)
{
    g->seats[ADA].coins = g->seats[BOB].coins = 10;
    take_bid(g, t, ADA);
    take_bid(g, t, BOB);
    return finish_market(g, t);
}

static int market_in_other_order(struct state *g, struct table *t)
{
    g->seats[ADA].coins = g->seats[BOB].coins = 20;
    take_bid(g, t, BOB);
    take_bid(g, t, ADA);
    return finish_market(g, t);
}

static int market_without_adas_bid(struct state *g, struct table *t)
{
    g->seats[ADA].coins = g->seats[BOB].coins = 10;
    take_bid(g, t, BOB);
    return finish_market(g, t);
}

static int market_with_a_new_question(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = g->seats[BOB].coins = 10;
    take_bid(g, t, ADA);
    ask(t, &toy_buy, ADA, &o);
    take_bid(g, t, BOB);
    return finish_market(g, t);
}

static int poorer_market(struct state *g, struct table *t)
{
    g->seats[ADA].coins = g->seats[BOB].coins = 3;
    take_bid(g, t, ADA);
    take_bid(g, t, BOB);
    return finish_market(g, t);
}

/* ada has bid 2 and bob 4, the weather has been adjusted, and bob has just ordered his goods. */
static playing *upgraded(struct variant *v, int (*run)(struct state *g, struct table *t))
{
    playing *p = start(variant_rules(v, old_market), "pace=exact");
    mail(p, ADA, "bid 2");
    mail(p, BOB, "bid 4");
    resolve(p);
    assert_true(play_adjust(p, "/weather", "77", NULL));
    mail(p, BOB, "buy 1");
    assert_false(catch_up_is_needed(p));

    v->phases[MARKET].run = run;
    g_array_set_size(p->journal, 0);
    assert_true(catch_up_is_needed(p) && catch_up(p, NULL));
    assert_false(catch_up_is_needed(p));
    assert_value(p, "/weather", "77");
    return p;
}

TEST(the_answers_so_far_serve_in_any_order)
{
    struct variant v;
    g_autoptr(playing) p = upgraded(&v, market_in_other_order);
    assert_new_string(told_to(p, EVERYONE), "bob pays 4.\nada pays 2.");
    assert_value(p, "/seats/ada/coins", "18");
    assert_sheet(p, BOB, "buy 1");
    resolve(p);
    assert_value(p, "/seats/bob/goods", "1");
}

TEST(an_answer_that_is_no_longer_asked_for_holds_nothing_up)
{
    struct variant v;
    g_autoptr(playing) p = upgraded(&v, market_without_adas_bid);
    assert_true(is_asked(p, BOB) && !is_asked(p, ADA));
    resolve(p);
    assert_true(play_over(p));
    assert_value(p, "/seats/ada/coins", "10");
}

TEST(a_new_question_is_put_and_later_answers_go_back_on_the_sheet)
{
    struct variant v;
    g_autoptr(playing) p = upgraded(&v, market_with_a_new_question);
    assert_true(is_asked(p, ADA));
    assert_sheet(p, BOB, "bid 4\nbuy 1");
    resolve(p);
    assert_value(p, "/seats/bob/coins", "6");
    assert_value(p, "/seats/bob/goods", "1");
}

TEST(an_answer_that_has_become_illegal_is_asked_for_again)
{
    struct variant v;
    g_autoptr(playing) p = upgraded(&v, poorer_market);
    assert_value(p, "/seats/ada/coins", "1");
    assert_true(is_asked(p, BOB));
    assert_new_string(warnings_for(p, BOB), "you have 3 coins");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_later_step_is_taken_and_no_earlier_one),
        cmocka_unit_test(an_adjustment_follows_its_field),
        cmocka_unit_test(the_answers_so_far_serve_in_any_order),
        cmocka_unit_test(an_answer_that_is_no_longer_asked_for_holds_nothing_up),
        cmocka_unit_test(a_new_question_is_put_and_later_answers_go_back_on_the_sheet),
        cmocka_unit_test(an_answer_that_has_become_illegal_is_asked_for_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
