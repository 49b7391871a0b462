#include "engine/state/migration.h"

#include "engine/state/options.h"

#define COMPONENT_ENDING ".json"

#define FOR_EACH_STEP(step, game, from)                                                            \
    for (const struct revision *step = first_step(game, from); step->number; step++)

static const struct revision *first_step(const struct game *game, int from)
{
    static const struct revision none = {0};
    const struct revision *step = game->revisions ? game->revisions : &none;
    while (step->number && step->number <= from)
        step++;
    return step;
}

bool migration_knows(const struct game *game, int revision)
{
    return revision >= MIN(game->revision, 1) && revision <= game->revision;
}

bool migration_plays_alike(const struct game *game, int from)
{
    int reached = from;
    FOR_EACH_STEP(step, game, from)
    if (step->plays_alike && step->number == reached + 1)
        reached++;
    return reached == game->revision;
}

static json_object *old_options_of(const struct revision *step)
{
    json_object *options = json_object_new_object();
    g_auto(GStrv) settings = g_strsplit(step->old_options ? step->old_options : "", " ", -1);
    for (char **setting = settings; *setting; setting++) {
        g_autofree char *key = NULL;
        g_autofree char *value = NULL;
        if (option_split(*setting, &key, &value, NULL))
            json_set_string(options, key, value);
    }
    return options;
}

/* An option that a later step renames is not in the schema, so its value's look must decide. */
static json_object *as_in_state(const struct field *option, const char *value)
{
    bool flag = false;
    int number = 0;
    if ((!option || option->type->kind == TYPE_NUMBER) && text_to_int(value, &number))
        return json_object_new_int(number);
    if ((!option || option->type->kind == TYPE_FLAG) && text_to_bool(value, &flag))
        return json_object_new_boolean(flag);
    bool is_set = option && option->type->kind == TYPE_SET && option->type->names->words;
    return is_set ? schema_read_set(option->type->names, value, NULL, NULL)
                  : json_object_new_string(value);
}

static void keep_old_options(const struct game *game, const struct revision *step,
                             json_object *state)
{
    g_autoptr(json_object) old = old_options_of(step);
    json_object_object_foreach (old, key, value) {
        g_autofree char *name = g_strdelimit(g_strdup(key), "-", '_');
        migrate_add(state, "/options", "{}");
        json_object *options = json_member(state, "options", json_type_object);
        if (options)
            json_set(options, name, as_in_state(option_find(game, key), json_string(value)));
    }
}

void migration_of_state(const struct game *game, int from, json_object *state)
{
    if (!json_object_is_type(state, json_type_object))
        return;
    FOR_EACH_STEP(step, game, from)
    {
        if (step->state)
            step->state(state);
        keep_old_options(game, step, state);
    }
}

void migration_of_options(const struct game *game, int from, json_object *options)
{
    FOR_EACH_STEP(step, game, from)
    {
        if (step->options)
            step->options(options);
        g_autoptr(json_object) old = old_options_of(step);
        json_object_object_foreach (old, key, value)
            json_set(options, key, json_object_get(value));
    }
}

/* Leaves out the rulebook. NULL if any other file is not JSON. */
static json_object *parse_components(json_object *texts)
{
    g_autoptr(json_object) parsed = json_object_new_object();
    json_object_object_foreach (texts, file, text) {
        json_object *value = NULL;
        if (!g_str_has_suffix(file, COMPONENT_ENDING))
            continue;
        if (!json_string(text) || !json_parse(json_string(text), NULL, &value, NULL))
            return NULL;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(COMPONENT_ENDING));
        json_set(parsed, name, value);
    }
    return g_steal_pointer(&parsed);
}

void migration_of_components(const struct game *game, int from, json_object *texts)
{
    g_autoptr(json_object) before = first_step(game, from)->number ? parse_components(texts) : NULL;
    if (!before)
        return;
    g_autoptr(json_object) after = parse_components(texts);
    FOR_EACH_STEP(step, game, from)
    if (step->components)
        step->components(after);

    json_object_object_foreach (before, old_name, old_value) {
        (void)old_value;
        g_autofree char *file = g_strconcat(old_name, COMPONENT_ENDING, NULL);
        if (!json_object_object_get_ex(after, old_name, NULL))
            json_object_object_del(texts, file);
    }
    json_object_object_foreach (after, name, value) {
        g_autofree char *file = g_strconcat(name, COMPONENT_ENDING, NULL);
        if (!json_object_equal(value, json_object_object_get(before, name)))
            json_take_string(texts, file, json_format(value));
    }
}

/* Leaves the JSON Pointer of that very object in `path`. */
static bool find_again(json_object *at, const json_object *wanted, GString *path)
{
    size_t length = path->len;
    if (at == wanted)
        return true;
    for (size_t i = 0; json_object_is_type(at, json_type_array) && i < json_length(at); i++) {
        g_string_append_printf(g_string_truncate(path, length), "/%zu", i);
        if (find_again(json_object_array_get_idx(at, i), wanted, path))
            return true;
    }
    if (!json_object_is_type(at, json_type_object))
        return false;
    json_object_object_foreach (at, key, member) {
        g_string_append_printf(g_string_truncate(path, length), "/%s", key);
        if (find_again(member, wanted, path))
            return true;
    }
    return false;
}

/*
 * A migration is code, so the only way to learn where it moves a place is to put the value there,
 * run it, and look for that same object afterwards. Null is no object, so an empty one stands in.
 */
void migration_of_adjustment(const struct game *game, int from, json_object *state, char **pointer,
                             char **value)
{
    g_autoptr(json_object) whole = NULL;
    json_object *typed = NULL;
    if (**pointer != '/' || !state || json_object_deep_copy(state, &whole, NULL) != 0 ||
        !json_parse_typed(*value, &typed, NULL))
        return;
    g_autoptr(json_object) tracer = typed ? typed : json_object_new_object();
    if (json_pointer_set(&whole, *pointer, json_object_get(tracer)) != 0) {
        json_object_put(tracer);
        return;
    }
    migration_of_state(game, from, whole);

    g_autoptr(GString) path = g_string_new(NULL);
    if (!find_again(whole, tracer, path))
        return;
    if (g_str_has_suffix(*pointer, "/-"))
        g_string_append(g_string_truncate(path, strrchr(path->str, '/') - path->str), "/-");
    g_free(*pointer);
    *pointer = g_strdup(path->str);
    if (json_object_is_type(typed, json_type_object) ||
        json_object_is_type(typed, json_type_array)) {
        g_free(*value);
        *value = g_strchomp(json_format_line(typed));
    }
}
