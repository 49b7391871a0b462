/* A state as Lua's tables, and back. A seat is its own table in `seats`, wherever it is named. */
#pragma once

#include "lua/scripted.h"

/* Pushes what the viewer, or the HOST, may see. A hidden field is nil. */
void state_tables_push(lua_State *lua, const struct state *g, int viewer);

/* Brings the tables that were pushed up to date, in place, since the script holds on to them. */
void state_tables_refresh(lua_State *lua, const struct state *g);

/* Reads them back, but for what that viewer was not given. It raises an error for a bad value. */
void state_tables_read(lua_State *lua, struct state *g, int viewer);

/* For the runtime: a seat's number, from 1; or nil for anything else. */
int state_tables_seat_number(lua_State *lua);

/* For the runtime: whether a value is a counted list whose items the viewer may not see. */
int state_tables_is_hidden(lua_State *lua);

/* Gives all but the options their first values: nil, false, empty, or the number nearest to 0. */
void state_tables_blank(struct state *g);
