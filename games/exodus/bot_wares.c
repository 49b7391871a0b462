/* What ships, upgrades, sites and technologies are worth to the sensible bot. */
#include "actions.h"
#include "bot.h"

enum {
    WARES_FORESEEN = 3,
    FEW_CUBES = 4,        /* in reserve */
    ROUNDS_OF_MINING = 2, /* how far ahead it counts on an ore */
};

static int built(const struct state *g, int seat, int class)
{
    int count = 0;
    FOR_EACH_SHIP (ship, g)
        count += class_of(ship) == class && g->seats[seat].ships[ship].hex != NONE;
    return count;
}

/* What fitting an upgrade would add to the ships of a class, or 0. */
static int fitting_worth(const struct state *g, int seat, int class, int upgrade)
{
    struct blueprint blueprint = g->seats[seat].blueprints[class];
    struct rating before = exodus_rate(g->box, class, &blueprint);
    if (!exodus_fit(g->box, class, &blueprint, upgrade))
        return 0;
    struct rating after = exodus_rate(g->box, class, &blueprint);
    int might = 10 * (after.dice - before.dice) + 9 * (after.hull - before.hull);
    int reach = (after.speed - before.speed) * (2 + 2 * g->box->classes.items[class].cargo);
    int half_ships = MAX(2 * built(g, seat, class), !is_last_round(g)); /* one may be built later */
    return (might + reach) * half_ships * (rounds_left(g) + 2) / 6;
}

/* The targets will change, so later rounds count for less. Its other sites take the best ones. */
static int site_worth(const struct state *g, int seat, int hex, int missile)
{
    int sites = 0;
    FOR_EACH_HEX (other, g)
        sites += g->hexes[other].cubes[seat] > 0 ? g->hexes[other].sites.count : 0;
    int shot = exodus_bot_shot_worth(g, seat, hex, missile);
    return shot * (2 + rounds_left(g)) / (2 + sites);
}

/* Any ship can hold a hex for 2 VP. */
static int ship_worth(const struct state *g, int seat, int class)
{
    struct rating rating = exodus_rate(g->box, class, &g->seats[seat].blueprints[class]);
    const struct ship_class *c = &g->box->classes.items[class];
    return 2 * WORTH_OF_VP + 2 * (rating.dice + rating.hull) +
           (2 * c->cargo + c->pairs + 1) * rounds_left(g);
}

static int ware_worth(const struct state *g, int seat, const struct item *ware)
{
    return ware->hex == NONE ? fitting_worth(g, seat, ware->class, ware->what)
                             : site_worth(g, seat, ware->hex, ware->what);
}

static bool is_better_placed(const struct box *box, const struct item *site,
                             const struct item *other)
{
    return exodus_distance(box, site->hex, box->council) <
           exodus_distance(box, other->hex, box->council);
}

/* Weighing a site is slow, so each missile is weighed only for the planet nearest the centre. */
void exodus_bot_list_uses(const struct state *g, int seat, enum action action, struct uses *uses)
{
    exodus_list_uses(g, seat, action, uses);
    for (int i = uses->count - 1; action == ACTION_UPGRADE && i > 0; i--) {
        const struct item *use = &uses->items[i];
        if (use->hex != NONE && use[-1].hex != NONE && use->what == use[-1].what)
            list_remove(uses, is_better_placed(g->box, use, use - 1) ? i - 1 : i);
    }
}

/* The worth of the upgrades and sites that the seat could go on to buy, the best first. */
static int outfit_worth(struct state *g, int seat)
{
    int total = 0;
    for (int bought = 0; bought < WARES_FORESEEN; bought++) {
        struct uses uses;
        struct order best = {.action = ACTION_UPGRADE, .items.count = 1};
        struct phrase why;
        int most = 0;
        exodus_bot_list_uses(g, seat, ACTION_UPGRADE, &uses);
        for (int i = 0; i < uses.count; i++) {
            int worth = ware_worth(g, seat, &uses.items[i]);
            if (worth > most) {
                most = worth;
                best.items.items[0] = uses.items[i];
            }
        }
        if (most == 0 || !exodus_perform(g, NULL, seat, &best, &why))
            break;
        total += most;
    }
    return total;
}

/* The outfit that the seat could pay for soon, with one more technology or with NONE. */
static int prospects(const struct state *g, int seat, int technology)
{
    struct state soon = *g;
    int rounds = MIN(rounds_left(g), ROUNDS_OF_MINING);
    if (technology != NONE) {
        exodus_gain(&soon, seat, CP, -exodus_research_price(g, seat, technology));
        soon.seats[seat].technologies[technology] = true;
    }
    exodus_gain(&soon, seat, CP, rounds * exodus_income(g, seat));
    exodus_gain(&soon, seat, PHASIUM, rounds * exodus_bot_planets_yielding(g, seat, PHASIUM));
    return outfit_worth(&soon, seat);
}

static bool is_for_outfitting(const struct box *box, int technology)
{
    bool is = box->technologies.items[technology].effect == RANGE;
    for (int i = 0; i < box->upgrades.count; i++)
        is |= box->upgrades.items[i].technology == technology;
    for (int i = 0; i < box->missiles.count; i++)
        is |= box->missiles.items[i].technology == technology;
    return is;
}

/* A cannon, shield, drive or rocket counts only for what it adds to those that it could buy now. */
static int technology_worth(const struct state *g, int seat, int index)
{
    const struct technology *technology = &g->box->technologies.items[index];
    int worth = exodus_reserve(g, seat) < FEW_CUBES ? -2 * WORTH_OF_A_CUBE : 0;
    if (is_for_outfitting(g->box, index)) {
        int gain = can_still_spend(g) ? prospects(g, seat, index) - prospects(g, seat, NONE) : 0;
        return worth + gain / 2;
    }
    for (int type = 0; type < TECHNOLOGY_TYPES; type++)
        worth += technology->types[type] * rounds_left(g) * 2;
    if (technology->effect != NONE &&
        (technology->needed == NONE || g->seats[seat].technologies[technology->needed]))
        worth += exodus_bot_effect_worth(g, seat, technology->effect, technology->amount);
    return worth;
}

int exodus_bot_use_worth(const struct state *g, int seat, enum action action,
                         const struct item *use)
{
    if (action == ACTION_RESEARCH)
        return technology_worth(g, seat, use->what);
    return action == ACTION_BUILD ? ship_worth(g, seat, use->class) : ware_worth(g, seat, use);
}
