/* What each flag of a question changes: when it waits, what answers it and what is told. */
#include "toy.h"

#include "engine/play/phase_run.h"

static enum need shop_is_shut(G_GNUC_UNUSED const view *v)
{
    return NEED_NOTHING;
}

/* It asks what the phase declares after the bid. */
static int market_with_shut_shop(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 5;
    ask(t, &toy_bid, ADA, &o);
    ask(t, play_phase(t->play)->questions[1], ADA, &o);
    return MARKET;
}

TEST(a_question_that_is_not_put_may_say_why_its_lines_were_illegal)
{
    for (int explains = 0; explains <= 1; explains++) {
        struct question buy = toy_buy;
        buy.need = shop_is_shut;
        buy.explains_skip = explains;
        const struct question *const *questions = QUESTIONS(&toy_bid, &buy);
        struct variant changed;
        g_autoptr(playing) p =
            start(variant_rules_asking(&changed, market_with_shut_shop, questions), "");
        mail(p, ADA, "buy 6\nbuy 5");
        resolve(p);
        assert_told(p, ADA, "buy 5: not used");
        assert_told(p, ADA,
                    explains ? "buy 6: not carried out: you have 5 coins" : "buy 6: not used");
        assert_not_told(p, ADA, explains ? "buy 6: not used" : "not carried out");
        assert_not_told(p, BOB, "buy 6");
    }
}

static void foresee_purchase(struct state *g, int seat, G_GNUC_UNUSED int subject,
                             const struct order *o)
{
    g->seats[seat].coins -= o->amount;
}

static int market_with_one_purchase(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 5;
    ask(t, play_phase(t->play)->questions[0], ADA, &o);
    return MARKET;
}

TEST(lines_for_a_question_that_recurs_are_judged_one_after_another)
{
    for (int recurs = 0; recurs <= 1; recurs++) {
        struct question buy = toy_buy;
        buy.repeats = false;
        buy.recurs = recurs;
        buy.foresee = foresee_purchase;
        const struct question *const *questions = QUESTIONS(&buy);
        struct variant changed;
        g_autoptr(playing) p =
            start(variant_rules_asking(&changed, market_with_one_purchase, questions), "");
        mail(p, ADA, "buy 3\nbuy 4");
        assert_new_string(warnings_for(p, ADA), recurs ? "you have 2 coins" : "");
    }
}

/* The phase's first question is put to ada alone, before the bids. */
static int market_with_early_purchase(struct state *g, struct table *t)
{
    const struct question *buy = play_phase(t->play)->questions[0];
    struct order o;
    FOR_EACH_SEAT (seat, g)
        g->seats[seat].coins = 5;
    if (g->options.high_tide)
        call_for(t, QUESTIONS(buy));
    while (ask(t, buy, ADA, &o)) {
        g->seats[ADA].goods += o.amount;
        if (buy->fate_is_open)
            tell_fate(t, ADA, "the purchase", "%d are on their way", o.amount);
    }
    if (play_phase(t->play)->questions[1])
        ask(t, &toy_bid, BOB, &o);
    return MARKET;
}

static playing *start_early_purchase(struct variant *v, const struct question *const *questions,
                                     const char *options)
{
    return start(variant_rules_asking(v, market_with_early_purchase, questions), options);
}

TEST(an_exact_opening_runs_past_a_question_that_never_waits)
{
    struct question buy = toy_buy;
    buy.never_waits = true;
    const struct question *const *questions = QUESTIONS(&buy, &toy_bid);
    for (int called = 0; called <= 1; called++) {
        struct variant changed;
        g_autoptr(playing) p = start_early_purchase(
            &changed, questions, called ? "pace=exact high_tide=yes" : "pace=exact");
        assert_true(!is_asked(p, ADA) && is_asked(p, BOB));

        mail(p, ADA, "always buy 2");
        resolve(p);
        assert_value(p, "/seats/ada/goods", "2");
        assert_true(!is_asked(p, ADA) && is_asked(p, BOB));
    }
}

TEST(an_exact_phase_in_which_nothing_waits_is_one_mailing)
{
    struct question buy = toy_buy;
    buy.never_waits = true;
    const struct question *const *questions = QUESTIONS(&buy);
    struct variant changed;
    g_autoptr(playing) p = start_early_purchase(&changed, questions, "pace=exact");
    assert_true(is_asked(p, ADA) && is_asked(p, BOB));
    mail(p, ADA, "buy 3");
    resolve(p);
    assert_value(p, "/seats/ada/goods", "3");
}

