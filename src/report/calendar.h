/* A deadline as an iCalendar file (RFC 5545). */
#pragma once

#include <glib.h>

/* A later file with the same `id` and a higher `sequence` moves the same event. Free it. */
char *calendar_event(const char *id, int sequence, const char *summary, gint64 time, gint64 now);
