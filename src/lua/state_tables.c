#include "lua/state_tables.h"

#include <math.h>

/* Keys in Lua's registry. */
#define STATE_KEY "state"
#define SEATS_KEY "seats"   /* each seat's table by its number, and the number by the table */
#define HIDDEN_KEY "hidden" /* the set of lists of which the viewer knows only the length */

enum {
    WORK_OF_VALUE = 10,
    ROOM_ON_STACK = 8,
};

struct walk {
    lua_State *lua;
    const struct state *g;
    int viewer;
    int seats; /* where that table is on the stack */
    gint64 values;
};

/* A value in the state. `name` or `index` says where it is in its parent, for an error. */
struct place {
    const struct type *type;
    char *value;
    int owner;
    const struct place *parent;
    const char *name;
    int index;
};

static bool is_seat_type(const struct type *type)
{
    return type->kind == TYPE_NAME && type->names == &seat_names;
}

/* `seats` is a list in Lua, and a map in the schema, so that each seat owns its own record. */
static bool is_seats(const struct place *p)
{
    return p->parent && !p->parent->parent && g_strcmp0(p->name, "seats") == 0;
}

static bool is_a_seat(const struct place *p)
{
    return p->parent && is_seats(p->parent);
}

static int count_items(const struct walk *w, const struct place *p)
{
    return p->type->kind == TYPE_LIST ? *(int *)p->value
                                      : names_count(p->type->names, box_of(w->g));
}

static struct place item_of(const struct walk *w, const struct place *p, int index)
{
    struct layout at = schema_layout(p->type, p->type->size);
    const struct names *keys = p->type->names;
    return (struct place){p->type->item,
                          p->value + at.first + (size_t)index * at.stride,
                          keys == &seat_names ? index : p->owner,
                          p,
                          keys ? name_of(w->g, keys, index) : NULL,
                          index};
}

static struct place field_of(const struct place *p, const struct field *field)
{
    int owner = p->owner;
    for (const struct field *other = p->type->fields; other->name; other++)
        owner = other->owner ? *(int *)(p->value + other->offset) : owner;
    return (struct place){field->type, p->value + field->offset, owner, p, field->name, 0};
}

static void push_key(const struct walk *w, const struct place *p, int index)
{
    if (p->type->kind == TYPE_LIST || is_seats(p))
        lua_pushinteger(w->lua, index + 1);
    else if (p->type->names == &seat_names)
        lua_rawgeti(w->lua, w->seats, index + 1);
    else
        lua_pushstring(w->lua, name_of(w->g, p->type->names, index));
}

/*
 * Lua calls this for any key that is nil, so that a slip in a field's name is caught at its line.
 */
static int touch_field(lua_State *lua)
{
    const struct type *type = lua_touserdata(lua, lua_upvalueindex(1));
    if (lua_type(lua, 2) != LUA_TSTRING)
        return lua_gettop(lua) == 2 ? 0 : luaL_error(lua, "this is a record, and not a list");
    if (!schema_field(type, lua_tostring(lua, 2))) {
        struct phrase known = {0};
        for (const struct field *field = type->fields; field->name; field++)
            phrase_item(&known, "%s", field->name);
        return luaL_error(lua, "no field \"%s\" is declared here; there is %s",
                          lua_tostring(lua, 2), phrase_or(&known, "none"));
    }
    if (lua_gettop(lua) == 3)
        lua_rawset(lua, 1);
    return 0;
}

int state_tables_seat_number(lua_State *lua)
{
    if (!lua_istable(lua, 1) || lua_getfield(lua, LUA_REGISTRYINDEX, SEATS_KEY) != LUA_TTABLE)
        return 0;
    lua_pushvalue(lua, 1);
    lua_rawget(lua, -2);
    return 1;
}

static int seat_to_text(lua_State *lua)
{
    lua_pushliteral(lua, "name");
    lua_rawget(lua, 1);
    return 1;
}

static int join_seat(lua_State *lua)
{
    for (int i = 1; i <= 2; i++) {
        if (lua_isstring(lua, i))
            lua_pushvalue(lua, i);
        else if (!luaL_callmeta(lua, i, "__tostring"))
            return luaL_error(lua, "attempt to concatenate a %s value", luaL_typename(lua, i));
    }
    lua_concat(lua, 2);
    return 1;
}

