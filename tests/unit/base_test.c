#include "unit.h"

#include "base/clock.h"
#include "base/crypto.h"
#include "base/json.h"
#include "base/json_scan.h"
#include "base/text.h"

#define DECODED(literal) decoded(literal, sizeof(literal) - 1)

static char *decoded(const char *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return text_decode(bytes);
}

TEST(saved_text_is_decoded)
{
    assert_new_string(DECODED("\xEF\xBB\xBFZo\xC3\xAB\r\nb\rc"), "Zoë\nb\nc");
    assert_new_string(DECODED("\xFF\xFEZ\0o\0\xEB\0"), "Zoë");
    assert_new_string(DECODED("\xFE\xFF\0Z\0o\0\xEB"), "Zoë");
    assert_new_string(DECODED("Zo\xEB \x80"), "Zoë €");
    assert_new_string(DECODED("Zoe\xCC\x88"), "Zoë");
    assert_new_string(DECODED("ab\0\x1B[2Jc"), "ab[2Jc");
    assert_new_string(DECODED(""), "");
}

TEST(long_text_is_composed_throughout)
{
    g_autoptr(GString) apart = g_string_new(NULL);
    g_autoptr(GString) composed = g_string_new(NULL);
    for (int i = 0; i < 1000; i++) {
        g_string_append(apart, i % 7 ? "e\u0323\u0302" : "\u1112\u1161\u11AB.");
        g_string_append(composed, i % 7 ? "\u1EC7" : "\uD55C.");
    }
    assert_new_string(text_tidy(apart->str), composed->str);
}

TEST(folding_drops_case_and_accents_but_not_meaning)
{
    assert_new_string(text_fold("MÜNCHEN–Straße ‘Łódź’"), "munchen-strasse 'lodz'");
    assert_new_string(text_fold("≠ ≥"), "!= >=");
    assert_false(text_equal_folded("かき", "かぎ"));
}

TEST(slips_are_counted)
{
    assert_int_equal(text_slips("seal", "seal"), 0);
    assert_int_equal(text_slips("sael", "seal"), 1);
    assert_int_equal(text_slips("sel", "seal"), 1);
    assert_int_equal(text_slips("kitten", "sitting"), 3);
}

