/* The split, the choice and the pick that a seat's valuation prefers. */
#include "sharing.h"

static const int *valuation_of(const struct state *g, int seat)
{
    return g->seats[seat].has_valuation ? g->seats[seat].valuation : g->box->start.valuation;
}

static int lot_value(const struct state *g, int seat, const struct lot *lot)
{
    int value = 0;
    for (int i = 0; i < lot->count; i++)
        value += lot->items[i].amount * valuation_of(g, seat)[lot->items[i].kind];
    return value;
}

/* Gives a seat a group's coats of arms and children, but for any that `judge` has priced itself. */
static void add_strength(struct state *g, int seat, const struct lot *group, int judge)
{
    struct target here = city_target(g, city_of_place(g, g->share.place));
    for (int i = 0; i < group->count; i++) {
        struct gift item = group->items[i];
        if (adds_strength(item.kind) &&
            valuation_of(g, judge)[item.kind] == g->box->start.valuation[item.kind])
            dynasties_give(g, NULL, seat, item, &here);
    }
}

/*
 * D30: the value of the place that a seat would hold in the dowry's nation. The less of the match
 * is left, the surer that place is. So it counts for nothing in the first round, and fully in the
 * last.
 */
static int majority_value(const struct state *g, int seat, const struct lot *mine,
                          const struct lot *theirs)
{
    if (!g->options.errata || g->share.place == NONE || is_ship(g, g->share.place))
        return 0;
    int city = city_of_place(g, g->share.place);
    if (!lives_in(g, seat, city) || !is_married(g, city))
        return 0; /* a ruling has moved the share */
    struct state trial = *g;
    add_strength(&trial, seat, mine, seat);
    add_strength(&trial, spouse_of(g, seat, city), theirs, seat);
    int value = dynasties_majority_worth(&trial, seat, city_at(g, city)->nation) *
                valuation_of(g, seat)[GIFT_POINTS];
    return is_last_round(g) ? value : value * (g->round - 1) / (g->box->start.rounds - 1);
}

static int outcome_value(const struct state *g, int seat, const struct lot *mine,
                         const struct lot *theirs)
{
    return lot_value(g, seat, mine) + majority_value(g, seat, mine, theirs);
}

/*
 * Finds the split whose worse group is worth most to the seat, since the rival chooses first.
 * Returns the first of its two groups.
 */
part dynasties_safest_split(const struct state *g, int seat, const struct lot *lot,
                            outcome_worth *worth)
{
    int best_worse = G_MININT;
    part best = 0;
    for (part items = 1; items < whole_of(lot); items++) {
        struct lot one = dynasties_part_of(lot, items);
        struct lot other = dynasties_part_of(lot, ~items);
        int with_one = worth(g, seat, &one, &other);
        int with_other = worth(g, seat, &other, &one);
        if (MIN(with_one, with_other) > best_worse) {
            best_worse = MIN(with_one, with_other);
            best = items;
        }
    }
    return best;
}

part dynasties_best_split(const struct state *g, int seat, const struct lot *lot)
{
    return dynasties_safest_split(g, seat, lot, outcome_value);
}

/* Which group of the open share is worth more to the seat: 0 or 1. A tie gives 0. */
int dynasties_better_group(const struct state *g, int seat)
{
    const struct lot *groups = g->share.groups;
    return outcome_value(g, seat, &groups[1], &groups[0]) >
           outcome_value(g, seat, &groups[0], &groups[1]);
}

part dynasties_best_pick(const struct state *g, int seat, const struct lot *cargo)
{
    int best_value = -1;
    part best = 0;
    for (part items = 1; items <= whole_of(cargo); items++) {
        if (__builtin_popcount(items) != MIN(GOODS_TAKEN, cargo->count))
            continue;
        struct lot some = dynasties_part_of(cargo, items);
        int value = lot_value(g, seat, &some);
        if (value > best_value) {
            best_value = value;
            best = items;
        }
    }
    return best;
}
