/* What the bot thinks that cards and places are worth. */
#include "bot.h"

enum {
    DAMAGE_COST = 110,
    LIMP_COST = 250,
    EXPLORATION_WORTH = 90,
    CREDIT_WORTH = 18, /* to a flier that gets to spend it */
    REPAIR_WORTH = 70,
    MOST_CREDITS_USED = 10,
    STEPS_TO_PAY_OFF = 6,
};

static int hazard_worth(struct bot *b, int seat, const struct hazard *hazard)
{
    int odds = cave_odds(&b->g, seat, hazard);
    int prize = hazard->fame * FAME_WORTH + hazard->explore * EXPLORATION_WORTH;
    bool would_limp = cave_find_fitting(&b->g.fliers[seat], NONE, false) == NONE;
    return (odds * prize - (CERTAIN - odds) * (would_limp ? LIMP_COST : DAMAGE_COST)) / CERTAIN;
}

static int station_worth(struct bot *b, int seat, int position)
{
    const struct flier *f = &b->g.fliers[seat];
    int steps_left = MIN(exit_position(&b->g) - position - 1, STEPS_TO_PAY_OFF);
    int spent = MIN(f->credits, MOST_CREDITS_USED);
    return (spent * CREDIT_WORTH + cave_disabled_count(f) * REPAIR_WORTH) * steps_left /
           STEPS_TO_PAY_OFF;
}

/* What a card would be worth to that seat if it were laid at the front of the cave. */
int cave_bot_card_worth(struct bot *b, int seat, int card)
{
    if (b->g.box->cards.items[card].station)
        return station_worth(b, seat, cave_front(&b->g) + 1);
    struct hazard hazard = cave_card_hazard(&b->g, seat, card, 0);
    return hazard_worth(b, seat, &hazard) - b->g.box->cards.items[card].reach * DAMAGE_COST / 2;
}

int cave_bot_place_worth(struct bot *b, struct place place)
{
    int worth = cave_is_station(&b->g, place) ? station_worth(b, b->seat, place.position) : 0;
    struct hazards hazards = cave_hazards_at(&b->g, b->seat, place);
    for (int i = 0; i < hazards.count; i++)
        worth += hazard_worth(b, b->seat, &hazards.items[i]);
    return worth;
}

int cave_bot_best_side(struct bot *b, int position)
{
    struct place left = {position, LEFT};
    struct place right = {position, RIGHT};
    if (!cave_is_flyable(&b->g, left) || !cave_is_flyable(&b->g, right))
        return cave_easier_side(&b->g, b->seat, position);
    return cave_bot_place_worth(b, right) > cave_bot_place_worth(b, left) ? RIGHT : LEFT;
}

int cave_bot_position_worth(struct bot *b, int position)
{
    struct place place = {position, cave_bot_best_side(b, position)};
    return place.side == NONE ? 0 : cave_bot_place_worth(b, place);
}

/* How many moves the bot could lose and still reach the exit by the last round. */
int cave_bot_spare_rounds(struct bot *b)
{
    return b->g.last_round - b->g.round + 1 - steps_to_exit(b);
}
