#include "base/error.h"
#include "engine/state/rules.h"

struct state *state_new(const rules *r)
{
    const struct box **g = g_malloc0(r->game->state->size);
    *g = r->box;
    return (struct state *)g;
}

struct state *state_copy(const rules *r, const struct state *g)
{
    return g_memdup2(g, r->game->state->size);
}

json_object *state_save(const rules *r, const struct state *g, int viewer)
{
    return schema_save(r->game->state, g, r->box, viewer);
}

static struct state *load(const rules *r, json_object *json, bool audited, GError **error)
{
    g_autofree struct state *g = state_new(r);
    if (!schema_load(r->game->state, json, r->box, g, NULL, error))
        return NULL;
    const char *why = audited && r->game->audit ? r->game->audit(g) : NULL;
    if (!why)
        return g_steal_pointer(&g);
    error_set(error, EX_DATAERR, "%s", why);
    return NULL;
}

struct state *state_load(const rules *r, json_object *json, GError **error)
{
    return load(r, json, true, error);
}

/*
 * Two equal states may have different bytes past the ends of their lists, so memcmp() can prove
 * only that they are equal. Otherwise their saved forms are compared.
 */
bool state_equal(const rules *r, const struct state *a, const struct state *b)
{
    if (memcmp(a, b, r->game->state->size) == 0)
        return true;
    g_autoptr(json_object) saved_a = state_save(r, a, HOST);
    g_autoptr(json_object) saved_b = state_save(r, b, HOST);
    return json_object_equal(saved_a, saved_b);
}

bool state_adjust(const rules *r, struct state *g, const char *pointer, const char *value,
                  bool audited, GError **error)
{
    g_autoptr(json_object) whole = state_save(r, g, HOST);
    json_object *old = NULL;
    if (*pointer != '/' ||
        (!g_str_has_suffix(pointer, "/-") && json_pointer_get(whole, pointer, &old) != 0))
        return fail(error, EX_DATAERR, "the state has nothing at %s", pointer);

    json_object *replacement = NULL;
    if (!json_parse_typed(value, &replacement, error))
        return false;
    if (json_pointer_set(&whole, pointer, replacement) != 0) {
        json_object_put(replacement);
        return fail(error, EX_DATAERR, "the state has no list at %s", pointer);
    }

    g_autofree struct state *adjusted = load(r, whole, audited, error);
    if (!adjusted)
        return false;
    memcpy(g, adjusted, r->game->state->size);
    return true;
}
