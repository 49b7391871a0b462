/* When a flier is asked to move, and what it is offered. */
#include "orders.h"
#include "report.h"

enum {
    NAMED_STEPS = 2,
    ROUTES_SHOWN = 8,
};

static bool can_fly_on(const view *v)
{
    return own(v)->limp != LIMP_DUE &&
           cave_easier_side(v->g, v->seat, own(v)->position + 1) != NONE;
}

/* A flier that can only hover is still asked ahead of time, as its pilot may have other orders. */
static enum need need_fly(const view *v)
{
    return !is_out(v->g, v->seat) && (v->ahead || can_fly_on(v)) ? NEED_ANSWER : NEED_NOTHING;
}

/*
 * A flier with no order is always asked when its time comes. The round's report leaves the flight
 * for that mail only if there will be more to see by then: new cards, or a beast that was shot at.
 */
static bool is_flight_worth_a_mail(const view *v)
{
    const struct state *g = v->g;
    const struct flier *f = own(v);
    if (!v->ahead)
        return true;
    bool rivals_lay = seat_count(g) > 1 && !cave_is_closed(g);
    bool is_near_front = f->position + 1 + f->boosters >= cave_front(g);
    bool sees_new_cards = rivals_lay && (g->options.fly_together || is_near_front);
    bool may_shoot_beast = f->missiles > 0 && cave_has_beast_in_range(g, v->seat);
    return f->limp != LIMP_DUE && (sees_new_cards || may_shoot_beast);
}

static const char *explain_fly(const view *v)
{
    return own(v)->limp == LIMP_DUE ? "Hover, as you are limping" : "Fly or hover";
}

/* C4 */
static void fly_by_default(const view *v, struct pen *pen)
{
    write_order(pen, "%s", can_fly_on(v) ? "fly easier" : "hover");
}

/* Where the way ends for now, a rival may yet lay the card that the default would fly to. */
static void prefill_flight(const view *v, struct pen *pen)
{
    struct order step = {.place.position = NONE, .wishes = {1, {EASIER}}};
    if (!can_fly_on(v) && !cave_fly_verb.check(v, &step))
        write_order(pen, "fly easier");
    else
        fly_by_default(v, pen);
}

static void offer_route(const view *v, const struct order *route, struct pen *pen)
{
    if (cave_fly_verb.check(v, route))
        return;
    struct phrase sides = {0};
    for (int step = 0; step < route->wishes.count; step++)
        phrase_add(&sides, " %s", cave_way_names.words[route->wishes.items[step]]);
    write_order(pen, "fly%s", sides.text);
    if (!v->ahead)
        pen_explain(pen, "%s", cave_route_text(v->g, v->seat, &route->wishes).text);
}

/* Each way to go on from the route's end by so many steps, on sides that have their cards. */
static void offer_named_routes(const view *v, struct order route, int steps, struct pen *pen)
{
    if (steps == 0) {
        offer_route(v, &route, pen);
        return;
    }
    int position = own(v)->position + 1 + route.wishes.count;
    for (int side = 0; side < SIDES && position < exit_position(v->g); side++) {
        struct order longer = route;
        pile_add(&longer.wishes, side);
        if (cave_is_flyable(v->g, (struct place){position, side}))
            offer_named_routes(v, longer, steps - 1, pen);
    }
}

/*
 * Examples name only sides that are there, though an order may count on a card to come. When the
 * flight is due they are the choices themselves: every route of one or two steps.
 */
static void offer_flights(const view *v, struct pen *pen)
{
    struct order route = {.place.position = NONE};
    int named = v->ahead ? 1 : NAMED_STEPS;
    for (int steps = 1; steps <= named; steps++)
        offer_named_routes(v, route, steps, pen);
    for (int steps = 1; steps <= own(v)->boosters + 1; steps++) {
        pile_add(&route.wishes, EASIER);
        if (v->ahead || steps > named || own(v)->position + steps == exit_position(v->g))
            offer_route(v, &route, pen);
    }
    write_order(pen, "hover");
}

/* The whole route, as if every test were passed. What the dice decide is left out. */
static void foresee_flight(struct state *g, int seat, G_GNUC_UNUSED int subject,
                           const struct order *o)
{
    struct flier *f = &g->fliers[seat];
    cave_take_income(g, NULL, seat);
    for (int step = 0; step < o->wishes.count; step++) {
        int side = o->wishes.items[step];
        f->position++;
        f->side = side == EASIER ? MAX(cave_easier_side(g, seat, f->position), LEFT) : side;
        f->boosters -= step > 0;
    }
}

const struct question cave_fly_question = {
    .name = "fly",
    .prompt = "Fly or hover",
    .verbs = VERBS(&cave_fly_verb, &cave_hover_verb),
    .explains_skip = true,
    .need = need_fly,
    .explain = explain_fly,
    .fallback = fly_by_default,
    .offer = offer_flights,
    .foresee = foresee_flight,
    .prefill = prefill_flight,
    .offers_shown = ROUTES_SHOWN,
    .worth_a_mail = is_flight_worth_a_mail,
    .needs_picture = true,
};
