#include "lua/calling.h"

#include <lualib.h>

#include "base/assets.h"
#include "base/error.h"
#include "lua/plain_data.h"
#include "lua/state_tables.h"
#include "lua/table_functions.h"

#define ENTRIES_KEY "entries"
#define RAN_AHEAD "; this ran in advance, before the phase came to its `ask`: see asked_ahead()"

struct loading {
    const char *script;
    json_object *components;
    json_object *declared;
};

static void open_library(lua_State *lua, const char *name, lua_CFunction open)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_setglobal(lua, name);
}

/* Only text is taken, since a compiled chunk could do anything. */
static void load_chunk(lua_State *lua, const char *name, const char *text)
{
    if (luaL_loadbufferx(lua, text, strlen(text), name, "t") != LUA_OK)
        lua_error(lua);
}

/* What the runtime needs from C. runtime.d.lua lists it. */
static void push_host(lua_State *lua)
{
    static const struct {
        const char *name;
        int value;
    } constants[] = {
        {"MOST_SEATS", MAX_SEATS},    {"MOST_SLOTS", MOST_SLOTS},
        {"MOST_SIDES", MOST_SIDES},   {"ANCHOR_CENTRE", ANCHOR_CENTRE},
        {"ANCHOR_LEFT", ANCHOR_LEFT}, {"ANCHOR_RIGHT", ANCHOR_RIGHT},
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, machine_functions, 0);
    luaL_setfuncs(lua, table_functions, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(constants); i++) {
        lua_pushinteger(lua, constants[i].value);
        lua_setfield(lua, -2, constants[i].name);
    }
}

/* The runtime's files share one table, which the script never sees. It has an _ENV of its own. */
static int load_all(lua_State *lua)
{
    static const char *const parts[] = {"patterns", "library", "types",   "synonyms", "declare",
                                        "playing",  "offers",  "showing", "entries"};
    struct loading *loading = machine_data(lua);
    open_library(lua, LUA_GNAME, luaopen_base);
    open_library(lua, LUA_STRLIBNAME, luaopen_string);
    open_library(lua, LUA_TABLIBNAME, luaopen_table);
    open_library(lua, LUA_MATHLIBNAME, luaopen_math);
    open_library(lua, LUA_UTF8LIBNAME, luaopen_utf8);
    lua_newtable(lua);
    int runtime = lua_gettop(lua);
    push_host(lua);
    lua_setfield(lua, runtime, "host");
    plain_data_push(lua, loading->components);
    lua_setfield(lua, runtime, "components");
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        load_chunk(lua, lua_pushfstring(lua, "=%s.lua", parts[i]),
                   asset_find(lua_pushfstring(lua, "src/lua/%s.lua", parts[i])));
        lua_pushvalue(lua, runtime);
        lua_call(lua, 1, 0);
        lua_settop(lua, runtime);
    }

    load_chunk(lua, "=" GAME_SCRIPT, loading->script);
    lua_getfield(lua, runtime, "env");
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    lua_getfield(lua, runtime, ENTRIES_KEY);
    lua_setfield(lua, LUA_REGISTRYINDEX, ENTRIES_KEY);
    lua_getfield(lua, runtime, "finish_declaring");
    lua_call(lua, 0, 1);
    loading->declared = plain_data_read(lua);
    return 0;
}

static json_object *parse_components(const components *files, GError **error)
{
    g_autoptr(json_object) parsed = json_object_new_object();
    json_object_object_foreach (files->texts, file, text) {
        json_object *value = NULL;
        if (!g_str_has_suffix(file, ".json"))
            continue;
        if (!json_parse(json_string(text) ?: "", components_origin(files, file), &value, error))
            return NULL;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".json"));
        json_set(parsed, name, value);
    }
    return g_steal_pointer(&parsed);
}

