/* Which orders a unit may be given. All of it depends only on the map and on where units stand. */
#pragma once

#include "box.h"

/* What a province has. `unit`, `power` and `coast` are all NONE if it is empty. */
struct square {
    int unit, power, coast;
    int owner; /* of a supply centre, or NONE */
};

enum action {
    HOLD,
    MOVE,
    SUPPORT,
    CONVOY,
    RETREAT,
    DISBAND,
    BUILD,
    REMOVE,
    WAIVE,
    ACTIONS,
};

/* Whether it is an order of the movement phase. */
static inline bool is_movement(int action)
{
    return action == HOLD || action == MOVE || action == SUPPORT || action == CONVOY;
}

/* Whether it is an order of Winter alone. DISBAND is not, though in Winter it stands for REMOVE. */
static inline bool is_adjustment(int action)
{
    return action == BUILD || action == REMOVE || action == WAIVE;
}

/* What a unit is to do. */
struct command {
    int action;
    int target; /* where the unit that is supported or convoyed stands, or NONE */
    int to;     /* NONE for a hold, or a support to hold */
    int coast;  /* of `to`, if the order names one */
    bool via_convoy;
};

/* One that names no province. */
static inline struct command bare_command(int action)
{
    return (struct command){action, NONE, NONE, NONE, false};
}

enum illegality {
    LEGAL,
    GOES_NOWHERE,
    NOT_ADJACENT,
    NO_ROUTE,
    COAST_NEEDED,
    WRONG_COAST,
    NO_SUCH_UNIT,
    OUT_OF_REACH,    /* of the supporter */
    CANNOT_GO_THERE, /* the unit that is supported */
    NOT_AT_SEA,
    NOT_AN_ARMY,
    NOT_ON_ROUTE,
};

static inline struct unit unit_in(const struct square *board, int province)
{
    return (struct unit){board[province].power, board[province].unit, province,
                         board[province].coast};
}

/* Whether a unit could move there by itself, to some coast. */
bool unit_borders(const struct map *map, const struct unit *u, int to);

/* P8. Why it cannot make that one step. It fills in a coast that need not be named. */
enum illegality step_fault(const struct map *map, const struct unit *u, int to, int *coast);

/* P3. Why a unit cannot be given an order of the movement phase. It puts the coast right. */
enum illegality command_fault(const struct map *map, const struct square *board,
                              const struct unit *u, struct command *c);
