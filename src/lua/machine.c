#include "lua/machine.h"

#include <string.h>

#include "base/ensure.h"
#include "base/text.h"
#include "lua/arena.h"

enum {
    WORK_OF_TURN = 50 * 1000 * 1000,
    FREE_WORK = 50 * 1000,
    WORK_BETWEEN_CHECKS = 500,
    BYTES_OF_ONE_WORK = 16,

    /* Comparing two strings is one instruction, however long they are. */
    LONGEST_STRING = 64 * 1024,

    /* Only instructions as slow as that can get here before the limit on work, which is exact. */
    SECONDS_OF_TURN = 4,

    /* Each that an error passes through takes time for the whole depth of the stack. */
    DEEPEST_PCALL = 50,

    MOST_FRAMES_SEARCHED = 200,
    LONGEST_MESSAGE = 200,
};

#define TOO_MUCH_MEMORY "the script needs over 32 MiB of memory, or a string of over 64 KiB"
G_STATIC_ASSERT(ARENA_MEBIBYTES == 32);

struct machine {
    arena *arena;
    lua_State *state, *thread;
    struct meter *meter;
    bool is_saved;

    /* Of the task in hand. */
    void *data;
    gint64 free_work, work_done;
    int pcalls;        /* that are in progress */
    clock_t checked;   /* 0 before the first check */
    const char *limit; /* that it has reached, which no `pcall` can get it past */
    int entered;       /* the line of the script's function that was last called */
};

void meter_renew(struct meter *meter)
{
    meter->work = WORK_OF_TURN;
    meter->time = SECONDS_OF_TURN * CLOCKS_PER_SEC;
}

static machine *machine_of(lua_State *lua)
{
    void *m = NULL;
    lua_getallocf(lua, &m);
    return m;
}

void *machine_data(lua_State *lua)
{
    return machine_of(lua)->data;
}

static void count_work(machine *m, gint64 work)
{
    gint64 paid = MIN(work, m->free_work);
    m->work_done += work;
    m->free_work -= paid;
    m->meter->work -= work - paid;
    if (work > paid && m->meter->work < 0 && !m->limit)
        m->limit = GAME_RUNS_TOO_LONG;
}

void machine_spend(lua_State *lua, gint64 work)
{
    machine *m = machine_of(lua);
    count_work(m, work);
    if (m->limit)
        luaL_error(lua, "%s", m->limit);
}

/* With no block, Lua gives the kind of thing to be made in place of the old size. */
static void *allocate(void *data, void *block, size_t old_size, size_t size)
{
    machine *m = data;
    if (!block && old_size == LUA_TSTRING && size > LONGEST_STRING)
        return NULL;
    count_work(m, (gint64)(size / BYTES_OF_ONE_WORK));
    void *moved = arena_resize(m->arena, block, old_size, size);
    if (size > 0 && !moved)
        count_work(m, WORK_OF_TURN / 100); /* Lua now collects all its garbage. */
    return moved;
}

static void check_limits(lua_State *lua, G_GNUC_UNUSED lua_Debug *where)
{
    machine *m = machine_of(lua);
    clock_t now = clock();
    m->meter->time -= m->checked ? now - m->checked : 0;
    if (m->checked && m->meter->time < 0 && !m->limit)
        m->limit = GAME_RUNS_TOO_LONG;
    m->checked = now;
    machine_spend(lua, WORK_BETWEEN_CHECKS);
}

static int make_thread(lua_State *lua)
{
    machine_of(lua)->thread = lua_newthread(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    return 0;
}

machine *machine_new(struct meter *meter)
{
    machine *m = g_new0(machine, 1);
    m->arena = arena_new();
    m->meter = meter;
    m->state = lua_newstate(allocate, m);
    ensure(m->state, "Lua does not fit in its arena");
    lua_pushcfunction(m->state, make_thread);
    lua_call(m->state, 0, 0);
    return m;
}

/* The state is not closed: all of it is in the arena, and none of the script may run now. */
void machine_free(machine *m)
{
    arena_free(m->arena);
    g_free(m);
}

void machine_save(machine *m)
{
    lua_settop(m->thread, 0);
    lua_gc(m->state, LUA_GCCOLLECT);
    arena_save(m->arena);
    m->is_saved = true;
}

enum machine_stop machine_resume(machine *m)
{
    int results = 0;
    m->checked = 0;
    int status = lua_resume(m->thread, m->state, 0, &results);
    if (status == LUA_ERRMEM && !m->limit)
        m->limit = TOO_MUCH_MEMORY;
    if (m->limit || (status != LUA_OK && status != LUA_YIELD))
        return MACHINE_FAILED;
    return status == LUA_OK ? MACHINE_DONE : MACHINE_YIELDED;
}

enum machine_stop machine_run(machine *m, lua_CFunction task, void *data)
{
    if (m->is_saved)
        arena_restore(m->arena);
    m->data = data;
    m->free_work = m->meter->in_phase ? 0 : FREE_WORK;
    m->work_done = 0;
    m->limit = NULL;
    m->entered = m->pcalls = 0;
    count_work(m, WORK_BETWEEN_CHECKS);
    lua_sethook(m->thread, check_limits, LUA_MASKCOUNT, WORK_BETWEEN_CHECKS);
    lua_pushcfunction(m->thread, task);
    return machine_resume(m);
}

/* The innermost line of the script that is running, or 0. */
static int line_in_script(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; level < MOST_FRAMES_SEARCHED && lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && g_str_equal(frame.short_src, GAME_SCRIPT))
            return MAX(frame.currentline, 0);
    return 0;
}

