#include "engine/revision.h"

#include <string.h>

struct edit {
    void (*apply)(json_object *parent, const char *key, const char *text);
    const char *text;
};

static void walk(json_object *at, char **steps, const struct edit *edit)
{
    bool is_each = g_str_equal(steps[0], "*");
    if (json_object_is_type(at, json_type_array) && is_each && steps[1]) {
        for (size_t i = 0; i < json_length(at); i++)
            walk(json_object_array_get_idx(at, i), steps + 1, edit);
    } else if (json_object_is_type(at, json_type_object) && !steps[1]) {
        edit->apply(at, steps[0], edit->text);
    } else if (json_object_is_type(at, json_type_object)) {
        json_object_object_foreach (at, key, member)
            if (is_each || g_str_equal(key, steps[0]))
                walk(member, steps + 1, edit);
    }
}

static void edit_at(json_object *root, const char *path, struct edit edit)
{
    g_auto(GStrv) steps = g_strsplit(path + (*path == '/'), "/", -1);
    if (steps[0])
        walk(root, steps, &edit);
}

static void rename_member(json_object *parent, const char *key, const char *name)
{
    json_object *value = NULL;
    if (!json_object_object_get_ex(parent, key, &value))
        return;
    json_object_get(value);
    json_object_object_del(parent, key);
    json_set(parent, name, value);
}

static void add_member(json_object *parent, const char *key, const char *typed)
{
    json_object *value = NULL;
    if (!json_object_object_get_ex(parent, key, NULL) && json_parse_typed(typed, &value, NULL))
        json_set(parent, key, value);
}

static void remove_member(json_object *parent, const char *key, G_GNUC_UNUSED const char *text)
{
    json_object_object_del(parent, key);
}

void migrate_rename(json_object *root, const char *path, const char *name)
{
    edit_at(root, path, (struct edit){rename_member, name});
}

void migrate_add(json_object *root, const char *path, const char *value)
{
    edit_at(root, path, (struct edit){add_member, value});
}

void migrate_remove(json_object *root, const char *path)
{
    edit_at(root, path, (struct edit){remove_member, NULL});
}
