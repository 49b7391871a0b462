/*
 * What the bot builds, and whom it puts to work. A building is worth its point, and what it adds to
 * the colony's yield in each round that is left. The bot saves up if that buys more next round.
 */
#include "bot.h"

enum {
    HOPES = 2,     /* buildings asked for in case the round brings more */
    HOPED_FOR = 2, /* the most materials that such a building may lack */
    USUAL_COST = 4,
    LAST_ROUNDS = 1, /* with no more than this left, only points matter */
    POINT_BONUS = 15,
    HABITATION_DELAY = 5,

    /* In each round. A mine's yield is less than a material, as much of it goes on trading. */
    MINE_YIELD = 7,
    VARIETY_YIELD = 4, /* for each different material produced */
    ROOM_YIELD = 2,    /* for a spare colonist with energy */
    MOST_ROOM = 2,

    /* In percent. */
    UNDRAWN_CHANCE = 50, /* that a lead wins a supremacy that is still in the deck */
    CONTEST_CHANCE = 25, /* or one that is held */
    PATIENCE = 85,       /* what a gain is worth a round later */
    HOPE_SHARE = 70,     /* of the next round's gain, that a hope must beat */
};

/* What the active levels of each kind bring in a round, all told. */
static const int level_yields[FIRST_MINE][MOST_LEVELS + 1] = {
    [SILO] = {0, 4, 6, 7, 7},
    [COMMUNICATION] = {0, 5, 9, 12, 12},
    [MILITARY] = {0, 14, 19, 22, 22},
    [RESEARCH] = {0, 22, 34, 34, 34},
    [SPACEPORT] = {0, 2},
};

static const enum kind favourites[LEANINGS] = {
    [LEANS_TO_MINING] = MINE, [LEANS_TO_WAR] = MILITARY, [LEANS_TO_RESEARCH] = RESEARCH};

/* The leader gains about a point a round. */
/* After this one, at a guess. */
static int rounds_left(const struct state *g)
{
    int most = 0;
    FOR_EACH_SEAT (seat, g)
        most = MAX(most, g->seats[seat].points);
    return CLAMP(mars_target(g) - most - 1, 0, g->box->basics.rounds - g->round);
}

/* Somewhat more than it costs to build one. */
int mars_point_worth(const struct state *g, int seat)
{
    int worth = (USUAL_COST + mars_surcharge(g, seat)) * MATERIAL_WORTH + POINT_BONUS;
    return rounds_left(g) <= LAST_ROUNDS ? 3 * worth : worth;
}

/* What a colony brings in each round, as it is staffed. */
static int yield(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    struct goods made = mars_production(g, seat);
    int sum = mars_active(c, favourites[c->leaning]);
    FOR_EACH_MATERIAL (material) {
        sum += made.of[material] * (MINE_YIELD + c->built[FIRST_CONTRACT + material]);
        sum += made.of[material] > 0 ? VARIETY_YIELD : 0;
    }
    for (int kind = SILO; kind < MINE; kind++)
        sum += level_yields[kind][c->active[kind]];
    int room = MIN(mars_energy(g, seat) - mars_energy_used(c), mars_assigned(c, HABITATION));
    return sum + ROOM_YIELD * MIN(room, MOST_ROOM);
}

/* What the seat's lead for a supremacy is worth, if it has the lead. */
static int claim_worth(const struct state *g, int seat, int kind)
{
    if (!has_supremacy(kind) || mars_leader(g, kind) != seat)
        return 0;
    int worth = mars_point_worth(g, seat);
    if (g->unclaimed[kind])
        return worth;
    return worth * (g->supremacies[kind] == NONE ? UNDRAWN_CHANCE : CONTEST_CHANCE) / 100;
}

/* It leaves the state as it found it. */
static int building_worth(struct state *g, int seat, int building)
{
    struct colony *c = &g->seats[seat];
    const struct colony before = *c;
    int kind = is_contract(building) ? NONE : (int)kind_of(building);
    int rounds = rounds_left(g);
    mars_staff(g, seat, NULL);
    int worth = mars_point_worth(g, seat) - rounds * yield(g, seat) - claim_worth(g, seat, kind);
    c->built[building]++;
    c->colonists += building == HABITATION;
    mars_staff(g, seat, NULL);
    worth += rounds * yield(g, seat) + claim_worth(g, seat, kind);
    *c = before;

    /* A habitation's price never rises, so it is best left until the others are dear. */
    if (building == HABITATION && g->options.rising_costs)
        worth -= HABITATION_DELAY * rounds;
    return worth;
}

/* Each building's worth, which does not depend on the hand. One that may not be built has none. */
struct worths {
    int of[BUILDINGS];
};

static struct worths worths_of(struct state *g, int seat)
{
    struct worths worths = {0};
    FOR_EACH_BUILDING (building)
        if (!mars_build_fault(g, seat, building))
            worths.of[building] = MAX(building_worth(g, seat, building), 1);
    return worths;
}

/* Materials over the hand limit cost nothing, since they would be discarded anyway. */
static int outlay(const struct state *g, int seat, const struct bill *bill)
{
    int wasted = bill->payable ? goods_total(&bill->sold) - goods_total(&bill->bought)
                               : goods_total(&bill->lacking) * (g->box->basics.trade_rate - 1);
    int doomed = MAX(g->seats[seat].hand.count - mars_hand_limit(g, seat), 0);
    return MAX(goods_total(&bill->cost) + bill->surcharge + wasted - doomed, 0) * MATERIAL_WORTH;
}

