/* The list of targets, and the handling of their inputs. */
#include "fuzz.h"

#include <glob.h>

#include "base/file.h"

enum {
    MOST_EDITS = 6,
    NOISE_SIZE = 24,
    LONGEST_SPLICE = 32,
};

const struct target *const targets[] = {
    &notation_target,   &maps_target,     &create_target,    &restore_target,
    &site_target,       &mail_target,     &players_target,   &templates_target,
    &orders_target,     &commands_target, &scenarios_target, &states_target,
    &components_target, &scripts_target,  &verify_target,    NULL,
};

void seed_add(GPtrArray *seeds, const char *format, ...)
{
    GString *text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(text, format, arguments);
    va_end(arguments);
    g_ptr_array_add(seeds, g_string_free_to_bytes(text));
}

void seeds_add_files(GPtrArray *seeds, const char *pattern_in_source_tree)
{
    g_autofree char *pattern = path_join(g_getenv("SOURCE_DIR"), pattern_in_source_tree);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        g_ptr_array_add(seeds, file_read(found.gl_pathv[i], NULL));
    globfree(&found);
}

void seeds_add_noise(GPtrArray *seeds, int count)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int i = 0; i < count; i++) {
        guint8 noise[NOISE_SIZE];
        for (int k = 0; k < NOISE_SIZE; k++)
            noise[k] = (guint8)g_rand_int(chance);
        g_ptr_array_add(seeds, g_bytes_new(noise, (size_t)g_rand_int_range(chance, 3, NOISE_SIZE)));
    }
}

struct feed feed_of(GBytes *input)
{
    size_t size = g_bytes_get_size(input);
    const guint8 *start = size ? g_bytes_get_data(input, NULL) : (const guint8 *)"";
    return (struct feed){start, start + size};
}

guint feed_number(struct feed *f, guint below)
{
    guint number = 0;
    for (guint range = 1; range < below && f->at < f->end; range <<= CHAR_BIT)
        number = number << CHAR_BIT | *f->at++;
    return number % below;
}

char *feed_text(struct feed *f)
{
    g_autoptr(GBytes) rest = g_bytes_new(f->at, (size_t)(f->end - f->at));
    f->at = f->end;
    return text_decode(rest);
}

char *feed_line(struct feed *f)
{
    const guint8 *start = f->at;
    const guint8 *end = memchr(start, '\n', (size_t)(f->end - start)) ?: f->end;
    f->at = end + (end < f->end);
    return g_strndup((const char *)start, (size_t)(end - start));
}

void bytes_splice(GString *bytes, struct feed *f)
{
    guint at = feed_number(f, (guint)bytes->len + 1);
    guint removed = feed_number(f, LONGEST_SPLICE);
    g_autofree char *added = feed_line(f);
    g_string_erase(bytes, at, (gssize)MIN(removed, bytes->len - at));
    g_string_insert(bytes, at, added);
}

/* A member of an object, or with no key an item of an array. */
struct slot {
    json_object *parent, *value;
    const char *key;
    size_t index;
};

static void list_slots(json_object *parent, GArray *slots)
{
    for (size_t i = 0; i < json_length(parent); i++) {
        g_array_append_vals(
            slots, &(struct slot){parent, json_object_array_get_idx(parent, i), NULL, i}, 1);
        list_slots(json_object_array_get_idx(parent, i), slots);
    }
    if (!json_object_is_type(parent, json_type_object))
        return;
    json_object_object_foreach (parent, key, value) {
        g_array_append_vals(slots, &(struct slot){parent, value, key, 0}, 1);
        list_slots(value, slots);
    }
}

static json_object *copy_of(json_object *value)
{
    json_object *copy = NULL;
    json_object_deep_copy(value, &copy, NULL);
    return copy;
}

/* A value from further on that stands in the same kind of place, and so is likely to load. */
static json_object *kindred(const GArray *slots, guint own, struct feed *f)
{
    const struct slot *slot = &g_array_index(slots, struct slot, own);
    guint skipped = feed_number(f, 64);
    for (guint i = 1; i <= slots->len; i++) {
        const struct slot *other = &g_array_index(slots, struct slot, (own + i) % slots->len);
        if (g_strcmp0(other->key, slot->key) == 0 &&
            (slot->key ||
             json_object_get_type(other->value) == json_object_get_type(slot->value)) &&
            skipped-- == 0)
            return copy_of(other->value);
    }
    return NULL;
}

static json_object *altered(json_object *value, struct feed *f)
{
    static const int edges[] = {-1, 0, 1, 2, 3, 5, 9, 10, 20, 26, 64, 99, 100, 999, 9999, G_MAXINT};
    switch (json_object_get_type(value)) {
    case json_type_boolean:
        return json_object_new_boolean(!json_object_get_boolean(value));
    case json_type_int:
        return json_object_new_int(edges[feed_number(f, G_N_ELEMENTS(edges))]);
    case json_type_array:
        return json_object_new_array();
    default:
        return NULL;
    }
}

static void edit(json_object *root, struct feed *f)
{
    enum {
        ALTER,
        REPLACE,
        REMOVE,
        ADD,
        EDITS
    };
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(struct slot));
    list_slots(root, slots);
    if (slots->len == 0)
        return;
    guint index = feed_number(f, slots->len);
    struct slot slot = g_array_index(slots, struct slot, index);
    guint kind = feed_number(f, EDITS);
    if (kind == REMOVE && slot.key) {
        json_object_object_del(slot.parent, slot.key);
    } else if (kind == REMOVE) {
        json_object_array_del_idx(slot.parent, slot.index, 1);
    } else if (kind == ADD && !slot.key) {
        for (guint copies = 1 << feed_number(f, 6); copies > 0; copies--)
            json_object_array_add(slot.parent, copy_of(slot.value));
    } else {
        json_object *value = kind == REPLACE ? kindred(slots, index, f) : altered(slot.value, f);
        if (slot.key)
            json_object_object_add(slot.parent, slot.key, value);
        else
            json_object_array_put_idx(slot.parent, slot.index, value);
    }
}

void json_scramble(json_object *root, struct feed *f)
{
    for (int edits = 0; edits < MOST_EDITS && f->at < f->end; edits++)
        edit(root, f);
}

GBytes *file_changed(GBytes *contents, struct feed *f)
{
    enum {
        WAYS = 8,
        SPLICE = WAYS - 3,
        CUT_SHORT,
        REPLACE
    };
    guint way = feed_number(f, WAYS);
    struct feed old = feed_of(contents);
    g_autoptr(GString) bytes = g_string_new_len((const char *)old.at, old.end - old.at);
    g_autoptr(json_object) tree = NULL;
    if (way < SPLICE && g_utf8_validate_len(bytes->str, bytes->len, NULL) &&
        json_parse(bytes->str, NULL, &tree, NULL)) {
        json_scramble(tree, f);
        char *text = json_format(tree);
        return g_bytes_new_take(text, strlen(text));
    }
    if (way == REPLACE) {
        g_autofree char *text = feed_text(f);
        g_string_assign(bytes, text);
    } else if (way == CUT_SHORT) {
        g_string_truncate(bytes, feed_number(f, (guint)bytes->len + 1));
    } else {
        bytes_splice(bytes, f);
    }
    return g_bytes_new(bytes->str, bytes->len);
}
