#include "engine/state/options.h"

#include "base/error.h"
#include "base/json_scan.h"

bool option_split(const char *setting, char **key, char **value, GError **error)
{
    const char *equals = strchr(setting, '=');
    if (!equals || equals == setting || !g_utf8_validate(setting, -1, NULL))
        return fail(error, EX_DATAERR, "\"%s\" is not an option; write KEY=VALUE", setting);
    *key = g_strstrip(g_ascii_strdown(setting, equals - setting));
    *value = g_strstrip(g_strdup(equals + 1));
    return true;
}

const struct field *options_of(const struct game *game)
{
    static const struct field none[] = {{0}};
    const struct field *record = schema_field(game->state, "options");
    return record ? record->type->fields : none;
}

char *option_key(const struct field *option)
{
    return g_strdelimit(g_strdup(option->name), "_", '-');
}

const struct field *option_find(const struct game *game, const char *key)
{
    g_autofree char *name = g_strdelimit(g_strdup(key), "-", '_');
    for (const struct field *option = options_of(game); option->name; option++)
        if (g_str_equal(option->name, name))
            return option;
    return NULL;
}

char *option_values(const struct field *option)
{
    const struct type *type = option->type;
    if (type->kind == TYPE_FLAG)
        return g_strdup("yes or no");
    if (type->kind == TYPE_NUMBER)
        return g_strdup_printf("%d to %d", type->least, type->most);
    bool is_set = type->kind == TYPE_SET;
    if (!type->names->words)
        return g_strdup_printf(is_set ? "all, none, or a list of %s names" : "any %s",
                               type->names->noun);
    GString *words = g_string_new(is_set ? "all, none, or some of " : NULL);
    for (int i = 0; i < type->names->word_count; i++)
        text_append_item(words, type->names->words[i], i, type->names->word_count,
                         is_set ? "and" : "or");
    return g_string_free(words, FALSE);
}

static void *record_in(const rules *r, struct state *g)
{
    return (char *)g + schema_field(r->game->state, "options")->offset;
}

static bool apply_setting(const rules *r, struct state *g, const char *setting, GError **error)
{
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    if (!option_split(setting, &key, &value, error))
        return false;
    const struct field *option = option_find(r->game, key);
    if (!option)
        return fail(error, EX_DATAERR, "%s has no option \"%s\"; \"turnpost rules %s\" lists them",
                    r->game->name, key, r->game->name);
    return schema_set(option, value, r->box, record_in(r, g), error) ||
           fail_within(error, "%s: ", setting);
}

/* A file may give a value as JSON does, or as a person would type it. */
static char *as_typed(json_object *value)
{
    if (!json_object_is_type(value, json_type_array))
        return g_strdup(json_object_get_string(value) ?: "");
    GString *text = g_string_new(json_length(value) > 0 ? NULL : "none");
    for (size_t i = 0; i < json_length(value); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "," : "",
                               json_object_get_string(json_object_array_get_idx(value, i))
                                   ?: "null");
    return g_string_free(text, FALSE);
}

json_object *options_read_defaults(const rules *r, const components *parts, GError **error)
{
    const char *text = json_member_string(parts->texts, COMPONENT_OPTIONS);
    const char *origin = components_origin(parts, COMPONENT_OPTIONS);
    g_autoptr(json_object) settings = json_object_new_array();
    g_autoptr(json_object) given = NULL;
    if (!text || !components_take_options(r->game))
        return g_steal_pointer(&settings);
    if (!json_parse(text, origin, &given, error))
        return NULL;
    if (!json_object_is_type(given, json_type_object)) {
        error_set(error, EX_DATAERR, "%s:%d: write options and their values, in { }", origin,
                  json_scan_pointer(text, ""));
        return NULL;
    }
    json_object_object_foreach (given, key, value) {
        g_autofree struct state *trial = state_new(r);
        g_autofree char *typed = as_typed(value);
        g_autofree char *setting = g_strconcat(key, "=", typed, NULL);
        g_autofree char *pointer = g_strconcat("/", key, NULL);
        if (!apply_setting(r, trial, setting, error) &&
            !fail_within(error, "%s:%d: ", origin, json_scan_pointer(text, pointer)))
            return NULL;
        json_append_string(settings, setting);
    }
    return g_steal_pointer(&settings);
}

struct state *options_apply(const rules *r, const char *const *settings, const char **warning,
                            GError **error)
{
    g_autofree struct state *g = state_new(r);
    for (const struct field *option = options_of(r->game); option->name; option++) {
        if (!option->initial)
            memset((char *)record_in(r, g) + option->offset,
                   option->type->kind == TYPE_SET ? 0 : NONE, option->size);
        else if (!schema_set(option, option->initial, r->box, record_in(r, g), error))
            return NULL;
    }
    for (size_t i = 0; i < json_length(r->defaults); i++)
        if (!apply_setting(r, g, json_string(json_object_array_get_idx(r->defaults, i)), error))
            return NULL;
    for (; settings && *settings; settings++)
        if (!apply_setting(r, g, *settings, error))
            return NULL;

    const char *unheeded = NULL;
    const char *why =
        r->game->settle_options ? r->game->settle_options(g, warning ? warning : &unheeded) : NULL;
    if (!why)
        return g_steal_pointer(&g);
    error_set(error, EX_DATAERR, "%s", why);
    return NULL;
}

char **options_for_balanced_pace(const struct game *game)
{
    return g_strsplit(game->balanced_options ? game->balanced_options : "", " ", -1);
}

static char *show_set(const rules *r, const struct names *names, const bool *members)
{
    g_autoptr(GString) text = g_string_new(NULL);
    bool has_all = true;
    for (int i = 0; i < names_count(names, r->box); i++) {
        has_all &= members[i];
        if (members[i])
            g_string_append_printf(text, "%s%s", text->len ? "," : "", names_at(names, r->box, i));
    }
    if (text->len == 0)
        return g_strdup("none");
    return g_strdup(has_all ? "all" : text->str);
}

json_object *options_show(const rules *r, const struct state *g)
{
    json_object *shown = json_object_new_object();
    for (const struct field *option = options_of(r->game); option->name; option++) {
        const char *value = (const char *)record_in(r, (struct state *)g) + option->offset;
        g_autofree char *key = option_key(option);
        if (option->type->kind == TYPE_FLAG)
            json_set_string(shown, key, *(const bool *)value ? "yes" : "no");
        else if (option->type->kind == TYPE_NUMBER)
            json_take_string(shown, key, g_strdup_printf("%d", *(const int *)value));
        else if (option->type->kind == TYPE_SET)
            json_take_string(shown, key, show_set(r, option->type->names, (const bool *)value));
        else
            json_set_string(shown, key, name_of(g, option->type->names, *(const int *)value));
    }
    return shown;
}

json_object *options_as_settings(json_object *options)
{
    json_object *settings = json_object_new_array();
    json_object_object_foreach (options, key, value) {
        g_autofree char *setting = g_strconcat(key, "=", json_object_get_string(value), NULL);
        json_append_string(settings, setting);
    }
    return settings;
}

struct state *options_apply_list(const rules *r, json_object *settings, const char **warning,
                                 GError **error)
{
    g_autofree const char **texts = g_new0(const char *, json_length(settings) + 1);
    for (size_t i = 0; i < json_length(settings); i++)
        texts[i] = json_string(json_object_array_get_idx(settings, i));
    return options_apply(r, texts, warning, error);
}
