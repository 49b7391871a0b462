/* What the runtime calls in order to ask, roll and tell: engine/table.h, for playing.lua. */
#pragma once

#include "lua/scripted.h"

enum {
    MOST_ASKED_TOGETHER = 6,
    MOST_SIDES = 1000000, /* of a die */
};

/* An errand while it runs. It is the machine's data. */
struct running {
    struct errand errand;
    json_object *result;
    bool may_ask;

    /* What the phase has yielded for: one seat's answer, or else a mailing of several questions. */
    const struct question *questions[MOST_ASKED_TOGETHER + 1];
    int seat, subject;
    struct order answer;
    bool was_ruled_on; /* the moderator changed the state meanwhile */
};

extern const luaL_Reg table_functions[];

/* Does what the phase has yielded for. Like ask(), it may not return. */
void table_functions_ask(struct running *running);

/* As {verb = NUMBER, text = TEXT, {VALUE…}…}; or nil if there is no order. */
void table_functions_push_order(lua_State *lua, const struct order *o);
