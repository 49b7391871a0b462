#include "engine/schema.h"

#include <string.h>

#include "base/ensure.h"
#include "base/error.h"
#include "base/text.h"

struct loading {
    const struct box *box;
    GString *pointer; /* left at the value that fails */
    GError **error;
    bool is_public; /* what not everyone may see is absent, and stays zero */
};

#define refuse(l, ...) fail((l)->error, EX_DATAERR, __VA_ARGS__)

static bool load(struct loading *l, const struct type *type, json_object *json, char *value,
                 size_t size);

static bool load_member(struct loading *l, const char *key, const struct type *type,
                        json_object *json, char *value, size_t size)
{
    size_t parent = l->pointer->len;
    g_string_append_c(l->pointer, '/');
    g_string_append(l->pointer, key);
    if (!load(l, type, json, value, size))
        return false;
    g_string_truncate(l->pointer, parent);
    return true;
}

static bool load_number(struct loading *l, const struct type *type, json_object *json, int *number)
{
    gint64 given = json_object_get_int64(json);
    if (!json_object_is_type(json, json_type_int) || given < type->least || given > type->most)
        return refuse(l, "write a whole number from %d to %d", type->least, type->most);
    *number = (int)given;
    return true;
}

static bool load_text(struct loading *l, const struct type *type, json_object *json, char *text,
                      size_t size)
{
    const char *given = json_string(json);
    if (!given)
        return refuse(l, "write text in double quotes");
    if (g_strlcpy(text, given, size) >= size)
        return refuse(l, "this is too long; at most %zu bytes fit", size - 1);
    const char *fault = type->kind == TYPE_LABEL ? component_name_fault(given) : NULL;
    return !fault || refuse(l, "%s", fault);
}

static bool find_name(struct loading *l, const struct names *names, const char *name, int *index)
{
    if (!name)
        return refuse(l, "write the %s's name in double quotes", names->noun);
    *index = names_find(names, l->box, name);
    if (*index != NONE)
        return true;
    g_autofree char *why = names_explain(names, l->box, name);
    return refuse(l, "%s", why);
}

static bool load_name(struct loading *l, const struct type *type, json_object *json, int *index)
{
    *index = NONE;
    return (!json && type->least == NONE) || find_name(l, type->names, json_string(json), index);
}

static bool load_set(struct loading *l, const struct type *type, json_object *json, bool *members,
                     size_t size)
{
    if (!json_object_is_type(json, json_type_array))
        return refuse(l, "write a list of names, in [ ]");
    for (size_t i = 0; i < json_length(json); i++) {
        int index = NONE;
        if (!find_name(l, type->names, json_string(json_object_array_get_idx(json, i)), &index))
            return false;
        ensure((size_t)index < size, "the set at %s has no room for %s number %d", l->pointer->str,
               type->names->noun, index);
        members[index] = true;
    }
    return true;
}

static bool refuse_key(struct loading *l, const struct type *type, const char *key)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const struct field *field = type->fields; field->name; field++)
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", field->name);
    g_string_append_printf(l->pointer, "/%s", key);
    return refuse(l, "there is no key \"%s\" here; the keys are %s", key, known->str);
}

/* Counting the known keys is quicker than seeking each key among the fields. */
static bool check_keys(struct loading *l, const struct type *type, json_object *json)
{
    int known = 0;
    for (const struct field *field = type->fields; field->name; field++)
        known += json_object_object_get_ex(json, field->name, NULL);
    if (known == json_object_object_length(json))
        return true;
    json_object_object_foreach (json, key, ignored) {
        (void)ignored;
        if (!schema_field(type, key))
            return refuse_key(l, type, key);
    }
    return true;
}

static void leave_out(const struct type *type, char *value)
{
    if (type->kind == TYPE_NAME)
        *(int *)value = type->least;
    if (type->kind == TYPE_RECORD)
        for (const struct field *field = type->fields; field->name; field++)
            leave_out(field->type, value + field->offset);
}

static bool load_record(struct loading *l, const struct type *type, json_object *json, char *value)
{
    const struct field *first = type->fields;
    if (first->shorthand && !json_object_is_type(json, json_type_object)) {
        leave_out(type, value);
        return load(l, first->type, json, value + first->offset, first->size);
    }
    if (!json_object_is_type(json, json_type_object))
        return refuse(l, "write keys and their values, in { }");
    if (!check_keys(l, type, json))
        return false;
    for (const struct field *field = type->fields; field->name; field++) {
        json_object *member = NULL;
        char *place = value + field->offset;
        if (l->is_public && !schema_may_see(EVERYONE, field->sight, NONE))
            continue;
        if (json_object_object_get_ex(json, field->name, &member)) {
            if (!load_member(l, field->name, field->type, member, place, field->size))
                return false;
            if (field->filled && json_length(member) == 0) {
                g_string_append_printf(l->pointer, "/%s", field->name);
                return refuse(l, "this list is empty; give at least one item");
            }
        } else if (field->optional) {
            leave_out(field->type, place);
        } else {
            return refuse(l, "the key \"%s\" is missing; add it", field->name);
        }
    }
    return true;
}

