/* The transitions of a match's life. */
#include "unit.h"

#include "store/life.h"

static const struct ledger running = {.status = STATUS_RUNNING, .turn = 3};

TEST(the_last_seat_calls_for_the_set_up)
{
    struct ledger l = {0};
    life_offer_seats(&l, 1, 0);
    assert_int_equal(l.deed, DEED_NONE);
    life_offer_seats(&l, 0, 0);
    assert_int_equal(l.deed, DEED_SET_UP);
    assert_int_equal(l.status, STATUS_OPEN);
    life_finish_deed(&l, false);
    assert_int_equal(l.status, STATUS_RUNNING);
    assert_int_equal(l.turn, 1);
    assert_int_equal(l.deed, DEED_NONE);
}

TEST(a_match_that_is_called_off_is_never_set_up)
{
    struct ledger l = {0};
    life_offer_seats(&l, 1, 0);
    life_offer_seats(&l, 0, 0);
    life_call_off(&l);
    assert_int_equal(l.status, STATUS_OVER);
    assert_int_equal(l.deed, DEED_NONE);
    assert_int_equal(l.turn, 0);
}

TEST(only_an_agreed_end_replaces_a_waiting_deed)
{
    struct ledger l = running;
    g_autoptr(GError) error = NULL;
    assert_true(life_call_for_rollback(&l, 2, NULL));
    assert_false(life_call_for(&l, DEED_TURN, &error));
    assert_contains(error->message, "called for already");
    assert_false(life_call_for_rollback(&l, 1, NULL));
    assert_int_equal(l.deed, DEED_ROLLBACK);
    assert_int_equal(l.rollback_to, 2);
    life_agree_to_end(&l);
    assert_int_equal(l.deed, DEED_END);
}

TEST(catching_up_replaces_a_waiting_turn_but_not_a_rollback)
{
    struct ledger l = running;
    assert_true(life_call_for(&l, DEED_TURN, NULL));
    life_call_for_catch_up(&l);
    assert_int_equal(l.deed, DEED_CATCH_UP);
    l = running;
    assert_true(life_call_for_rollback(&l, 2, NULL));
    life_call_for_catch_up(&l);
    assert_int_equal(l.deed, DEED_ROLLBACK);
}

TEST(catching_up_does_not_stand_in_a_moderators_way)
{
    struct ledger l = running;
    life_call_for_catch_up(&l);
    assert_true(life_call_for(&l, DEED_TURN, NULL));
    assert_int_equal(l.deed, DEED_CATCH_UP);
    assert_true(life_call_for(&l, DEED_RESTART, NULL));
    assert_int_equal(l.deed, DEED_RESTART);
}

TEST(judging_outlasts_a_pause_but_not_the_turn)
{
    struct ledger l = running;
    life_begin_judging(&l);
    life_pause(&l, PAUSE_RULED);
    life_resume(&l);
    assert_int_equal(l.status, STATUS_RUNNING);
    assert_true(l.judging);
    life_reopen_orders(&l);
    assert_false(l.judging);
    life_begin_judging(&l);
    life_finish_deed(&l, false);
    assert_false(l.judging);
}

TEST(the_moderators_pause_lasts_through_a_deed_unless_the_game_ends)
{
    struct ledger l = running;
    life_pause(&l, PAUSE_RULED);
    life_finish_deed(&l, false);
    assert_int_equal(l.status, STATUS_PAUSED);
    assert_int_equal(l.turn, 4);
    life_finish_deed(&l, true);
    assert_int_equal(l.status, STATUS_OVER);
}

TEST(trouble_lasts_until_a_resume_or_a_deed_that_works)
{
    struct ledger l = running;
    life_begin_judging(&l);
    assert_true(life_call_for(&l, DEED_TURN, NULL));
    life_pause_for_trouble(&l, "the phase never ends");
    assert_int_equal(l.status, STATUS_PAUSED);
    assert_int_equal(l.deed, DEED_NONE);
    assert_false(l.judging);
    assert_string_equal(l.trouble, "the phase never ends");

    struct ledger resumed = l;
    life_resume(&resumed);
    assert_int_equal(resumed.status, STATUS_RUNNING);
    assert_string_equal(resumed.trouble, "");
    life_finish_deed(&l, false);
    assert_int_equal(l.status, STATUS_RUNNING);
    assert_string_equal(l.trouble, "");
}

TEST(a_long_trouble_is_cut_between_characters)
{
    struct ledger l = running;
    g_autoptr(GString) faces = g_string_new(NULL);
    for (int i = 0; i < TROUBLE_SIZE; i++)
        g_string_append(faces, "🎲");
    life_pause_for_trouble(&l, faces->str);
    assert_contains(l.trouble, "🎲");
    assert_true(g_utf8_validate(l.trouble, -1, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_seat_calls_for_the_set_up),
        cmocka_unit_test(a_match_that_is_called_off_is_never_set_up),
        cmocka_unit_test(only_an_agreed_end_replaces_a_waiting_deed),
        cmocka_unit_test(catching_up_replaces_a_waiting_turn_but_not_a_rollback),
        cmocka_unit_test(catching_up_does_not_stand_in_a_moderators_way),
        cmocka_unit_test(judging_outlasts_a_pause_but_not_the_turn),
        cmocka_unit_test(the_moderators_pause_lasts_through_a_deed_unless_the_game_ends),
        cmocka_unit_test(trouble_lasts_until_a_resume_or_a_deed_that_works),
        cmocka_unit_test(a_long_trouble_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
