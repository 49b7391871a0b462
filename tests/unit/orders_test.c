/* How one line is read: as an order, as a slip for one, or as prose. */
#include "playing.h"

#include "base/file.h"

/* "prose", "refused", "did you mean LINE", or the line as it is filed. */
static char *verdict_on(play *p, const char *typed)
{
    sheet_wipe(&p->sheets[ADA]);
    g_autoptr(filing) f = filing_new(p, ADA);
    if (!filing_add(f, typed))
        return g_strdup("prose");
    if (!f->refused)
        return sheet_of(p, ADA);
    const char *suggestion = sheet_refusal(f->sheet, 0)->suggestion;
    return suggestion ? g_strconcat("did you mean ", suggestion, NULL) : g_strdup("refused");
}

static bool is_judged(play *p, const char *typed, const char *wanted)
{
    g_autofree char *verdict = verdict_on(p, typed);
    if (!g_str_equal(verdict, wanted))
        print_error("\"%s\" gives \"%s\", not \"%s\"\n", typed, verdict, wanted);
    return g_str_equal(verdict, wanted);
}

/* What is filed, or suggested, must also read back as itself. */
static bool is_read_as(play *p, const char *typed, const char *wanted)
{
    if (g_str_equal(wanted, "prose") || g_str_equal(wanted, "refused"))
        return is_judged(p, typed, wanted);
    const char *meant =
        wanted + (g_str_has_prefix(wanted, "did you") ? strlen("did you mean ") : 0);
    return is_judged(p, typed, wanted) && is_judged(p, meant, meant);
}

static void check_pairs(play *p, const char *const *pairs)
{
    int wrong = 0;
    for (; *pairs; pairs += 2)
        wrong += !is_read_as(p, pairs[0], pairs[1]);
    assert_int_equal(wrong, 0);
}

static void check_all(play *p, const char *wanted, const char *const *lines)
{
    int wrong = 0;
    for (; *lines; lines++)
        wrong += !is_read_as(p, *lines, wanted);
    assert_int_equal(wrong, 0);
}

#define assert_read(p, typed, wanted) check_pairs(p, (const char *const[]){typed, wanted, NULL})
#define assert_all(p, wanted, ...) check_all(p, wanted, (const char *const[]){__VA_ARGS__, NULL})

TEST(case_accents_spaces_and_stops_do_not_matter)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "bid 5", "BID 5", "Bíd 5", "  bid \t 5 ", "bid\u00a05", "bid: 5", "Bid:5",
               "bid : 5", "bid 5.", "“bid 5”", "'bid 5'", "«bid 5»", "**bid 5**", "bid\u200b 5",
               "ｂｉｄ ５", "bid 05");
}

TEST(bullets_do_not_matter)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "bid 5", "- bid 5", "* bid 5", "• bid 5", "– bid 5", "\uf0b7\tbid 5", "1. bid 5",
               "12) bid 5", "(3) bid 5", "a) bid 5", "b. bid 5", "(C) bid 5", "o\tbid 5",
               "- 1. bid 5", "1. - bid 5");
}

TEST(names_take_spaces_hyphens_and_unique_prefixes)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "give ace-of-spades to bob", "give Ace of Spades to Bob",
               "give ace–of—spades to BÖB", "give “ace of spades” to bob.", "give ace of s to b",
               "give a-o-s to bo");
    assert_all(p, "refused", "play ace", "play ace of", "play", "play ace of spades later");
}

TEST(a_name_is_not_mistaken_for_a_longer_one)
{
    g_autoptr(playing) p = start_tabletop_with(
        "decks.json", "[{\"name\": \"spells\", \"cards\": [\"fire\", \"fire tower\", \"return\", "
                      "\"return to base\", \"ice-man\", \"iceman\", \"c1\", \"c10\"]}]");
    assert_read(p, "give fire to bob", "give fire to bob");
    assert_read(p, "give fire tow to bob", "give fire tower to bob");
    assert_read(p, "play fire to", "play fire tower");
    assert_read(p, "give return to bob", "give return to bob");
    assert_read(p, "give return to base to bob", "give return to base to bob");
    assert_read(p, "play Iceman", "play iceman");
    assert_read(p, "play ice-man", "play ice-man");
    assert_read(p, "play c1", "play c1");
}

TEST(a_name_may_have_many_words)
{
    g_autoptr(playing) p = start_tabletop("");
    rule(p, "ballot Which way?: go up to the mill by the old road, go up to the mill by the river");
    assert_read(p, "vote go up to the mill by the r 3", "vote go up to the mill by the river 3");
    assert_all(p, "refused", "vote go up to the mill");
}