/* Records that are called by name need names that differ. */
static bool check_new_name(struct loading *l, const struct type *item, const char *first, int index)
{
    const struct field *field = item->kind == TYPE_RECORD ? schema_field(item, "name") : NULL;
    if (!field || field->type->kind != TYPE_LABEL || field->shorthand)
        return true;
    const char *name = first + index * item->size + field->offset;
    for (int i = 0; i < index; i++) {
        if (text_equal_folded(name, first + i * item->size + field->offset)) {
            g_string_append_printf(l->pointer, "/%d/name", index);
            return refuse(l, "the name \"%s\" is used twice; change one", name);
        }
    }
    return true;
}

static bool load_items(struct loading *l, const struct type *type, json_object *json, char *value,
                       size_t size)
{
    struct layout at = schema_layout(type, size);
    int count = (int)json_length(json);
    if (!json_object_is_type(json, json_type_array))
        return refuse(l, "write a list, in [ ]");
    if (type->kind == TYPE_ARRAY && count != at.capacity)
        return refuse(l, "this list has %d items; give exactly %d", count, at.capacity);
    if (count > at.capacity)
        return refuse(l, "this list has %d items; give at most %d", count, at.capacity);

    for (int i = 0; i < count; i++) {
        char digits[TEXT_NUMBER_SIZE];
        if (!load_member(l, text_of_number(i, digits), type->item,
                         json_object_array_get_idx(json, (size_t)i),
                         value + at.first + i * at.stride, at.stride) ||
            !check_new_name(l, type->item, value + at.first, i))
            return false;
    }
    if (type->kind == TYPE_LIST)
        *(int *)value = count;
    return true;
}

/* A name that is left out has zero, so that a price may be written {"gold": 3}. */
static bool load_by_name(struct loading *l, const struct type *type, json_object *json, char *value,
                         size_t size)
{
    if (!json_object_is_type(json, json_type_object))
        return refuse(l, "write a value for each %s, in { }", type->names->noun);
    struct layout at = schema_layout(type, size);
    ensure(names_count(type->names, l->box) <= at.capacity,
           "the array at %s has room for %d values, too few to give one to each %s",
           l->pointer->str, at.capacity, type->names->noun);
    for (int i = 0; i < names_count(type->names, l->box); i++)
        leave_out(type->item, value + i * at.stride);
    json_object_object_foreach (json, key, member) {
        int index = NONE;
        if (!find_name(l, type->names, key, &index) ||
            !load_member(l, key, type->item, member, value + index * at.stride, at.stride))
            return false;
    }
    return true;
}

static bool load(struct loading *l, const struct type *type, json_object *json, char *value,
                 size_t size)
{
    ensure(type->size == 0 || type->size == size,
           "the field at %s takes %zu bytes, but its type in the schema takes %zu", l->pointer->str,
           size, type->size);
    switch (type->kind) {
    case TYPE_NUMBER:
        return load_number(l, type, json, (int *)value);
    case TYPE_TIME:
        *(gint64 *)value = json_object_get_int64(json);
        return json_object_is_type(json, json_type_int) || refuse(l, "write a number of seconds");
    case TYPE_FLAG:
        *(bool *)value = json_object_get_boolean(json);
        return json_object_is_type(json, json_type_boolean) || refuse(l, "write true or false");
    case TYPE_TEXT:
    case TYPE_LABEL:
        return load_text(l, type, json, value, size);
    case TYPE_NAME:
        return load_name(l, type, json, (int *)value);
    case TYPE_SET:
        return load_set(l, type, json, (bool *)value, size);
    case TYPE_RECORD:
        return load_record(l, type, json, value);
    case TYPE_LIST:
    case TYPE_ARRAY:
        return load_items(l, type, json, value, size);
    case TYPE_BY_NAME:
        return load_by_name(l, type, json, value, size);
    }
    abort_on_bug("the schema has a type of unknown kind %d", type->kind);
}

bool schema_load(const struct type *type, json_object *json, const struct box *box, void *value,
                 char **where, GError **error)
{
    g_autoptr(GString) pointer = g_string_new(NULL);
    if (load(&(struct loading){box, pointer, error, false}, type, json, value, type->size))
        return true;
    if (where)
        *where = g_strdup(pointer->str);
    else if (pointer->len > 0)
        g_prefix_error(error, "%s: ", pointer->str);
    return false;
}

bool schema_load_public(const struct type *type, json_object *json, const struct box *box,
                        void *value, GError **error)
{
    g_autoptr(GString) pointer = g_string_new(NULL);
    return load(&(struct loading){box, pointer, error, true}, type, json, value, type->size);
}

bool schema_load_field(const struct field *field, json_object *json, const struct box *box,
                       void *record, GError **error)
{
    g_autoptr(GString) pointer = g_string_new(NULL);
    char *value = (char *)record + field->offset;
    if (field->type->kind == TYPE_SET)
        memset(value, 0, field->size);
    return load(&(struct loading){box, pointer, error, false}, field->type, json, value,
                field->size);
}
