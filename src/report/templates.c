#include "report/templates.h"

#include <string.h>

#include "base/assets.h"
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "report/markdown.h"
#include "report/mustache.h"

#define STANDARD_FOLDER "templates/"

typedef struct search {
    const struct templates *source;
    json_object *found; /* every source that was asked for */
    GError *unreadable;
} search;

static void search_clear(search *s)
{
    json_object_put(s->found);
    g_clear_error(&s->unreadable);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(search, search_clear)

GPtrArray *templates_standard_names(void)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, STANDARD_FOLDER))
            g_ptr_array_add(names, g_strdup(asset->path + strlen(STANDARD_FOLDER)));
    text_sort(names);
    return names;
}

const char *templates_standard_source(const char *name)
{
    g_autofree char *path = g_strconcat(STANDARD_FOLDER, name, NULL);
    return asset_find(path);
}

static char *override_path(const struct templates *source, const char *name)
{
    g_autofree char *path =
        source->folder && !strstr(name, "..") ? path_join(source->folder, name) : NULL;
    return path && file_exists(path) ? g_steal_pointer(&path) : NULL;
}

static const char *find(const char *name, void *data)
{
    search *s = data;
    g_autofree char *path = override_path(s->source, name);
    if (s->source->frozen)
        json_set_string(s->found, name, json_member_string(s->source->frozen, name));
    else if (path && !s->unreadable)
        json_take_string(s->found, name, file_read_text(path, &s->unreadable));
    else
        json_set_string(s->found, name, templates_standard_source(name));
    return json_member_string(s->found, name);
}

/* The renderer's message starts with the template's name, and the user needs its path. */
static bool explain(search *s, GError **error)
{
    if (!error)
        return false;
    if (s->unreadable) {
        g_clear_error(error);
        g_propagate_error(error, g_steal_pointer(&s->unreadable));
        return false;
    }
    g_autofree char *name = g_strndup((*error)->message, strcspn((*error)->message, ":"));
    g_autofree char *path = override_path(s->source, name);
    return path && fail_within(error, "%s/", s->source->folder);
}

char *templates_render(const struct templates *source, const char *name, json_object *context,
                       GError **error)
{
    g_auto(search) s = {source, json_object_new_object(), NULL};
    struct mustache_options options = {
        find, &s,
        g_str_has_suffix(name, ".html") || g_str_has_suffix(name, ".xml") ? html_escape
                                                                          : markdown_escape,
        source->shelf};
    char *text = mustache_render(name, context, &options, error);
    if (!text)
        explain(&s, error);
    return text;
}

bool templates_freeze(const struct templates *source, const char *name, json_object *frozen,
                      GError **error)
{
    g_auto(search) s = {source, json_object_get(frozen), NULL};
    return mustache_check(name, &(struct mustache_options){.find = find, .data = &s}, error) ||
           explain(&s, error);
}

json_object *templates_in_use(const struct templates *source, GError **error)
{
    g_autoptr(json_object) sources = json_object_new_object();
    g_autoptr(GPtrArray) names = templates_standard_names();
    for (guint i = 0; i < names->len; i++)
        if (!templates_freeze(source, names->pdata[i], sources, error))
            return NULL;
    return g_steal_pointer(&sources);
}

bool templates_check(const struct templates *source, GError **error)
{
    g_autoptr(json_object) sources = templates_in_use(source, error);
    return sources;
}

char *templates_guess_name(const char *wrong)
{
    g_autoptr(GPtrArray) names = templates_standard_names();
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(wrong, (const char *const *)names->pdata);
    g_autofree char *file = g_path_get_basename(wrong);
    size_t stem = strcspn(file, ".");
    for (char **name = (char **)names->pdata; !nearest && *name; name++) {
        g_autofree char *own = g_path_get_basename(*name);
        if (g_ascii_strncasecmp(own, file, stem) == 0 && own[stem] == '.')
            nearest = *name;
    }
    return g_strdup(nearest);
}

bool templates_are_standard(json_object *frozen)
{
    json_object_object_foreach (frozen, name, source)
        if (g_strcmp0(json_string(source), templates_standard_source(name)) != 0)
            return false;
    return true;
}

/* False, not absent: Mustache would look an absent key up in the sections around. */
static void set_markdown(json_object *context, const char *key, char *markdown)
{
    if (markdown)
        json_take_string(context, key, markdown);
    else
        json_set_bool(context, key, false);
}

void context_set_code(json_object *context, const char *key, const char *text)
{
    g_autofree char *straight = text ? text_without_overrides(text) : NULL;
    set_markdown(context, key, straight ? markdown_code(straight) : NULL);
}

void context_set_block(json_object *context, const char *key, const char *text)
{
    set_markdown(context, key, text ? markdown_fence(text) : NULL);
}

void context_set_list(json_object *context, const char *key, json_object *list)
{
    g_autofree char *flag = g_strconcat("has_", key, NULL);
    json_set_bool(context, flag, json_length(list) > 0);
    json_set(context, key, list);
}
