#include "report/mustache.h"

#include <string.h>

#include "base/json.h"
#include "base/text.h"
#include "report/mustache_parse.h"

enum {
    DEEPEST = 64, /* sections and partials, one within another */
    MOST_STEPS = 5 * 1000 * 1000,
    MEBIBYTE = 1024 * 1024,
    LONGEST_OUTPUT = 16 * MEBIBYTE,
};

/* The templates parsed so far, so that a partial in a loop is read once. */
struct shelf {
    const struct mustache_options *options;
    GHashTable *stencils;
};

struct render {
    struct shelf shelf;
    GString *out;
    size_t steps;
};

/* One level of nesting. Levels link outwards, and so make the stack of contexts. */
struct scope {
    const struct scope *outer;
    int depth;
    json_object *context;
    const stencil *stencil;
    const char *indent;
};

static bool render_tokens(struct render *r, const struct scope *scope, guint from, guint to,
                          GError **error);

GHashTable *mustache_shelf_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)stencil_free);
}

/* Blames a missing template on a line of the one that includes it, if any does. */
static stencil *load(struct shelf *shelf, const char *name, const stencil *includer, int line,
                     GError **error)
{
    stencil *s = g_hash_table_lookup(shelf->stencils, name);
    if (s)
        return s;
    const char *source = shelf->options->find(name, shelf->options->data);
    if (!source) {
        error_set(error, EX_CONFIG, "%s:%d: there is no template \"%s\"; add it, or mend the name",
                  includer ? includer->name : name, line, name);
        return NULL;
    }
    s = stencil_parse(name, source, error);
    if (s)
        g_hash_table_insert(shelf->stencils, s->name, s);
    return s;
}

/* Only a name's first part is sought outwards; the rest must lie within what that finds. */
static json_object *look_up(struct render *r, const struct scope *scope, char **path)
{
    if (!*path)
        return scope->context;
    json_object *value = NULL;
    for (; scope && !json_object_object_get_ex(scope->context, *path, &value); scope = scope->outer)
        r->steps++;
    while (value && *++path)
        value = json_object_object_get(value, *path);
    return value;
}

static bool is_truthy(json_object *value)
{
    switch (json_object_get_type(value)) {
    case json_type_null:
        return false;
    case json_type_boolean:
    case json_type_string:
        return json_object_get_boolean(value);
    case json_type_array:
        return json_length(value) > 0;
    default:
        return true;
    }
}

static bool render_variable(struct render *r, const struct scope *scope, const struct token *tag,
                            GError **error)
{
    json_object *value = look_up(r, scope, tag->path);
    if (!value)
        return true;
    if (json_object_is_type(value, json_type_array) || json_object_is_type(value, json_type_object))
        return fail_at(error, scope->stencil, tag->line,
                       "\"%s\" holds several values; go through them with {{#%s}}", tag->text,
                       tag->text);

    /* json-c would write 0.1 to seventeen digits. */
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text =
        json_object_is_type(value, json_type_double)
            ? g_ascii_formatd(number, sizeof number, "%.15g", json_object_get_double(value))
            : json_object_get_string(value);

    /* New text has lost its overrides on the way in, but a stored match may still have some. */
    g_autofree char *straight = text_has_overrides(text) ? text_without_overrides(text) : NULL;
    text = straight ? straight : text;
    if (tag->kind == TOKEN_ESCAPED && r->shelf.options->escape)
        r->shelf.options->escape(r->out, text);
    else
        g_string_append(r->out, text);
    return true;
}

static struct scope within(const struct scope *outer)
{
    struct scope inner = *outer;
    inner.outer = outer;
    inner.depth++;
    return inner;
}

static bool render_section(struct render *r, const struct scope *scope, guint index, GError **error)
{
    const struct token *tag = stencil_token(scope->stencil, index);
    json_object *value = look_up(r, scope, tag->path);
    struct scope inner = within(scope);
    if (tag->kind == TOKEN_INVERTED)
        return is_truthy(value) || render_tokens(r, &inner, index + 1, tag->end, error);

    bool is_list = json_object_is_type(value, json_type_array);
    size_t count = is_list ? json_length(value) : is_truthy(value);
    for (size_t i = 0; i < count; i++, r->steps++) {
        inner.context = is_list ? json_object_array_get_idx(value, i) : value;
        if (!render_tokens(r, &inner, index + 1, tag->end, error))
            return false;
    }
    return true;
}

