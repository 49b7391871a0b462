/* Orders to trade with the reserve, and to build. */
#include "orders.h"

static enum need need_trade(G_GNUC_UNUSED const view *v)
{
    return NEED_OPTIONAL;
}

/* trade: `what` is sold, `amount` of it at most; `gets` is bought. */

static bool read_trade(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    accept_number(r, "the number of materials", 1, MOST_HAND, &o->amount);
    if (!read_name(r, &mars_material_names, &o->what))
        return false;
    if (skip_keyword(r, "to") || skip_keyword(r, "into"))
        spell(r, "for");
    else if (!read_keyword(r, "for"))
        return false;
    if (!mars_read_goods(r, &o->gets))
        return false;
    struct word word;
    if (peek_word(r, &word) && word_is(&word, "with"))
        return read_fail(r, "\"trade\" is with the reserve; use \"swap\" with another seat");
    return o->gets.of[o->what] == 0 || read_fail(r, "it gives and gets the same material");
}

/* "trade 6 carbon for water" buys as much water as that pays for. */
static struct goods bought_by(const struct order *o, int rate)
{
    struct goods bought = o->gets;
    if (goods_total(&bought) == 1)
        bought.of[mars_commonest(&bought)] = MAX(o->amount / rate, 1);
    return bought;
}

static struct goods sold_by(const struct order *o, int rate)
{
    struct goods bought = bought_by(o, rate);
    struct goods sold = {0};
    sold.of[o->what] = rate * goods_total(&bought);
    return sold;
}

void mars_trade_by_order(struct state *g, struct table *t, int seat, const struct order *o)
{
    int rate = mars_rate(g, seat, o->what);
    struct goods sold = sold_by(o, rate);
    struct goods bought = bought_by(o, rate);
    mars_trade(g, t, seat, &sold, &bought);
}

static const char *check_trade(const view *v, const struct order *o)
{
    struct state g = mars_outlook(v);
    int rate = mars_rate(&g, v->seat, o->what);
    struct goods sold = sold_by(o, rate);
    if (o->amount > 0 && o->amount < sold.of[o->what])
        return because(v, "the reserve asks you %d %s for 1%s", rate, material_name(o->what),
                       g.turn.barred[o->what] ? ", as your contract is jammed" : "");
    return mars_lack(v, &g.seats[v->seat], &sold);
}

/* M4: no contract or card gives a better rate than a contract's. */
static const char *never_trade(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    const struct basics *basics = &v->g->box->basics;
    if (o->amount == 0 || o->amount >= basics->contract_rate * goods_total(&o->gets))
        return NULL;
    return because(v, "the reserve asks %d for 1, or %d with a contract", basics->trade_rate,
                   basics->contract_rate);
}

static const struct verb trade_verb = {
    .name = "trade",
    .usage = "trade N MATERIAL for MATERIAL",
    .help = "With the reserve.",
    .example = "trade 3 carbon for water",
    .read = read_trade,
    .check = check_trade,
    .several = true,
    .impossible = never_trade,
};

static void offer_trades(const view *v, struct pen *pen)
{
    struct state g = mars_outlook(v);
    struct goods held = mars_count(&g.seats[v->seat].hand);
    FOR_EACH_MATERIAL (sold) {
        int rate = mars_rate(&g, v->seat, sold);
        FOR_EACH_MATERIAL (bought)
            if (held.of[sold] >= rate && held.of[bought] < held.of[sold])
                write_order(pen, "trade %d %s for %s", rate, material_name(sold),
                            material_name(bought));
    }
}

static void foresee_trade(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    mars_look_ahead(g, seat);
    mars_trade_by_order(g, NULL, seat, o);
}

const struct question mars_trades = {
    .name = "trade",
    .prompt = "Trade with the reserve",
    .verbs = VERBS(&trade_verb),
    .repeats = true,
    .need = need_trade,
    .offer = offer_trades,
    .foresee = foresee_trade,
    .offers_shown = 1,
};

/* build: `amount` is the level, if the order gives one; `materials` pay the surcharge. */

static void accept_trading(struct reader *r, struct order *o)
{
    if (o->trading)
        return;
    o->trading =
        skip_keyword(r, "trading") || skip_keyword(r, "trade") || skip_keyword(r, "trades");
    if (o->trading)
        spell(r, "trading");
}

