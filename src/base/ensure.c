#include "base/ensure.h"

#include <stdlib.h>

void abort_on_bug_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr("turnpost: a bug stopped the program at %s:%d: %s\n", file, line, what);
    abort();
}