TEST(free_text_is_kept_as_typed)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_read(p, "SEAL:  Éire  –  “Go” <b>.", "seal Éire  –  “Go” <b>.");
    assert_read(p, "- seal 100% of %s", "seal 100% of %s");
    assert_read(p, "seal :-) fine", "seal: :-) fine");
    assert_read(p, "seal: : x", "seal: : x");
    assert_read(p, "seal first\n\n  second", "seal first\n\n  second");
    assert_read(p, "seal north, else seal the gate", "seal north, else seal the gate");
    assert_read(p, "roll 2D6 + 1 For Bob!", "roll 2d6+1 For Bob!");
    assert_read(p, "Vote Café.", "vote Café");
    assert_all(p, "refused", "seal", "seal:  ");
}

TEST(numbers_are_never_misread)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "refused", "bid 1,000", "bid 1 000", "bid 2.5", "bid .5", "bid five hundred",
               "bid 5k", "bid", "bid 5 6", "roll 2d", "roll 0d6", "roll 101d6", "roll 2d1",
               "roll 2d6+");
    assert_read(p, "bid −5", "did you mean bid 0");
    assert_read(p, "bid 4294967301", "did you mean bid 999999");
    assert_all(p, "roll 1d20-2", "roll d20 – 2", "roll 1d20 -2", "roll 1d20−2");
    assert_all(p, "draw 2 pack", "draw 2", "draw 2 cards", "draw 2 from pack",
               "draw 2 cards from pack");
}

TEST(else_and_if_are_read)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "bid 9 else bid 3", "bid 9, else bid 3", "bid 9 ELSE 3");
    assert_all(p, "if purse >= 50 then bid 9 else bid 3", "If purse>=50, then bid 9, else bid 3.",
               "if purse ≥ 50 then bid 9 else 3", "if pur is at least 50 then bid 9 else bid 3");
    assert_read(p, "Always: if turn<>2 then seal go else seal stay",
                "always if turn != 2 then seal go else seal stay");
    assert_read(p, "Plan: bid 4", "plan bid 4");
    assert_all(p, "refused", "bid 9 else", "bid 9 else vote aye", "if luck > 3 then bid 5",
               "if purse > 3 then", "if purse > lots then bid 5");
}

TEST(one_slip_brings_a_suggestion)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "did you mean bid 5", "bdi 5", "bd 5", "bidd 5", "vid 5", "bid5", "5");
    assert_all(p, "did you mean give ace-of-spades to bob", "giev ace of spades to bob",
               "give ace of spdaes to bob");
    assert_all(p, "did you mean always bid 5", "alwyas bid 5", "always bdi 5");
    assert_all(p, "did you mean if purse > 3 then bid 5", "fi purse > 3 then bid 5",
               "purse > 3 then bid 5", "if prse > 3 then bid 5", "if purse > 3 bid 5");
    assert_all(p, "did you mean roll 2d6", "rol 2d6", "roll2d6");
    assert_all(p, "prose", "Please", "Please hurry", "Use the seal with care", "Put the");
    assert_read(p, "sael the gate", "did you mean seal the gate");
    assert_read(p, "plase spy at mill", "did you mean place spy at mill");
    assert_true(is_judged(p, "dnoe", "did you mean done"));
    assert_true(is_judged(p, "cancle all", "did you mean cancel all"));
}

TEST(a_line_with_one_reading_is_filed)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "give ace-of-spades to bob", "Please give ace of spades to bob",
               "please: give ace of spades to bob", "ace of spades to bob",
               "give bob the ace of spades", "give the ace of spades to bob",
               "I'll give my ace of spades to Bob, thanks");
    assert_all(p, "roll 2d6", "2d6", "please roll 2d6", "use a roll 2d6");
    assert_all(p, "bid 5", "I bid 5", "bid five", "OK, bid 5 this turn", "I would like to bid 5");
    assert_all(p, "draw 1 pack", "Draw a card.", "draw one card");
    assert_all(p, "pass", "Pass this turn.", "I pass", "pass please");
    assert_read(p, "always I bid five else I bid two", "always bid 5 else bid 2");
    assert_read(p, "if purse > 3 then please bid 5", "if purse > 3 then bid 5");
}

TEST(words_that_change_the_sense_are_never_dropped)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "prose", "I will not bid 5", "I won't pass", "Bob bids 5", "Shall I bid 5?",
               "I bid 5 last time", "Do not pass", "Bob, pass!", "He passes", "never bid 5");
    assert_all(p, "refused", "bid not 5", "give ace of spades from bob");
}

TEST(greetings_and_chat_are_prose)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "prose", "", "Hi all,", "Hello", "Here are my orders:", "Thanks!", "Good luck",
               "Real fun so far", "Note that", "Deal me in", "Sean says hello", "Plan B", "Plan",
               "Always a pleasure", "See you at eight", "Dinner at eight?", "Sealed with a kiss",
               "Player two", "Password", "Voter turnout", "Secretary of the club", "Votre ami",
               "Secrets are fun", "Teal is my colour", "Seam stress", "If only!", "I may bid 5",
               ":-)", "P.S.", "A pity", "谢谢", "> bid 5");
}

