/* The small things that engine/game.h gives every game: seating, censuses, wording and marks. */
#include "unit.h"

#include "engine/game.h"

enum {
    ADA,
    BOB,
    CYD,
    DEE,
    SEATS,
};

struct box {
    struct seats seats;
    LIST(struct label, 2) ships;
};

struct state {
    const struct box *box;
    int points[SEATS];
};

static const struct box box = {.seats = {SEATS, {"ada", "bob", "cyd", "dee"}}};
static const struct state table = {.box = &box};

TEST(seats_go_round_the_table_both_ways)
{
    assert_int_equal(left_of(&table, BOB, 1), CYD);
    assert_int_equal(left_of(&table, DEE, 1), ADA);
    assert_int_equal(left_of(&table, ADA, -1), DEE);
    assert_int_equal(left_of(&table, CYD, 9), DEE);
    assert_int_equal(left_of(&table, CYD, -7), DEE);
}

TEST(a_lap_takes_each_seat_once_though_the_first_changes)
{
    struct phrase order = {0};
    int first = CYD;
    FOR_EACH_SEAT_FROM (seat, &table, first) {
        phrase_item(&order, "%s", seat_name(&table, seat));
        first = seat;
    }
    assert_string_equal(order.text, "cyd, dee, ada, bob");
    assert_int_equal(first, BOB);
}

TEST(rivals_start_on_the_left_and_a_lone_seat_has_none)
{
    struct phrase order = {0};
    FOR_EACH_RIVAL (rival, &table, CYD)
        phrase_item(&order, "%s", seat_name(&table, rival));
    assert_string_equal(order.text, "dee, ada, bob");

    static const struct box solo = {.seats = {1, {"ada"}}};
    const struct state alone = {.box = &solo};
    FOR_EACH_RIVAL (rival, &alone, ADA)
        fail_msg("seat %d is its own rival", rival);
}

static int by_points(const struct state *g, int a, int b)
{
    return g->points[a] - g->points[b];
}

TEST(a_ranking_keeps_equals_in_order_and_counts_the_leaders)
{
    const struct state g = {&box, {3, 7, 1, 7}};
    int seats[SEATS];
    assert_int_equal(rank_all_seats(&g, seats, by_points), 2);
    assert_string_equal(phrase_of_names(&g, &seat_names, seats, SEATS).text, "bob, dee, ada, cyd");
    assert_true(ranks_first(&g, BOB, by_points) && ranks_first(&g, DEE, by_points));
    assert_false(ranks_first(&g, ADA, by_points) || ranks_first(&g, CYD, by_points));

    int some[] = {CYD, ADA};
    assert_int_equal(rank_seats(&g, some, 2, by_points), 1);
    assert_true(some[0] == ADA && some[1] == CYD);
    assert_int_equal(rank_seats(&g, some, 0, by_points), 0);
}

TEST(a_census_finds_a_card_that_is_missing_or_in_two_places)
{
    LIST(int, 4) deck = {2, {2, 0}}, hand = {1, {1}}, stray = {3, {2, 1, 2}};
    int census[3] = {0};
    census_add(census, &deck);
    assert_true(census_within(census, 3, 0, 1));
    assert_false(census_within(census, 3, 1, 1));
    census_add(census, &hand);
    assert_true(census_within(census, 3, 1, 1));
    census_add(census, &stray);
    assert_false(census_within(census, 3, 0, 2));
    assert_true(census_within(census, 2, 0, 2));

    assert_int_equal(pile_copies(&stray, 2), 2);
    assert_int_equal(pile_copies(&stray, 0), 0);
}

TEST(a_phrase_is_formatted_as_by_printf_and_cut_between_letters)
{
    struct phrase text = {0};
    phrase_add(&text, "%s has %d, %d%s.", "Zoë", G_MININT, 0, "");
    phrase_add(&text, " %3d%% of %.2s", 5, "abc");
    assert_string_equal(text.text, "Zoë has -2147483648, 0.   5% of ab");

    g_autoptr(GString) long_name = g_string_new(NULL);
    while (long_name->len < PHRASE_SIZE)
        g_string_append(long_name, "ë");
    for (int shift = 0; shift < 2; shift++) {
        struct phrase plain = {0};
        struct phrase padded = {0};
        phrase_add(&plain, "%s%s and more", shift ? "a" : "", long_name->str);
        phrase_add(&padded, "%s%1s and more", shift ? "a" : "", long_name->str);
        assert_true(g_utf8_validate(plain.text, -1, NULL) && g_str_has_suffix(plain.text, "ë…"));
        assert_string_equal(plain.text, padded.text);
    }
}

