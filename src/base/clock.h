/*
 * Times, spans and zones. A time is seconds since the epoch; only the command line asks for now.
 * The caller frees every string and GDateTime returned.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    WEEK = 7 * DAY,
};

/* Later than any real time, and far enough from overflow to add to. */
#define NEVER G_GINT64_CONSTANT(999999999999999)

/* RFC 3339, with its offset. */
bool clock_parse_time(const char *text, gint64 *time, GError **error);

/* "3d", "90m", "1d 12h", "2 days". A bare number other than 0 is ambiguous, and refused. */
bool clock_parse_span(const char *text, gint64 *seconds, GError **error);

/* The time zone database's spelling of a zone's name, or NULL if it has no such zone. */
char *clock_find_zone(const char *name, GError **error);

/*
 * What the clocks show in a zone that clock_find_zone() has found. Only its date and its time of
 * day mean anything: it claims to be in UTC.
 */
GDateTime *clock_in_zone(gint64 time, const char *zone);

/*
 * The time at which they show that. Of a time that they show twice, it is the second; one that they
 * skip is read as if they had not yet changed.
 */
gint64 clock_from_zone(GDateTime *shown, const char *zone);

/* "2030-03-31T18:00:00Z" */
char *clock_format_utc(gint64 time);

/* "Sun 31 Mar 2030, 20:00 CEST (Europe/Rome)" */
char *clock_format_local(gint64 time, const char *zone);

/* "2 days 3 hours" */
char *clock_format_span(gint64 seconds);
