/* Phases at both paces: where they pause, what replays them, and what stops a runaway. */
#include "toy.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/testing/seeded_match.h"

static void adjust(play *p, const char *pointer, const char *value)
{
    g_autoptr(GError) error = NULL;
    assert_succeeded(play_adjust(p, pointer, value, &error), error);
}

/* Through JSON, as a later run would find it, perhaps under other rules. It takes the rules. */
static playing *reloaded(const play *p, rules *r)
{
    g_autoptr(GError) error = NULL;
    struct key secret = seeded_match_secret(1, 0);
    play *copy = play_new(r, &secret, p->pace);
    g_autoptr(json_object) saved = position_save(&p->at, p->rules);
    assert_succeeded(position_load(&copy->at, r, saved, &error), error);
    return copy;
}

static void assert_turn_fails(play *p, const char *reason)
{
    g_autoptr(GError) error = NULL;
    assert_false(play_turn(p, &error));
    assert_int_equal(error->code, EX_SOFTWARE);
    assert_contains(error->message, reason);
}

/* The bids are in, and ada is asked what she buys. */
static playing *paused_in_market(void)
{
    playing *p = start_toy("pace=exact wage=10");
    mail(p, ADA, "bid 4");
    mail(p, BOB, "bid 3");
    resolve(p);
    return p;
}

TEST(the_opening_runs_before_the_mailing)
{
    g_autoptr(playing) p = start_toy("wage=7");
    assert_value(p, "/seats/ada/coins", "7");
    assert_new_string(told_to(p, EVERYONE), "Wages are paid.");
    resolve(p);
    assert_value(p, "/seats/ada/coins", "7");
    assert_not_told(p, EVERYONE, "Wages");
}

TEST(a_postal_phase_is_one_mailing_and_reports_its_defaults)
{
    g_autoptr(playing) p = start_toy("");
    mail(p, BOB, "bid 2\nbuy 1\nbuy 3");
    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
    assert_value(p, "/seats/bob/coins", "4");
    assert_told(p, ADA, "bid 0: the default");
    assert_not_told(p, BOB, "default");
}

TEST(an_exact_phase_stops_at_each_unanswered_question)
{
    g_autoptr(playing) p = paused_in_market();
    assert_new_string(told_to(p, EVERYONE), "ada wins for 4.");
    assert_true(is_asked(p, ADA) && !is_ready(p, ADA));
    assert_false(is_asked(p, BOB));

    mail(p, ADA, "buy 1\nbuy 2");
    resolve(p);
    assert_new_string(told_to(p, EVERYONE), "ada buys 1.\nada buys 2.");
    assert_true(!is_asked(p, ADA) && is_asked(p, BOB));

    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
    assert_value(p, "/seats/ada/coins", "3");
}

TEST(an_exact_deadline_gives_defaults_to_the_open_questions_only)
{
    g_autoptr(playing) p = start_toy("pace=exact");
    resolve(p);
    assert_told(p, BOB, "bid 0: the default");
    assert_int_equal(p->at.phase, MARKET);
    assert_true(is_asked(p, ADA));
}

TEST(orders_given_ahead_save_exact_mailings)
{
    g_autoptr(playing) p = start_toy("pace=exact");
    mail(p, ADA, "bid 1");
    mail(p, BOB, "bid 2\nbuy 3");
    resolve(p);
    assert_sheet(p, BOB, "buy 3");
    mail(p, ADA, "buy 1");
    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
    assert_value(p, "/seats/bob/goods", "3");
}

TEST(a_call_puts_every_subject_to_every_seat_at_once)
{
    g_autoptr(playing) p = start_toy("pace=exact wage=0");
    g_autoptr(open_questions) w = open_questions_new(p, BOB);
    assert_int_equal(w->list->len, SHIPS);
    mail(p, ADA, "sail tern 5\nsail gull 4");
    mail(p, BOB, "sail gull 3");
    resolve(p);
    assert_value(p, "/seats/ada/miles", "{\"gull\": 0, \"tern\": 5}");
    assert_value(p, "/seats/bob/miles", "{\"gull\": 3, \"tern\": 0}");
    assert_told(p, ADA, "sail gull 4: not carried out: that is too far");
}

