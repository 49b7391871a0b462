#include "base/clock.h"

#include <string.h>
#include <time.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"

#define LONGEST_SPAN (366 * (gint64)DAY)

enum {
    ABBREVIATION_SIZE = 16,
};

static const struct unit {
    const char *name;
    int seconds;
} units[] = {{"week", WEEK}, {"day", DAY}, {"hour", HOUR}, {"minute", MINUTE}};

bool clock_parse_time(const char *text, gint64 *time, GError **error)
{
    g_autofree char *upper = g_ascii_strup(text, -1);
    g_autoptr(GDateTime) parsed = g_date_time_new_from_iso8601(upper, NULL);
    if (!parsed || g_date_time_to_unix(parsed) < 0)
        return fail(error, EX_DATAERR,
                    "\"%s\" is not a time with a zone; write it like 2030-03-31T18:00:00Z or "
                    "2030-03-31T20:00:00+02:00",
                    text);
    *time = g_date_time_to_unix(parsed);
    return true;
}

static const struct unit *find_unit(const char *word, size_t length)
{
    if (length > 1 && g_ascii_tolower(word[length - 1]) == 's')
        length--;
    for (size_t i = 0; i < G_N_ELEMENTS(units) && length > 0; i++)
        if (g_ascii_strncasecmp(word, units[i].name, length) == 0)
            return &units[i];
    return NULL;
}

/* Adds one "12h" to the total and returns what follows it, or NULL. */
static const char *add_term(const char *at, gint64 *total)
{
    if (!g_ascii_isdigit(*at))
        return NULL;
    char *end = NULL;
    guint64 count = g_ascii_strtoull(at, &end, 10);
    at = end + strspn(end, " ");
    size_t length = 0;
    while (g_ascii_isalpha(at[length]))
        length++;
    const struct unit *unit = find_unit(at, length);
    if (!unit || count > LONGEST_SPAN)
        return NULL;
    *total += (gint64)count * unit->seconds;
    return at + length + strspn(at + length, " ");
}

bool clock_parse_span(const char *text, gint64 *seconds, GError **error)
{
    gint64 total = 0;
    const char *at = g_str_equal(text, "0") ? "" : add_term(text, &total);
    while (at && *at && total <= LONGEST_SPAN)
        at = add_term(at, &total);
    if (!at || total > LONGEST_SPAN)
        return fail(error, EX_DATAERR,
                    "\"%s\" is not a span of time up to a year; write it like 15m, 36h, 3d, "
                    "1d12h or 2w",
                    text);
    *seconds = total;
    return true;
}

/* Follows one part of a zone's name down the database, whatever its case. */
static bool append_zone_part(GString *path, const char *part)
{
    g_autoptr(GPtrArray) names = folder_list(path->str, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        if (g_ascii_strcasecmp(names->pdata[i], part) == 0) {
            g_string_append_printf(path, "/%s", (const char *)names->pdata[i]);
            return true;
        }
    }
    return false;
}

static char *look_up_zone(const char *name)
{
    const char *database = g_getenv("TZDIR") ? g_getenv("TZDIR") : "/usr/share/zoneinfo";
    g_autoptr(GString) path = g_string_new(database);
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (char **part = parts; *part; part++)
        if (!append_zone_part(path, g_strdelimit(*part, " ", '_')))
            return NULL;
    const char *found = path->str + strlen(database) + 1;
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(found);
    return zone ? g_strdup(found) : NULL;
}

char *clock_find_zone(const char *name, GError **error)
{
    if (g_ascii_strcasecmp(name, "UTC") == 0 || g_ascii_strcasecmp(name, "GMT") == 0)
        return g_strdup("UTC");

    /* A name such as "EST" or "+02:00" is refused, because it does not say when summer time is. */
    char *zone = strchr(name, '/') ? look_up_zone(name) : NULL;
    if (!zone)
        error_set(error, EX_DATAERR,
                  "\"%s\" is not a time zone; write UTC, or a region and city such as "
                  "Europe/Rome or America/New_York",
                  name);
    return zone;
}

/*
 * Asks the C library, since GLib misreads the rule that ends some zones' files, and so puts an
 * Irish winter two hours out. The library takes a zone only from $TZ. Returns the offset from UTC.
 */
static int read_clocks(gint64 time, const char *zone, char abbreviation[ABBREVIATION_SIZE])
{
    g_strlcpy(abbreviation, "UTC", ABBREVIATION_SIZE);
    if (g_str_equal(zone, "UTC"))
        return 0;
    g_autofree char *usual = g_strdup(g_getenv("TZ"));
    g_autofree char *wanted = g_strconcat(":", zone, NULL);
    struct tm local = {0};
    g_setenv("TZ", wanted, TRUE);
    tzset();
    if (localtime_r(&(time_t){time}, &local))
        strftime(abbreviation, ABBREVIATION_SIZE, "%Z", &local);
    if (usual)
        g_setenv("TZ", usual, TRUE);
    else
        g_unsetenv("TZ");
    return (int)local.tm_gmtoff;
}

static int offset_at(gint64 time, const char *zone)
{
    char abbreviation[ABBREVIATION_SIZE];
    return read_clocks(time, zone, abbreviation);
}

GDateTime *clock_in_zone(gint64 time, const char *zone)
{
    return g_date_time_new_from_unix_utc(time + offset_at(time, zone));
}

gint64 clock_from_zone(GDateTime *shown, const char *zone)
{
    gint64 face = g_date_time_to_unix(shown);
    int later = offset_at(face + DAY, zone);
    if (offset_at(face - later, zone) == later)
        return face - later;
    return face - offset_at(face - DAY, zone);
}

char *clock_format_utc(gint64 time)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    return g_date_time_format(utc, "%Y-%m-%dT%H:%M:%SZ");
}

char *clock_format_local(gint64 time, const char *zone)
{
    char abbreviation[ABBREVIATION_SIZE];
    g_autoptr(GDateTime) local =
        g_date_time_new_from_unix_utc(time + read_clocks(time, zone, abbreviation));
    g_autofree char *text = g_date_time_format(local, "%a %-d %b %Y, %H:%M");
    if (g_str_equal(zone, "UTC"))
        return g_strconcat(text, " UTC", NULL);
    return g_strdup_printf("%s %s (%s)", text, abbreviation, zone);
}

char *clock_format_span(gint64 seconds)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 1; i < G_N_ELEMENTS(units); i++) {
        long count = (long)(seconds / units[i].seconds);
        seconds %= units[i].seconds;
        if (count > 0)
            g_string_append_printf(text, "%s%ld %s%s", text->len ? " " : "", count, units[i].name,
                                   text_plural(count));
    }
    if (text->len == 0)
        g_string_append(text, "0 minutes");
    return g_string_free(text, FALSE);
}
