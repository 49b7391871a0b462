/* What the bot buys. */
#include "bot.h"

enum {
    SYMBOL_WORTH = 100,
    SYMBOL_DECAY = 22, /* for each that the flier has already */
    CARD_AHEAD_WORTH = 14,
    ABILITY_WORTH = 22,
    EFFECT_WORTH = 35,
    INCOME_WORTH = 12, /* for each step that is left */
    LEAST_GAIN = 40,
    STEPS_LOOKED_AHEAD = 5,
    RACER_UPGRADES = 4, /* that a racer fits before it buys more boosters */
    SPRINT_STEPS = 4,   /* from the exit, where even a collector buys boosters */
    MISSILES_KEPT = 2,
    SECOND_CHOICES = 3,
};

static int tests_ahead(struct bot *b, int symbol)
{
    int count = 0;
    for (int step = 1; step <= STEPS_LOOKED_AHEAD; step++) {
        for (int side = 0; side < SIDES; side++) {
            struct place place = {flier_of(b)->position + step, side};
            count += cave_has_test(&b->g, place) && cave_card_at(&b->g, place)->test == symbol;
        }
    }
    return count;
}

static int abilities_wanting(struct bot *b, int symbol, int held)
{
    int count = 0;
    for (int ability = 0; ability < b->g.box->abilities.count; ability++)
        count += cave_has_ability(&b->g, b->seat, ability) && !flier_of(b)->activated[ability] &&
                 b->g.box->abilities.items[ability].needs[symbol] > held;
    return count;
}

/* What an upgrade adds to the flier. `fitted` says whether the flier has it already. */
static int upgrade_worth(struct bot *b, int upgrade, bool fitted)
{
    const struct upgrade *card = &b->g.box->upgrades.items[upgrade];
    int worth = 0;
    if (card->gives.effect != NONE)
        worth += card->gives.effect < FIRST_EDGE ? INCOME_WORTH * steps_to_exit(b) : EFFECT_WORTH;
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
        if (card->symbols[symbol] == 0)
            continue;
        int held = cave_symbols(&b->g, b->seat, symbol) - fitted * card->symbols[symbol];
        int need = CARD_AHEAD_WORTH * tests_ahead(b, symbol);
        for (int i = 0; i < card->symbols[symbol]; i++)
            worth += MAX(SYMBOL_WORTH + need - SYMBOL_DECAY * (held + i), 0) +
                     ABILITY_WORTH * abilities_wanting(b, symbol, held + i);
    }
    return worth;
}

/* The upgrade that would have to make room, or NONE if a slot is free. */
static int weakest_upgrade(struct bot *b, int *its_worth)
{
    const struct flier *f = flier_of(b);
    int weakest = NONE;
    *its_worth = 0;
    for (int i = 0; i < f->upgrades.count && f->upgrades.count >= b->g.box->basics.slots; i++) {
        int worth = upgrade_worth(b, f->upgrades.items[i].upgrade, !f->upgrades.items[i].disabled);
        if (weakest == NONE || worth < *its_worth) {
            weakest = f->upgrades.items[i].upgrade;
            *its_worth = worth;
        }
    }
    return weakest;
}

static int best_buy(struct bot *b, int budget, int worth_to_beat, const struct wishes *passed_over)
{
    int best = NONE;
    for (int i = 0; i < b->g.market.count; i++) {
        int upgrade = b->g.market.items[i];
        if (cave_upgrade_price(&b->g, b->seat, upgrade) > budget || pile_has(passed_over, upgrade))
            continue;
        int worth = upgrade_worth(b, upgrade, false);
        if (worth > worth_to_beat) {
            best = upgrade;
            worth_to_beat = worth;
        }
    }
    return best;
}

/*
 * Another seat may buy the best upgrade first, so the line falls back on others that cost no more.
 */
static bool buy_upgrade(struct bot *b)
{
    int lost = 0;
    struct order o = {.kind = NONE, .replaced = weakest_upgrade(b, &lost)};
    struct wishes choices = {0};
    struct phrase line = {0};
    for (int budget = flier_of(b)->credits; choices.count <= SECOND_CHOICES;) {
        int upgrade = best_buy(b, budget, lost + LEAST_GAIN, &choices);
        if (upgrade == NONE)
            break;
        budget = cave_upgrade_price(&b->g, b->seat, choices.count ? choices.items[0] : upgrade);
        phrase_add(&line, "%sbuy %s", choices.count ? " else " : "", upgrade_name(&b->g, upgrade));
        if (o.replaced != NONE)
            phrase_add(&line, " replacing %s", upgrade_name(&b->g, o.replaced));
        pile_add(&choices, upgrade);
    }
    if (choices.count == 0)
        return false;
    o.what = choices.items[0];
    write_order(b->pen, "%s", line.text);
    cave_trade(&b->g, NULL, b->seat, &o);
    return true;
}

static void buy_supplies(struct bot *b, enum supply supply, int wanted)
{
    int amount = MIN(wanted, cave_affordable(&b->g, b->seat, supply));
    if (amount <= 0)
        return;
    if (supply == SUPPLY_REPAIR)
        write_order(b->pen, "repair");
    else
        write_order(b->pen, "buy %s %d", cave_supply_names.words[supply], amount);
    cave_trade(&b->g, NULL, b->seat,
               &(struct order){.kind = supply, .what = NONE, .amount = amount});
}

void cave_bot_trade(struct bot *b)
{
    const struct flier *f = flier_of(b);
    if (steps_to_exit(b) <= 1)
        return;
    buy_supplies(b, SUPPLY_REPAIR, MOST_SLOTS);
    if (has_goal(&b->g))
        buy_supplies(b, SUPPLY_BOOSTER, -cave_bot_spare_rounds(b) - f->boosters);
    if (b->races && !f->racer)
        buy_supplies(b, SUPPLY_BOOSTER, 1);
    while (b->races && f->upgrades.count < RACER_UPGRADES && buy_upgrade(b))
        continue;
    if (b->races)
        buy_supplies(b, SUPPLY_BOOSTER, steps_to_exit(b) / 2 - f->boosters);
    if (f->position > PLAIN_STATIONS && !has_goal(&b->g) && steps_to_exit(b) <= SPRINT_STEPS)
        buy_supplies(b, SUPPLY_BOOSTER, steps_to_exit(b) / 2 - f->boosters);
    if (f->position > PLAIN_STATIONS)
        buy_supplies(b, SUPPLY_MISSILE, 1 - f->missiles);
    while (buy_upgrade(b))
        continue;
    if (f->position > ENTRANCE)
        buy_supplies(b, SUPPLY_MISSILE, MISSILES_KEPT - f->missiles);
}
