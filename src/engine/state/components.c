#include "engine/state/components.h"

#include "base/assets.h"
#include "engine/state/game_source.h"

components *components_new(void)
{
    components *c = g_new(components, 1);
    *c = (components){json_object_new_object(), json_object_new_object()};
    return c;
}

components *components_copy(const components *c)
{
    components *copy = components_new();
    json_object_object_foreach (c->texts, file, text) {
        json_set(copy->texts, file, json_object_get(text));
        json_set_string(copy->origins, file, json_member_string(c->origins, file));
    }
    return copy;
}

components *components_standard(const struct game *game)
{
    if (game->source)
        return components_copy(game->source->files);
    components *c = components_new();
    for (const struct field *field = game->box->fields; field->name; field++) {
        g_autofree char *file = g_strconcat(field->name, ".json", NULL);
        g_autofree char *path = g_strdup_printf("games/%s/%s", game->name, file);
        json_set_string(c->texts, file, asset_find(path));
    }
    return c;
}

void components_free(components *c)
{
    json_object_put(c->texts);
    json_object_put(c->origins);
    g_free(c);
}

const char *components_origin(const components *c, const char *file)
{
    const char *origin = json_member_string(c->origins, file);
    return origin ? origin : file;
}
