/* Runs the target that $FUZZ_TARGET names. Its seeds are put in the corpus, the first argument. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* libFuzzer passes nothing from one call to the other. */
static const struct target *target;
static void *prepared;

static void release(void)
{
    target->release(prepared);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    for (const struct target *const *each = targets; *each; each++) {
        if (!g_getenv("FUZZ_TARGET"))
            puts((*each)->name);
        else if (g_str_equal((*each)->name, g_getenv("FUZZ_TARGET")))
            target = *each;
    }
    if (!target || *argc < 2)
        exit(g_getenv("FUZZ_TARGET") ? EXIT_FAILURE : EXIT_SUCCESS);

    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    prepared = target->prepare(seeds);
    for (guint i = 0; i < seeds->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/seed-%u", (*argv)[1], i);
        file_write_ahead(path, g_bytes_get_data(seeds->pdata[i], NULL),
                         g_bytes_get_size(seeds->pdata[i]), FILE_PUBLIC, NULL);
    }
    return atexit(release);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    target->take(prepared, input);
    return 0;
}
