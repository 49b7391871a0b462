/* Failures as GErrors. A failure's code is the sysexits.h status that it ends the program with. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sysexits.h>

#define TURNPOST_ERROR (g_quark_from_static_string("turnpost"))

void error_set(GError **error, int code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds errno's reason to the message. The code is EX_TEMPFAIL, since the input is not to blame. */
void error_set_errno(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For "return fail(...)". They are macros so that the analyser sees the false. */
#define fail(error, code, ...) (error_set(error, code, __VA_ARGS__), false)
#define fail_errno(error, ...) (error_set_errno(error, __VA_ARGS__), false)

/* Passes a failure up with the place where it happened in front. */
#define fail_within(error, ...) (g_prefix_error(error, __VA_ARGS__), false)

int error_exit_status(const GError *error);