/* Why something that any other Lua has is missing here. */
static const char *hint_for(const char *message)
{
    static const struct {
        const char *const names[12];
        const char *hint;
    } hints[] = {
        {{"io", "os", "debug", "package", "require", "load", "loadfile", "dofile", "coroutine",
          "collectgarbage", "dump"},
         "; a game has no files, clock, modules or coroutines"},
        {{"random", "randomseed"}, "; use roll() or shuffle() in a phase, and pick() in a bot"},
        {{"exp", "log", "tan", "asin", "acos", "atan"},
         "; it is left out, since machines differ in its last digits"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(hints); i++) {
        for (const char *const *name = hints[i].names; *name; name++) {
            g_autofree char *end = g_strdup_printf(" '%s')", *name);
            if (strstr(message, "a nil value") && g_str_has_suffix(message, end))
                return hints[i].hint;
        }
    }
    return "";
}

/* Passes the "FILE.lua:LINE: " that starts a message. It gives the line if that is the script's. */
static const char *pass_place(const char *message, int *line)
{
    const char *suffix = message + strspn(message, G_CSET_a_2_z "_");
    if (!g_str_has_prefix(suffix, ".lua:"))
        return message;
    char *end = NULL;
    gint64 number = g_ascii_strtoll(suffix + strlen(".lua:"), &end, 10);
    if (!g_str_has_prefix(end, ": "))
        return message;
    if (g_str_has_prefix(message, GAME_SCRIPT ":"))
        *line = (int)CLAMP(number, 1, G_MAXINT);
    return end + strlen(": ");
}

/*
 * A coroutine that fails keeps its stack, so the line is known even when memory has run out. A
 * phase shares its work with the checks and defaults that its asking calls. One of those may take
 * the last of it, but is to blame only if it took the most.
 */
static int line_to_blame(const machine *m, const machine *phase)
{
    int own = line_in_script(m->thread) ?: m->entered;
    int asking =
        phase && lua_status(phase->thread) == LUA_YIELD ? line_in_script(phase->thread) : 0;
    bool is_bystander = m->meter->work < 0 && m->work_done < WORK_OF_TURN / 2;
    return MAX(asking > 0 && (own == 0 || is_bystander) ? asking : own, 1);
}

char *machine_explain(const machine *m, const machine *phase)
{
    int line = line_to_blame(m, phase);
    bool has_words = lua_gettop(m->thread) > 0 && lua_type(m->thread, -1) == LUA_TSTRING;
    const char *raw = has_words ? lua_tostring(m->thread, -1) : "error() was given no text";
    g_autofree char *valid = g_utf8_make_valid(m->limit ? m->limit : pass_place(raw, &line), -1);
    g_autofree char *tidy = g_strdelimit(text_tidy(valid), "\n\t", ' ');
    g_autofree char *message = text_shorten(tidy, LONGEST_MESSAGE);
    return g_strdup_printf(GAME_SCRIPT ":%d: %s%s", line, message, hint_for(message));
}

static int finish_pcall(lua_State *lua, int status, G_GNUC_UNUSED lua_KContext context)
{
    machine *m = machine_of(lua);
    m->pcalls--;
    if (status == LUA_ERRMEM && !m->limit)
        m->limit = TOO_MUCH_MEMORY;
    machine_spend(lua, 0);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK || status == LUA_YIELD);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* It catches the script's own errors, but not a limit. */
static int limited_pcall(lua_State *lua)
{
    luaL_checkany(lua, 1);
    machine *m = machine_of(lua);
    if (++m->pcalls > DEEPEST_PCALL && !m->limit)
        m->limit = GAME_RUNS_TOO_LONG;
    machine_spend(lua, 0);
    return finish_pcall(lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, 0, finish_pcall),
                        0);
}

static int spend(lua_State *lua)
{
    machine_spend(lua, CLAMP(luaL_checkinteger(lua, 1), 0, 2 * WORK_OF_TURN));
    return 0;
}

static int where(lua_State *lua)
{
    lua_pushinteger(lua, line_in_script(lua));
    return 1;
}

/* Notes a function or a line, to be named for a fault that is found when none is running. */
static int enter(lua_State *lua)
{
    lua_Debug function;
    if (lua_isinteger(lua, 1)) {
        machine_of(lua)->entered = (int)lua_tointeger(lua, 1);
    } else if (lua_isfunction(lua, 1)) {
        lua_pushvalue(lua, 1);
        if (lua_getinfo(lua, ">S", &function) && g_str_equal(function.short_src, GAME_SCRIPT))
            machine_of(lua)->entered = function.linedefined;
    }
    return 0;
}

const luaL_Reg machine_functions[] = {
    {"pcall", limited_pcall}, {"spend", spend}, {"where", where}, {"enter", enter}, {0},
};