TEST(emoticons_and_cries_are_prose_but_slips_are_not)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "prose", "<33", "+1", ":3", "</3", "👍 +1", "100!", "Wai!", "Pas?", "Tait",
               "Jass");
    assert_all(p, "did you mean bid 5", "- 5", "$5", "\"5\"", "Bdi 5!", "+bdi 5");
    assert_all(p, "did you mean pass", "Psas!", "Pas", "Passs!", "Oass", "jass");
    assert_read(p, "Seel the gate!", "did you mean seal the gate!");
    assert_true(is_judged(p, "Wiat!", "did you mean wait"));
}

TEST(a_sentence_that_starts_with_a_verb_is_prose_but_a_wordy_order_is_not)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "prose", "Give my regards to Bob.", "give it a rest", "Pass the gravy!",
               "Roll on spring!", "Draw your own conclusions.", "Play nice, everyone.",
               "Vote for me!", "Place your bets!", "Wait until you hear this!",
               "Done with exams at last!", "Wait, what?", "Cancel the picnic, it is raining.",
               "Reveal yourself, coward!");
    assert_all(p, "refused", "Give my ace to Bob.", "give my joker to bob", "Play the joker",
               "Play my best spade!", "Draw a few.", "Roll the dice!", "Bid it all",
               "Bid a hundred!", "Vote for peace", "Pay from my purse.", "play joker",
               "Pass, I think", "Cancel my bid.", "Cancel that!");
    assert_true(is_judged(p, "Done, thanks!", "did you mean done"));
    assert_true(is_judged(p, "Wait for the deadline.", "did you mean wait"));
    assert_read(p, "Seal my love to the twins.", "seal my love to the twins.");
}

TEST(signatures_and_disclaimers_are_prose)
{
    g_autoptr(playing) p = start_tabletop("");
    assert_all(p, "prose", "Best regards,", "Ada", "Cass", "Walt", "Don", "Dona", "Cait", "A. Pass",
               "Engineer at Acme", "Sent from my phone", "+44 20 7946 0000", "10115", "10:30",
               "ada@example.org", "https://example.org/?a=1",
               "If you are not the intended recipient, then delete this message.",
               "If this reached you in error, tell <abuse@example.org> and then delete it.",
               "If in doubt see https://example.org/?id= then call us.");
}

TEST(a_signature_is_not_a_vote_for_oneself)
{
    g_autoptr(playing) p = start_tabletop("");
    rule(p, "ballot seats");
    assert_all(p, "prose", "Ada", "- ada", "A.", "Bob,");
    assert_read(p, "Bob", "did you mean vote bob");
    assert_read(p, "vote ada", "vote ada");
}

/* The indented blocks hold valid lines, and each row of the last table a line and its reading. */
TEST(the_players_reference_is_true)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(g_getenv("SOURCE_DIR"), "docs/orders.md", NULL);
    g_autofree char *text = file_read_text(path, &error);
    assert_succeeded(text, error);
    g_autoptr(playing) p = start_tabletop("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int examples = 0;
    int rows = 0;
    bool in_table = false;
    for (char **each = lines; *each; each++) {
        g_auto(GStrv) cells = g_regex_split_simple("^\\| `(.*)` \\| (.*) \\|$", *each, 0, 0);
        if (g_str_has_prefix(*each, "    ")) {
            mail(p, BOB, *each);
            examples++;
        } else if (in_table && g_strv_length(cells) > 2) {
            g_autoptr(GString) wanted = g_string_new(cells[2]);
            g_string_replace(wanted, "`", "", 0);
            assert_read(p, cells[1], wanted->str);
            rows++;
        }
        in_table |= g_str_has_prefix(*each, "| you write |");
    }
    assert_true(examples > 0 && rows > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_accents_spaces_and_stops_do_not_matter),
        cmocka_unit_test(bullets_do_not_matter),
        cmocka_unit_test(names_take_spaces_hyphens_and_unique_prefixes),
        cmocka_unit_test(a_name_is_not_mistaken_for_a_longer_one),
        cmocka_unit_test(a_name_may_have_many_words),
        cmocka_unit_test(free_text_is_kept_as_typed),
        cmocka_unit_test(numbers_are_never_misread),
        cmocka_unit_test(else_and_if_are_read),
        cmocka_unit_test(one_slip_brings_a_suggestion),
        cmocka_unit_test(a_line_with_one_reading_is_filed),
        cmocka_unit_test(words_that_change_the_sense_are_never_dropped),
        cmocka_unit_test(greetings_and_chat_are_prose),
        cmocka_unit_test(emoticons_and_cries_are_prose_but_slips_are_not),
        cmocka_unit_test(a_sentence_that_starts_with_a_verb_is_prose_but_a_wordy_order_is_not),
        cmocka_unit_test(signatures_and_disclaimers_are_prose),
        cmocka_unit_test(a_signature_is_not_a_vote_for_oneself),
        cmocka_unit_test(the_players_reference_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
