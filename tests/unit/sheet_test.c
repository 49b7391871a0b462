/* What several mails do to a sheet, and when a seat is ready. */
#include "toy.h"

static char *repeated(const char *text, int times)
{
    GString *all = g_string_new(NULL);
    while (times-- > 0)
        g_string_append(all, text);
    return g_string_free(all, FALSE);
}

static const struct refusal *last_refusal(const play *p)
{
    assert_true(p->sheets[ADA].refusals->len > 0);
    return sheet_refusal(&p->sheets[ADA], p->sheets[ADA].refusals->len - 1);
}

TEST(a_later_mail_replaces_the_slots_that_it_fills)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "bid 5\nvote aye\nseal one\nseal two");
    g_autoptr(filing) f = mail_any(p, ADA, "bid 6\nseal three");
    assert_sheet(p, ADA, "bid 6\nvote aye\nseal three");
    assert_int_equal(f->replaced->len, 3);
    assert_string_equal(f->replaced->pdata[0], "bid 5");
}

TEST(each_subject_is_a_slot)
{
    g_autoptr(playing) p = start_toy("");
    resolve(p);
    mail(p, ADA, "sail gull 1");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "sail tern 2");
    assert_true(is_ready(p, ADA));
    mail(p, ADA, "sail g 9 else 3");
    assert_sheet(p, ADA, "sail gull 9 else sail gull 3\nsail tern 2");

    mail_badly(p, ADA, "sail gull 1 else sail tern 1");
    assert_contains(last_refusal(p)->why, "one and the same decision");
    mail(p, ADA, "sail tern 4");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "cancel sail gull");
    assert_sheet(p, ADA, "sail tern 4");
    assert_int_equal(p->sheets[ADA].refusals->len, 0);
}

TEST(a_refused_line_replaces_nothing_and_the_deadline_takes_the_valid_ones)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "bid 5");
    mail_badly(p, ADA, "bid lots\nvote aye");
    assert_false(is_ready(p, ADA));
    resolve(p);
    assert_told(p, EVERYONE, "ada bids 5");
    assert_told(p, EVERYONE, "ada votes \"aye\"");
    assert_int_equal(p->sheets[ADA].refusals->len, 0);
}

static bool is_ready_after(const char *refused, const char *later)
{
    g_autoptr(playing) p = start_tabletop("");
    mail_badly(p, ADA, refused);
    assert_false(is_ready(p, ADA));
    mail(p, ADA, later);
    mail(p, ADA, "pass");
    return is_ready(p, ADA);
}

TEST(a_refusal_stands_until_a_later_mail_settles_it)
{
    assert_true(is_ready_after("bid lots", "bid 5"));
    assert_true(is_ready_after("bdi 5", "bid 5"));
    assert_true(is_ready_after("bid lots", "cancel bid"));
    assert_true(is_ready_after("bid lots", "cancel all"));
    assert_true(is_ready_after("bid lots", "done"));
    assert_true(is_ready_after("always bid lots", "cancel always"));

    assert_false(is_ready_after("bid lots", "vote aye"));
    assert_false(is_ready_after("bid lots", "cancel vote"));
    assert_false(is_ready_after("bid lots", "cancel plan"));
    assert_false(is_ready_after("bid lots", "cancel always bid"));
}

TEST(the_mail_that_brings_a_refusal_cannot_settle_it)
{
    assert_false(is_ready_after("bid lots\ndone", "vote aye"));
    assert_false(is_ready_after("bid lots\nbid 5", "vote aye"));
    assert_false(is_ready_after("bid lots\ncancel bid", "vote aye"));
}

TEST(old_refusals_do_not_hide_a_new_one)
{
    g_autoptr(playing) p = start_tabletop("");
    g_autofree char *many = repeated("bid lots\n", 100);
    mail_badly(p, ADA, many);
    mail_badly(p, ADA, "roll many");
    assert_string_equal(last_refusal(p)->line, "roll many");
}

TEST(wait_and_done_decide_readiness)
{
    g_autoptr(playing) p = start_toy("");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "buy 1");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "Done.");
    assert_true(is_ready(p, ADA));
    mail(p, ADA, "wait");
    mail(p, ADA, "bid 1");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "cancel wait");
    assert_true(is_ready(p, ADA));
    assert_sheet(p, ADA, "buy 1\nbid 1");

    mail(p, ADA, "done");
    resolve(p);
    assert_false(is_ready(p, ADA));
}

TEST(cancel_takes_back_standing_orders_and_plans_too)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "bid 1\nalways bid 2\nplan bid 3\nvote aye\nalways pass");
    mail(p, ADA, "cancel plan bid");
    assert_sheet(p, ADA, "bid 1\nalways bid 2\nvote aye\nalways pass");
    g_autoptr(filing) f = mail_any(p, ADA, "Cancel: BID.");
    assert_int_equal(f->cancelled->len, 2);
    assert_sheet(p, ADA, "vote aye\nalways pass");
    mail(p, ADA, "cancel all");
    assert_sheet(p, ADA, "");
    assert_false(is_ready(p, ADA));
}

