#include "store/directory.h"

#include <string.h>

#include "base/tree.h"

static char *folder_for(const char *key)
{
    struct key digest = key_hash(key, strlen(key));
    char hex[KEY_HEX_SIZE];
    key_to_hex(&digest, hex);
    return path_join("private", "directory", hex);
}

bool directory_add(const home *h, const char *key, const char *match, GError **error)
{
    g_autofree char *relative = folder_for(key);
    g_autofree char *folder = home_path(h, relative);
    g_autofree char *entry = path_join(folder, match);
    return folder_make(folder, FOLDER_PRIVATE, error) && file_touch(entry, error) &&
           file_sync(folder, error);
}

bool directory_drop(const home *h, const char *key, const char *match, GError **error)
{
    g_autofree char *relative = folder_for(key);
    g_autofree char *entry = home_path(h, relative, match);
    return file_remove(entry, error);
}

bool directory_forget(const home *h, const char *key, GError **error)
{
    g_autofree char *relative = folder_for(key);
    g_autofree char *folder = home_path(h, relative);
    return tree_remove(folder, error);
}

GPtrArray *directory_list(const home *h, const char *key, GError **error)
{
    g_autofree char *relative = folder_for(key);
    return home_list(h, relative, error);
}
