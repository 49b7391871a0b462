/* Plain data between JSON and Lua. */
#pragma once

#include "base/json.h"
#include "lua/machine.h"

/* A null is nil. It may raise an error. */
void plain_data_push(lua_State *lua, json_object *value);

/*
 * The value on top of the stack, which the runtime made. Text is made valid and tidy. A table with
 * no text keys is a list. It raises no error, and the caller owns the result.
 */
json_object *plain_data_read(lua_State *lua);

/* A string on the stack, made valid and tidy. The caller frees it. */
char *plain_data_text(lua_State *lua, int index);
