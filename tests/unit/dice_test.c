/* The dice against their recipe, worked with GLib's HMAC where the engine uses OpenSSL's. */
#include "playing.h"

#include "engine/testing/seeded_match.h"

enum {
    WORDS_IN_BLOCK = 8,
    SERIAL = 3,
};

/* Word `n` of a purpose, big-endian, from HMAC-SHA-256(secret, "dice SERIAL BLOCK PURPOSE"). */
static guint32 word_by_recipe(const struct key *secret, int serial, const char *purpose, int n)
{
    g_autofree char *message =
        g_strdup_printf("dice %d %d %s", serial, n / WORDS_IN_BLOCK, purpose);
    g_autofree char *hex =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, secret->bytes, KEY_SIZE, message, -1);
    g_autofree char *digits = g_strndup(hex + n % WORDS_IN_BLOCK * 8, 8);
    return (guint32)g_ascii_strtoull(digits, NULL, 16);
}

static int draw(dice *d, const char *purpose, int count)
{
    return dice_draw(d, purpose, count, DRAW_ROLL, false);
}

TEST(each_purpose_and_phase_has_dice_of_its_own)
{
    struct key secret = seeded_match_secret(1, 0);
    g_autoptr(dice) d = dice_new(&secret);
    for (int run = 0; run < 4; run++) {
        int serial = run / 2;
        dice_begin_phase(d, serial);
        for (int n = 0; n < 3 * WORDS_IN_BLOCK; n++) {
            assert_int_equal(draw(d, "attack", 6),
                             word_by_recipe(&secret, serial, "attack", n) % 6);
            if (run % 2)
                assert_int_equal(draw(d, "zoë", 20),
                                 word_by_recipe(&secret, serial, "zoë", n) % 20);
        }
    }
}

/* Two runs of this many faces fill three quarters of the words; the rest would favour low ones. */
TEST(words_that_would_bias_a_die_are_passed_over)
{
    const guint32 faces = 3U << 29;
    struct key secret = seeded_match_secret(1, 0);
    g_autoptr(dice) d = dice_new(&secret);
    dice_begin_phase(d, SERIAL);
    int passed_over = 0;
    for (int n = 0; n < 100; n++) {
        guint32 word = word_by_recipe(&secret, SERIAL, "lot", n);
        if (word < 2 * faces)
            assert_int_equal(draw(d, "lot", (int)faces), word % faces);
        else
            passed_over++;
    }
    assert_true(passed_over > 0);
}

/* Of 6,000 shuffles each order of three cards should get 1,000, give or take 29. */
TEST(a_shuffle_gives_every_order_the_same_chance)
{
    g_autoptr(playing) p =
        start_tabletop_with("decks.json", "[{\"name\": \"d\", \"cards\": [\"a\", \"b\", \"c\"]}]");
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int match = 0; match < 6000; match++) {
        struct key secret = seeded_match_secret(1, match);
        g_autoptr(play) fresh = seeded_match_new(p->rules, NULL, &secret, NULL);
        char *order = value_at(fresh, "/decks/d/draw");
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, order));
        g_hash_table_insert(counts, order, GINT_TO_POINTER(count + 1));
    }
    assert_int_equal(g_hash_table_size(counts), 6);
    g_autoptr(GList) values = g_hash_table_get_values(counts);
    for (const GList *count = values; count; count = count->next)
        assert_in_range(GPOINTER_TO_INT(count->data), 910, 1090);
}

TEST(one_seats_orders_move_no_other_seats_dice)
{
    struct key secret = seeded_match_secret(1, 0);
    g_autofree char *wanted = g_strdup_printf(
        "bob rolls 1d1000: %u.", 1 + word_by_recipe(&secret, 1, "roll bob d1000", 0) % 1000);
    g_autoptr(playing) p = start_tabletop("");
    mail(p, ADA, "roll 9d1000");
    mail(p, BOB, "roll 3d6\nroll d1000");
    resolve(p);
    assert_told(p, EVERYONE, wanted);
}

TEST(a_loaded_die_falls_once_and_again_in_a_replay)
{
    struct key secret = seeded_match_secret(1, 0);
    g_autoptr(dice) d = dice_new(&secret);
    dice_load(d, "storm", 777);
    for (int replaying = 0; replaying < 2; replaying++) {
        dice_begin_phase(d, SERIAL);
        assert_int_equal(dice_draw(d, "calm", 1024, DRAW_ROLL, replaying),
                         word_by_recipe(&secret, SERIAL, "calm", 0) % 1024);
        assert_int_equal(dice_draw(d, "storm at sea", 1024, DRAW_ROLL, replaying), 776);
        assert_int_equal(dice_loaded_left(d), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_purpose_and_phase_has_dice_of_its_own),
        cmocka_unit_test(words_that_would_bias_a_die_are_passed_over),
        cmocka_unit_test(a_shuffle_gives_every_order_the_same_chance),
        cmocka_unit_test(one_seats_orders_move_no_other_seats_dice),
        cmocka_unit_test(a_loaded_die_falls_once_and_again_in_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
