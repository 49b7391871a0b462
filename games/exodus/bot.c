/* The sensible bot: what things are worth to it, and how it votes. */
#include "bot.h"

#include "actions.h"
#include "council.h"

enum {
    WORTH_A_VOTE = 15,
    CP_THAT_IS_PLENTY = 14,
};

int exodus_bot_worth_of_cp(const struct state *g, int seat)
{
    int worth = MIN(2 + rounds_left(g), WORTH_OF_VP / 2);
    int cp = g->seats[seat].goods.of[CP];
    return MAX(worth * CP_THAT_IS_PLENTY / MAX(cp, CP_THAT_IS_PLENTY), 1);
}

int exodus_bot_planets_yielding(const struct state *g, int seat, enum resource resource)
{
    int count = 0;
    FOR_EACH_HEX (hex, g)
        count += g->hexes[hex].cubes[seat] > 0 && g->hexes[hex].planet.resource == (int)resource;
    return count;
}

/* What one unit of a lasting effect is worth to the seat in one round. */
static int worth_a_round(const struct state *g, int seat, enum effect effect)
{
    static const int usual[EFFECTS] = {
        [GROWTH] = 10,    [REPAIR] = 2,           [BANKING] = 3,         [MINING] = 2,
        [RECALL] = 4,     [THIRD_ACTION] = 20,    [REACTION_COST] = -12, [RESEARCH_COST] = -5,
        [SHIP_COST] = -4, [UPGRADE_COST] = -4,    [RED_RATES] = 2,       [RANGE] = 1,
        [FERRY] = 6,      [CLOAK] = 10,           [DEEP_CLOAK] = 10,     [RADAR] = 2,
        [LANDING] = 12,   [CENTAURIAN_DICE] = -4, [BOUNTY] = 2,          [HEX_VP] = 3,
    };
    int ores = exodus_bot_planets_yielding(g, seat, AXINIUM) +
               exodus_bot_planets_yielding(g, seat, PHASIUM);
    switch (effect) {
    case CP_REFINERY:
    case INCOME:
        return 4 * exodus_bot_planets_yielding(g, seat, CP);
    case AXINIUM_REFINERY:
    case PHASIUM_REFINERY:
        return 3 * exodus_bot_planets_yielding(g, seat, effect - CP_REFINERY);
    case TAX:
        return -3 * ores;
    case NO_TAX:
        return 3 * ores;
    default:
        return usual[effect];
    }
}

int exodus_bot_effect_worth(const struct state *g, int seat, enum effect effect, int amount)
{
    /* This round's upkeep is past, and a cube that is ferried late counts as much as any. */
    int rounds = rounds_left(g) + (effect > NO_TAX);
    if (effect == FERRY)
        return worth_a_round(g, seat, effect) * rounds + 2 * WORTH_OF_VP;
    if (effect_lasts(effect))
        return worth_a_round(g, seat, effect) * amount * rounds;
    if (effect == GIVE_VP)
        return WORTH_OF_VP * amount;
    return effect == MEND || effect == DISARM ? 0 : exodus_bot_worth_of_cp(g, seat) * amount;
}

static int card_worth(const struct state *g, int seat, const struct political_card *card)
{
    int worth = exodus_bot_effect_worth(g, seat, card->effect, card->amount);
    int rivals_ahead = 0;
    FOR_EACH_SEAT (rival, g)
        rivals_ahead += exodus_score(g, rival) > exodus_score(g, seat);
    if (card->whom == FOR_LEADERS)
        return rivals_ahead == 0 ? worth : -worth;
    if (card->whom == FOR_STRAGGLERS)
        return rivals_ahead == seat_count(g) - 1 ? worth : -worth;

    /* What all seats get is worth little to any one of them. */
    if (card->kind == RESOLUTION)
        worth /= rounds_left(g) + 1;
    return card->whom == FOR_SUPPORTERS ? 2 * worth : worth / 2;
}

static int favourite_card(const view *v, int *worth)
{
    int best = NONE;
    for (int i = 0; i < v->g->politics.docket.count; i++) {
        int card = v->g->politics.docket.items[i].card;
        struct political_card motion = exodus_motion(v->g, card);
        int its_worth = card_worth(v->g, v->seat, &motion);
        if (best == NONE || its_worth > *worth) {
            best = card;
            *worth = its_worth;
        }
    }
    return best;
}

/* A bonus action is worth what the seat would gain by it, above what its rivals would. */
static int bonus_worth(const view *v, struct pen *pen, const struct bonus *bonus)
{
    if (bonus->action == NONE)
        return pen_pick(pen, -2 * WORTH_OF_VP, WORTH_OF_VP);
    int rivals = 0;
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        rivals += exodus_bot_action_worth(v->g, rival, bonus->action);
    return exodus_bot_action_worth(v->g, v->seat, bonus->action) - rivals / (seat_count(v->g) - 1);
}