/* The most that one building from this hand would gain; 0 if none would gain anything. */
static int best_gain(const struct state *g, int seat, const struct worths *worths)
{
    int best = 0;
    FOR_EACH_BUILDING (building) {
        if (worths->of[building] <= best)
            continue;
        struct bill bill = mars_bill(g, seat, building);
        if (bill.payable)
            best = MAX(best, worths->of[building] - outlay(g, seat, &bill));
    }
    return best;
}

/* What the next turn promises, if this one builds no more. */
static int promise(struct state g, int seat)
{
    if (rounds_left(&g) == 0)
        return 0;
    mars_staff(&g, seat, NULL);
    mars_discard_excess(&g, seat, (struct pile){0});
    mars_clear_turn(&g);
    g.seats[seat].points = mars_points(&g, seat);
    struct goods made = mars_production(&g, seat);
    mars_gain_goods(&g.seats[seat], &made);
    struct worths worths = worths_of(&g, seat);
    return best_gain(&g, seat, &worths) * PATIENCE / 100;
}

static int most_wanted(const struct worths *worths)
{
    int best = NONE;
    FOR_EACH_BUILDING (building)
        if (worths->of[building] > (best == NONE ? 0 : worths->of[best]))
            best = building;
    return best;
}

int mars_most_wanted(struct state g, int seat)
{
    struct worths worths = worths_of(&g, seat);
    return most_wanted(&worths);
}

/* Of two hands that buy the same, the better is nearer to the building that it wants most. */
int mars_prospects(struct state g, int seat)
{
    struct worths worths = worths_of(&g, seat);
    int wanted = most_wanted(&worths);
    if (wanted == NONE)
        return 0;
    struct bill bill = mars_bill(&g, seat, wanted);
    return best_gain(&g, seat, &worths) - goods_total(&bill.lacking);
}

/* NONE if it does better to save up. */
static int best_building(struct state *g, int seat)
{
    struct worths worths = worths_of(g, seat);
    int best = NONE;
    int best_total = G_MININT;
    FOR_EACH_BUILDING (building) {
        if (worths.of[building] == 0)
            continue;
        struct bill bill = mars_bill(g, seat, building);
        if (!bill.payable)
            continue;
        struct state after = *g;
        mars_build(&after, NULL, seat, &(struct order){.what = building});
        struct worths then = worths_of(&after, seat);
        int total = worths.of[building] - outlay(g, seat, &bill) +
                    MAX(promise(after, seat), best_gain(&after, seat, &then));
        if (total > best_total) {
            best = building;
            best_total = total;
        }
    }
    bool must = rounds_left(g) <= LAST_ROUNDS;
    return best != NONE && (must || best_total > promise(*g, seat)) ? best : NONE;
}

/* The best that it cannot pay for yet, in case the round brings more than it can foresee. */
static void write_hopes(struct plan *p)
{
    struct worths worths = worths_of(&p->g, p->seat);
    int least =
        rounds_left(&p->g) <= LAST_ROUNDS ? G_MININT : promise(p->g, p->seat) * HOPE_SHARE / 100;
    for (int i = 0; i < HOPES; i++) {
        int best = NONE;
        int best_gain_yet = least;
        FOR_EACH_BUILDING (building) {
            if (worths.of[building] == 0)
                continue;
            struct bill bill = mars_bill(&p->g, p->seat, building);
            int gain = worths.of[building] -
                       (goods_total(&bill.cost) + bill.surcharge + goods_total(&bill.lacking)) *
                           MATERIAL_WORTH;
            bool near = goods_total(&bill.lacking) + bill.uncovered <= HOPED_FOR;
            if (!bill.payable && near && gain > best_gain_yet) {
                best = building;
                best_gain_yet = gain;
            }
        }
        if (best == NONE)
            return;
        worths.of[best] = 0;
        write_order(p->pen, "build %s trading", thing_name(&p->g, best));
    }
}

void mars_plan_building(struct plan *p, bool hopeful)
{
    int written = 0;
    for (int building; (building = best_building(&p->g, p->seat)) != NONE; written++) {
        write_order(p->pen, "build %s trading", thing_name(&p->g, building));
        mars_build(&p->g, NULL, p->seat, &(struct order){.what = building});
    }
    if (written == 0)
        write_order(p->pen, "pass");
    if (hopeful)
        write_hopes(p);
}

/* M19, M29: spare colonists go where they would put the seat in the lead. */
void mars_plan_staffing(struct plan *p)
{
    struct colony *c = planned(p);
    mars_staff(&p->g, p->seat, NULL);
    int spare = mars_assigned(c, HABITATION);
    int best = NONE;
    int best_gain_yet = 0;
    for (int kind = POWER; kind < KINDS; kind++) {
        int gain = -claim_worth(&p->g, p->seat, kind) - claim_worth(&p->g, p->seat, HABITATION);
        c->extra[kind] += spare;
        gain += claim_worth(&p->g, p->seat, kind) + claim_worth(&p->g, p->seat, HABITATION);
        c->extra[kind] -= spare;
        if (mars_active(c, kind) > 0 && gain > best_gain_yet) {
            best = kind;
            best_gain_yet = gain;
        }
    }
    if (best != NONE)
        write_order(p->pen, "staff %s %d", kind_name(best), mars_active(c, best) + spare);
}
