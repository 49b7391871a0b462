#include "base/lazy.h"

#include <dlfcn.h>

static void *load(void *library)
{
    return dlopen(library, RTLD_LAZY | RTLD_LOCAL);
}

void *lazy_find(const char *library, const char *function)
{
    void *handle = load((void *)library);
    void *found = handle ? dlsym(handle, function) : NULL;
    if (!found)
        g_error("cannot load %s, so install it again: %s", library, dlerror());
    return found;
}

lazy_load *lazy_load_ahead(const char *library)
{
    return g_thread_try_new("load", load, (void *)library, NULL);
}