/* Loading has a meter of its own, since the second machine is made in the middle of a turn. */
static machine *load_machine(struct scripted *s, json_object **declared, GError **error)
{
    g_autoptr(json_object) parsed = parse_components(s->source.files, error);
    if (!parsed)
        return NULL;
    struct loading loading = {json_member_string(s->source.files->texts, GAME_SCRIPT) ?: "", parsed,
                              NULL};
    struct meter turn = s->meter;
    meter_renew(&s->meter);
    machine *m = machine_new(&s->meter);
    if (machine_run(m, load_all, &loading) == MACHINE_DONE) {
        machine_save(m);
    } else {
        g_autofree char *why = machine_explain(m, NULL);
        error_set(error, EX_DATAERR, "%s", why);
        g_clear_pointer(&m, machine_free);
    }
    s->meter = turn;
    *declared = loading.declared;
    return m;
}

json_object *scripted_load(struct scripted *s, GError **error)
{
    g_autoptr(json_object) declared = NULL;
    meter_renew(&s->meter);
    s->for_views = load_machine(s, &declared, error);
    return s->for_views ? g_steal_pointer(&declared) : NULL;
}

static int finish_entry(lua_State *lua, G_GNUC_UNUSED int status,
                        G_GNUC_UNUSED lua_KContext context)
{
    struct running *running = machine_data(lua);
    const struct errand *errand = &running->errand;
    if (errand->changes_state)
        state_tables_read(lua, (struct state *)errand->g, errand->viewer);
    running->result = plain_data_read(lua);
    return 0;
}

static int call_entry(lua_State *lua)
{
    const struct errand *errand = &((struct running *)machine_data(lua))->errand;
    lua_getfield(lua, LUA_REGISTRYINDEX, ENTRIES_KEY);
    lua_pushstring(lua, errand->entry);
    lua_pushinteger(lua, errand->number);
    state_tables_push(lua, errand->g, errand->viewer);
    lua_pushinteger(lua, errand->seat + 1);
    lua_pushinteger(lua, errand->subject + 1);
    table_functions_push_order(lua, errand->order);
    lua_pushboolean(lua, errand->ahead);
    lua_pushboolean(lua, errand->is_for_later);
    lua_callk(lua, lua_gettop(lua) - 1, 1, 0, finish_entry);
    return finish_entry(lua, LUA_OK, 0);
}

static json_object *conclude(struct scripted *s, const machine *m, enum machine_stop stop,
                             struct running *running)
{
    if (stop == MACHINE_DONE)
        return running->result;
    json_object_put(running->result);
    if (s->fault)
        return NULL;
    g_autofree char *why = machine_explain(m, s->meter.in_phase ? s->for_phases : NULL);
    s->fault = g_strconcat(why, running->errand.ahead ? RAN_AHEAD : "", NULL);
    return NULL;
}

json_object *scripted_call(struct errand errand)
{
    struct scripted *s = scripted_of(errand.g);
    struct running running = {.errand = errand};
    return conclude(s, s->for_views, machine_run(s->for_views, call_entry, &running), &running);
}

const char *scripted_judge(const view *v, struct errand errand)
{
    g_autoptr(json_object) why = scripted_call(errand);
    if (!why)
        return "the game's script fails on it";
    return json_string(why) ? because(v, "%s", json_string(why)) : NULL;
}

/*
 * `ask` in Lua only yields to this loop, which does the asking. So when the engine leaves a phase
 * by longjmp() no frame of Lua's is in the way, and the next run starts from fresh memory.
 */
json_object *scripted_call_phase(struct errand errand)
{
    struct scripted *s = scripted_of(errand.g);
    if (!s->for_phases) {
        g_autoptr(json_object) declared = NULL;
        g_autoptr(GError) error = NULL;
        s->for_phases = load_machine(s, &declared, &error);
        if (error && !s->fault)
            s->fault = g_strdup(error->message);
    }
    if (!s->for_phases)
        return NULL;
    s->meter.in_phase = true;
    struct running running = {.errand = errand, .may_ask = true};
    enum machine_stop stop = machine_run(s->for_phases, call_entry, &running);
    while (stop == MACHINE_YIELDED && !s->fault) {
        table_functions_ask(&running);
        stop = machine_resume(s->for_phases);
    }
    return conclude(s, s->for_phases, stop, &running);
}