static void guard_record(lua_State *lua, const struct place *p)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, p->type) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_createtable(lua, 0, 5);
        lua_pushlightuserdata(lua, (void *)p->type);
        luaL_setfuncs(
            lua, (const luaL_Reg[]){{"__index", touch_field}, {"__newindex", touch_field}, {0}}, 1);
        if (is_a_seat(p))
            luaL_setfuncs(
                lua, (const luaL_Reg[]){{"__tostring", seat_to_text}, {"__concat", join_seat}, {0}},
                0);
        lua_pushboolean(lua, false);
        lua_setfield(lua, -2, "__metatable");
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, p->type);
    }
    lua_setmetatable(lua, -2);
}

static void put_value(struct walk *w, const struct place *p);

/* With a table and a key on the stack: sets that member, and pops the key. */
static void put_member(struct walk *w, const struct place *p)
{
    lua_pushvalue(w->lua, -1);
    lua_rawget(w->lua, -3);
    put_value(w, p);
    lua_rawset(w->lua, -3);
}

/* Of a hidden list that is counted, each item is false. */
static void put_count(struct walk *w, const struct field *field, int count)
{
    lua_pushstring(w->lua, field->name);
    lua_createtable(w->lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_pushboolean(w->lua, false);
        lua_rawseti(w->lua, -2, i);
    }
    luaL_getsubtable(w->lua, LUA_REGISTRYINDEX, HIDDEN_KEY);
    lua_pushvalue(w->lua, -2);
    lua_pushboolean(w->lua, true);
    lua_rawset(w->lua, -3);
    lua_pop(w->lua, 1);
    lua_rawset(w->lua, -3);
}

int state_tables_is_hidden(lua_State *lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HIDDEN_KEY);
    lua_pushvalue(lua, 1);
    lua_pushboolean(lua, lua_rawget(lua, -2) != LUA_TNIL);
    return 1;
}

static void put_record(struct walk *w, const struct place *p)
{
    for (const struct field *field = p->type->fields; field->name; field++) {
        struct place member = field_of(p, field);
        if (schema_may_see(w->viewer, field->sight, member.owner)) {
            lua_pushstring(w->lua, field->name);
            put_member(w, &member);
        } else if (field->counted) {
            put_count(w, field, *(int *)member.value);
        }
    }
    guard_record(w->lua, p);
}

static void put_items(struct walk *w, const struct place *p)
{
    int count = count_items(w, p);
    for (int i = 0; i < count; i++) {
        struct place item = item_of(w, p, i);
        push_key(w, p, i);
        put_member(w, &item);
    }
    for (lua_Integer i = (lua_Integer)lua_rawlen(w->lua, -1); i > count; i--) {
        lua_pushnil(w->lua);
        lua_rawseti(w->lua, -2, i);
    }
}

/* Replaces the old value on top of the stack. If that is a table, it is filled anew. */
static void put_value(struct walk *w, const struct place *p)
{
    lua_State *lua = w->lua;
    bool is_table = p->type->fields || p->type->item;
    luaL_checkstack(lua, ROOM_ON_STACK, NULL);
    w->values++;
    if (!is_table || is_a_seat(p) || !lua_istable(lua, -1)) {
        lua_pop(lua, 1);
        if (is_a_seat(p))
            lua_rawgeti(lua, w->seats, p->index + 1);
        else if (is_table)
            lua_newtable(lua);
    }
    if (p->type->fields)
        put_record(w, p);
    else if (p->type->item)
        put_items(w, p);
    else if (p->type->kind == TYPE_FLAG)
        lua_pushboolean(lua, *(bool *)p->value);
    else if (p->type->kind == TYPE_TEXT)
        lua_pushstring(lua, p->value);
    else if (p->type->kind == TYPE_NUMBER)
        lua_pushinteger(lua, *(int *)p->value);
    else if (*(int *)p->value == NONE)
        lua_pushnil(lua);
    else if (is_seat_type(p->type))
        lua_rawgeti(lua, w->seats, *(int *)p->value + 1);
    else
        lua_pushstring(lua, name_of(w->g, p->type->names, *(int *)p->value));
}

static struct place whole_of(const struct state *g)
{
    return (struct place){scripted_of(g)->game.state, (char *)g, .owner = NONE};
}