static bool read_build(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!skip_keyword(r, "a"))
        skip_keyword(r, "an");
    o->what = A_COLONIST;
    if (!accept_keyword(r, "colonist") && !mars_read_building(r, &o->what))
        return false;
    if (o->what == ANY_MINE)
        return read_fail(r, "say which mine, as in \"mine water\"");
    if (o->what != A_COLONIST && has_levels(o->what)) {
        skip_keyword(r, "level");
        accept_number(r, "the level", 1, MOST_LEVELS, &o->amount);
    }
    bool with = !skip_keyword(r, "by") && skip_keyword(r, "with");
    accept_trading(r, o);
    bool paying = skip_keyword(r, "paying") || skip_keyword(r, "pay");
    if (!paying && !(with && !o->trading && read_more(r)))
        return true;
    spell(r, "paying");
    if (!mars_read_materials(r, &o->materials))
        return false;
    accept_trading(r, o);
    return true;
}

static const char *check_build(const view *v, const struct order *o)
{
    struct state g = mars_outlook(v);
    const char *why = mars_build_fault(&g, v->seat, o->what);
    if (why)
        return why;
    if (o->amount > 0 && o->amount != g.seats[v->seat].built[o->what] + 1)
        return because(v, "levels are built in order, and your next is %d",
                       g.seats[v->seat].built[o->what] + 1);

    struct bill bill = mars_bill(&g, v->seat, o->what);
    if (bill.payable && (o->trading || goods_total(&bill.lacking) == 0))
        return NULL;
    const char *remedy = "";
    if (bill.payable)
        remedy = "; add \"trading\" to trade for it";
    else if (v->ahead && v->g->turn.step < STEP_TRADE)
        remedy = ", unless the round brings more";
    else if (o->trading)
        remedy = ", even with trades";
    struct phrase lacking = phrase_of_amounts(&mars_material_names, bill.lacking.of, "");
    if (bill.uncovered > 0)
        phrase_item(&lacking, "%d of any material", bill.uncovered);
    return because(v, "for %s you are short of %s%s%s",
                   o->what == A_COLONIST ? "a colonist" : thing_name(&g, o->what), lacking.text,
                   mars_swap_proviso(v), remedy);
}

static const char *never_build(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    int top = o->what == A_COLONIST ? 0 : v->g->box->buildings[o->what].levels.count;
    if (o->amount <= top)
        return NULL;
    return because(v, "the highest level of %s is %d", thing_name(v->g, o->what), top);
}

static const struct verb build_verb = {
    .name = "build",
    .usage = "build BUILDING [trading] [paying MATERIAL…]",
    .help = "A line each, if affordable. \"trading\" trades for what it lacks.",
    .example = "build mine water trading",
    .read = read_build,
    .check = check_build,
    .several = true,
    .impossible = never_build,
};

static bool read_pass(G_GNUC_UNUSED struct reader *r, G_GNUC_UNUSED const struct state *g,
                      struct order *o)
{
    o->what = NOTHING;
    return true;
}

static const struct verb pass_verb = {
    .name = "pass",
    .usage = "pass",
    .help = "Builds nothing.",
    .example = "pass",
    .read = read_pass,
    .slot = "build",
    .several = true,
};

static void offer_build(const struct state *g, int seat, int building, bool trading,
                        struct pen *pen)
{
    write_order(pen, "build %s%s", building == A_COLONIST ? "colonist" : thing_name(g, building),
                trading ? " trading" : "");
    if (building == A_COLONIST)
        return;
    struct phrase idled = mars_idled_by(g, seat, building);
    if (idled.length > 0)
        pen_explain(pen, "idles %s", idled.text);
}

static void offer_payable(const struct state *g, int seat, bool trading, struct pen *pen)
{
    for (int place = 0; place < ON_SALE; place++) {
        int building = mars_on_sale(place);
        if (mars_build_fault(g, seat, building))
            continue;
        struct bill bill = mars_bill(g, seat, building);
        if (bill.payable && (goods_total(&bill.lacking) > 0) == trading)
            offer_build(g, seat, building, trading, pen);
    }
}

/* What needs no trade comes before what does. */
static void offer_builds(const view *v, struct pen *pen)
{
    struct state g = mars_outlook(v);
    offer_payable(&g, v->seat, false, pen);
    offer_payable(&g, v->seat, true, pen);
    write_order(pen, "pass");
}

static void foresee_build(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    mars_look_ahead(g, seat);
    if (o->what != NOTHING)
        mars_build(g, NULL, seat, o);
}

static void build_nothing(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "pass");
}

const struct question mars_builds = {
    .name = "build",
    .prompt = "Build, or pass",
    .verbs = VERBS(&build_verb, &pass_verb),
    .repeats = true,
    .offer = offer_builds,
    .foresee = foresee_build,
    .prefill = build_nothing,
};
