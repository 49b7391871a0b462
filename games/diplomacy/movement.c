/* The movement phase. adjudicator.c decides what comes of the orders. */
#include "diplomacy.h"

void note_pending(struct state *g, int seat, G_GNUC_UNUSED int subject, const struct order *o)
{
    struct unit u = o->unit;
    u.power = power_of(g, seat);
    if (o->command.action == WAIVE)
        u = (struct unit){u.power, ARMY, 0, NONE}; /* it has no unit, and none is looked at */
    else if (o->command.action != BUILD)
        u = unit_to_order(g, seat, u.province);
    if (!list_full(&g->seats[seat].pending))
        *list_append(&g->seats[seat].pending) = (struct ordered_unit){u, o->command};
}

struct command pending_order(const struct state *g, const struct unit *u, struct command otherwise)
{
    int seat = seat_of(g, u->power);
    for (int i = 0; seat != NONE && i < g->seats[seat].pending.count; i++)
        if (g->seats[seat].pending.items[i].unit.province == u->province)
            return g->seats[seat].pending.items[i].command;
    return otherwise;
}

/* P3, P13. Units in civil disorder hold. */
int gather_orders(const struct state *g, struct ordered_unit units[MOST_PROVINCES])
{
    int count = 0;
    FOR_EACH_POWER (power, map_of(g)) {
        FOR_EACH_UNIT (p, g, power) {
            struct unit u = unit_in(g->provinces, p);
            units[count++] = (struct ordered_unit){u, pending_order(g, &u, HOLDING)};
        }
    }
    return count;
}

void ask_about_units(struct state *g, struct table *t, const struct question *q)
{
    call_for(t, QUESTIONS(q));
    FOR_EACH_SEAT (seat, g) {
        FOR_EACH_PROVINCE (p, map_of(g)) {
            struct order o;
            if (unit_to_order(g, seat, p).unit != NONE && ask_about(t, q, seat, p, &o))
                note_pending(g, seat, p, &o);
        }
    }
}

void forget_pending(struct state *g)
{
    FOR_EACH_SEAT (seat, g)
        g->seats[seat].pending.count = 0;
}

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
