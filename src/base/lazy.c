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

side_job *lazy_load_ahead(const char *library)
{
    return side_job_start(load, (void *)library);
}
