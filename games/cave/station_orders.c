/* The orders for a station: `buy` and `repair`. */
#include "orders.h"

static const struct names plural_supply_names =
    WORDS("supply", [SUPPLY_MISSILE] = "missiles", [SUPPLY_BOOSTER] = "boosters",
          [SUPPLY_REPAIR] = "repairs");

static bool accept_supply(struct reader *r, int *supply)
{
    const struct names *names =
        peek_name(r, &plural_supply_names) ? &plural_supply_names : &cave_supply_names;
    return peek_name(r, names) && accept_alias(r, names, supply);
}

static bool read_end_of_line(struct reader *r)
{
    struct word word;
    bool lists = peek_word(r, &word) && (word.after_comma || word_is(&word, "and"));
    return !lists || read_fail(r, "give each purchase or repair a line of its own");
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
    bool counted = cave_pass_number(r, &o->amount); /* as in "buy 2 missiles" */
    if (accept_supply(r, &o->kind))
        return read_supplies(r, o, counted) && read_end_of_line(r);
    if (o->amount != 1)
        return read_fail(r, "a number goes with missiles, boosters or repairs; give each upgrade "
                            "a line of its own");
    if (!read_name(r, &cave_upgrade_names, &o->what))
        return false;
    if (!skip_keyword(r, "replacing") && !skip_keyword(r, "replace") && !skip_keyword(r, "for"))
        return read_end_of_line(r);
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
    return read_name(r, &cave_upgrade_names, &o->what) && read_end_of_line(r);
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
    return cave_price_fault(v, f, cave_upgrade_price(g, v->seat, o->what));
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
    return cave_price_fault(v, f, amount * g->box->basics.prices[o->kind]);
}

static const char *away_from_station(const view *v, const struct state *g)
{
    return because(
        v, "you buy and repair before you move, and you do not start this turn at a station%s",
        cave_can_hire(g, v->seat) ? "; \"hire\" works anywhere" : "");
}

static const char *check_trade(const view *v, const struct order *o)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    if (!cave_may_trade(g, v->seat))
        return away_from_station(v, g);
    return o->kind == NONE ? upgrade_fault(v, g, o) : supply_fault(v, g, o);
}

/* An exploration card that is yet to be drawn may be one that allows it. */
static bool may_allow_trade(struct benefit benefit)
{
    return benefit.effect == EDGE_DOCK || benefit.effect == GAIN_EXPLORATION;
}

/* Only its own move shifts a flier, so before that it can trade only by a card or an ability. */
static const char *impossible_trade(const view *v, G_GNUC_UNUSED const struct order *o, bool later)
{
    const struct state *g = v->g;
    const struct flier *f = own(v);
    if (later || cave_may_trade(g, v->seat))
        return NULL;
    for (int i = 0; i < f->explorations.count; i++)
        if (may_allow_trade(g->box->explorations.items[f->explorations.items[i]].gives))
            return NULL;

    /* A repair by some other means may bring back the symbols that an ability needs. */
    struct state repaired = *g;
    for (int i = 0; i < f->upgrades.count; i++)
        repaired.fliers[v->seat].upgrades.items[i].disabled = false;
    for (int i = 0; i < g->box->abilities.count; i++)
        if (may_allow_trade(g->box->abilities.items[i].gives) &&
            cave_may_activate(&repaired, v->seat, i))
            return NULL;
    return away_from_station(v, g);
}

static const char *impossible_buy(const view *v, const struct order *o, bool later)
{
    int most = v->g->box->basics.carried;
    if (o->kind != NONE && o->kind != SUPPLY_REPAIR && o->amount > most)
        return because(v, "a flier carries at most %d %s", most,
                       plural_supply_names.words[o->kind]);
    return impossible_trade(v, o, later);
}

const struct verb cave_buy_verb = {
    .name = "buy",
    .usage = "buy UPGRADE [replacing UPGRADE], buy missile N, or buy booster N",
    .help = "At a station, before you move.",
    .example = "buy missile 2",
    .read = read_buy,
    .check = check_trade,
    .several = true,
    .impossible = impossible_buy,
};

const struct verb cave_repair_verb = {
    .name = "repair",
    .usage = "repair [UPGRADE]",
    .help = "At a station: repairs that upgrade, or all that you can pay for, dearest first.",
    .example = "repair",
    .read = read_repair,
    .check = check_trade,
    .several = true,
    .impossible = impossible_trade,
};
