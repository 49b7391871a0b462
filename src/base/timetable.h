/* When turns fall due, and dates and times as people type them. */
#pragma once

#include "base/clock.h"

/* A span after each turn, or a clock time on some weekdays, or neither. */
struct timetable {
    gint64 span;
    unsigned weekdays; /* bit 1 is Monday, bit 7 Sunday */
    int hour, minute;
};

/* "3d", "mon,thu 20:00" or "none". */
bool timetable_parse(const char *text, struct timetable *times, GError **error);

/* The deadline of a turn that opens now, or NEVER. A weekly one is at least 24 hours off. */
gint64 timetable_next(const struct timetable *times, const char *zone, gint64 now);

/* The mean time from one deadline to the next, or 0 if there are none. */
gint64 timetable_period(const struct timetable *times);

/*
 * Puts off a deadline that may not fall before `earliest`. A weekly timetable gives its first time
 * from then on; any other keeps the deadline's time of day.
 */
gint64 timetable_postpone(const struct timetable *times, const char *zone, gint64 deadline,
                          gint64 earliest);

/* "2030-07-01": when that day starts, and when the next one does, in a zone. */
bool timetable_parse_day(const char *text, const char *zone, gint64 *start, gint64 *end,
                         GError **error);

/* RFC 3339, or "2030-07-01 20:00" in `zone` or in one named after it. */
bool timetable_parse_moment(const char *text, const char *zone, gint64 *time, GError **error);
