/* Works out a movement phase. It is a pure function of the map, the units and their orders. */
#pragma once

#include "legality.h"

struct ordered_unit {
    struct unit unit;
    struct command command;
};

/* The index of the unit in that province. There must be one. */
static inline int find_unit(const struct ordered_unit *units, int province)
{
    int i = 0;
    while (units[i].unit.province != province)
        i++;
    return i;
}

enum outcome {
    DONE,      /* it moved, held, gave its support or stood ready to convoy */
    UNMATCHED, /* the unit that it supports or convoys was not ordered so */
    CUT,       /* its support, by `rival` */

    /* Why a move failed. */
    BOUNCED,      /* `rival` went for the same province with as much strength, or more */
    REPELLED,     /* by `rival`, which stayed there or came the other way */
    BLOCKED,      /* by `rival`, a unit of its own power that stayed there */
    NOT_CONVOYED, /* no chain of fleets was ordered to carry it */
    SUNK,         /* the chain broke, as `rival` was dislodged */
    PARADOX,      /* its convoy is part of one */
};

/* A `rival` or an attacker is named by the province that it started in, or is NONE. */
struct result {
    struct command command; /* as it counted: an illegal order is a hold */
    bool by_convoy;
    int outcome;
    int rival;                    /* for a move that succeeds, the strongest that it overcame */
    int strength, rival_strength; /* in that contest */
    int dislodged_by;
};

struct verdict {
    struct result results[MOST_PROVINCES]; /* in the order of the units */
    bool stand_offs[MOST_PROVINCES];       /* where a move was stopped, and not by its convoy */
};

/* No two of the units may be in one province. */
void adjudicate(const struct map *map, const struct ordered_unit *units, int count,
                struct verdict *verdict);

static inline bool result_is_move(const struct result *r)
{
    return r->command.action == MOVE && r->outcome == DONE;
}
