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

static const char *standard_file(const struct game *game, const char *file)
{
    g_autofree char *path = g_strdup_printf("games/%s/%s", game->name, file);
    return asset_find(path);
}

bool components_take_options(const struct game *game)
{
    return !game->source && !schema_field(game->box, "options") &&
           standard_file(game, COMPONENT_OPTIONS);
}

components *components_standard(const struct game *game)
{
    if (game->source)
        return components_copy(game->source->files);
    components *c = components_new();
    for (const struct field *field = game->box->fields; field->name; field++) {
        g_autofree char *file = g_strconcat(field->name, ".json", NULL);
        json_set_string(c->texts, file, standard_file(game, file));
    }
    if (components_take_options(game))
        json_set_string(c->texts, COMPONENT_OPTIONS, standard_file(game, COMPONENT_OPTIONS));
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