/* Leaves the state's table on the stack. */
static void put_state(lua_State *lua, const struct state *g, int viewer)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, SEATS_KEY);
    struct walk w = {lua, g, viewer, lua_gettop(lua), 0};
    struct place whole = whole_of(g);
    lua_getfield(lua, LUA_REGISTRYINDEX, STATE_KEY);
    put_value(&w, &whole);
    lua_remove(lua, w.seats);
    machine_spend(lua, w.values * WORK_OF_VALUE);
}

void state_tables_push(lua_State *lua, const struct state *g, int viewer)
{
    lua_createtable(lua, seat_count(g), seat_count(g));
    FOR_EACH_SEAT (seat, g) {
        lua_createtable(lua, 0, ROOM_ON_STACK);
        lua_pushstring(lua, seat_name(g, seat));
        lua_setfield(lua, -2, "name");
        lua_pushinteger(lua, seat + 1);
        lua_setfield(lua, -2, "number");
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, seat + 1);
        lua_pushinteger(lua, seat + 1);
        lua_rawset(lua, -3);
    }
    lua_setfield(lua, LUA_REGISTRYINDEX, SEATS_KEY);
    put_state(lua, g, viewer);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, STATE_KEY);
}

void state_tables_refresh(lua_State *lua, const struct state *g)
{
    put_state(lua, g, HOST);
    lua_pop(lua, 1);
}

static void add_path(struct phrase *path, const struct place *p)
{
    if (!p->parent) {
        phrase_add(path, "the state");
        return;
    }
    if (p->parent->parent)
        add_path(path, p->parent);
    if (p->name)
        phrase_add(path, "%s%s", p->parent->parent ? "." : "", p->name);
    else
        phrase_add(path, "[%d]", p->index + 1);
}

/* The value at fault is on top of the stack. */
G_GNUC_PRINTF(3, 4)
static void refuse(const struct walk *w, const struct place *p, const char *format, ...)
{
    lua_State *lua = w->lua;
    struct phrase why = {0};
    add_path(&why, p);
    if (lua_type(lua, -1) == LUA_TSTRING)
        phrase_add(&why, " is \"%.40s\"", lua_tostring(lua, -1));
    else if (lua_type(lua, -1) == LUA_TNUMBER)
        phrase_add(&why, " is %s", isnan(lua_tonumber(lua, -1)) ? "nan" : lua_tostring(lua, -1));
    else
        phrase_add(&why, lua_isnil(lua, -1) ? " is %s" : " is a %s", luaL_typename(lua, -1));
    phrase_add(&why, " by the time it is saved, but must be ");
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(&why, format, arguments);
    va_end(arguments);
    luaL_error(lua, "%s", why.text);
}

static void get_value(struct walk *w, const struct place *p);

/*
 * With a table and a key on the stack: reads that member, and pops the key. Says if it was there.
 */
static bool get_member(struct walk *w, const struct place *p)
{
    bool is_there = lua_rawget(w->lua, -2) != LUA_TNIL;
    get_value(w, p);
    lua_pop(w->lua, 1);
    return is_there;
}

static int count_keys(struct walk *w)
{
    int count = 0;
    for (lua_pushnil(w->lua); lua_next(w->lua, -2); lua_pop(w->lua, 1))
        count++;
    w->values += count;
    return count;
}

static void get_record(struct walk *w, const struct place *p)
{
    int found = is_a_seat(p) ? 2 : 0; /* its name and number */
    for (const struct field *field = p->type->fields; field->name; field++) {
        struct place member = field_of(p, field);
        if (schema_may_see(w->viewer, field->sight, member.owner)) {
            lua_pushstring(w->lua, field->name);
            found += get_member(w, &member);
        }
    }
    if (w->viewer == HOST && count_keys(w) > found)
        refuse(w, p, "one with only the fields that are declared");
}

static void get_items(struct walk *w, const struct place *p)
{
    int keys = count_keys(w);
    int found = 0;
    if (p->type->kind == TYPE_LIST) {
        if (keys > p->type->most)
            refuse(w, p, "a list of at most %d items; it has %d", p->type->most, keys);
        memset(p->value, 0, p->type->size);
        *(int *)p->value = keys;
    }
    for (int i = 0; i < count_items(w, p); i++) {
        struct place item = item_of(w, p, i);
        if (is_seats(p)) { /* The script may have sorted its list of them. */
            lua_rawgeti(w->lua, w->seats, i + 1);
            get_value(w, &item);
            lua_pop(w->lua, 1);
        } else {
            push_key(w, p, i);
            found += get_member(w, &item);
        }
    }
    if (!is_seats(p) && found < keys)
        refuse(w, p, "%s",
               p->type->names ? "a map with only the keys that are declared"
                              : "a list with no gaps");
}

