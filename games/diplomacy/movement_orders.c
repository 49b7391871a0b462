/* The question of the movement phase: what it offers, and what a receipt says of the answers. */
#include "diplomacy.h"

static struct unit unit_in_hand(const view *v)
{
    return unit_to_order(v->g, v->seat, v->subject);
}

enum need need_unit_order(const view *v)
{
    return unit_in_hand(v).unit == NONE ? NEED_NOTHING : NEED_ANSWER;
}

const char *name_unit(const view *v)
{
    struct unit u = unit_in_hand(v);
    return because(v, "%s", unit_text(map_of(v->g), &u).text);
}

/* P3 */
static void hold(const view *v, struct pen *pen)
{
    struct unit u = unit_in_hand(v);
    write_command(pen, v->g, &u, bare_command(HOLD));
}

static void offer_if_legal(const view *v, struct pen *pen, struct command c)
{
    struct unit u = unit_in_hand(v);
    if (command_fault(map_of(v->g), v->g->provinces, &u, &c) == LEGAL)
        write_command(pen, v->g, &u, c);
}

/* Supports for the power's own units. Moves come first, as they show more of the form. */
static void offer_supports(const view *v, const struct unit *u, struct pen *pen)
{
    const struct map *map = map_of(v->g);
    const struct province *here = province_at(map, u->province);
    FOR_EACH_UNIT (friend, v->g, u->power) {
        struct unit helped = unit_in(v->g->provinces, friend);
        for (int i = 0; i < here->neighbours.count; i++) {
            int to = here->neighbours.items[i];
            if (unit_borders(map, &helped, to) && v->g->provinces[to].power != u->power)
                offer_if_legal(v, pen, (struct command){SUPPORT, friend, to, NONE, false});
        }
    }
    FOR_EACH_UNIT (friend, v->g, u->power)
        offer_if_legal(v, pen, (struct command){SUPPORT, friend, NONE, NONE, false});
}

/* Convoys that need only one fleet: both the fleet's order and the army's. */
static void offer_convoys(const view *v, const struct unit *u, struct pen *pen)
{
    const struct map *map = map_of(v->g);
    const struct province *here = province_at(map, u->province);
    for (int i = 0; i < here->neighbours.count; i++) {
        struct unit other = unit_in(v->g->provinces, here->neighbours.items[i]);
        const struct unit *army = u->unit == ARMY ? u : &other;
        const struct province *sea =
            province_at(map, u->unit == ARMY ? other.province : u->province);
        if (other.power != u->power || army->unit != ARMY || sea->terrain != SEA)
            continue;
        for (int k = 0; k < sea->neighbours.count; k++) {
            int to = sea->neighbours.items[k];
            if (!unit_borders(map, army, to))
                offer_if_legal(v, pen,
                               army == u
                                   ? (struct command){MOVE, NONE, to, NONE, false}
                                   : (struct command){CONVOY, army->province, to, NONE, false});
        }
    }
}

static void offer_orders(const view *v, struct pen *pen)
{
    struct unit u = unit_in_hand(v);
    struct command steps[MOST_STEPS];
    int count = list_steps(map_of(v->g), &u, steps);
    for (int towards_own = 0; towards_own <= 1; towards_own++)
        for (int i = 0; i < count; i++)
            if ((v->g->provinces[steps[i].to].power == u.power) == towards_own)
                write_command(pen, v->g, &u, steps[i]);
    hold(v, pen);
    offer_supports(v, &u, pen);
    offer_convoys(v, &u, pen);
}

static bool could_others_convoy(const struct state *g, const struct unit *army, int to)
{
    const struct square *board = g->provinces;
    FOR_EACH_PROVINCE (p, map_of(g)) {
        struct command convoy = {CONVOY, army->province, to, NONE, false};
        struct unit fleet = unit_in(board, p);
        if (fleet.unit == FLEET && fleet.power != army->power &&
            command_fault(map_of(g), board, &fleet, &convoy) == LEGAL)
            return true;
    }
    return false;
}

/* It adjudicates the seat's own orders, as if all others held, and minds only its own units. */
static const char *review_order(const view *v, G_GNUC_UNUSED const struct order *o)
{
    const struct state *g = v->g;
    struct ordered_unit units[MOST_PROVINCES];
    struct verdict verdict;
    adjudicate(map_of(g), units, gather_orders(g, units), &verdict);
    const struct ordered_unit *own = &units[find_unit(units, v->subject)];
    const struct result *r = &verdict.results[own - units];
    int other = r->outcome == UNMATCHED ? r->command.target : r->rival;
    if (r->outcome == NOT_CONVOYED && !could_others_convoy(g, &own->unit, r->command.to))
        return "no chain of your fleets is ordered to convoy it";
    if (r->outcome == DONE || other == NONE || g->provinces[other].power != own->unit.power)
        return NULL;

    const struct ordered_unit *friend = &units[find_unit(units, other)];
    struct phrase its = order_text(g, &friend->unit, &friend->command);
    if (r->outcome == UNMATCHED)
        return because(v, "it matches no order of yours; that unit has \"%s\"", its.text);
    if (r->outcome == BOUNCED)
        return because(v, "it would bounce with your own \"%s\"", its.text);
    bool is_leaving = friend->command.action == MOVE && friend->command.to != v->subject;
    return is_leaving ? NULL : because(v, "your own \"%s\" is in its way", its.text);
}

const struct question ordering_units = {
    .name = "unit",
    .prompt = "Order your units",
    .verbs = VERBS(&move_verb, &hold_verb, &support_verb, &convoy_verb),
    .subjects = MOST_PROVINCES,
    .need = need_unit_order,
    .name_subject = name_unit,
    .fallback = hold,
    .offer = offer_orders,
    .offers_shown = 2,
    .offers_are_complete = true,
    .foresee = note_pending,
    .review = review_order,
    .fate_is_open = true,
    .needs_picture = true,
};
