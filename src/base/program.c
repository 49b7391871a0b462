#include "base/program.h"

#include <glib.h>
#include <stdlib.h>

char *program_find(const char *name)
{
    g_autofree char *found = name ? g_find_program_in_path(name) : NULL;
    return found ? realpath(found, NULL) : NULL;
}

char *program_path(void)
{
    /* Only Linux has this link, and only where /proc is mounted. */
    return program_find("/proc/self/exe") ?: program_find(g_get_prgname());
}
