#include "base/error.h"

#include <errno.h>

void error_set(GError **error, int code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(TURNPOST_ERROR, code, format, arguments));
    va_end(arguments);
}

void error_set_errno(GError **error, const char *format, ...)
{
    const char *reason = g_strerror(errno);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, TURNPOST_ERROR, EX_TEMPFAIL, "%s: %s", what, reason);
}

int error_exit_status(const GError *error)
{
    if (error->domain == G_OPTION_ERROR)
        return EX_USAGE;
    return error->domain == TURNPOST_ERROR ? error->code : EX_SOFTWARE;
}