TEST(cancel_forgives_spelling_as_orders_do)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "play ace of spades\nplay ace of clubs\nplay 2 of clubs");
    mail(p, ADA, "cancel play Ace of Spades\ncancel play 2 of c");
    assert_sheet(p, ADA, "play ace-of-clubs");
}

TEST(cancel_all_with_more_words_cancels_nothing)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "bid 1\nvote aye");
    mail_badly(p, ADA, "cancel all bids");
    assert_sheet(p, ADA, "bid 1\nvote aye");
    assert_string_equal(last_refusal(p)->line, "cancel all bids");
}

TEST(the_sheet_answers_first_then_plans_then_standing_orders)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "always bid 1\nplan bid 2\nbid 3");
    resolve(p);
    assert_told(p, EVERYONE, "ada bids 3.");
    mail(p, ADA, "bid 4");
    resolve(p);
    assert_told(p, EVERYONE, "ada bids 4.");
    resolve(p);
    assert_told(p, EVERYONE, "ada bids 2.");
    for (int turn = 0; turn < 2; turn++) {
        assert_true(is_ready(p, ADA));
        resolve(p);
        assert_told(p, EVERYONE, "ada bids 1.");
    }
    assert_sheet(p, ADA, "always bid 1");
}

TEST(a_standing_list_gives_way_to_the_turns_own)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "always add 1 score\nalways add 2 score\nadd 10 score");
    resolve(p);
    assert_value(p, "/seats/ada/counters/score", "10");
    resolve(p);
    assert_value(p, "/seats/ada/counters/score", "13");
}

TEST(an_illegal_standing_order_does_not_make_a_seat_ready)
{
    g_autoptr(playing) p = start_toy("wage=10");
    mail(p, ADA, "always bid 11");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "always bid 10");
    assert_true(is_ready(p, ADA));
}

TEST(a_plan_waits_for_the_phase_that_asks)
{
    g_autoptr(playing) p = start_toy("");
    mail_badly(p, ADA, "sail gull 2");
    assert_string_equal(last_refusal(p)->suggestion, "plan sail gull 2");
    mail(p, ADA, "plan sail gull 2\nplan bid 7\ndone");
    assert_true(is_ready(p, ADA));
    resolve(p);
    assert_told(p, EVERYONE, "ada wins for 0.");
    resolve(p);
    assert_value(p, "/seats/ada/miles/gull", "2");
    resolve(p);
    assert_told(p, EVERYONE, "ada wins for 7.");
    assert_sheet(p, ADA, "");
}

TEST(else_and_if_are_decided_when_their_time_comes)
{
    g_autoptr(playing) p = start_toy("wage=10");
    mail(p, ADA, "bid 6\nbuy 5 else buy 4 else buy 3");
    mail(p, BOB, "buy 7\nif coins > 3 then buy 2 else buy 1\nif coins = 2 then buy 9 else buy 2");
    resolve(p);
    assert_value(p, "/seats/ada/goods", "4");
    assert_told(p, ADA, "choice 2 was carried out, because you have 4 coins");
    assert_told(p, EVERYONE, "bob buys 7.\nbob buys 1.\nbob buys 2.");
}

TEST(each_comparison_means_what_it_says)
{
    static const char *const holds_for[] = {
        [IS_BELOW] = "1",      [IS_AT_MOST] = "12",  [IS_EQUAL] = "2",
        [IS_NOT_EQUAL] = "13", [IS_AT_LEAST] = "23", [IS_ABOVE] = "3"};
    for (int comparison = IS_BELOW; comparison <= IS_ABOVE; comparison++)
        for (int left = 1; left <= 3; left++)
            assert_int_equal(comparison_holds(comparison, left, 2),
                             strchr(holds_for[comparison], '0' + left) != NULL);
}

TEST(an_order_has_at_most_4000_characters)
{
    g_autoptr(playing) p = start_tabletop("");
    g_autofree char *text = repeated("é", 4000 - strlen("seal "));
    g_autofree char *longest = g_strconcat("seal ", text, NULL);
    g_autofree char *too_long = g_strconcat(longest, "é", NULL);
    mail(p, ADA, longest);
    mail_badly(p, ADA, too_long);
    assert_contains(last_refusal(p)->why, "4,000");
    assert_sheet(p, ADA, longest);

    mail(p, ADA, "vote aye");
    assert_false(is_ready(p, ADA));
    mail(p, ADA, "seal briefly");
    assert_true(is_ready(p, ADA));
}

TEST(a_sheet_has_at_most_1000_lines)
{
    g_autoptr(playing) p = start_tabletop("");
    g_autofree char *most = repeated("add 1 score\n", 1000);
    mail(p, ADA, g_strchomp(most));
    mail_badly(p, ADA, "bid 5");
    assert_contains(last_refusal(p)->why, "1,000");
    resolve(p);
    assert_value(p, "/seats/ada/counters/score", "1000");
}

