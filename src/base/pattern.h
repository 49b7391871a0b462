/* Regular expressions that are tried on line after line. Compiling one is slow. */
#pragma once

#include <glib.h>

/*
 * Compiles a pattern at its first use, and keeps it until the program ends. The source must be a
 * string literal, since it is known by its address. Only the main thread may call this.
 */
const GRegex *pattern_compiled(const char *source);
