#include "engine/schema.h"

#include <string.h>

#include "base/ensure.h"

struct saving {
    const struct box *box;
    int viewer;
    bool is_sparse;
};

static json_object *save(const struct saving *s, const struct type *type, const char *value,
                         size_t size, int owner);

const struct field *schema_field(const struct type *record, const char *name)
{
    for (const struct field *field = record->fields; field->name; field++)
        if (g_str_equal(field->name, name))
            return field;
    return NULL;
}

struct layout schema_layout(const struct type *type, size_t size)
{
    size_t first = type->kind == TYPE_LIST ? MAX(sizeof(int), type->item->alignment) : 0;
    size_t stride = type->item->size;
    ensure(stride > 0, "the items of a list or array in the schema need a type with a fixed size");
    int room = (int)((size - first) / stride);
    return (struct layout){first, stride, type->most > 0 ? MIN(type->most, room) : room};
}

static bool is_unused(const struct field *field, const char *value)
{
    return field->optional && value[0] == 0 && memcmp(value, value + 1, field->size - 1) == 0;
}

static json_object *save_record(const struct saving *s, const struct type *type, const char *value,
                                int owner)
{
    for (const struct field *field = type->fields; field->name; field++)
        if (field->owner)
            owner = *(const int *)(value + field->offset);

    json_object *record = json_object_new_object();
    for (const struct field *field = type->fields; field->name; field++) {
        const char *member = value + field->offset;
        if (s->is_sparse && is_unused(field, member))
            continue;
        if (schema_may_see(s->viewer, field->sight, owner)) {
            json_set(record, field->name, save(s, field->type, member, field->size, owner));
        } else if (field->counted) {
            json_object *length = json_object_new_object();
            json_set_int(length, "count", *(const int *)member);
            json_set(record, field->name, length);
        }
    }
    return record;
}

static json_object *save_items(const struct saving *s, const struct type *type, const char *value,
                               size_t size, int owner)
{
    struct layout at = schema_layout(type, size);
    int count = type->kind == TYPE_LIST ? *(const int *)value : at.capacity;
    json_object *items = json_object_new_array();
    for (int i = 0; i < MIN(count, at.capacity); i++)
        json_object_array_add(
            items, save(s, type->item, value + at.first + i * at.stride, at.stride, owner));
    return items;
}

static json_object *save_by_name(const struct saving *s, const struct type *type, const char *value,
                                 size_t size, int owner)
{
    struct layout at = schema_layout(type, size);
    json_object *items = json_object_new_object();
    for (int i = 0; i < MIN(names_count(type->names, s->box), at.capacity); i++)
        json_set(items, names_at(type->names, s->box, i),
                 save(s, type->item, value + i * at.stride, at.stride,
                      type->names == &seat_names ? i : owner));
    return items;
}

static json_object *save_set(const struct saving *s, const struct type *type, const bool *members,
                             size_t size)
{
    json_object *names = json_object_new_array();
    for (int i = 0; i < MIN(names_count(type->names, s->box), (int)size); i++)
        if (members[i])
            json_append_string(names, names_at(type->names, s->box, i));
    return names;
}

/* An index that has no name is kept as a number, so that loading finds the fault. */
static json_object *save_name(const struct saving *s, const struct type *type, int index)
{
    if (index == NONE)
        return NULL;
    if (index < 0 || index >= names_count(type->names, s->box))
        return json_object_new_int(index);
    return json_object_new_string(names_at(type->names, s->box, index));
}

static json_object *save(const struct saving *s, const struct type *type, const char *value,
                         size_t size, int owner)
{
    switch (type->kind) {
    case TYPE_NUMBER:
        return json_object_new_int(*(const int *)value);
    case TYPE_TIME:
        return json_object_new_int64(*(const gint64 *)value);
    case TYPE_FLAG:
        return json_object_new_boolean(*(const bool *)value);
    case TYPE_TEXT:
    case TYPE_LABEL:
        return json_object_new_string(value);
    case TYPE_NAME:
        return save_name(s, type, *(const int *)value);
    case TYPE_SET:
        return save_set(s, type, (const bool *)value, size);
    case TYPE_RECORD:
        return save_record(s, type, value, owner);
    case TYPE_LIST:
    case TYPE_ARRAY:
        return save_items(s, type, value, size, owner);
    case TYPE_BY_NAME:
        return save_by_name(s, type, value, size, owner);
    }
    abort_on_bug("the schema has a type of unknown kind %d", type->kind);
}

json_object *schema_save(const struct type *type, const void *value, const struct box *box,
                         int viewer)
{
    return save(&(struct saving){box, viewer, false}, type, value, type->size, NONE);
}

json_object *schema_save_sparse(const struct type *type, const void *value)
{
    return save(&(struct saving){NULL, HOST, true}, type, value, type->size, NONE);
}
