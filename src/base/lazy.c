#include "base/lazy.h"

#include <dlfcn.h>
#include <glib.h>

void *lazy_find(const char *library, const char *function)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
    void *found = handle ? dlsym(handle, function) : NULL;
    if (!found)
        g_error("cannot load %s, so install it again: %s", library, dlerror());
    return found;
}
