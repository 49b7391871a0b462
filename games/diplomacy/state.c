/* The state's schema, and what it cannot check. */
#include "diplomacy.h"

static const struct names allotment_names =
    WORDS("way", [BY_LOT] = "lot", [BY_PREFERENCE] = "preference");
static const struct names action_names =
    WORDS("action", [HOLD] = "hold", [MOVE] = "move", [SUPPORT] = "support", [CONVOY] = "convoy",
          [RETREAT] = "retreat", [DISBAND] = "disband", [BUILD] = "build", [REMOVE] = "remove",
          [WAIVE] = "waive");

#define YEAR NUMBER(0, LAST_YEAR_OF_ALL)
#define UNIT RECORD(struct unit, unit_fields)
#define COMMAND RECORD(struct command, command_fields)

static const struct field option_fields[] = {
    OPTION(struct options, last_year, YEAR, "0",
           "The year after whose Fall the most centres win; 0 for none.", .changeable = true),
    OPTION(struct options, powers, NAME(&allotment_names), "lot",
           "How seats that are not named for a power get one: by lot, or by lists of preference."),
    {0},
};

static const struct field square_fields[] = {
    OPTIONAL(struct square, unit, NAME_OR_NONE(&unit_names)),
    OPTIONAL(struct square, power, NAME_OR_NONE(&power_names)),
    OPTIONAL(struct square, coast, NAME_OR_NONE(&coast_names)),
    OPTIONAL(struct square, owner, NAME_OR_NONE(&power_names)),
    {0},
};

static const struct field dislodged_fields[] = {
    PUBLIC(struct dislodged, unit, UNIT),
    OPTIONAL(struct dislodged, barred, PILE_OF(&province_names)),
    {0},
};

static const struct field command_fields[] = {
    PUBLIC(struct command, action, NAME(&action_names)),
    OPTIONAL(struct command, target, NAME_OR_NONE(&province_names)),
    OPTIONAL(struct command, to, NAME_OR_NONE(&province_names)),
    OPTIONAL(struct command, coast, NAME_OR_NONE(&coast_names)),
    OPTIONAL(struct command, via_convoy, FLAG),
    {0},
};

static const struct field past_order_fields[] = {
    PUBLIC(struct past_order, unit, UNIT),        PUBLIC(struct past_order, command, COMMAND),
    OPTIONAL(struct past_order, by_convoy, FLAG), OPTIONAL(struct past_order, failed, FLAG),
    OPTIONAL(struct past_order, dislodged, FLAG), {0},
};

static const struct field pending_fields[] = {
    PUBLIC(struct ordered_unit, unit, UNIT),
    PUBLIC(struct ordered_unit, command, COMMAND),
    {0},
};

static const struct field seat_fields[] = {
    PUBLIC(struct seat, power, NAME_OR_NONE(&power_names)),
    OWNED(struct seat, pending, RECORDS(struct ordered_unit, pending_fields)),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, year, YEAR),
    PUBLIC(struct state, season, NAME(&season_names)),
    PUBLIC(struct state, provinces, BY_NAME(&province_names, RECORD(struct square, square_fields))),
    PUBLIC(struct state, dislodged, RECORDS(struct dislodged, dislodged_fields)),
    PUBLIC(struct state, last_orders, RECORDS(struct past_order, past_order_fields)),
    PUBLIC(struct state, last_conquest, YEAR),
    PUBLIC(struct state, winners, SET_OF(&power_names)),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    {0},
};

const struct type diplomacy_state = RECORD_TYPE(struct state, state_fields);

static bool is_whole(const struct command *c)
{
    bool has_target = c->action == SUPPORT || c->action == CONVOY;
    bool needs_place = c->action == MOVE || c->action == CONVOY || c->action == RETREAT;
    return has_target == (c->target != NONE) && (!needs_place || c->to != NONE);
}

static const char *audit_square(const struct state *g, int province)
{
    const struct square *square = &g->provinces[province];
    struct unit u = unit_in(g->provinces, province);
    if (square->owner != NONE && !province_at(map_of(g), province)->centre)
        return "a province that is no supply centre has an owner";
    if ((u.unit == NONE) != (u.power == NONE) || (u.unit == NONE && u.coast != NONE))
        return "a unit needs both its kind and its power; set the whole province at once";
    return u.unit != NONE && stand_fault(map_of(g), &u)
               ? "a unit stands where its kind cannot, or lacks its coast"
               : NULL;
}

static const char *audit_seat(const struct state *g, int seat)
{
    int power = power_of(g, seat);
    if (power != NONE && seat_of(g, power) != seat)
        return "two seats play one power";
    for (int i = 0; i < g->seats[seat].pending.count; i++) {
        const struct ordered_unit *pending = &g->seats[seat].pending.items[i];
        if (!is_whole(&pending->command) || pending->unit.power != power)
            return "a pending order is not whole, or is another power's";
    }
    return NULL;
}

const char *audit_position(const struct state *g)
{
    FOR_EACH_PROVINCE (p, map_of(g))
        if (audit_square(g, p))
            return audit_square(g, p);
    FOR_EACH_SEAT (seat, g)
        if (audit_seat(g, seat))
            return audit_seat(g, seat);
    for (int i = 0; i < g->dislodged.count; i++) {
        const struct dislodged *d = &g->dislodged.items[i];
        if (stand_fault(map_of(g), &d->unit) || dislodged_in(g, d->unit.province) != d ||
            g->season == WINTER)
            return "a dislodged unit is where it cannot be";
    }
    for (int i = 0; i < g->last_orders.count; i++)
        if (!is_whole(&g->last_orders.items[i].command))
            return "one of the last orders is not whole";
    return NULL;
}