TEST(the_rules_tell_the_fate_of_a_legal_answer_if_it_is_open)
{
    struct question buy = toy_buy;
    buy.fate_is_open = true;
    const struct question *const *questions = QUESTIONS(&buy);
    struct variant changed;
    g_autoptr(playing) p = start_early_purchase(&changed, questions, "");
    mail(p, ADA, "buy 9\nbuy 3");
    resolve(p);
    assert_told(p, ADA, "buy 9: not carried out: you have 5 coins");
    assert_told(p, ADA, "the purchase: 3 are on their way");
    assert_not_told(p, ADA, "buy 3");
    assert_not_told(p, BOB, "on their way");
}

/* ada's purchase stands for a preference, which is read just before her bid. */
static int market_with_awaited_bid(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = g->seats[BOB].coins = 5;
    ask(t, &toy_bid, BOB, &o);
    await_answer(t, &toy_bid, ADA, NONE);
    ask(t, play_phase(t->play)->questions[0], ADA, &o);
    g->seats[ADA].goods = o.amount;
    ask(t, &toy_bid, ADA, &o);
    g->seats[ADA].coins -= o.amount;
    return VOYAGE;
}

TEST(a_preference_may_come_with_an_awaited_answer)
{
    static const struct {
        const char *ahead, *reply, *goods, *coins;
    } cases[] = {
        {NULL, "buy 2\nbid 1", "2", "4"},
        {NULL, "buy 2", "2", "5"},           /* the default, with no second wait */
        {"buy 2\nbid 1", NULL, "2", "4"},    /* no wait at all */
        {"buy 2\nbid 9", "bid 3", "2", "2"}, /* an illegal line still waits */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct question buy = toy_buy;
        buy.never_waits = true;
        const struct question *const *questions = QUESTIONS(&buy, &toy_bid);
        struct variant changed;
        g_autoptr(playing) p =
            start(variant_rules_asking(&changed, market_with_awaited_bid, questions), "pace=exact");
        if (cases[i].ahead)
            mail(p, ADA, cases[i].ahead);
        resolve(p);
        if (cases[i].reply) {
            assert_true(p->at.phase == MARKET && is_asked(p, ADA) && !is_asked(p, BOB));
            mail(p, ADA, cases[i].reply);
            resolve(p);
        }
        assert_int_equal(p->at.phase, VOYAGE);
        assert_value(p, "/seats/ada/goods", cases[i].goods);
        assert_value(p, "/seats/ada/coins", cases[i].coins);
    }
}

static int market_with_a_bid_for_each_ship(struct state *g, struct table *t)
{
    g->seats[ADA].coins = 5;
    for (int ship = 0; ship < SHIPS; ship++) {
        struct order o;
        ask_about(t, play_phase(t->play)->questions[0], ADA, ship, &o);
        g->seats[ADA].miles[ship] = o.amount;
    }
    return MARKET;
}

TEST(a_line_with_no_subject_answers_a_question_that_recurs_only_once)
{
    for (int recurs = 0; recurs <= 1; recurs++) {
        struct question bid = toy_bid;
        bid.subjects = SHIPS;
        bid.recurs = recurs;
        const struct question *const *questions = QUESTIONS(&bid);
        struct variant changed;
        g_autoptr(playing) p =
            start(variant_rules_asking(&changed, market_with_a_bid_for_each_ship, questions), "");
        mail(p, ADA, "bid 3");
        resolve(p);
        assert_value(p, "/seats/ada/miles/gull", "3");
        assert_value(p, "/seats/ada/miles/tern", recurs ? "0" : "3");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_question_that_is_not_put_may_say_why_its_lines_were_illegal),
        cmocka_unit_test(lines_for_a_question_that_recurs_are_judged_one_after_another),
        cmocka_unit_test(an_exact_opening_runs_past_a_question_that_never_waits),
        cmocka_unit_test(an_exact_phase_in_which_nothing_waits_is_one_mailing),
        cmocka_unit_test(the_rules_tell_the_fate_of_a_legal_answer_if_it_is_open),
        cmocka_unit_test(a_preference_may_come_with_an_awaited_answer),
        cmocka_unit_test(a_line_with_no_subject_answers_a_question_that_recurs_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
