/*
 * Lays out a script's state as a C struct, and gives it a schema. declare.lua has checked its form.
 */
#include "base/error.h"
#include "lua/scripted.h"

enum {
    LARGEST_STATE = 256 * 1024,
};

static const struct names sights = WORDS(
    "sight", [SEEN_BY_NOBODY] = "secret", [SEEN_BY_OWNER] = "owned", [SEEN_BY_EVERYONE] = "public");

static size_t aligned(size_t size)
{
    return (size + sizeof(int) - 1) / sizeof(int) * sizeof(int);
}

#define refuse(declared, format, ...)                                                              \
    fail(error, EX_DATAERR, GAME_SCRIPT ":%d: " format, json_member_int(declared, "line", 1),      \
         __VA_ARGS__)

static bool make_names(struct scripted *s, json_object *declared, struct type *type, GError **error)
{
    json_object *list = list_in(declared, "names");
    struct names *names = scripted_alloc(s, 1, sizeof *names);
    const char **words = scripted_alloc(s, json_length(list), sizeof *words);
    *names = (struct names){json_member_string(declared, "noun"), words,
                            .word_count = (int)json_length(list)};
    for (int i = 0; i < names->word_count; i++) {
        words[i] = json_string(item_at(list, (size_t)i));
        const char *fault = component_name_fault(words[i]);
        if (fault || strlen(words[i]) >= NAME_SIZE)
            return refuse(declared, "\"%s\": %s", words[i],
                          fault ? fault : "this name is too long");
    }
    int clash = word_find_clash(names, NULL);
    *type = *NAME_OR_NONE(names);
    return clash == NONE ||
           refuse(declared, "an order could not tell \"%s\" from another of these names",
                  words[clash]);
}

/* The fields start at `offset`, which leaves the state's own record room for its box. */
static void make_record(struct scripted *s, json_object *declared, size_t offset, struct type *type)
{
    json_object *list = list_in(declared, "fields");
    struct field *fields = scripted_alloc(s, json_length(list) + 1, sizeof *fields);
    for (size_t i = 0; i < json_length(list); i++) {
        json_object *field = item_at(list, i);
        const struct type *own = scripted_type(s, field, "type");

        /* Each is optional, so that a mended script may add a field. */
        fields[i] = (struct field){
            json_member_string(field, "name"),
            offset,
            own->size,
            own,
            names_find(&sights, NULL, json_member_string(field, "sight")),
            .counted = json_member_bool(field, "counted"),
            .owner = json_member_bool(field, "owner"),
            .optional = true,
            .changeable = json_member_bool(field, "changeable"),
            .initial = json_member_string(field, "initial"),
            .help = json_member_string(field, "help"),
        };
        offset += aligned(own->size);
    }
    *type = (struct type){TYPE_RECORD, MAX(offset, sizeof(int)), .fields = fields};
}

/* Items lie end to end, so one that is a list or a map is padded to keep the next one aligned. */
static const struct type *as_item(struct scripted *s, const struct type *type)
{
    if (!type->item)
        return type;
    struct type *padded = scripted_alloc(s, 1, sizeof *padded);
    *padded = *type;
    padded->size = aligned(type->size);
    return padded;
}

/* A list keeps its limit in `most`, since padding may leave room for more. */
static void make_container(struct scripted *s, json_object *declared, struct type *type)
{
    const struct type *item = as_item(s, scripted_type(s, declared, "item"));
    size_t count = (size_t)json_member_int(declared, "most", 0);
    if (count > 0) {
        *type = (struct type){TYPE_LIST, sizeof(int) + count * item->size, .most = (int)count,
                              .item = item};
        return;
    }
    const struct names *keys = scripted_type(s, declared, "keys")->names;
    count = (size_t)(keys == &seat_names ? s->game.most_seats : keys->word_count);
    *type = (struct type){TYPE_BY_NAME, count * item->size, .names = keys, .item = item};
}

/* Sizes are exact, since the engine takes a text's or a list's limit from its size. */
static bool make_type(struct scripted *s, json_object *declared, struct type *type, GError **error)
{
    const char *kind = json_member_string(declared, "kind");
    if (g_str_equal(kind, "number"))
        *type =
            *NUMBER(json_member_int(declared, "least", 0), json_member_int(declared, "most", 0));
    else if (g_str_equal(kind, "flag"))
        *type = *FLAG;
    else if (g_str_equal(kind, "text"))
        *type = (struct type){TYPE_TEXT, .size = (size_t)json_member_int(declared, "most", 0) + 1};
    else if (g_str_equal(kind, "seat"))
        *type = *SEAT_OR_NONE;
    else if (g_str_equal(kind, "names"))
        return make_names(s, declared, type, error);
    else if (g_str_equal(kind, "record"))
        make_record(s, declared, json_member_bool(declared, "is_state") ? sizeof(void *) : 0, type);
    else
        make_container(s, declared, type);
    return type->size <= LARGEST_STATE ||
           refuse(declared, "this needs room for over %d KiB; give its lists a smaller limit",
                  LARGEST_STATE / 1024);
}

/* Each type is declared after those that it is made of, and the state's is the last. */
bool scripted_make_types(struct scripted *s, GError **error)
{
    json_object *list = list_in(s->declared, "types");
    struct type *types = scripted_alloc(s, json_length(list), sizeof *types);
    s->kinds = scripted_alloc(s, json_length(list), sizeof(void *));
    for (size_t i = 0; i < json_length(list); i++) {
        if (!make_type(s, item_at(list, i), &types[i], error))
            return false;
        s->game.state = s->kinds[i] = &types[i];
    }
    return true;
}
