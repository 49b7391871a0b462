/* The sensible bot: what things are worth to it, and how it votes. */
#include "bot.h"

#include "actions.h"
#include "council.h"

enum {
    CP_KEPT_FOR_ACTIONS = 7,
    WORTH_A_VOTE = 15,
    HIGHEST_BID = 6,
};

int exodus_bot_worth_of_cp(const struct state *g)
{
    return MIN(2 + rounds_left(g), WORTH_OF_VP / 2);
}

static int planets_yielding(const struct state *g, int seat, enum resource resource)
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
    int ores = planets_yielding(g, seat, AXINIUM) + planets_yielding(g, seat, PHASIUM);
    switch (effect) {
    case CP_REFINERY:
    case INCOME:
        return 4 * planets_yielding(g, seat, CP);
    case AXINIUM_REFINERY:
    case PHASIUM_REFINERY:
        return 3 * planets_yielding(g, seat, effect - CP_REFINERY);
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
    if (effect_lasts(effect))
        return worth_a_round(g, seat, effect) * amount * (rounds_left(g) + 1);
    if (effect == GIVE_VP)
        return WORTH_OF_VP * amount;
    return effect == MEND || effect == DISARM ? 0 : exodus_bot_worth_of_cp(g) * amount;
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
        int its_worth = card_worth(v->g, v->seat, &v->g->box->politics.items[card]);
        if (best == NONE || its_worth > *worth) {
            best = card;
            *worth = its_worth;
        }
    }
    return best;
}

/* Those that suit it, then the rest, as the box lists them. */
static void wish_for_bonuses(const view *v, struct pen *pen, const char *verb, int count)
{
    const struct box *box = v->g->box;
    int liked = own(v)->goods.of[CP] > CP_KEPT_FOR_ACTIONS ? ACTION_RESEARCH : ACTION_BANK;
    bool restless = pen_pick(pen, 0, 1);
    struct phrase names = {0};
    for (int suits = 1; suits >= 0; suits--) {
        for (int i = 0; i < box->bonuses.count && count > 0; i++) {
            int action = box->bonuses.items[i].action;
            if ((action == NONE ? restless : action == liked) != suits)
                continue;
            phrase_add(&names, " %s", box->bonuses.items[i].name);
            count--;
        }
    }
    write_order(pen, "%s%s", verb, names.text);
}

static int choose_bid(const view *v, struct pen *pen, int cp)
{
    if (rounds_left(v->g) == 0)
        return pen_pick(pen, cp / 3, 2 * cp / 3);
    if (v->g->options.titles == TITLES_AT_END)
        return 0;
    int spare = MAX(cp - CP_KEPT_FOR_ACTIONS, cp / 4);
    return pen_pick(pen, MIN(spare, 1), MIN(spare, HIGHEST_BID));
}

static void sit_in_council(const view *v, struct pen *pen)
{
    int cp = own(v)->goods.of[CP];
    int worth = 0;
    int card = favourite_card(v, &worth);
    if (pen_asked(pen, &exodus_vote)) {
        int stake = worth >= WORTH_A_VOTE ? MIN(pen_pick(pen, 1, 2), cp / 4) : 0;
        write_order(pen, "vote %s %d", name_of(v->g, &exodus_political_names, card), stake);
        cp -= stake;
    }
    if (pen_asked(pen, &exodus_bid))
        write_order(pen, "bid %d", choose_bid(v, pen, cp));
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
