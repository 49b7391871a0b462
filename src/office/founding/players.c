#include "office/founding/players.h"

#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/text.h"
#include "mail/address.h"
#include "office/founding/csv.h"
#include "office/founding/headings.h"

#define SEPARATORS ",;\t"
#define SEPARATOR_HINT "sep="
#define EXAMPLE "\"ada <ada@example.org> Europe/Rome\""
#define HEADER_REMEDY "head the columns \"seat\", \"email\" and \"zone\""

enum {
    LONGEST_SHOWN = 60,
};

void player_free(player *p)
{
    g_free(p->name);
    g_free(p->address);
    g_free(p->zone);
    g_free(p->origin);
    g_free(p);
}

/* Someone's text, fit for a message of one line. */
static char *shown(const char *text)
{
    return g_strdelimit(text_shorten(text, LONGEST_SHOWN), "\n\t", ' ');
}

static bool has_address(const char *text)
{
    return strchr(text, '@') != NULL;
}

/* The text, trimmed, less a pair of these brackets around it. */
static char *unwrapped(const char *start, const char *end, const char *pairs)
{
    g_autofree char *text = csv_trim(start, end);
    size_t length = strlen(text);
    for (; *pairs && length > 1; pairs += 2)
        if (text[0] == pairs[0] && text[length - 1] == pairs[1])
            return csv_trim(text + 1, text + length - 1);
    return g_steal_pointer(&text);
}

static bool fill(player *p, const char *name, const char *address, const char *zone, GError **error)
{
    if (!*address)
        return fail(error, EX_DATAERR,
                    "there is no mail address; add one, or start the line with # to leave it out");

    /* An address book puts a name in front: "Ada Lovelace <ada@example.org>". */
    const char *mark = strpbrk(address, "<@");
    p->address = address_parse(mark && *mark == '<' ? mark : address, error);
    if (!p->address)
        return false;
    if (!*name)
        return fail(error, EX_DATAERR, "%s has no seat's name; write it like " EXAMPLE, p->address);
    p->name = g_strdup(name);
    p->zone = *zone ? clock_find_zone(zone, error) : NULL;
    return !*zone || p->zone;
}

/* Finds what is in angle brackets, or else the word around the @. */
static bool find_address(const char *text, const char **start, const char **end)
{
    *start = strchr(text, '<');
    *end = *start ? strchr(*start, '>') : NULL;
    if (*end) {
        ++*end;
        return true;
    }
    *start = *end = strchr(text, '@');
    if (!*start)
        return false;
    while (*start > text && !text_is_blank(g_utf8_get_char(g_utf8_prev_char(*start))))
        *start = g_utf8_prev_char(*start);
    while (**end && !text_is_blank(g_utf8_get_char(*end)))
        *end = g_utf8_next_char(*end);
    return true;
}

static bool fill_from_line(player *p, const char *text, GError **error)
{
    const char *start = NULL;
    const char *end = NULL;
    if (!find_address(text, &start, &end)) {
        g_autofree char *line = shown(text);
        return fail(error, EX_DATAERR, "\"%s\" has no mail address; write a player like " EXAMPLE,
                    line);
    }
    if (has_address(end))
        return fail(error, EX_DATAERR, "there are two addresses; give one player at a time");

    g_autofree char *name = unwrapped(text, start, "\"\"");
    g_autofree char *address = unwrapped(start, end, "<>");
    g_autofree char *zone = unwrapped(end, end + strlen(end), "[]()");
    return fill(p, name, address, zone, error);
}

player *player_parse(const char *text, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *tidy = text_tidy(valid);
    g_autofree char *flag = shown(tidy);
    g_autoptr(player) p = g_new0(player, 1);
    p->origin = g_strdup_printf("--player '%s'", flag);
    if (fill_from_line(p, tidy, error))
        return g_steal_pointer(&p);
    g_prefix_error(error, "%s: ", p->origin);
    return NULL;
}

/* The cells that say something, up to a # comment. */
static GPtrArray *filled_cells(const struct csv_row *row)
{
    GPtrArray *filled = g_ptr_array_new_with_free_func(g_free);
    for (char **cell = row->cells; *cell && **cell != '#'; cell++) {
        const char *comment = strstr(*cell, " #");
        if (**cell)
            g_ptr_array_add(filled, csv_trim(*cell, comment ? comment : *cell + strlen(*cell)));
        if (comment)
            break;
    }
    return filled;
}

static void move_zone_last(GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        g_autofree char *zone = clock_find_zone(cells->pdata[i], NULL);
        if (zone) {
            g_ptr_array_add(cells, g_ptr_array_steal_index(cells, i));
            return;
        }
    }
}

/* With no header, the address and the zone are known by their looks, and the rest is the seat. */
static bool fill_by_looks(player *p, GPtrArray *filled, GError **error)
{
    if (filled->len == FIELDS)
        move_zone_last(filled);
    const char *const *cells = (const char *const *)filled->pdata;
    if (filled->len == 1)
        return fill_from_line(p, cells[0], error);

    const char *zone = filled->len > 2 ? cells[2] : "";
    if (filled->len > FIELDS || has_address(zone))
        return fail(error, EX_DATAERR, "it is not clear which column is which; " HEADER_REMEDY);
    if (!has_address(cells[0]))
        return fill(p, cells[0], cells[1], zone, error);
    if (has_address(cells[1]))
        return fail(error, EX_DATAERR, "there are two addresses; give each player a line");
    if (filled->len > 2 || !strchr(cells[0], ' '))
        return fill(p, cells[1], cells[0], zone, error);
    g_autofree char *line = g_strjoin(" ", cells[0], cells[1], NULL);
    return fill_from_line(p, line, error);
}

