/* The movement phase. adjudicator.c decides what comes of the orders. */
#include "diplomacy.h"

/* P9. Not to where its attacker came from, unless that was by convoy; nor to a stand-off. */
static void dislodge(struct state *g, const struct unit *u, int closed, const bool *stand_offs)
{
    struct dislodged *d = list_append(&g->dislodged);
    d->unit = *u;
    FOR_EACH_PROVINCE (p, map_of(g))
        if (unit_borders(map_of(g), u, p) && g->provinces[p].unit == NONE &&
            (p == closed || stand_offs[p]))
            pile_add(&d->barred, p);
}

static void carry_out(struct state *g, const struct ordered_unit *units, int count,
                      const struct verdict *verdict)
{
    bool came_by_sea[MOST_PROVINCES] = {0};
    g->last_orders.count = 0;
    for (int i = 0; i < count; i++) {
        const struct result *r = &verdict->results[i];
        note_past_order(g, (struct past_order){units[i].unit, r->command, r->by_convoy,
                                               r->outcome != DONE, r->dislodged_by != NONE});
        came_by_sea[units[i].unit.province] = r->by_convoy;
        if (result_is_move(r) || r->dislodged_by != NONE)
            lift_unit(g, units[i].unit.province);
    }
    for (int i = 0; i < count; i++) {
        const struct command *c = &verdict->results[i].command;
        if (result_is_move(&verdict->results[i]))
            place_unit(g, &(struct unit){units[i].unit.power, units[i].unit.unit, c->to, c->coast});
    }
    for (int i = 0; i < count; i++) {
        int attacker = verdict->results[i].dislodged_by;
        if (attacker != NONE)
            dislodge(g, &units[i].unit, came_by_sea[attacker] ? NONE : attacker,
                     verdict->stand_offs);
    }
}

/* P2. A match starts here, so it first goes to wherever its position stands. */
int play_movement(struct state *g, struct table *t)
{
    FOR_EACH_SEAT (seat, g)
        if (power_of(g, seat) == NONE)
            return PHASE_PREFERENCE;
    if (g->dislodged.count > 0)
        return go_to_retreats(g, t);
    if (g->season == WINTER)
        return go_to_adjustments(g, t);

    ask_about_units(g, t, &ordering_units);
    bool is_agreed = vote_ends_match(g, t);
    struct ordered_unit units[MOST_PROVINCES];
    int count = gather_orders(g, units);
    forget_pending(g);
    if (is_agreed)
        return MATCH_OVER;

    struct verdict verdict;
    adjudicate(map_of(g), units, count, &verdict);
    if (telling(t))
        tell_moves(g, t, units, count, &verdict);
    carry_out(g, units, count, &verdict);
    return go_to_retreats(g, t);
}
