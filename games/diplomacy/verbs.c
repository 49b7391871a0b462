/* The orders that units are given. One reader and one check serve them all. */
#include "diplomacy.h"

/* A planned retreat is for the moves that it was written with. */
static bool retreats_are_over(const struct state *g)
{
    return g->dislodged.count == 0 && g->season != WINTER;
}

/* A planned build or removal is for the Winter of the year that it was written in. */
static bool year_is_over(const struct state *g)
{
    return g->dislodged.count == 0 && g->season == SPRING;
}

#define UNIT_ORDER(name_, slot_)                                                                   \
    .name = name_, .slot = slot_, .in_notation = true, .read = read_unit_order,                    \
    .check = check_unit_order, .impossible = check_ever_possible

const struct verb move_verb = {
    UNIT_ORDER("move", "unit"),
    .usage = "UNIT - PROVINCE",
    .help = "Moves. A fleet may need a coast, as in Spa/nc.",
    .example = "A Par - Bur",
};

const struct verb hold_verb = {
    UNIT_ORDER("hold", "unit"),
    .usage = "UNIT H",
    .help = "Holds, as a unit with no order does.",
    .example = "F Lon H",
};

const struct verb support_verb = {
    UNIT_ORDER("support", "unit"),
    .usage = "UNIT S UNIT [- PROVINCE]",
    .help = "Supports anyone's hold or move, where it could move itself.",
    .example = "A Mar S A Par - Bur",
};

const struct verb convoy_verb = {
    UNIT_ORDER("convoy", "unit"),
    .usage = "FLEET C ARMY - PROVINCE",
    .help = "Carries an army, which must be ordered to move there.",
    .example = "F Nth C A Lon - Nwy",
};

const struct verb retreat_verb = {
    UNIT_ORDER("retreat", "retreat"),     .usage = "UNIT R PROVINCE",
    .help = "Retreats a dislodged unit.", .example = "F Tri R Alb",
    .plan_lapses = retreats_are_over,
};

const struct verb disband_verb = {
    UNIT_ORDER("disband", "retreat"),
    .usage = "UNIT disband",
    .help = "Takes a dislodged unit off the board.",
    .example = "F Tri disband",
    .plan_lapses = retreats_are_over,
};

const struct verb build_verb = {
    UNIT_ORDER("build", "adjust"),
    .usage = "build A|F PROVINCE",
    .help = "Builds in an empty home centre that you own.",
    .example = "build A Par",
    .several = true,
    .plan_lapses = year_is_over,
};

const struct verb remove_verb = {
    UNIT_ORDER("remove", "adjust"),
    .usage = "remove UNIT",
    .help = "Gives up a unit for which you have no centre.",
    .example = "remove F Bre",
    .several = true,
    .plan_lapses = year_is_over,
};

const struct verb waive_verb = {
    UNIT_ORDER("waive", "adjust"),
    .usage = "waive",
    .help = "Leaves one build unused.",
    .example = "waive",
    .several = true,
    .plan_lapses = year_is_over,
};
