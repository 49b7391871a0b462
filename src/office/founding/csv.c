#include "office/founding/csv.h"

#include <stdbool.h>
#include <string.h>

#include "base/text.h"

struct reader {
    const char *at;
    int line;
    char separator;
};

char *csv_trim(const char *start, const char *end)
{
    while (start < end && text_is_blank(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (start < end && text_is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, (size_t)(end - start));
}

static bool ends_cell(const struct reader *r, char c)
{
    return c == r->separator || c == '\n' || c == '\0';
}

static const char *skip_padding(const struct reader *r, const char *at)
{
    while (!ends_cell(r, *at) && text_is_blank(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

/* NULL, with nothing read, unless quotes enclose the whole cell. */
static char *read_quoted(struct reader *r)
{
    const char *at = skip_padding(r, r->at);
    if (*at != '"')
        return NULL;
    g_autoptr(GString) cell = g_string_new(NULL);
    for (at++; *at != '"' || at[1] == '"'; at += *at == '"' ? 2 : 1) {
        if (*at == '\0')
            return NULL;
        g_string_append_c(cell, *at);
    }
    const char *end = skip_padding(r, at + 1);
    if (!ends_cell(r, *end))
        return NULL;
    for (; r->at < end; r->at++)
        r->line += *r->at == '\n';
    return csv_trim(cell->str, cell->str + cell->len);
}

static char *read_cell(struct reader *r)
{
    char *quoted = read_quoted(r);
    if (quoted)
        return quoted;
    const char *start = r->at;
    while (!ends_cell(r, *r->at))
        r->at++;
    return csv_trim(start, r->at);
}

static struct csv_row *read_row(struct reader *r)
{
    struct csv_row *row = g_new(struct csv_row, 1);
    row->line = r->line;
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    for (;; r->at++) {
        g_autofree char *cell = read_cell(r);
        g_strv_builder_add(cells, cell);
        if (*r->at != r->separator)
            break;
    }
    row->cells = g_strv_builder_end(cells);
    return row;
}

static void free_row(void *data)
{
    struct csv_row *row = data;
    g_strfreev(row->cells);
    g_free(row);
}

/* A cell that is only "#" is the heading of a column of row numbers, and not a comment. */
static bool is_comment(const struct reader *r)
{
    const char *at = skip_padding(r, r->at);
    return *at == '#' && *skip_padding(r, at + 1) != r->separator;
}

GPtrArray *csv_split(const char *text, char separator)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func(free_row);
    for (struct reader r = {text, 1, separator}; *r.at; r.line++) {
        if (is_comment(&r))
            r.at += strcspn(r.at, "\n");
        else
            g_ptr_array_add(rows, read_row(&r));
        r.at += *r.at == '\n';
    }
    return rows;
}
