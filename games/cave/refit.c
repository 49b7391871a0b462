/*
 * Buying, repairing and activating. They are one question, answered in the order written, because
 * an ability can be activated the moment its symbols are there, and may help with the next
 * purchase.
 */
#include "orders.h"

/* C7, C14 */
void cave_refit(struct state *g, struct table *t, int seat, const struct order *o)
{
    if (o->verb == &cave_activate_verb)
        cave_activate(g, t, seat, o->what);
    else
        cave_trade(g, t, seat, o);
}

static enum need need_refit(const view *v)
{
    if (is_out(v->g, v->seat))
        return NEED_NOTHING;
    if (cave_may_trade(v->g, v->seat))
        return NEED_OPTIONAL;
    if (!v->g->options.factions)
        return NEED_NOTHING;

    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    for (int ability = 0; ability < g->box->abilities.count; ability++)
        if (cave_may_activate(g, v->seat, ability))
            return NEED_OPTIONAL;
    return NEED_NOTHING;
}

static const char *explain_refit(const view *v)
{
    if (!cave_may_trade(v->g, v->seat))
        return "Activate abilities";
    return v->g->options.factions ? "Buy, repair and activate" : "Buy and repair";
}

static void offer_upgrade(const struct state *g, int seat, int upgrade, struct pen *pen)
{
    const struct flier *f = &g->fliers[seat];
    if (cave_upgrade_price(g, seat, upgrade) > f->credits)
        return;
    if (f->upgrades.count < g->box->basics.slots) {
        write_order(pen, "buy %s", upgrade_name(g, upgrade));
        return;
    }
    int old = f->upgrades.items[pen_pick(pen, 0, f->upgrades.count - 1)].upgrade;
    write_order(pen, "buy %s replacing %s", upgrade_name(g, upgrade), upgrade_name(g, old));
}

/* A report shows only the first few, so the supplies come between the upgrades. */
static void offer_trades(const struct state *g, int seat, struct pen *pen)
{
    if (cave_affordable(g, seat, SUPPLY_REPAIR) > 0)
        write_order(pen, "repair");
    int before = pen->written;
    int shelf = 0;
    while (shelf < g->market.count && pen->written == before)
        offer_upgrade(g, seat, g->market.items[shelf++], pen);
    for (int supply = 0; supply < SUPPLY_REPAIR; supply++)
        if (cave_affordable(g, seat, supply) > 0)
            write_order(pen, "buy %s 1", cave_supply_names.words[supply]);
    while (shelf < g->market.count)
        offer_upgrade(g, seat, g->market.items[shelf++], pen);
}

static void offer_refits(const view *v, struct pen *pen)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    for (int ability = 0; ability < g->box->abilities.count; ability++)
        if (cave_may_activate(g, v->seat, ability))
            write_order(pen, "activate %s", g->box->abilities.items[ability].name);
    if (cave_may_trade(g, v->seat))
        offer_trades(g, v->seat, pen);
}

static void foresee_refit(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    cave_take_income(g, NULL, seat);
    cave_refit(g, NULL, seat, o);
}

const struct question cave_refit_question = {
    .name = "refit",
    .prompt = "Buy, repair and activate",
    .verbs = VERBS(&cave_buy_verb, &cave_repair_verb, &cave_activate_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_refit,
    .explain = explain_refit,
    .offer = offer_refits,
    .foresee = foresee_refit,
};
