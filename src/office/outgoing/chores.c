#include "office/outgoing/chores.h"

bool chores_owe(match *m, const char *folder, int number, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%s.%d", folder, m->name, number);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    return match_owe(m, path, nothing, error);
}

static char *match_of(const char *chore)
{
    return g_strndup(chore, strcspn(chore, "."));
}

GPtrArray *chores_matches(const GPtrArray *chores)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < chores->len; i++) {
        g_autofree char *name = match_of(chores->pdata[i]);
        if (names->len == 0 || !g_str_equal(name, names->pdata[names->len - 1]))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

bool chores_cross_off(const home *h, const char *folder, const GPtrArray *chores,
                      const char *match_name, GError **error)
{
    g_autofree char *start = g_strconcat(match_name, ".", NULL);
    for (guint i = 0; i < chores->len; i++) {
        if (!g_str_has_prefix(chores->pdata[i], start))
            continue;
        g_autofree char *path = home_path(h, folder, chores->pdata[i]);
        if (!file_remove(path, error))
            return false;
    }
    return true;
}
