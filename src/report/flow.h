/*
 * Text that knows where it may be wrapped. A flow is a string in which two control characters mark
 * those places, and a newline a break that must be made. Widths are columns of a terminal.
 * The caller owns each flow, and frees the lines returned.
 */
#pragma once

#include <glib.h>

/* May be wrapped at its spaces, and between the characters of scripts that have none. */
void flow_add_prose(GString *flow, const char *text);

/* Stays on one line, with every space kept. */
void flow_add_whole(GString *flow, const char *text);

/* The lines, at least one. A line is wider than asked only if it cannot be broken. */
GPtrArray *flow_wrap(const char *flow, int width);

/* The widest of the lines that flow_wrap() would give. */
int flow_width(const char *flow, int width);

/* Appends those lines, unless all are empty, and gives that width. */
int flow_write(GString *out, const char *flow, int width);

/* Appends `count` of a character, or none if that is negative. */
void flow_repeat(GString *out, char c, int count);
