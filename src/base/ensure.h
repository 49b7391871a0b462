/*
 * Checks for mistakes in our own code or in a game's, where going on would corrupt memory or a
 * match. Use these instead of g_assert(), which a build with -DG_DISABLE_ASSERT leaves out. Bad
 * input is not such a mistake: it gets a GError.
 */
#pragma once

#include <glib.h>

/* Unless the condition holds, prints a printf-style message that says what is wrong, and aborts. */
#define ensure(condition, ...) (G_LIKELY(condition) ? (void)0 : abort_on_bug(__VA_ARGS__))

/* The same, for a place that should never be reached. */
#define abort_on_bug(...) abort_on_bug_at(__FILE__, __LINE__, __VA_ARGS__)

_Noreturn void abort_on_bug_at(const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
