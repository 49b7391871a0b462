/*
 * A Lua state under limits. Each task starts from the same saved memory, so nothing that one leaves
 * in a global or an upvalue can reach the next. A task runs as a coroutine, and so can stop for C
 * code that may never come back to it.
 */
#pragma once

#include <glib.h>
#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <time.h>

#include "engine/state/game_source.h"

/* What a turn may still spend. Work is counted in Lua's instructions. Machines can share one. */
struct meter {
    gint64 work;
    clock_t time;
    bool in_phase; /* Other tasks get some work free, or a flood of mail could use it up. */
};

void meter_renew(struct meter *meter);

typedef struct machine machine;
machine *machine_new(struct meter *meter);
void machine_free(machine *m);

enum machine_stop {
    MACHINE_DONE,
    MACHINE_YIELDED,
    MACHINE_FAILED,
};

/* Runs a task. `data` is for machine_data(). */
enum machine_stop machine_run(machine *m, lua_CFunction task, void *data);
enum machine_stop machine_resume(machine *m);

/* Makes the memory as it is now the start of every later task. */
void machine_save(machine *m);

/*
 * After a failure: "game.lua:12: " and why. The caller frees it. `phase` is the machine whose `ask`
 * may have led to the call, or NULL.
 */
char *machine_explain(const machine *m, const machine *phase);

/* The rest is for C functions that Lua calls. */

void *machine_data(lua_State *lua);

/* Counts work that is done outside Lua, and raises an error if that is too much. */
void machine_spend(lua_State *lua, gint64 work);

/* For the runtime: `pcall`, `spend`, `where` and `enter`. */
extern const luaL_Reg machine_functions[];
