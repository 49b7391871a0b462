/* The orders that seats have given in the open phase, which wait there until all are in. */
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
            units[count++] = (struct ordered_unit){u, pending_order(g, &u, bare_command(HOLD))};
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
