#include "engine/state/games.h"

#include "base/error.h"

const struct game *game_find(const char *name, GError **error)
{
    int count = 0;
    for (; games[count]; count++)
        if (g_ascii_strcasecmp(games[count]->name, name) == 0)
            return games[count];

    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        text_append_item(known, games[i]->name, i, count, "or");
    error_set(error, EX_DATAERR, "there is no game \"%s\"; choose %s", name, known->str);
    return NULL;
}