TEST(spans_need_a_unit)
{
    gint64 seconds = 0;
    assert_true(clock_parse_span("1d 12h", &seconds, NULL));
    assert_int_equal(seconds, 129600);
    assert_true(clock_parse_span("15 mins", &seconds, NULL));
    assert_int_equal(seconds, 900);
    const char *bad[] = {"3", "", "d", "-1d", "1.5h", "3 months", "2y", "99999999999999999999d"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(clock_parse_span(bad[i], &seconds, NULL));
}

TEST(times_are_shown_with_their_zone)
{
    gint64 time = 0;
    assert_false(clock_parse_time("2030-03-31T18:00:00", &time, NULL));
    assert_true(clock_parse_time("2030-03-31T20:00:00+02:00", &time, NULL));
    assert_new_string(clock_format_utc(time), "2030-03-31T18:00:00Z");
    assert_new_string(clock_format_local(time, "Europe/Rome"),
                      "Sun 31 Mar 2030, 20:00 CEST (Europe/Rome)");
    assert_new_string(clock_find_zone("america/new york", NULL), "America/New_York");
    assert_null(clock_find_zone("EST", NULL));
    assert_null(clock_find_zone("../../../etc/localtime", NULL));
}

/* FIPS 180-2's first example, and RFC 4231's second: HMAC pads a short key with zeros. */
TEST(digests_match_the_standards)
{
    char hex[KEY_HEX_SIZE];
    struct key digest = key_hash("abc", 3);
    key_to_hex(&digest, hex);
    assert_string_equal(hex, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");

    g_autoptr(deriver) d = deriver_new(&(struct key){"Jefe"});
    deriver_derive(d, "an earlier purpose leaves no trace");
    digest = deriver_derive(d, "what do ya want for nothing?");
    key_to_hex(&digest, hex);
    assert_string_equal(hex, "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
}

TEST(a_seal_opens_only_whole_and_with_its_key)
{
    struct key key = key_random();
    struct key other = key_random();
    g_autoptr(GBytes) plain = g_bytes_new_static("orders", 6);
    g_autoptr(GBytes) sealed = crypto_seal(&key, plain);
    g_autoptr(GBytes) opened = crypto_open(&key, sealed);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(sealed, 0, g_bytes_get_size(sealed) - 1);
    assert_true(g_bytes_equal(plain, opened));
    assert_null(crypto_open(&other, sealed));
    assert_null(crypto_open(&key, cut));
}

TEST(json_that_the_library_lets_through_is_refused)
{
    const char *cases[][2] = {
        {"{\"a\": 1,\n \"a\": 2}", "f:2: the key \"a\" is given twice"},
        {"[1,\n\n 99999999999999999999]", "f:3: this number is too big"},
        {"{\"a\\u0000b\": 1}", "f:1: a string may not hold"},
        {"[NaN]", "f:1: "},
        {"{'a': 1}", "f:1: "},
        {"[\"\xC0\xAF\"]", "f:1: this is not UTF-8"},
        {"[1,\n2,\n]", "f:3: this is not JSON"},
        {"[1] 2", "f:1: this is not JSON"},
        {"", "f:1: this is not JSON"},
        {"[\"é\",\n -99999999999999999999]", "f:2: this number is too big"},
        {"{\"é\": 1,\n \"é\": 2}", "f:2: the key \"é\" is given twice"},
        {"[\"é\",\n2,\n]", "f:3: this is not JSON"},
        {"[\"é\"] /* a comment */", "f:1: this is not JSON"},
        {"[\"é\", TRUE]", "f:1: this is not JSON"},
        {"[\"\\é\"]", "f:1: this is not JSON"},
        {"[\"\\\n\"]", "f:1: this is not JSON"},
        {"[é]", "f:1: this is not JSON"},
        {"[1,\u00A02]", "f:1: this is not JSON"},
        {"[1,\x01 2]", "f:1: this is not JSON"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        json_object *value = NULL;
        assert_false(json_parse(cases[i][0], "f", &value, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(json_strings_are_read_whole_with_every_version_of_the_library)
{
    const char *strings[] = {"Zoë", "– 火星", "🎲", "\U0001D800", "a\tb\nc\x01\x7F"};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) {
        g_autofree char *text = g_strdup_printf("{\n\t\"%s\": \"%s\"\r\n}", strings[i], strings[i]);
        g_autoptr(GError) error = NULL;
        g_autoptr(json_object) value = NULL;
        assert_succeeded(json_parse(text, "f", &value, &error), error);
        assert_non_null(json_member_string(value, strings[i]));
        assert_string_equal(json_member_string(value, strings[i]), strings[i]);
    }
}

TEST(json_is_written_sorted_with_short_values_on_one_line)
{
    g_autoptr(json_object) value = NULL;
    assert_true(
        json_parse("{\"b\":{\"z\":[1,null],\"y\":\"a/\\\"\\n\"},\"a\":[]}", "f", &value, NULL));
    assert_new_string(json_format(value),
                      "{\n  \"a\": [],\n  \"b\": {\"y\": \"a/\\\"\\n\", \"z\": [1, null]}\n}\n");
}

TEST(a_number_is_written_to_its_limits)
{
    char room[TEXT_NUMBER_SIZE];
    assert_string_equal(text_of_number(0, room), "0");
    assert_string_equal(text_of_number(-10, room), "-10");
    assert_string_equal(text_of_number(G_MAXINT64, room), "9223372036854775807");
    assert_string_equal(text_of_number(G_MININT64, room), "-9223372036854775808");
}

TEST(a_pointer_leads_to_its_line)
{
    const char *text = "[\n{\"a\": 1},\n{\"ab\": 2,\n \"a\": 3}\n]";
    assert_int_equal(json_scan_pointer(text, "/1/a"), 4);
    assert_int_equal(json_scan_pointer(text, "/1/missing"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_text_is_decoded),
        cmocka_unit_test(long_text_is_composed_throughout),
        cmocka_unit_test(folding_drops_case_and_accents_but_not_meaning),
        cmocka_unit_test(slips_are_counted),
        cmocka_unit_test(spans_need_a_unit),
        cmocka_unit_test(times_are_shown_with_their_zone),
        cmocka_unit_test(digests_match_the_standards),
        cmocka_unit_test(a_seal_opens_only_whole_and_with_its_key),
        cmocka_unit_test(json_that_the_library_lets_through_is_refused),
        cmocka_unit_test(json_strings_are_read_whole_with_every_version_of_the_library),
        cmocka_unit_test(json_is_written_sorted_with_short_values_on_one_line),
        cmocka_unit_test(a_number_is_written_to_its_limits),
        cmocka_unit_test(a_pointer_leads_to_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