TEST(a_phase_that_offers_no_choice_needs_no_mailing)
{
    g_autoptr(playing) p = start_toy("wage=0");
    assert_int_equal(p->at.phase, VOYAGE);
    assert_told(p, EVERYONE, "ada wins for 0.");
}

TEST(both_paces_reach_the_same_state_with_the_same_dice)
{
    g_autoptr(playing) postal = start_toy("wage=10");
    mail(postal, ADA, "bid 4\nbuy 6");
    mail(postal, BOB, "bid 3\nbuy 2");
    resolve(postal);

    g_autoptr(playing) exact = paused_in_market();
    mail(exact, ADA, "buy 6");
    resolve(exact);
    mail(exact, BOB, "buy 2");
    resolve(exact);
    g_autofree char *wanted = value_at(postal, "");
    assert_value(exact, "", wanted);
}

TEST(a_replay_reads_the_log_and_not_the_sheets)
{
    g_autoptr(playing) first = paused_in_market();
    g_autoptr(playing) p = reloaded(first, toy_rules(&toy_game));
    assert_true(is_asked(p, ADA) && !is_asked(p, BOB));
    mail(p, BOB, "bid 9");
    mail(p, ADA, "buy 6");
    resolve(p);
    assert_new_string(told_to(p, EVERYONE), "ada buys 6.");
    assert_value(p, "/seats/bob/coins", "10");
}

TEST(the_pace_may_change_at_a_pause)
{
    g_autoptr(playing) p = paused_in_market();
    p->pace = PACE_POSTAL;
    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
    assert_value(p, "/seats/ada/coins", "6");
}

TEST(an_adjustment_is_applied_at_its_pause)
{
    g_autoptr(playing) first = paused_in_market();
    adjust(first, "/seats/ada/coins", "2");
    assert_value(first, "/seats/ada/coins", "2");

    /* Applied any earlier, it would make her bid of 4 illegal. */
    g_autoptr(playing) p = reloaded(first, toy_rules(&toy_game));
    mail(p, ADA, "buy 3 else buy 1");
    resolve(p);
    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
    assert_value(p, "/seats/ada/coins", "1");
}

TEST(a_bad_adjustment_changes_nothing)
{
    static const char *const faults[][3] = {
        {"/seats/ada/coins", "-1", "from 0 to 999"},
        {"/seats/ada/coins", "many", "whole number"},
        {"/seats/zoe/coins", "1", "nothing at /seats/zoe/coins"},
        {"seats", "1", "nothing at"},
        {"/deck/-", "gale", "at most 4"},
        {"/seats/ada/goods", "999", "too many goods"},
    };
    g_autoptr(playing) p = paused_in_market();
    adjust(p, "/seats/bob/goods", "1");
    g_autoptr(json_object) before = position_save(&p->at, p->rules);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(play_adjust(p, faults[i][0], faults[i][1], &error));
        assert_contains(error->message, faults[i][2]);
        g_autoptr(json_object) after = position_save(&p->at, p->rules);
        assert_true(json_object_equal(before, after));
    }
}

static int market_with_a_bonus(struct state *g, struct table *t)
{
    g->seats[BOB].coins++;
    return toy_game.phases[MARKET].run(g, t);
}

static int market_without_bids(G_GNUC_UNUSED struct state *g, struct table *t)
{
    struct order o;
    ask(t, &toy_buy, ADA, &o);
    return MARKET;
}

static int endless_market(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 1;
    while (ask(t, &toy_bid, ADA, &o))
        continue;
    return MARKET;
}

/* bob has no coins, so his question is never put. */
static int endless_market_with_no_choice(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 1;
    ask(t, &toy_bid, ADA, &o);
    while (ask(t, &toy_bid, BOB, &o))
        continue;
    return MARKET;
}

static int market_until_no_bid(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 1;
    while (ask(t, &toy_bid, ADA, &o) && o.amount > 0)
        g->seats[ADA].goods++;
    return MATCH_OVER;
}

