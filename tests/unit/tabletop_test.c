/* What tabletop's scenarios cannot show: receipts in full, and rulings that are refused. */
#include "playing.h"

#include "engine/play/advance.h"

static void assert_ruling_refused(play *p, const char *ruling, const char *reason)
{
    g_autoptr(GError) error = NULL;
    assert_false(play_rule(p, ruling, MODERATOR, NULL, &error));
    assert_contains(error->message, reason);
}

static void assert_warned(const char *lines, const char *warnings)
{
    g_autoptr(playing) p = start_tabletop("");
    rule(p, "deal ace-of-spades to ada");
    mail(p, ADA, lines);
    assert_new_string(warnings_for(p, ADA), warnings);
}

TEST(a_receipt_allows_what_earlier_orders_make_possible)
{
    assert_warned("bid 120\nadd 20 purse", "");
    assert_warned("pay 3 score to bob\nadd 3 score", "");
    assert_warned("reveal mill\nplace spy at mill", "");
}

TEST(a_receipt_warns_of_what_earlier_orders_use_up)
{
    assert_warned("vote aye 50\npay 60 purse", "your purse is only 40");
    assert_warned("give ace-of-spades to bob\nplay ace-of-spades", "you do not hold ace-of-spades");
    assert_warned("discard ace of s\ndiscard ace of s", "you do not hold ace-of-spades");
}

/* T17. The phase pauses at the first seat's question, so that seat is the hard case. */
TEST(orders_on_file_lapse_when_a_seat_is_put_out)
{
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "seal north\nbid 5");
    mail(p, BOB, "seal south");
    rule(p, "out ada");
    rule(p, "out bob");
    resolve(p);
    assert_not_told(p, EVERYONE, "sealed");
    assert_not_told(p, EVERYONE, "bids");
}

/* T5 */
TEST(a_secret_ballot_reads_the_same_whoever_cast_which_vote)
{
    g_autoptr(playing) p = start_tabletop("ballots=secret");
    mail(p, ADA, "vote Café");
    mail(p, BOB, "vote cafe");
    resolve(p);
    g_autofree char *told = told_to(p, EVERYONE);
    assert_contains(told, "has 2 votes");
    mail(p, ADA, "vote cafe");
    mail(p, BOB, "vote Café");
    resolve(p);
    assert_new_string(told_to(p, EVERYONE), told);
}

/* T16 */
TEST(cards_named_by_numbers_can_be_dealt_both_ways)
{
    g_autoptr(playing) p = start_tabletop_with(
        "decks.json", "[{\"name\": \"bids\", \"cards\": [\"1\", \"2\", \"3\", \"4\"]}]");
    rule(p, "deal 3 to ada");
    assert_value(p, "/seats/ada/hand", "[\"3\"]");
    rule(p, "deal 1 bids");
    assert_value(p, "/decks/bids/draw", "[]");
}

TEST(a_bad_ruling_is_refused_with_its_reason)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_ruling_refused(p, "deal 18 pack", "only 52 cards");
    assert_ruling_refused(p, "deal 2 tarot", "no deck \"tarot\"");
    assert_ruling_refused(p, "ballot Who?: ada", "two choices or more");
    assert_ruling_refused(p, "ballot Who?: ada, Ada", "given twice");
    rule(p, "out ada");
    assert_ruling_refused(p, "out ada", "out already");
    rule(p, "out bob");
    assert_ruling_refused(p, "out cyd", "last seat");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_receipt_allows_what_earlier_orders_make_possible),
        cmocka_unit_test(a_receipt_warns_of_what_earlier_orders_use_up),
        cmocka_unit_test(orders_on_file_lapse_when_a_seat_is_put_out),
        cmocka_unit_test(a_secret_ballot_reads_the_same_whoever_cast_which_vote),
        cmocka_unit_test(cards_named_by_numbers_can_be_dealt_both_ways),
        cmocka_unit_test(a_bad_ruling_is_refused_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