static const char *cell_at(const struct csv_row *row, int column)
{
    return column != NO_COLUMN && column < (int)g_strv_length(row->cells) ? row->cells[column] : "";
}

/* Refuses a zone in a column that we do not recognise, or the player would silently get UTC. */
static bool check_no_stray_zone(const struct csv_row *row, GError **error)
{
    for (char **cell = row->cells; *cell; cell++) {
        g_autofree char *zone = strchr(*cell, '/') ? clock_find_zone(*cell, NULL) : NULL;
        if (zone)
            return fail(error, EX_DATAERR, "%s is not in a column of zones; " HEADER_REMEDY, zone);
    }
    return true;
}

static bool fill_by_heading(player *p, const struct csv_row *row, const struct headings *headings,
                            GError **error)
{
    const int *column = headings->column;
    return fill(p, cell_at(row, column[FIELD_SEAT]), cell_at(row, column[FIELD_ADDRESS]),
                cell_at(row, column[FIELD_ZONE]), error) &&
           (p->zone || check_no_stray_zone(row, error));
}

static bool check_no_rivals(const struct csv_row *header, const struct headings *headings,
                            GError **error)
{
    for (enum field field = 0; field < FIELDS; field++) {
        if (headings->rival[field] == NO_COLUMN)
            continue;
        g_autofree char *one = shown(header->cells[headings->column[field]]);
        g_autofree char *other = shown(header->cells[headings->rival[field]]);
        return fail(error, EX_DATAERR, "either \"%s\" or \"%s\" could be meant; " HEADER_REMEDY,
                    one, other);
    }
    return true;
}

static bool row_has_address(const struct csv_row *row)
{
    for (char **cell = row->cells; *cell; cell++)
        if (has_address(*cell))
            return true;
    return false;
}

/*
 * Looks for the header in the rows before the first address. If there is none, no row is skipped as
 * a title.
 */
static const struct csv_row *find_header(const GPtrArray *rows, struct headings *headings)
{
    for (guint i = 0; i < rows->len && !row_has_address(rows->pdata[i]); i++) {
        const struct csv_row *row = rows->pdata[i];
        if (headings_read(row->cells, headings))
            return row;
    }
    return NULL;
}

/* How many rows make sense when split like this: a header, or an address in a cell of its own. */
static guint count_sensible_rows(const GPtrArray *rows)
{
    guint count = 0;
    for (guint i = 0; i < rows->len; i++) {
        const struct csv_row *row = rows->pdata[i];
        struct headings headings;
        bool is_sensible = headings_read(row->cells, &headings);
        for (char **cell = row->cells; *cell && row->cells[1]; cell++)
            is_sensible = is_sensible || (has_address(*cell) && !strpbrk(*cell, SEPARATORS));
        count += is_sensible;
    }
    return count;
}

static GPtrArray *split_rows(const char *text)
{
    if (g_ascii_strncasecmp(text, SEPARATOR_HINT, strlen(SEPARATOR_HINT)) == 0) {
        char separator = text[strlen(SEPARATOR_HINT)];
        if (g_ascii_ispunct(separator) || separator == '\t')
            return csv_split(text + strcspn(text, "\n"), separator);
    }

    GPtrArray *best = csv_split(text, SEPARATORS[0]);
    for (const char *separator = &SEPARATORS[1]; *separator; separator++) {
        g_autoptr(GPtrArray) rows = csv_split(text, *separator);
        if (count_sensible_rows(rows) > count_sensible_rows(best)) {
            g_ptr_array_unref(best);
            best = g_steal_pointer(&rows);
        }
    }
    return best;
}

/* A list copied from a chat may still have its ``` lines. */
static bool is_code_fence(const struct csv_row *row)
{
    return g_str_has_prefix(row->cells[0], "```") && !row_has_address(row);
}

/* Titles, the header itself, and its copy where two lists were joined. */
static bool is_front_matter(const struct csv_row *row, const struct csv_row *header)
{
    return header && (row->line < header->line || g_strv_equal((const char *const *)row->cells,
                                                               (const char *const *)header->cells));
}

static bool read_rows(const GPtrArray *rows, const char *file, GPtrArray *players, GError **error)
{
    struct headings headings;
    const struct csv_row *header = find_header(rows, &headings);
    if (header && !check_no_rivals(header, &headings, error))
        return fail_within(error, "%s:%d: ", file, header->line);

    for (guint i = 0; i < rows->len; i++) {
        const struct csv_row *row = rows->pdata[i];
        g_autoptr(GPtrArray) filled = filled_cells(row);
        if (filled->len == 0 || is_code_fence(row) || is_front_matter(row, header))
            continue;
        if (!header && players->len == 0 && !row_has_address(row))
            return fail(error, EX_DATAERR,
                        "%s:%d: this has no mail address, and is not a header that can be read; "
                        "add the address, start a title with #, or " HEADER_REMEDY,
                        file, row->line);

        player *p = g_new0(player, 1);
        p->origin = g_strdup_printf("%s:%d", file, row->line);
        g_ptr_array_add(players, p);
        bool is_read = header && row->cells[1] ? fill_by_heading(p, row, &headings, error)
                                               : fill_by_looks(p, filled, error);
        if (!is_read)
            return fail_within(error, "%s: ", p->origin);
    }
    if (players->len == 0)
        return fail(error, EX_DATAERR,
                    "%s:1: there are no players; write one a line, like " EXAMPLE, file);
    return true;
}

GPtrArray *players_read(const char *text, const char *file, GError **error)
{
    g_autoptr(GPtrArray) rows = split_rows(text);
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);
    return read_rows(rows, file, players, error) ? g_steal_pointer(&players) : NULL;
}
