#include "lua/plain_data.h"

#include <math.h>

#include "base/text.h"

enum {
    DEEPEST = 40,
};

void plain_data_push(lua_State *lua, json_object *value)
{
    luaL_checkstack(lua, 3, NULL);
    switch (json_object_get_type(value)) {
    case json_type_boolean:
        lua_pushboolean(lua, json_object_get_boolean(value));
        break;
    case json_type_int:
        lua_pushinteger(lua, json_object_get_int64(value));
        break;
    case json_type_double:
        lua_pushnumber(lua, json_object_get_double(value));
        break;
    case json_type_string:
        lua_pushstring(lua, json_string(value));
        break;
    case json_type_array:
        lua_createtable(lua, (int)json_length(value), 0);
        for (size_t i = 0; i < json_length(value); i++) {
            plain_data_push(lua, json_object_array_get_idx(value, i));
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        }
        break;
    case json_type_object:
        lua_newtable(lua);
        json_object_object_foreach (value, key, member) {
            plain_data_push(lua, member);
            lua_setfield(lua, -2, key);
        }
        break;
    default:
        lua_pushnil(lua);
    }
}

char *plain_data_text(lua_State *lua, int index)
{
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    return text_tidy(valid);
}

static json_object *read_value(lua_State *lua, int depth);

static json_object *read_table(lua_State *lua, int depth)
{
    json_object *record = NULL;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            continue;
        record = record ? record : json_object_new_object();
        json_set(record, lua_tostring(lua, -2), read_value(lua, depth + 1));
    }
    if (record)
        return record;
    json_object *list = json_object_new_array();
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
        json_object_array_add(list, read_value(lua, depth + 1));
    lua_pop(lua, 1);
    return list;
}

static json_object *read_value(lua_State *lua, int depth)
{
    if (lua_isboolean(lua, -1))
        return json_object_new_boolean(lua_toboolean(lua, -1));
    if (lua_isinteger(lua, -1))
        return json_object_new_int64(lua_tointeger(lua, -1));
    if (lua_type(lua, -1) == LUA_TNUMBER)
        return isfinite(lua_tonumber(lua, -1)) ? json_object_new_double(lua_tonumber(lua, -1))
                                               : NULL;
    if (lua_type(lua, -1) == LUA_TSTRING) {
        g_autofree char *text = plain_data_text(lua, -1);
        return json_object_new_string(text);
    }
    return lua_istable(lua, -1) && depth < DEEPEST && lua_checkstack(lua, 3)
               ? read_table(lua, depth)
               : NULL;
}

json_object *plain_data_read(lua_State *lua)
{
    return read_value(lua, 0);
}