static void get_name(struct walk *w, const struct place *p)
{
    lua_State *lua = w->lua;
    int *index = (int *)p->value;
    *index = NONE;
    if (is_seat_type(p->type) && lua_istable(lua, -1)) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, w->seats);
        *index = (int)lua_tointeger(lua, -1) - 1;
        lua_pop(lua, 1);
    }
    for (int i = 0;
         lua_type(lua, -1) == LUA_TSTRING && *index == NONE && i < p->type->names->word_count; i++)
        if (g_str_equal(p->type->names->words[i], lua_tostring(lua, -1)))
            *index = i;
    w->values += MAX(*index, 0) / WORK_OF_VALUE;
    if (*index == NONE && !lua_isnil(lua, -1))
        refuse(w, p,
               is_seat_type(p->type) ? "a %s from g.seats" : "one of the names declared for a %s",
               p->type->names->noun);
}

static void get_text(struct walk *w, const struct place *p)
{
    size_t length = 0;
    const char *text =
        lua_type(w->lua, -1) == LUA_TSTRING ? lua_tolstring(w->lua, -1, &length) : NULL;
    if (!text || length >= p->type->size || !g_utf8_validate(text, (gssize)length, NULL)) {
        refuse(w, p, "UTF-8 text of at most %zu bytes", p->type->size - 1);
        return;
    }
    memset(p->value, 0, p->type->size);
    memcpy(p->value, text, length);
}

static void blank(const struct state *g, const struct place *p)
{
    struct walk w = {.g = g};
    memset(p->value, 0, p->type->size);
    if (p->type->kind == TYPE_NAME)
        *(int *)p->value = NONE;
    if (p->type->kind == TYPE_NUMBER)
        *(int *)p->value = CLAMP(0, p->type->least, p->type->most);
    for (const struct field *field = p->type->fields; field && field->name; field++) {
        struct place member = field_of(p, field);
        blank(g, &member);
    }
    for (int i = 0; p->type->kind == TYPE_BY_NAME && i < count_items(&w, p); i++) {
        struct place item = item_of(&w, p, i);
        blank(g, &item);
    }
}

/* A nil is a first value, so that a new record need not give every field. */
static void get_value(struct walk *w, const struct place *p)
{
    lua_State *lua = w->lua;
    int is_whole = 0;
    luaL_checkstack(lua, ROOM_ON_STACK, NULL);
    w->values++;
    if (lua_isnil(lua, -1) && !is_seats(p)) {
        blank(w->g, p);
        w->values += (gint64)(p->type->size / WORK_OF_VALUE);
    } else if (p->type->fields || p->type->item) {
        if (!lua_istable(lua, -1))
            refuse(w, p, "a table");
        (p->type->fields ? get_record : get_items)(w, p);
    } else if (p->type->kind == TYPE_FLAG) {
        if (!lua_isboolean(lua, -1))
            refuse(w, p, "true or false");
        *(bool *)p->value = lua_toboolean(lua, -1);
    } else if (p->type->kind == TYPE_NUMBER) {
        lua_Integer number =
            lua_type(lua, -1) == LUA_TNUMBER ? lua_tointegerx(lua, -1, &is_whole) : 0;
        if (!is_whole || number < p->type->least || number > p->type->most)
            refuse(w, p, "a whole number from %d to %d", p->type->least, p->type->most);
        *(int *)p->value = (int)number;
    } else {
        (p->type->kind == TYPE_TEXT ? get_text : get_name)(w, p);
    }
}

void state_tables_read(lua_State *lua, struct state *g, int viewer)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, SEATS_KEY);
    struct walk w = {lua, g, viewer, lua_gettop(lua), 0};
    struct place whole = whole_of(g);
    lua_getfield(lua, LUA_REGISTRYINDEX, STATE_KEY);
    get_value(&w, &whole);
    lua_pop(lua, 2);
    machine_spend(lua, w.values * WORK_OF_VALUE + (gint64)(whole.type->size / WORK_OF_VALUE));
}

void state_tables_blank(struct state *g)
{
    struct place whole = whole_of(g);
    for (const struct field *field = whole.type->fields; field->name; field++) {
        struct place member = field_of(&whole, field);
        if (!g_str_equal(field->name, "options"))
            blank(g, &member);
    }
}
