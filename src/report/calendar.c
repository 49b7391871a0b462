#include "report/calendar.h"

#include <stdbool.h>
#include <string.h>

enum {
    LONGEST_LINE = 75, /* bytes */
};

static void append_property(GString *out, const char *name, const char *value)
{
    size_t line_start = out->len;
    g_string_append_printf(out, "%s:", name);
    for (; *value; value = g_utf8_next_char(value)) {
        bool escaped = strchr("\\;,", *value);
        size_t width = (size_t)(g_utf8_next_char(value) - value);
        if (out->len - line_start + width + escaped > LONGEST_LINE) {
            g_string_append(out, "\r\n ");
            line_start = out->len - 1;
        }
        g_string_append(out, escaped ? "\\" : "");
        g_string_append_len(out, value, (gssize)width);
    }
    g_string_append(out, "\r\n");
}

static void append_time(GString *out, const char *name, gint64 time)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autofree char *text = g_date_time_format(utc, "%Y%m%dT%H%M%SZ");
    append_property(out, name, text);
}

char *calendar_event(const char *id, int sequence, const char *summary, gint64 time, gint64 now)
{
    GString *out = g_string_new("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//turnpost//EN\r\n"
                                "METHOD:PUBLISH\r\nBEGIN:VEVENT\r\n");
    append_property(out, "UID", id);
    g_string_append_printf(out, "SEQUENCE:%d\r\n", sequence);
    append_time(out, "DTSTAMP", now);
    append_time(out, "DTSTART", time);
    append_property(out, "SUMMARY", summary);
    g_string_append(out, "TRANSP:TRANSPARENT\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n");
    return g_string_free(out, FALSE);
}
