/* What a station asks: `buy` and `repair`. */
#include "cave.h"

static const struct names plural_supply_names =
    WORDS("supply", [SUPPLY_MISSILE] = "missiles", [SUPPLY_BOOSTER] = "boosters",
          [SUPPLY_REPAIR] = "repairs");

static bool accept_supply(struct reader *r, int *supply)
{
    const struct names *names =
        peek_name(r, &plural_supply_names) ? &plural_supply_names : &cave_supply_names;
    return peek_name(r, names) && accept_alias(r, names, supply);
}

/* The "2" of "buy 2 missiles", which is spelled after the supply. */
static bool pass_count(struct reader *r, int *count)
{
    struct word word;
    if (!peek_word(r, &word) || !text_to_int(word.folded, count))
        return false;
    take_word(r, &word);
    return true;
}

static bool read_supplies(struct reader *r, struct order *o, bool counted)
{
    spell(r, "%s", cave_supply_names.words[o->kind]);
    if (!counted && accept_number(r, "the number to buy", 1, MOST_CARRIED, &o->amount))
        return true;
    if (o->amount < 1 || o->amount > MOST_CARRIED)
        return read_fail(r, "the number to buy must be from 1 to %d", MOST_CARRIED);
    spell(r, "%d", o->amount);
    return true;
}

static bool read_buy(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->kind = o->what = o->replaced = NONE;
    o->amount = 1;
    if (!skip_keyword(r, "a") && !skip_keyword(r, "an"))
        skip_keyword(r, "the");
    bool counted = pass_count(r, &o->amount);
    if (accept_supply(r, &o->kind))
        return read_supplies(r, o, counted);
    if (o->amount != 1)
        return read_fail(r, "a number goes with missiles, boosters or repairs; give each upgrade "
                            "a line of its own");
    if (!read_name(r, &cave_upgrade_names, &o->what))
        return false;
    if (!skip_keyword(r, "replacing") && !skip_keyword(r, "replace") && !skip_keyword(r, "for"))
        return true;
    spell(r, "replacing");
    return read_name(r, &cave_upgrade_names, &o->replaced);
}

static bool read_repair(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->kind = SUPPLY_REPAIR;
    o->what = o->replaced = NONE;
    if (skip_keyword(r, "all") || !read_more(r) ||
        accept_number(r, "the number of repairs", 1, MOST_SLOTS, &o->amount))
        return true;
    o->amount = 1;
    return read_name(r, &cave_upgrade_names, &o->what);
}

static const char *price_fault(const view *v, const struct flier *f, int price)
{
    if (price > f->credits)
        return because(v, "it costs %d, and you have %d credit%s left", price, f->credits,
                       text_plural(f->credits));
    return NULL;
}

static const char *upgrade_fault(const view *v, const struct state *g, const struct order *o)
{
    const struct flier *f = &g->fliers[v->seat];
    if (!pile_has(&g->market, o->what))
        return because(v, "%s is not in the market%s", upgrade_name(g, o->what),
                       v->ahead ? "" : ", or is sold out");
    if (o->replaced == NONE && f->upgrades.count >= g->box->basics.slots)
        return because(v, "your %d slots are full; write \"buy %s replacing %s\", or name another",
                       f->upgrades.count, upgrade_name(g, o->what),
                       upgrade_name(g, f->upgrades.items[0].upgrade));
    if (o->replaced != NONE && cave_find_fitting(f, o->replaced, true) == NONE &&
        cave_find_fitting(f, o->replaced, false) == NONE)
        return because(v, "you have no %s to replace", upgrade_name(g, o->replaced));
    return price_fault(v, f, cave_upgrade_price(g, v->seat, o->what));
}

static const char *supply_fault(const view *v, const struct state *g, const struct order *o)
{
    const struct flier *f = &g->fliers[v->seat];
    int room = cave_room_for(g, v->seat, o->kind);
    int amount = MAX(o->amount, 1);
    if (o->what != NONE && cave_find_fitting(f, o->what, true) == NONE)
        return because(v, "you have no disabled %s", upgrade_name(g, o->what));
    if (amount > room && o->kind == SUPPLY_REPAIR)
        return because(v, "you have %d disabled upgrade%s", room, text_plural(room));
    if (amount > room)
        return because(v, "a flier carries at most %d %s, so you have room for %d",
                       g->box->basics.carried, plural_supply_names.words[o->kind], room);
    return price_fault(v, f, amount * g->box->basics.prices[o->kind]);
}

static const char *check_trade(const view *v, const struct order *o)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    if (!cave_may_trade(g, v->seat))
        return "you buy and repair before you move, and you do not start this turn at a station";
    return o->kind == NONE ? upgrade_fault(v, g, o) : supply_fault(v, g, o);
}

static const struct verb buy_verb = {
    .name = "buy",
    .usage = "buy UPGRADE [replacing UPGRADE], buy missile N, or buy booster N",
    .help = "At a station, before you move. Give each purchase a line.",
    .example = "buy missile 2",
    .read = read_buy,
    .check = check_trade,
    .several = true,
};

static const struct verb repair_verb = {
    .name = "repair",
    .usage = "repair [UPGRADE]",
    .help = "At a station: repairs that upgrade, or all that you can pay for.",
    .example = "repair",
    .read = read_repair,
    .check = check_trade,
    .several = true,
};

static enum need need_trade(const view *v)
{
    return cave_may_trade(v->g, v->seat) ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *explain_trade(const view *v)
{
    struct state scratch;
    int credits = cave_once_paid(v->g, v->seat, &scratch)->fliers[v->seat].credits;
    return because(v, "Buy and repair, with %d credit%s", credits, text_plural(credits));
}

static void offer_upgrade(const struct state *g, int seat, int upgrade, struct pen *pen)
{
    const struct flier *f = &g->fliers[seat];
    if (cave_upgrade_price(g, seat, upgrade) > f->credits)
        return;
    if (f->upgrades.count < g->box->basics.slots)
        write_order(pen, "buy %s", upgrade_name(g, upgrade));
    else
        write_order(
            pen, "buy %s replacing %s", upgrade_name(g, upgrade),
            upgrade_name(g, f->upgrades.items[pen_pick(pen, 0, f->upgrades.count - 1)].upgrade));
}

/* A report shows only the first few, so the supplies come between the upgrades. */
static void offer_trades(const view *v, struct pen *pen)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    if (cave_affordable(g, v->seat, SUPPLY_REPAIR) > 0)
        write_order(pen, "repair");
    int before = pen->written;
    int shelf = 0;
    while (shelf < g->market.count && pen->written == before)
        offer_upgrade(g, v->seat, g->market.items[shelf++], pen);
    for (int supply = 0; supply < SUPPLY_REPAIR; supply++)
        if (cave_affordable(g, v->seat, supply) > 0)
            write_order(pen, "buy %s 1", cave_supply_names.words[supply]);
    while (shelf < g->market.count)
        offer_upgrade(g, v->seat, g->market.items[shelf++], pen);
}

static void foresee_trade(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    cave_take_income(g, NULL, seat);
    cave_trade(g, NULL, seat, o);
}

const struct question cave_trade_question = {
    .name = "trade",
    .prompt = "Buy and repair",
    .verbs = VERBS(&buy_verb, &repair_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_trade,
    .explain = explain_trade,
    .offer = offer_trades,
    .foresee = foresee_trade,
};
