#include "engine/testing/cells.h"

#include <stdlib.h>

enum {
    WIDEST_CHANGE = 12, /* of a number: a value far from any that play gives would show little */
};

static const char *value_of(const struct cell *c, const struct state *g)
{
    return (const char *)g + c->offset;
}

static int number_of(const struct cell *c, const struct state *g)
{
    return *(const int *)value_of(c, g);
}

static void add_cells(GArray *cells, const struct state *g, struct cell whole);

static void add_fields(GArray *cells, const struct state *g, struct cell record)
{
    for (const struct field *field = record.type->fields; field->name; field++)
        if (field->owner)
            record.owner = *(const int *)(value_of(&record, g) + field->offset);
    for (const struct field *field = record.type->fields; field->name; field++) {
        struct cell member = record;
        member.offset += field->offset;
        member.size = field->size;
        member.type = field->type;
        member.sight = MIN(record.sight, field->sight);
        member.field = record.sight == SEEN_BY_EVERYONE ? field : record.field;
        add_cells(cells, g, member);
    }
}

static void add_items(GArray *cells, const struct state *g, struct cell whole)
{
    struct layout at = schema_layout(whole.type, whole.size);
    bool is_list = whole.type->kind == TYPE_LIST;
    int count = is_list ? number_of(&whole, g) : at.capacity;
    if (whole.type->kind == TYPE_BY_NAME)
        count = MIN(count, names_count(whole.type->names, box_of(g)));
    if (is_list) {
        struct cell length = whole;
        if (whole.field->counted && whole.field->type == whole.type)
            length.sight = SEEN_BY_EVERYONE;
        g_array_append_val(cells, length);
    }
    bool is_one_seats = whole.sight == SEEN_BY_OWNER && whole.owner != NONE;
    for (int i = 0; i < count; i++) {
        struct cell item = whole;
        item.offset += at.first + i * at.stride;
        item.size = at.stride;
        item.type = whole.type->item;
        item.owner = whole.type->names == &seat_names && !is_one_seats ? i : whole.owner;
        if (is_list) {
            item.list = whole.offset;
            item.before = i;
            item.after = count - 1 - i;
        }
        add_cells(cells, g, item);
    }
}

static void add_cells(GArray *cells, const struct state *g, struct cell whole)
{
    if (whole.type->fields)
        add_fields(cells, g, whole);
    else if (whole.type->item)
        add_items(cells, g, whole);
    else
        g_array_append_val(cells, whole);
}

static int compare_offsets(const void *a, const void *b)
{
    size_t first = ((const struct cell *)a)->offset;
    size_t second = ((const struct cell *)b)->offset;
    return (first > second) - (first < second);
}

GArray *cells_of(const rules *r, const struct state *g)
{
    static const struct field whole_state = {.name = "state"};
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(struct cell));
    add_cells(cells, g,
              (struct cell){0, r->game->state->size, r->game->state, &whole_state, SEEN_BY_EVERYONE,
                            .owner = NONE});
    g_array_sort(cells, compare_offsets);
    return cells;
}

const struct cell *cells_find(const GArray *cells, size_t offset)
{
    if (cells->len == 0)
        return NULL;
    return bsearch(&(struct cell){.offset = offset}, cells->data, cells->len, sizeof(struct cell),
                   compare_offsets);
}

bool cell_is_seen_by(const struct cell *c, int viewer)
{
    return schema_may_see(viewer, c->sight, c->owner);
}

bool cell_is_same(const struct cell *c, const struct state *a, const struct state *b)
{
    if (c->type->kind == TYPE_TEXT)
        return g_str_equal(value_of(c, a), value_of(c, b));
    if (c->type->kind == TYPE_FLAG)
        return *value_of(c, a) == *value_of(c, b);
    return number_of(c, a) == number_of(c, b);
}

struct phrase cell_text(const struct cell *c, const struct state *g)
{
    struct phrase text;
    phrase_clear(&text);
    if (c->type->kind == TYPE_TEXT)
        phrase_add(&text, "%s", value_of(c, g));
    else if (c->type->kind == TYPE_FLAG)
        phrase_add(&text, "%s", *value_of(c, g) ? "true" : "false");
    else if (c->type->kind != TYPE_NAME)
        phrase_add(&text, "%d", number_of(c, g));
    else if (number_of(c, g) != NONE)
        phrase_add(&text, "%s", name_of(g, c->type->names, number_of(c, g)));
    return text;
}

struct phrase cell_title(const struct cell *c, const struct state *g)
{
    struct phrase title = {0};
    if (c->type->kind == TYPE_LIST)
        phrase_add(&title, "the length of ");
    if (c->owner != NONE)
        phrase_add(&title, "%s's ", seat_name(g, c->owner));
    phrase_add(&title, "`%s`", c->field->name);
    return title;
}

/* Any two flags or lengths may well be equal, so those are never taken for copies. */
static bool is_same_kind(const struct type *a, const struct type *b)
{
    return a->kind == b->kind && a->kind != TYPE_FLAG && a->kind != TYPE_LIST &&
           a->least == b->least && a->most == b->most;
}

bool cell_has_copy_in_sight(const struct cell *c, const GArray *cells, const struct state *g,
                            int viewer)
{
    struct phrase text = cell_text(c, g);
    for (guint i = 0; i < cells->len; i++) {
        const struct cell *other = cell_at(cells, i);
        if (other->owner == c->owner && cell_is_seen_by(other, viewer) &&
            is_same_kind(c->type, other->type) && g_str_equal(cell_text(other, g).text, text.text))
            return true;
    }
    return false;
}

static bool change_number(int *value, int least, int most, GRand *chance)
{
    if (least >= most)
        return false;
    if (*value < least) {
        *value = g_rand_int_range(chance, least, most + 1);
        return true;
    }
    int other = g_rand_int_range(chance, least, most);
    *value = other + (other >= *value);
    return true;
}

bool cell_change(const struct cell *c, struct state *g, GRand *chance)
{
    char *value = (char *)g + c->offset;
    int *number = (int *)value;
    switch (c->type->kind) {
    case TYPE_FLAG:
        *(bool *)value = !*(bool *)value;
        return true;
    case TYPE_TEXT:
        return *value && g_strlcpy(value, g_str_equal(value, "q") ? "z" : "q", c->size);
    case TYPE_NAME:
        return change_number(number, 0, names_count(c->type->names, box_of(g)) - 1, chance);
    case TYPE_NUMBER:
        return change_number(number, MAX(c->type->least, *number - WIDEST_CHANGE),
                             MIN(c->type->most, *number + WIDEST_CHANGE), chance);
    case TYPE_LIST:
        if (*number == 0)
            return false;
        *number = g_rand_boolean(chance) ? *number - 1 : 0;
        return true;
    default:
        return false;
    }
}