TEST(amounts_and_piles_are_put_into_words)
{
    const struct names goods = WORDS("good", "water", "salt", "carbon");
    assert_string_equal(phrase_of_amounts(&goods, (int[]){2, 0, 1}, "none").text,
                        "2 water, 1 carbon");
    assert_string_equal(phrase_of_amounts(&goods, (int[]){0, -3, 0}, "none").text, "-3 salt");
    assert_string_equal(phrase_of_amounts(&goods, (int[]){0, 0, 0}, "none").text, "none");

    LIST(int, 3) pile = {2, {2, 0, 1}};
    assert_string_equal(phrase_of_pile(&table, &goods, &pile).text, "carbon, water");
}

TEST(a_keyword_is_seen_in_any_case_but_not_past_the_order)
{
    assert_true(peek_keyword(&(struct reader){.at = " WITH salt"}, KEYWORDS("for", "with")));
    assert_false(peek_keyword(&(struct reader){.at = "without"}, KEYWORDS("for", "with")));
    assert_false(peek_keyword(&(struct reader){.at = "else pass"}, KEYWORDS("else")));
}

/* The flaw of a box with a gull and one more ship. Its `file` is NULL if there is none. */
static struct flaw flaw_with(const char *name, const char *const *keywords, bool derived)
{
    static const struct names ships = BOX_NAMES("ship", ships);
    struct box fleet = {.ships = {2, {{"sea-gull"}}}};
    g_strlcpy(fleet.ships.items[1].name, name, NAME_SIZE);
    const struct named_components lists[] = {{"ships", &ships, keywords, derived}, {0}};
    struct flaw flaw = {0};
    bool sound = check_component_names(&fleet, lists, &flaw);
    assert_true(sound == !flaw.file);
    return flaw;
}

TEST(a_name_that_an_order_could_mistake_is_refused)
{
    const char *const *keywords = KEYWORDS("to");
    assert_null(flaw_with("toucan", keywords, false).file);
    assert_null(flaw_with("2nd-tern", NULL, false).file);

    struct flaw flaw = flaw_with("Sea-Gull", NULL, false);
    assert_contains(flaw.why.text, "could not tell the ship");
    flaw = flaw_with("2nd-tern", keywords, false);
    assert_contains(flaw.why.text, "\"2nd-tern\" starts with a number");
    flaw = flaw_with("To-windward", keywords, false);
    assert_string_equal(flaw.file, "ships");
    assert_int_equal(flaw.item, 1);
    assert_int_equal(flaw_with("to windward", keywords, true).item, NONE);
}

static const struct shape *last_shape(const canvas *c)
{
    return &g_array_index(c->shapes, struct shape, c->shapes->len - 1);
}

TEST(a_box_is_centred_and_a_mark_bears_a_whole_capital)
{
    g_autoptr(canvas) c = canvas_new();
    canvas_box_around(c, POINT(50, 20), 30, 10, 0, STYLE(.fill = BLACK));
    const struct point *corners = last_shape(c)->points;
    assert_true(corners[0].x == 35 && corners[0].y == 15 && corners[1].x == 65 &&
                corners[1].y == 25);

    static const struct box french = {.seats = {1, {"émile"}}};
    canvas_seat_initial(c, POINT(9, 9), 9, &(struct state){.box = &french}, 0);
    assert_string_equal(last_shape(c)->text, "É");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seats_go_round_the_table_both_ways),
        cmocka_unit_test(a_lap_takes_each_seat_once_though_the_first_changes),
        cmocka_unit_test(rivals_start_on_the_left_and_a_lone_seat_has_none),
        cmocka_unit_test(a_ranking_keeps_equals_in_order_and_counts_the_leaders),
        cmocka_unit_test(a_census_finds_a_card_that_is_missing_or_in_two_places),
        cmocka_unit_test(a_phrase_is_formatted_as_by_printf_and_cut_between_letters),
        cmocka_unit_test(amounts_and_piles_are_put_into_words),
        cmocka_unit_test(a_keyword_is_seen_in_any_case_but_not_past_the_order),
        cmocka_unit_test(a_name_that_an_order_could_mistake_is_refused),
        cmocka_unit_test(a_box_is_centred_and_a_mark_bears_a_whole_capital),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
