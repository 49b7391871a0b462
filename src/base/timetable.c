#include "base/timetable.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

enum {
    DAYS_IN_WEEK = 7,
    SHORTEST_DAY_NAME = 3,
};

/* The groups of a pattern that matches the whole text, or NULL. */
static char **match_whole(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    return g_regex_match(regex, text, 0, &found) ? g_match_info_fetch_all(found) : NULL;
}

static int number_in(const char *digits)
{
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

static bool add_weekday(const char *word, struct timetable *times)
{
    static const char *const days[] = {"mondays", "tuesdays",  "wednesdays", "thursdays",
                                       "fridays", "saturdays", "sundays"};
    if (g_ascii_strcasecmp(word, "daily") == 0) {
        times->weekdays = ((1U << DAYS_IN_WEEK) - 1) << 1;
        return true;
    }
    for (unsigned day = 0; day < DAYS_IN_WEEK && strlen(word) >= SHORTEST_DAY_NAME; day++) {
        if (g_ascii_strncasecmp(word, days[day], strlen(word)) == 0) {
            times->weekdays |= 1U << (day + 1);
            return true;
        }
    }
    return false;
}

/* "8:00" could be morning or evening, so an hour has two digits. */
static bool parse_weekly(const char *text, struct timetable *times)
{
    g_auto(GStrv) parts = match_whole("^([a-z, ]+) ([01][0-9]|2[0-3]):([0-5][0-9])$", text);
    if (!parts)
        return false;
    times->hour = number_in(parts[2]);
    times->minute = number_in(parts[3]);
    g_auto(GStrv) days = g_strsplit_set(parts[1], ", ", -1);
    for (char **day = days; *day; day++)
        if (**day && !add_weekday(*day, times))
            return false;
    return times->weekdays != 0;
}

bool timetable_parse(const char *text, struct timetable *times, GError **error)
{
    struct timetable parsed = {0};
    bool good = g_ascii_isdigit(*text)
                    ? clock_parse_span(text, &parsed.span, NULL) && parsed.span > 0
                    : g_ascii_strcasecmp(text, "none") == 0 || parse_weekly(text, &parsed);
    if (!good)
        return fail(error, EX_DATAERR,
                    "write a span such as 3d or 36h; days and a 24-hour time such as "
                    "\"mon,thu 20:00\" or \"daily 08:30\"; or none");
    *times = parsed;
    return true;
}

static GDateTime *same_day_at(GDateTime *day, int hour, int minute)
{
    return g_date_time_new_utc(g_date_time_get_year(day), g_date_time_get_month(day),
                               g_date_time_get_day_of_month(day), hour, minute, 0);
}

/* Days are counted on the calendar, so the clock time holds across a change to summer time. */
static gint64 first_from(unsigned weekdays, int hour, int minute, const char *zone, gint64 earliest)
{
    g_autoptr(GDateTime) start = clock_in_zone(earliest, zone);
    for (int ahead = 0; ahead <= DAYS_IN_WEEK; ahead++) {
        g_autoptr(GDateTime) day = g_date_time_add_days(start, ahead);
        g_autoptr(GDateTime) slot = day ? same_day_at(day, hour, minute) : NULL;
        if (slot && weekdays & 1U << g_date_time_get_day_of_week(day) &&
            clock_from_zone(slot, zone) >= earliest)
            return clock_from_zone(slot, zone);
    }
    return NEVER;
}

gint64 timetable_next(const struct timetable *times, const char *zone, gint64 now)
{
    if (times->weekdays)
        return first_from(times->weekdays, times->hour, times->minute, zone, now + DAY);
    return times->span ? now + times->span : NEVER;
}

gint64 timetable_postpone(const struct timetable *times, const char *zone, gint64 deadline,
                          gint64 earliest)
{
    if (times->weekdays)
        return first_from(times->weekdays, times->hour, times->minute, zone, earliest);
    g_autoptr(GDateTime) old = clock_in_zone(deadline, zone);
    return first_from(~0U, g_date_time_get_hour(old), g_date_time_get_minute(old), zone, earliest);
}

static GDateTime *local_time(char **date, int hour, int minute)
{
    return g_date_time_new_utc(number_in(date[0]), number_in(date[1]), number_in(date[2]), hour,
                               minute, 0);
}

#define DATE_PATTERN "(2[0-9]{3})-([0-9]{1,2})-([0-9]{1,2})"

bool timetable_parse_day(const char *text, const char *zone, gint64 *start, gint64 *end,
                         GError **error)
{
    g_auto(GStrv) parts = match_whole("^" DATE_PATTERN "$", text);
    g_autoptr(GDateTime) day = parts ? local_time(parts + 1, 0, 0) : NULL;
    if (!day)
        return fail(error, EX_DATAERR, "write each date as year-month-day, such as 2030-07-01");
    g_autoptr(GDateTime) next = g_date_time_add_days(day, 1);
    *start = clock_from_zone(day, zone);
    *end = clock_from_zone(next, zone);
    return true;
}

static bool shows_time(gint64 time, const char *zone, int hour, int minute)
{
    g_autoptr(GDateTime) local = clock_in_zone(time, zone);
    return g_date_time_get_hour(local) == hour && g_date_time_get_minute(local) == minute;
}

/*
 * False if the clocks skip this time of day or show it twice, as when summer time starts or ends.
 * They change by an hour, or on Lord Howe Island by half of one.
 */
static bool shows_time_only_once(gint64 time, const char *zone, int hour, int minute)
{
    for (int shift = -HOUR; shift <= HOUR; shift += HOUR / 2)
        if (shows_time(time + shift, zone, hour, minute) != (shift == 0))
            return false;
    return true;
}

bool timetable_parse_moment(const char *text, const char *zone, gint64 *time, GError **error)
{
    g_auto(GStrv) parts =
        match_whole("^" DATE_PATTERN "[ T]+([0-9]{2}):([0-9]{2})(?: +([a-z].*))?$", text);
    if (!parts && strchr(text, ':') && clock_parse_time(text, time, NULL))
        return true;

    g_autofree char *named = parts && parts[6] ? clock_find_zone(parts[6], error) : g_strdup(zone);
    if (!named)
        return false;
    int hour = parts ? number_in(parts[4]) : 0;
    int minute = parts ? number_in(parts[5]) : 0;
    g_autoptr(GDateTime) local = parts ? local_time(parts + 1, hour, minute) : NULL;
    if (!local)
        return fail(error, EX_DATAERR,
                    "write the time as 2030-07-01 20:00, with a zone such as Europe/Rome if it is "
                    "not the match's, or as 2030-07-01T18:00:00Z");

    *time = clock_from_zone(local, named);
    if (!shows_time_only_once(*time, named, hour, minute))
        return fail(error, EX_DATAERR,
                    "the clocks in %s change then, so that time comes twice or not at all; choose "
                    "another, or write it as 2030-07-01T18:00:00Z",
                    named);
    return true;
}

gint64 timetable_period(const struct timetable *times)
{
    int days = __builtin_popcount(times->weekdays);
    return days > 0 ? 7 * DAY / days : times->span;
}
