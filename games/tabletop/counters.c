/* Public counters. */
#include "tabletop.h"

static bool read_add(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_number(r, "the amount", 1, MOST_ON_COUNTER, &o->amount) &&
           read_name(r, &tabletop_counter_names, &o->counter);
}

static bool read_pay(struct reader *r, const struct state *g, struct order *o)
{
    o->seat = NONE;
    return read_add(r, g, o) &&
           (!read_more(r) || (read_keyword(r, "to") && read_seat(r, &o->seat)));
}

static const char *check_room(const view *v, int seat, const struct order *o)
{
    if (v->g->seats[seat].counters[o->counter] + o->amount <= MOST_ON_COUNTER)
        return NULL;
    return because(v, "a counter stops at %d", MOST_ON_COUNTER);
}

static const char *check_add(const view *v, const struct order *o)
{
    return check_room(v, v->seat, o);
}

const char *tabletop_check_payment(const view *v, int counter, int amount)
{
    if (counter == NONE)
        return "this match has no purse to pay from";
    int held = v->g->seats[v->seat].counters[counter];
    if (amount <= held)
        return NULL;
    return because(v, "your %s is only %d", name_of(v->g, &tabletop_counter_names, counter), held);
}

static const char *payment_to_self(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return o->seat == v->seat ? "you cannot pay yourself" : NULL;
}

static const char *check_pay(const view *v, const struct order *o)
{
    const char *why = payment_to_self(v, o, false);
    why = why ? why : tabletop_check_payment(v, o->counter, o->amount);
    return why || o->seat == NONE ? why : check_room(v, o->seat, o);
}

static const struct verb add_verb = {
    .name = "add",
    .usage = "add N COUNTER",
    .help = "Raises one of your counters.",
    .example = "add 3 score",
    .read = read_add,
    .check = check_add,
    .several = true,
};

static const struct verb pay_verb = {
    .name = "pay",
    .usage = "pay N COUNTER [to SEAT]",
    .help = "Lowers one of your counters, and raises that seat's.",
    .example = "pay 5 purse",
    .read = read_pay,
    .check = check_pay,
    .impossible = payment_to_self,
    .several = true,
};

static void offer_add(const view *v, struct pen *pen)
{
    for (int counter = v->g->box->counters.count - 1; counter >= 0; counter--) {
        struct order o = {.counter = counter, .amount = pen_pick(pen, 1, 3)};
        if (!check_add(v, &o))
            write_order(pen, "add %d %s", o.amount, v->g->box->counters.items[counter].name);
    }
}

static void offer_pay(const view *v, struct pen *pen)
{
    for (int counter = 0; counter < v->g->box->counters.count; counter++) {
        const char *name = v->g->box->counters.items[counter].name;
        struct order o = {.counter = counter, .amount = 1, .seat = left_of(v->g, v->seat, 1)};
        if (check_pay(v, &o))
            continue;
        write_order(pen, "pay 1 %s", name);
        write_order(pen, "pay 1 %s to %s", name, seat_name(v->g, o.seat));
    }
}

static void add(struct state *g, struct table *t, int seat, const struct order *o)
{
    g->seats[seat].counters[o->counter] += o->amount;
    tell(t, "%s adds %d to %s.", seat_name(g, seat), o->amount,
         name_of(g, &tabletop_counter_names, o->counter));
}

static void pay(struct state *g, struct table *t, int seat, const struct order *o)
{
    const char *counter = name_of(g, &tabletop_counter_names, o->counter);
    g->seats[seat].counters[o->counter] -= o->amount;
    if (o->seat == NONE) {
        tell(t, "%s pays %d from %s.", seat_name(g, seat), o->amount, counter);
        return;
    }
    g->seats[o->seat].counters[o->counter] += o->amount;
    tell(t, "%s pays %d from %s to %s.", seat_name(g, seat), o->amount, counter,
         seat_name(g, o->seat));
}

static void foresee_add(struct state *g, int seat, G_GNUC_UNUSED int subject, const struct order *o)
{
    add(g, NULL, seat, o);
}

static void foresee_pay(struct state *g, int seat, G_GNUC_UNUSED int subject, const struct order *o)
{
    pay(g, NULL, seat, o);
}

const struct question tabletop_add = TABLETOP_QUESTION(add, "Raise a counter", .repeats = true,
                                                       .offer = offer_add, .foresee = foresee_add);
const struct question tabletop_pay = TABLETOP_QUESTION(pay, "Pay from a counter", .repeats = true,
                                                       .offer = offer_pay, .foresee = foresee_pay);

/* T12 */
void tabletop_change_counters(struct state *g, struct table *t)
{
    struct order o;
    tell_heading(t, "Counters");
    FOR_EACH_SEAT (seat, g)
        while (ask(t, &tabletop_add, seat, &o))
            add(g, t, seat, &o);
    FOR_EACH_SEAT (seat, g)
        while (ask(t, &tabletop_pay, seat, &o))
            pay(g, t, seat, &o);
}
