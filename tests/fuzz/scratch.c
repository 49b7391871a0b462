#include "scratch.h"

#include <unistd.h>

#include "base/tree.h"
#include "lua/catalogue.h"

#define MEMORY_FOLDER "/dev/shm"

enum {
    ENCLOSURE_DEPTH = 8,
};

/* In memory if possible, where a sync costs nothing. */
static char *folder_new(void)
{
    const char *parent = access(MEMORY_FOLDER, W_OK) == 0 ? MEMORY_FOLDER : g_get_tmp_dir();
    char *path = path_join(parent, "turnpost-fuzz-XXXXXX");
    g_assert_nonnull(g_mkdtemp(path));
    return path;
}

office *scratch_office_new(void)
{
    g_autofree char *path = folder_new();
    g_assert_true(office_create(path, SCRATCH_HOST, NULL));
    return office_open(path, SCRATCH_NOW, NULL);
}

void scratch_office_release(void *o)
{
    g_assert_true(tree_remove(((office *)o)->home->path, NULL));
    office_free(o);
}

office *scratch_office_with_demo(const char *game, const char *const *settings)
{
    office *o = scratch_office_new();
    g_autoptr(GError) error = NULL;
    demo_play(o, &(struct demo){game_find(game, NULL), 2, 1, settings}, &error);
    g_assert_no_error(error);
    return o;
}

char *enclosure_new(void)
{
    g_autofree char *top = folder_new();
    GString *path = g_string_new(top);
    for (int depth = 0; depth < ENCLOSURE_DEPTH; depth++)
        g_string_append(path, "/in");
    g_assert_true(g_mkdir_with_parents(path->str, FOLDER_PRIVATE) == 0);
    return g_string_free(g_string_append(path, "/own"), FALSE);
}

void enclosure_remove(const char *path)
{
    g_assert_true(tree_remove(path, NULL));
    g_autofree char *folder = g_strdup(path);
    for (int depth = 0; depth <= ENCLOSURE_DEPTH; depth++) {
        *strrchr(folder, '/') = '\0';
        if (rmdir(folder) != 0)
            g_error("something was written in %s, outside %s", folder, path);
    }
}

bool enclosure_holds(GBytes *input)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(input, &size);
    int climbs = 0;
    for (size_t i = 1; i < size; i++)
        climbs += bytes[i - 1] == '.' && bytes[i] == '.';
    return climbs < ENCLOSURE_DEPTH;
}