TEST(a_mail_has_at_most_1000_order_lines)
{
    g_autoptr(playing) p = start_tabletop("");
    g_autofree char *most = repeated("bid 1\nsome prose\n", 1000);
    g_autofree char *too_many = g_strconcat(most, "bid 2\ncancel all", NULL);
    g_autoptr(filing) f = mail_any(p, ADA, too_many);
    assert_int_equal(f->refused, 2);
    assert_contains(last_refusal(p)->why, "1,000");
    assert_sheet(p, ADA, "bid 1");
}

TEST(orders_count_after_any_amount_of_prose_but_slips_do_not)
{
    g_autoptr(playing) p = start_tabletop("");
    g_autofree char *prose = repeated("la\n", 4999);
    g_autofree char *lines = g_strconcat(prose, "bdi 5\nvtoe aye\npass", NULL);
    mail_badly(p, ADA, lines);
    assert_string_equal(last_refusal(p)->line, "bdi 5");
    assert_sheet(p, ADA, "pass");
}

TEST(only_a_sheet_of_up_to_200_lines_gets_warnings)
{
    g_autoptr(playing) p = start_tabletop("");
    g_autofree char *seals = repeated("seal a\n", 199);
    mail_badly(p, ADA, seals);
    mail(p, ADA, "bid 101");
    assert_new_string(warnings_for(p, ADA), "your purse is only 100");
    mail(p, ADA, "pass");
    assert_new_string(warnings_for(p, ADA), "");
}

TEST(a_sheet_survives_saving_with_its_refusals)
{
    g_autoptr(playing) p = start_tabletop("");
    mail_badly(p, ADA, "always if purse <= 3 then bid 1 else bid 2\nsecret poison\nvtoe aye\nwait");
    sheet_copy(&p->sheets[ADA], &p->sheets[BOB]);
    assert_sheet(p, BOB, "always if purse <= 3 then bid 1 else bid 2\nsecret poison");
    assert_string_equal(sheet_refusal(&p->sheets[BOB], 0)->suggestion, "vote aye");
    assert_true(p->sheets[BOB].wait);
}

TEST(a_saved_line_keeps_its_subject_and_a_plan_that_it_is_due)
{
    g_autoptr(playing) p = start_toy("");
    mail(p, ADA, "plan sail tern 2");
    resolve(p);
    sheet_copy(&p->sheets[ADA], &p->sheets[BOB]);
    resolve(p);
    assert_value(p, "/seats/bob/miles", "{\"gull\": 0, \"tern\": 2}");
}

TEST(text_for_the_moderator_stays_out_of_the_history)
{
    g_autoptr(playing) p = start_tabletop("");
    mail_badly(p, ADA, "always secret poison\nsecrte poison\nplan secret poison");
    g_autoptr(json_object) history = json_object_new_object();
    json_set(history, "sheet", sheet_save(&p->sheets[ADA], VEILED));
    resolve(p);
    json_set(history, "journal", journal_save(p->journal, KEEP_FOR_HISTORY));
    assert_told(p, MODERATOR, "poison");
    assert_non_null(strstr(json_object_to_json_string(history), "always secret"));
    assert_null(strstr(json_object_to_json_string(history), "poison"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_mail_replaces_the_slots_that_it_fills),
        cmocka_unit_test(each_subject_is_a_slot),
        cmocka_unit_test(a_refused_line_replaces_nothing_and_the_deadline_takes_the_valid_ones),
        cmocka_unit_test(a_refusal_stands_until_a_later_mail_settles_it),
        cmocka_unit_test(the_mail_that_brings_a_refusal_cannot_settle_it),
        cmocka_unit_test(old_refusals_do_not_hide_a_new_one),
        cmocka_unit_test(wait_and_done_decide_readiness),
        cmocka_unit_test(cancel_takes_back_standing_orders_and_plans_too),
        cmocka_unit_test(cancel_forgives_spelling_as_orders_do),
        cmocka_unit_test(cancel_all_with_more_words_cancels_nothing),
        cmocka_unit_test(the_sheet_answers_first_then_plans_then_standing_orders),
        cmocka_unit_test(a_standing_list_gives_way_to_the_turns_own),
        cmocka_unit_test(an_illegal_standing_order_does_not_make_a_seat_ready),
        cmocka_unit_test(a_plan_waits_for_the_phase_that_asks),
        cmocka_unit_test(else_and_if_are_decided_when_their_time_comes),
        cmocka_unit_test(each_comparison_means_what_it_says),
        cmocka_unit_test(an_order_has_at_most_4000_characters),
        cmocka_unit_test(a_sheet_has_at_most_1000_lines),
        cmocka_unit_test(a_mail_has_at_most_1000_order_lines),
        cmocka_unit_test(orders_count_after_any_amount_of_prose_but_slips_do_not),
        cmocka_unit_test(only_a_sheet_of_up_to_200_lines_gets_warnings),
        cmocka_unit_test(a_sheet_survives_saving_with_its_refusals),
        cmocka_unit_test(a_saved_line_keeps_its_subject_and_a_plan_that_it_is_due),
        cmocka_unit_test(text_for_the_moderator_stays_out_of_the_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
