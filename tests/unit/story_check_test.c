/* Which lines of a history a replay in other words bears out, and which it does not. */
#include "unit.h"

#include "history/story_check.h"

#define TELL(j, ...) journal_add(j, ENTRY_EVENT, EVERYONE, NULL, __VA_ARGS__)

static journal *replay(void)
{
    journal *j = journal_new();
    TELL(j, "%s bids %d.", "ada", 3);
    TELL(j, "%s bids %d.", "bob", 12);
    TELL(j, "%s draws %d from %s.", "ada", 4, "pack");
    TELL(j, "%s rolls %dd%d: %s.", "bob", 2, 6, "1, 5, making 6");
    TELL(j, "%s wins the auction and pays %d.", "bob", 12);
    TELL(j, "%s %s the pirates: %s.", "ada", "beats", "no hit");
    TELL(j, "\"%s\" wins the vote.", "north");
    TELL(j, "The %s goes to %s.", "vase", "ada");
    journal_add(j, ENTRY_EVENT, 0, NULL, "You draw %s.", "clock");
    return j;
}

/* The history has the replay's lines, but with one of them as `text`. */
static bool is_borne_out(guint index, const char *text)
{
    struct seats seats;
    seats_invent(&seats, 3);
    g_autoptr(json_object) files = json_object_new_object();
    json_set_string(files, "lots.json", "[{\"name\": \"vase\"}, {\"name\": \"clock\"}]");
    g_autoptr(lexicon) l = lexicon_new(&seats, files);
    g_autoptr(journal) replayed = replay();
    g_autoptr(journal) stored = journal_new();
    for (guint i = replayed->len; i-- > 0;) {
        const struct entry *entry = journal_entry(replayed, i);
        journal_add(stored, entry->kind, entry->audience, NULL, "%s",
                    i == index ? text : entry->text);
    }
    struct story_tally tally = story_tally_new();
    bool holds = story_check(l, stored, replayed, "vote north\nbid 3\n", &tally, NULL);
    assert_int_equal(tally.examples->len, holds);
    story_tally_clear(&tally);
    return holds;
}

struct sample {
    guint index;
    const char *text;
};

TEST(other_wording_is_borne_out)
{
    static const struct sample honest[] = {
        {0, "ada offers 3."},
        {0, "3 is the bid of ada"},
        {2, "ada takes cards."},
        {3, "bob throws 2 dice of 6 sides, for 6 in all (1 and 5)."},
        {3, "bob rolls 2d6: 1, 5."},
        {4, "The auction goes to bob for 12."},
        {5, "ada defeats the pirates: none lands."},
        {5, "ada beats the pirates: it misses."},
        {6, "The vote is for \"north\"."},
        {7, "ada takes the vase."},
        {8, "Your card is the clock."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(honest); i++)
        if (!is_borne_out(honest[i].index, honest[i].text))
            fail_msg("refused: %s", honest[i].text);
}

TEST(another_fact_is_not_in_any_wording)
{
    static const struct sample forged[] = {
        {0, "ada bids 4."},
        {0, "ada bids 12."},
        {3, "bob rolls 2d6: 5, making 6."},
        {3, "bob throws 2 dice of 6 sides: 5."},
        {0, "ada bids -3."},
        {0, "ada bids 3 000."},
        {0, "ada bids 3\u2070."},
        {0, "ada bids thirty."},
        {0, "ada offers 4."},
        {0, "ada offers \uFF14."},
        {0, "cyd bids 3."},
        {0, "cyd offers 3."},
        {0, "ada and cyd bids 3."},
        {3, "bob rolls 2d6: 1, 6, making 5."},
        {3, "bob throws 2d6: 6, 6."},
        {4, "bob loses the auction and pays 12."},
        {4, "ada wins the auction and pays 12."},
        {5, "ada falls to the pirates: no hit."},
        {6, "\"south\" wins the vote."},
        {7, "The clock goes to ada."},
        {7, "ada takes the clock."},
        {8, "You draw vase."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forged); i++)
        if (is_borne_out(forged[i].index, forged[i].text))
            fail_msg("passed: %s", forged[i].text);
}

static bool tells(journal *stored, journal *replayed, int added)
{
    struct seats seats;
    seats_invent(&seats, 2);
    g_autoptr(json_object) files = json_object_new_object();
    g_autoptr(lexicon) l = lexicon_new(&seats, files);
    struct story_tally tally = story_tally_new();
    bool holds = story_check(l, stored, replayed, "", &tally, NULL) && tally.added == added;
    story_tally_clear(&tally);
    return holds;
}

TEST(lines_may_be_added_split_or_joined_but_not_made_up)
{
    g_autoptr(journal) whole = journal_new();
    g_autoptr(journal) parts = journal_new();
    TELL(whole, "%s wins with %d and scores %d.", "ada", 7, 2);
    TELL(parts, "%s has the best bid, %d.", "ada", 7);
    TELL(parts, "That is worth %d.", 2);
    assert_true(tells(whole, parts, 0) && tells(parts, whole, 0));
    TELL(parts, "%s looks on.", "bob");
    assert_true(tells(whole, parts, 1));
    assert_false(tells(parts, whole, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_wording_is_borne_out),
        cmocka_unit_test(another_fact_is_not_in_any_wording),
        cmocka_unit_test(lines_may_be_added_split_or_joined_but_not_made_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
