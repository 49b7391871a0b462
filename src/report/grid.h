/* Tables in plain text. */
#pragma once

#include <glib.h>

struct grid {
    GPtrArray *cells; /* flows, row by row; the first row is the header, and may be all empty */
    guint columns;
    const guint8 *alignments; /* 'c' for centre, 'r' for right, anything else for left */
};

/* Appends aligned columns, wrapping the widest if need be, or failing that a record a row. */
void grid_write(GString *out, const struct grid *grid, int width);