static bool render_partial(struct render *r, const struct scope *scope, const struct token *tag,
                           GError **error)
{
    g_autofree char *indent = tag->indent ? g_strconcat(scope->indent, tag->indent, NULL) : NULL;
    struct scope inner = within(scope);
    inner.indent = indent ? indent : "";
    inner.stencil = load(&r->shelf, tag->text, scope->stencil, tag->line, error);
    r->steps += strlen(inner.indent);
    return inner.stencil && render_tokens(r, &inner, 0, inner.stencil->tokens->len, error);
}

static bool render_token(struct render *r, const struct scope *scope, guint index, GError **error)
{
    const struct token *token = stencil_token(scope->stencil, index);
    switch (token->kind) {
    case TOKEN_LINE_START:
        g_string_append(r->out, scope->indent);
        return true;
    case TOKEN_TEXT:
        g_string_append(r->out, token->text);
        return true;
    case TOKEN_ESCAPED:
    case TOKEN_VERBATIM:
        return render_variable(r, scope, token, error);
    case TOKEN_SECTION:
    case TOKEN_INVERTED:
        return render_section(r, scope, index, error);
    case TOKEN_PARTIAL:
        return render_partial(r, scope, token, error);
    default:
        return true;
    }
}

static bool check_limits(const struct render *r, const struct scope *scope, int line,
                         GError **error)
{
    if (scope->depth > DEEPEST)
        return fail_at(error, scope->stencil, line,
                       "sections and partials nest more than %d deep; look for a partial that "
                       "includes itself",
                       DEEPEST);
    if (r->steps > MOST_STEPS)
        return fail_at(error, scope->stencil, line,
                       "this takes more than %d steps; nest fewer loops", MOST_STEPS);
    if (r->out->len > LONGEST_OUTPUT)
        return fail_at(error, scope->stencil, line, "this writes more than %d MiB; repeat less",
                       LONGEST_OUTPUT / MEBIBYTE);
    return true;
}

static bool render_tokens(struct render *r, const struct scope *scope, guint from, guint to,
                          GError **error)
{
    for (guint i = from; i < to; i++, r->steps++) {
        const struct token *token = stencil_token(scope->stencil, i);
        if (!check_limits(r, scope, token->line, error) || !render_token(r, scope, i, error))
            return false;
        i = MAX(i, token->end);
    }
    return true;
}

char *mustache_render(const char *name, json_object *context,
                      const struct mustache_options *options, GError **error)
{
    g_autoptr(GHashTable) stencils =
        options->shelf ? g_hash_table_ref(options->shelf) : mustache_shelf_new();
    g_autoptr(GString) out = g_string_new(NULL);
    struct render r = {.shelf = {options, stencils}, .out = out};
    struct scope scope = {.context = context, .indent = ""};
    scope.stencil = load(&r.shelf, name, NULL, 1, error);
    if (!scope.stencil || !render_tokens(&r, &scope, 0, scope.stencil->tokens->len, error))
        return NULL;
    return g_string_free(g_steal_pointer(&out), FALSE);
}

static bool load_partials(struct shelf *shelf, const stencil *s, GQueue *unchecked, GError **error)
{
    for (guint i = 0; i < s->tokens->len; i++) {
        const struct token *tag = stencil_token(s, i);
        if (tag->kind != TOKEN_PARTIAL || g_hash_table_contains(shelf->stencils, tag->text))
            continue;
        stencil *partial = load(shelf, tag->text, s, tag->line, error);
        if (!partial)
            return false;
        g_queue_push_tail(unchecked, partial);
    }
    return true;
}

bool mustache_check(const char *name, const struct mustache_options *options, GError **error)
{
    g_autoptr(GHashTable) stencils = mustache_shelf_new();
    g_autoptr(GQueue) unchecked = g_queue_new();
    struct shelf shelf = {options, stencils};
    const stencil *s = load(&shelf, name, NULL, 1, error);
    if (!s)
        return false;
    for (; s; s = g_queue_pop_head(unchecked))
        if (!load_partials(&shelf, s, unchecked, error))
            return false;
    return true;
}
