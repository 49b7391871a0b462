/*
 * What the bot builds, and whom it puts to work. A building is worth its point, and what it adds to
 * the colony's yield in each round that is left. The bot saves up if that buys more next round.
 */
#include "bot.h"

int W(int seat, const char *name, int value)
{
    static GHashTable *known[2];
    int side = seat != 0;
    if (!known[side])
        known[side] = g_hash_table_new(NULL, NULL);
    void *found;
    if (g_hash_table_lookup_extended(known[side], name, NULL, &found))
        return found ? atoi(found) : value;
    g_autofree char *own_name = g_strconcat("A_", name, NULL);
    const char *text = side ? NULL : getenv(own_name);
    text = text ? text : getenv(name);
    g_hash_table_insert(known[side], (void *)name, (void *)text);
    return text ? atoi(text) : value;
}
#define VARIETY_YIELD W(seat, "VARIETY", 4)
#define LEANING_YIELD W(seat, "LEANING", 1)
#define SPARE_YIELD W(seat, "SPARE", 2)
#define SUPREMACY_PERCENT W(seat, "SUPREMACY", 50)
#define PATIENCE_PERCENT W(seat, "PATIENCE", 85)
#define POINT_BONUS W(seat, "POINT", 15)
#define HABITATION_DELAY W(seat, "DELAY", 5)

enum {
    HOPES = 3, /* buildings asked for in case the round brings more */
    USUAL_COST = 4,
    LAST_ROUNDS = 1, /* with no more than this left, only points matter */
};

static const enum kind favourites[LEANINGS] = {
    [LEANS_TO_MINING] = MINE, [LEANS_TO_WAR] = MILITARY, [LEANS_TO_RESEARCH] = RESEARCH};

/* The leader gains about a point a round. */
int mars_rounds_left(const struct state *g)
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
    return mars_rounds_left(g) <= LAST_ROUNDS ? 3 * worth : worth;
}

/* What a colony brings in each round, as it is staffed. */
static int yield(const struct state *g, int seat)
{
    const int by_level[FIRST_MINE][MOST_LEVELS + 1] = {
        [SILO] = {0, W(seat, "SILO", 4), W(seat, "SILO", 4) + 2, W(seat, "SILO", 4) + 3, 7},
        [COMMUNICATION] = {0, W(seat, "COMM", 5), W(seat, "COMM", 5) + W(seat, "COMM2", 4), 12, 12},
        [MILITARY] = {0, W(seat, "MIL", 14), W(seat, "MIL", 14) + W(seat, "MIL2", 5), 16, 16},
        [RESEARCH] = {0, W(seat, "RES", 22), W(seat, "RES", 22) + W(seat, "RES2", 12), 27, 27},
        [SPACEPORT] = {0, W(seat, "PORT", 2)},
    };
    const struct colony *c = &g->seats[seat];
    struct goods made = mars_production(g, seat);
    int sum = LEANING_YIELD * mars_active(c, favourites[c->leaning]);
    FOR_EACH_MATERIAL (material) {
        sum += made.of[material] * (W(seat, "MINE", 7) + c->built[FIRST_CONTRACT + material]);
        sum += made.of[material] > 0 ? VARIETY_YIELD : 0;
    }
    for (int kind = SILO; kind < MINE; kind++)
        sum += by_level[kind][c->active[kind]];

    /* Room for the next buildings. */
    int room = MIN(mars_energy(g, seat) - mars_energy_used(c), mars_assigned(c, HABITATION));
    return sum + SPARE_YIELD * MIN(room, 2);
}

/* The seat's chance of a supremacy, in the points that it would bring. */
static int claim_worth(const struct state *g, int seat, int kind)
{
    if (!has_supremacy(kind) || mars_leader(g, kind) != seat)
        return 0;
    int worth = mars_point_worth(g, seat);
    if (g->unclaimed[kind])
        return worth;
    return worth * SUPREMACY_PERCENT / (g->supremacies[kind] == NONE ? 100 : 200);
}

/* It leaves the state as it found it. */
static int building_worth(struct state *g, int seat, int building)
{
    struct colony *c = &g->seats[seat];
    const struct colony before = *c;
    int kind = is_contract(building) ? NONE : (int)kind_of(building);
    int rounds = mars_rounds_left(g);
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
    return MAX(goods_total(&bill->cost) + wasted - doomed, 0) * MATERIAL_WORTH;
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
    if (mars_rounds_left(&g) == 0)
        return 0;
    mars_staff(&g, seat, NULL);
    mars_discard_excess(&g, seat, (struct pile){0});
    mars_clear_turn(&g);
    g.seats[seat].points = mars_points(&g, seat);
    struct goods made = mars_production(&g, seat);
    mars_gain_goods(&g.seats[seat], &made);
    struct worths worths = worths_of(&g, seat);
    return best_gain(&g, seat, &worths) * PATIENCE_PERCENT / 100;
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
        mars_build(&after, NULL, seat, building);
        struct worths then = worths_of(&after, seat);
        int total = worths.of[building] - outlay(g, seat, &bill) +
                    MAX(promise(after, seat), best_gain(&after, seat, &then));
        if (total > best_total) {
            best = building;
            best_total = total;
        }
    }
    bool must = mars_rounds_left(g) <= LAST_ROUNDS;
    return best != NONE && (must || best_total > promise(*g, seat)) ? best : NONE;
}

/* The best that it cannot pay for yet, in case the round brings more than it can foresee. */
static void write_hopes(struct plan *p)
{
    struct worths worths = worths_of(&p->g, p->seat);
    int floor = mars_rounds_left(&p->g) <= LAST_ROUNDS ? G_MININT : promise(p->g, p->seat) * W(p->seat, "FLOOR", 70) / 100;
    for (int i = 0; i < HOPES; i++) {
        int best = NONE;
        int best_gain_yet = floor;
        FOR_EACH_BUILDING (building) {
            if (worths.of[building] == 0)
                continue;
            struct bill bill = mars_bill(&p->g, p->seat, building);
            int gain = worths.of[building] - (goods_total(&bill.cost) + goods_total(&bill.lacking) * W(p->seat, "LACK", 1)) * MATERIAL_WORTH;
            if (!bill.payable && gain > best_gain_yet) {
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
        mars_build(&p->g, NULL, p->seat, building);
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