/* The best first. Once there is an offer, only those in it are weighed. */
static void wish_for_bonuses(const view *v, struct pen *pen, const char *verb, int count)
{
    const struct state *g = v->g;
    struct wishes left = {0};
    int worths[MOST_BONUSES] = {0};
    for (int i = 0; i < g->box->bonuses.count; i++) {
        if (g->offered.count == 0 || pile_has(&g->offered, i)) {
            pile_add(&left, i);
            worths[i] = bonus_worth(v, pen, &g->box->bonuses.items[i]);
        }
    }
    struct phrase names = {0};
    for (; count > 0 && left.count > 0; count--) {
        int best = left.items[0];
        for (int i = 1; i < left.count; i++)
            best = worths[left.items[i]] > worths[best] ? left.items[i] : best;
        phrase_add(&names, " %s", name_of(g, &exodus_bonus_names, pile_take(&left, best)));
    }
    write_order(pen, "%s%s", verb, names.text);
}

/*
 * It bids most of what its actions will not need, and always a little. There is no use in
 * going above what the richest rival has.
 */
static int choose_bid(const struct state *g, int seat, struct pen *pen)
{
    int cp = g->seats[seat].goods.of[CP];
    if (g->options.titles == TITLES_AT_END && !is_last_round(g))
        return 0;
    int richest = 0;
    FOR_EACH_RIVAL (rival, g, seat)
        richest = MAX(richest, g->seats[rival].goods.of[CP]);
    int spare = MAX(cp - exodus_bot_cp_for_actions(g, seat), cp / 3);
    int bid = is_last_round(g) ? spare : pen_pick(pen, 2 * spare / 3, spare);
    return MIN(bid, richest + 1);
}

/* A colony pays from the first round on, and CP are the most useful income. */
static void choose_colony(struct state *g, int seat, struct pen *pen)
{
    int best = NONE;
    int most = NONE;
    FOR_EACH_HEX (hex, g) {
        const struct planet *planet = &g->hexes[hex].planet;
        int worth = planet->most * (planet->resource == CP ? 4 : 2) + planet->vp;
        if (worth > most && exodus_may_colonise(g, seat, hex)) {
            most = worth;
            best = hex;
        }
    }
    write_order(pen, "colony %s", hex_name(g, best));
    exodus_move_colony(g, NULL, seat, best);
}

static void sit_in_council(const view *v, struct pen *pen)
{
    struct state g = *v->g;
    int worth = 0;
    int card = favourite_card(v, &worth);
    if (pen_asked(pen, &exodus_colony))
        choose_colony(&g, v->seat, pen);
    if (pen_asked(pen, &exodus_vote)) {
        int most = MIN(worth / (2 * exodus_bot_worth_of_cp(&g, v->seat)),
                       g.seats[v->seat].goods.of[CP] / 4);
        int stake = worth >= WORTH_A_VOTE ? pen_pick(pen, MIN(most, 1), most) : 0;
        write_order(pen, "vote %s %d", name_of(v->g, &exodus_political_names, card), stake);
        exodus_gain(&g, v->seat, CP, -stake);
    }
    if (pen_asked(pen, &exodus_bid))
        write_order(pen, "bid %d", choose_bid(&g, v->seat, pen));
    if (pen_asked_about(pen, &exodus_tiebreak, TIE_IN_VOTE))
        write_order(pen, "tiebreak vote %s", name_of(v->g, &exodus_political_names, card));
    if (pen_asked(pen, &exodus_offer))
        wish_for_bonuses(v, pen, "offer", exodus_bonuses_to_offer(v->g));
    if (pen_asked(pen, &exodus_enact))
        wish_for_bonuses(v, pen, "enact", v->g->box->bonuses.count);
}

static void cash_cards(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->trophies.count; i++) {
        const struct centaurian_card *card =
            &v->g->box->centaurians.items[own(v)->trophies.items[i]];
        if (exodus_bot_effect_worth(v->g, v->seat, card->effect, card->amount) >
            WORTH_OF_VP * card->vp)
            write_order(pen, "cash %s", card->name);
    }
}

void exodus_bot(const view *v, struct pen *pen)
{
    if (v->g->stage == STAGE_VOTE && pen_asked(pen, &exodus_cash))
        cash_cards(v, pen);
    if (v->g->stage <= STAGE_ELECTION)
        sit_in_council(v, pen);
    else if (v->g->stage == STAGE_ACTIONS)
        exodus_bot_act(v, pen);
    else
        exodus_bot_conquer(v, pen);
}
