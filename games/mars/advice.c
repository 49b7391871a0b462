/* How good an option looks to a seat, from what it may know. The best is the default. */
#include "mars.h"

enum {
    HARMFUL = -1,
    USELESS,
    SLIGHT,
    USEFUL,
    GOOD,
    A_POINT,
};

static int supremacy_worth(const struct state *g, int seat, int kind)
{
    int leader = mars_leader(g, kind);
    int holder = g->supremacies[kind];
    if (leader == NONE || leader == holder)
        return USELESS;
    if (leader == seat)
        return A_POINT;
    if (holder == seat)
        return HARMFUL - A_POINT;
    return holder != NONE && g->seats[holder].points > g->seats[leader].points ? SLIGHT : HARMFUL;
}

static int contest_worth(const struct state *g, int seat)
{
    int best = G_MININT;
    for (int kind = 0; kind < KINDS; kind++)
        if (mars_supremacy_in_play(g, kind))
            best = MAX(best, supremacy_worth(g, seat, kind));
    return best == G_MININT ? USELESS : best;
}

static int event_worth(const struct state *g, int seat, const struct event *event)
{
    if (event->effect == EVENT_SUPREMACY)
        return supremacy_worth(g, seat, event->kind);
    if (event->effect == EVENT_CONTEST)
        return contest_worth(g, seat);
    if (!is_conflict(event))
        return event->effect == EVENT_DEPOSIT ? USEFUL : SLIGHT;
    int lead = mars_strength(g, seat, event->kind) -
               mars_strength(g, mars_weakest_rival(g, seat, event->kind), event->kind);
    if (lead <= 0)
        return HARMFUL + lead;
    return event->effect == EVENT_MAJOR_CONFLICT ? GOOD : SLIGHT;
}

static int card_worth(const struct card *card)
{
    static const int each[CARD_EFFECTS] = {
        [CARD_GAIN] = USEFUL,        [CARD_REQUISITION] = GOOD,  [CARD_SUPPLY] = USEFUL,
        [CARD_COLONISTS] = SLIGHT,   [CARD_DISCOUNT] = GOOD,     [CARD_BARTER] = SLIGHT,
        [CARD_ESPIONAGE] = USELESS,  [CARD_SABOTAGE] = 2 * GOOD, [CARD_BONUS] = USEFUL,
        [CARD_ENERGY] = USEFUL,      [CARD_STORAGE] = SLIGHT,    [CARD_PRODUCTION] = 2 * A_POINT,
        [CARD_POINTS] = 3 * A_POINT, [CARD_BUNKER] = A_POINT,
    };
    return each[card->effect] * MAX(card->amount, 1);
}

static int ruin_worth(int building)
{
    if (building == POWER)
        return A_POINT;
    return is_mine(building) ? GOOD : is_fought_over(building) ? USEFUL : SLIGHT;
}

/* The colonist who is missed least. */
static int loss_worth(const struct colony *c, int post)
{
    int kind = kind_of(post);
    if (is_mine(post))
        return HARMFUL - MOST_MINES + c->active[post];
    if (kind == HABITATION || c->extra[kind] > 0)
        return GOOD;
    return kind == MINE || kind == POWER ? HARMFUL : USELESS;
}

int mars_worth(const struct state *g, int seat, enum purpose purpose, int thing)
{
    const struct colony *c = &g->seats[seat];
    struct goods coming = mars_production(g, seat);
    struct goods held = mars_count(&c->hand);
    switch (purpose) {
    case CHOOSE_EVENT:
        return event_worth(g, seat, event_at(g, thing - FIRST_EVENT));
    case CHOOSE_CARD:
        return card_worth(card_at(g, thing - first_card(g)));
    case CHOOSE_LOST_CARD:
        return -card_worth(card_at(g, thing - first_card(g)));
    case CHOOSE_SUPPLY:
    case CHOOSE_MATERIAL:
        return -held.of[thing - FIRST_MATERIAL] - coming.of[thing - FIRST_MATERIAL];
    case CHOOSE_CONTRACT:
        if (c->built[thing] > 0 && g->options.errata)
            return HARMFUL;
        return held.of[thing - FIRST_CONTRACT] + coming.of[thing - FIRST_CONTRACT];
    case CHOOSE_RUIN:
        return ruin_worth(thing);
    case CHOOSE_LOST_COLONIST:
        return loss_worth(c, thing);
    case CHOOSE_SUPREMACY:
        return supremacy_worth(g, seat, kind_of(thing));
    }
    return USELESS;
}

struct pile mars_best_first(const struct state *g, int seat, enum purpose purpose,
                            const struct pile *things)
{
    struct pile sorted = {0};
    struct pile worths = {0};
    for (int i = 0; i < things->count; i++) {
        int worth = mars_worth(g, seat, purpose, things->items[i]);
        int place = 0;
        while (place < worths.count && worths.items[place] >= worth)
            place++;
        *list_insert(&worths, place) = worth;
        *list_insert(&sorted, place) = things->items[i];
    }
    return sorted;
}
