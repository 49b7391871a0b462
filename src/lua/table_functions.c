#include "lua/table_functions.h"

#include "engine/play/phase_run.h"
#include "lua/plain_data.h"
#include "lua/state_tables.h"

enum {
    /* Each in Lua's instructions, so that one limit bounds all that a turn can make the host do. */
    WORK_OF_QUESTION = 1000,
    WORK_OF_DIE = 200,
    WORK_OF_PURPOSE = 2000,
    WORK_OF_LINE = 5000,
    WORK_OF_BYTE_TOLD = 20,
    MOST_SHUFFLED = 10000,
};

void table_functions_push_order(lua_State *lua, const struct order *o)
{
    if (!o || !o->verb) {
        lua_pushnil(lua);
        return;
    }
    lua_createtable(lua, MOST_SLOTS, 2);
    lua_pushinteger(lua, ((const struct form *)o->verb)->number);
    lua_setfield(lua, -2, "verb");
    lua_pushstring(lua, o->text);
    lua_setfield(lua, -2, "text");
    for (int slot = 0; slot < MOST_SLOTS; slot++) {
        lua_createtable(lua, o->slots[slot].count, 0);
        for (int i = 0; i < o->slots[slot].count; i++) {
            lua_pushinteger(lua, o->slots[slot].items[i]);
            lua_rawseti(lua, -2, i + 1);
        }
        lua_rawseti(lua, -2, slot + 1);
    }
}

void table_functions_ask(struct running *running)
{
    struct table *t = running->errand.table;
    guint logged = t->replayed;
    if (running->seat == NONE)
        call_for(t, running->questions);
    else
        ask_about(t, running->questions[0], running->seat, running->subject, &running->answer);

    running->was_ruled_on = false;
    for (; logged < t->replayed; logged++)
        running->was_ruled_on |=
            log_is_ruling(g_array_index(t->play->at.log, struct log_entry, logged).kind);
}

static int finish_asking(lua_State *lua, G_GNUC_UNUSED int status,
                         G_GNUC_UNUSED lua_KContext context)
{
    const struct running *running = machine_data(lua);
    if (running->was_ruled_on)
        state_tables_refresh(lua, running->errand.g);
    table_functions_push_order(lua, running->seat == NONE ? NULL : &running->answer);
    return 1;
}

/* (SEAT, SUBJECT, QUESTION…), each a number from 1. With seat 0 it is call_for(). */
static int ask_seat(lua_State *lua)
{
    struct running *running = machine_data(lua);
    const struct scripted *s = scripted_of(running->errand.g);
    int count = lua_gettop(lua) - 2;
    if (!running->may_ask)
        return luaL_error(lua, "only a phase can ask");
    if (count < 1 || count > MOST_ASKED_TOGETHER)
        return luaL_error(lua, "ask_together takes from 1 to %d questions, not %d",
                          MOST_ASKED_TOGETHER, count);
    running->seat = (int)lua_tointeger(lua, 1) - 1;
    running->subject = (int)lua_tointeger(lua, 2) - 1;
    for (int i = 0; i <= count; i++)
        running->questions[i] = i < count ? &s->questions[lua_tointeger(lua, i + 3) - 1] : NULL;
    machine_spend(lua, WORK_OF_QUESTION);
    state_tables_read(lua, (struct state *)running->errand.g, HOST);
    return lua_yieldk(lua, 0, 0, finish_asking);
}

/* The runtime has seen to it that there is one. */
static struct table *table_of(lua_State *lua)
{
    return ((struct running *)machine_data(lua))->errand.table;
}

static int check_count(lua_State *lua, int least, int most)
{
    lua_Integer count = lua_tointeger(lua, 1);
    if (count < least || count > most)
        luaL_error(lua, "this takes from %d to %d things or sides", least, most);
    machine_spend(lua, WORK_OF_PURPOSE);
    return (int)count;
}

/* (SIDES, PURPOSE, IS_LOT) gives a number from 1. */
static int draw_number(lua_State *lua)
{
    int sides = check_count(lua, 1, MOST_SIDES);
    g_autofree char *purpose = plain_data_text(lua, 2);
    lua_pushinteger(lua, lua_toboolean(lua, 3) ? draw_lot(table_of(lua), sides, "%s", purpose) + 1
                                               : roll(table_of(lua), sides, "%s", purpose));
    return 1;
}

/* (COUNT, PURPOSE) gives the numbers from 1, shuffled. */
static int shuffle_numbers(lua_State *lua)
{
    int count = check_count(lua, 0, MOST_SHUFFLED);
    machine_spend(lua, (gint64)count * WORK_OF_DIE);
    int *numbers = lua_newuserdatauv(lua, (size_t)count * sizeof(int), 0);
    lua_createtable(lua, count, 0);
    g_autofree char *purpose = plain_data_text(lua, 2);
    for (int i = 0; i < count; i++)
        numbers[i] = i + 1;
    shuffle(table_of(lua), numbers, count, "%s", purpose);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, numbers[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

/* (KIND, SEAT, TEXT, QUOTE). Seat 0 is everyone, and -1 the moderator. */
static int tell_line(lua_State *lua)
{
    enum {
        EVENT,
        DETAIL,
        HEADING,
        HEADLINE
    };
    int kind = luaL_checkoption(lua, 1, NULL, KEYWORDS("event", "detail", "heading", "headline"));
    int seat = (int)lua_tointeger(lua, 2);
    int audience = seat > 0 ? seat - 1 : (seat == 0 ? EVERYONE : MODERATOR);
    machine_spend(lua, WORK_OF_LINE +
                           WORK_OF_BYTE_TOLD * (gint64)(lua_rawlen(lua, 3) + lua_rawlen(lua, 4)));
    struct table *t = table_of(lua);
    if (!telling(t))
        return 0;
    g_autofree char *text = g_strdelimit(plain_data_text(lua, 3), "\n\t", ' ');
    g_autofree char *quote = lua_isstring(lua, 4) ? plain_data_text(lua, 4) : NULL;
    if (kind == EVENT)
        tell_quoting(t, audience, quote, "%s", text);
    else if (kind == DETAIL)
        tell_detail(t, "%s", text);
    else if (kind == HEADING)
        tell_heading(t, "%s", text);
    else
        tell_headline(t, "%s", text);
    return 0;
}

/* (COUNT) gives a number from 1 by a bot's luck, and 1 if the pen is not a bot's. */
static int pick_number(lua_State *lua)
{
    struct pen *pen = ((struct running *)machine_data(lua))->errand.pen;
    lua_pushinteger(lua,
                    pen ? pen_pick(pen, 1, (int)CLAMP(lua_tointeger(lua, 1), 1, G_MAXINT)) : 1);
    return 1;
}

const luaL_Reg table_functions[] = {
    {"ask", ask_seat},
    {"draw", draw_number},
    {"shuffle", shuffle_numbers},
    {"tell", tell_line},
    {"pick", pick_number},
    {"seat_number", state_tables_seat_number},
    {"is_hidden", state_tables_is_hidden},
    {0},
};
