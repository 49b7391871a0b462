/* What things are worth as they stand. */
#include "dynasties.h"

static int tally_city(const struct state *g, int seat, enum tally tally, int city)
{
    const struct household *h = &g->cities[city];
    switch (tally) {
    case TALLY_PRINCES:
        return h->spaces[PRINCE] == seat;
    case TALLY_PRINCESSES:
        return h->spaces[PRINCESS] == seat;
    case TALLY_MARRIAGES:
        return is_married(g, city);
    case TALLY_SINGLES:
        return !is_married(g, city);
    case TALLY_CHILDREN:
        return h->children[seat];
    case TALLY_CROWNS:
        return city_at(g, city)->reward.kind == GIFT_CROWN;
    default:
        return 1 + h->children[seat];
    }
}

static int count_in_laws(const struct state *g, int seat)
{
    int count = 0;
    FOR_EACH_RIVAL (rival, g, seat) {
        bool related = false;
        FOR_EACH_CITY (city, g)
            related |= lives_in(g, seat, city) && lives_in(g, rival, city);
        count += related;
    }
    return count;
}

/* D30 */
int dynasties_strength(const struct state *g, int seat, int nation)
{
    return dynasties_tally(g, seat, TALLY_MEMBERS, nation) + g->seats[seat].arms[nation];
}

/* How many seats are stronger in a nation; or NONE if this one has no part in it. */
static int seats_ahead(const struct state *g, int seat, int nation)
{
    int strength = dynasties_strength(g, seat, nation);
    int ahead = 0;
    if (strength == 0)
        return NONE;
    FOR_EACH_RIVAL (rival, g, seat)
        ahead += dynasties_strength(g, rival, nation) > strength;
    return ahead;
}

static int tally_nation(const struct state *g, int seat, enum tally tally, int nation)
{
    if (tally == TALLY_ARMS)
        return g->seats[seat].arms[nation];
    if (tally == TALLY_LEADS)
        return seats_ahead(g, seat, nation) == 0;
    return dynasties_tally(g, seat, TALLY_MEMBERS, nation) > 0;
}

/* Counts in one nation, or with NONE in all. */
int dynasties_tally(const struct state *g, int seat, enum tally tally, int nation)
{
    int count = 0;
    switch (tally) {
    case TALLY_IN_LAWS:
        return count_in_laws(g, seat);
    case TALLY_BOOKS:
        return g->seats[seat].books.count;
    case TALLY_GOODS:
        return dynasties_count_goods(&g->seats[seat].goods);
    case TALLY_ARMS:
    case TALLY_NATIONS:
    case TALLY_LEADS:
        FOR_EACH_NATION (each, g)
            if (nation == NONE || nation == each)
                count += tally_nation(g, seat, tally, each);
        return count;
    default:
        FOR_EACH_CITY (city, g)
            if (lives_in(g, seat, city) && (nation == NONE || nation == city_at(g, city)->nation))
                count += tally_city(g, seat, tally, city);
        return count;
    }
}

/* D19: a card spends no goods, so the pink that stand in are not spent either. */
static int goods_counted_as(const struct state *g, int seat, int good)
{
    const int *held = g->seats[seat].goods.of;
    bool takes_pink = good != GIFT_PINK && !g->options.strict_colours;
    return held[good] + (takes_pink ? held[GIFT_PINK] / PINKS_FOR_A_GOOD : 0);
}

/* D28, D29 */
int dynasties_card_worth(const struct state *g, int seat, int card)
{
    const struct scoring_card *c = &g->box->scoring.items[card];
    int count = c->good != NONE ? goods_counted_as(g, seat, c->good)
                                : dynasties_tally(g, seat, c->counts, c->nation);
    return c->most > 0 ? MIN(count * c->points, c->most) : count * c->points;
}

/* D26: more singles than the tile lists score its last figure. */
int dynasties_singles_worth(const struct state *g, int seat)
{
    const struct board *board = &g->box->board;
    int singles = MIN(dynasties_tally(g, seat, TALLY_SINGLES, NONE), board->singles.count);
    return singles > 0 ? board->singles.items[singles - 1] : 0;
}

/* D30: if two seats tie for first place, the next seat is third, and scores nothing. */
int dynasties_majority_worth(const struct state *g, int seat, int nation)
{
    const struct tile *tile = &g->box->tiles.items[g->tiles[nation]];
    int ahead = seats_ahead(g, seat, nation);
    if (ahead == 0)
        return tile->first;
    return ahead == 1 ? tile->second : 0;
}

/* D31 */
int dynasties_crowns_worth(const struct state *g, int seat)
{
    int points = 0;
    FOR_EACH_CITY (city, g)
        if (lives_in(g, seat, city) && city_at(g, city)->reward.kind == GIFT_CROWN)
            points += city_at(g, city)->reward.amount;
    return points;
}

/* D29 to D31 */
int dynasties_final_worth(const struct state *g, int seat)
{
    int points = dynasties_crowns_worth(g, seat);
    for (int i = 0; i < g->seats[seat].scoring.count; i++)
        points += dynasties_card_worth(g, seat, g->seats[seat].scoring.items[i]);
    FOR_EACH_NATION (nation, g)
        points += dynasties_majority_worth(g, seat, nation);
    return points;
}

int dynasties_score(const struct state *g, int seat)
{
    return g->seats[seat].points;
}

/* D32 */
static int compare_for_victory(const struct state *g, int a, int b)
{
    int lead = g->seats[a].points - g->seats[b].points;
    if (lead != 0)
        return lead;
    return dynasties_count_goods(&g->seats[a].goods) - dynasties_count_goods(&g->seats[b].goods);
}

bool dynasties_wins(const struct state *g, int seat)
{
    return ranks_first(g, seat, compare_for_victory);
}
