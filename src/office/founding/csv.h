/* Rows of cells, as RFC 4180 has them and as spreadsheets and people bend it. */
#pragma once

#include <glib.h>

struct csv_row {
    int line;     /* on which it starts */
    char **cells; /* trimmed, and at least one */
};

/*
 * The rows of a text, less its # comments. A quote that does not enclose a whole cell is part of
 * the text, so a stray one swallows no rows.
 */
GPtrArray *csv_split(const char *text, char separator);

/* A copy without blanks of any width at its ends. */
char *csv_trim(const char *start, const char *end);
