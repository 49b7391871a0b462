#include "report/grid.h"

#include <stdbool.h>

#include "report/flow.h"

enum {
    GUTTER = 2,
    NARROWEST_WRAPPED = 12, /* prose in a thinner column is harder to read than a record */
    RECORD_INDENT = 2,
};

struct column {
    int natural; /* with nothing wrapped */
    int least;
    int width;
};

static guint row_count(const struct grid *grid)
{
    return grid->cells->len / grid->columns;
}

static const char *cell(const struct grid *grid, guint row, guint column)
{
    return grid->cells->pdata[row * grid->columns + column];
}

static int widest_cell(const struct grid *grid, guint column, int wrapped_at)
{
    int widest = 0;
    for (guint row = 0; row < row_count(grid); row++) {
        int width = flow_width(cell(grid, row, column), wrapped_at);
        widest = MAX(widest, width);
    }
    return widest;
}

static struct column *widest_that_can_shrink(struct column *columns, guint count)
{
    struct column *widest = NULL;
    for (struct column *c = columns; c < columns + count; c++)
        if (c->width > c->least && (!widest || c->width > widest->width))
            widest = c;
    return widest;
}

static bool fit_columns(const struct grid *grid, struct column *columns, int width)
{
    int room = width - GUTTER * (int)(grid->columns - 1);
    if (room < 0)
        return false;
    for (guint i = 0; i < grid->columns; i++) {
        struct column *c = &columns[i];
        c->natural = widest_cell(grid, i, G_MAXINT);
        c->least = widest_cell(grid, i, NARROWEST_WRAPPED);
        c->width = MAX(c->least, MIN(c->natural, width));
        room -= c->width;
    }
    for (; room < 0; room++) {
        struct column *widest = widest_that_can_shrink(columns, grid->columns);
        if (!widest)
            return false;
        widest->width--;
    }
    return true;
}

static void end_line(GString *out)
{
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void write_padded(GString *out, const char *text, int width, guint8 alignment)
{
    int spare = width - flow_width(text, G_MAXINT);
    int before = 0;
    if (alignment == 'r')
        before = spare;
    else if (alignment == 'c')
        before = spare / 2;
    flow_repeat(out, ' ', before);
    g_string_append(out, text);
    flow_repeat(out, ' ', spare - before + GUTTER);
}

static void write_row(GString *out, const struct grid *grid, const struct column *columns,
                      guint row)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    guint height = 0;
    for (guint i = 0; i < grid->columns; i++) {
        GPtrArray *lines = flow_wrap(cell(grid, row, i), columns[i].width);
        g_ptr_array_add(cells, lines);
        height = MAX(height, lines->len);
    }
    for (guint line = 0; line < height; line++) {
        for (guint i = 0; i < grid->columns; i++) {
            const GPtrArray *lines = cells->pdata[i];
            write_padded(out, line < lines->len ? lines->pdata[line] : "", columns[i].width,
                         grid->alignments[i]);
        }
        end_line(out);
    }
}

static void write_header(GString *out, const struct grid *grid, const struct column *columns)
{
    bool is_empty = true;
    for (guint i = 0; i < grid->columns; i++)
        is_empty = is_empty && !*cell(grid, 0, i);
    if (is_empty)
        return;
    write_row(out, grid, columns, 0);
    for (guint i = 0; i < grid->columns; i++) {
        flow_repeat(out, '-', columns[i].width);
        flow_repeat(out, ' ', GUTTER);
    }
    end_line(out);
}

static void write_columns(GString *out, const struct grid *grid, const struct column *columns)
{
    /* If the first column wraps, it no longer shows where a row starts, so blank lines do. */
    bool is_spaced = columns[0].width < columns[0].natural;
    write_header(out, grid, columns);
    for (guint row = 1; row < row_count(grid); row++) {
        if (is_spaced && row > 1)
            end_line(out);
        write_row(out, grid, columns, row);
    }
}

static void write_field(GString *out, const char *label, const char *value, int indent, int width)
{
    g_autoptr(GString) flow = g_string_new(label);
    if (*label)
        flow_add_prose(flow, ": ");
    g_string_append(flow, value);
    g_autoptr(GPtrArray) lines = flow_wrap(flow->str, width - 2 * RECORD_INDENT);
    for (guint i = 0; i < lines->len; i++) {
        flow_repeat(out, ' ', i == 0 ? indent : 2 * RECORD_INDENT);
        g_string_append(out, lines->pdata[i]);
        end_line(out);
    }
}

static void write_records(GString *out, const struct grid *grid, int width)
{
    for (guint row = 1; row < row_count(grid); row++) {
        if (row > 1)
            end_line(out);
        for (guint i = 0; i < grid->columns; i++)
            if (*cell(grid, row, i))
                write_field(out, cell(grid, 0, i), cell(grid, row, i), i ? RECORD_INDENT : 0,
                            width);
    }
}

void grid_write(GString *out, const struct grid *grid, int width)
{
    g_autofree struct column *columns = g_new0(struct column, grid->columns);
    if (fit_columns(grid, columns, width))
        write_columns(out, grid, columns);
    else
        write_records(out, grid, width);
}