static int market_that_sails(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 1;
    ask(t, &toy_bid, ADA, &o);
    ask_about(t, &toy_sail, ADA, 0, &o);
    return MARKET;
}

TEST(rules_that_cannot_replay_say_so_and_can_restart)
{
    struct variant changed;
    g_autoptr(playing) old = paused_in_market();
    g_autoptr(playing) p = reloaded(old, variant_rules(&changed, market_with_a_bonus));
    assert_turn_fails(p, "cannot replay");
    assert_value(p, "/seats/ada/coins", "6");

    assert_true(play_restart_phase(p, NULL));
    assert_value(p, "/seats/ada/coins", "10");
    assert_value(p, "/seats/bob/coins", "11");
    assert_true(is_asked(p, ADA) && is_asked(p, BOB));
}

TEST(rules_that_ask_other_questions_cannot_replay)
{
    struct variant changed;
    g_autoptr(playing) old = paused_in_market();
    g_autoptr(playing) p = reloaded(old, variant_rules(&changed, market_without_bids));
    assert_turn_fails(p, "cannot replay");
}

TEST(a_restart_does_not_bring_a_plan_forward)
{
    g_autoptr(playing) p = start_toy("");
    mail(p, ADA, "plan bid 7");
    assert_true(play_restart_phase(p, NULL));
    resolve(p);
    assert_told(p, EVERYONE, "ada wins for 0.");
    assert_sheet(p, ADA, "plan bid 7");
}

TEST(a_phase_that_never_ends_spends_its_budget)
{
    struct variant changed;
    g_autoptr(playing) p = start(variant_rules(&changed, endless_market), "");
    assert_turn_fails(p, "did not come to an end");
}

TEST(questions_that_are_never_put_spend_the_budget_too)
{
    struct variant changed;
    g_autoptr(playing) p = start(variant_rules(&changed, endless_market_with_no_choice), "");
    assert_turn_fails(p, "did not come to an end");
}

TEST(a_standing_order_cannot_feed_a_loop_for_ever)
{
    struct variant changed;
    g_autoptr(playing) p = start(variant_rules(&changed, market_until_no_bid), "");
    mail(p, ADA, "always bid 1");
    resolve(p);
    assert_true(play_over(p));
    assert_true(p->at.shown->seats[ADA].goods > 1);
}

TEST(a_phase_may_ask_only_what_it_declares)
{
    struct variant changed;
    g_autoptr(playing) p = start(variant_rules(&changed, market_that_sails), "");
    assert_turn_fails(p, "have not declared");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_runs_before_the_mailing),
        cmocka_unit_test(a_postal_phase_is_one_mailing_and_reports_its_defaults),
        cmocka_unit_test(an_exact_phase_stops_at_each_unanswered_question),
        cmocka_unit_test(an_exact_deadline_gives_defaults_to_the_open_questions_only),
        cmocka_unit_test(orders_given_ahead_save_exact_mailings),
        cmocka_unit_test(a_call_puts_every_subject_to_every_seat_at_once),
        cmocka_unit_test(a_phase_that_offers_no_choice_needs_no_mailing),
        cmocka_unit_test(both_paces_reach_the_same_state_with_the_same_dice),
        cmocka_unit_test(a_replay_reads_the_log_and_not_the_sheets),
        cmocka_unit_test(the_pace_may_change_at_a_pause),
        cmocka_unit_test(an_adjustment_is_applied_at_its_pause),
        cmocka_unit_test(a_bad_adjustment_changes_nothing),
        cmocka_unit_test(rules_that_cannot_replay_say_so_and_can_restart),
        cmocka_unit_test(rules_that_ask_other_questions_cannot_replay),
        cmocka_unit_test(a_restart_does_not_bring_a_plan_forward),
        cmocka_unit_test(a_phase_that_never_ends_spends_its_budget),
        cmocka_unit_test(questions_that_are_never_put_spend_the_budget_too),
        cmocka_unit_test(a_standing_order_cannot_feed_a_loop_for_ever),
        cmocka_unit_test(a_phase_may_ask_only_what_it_declares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
