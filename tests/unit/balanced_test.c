/* Balanced pace: which questions stop a turn, and who is asked. */
#include "toy.h"

#include "engine/play/bot.h"
#include "engine/play/catch_up.h"

static struct question purchase, second_bid;

/* All bid blind. Each then buys, in one mailing, and at last bids again with no mail. */
static int market(struct state *g, struct table *t)
{
    struct order o;
    struct order bids[TOY_SEATS];
    FOR_EACH_SEAT (seat, g)
        g->seats[seat].coins += g->options.wage;
    ask_all(t, &toy_bid, bids);
    g->weather = roll(t, 6, "weather");
    FOR_EACH_SEAT (seat, g)
        while (ask(t, &purchase, seat, &o))
            g->seats[seat].goods += o.amount;
    ask_all(t, &second_bid, bids);
    return VOYAGE;
}

static void offer_purchase(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "buy 1");
}

static playing *start_market(struct variant *v, bool together)
{
    static const struct question *const only_purchase[] = {&purchase, NULL};
    static const struct question *const all[] = {&toy_bid, &purchase, &second_bid, NULL};
    purchase = toy_buy;
    purchase.need = NULL;
    purchase.offer = offer_purchase;
    purchase.worth_a_mail = always_worth_a_mail;
    purchase.asked_with = together ? only_purchase : NULL;
    second_bid = toy_bid;
    second_bid.name = "second bid";
    return start(variant_rules_asking(v, market, all), "pace=balanced");
}

TEST(the_opening_does_not_need_what_will_have_its_own_mail)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, true);
    mail(p, ADA, "bid 1");
    mail(p, BOB, "bid 1\nspeed on");
    assert_true(is_ready(p, ADA));
    assert_false(is_ready(p, BOB));
}

TEST(seats_that_can_answer_at_once_share_a_mailing_and_lesser_questions_get_none)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, true);
    resolve(p);
    assert_true(p->at.phase == MARKET && is_asked(p, ADA) && is_asked(p, BOB));
    assert_false(catch_up_is_needed(p));
    mail(p, ADA, "buy 2\nbuy 3");
    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
    assert_value(p, "/seats/ada/goods", "5");
}

TEST(other_seats_are_asked_in_turn)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, false);
    resolve(p);
    assert_true(is_asked(p, ADA) && !is_asked(p, BOB));
    resolve(p);
    assert_true(!is_asked(p, ADA) && is_asked(p, BOB));
}

TEST(a_line_on_file_saves_the_stop_whether_or_not_it_is_legal)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, true);
    mail(p, ADA, "buy 2");
    mail(p, BOB, "buy 500");
    resolve(p);
    assert_int_equal(p->at.phase, VOYAGE);
}

TEST(who_is_asked_does_not_show_who_has_a_line)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, true);
    mail(p, ADA, "buy 2");
    resolve(p);
    assert_true(is_asked(p, ADA) && is_asked(p, BOB));
    assert_true(is_ready(p, ADA) && !is_ready(p, BOB));
}

TEST(speed_stands_until_it_is_taken_back)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, true);
    mail(p, BOB, "speed on");
    for (int round = 0; round < 2; round++) {
        resolve(p);
        assert_true(is_asked(p, ADA) && !is_asked(p, BOB));
        resolve(p);
        assert_int_equal(p->at.phase, VOYAGE);
        resolve(p);
    }
    mail(p, BOB, "speed off");
    resolve(p);
    assert_true(p->at.phase == MARKET && is_asked(p, BOB));
}

TEST(a_bot_waits_to_be_asked)
{
    struct variant v;
    g_autoptr(playing) p = start_market(&v, true);
    v.game.bot = offer_purchase;
    bot_file(p, ADA, BOT_SENSIBLE, false);
    assert_sheet(p, ADA, "");
    resolve(p);
    bot_file(p, ADA, BOT_SENSIBLE, false);
    assert_sheet(p, ADA, "buy 1");
}

TEST(the_pace_can_change_in_mid_phase)
{
    for (int pace = 0; pace < PACES; pace++) {
        struct variant v;
        g_autoptr(playing) p = start_market(&v, true);
        resolve(p);
        mail(p, BOB, "buy 4");
        p->pace = pace;
        resolve(p);
        assert_value(p, "/seats/bob/goods", "4");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_does_not_need_what_will_have_its_own_mail),
        cmocka_unit_test(
            seats_that_can_answer_at_once_share_a_mailing_and_lesser_questions_get_none),
        cmocka_unit_test(other_seats_are_asked_in_turn),
        cmocka_unit_test(a_line_on_file_saves_the_stop_whether_or_not_it_is_legal),
        cmocka_unit_test(who_is_asked_does_not_show_who_has_a_line),
        cmocka_unit_test(speed_stands_until_it_is_taken_back),
        cmocka_unit_test(a_bot_waits_to_be_asked),
        cmocka_unit_test(the_pace_can_change_in_mid_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
