/* In 2030, 25 March is a Monday, and Europe's clocks change on 31 March and 27 October. */
#include "unit.h"

#include "base/timetable.h"

static gint64 utc(const char *text)
{
    gint64 time = 0;
    assert_true(clock_parse_time(text, &time, NULL));
    return time;
}

#define assert_time(time, wanted) assert_new_string(clock_format_utc(time), wanted)

static gint64 next(const char *text, const char *zone, const char *now)
{
    struct timetable times;
    assert_true(timetable_parse(text, &times, NULL));
    return timetable_next(&times, zone, utc(now));
}

TEST(a_span_counts_from_now)
{
    assert_time(next("3d", "Europe/Rome", "2030-03-29T12:00:00Z"), "2030-04-01T12:00:00Z");
    assert_int_equal(next("None", "UTC", "2030-03-29T12:00:00Z"), NEVER);
}

TEST(a_weekly_deadline_is_at_least_24_hours_off)
{
    assert_time(next("mon,thu 20:00", "UTC", "2030-03-24T20:00:00Z"), "2030-03-25T20:00:00Z");
    assert_time(next("mon,thu 20:00", "UTC", "2030-03-24T20:00:01Z"), "2030-03-28T20:00:00Z");
    assert_time(next("Monday 20:00", "UTC", "2030-03-24T20:00:01Z"), "2030-04-01T20:00:00Z");
}

TEST(a_weekly_deadline_keeps_its_zones_day_and_clock_time)
{
    assert_time(next("sun 20:00", "Europe/Rome", "2030-03-24T19:00:00Z"), "2030-03-31T18:00:00Z");
    assert_time(next("sun 20:00", "Europe/Rome", "2030-10-20T18:00:00Z"), "2030-10-27T19:00:00Z");
    assert_time(next("tues, fri 08:00", "Asia/Tokyo", "2030-03-24T00:00:00Z"),
                "2030-03-25T23:00:00Z");
}

/* Irish winter time is GMT, and summer time an hour ahead. Zone files list changes up to 2037. */
TEST(a_zones_rule_holds_past_its_list_of_changes)
{
    assert_time(next("sun 20:00", "Europe/Dublin", "2040-01-09T12:00:00Z"), "2040-01-15T20:00:00Z");
    assert_time(next("sun 20:00", "Europe/Dublin", "2040-07-09T12:00:00Z"), "2040-07-15T19:00:00Z");
    assert_new_string(clock_format_local(utc("2040-01-15T20:00:00Z"), "Europe/Dublin"),
                      "Sun 15 Jan 2040, 20:00 GMT (Europe/Dublin)");
}

TEST(a_clock_time_that_is_skipped_does_not_lose_its_week)
{
    assert_in_range(next("sun 02:30", "Europe/Rome", "2030-03-25T00:00:00Z"),
                    utc("2030-03-31T01:00:00Z"), utc("2030-03-31T01:30:00Z"));
}

TEST(a_doubtful_timetable_is_refused)
{
    static const char *const bad[] = {"",          "3",         "0d",      "-1d",       "20:00",
                                      "mon",       "mon 8:00",  "mon 8pm", "mon 24:00", "t 20:00",
                                      "mon 20:60", "moo 20:00", ", 20:00"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        struct timetable times;
        if (timetable_parse(bad[i], &times, &error))
            fail_msg("\"%s\" is taken", bad[i]);
        assert_contains(error->message, "mon,thu 20:00");
    }
}

TEST(a_postponed_deadline_keeps_its_clock_time)
{
    struct timetable times;
    gint64 deadline = utc("2030-03-28T19:00:00Z");
    gint64 earliest = utc("2030-04-01T22:00:00Z");
    assert_true(timetable_parse("3d", &times, NULL));
    assert_time(timetable_postpone(&times, "Europe/Rome", deadline, earliest),
                "2030-04-02T18:00:00Z");
    assert_true(timetable_parse("thu 20:00", &times, NULL));
    assert_time(timetable_postpone(&times, "Europe/Rome", deadline, earliest),
                "2030-04-04T18:00:00Z");
}

TEST(a_day_runs_from_midnight_to_midnight)
{
    gint64 start = 0;
    gint64 end = 0;
    assert_true(timetable_parse_day("2030-03-31", "Europe/Rome", &start, &end, NULL));
    assert_time(start, "2030-03-30T23:00:00Z");
    assert_time(end, "2030-03-31T22:00:00Z");

    /* Havana's clocks went from 00:00 to 01:00 that day. */
    assert_true(timetable_parse_day("2022-03-13", "America/Havana", &start, &end, NULL));
    assert_time(start, "2022-03-13T05:00:00Z");
    assert_time(end, "2022-03-14T04:00:00Z");

    assert_false(timetable_parse_day("2030-02-29", "UTC", &start, &end, NULL));
    assert_false(timetable_parse_day("01/07/2030", "UTC", &start, &end, NULL));
}

static gint64 moment(const char *text)
{
    gint64 time = 0;
    assert_true(timetable_parse_moment(text, "Europe/Rome", &time, NULL));
    return time;
}

TEST(a_moment_is_in_the_matchs_zone_unless_it_names_one)
{
    assert_time(moment("2030-07-01 20:00"), "2030-07-01T18:00:00Z");
    assert_time(moment("2030-07-01 20:00 asia/tokyo"), "2030-07-01T11:00:00Z");
    assert_time(moment("2030-07-01T20:00:00-01:00"), "2030-07-01T21:00:00Z");
}

TEST(a_doubtful_moment_is_refused)
{
    static const char *const faults[][2] = {
        {"2030-07-01", "write the time as"},
        {"2030-07-01 25:00", "write the time as"},
        {"2030-07-01 20:00 Mars/Olympus", "Mars/Olympus"},
        {"2030-03-31 02:30", "twice or not at all"},
        {"2030-10-27 02:30", "twice or not at all"},
        {"2022-04-03 01:45 Australia/Lord_Howe", "twice or not at all"}, /* by half an hour */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        gint64 time = 0;
        if (timetable_parse_moment(faults[i][0], "Europe/Rome", &time, &error))
            fail_msg("\"%s\" is taken", faults[i][0]);
        assert_contains(error->message, faults[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_span_counts_from_now),
        cmocka_unit_test(a_weekly_deadline_is_at_least_24_hours_off),
        cmocka_unit_test(a_weekly_deadline_keeps_its_zones_day_and_clock_time),
        cmocka_unit_test(a_zones_rule_holds_past_its_list_of_changes),
        cmocka_unit_test(a_clock_time_that_is_skipped_does_not_lose_its_week),
        cmocka_unit_test(a_doubtful_timetable_is_refused),
        cmocka_unit_test(a_postponed_deadline_keeps_its_clock_time),
        cmocka_unit_test(a_day_runs_from_midnight_to_midnight),
        cmocka_unit_test(a_moment_is_in_the_matchs_zone_unless_it_names_one),
        cmocka_unit_test(a_doubtful_moment_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
