/* Trade with the reserve, and construction. */
#include "mars.h"

/* M4, M25 */
int mars_rate(const struct state *g, int seat, int material)
{
    bool contract = g->seats[seat].built[FIRST_CONTRACT + material] && !g->turn.barred[material];
    return contract || g->turn.borrowed[material] ? g->box->basics.contract_rate
                                                  : g->box->basics.trade_rate;
}

void mars_trade(struct state *g, struct table *t, int seat, const struct goods *sold,
                const struct goods *bought)
{
    mars_spend_goods(&g->seats[seat], sold);
    mars_gain_goods(&g->seats[seat], bought);
    if (telling(t))
        tell_about(t, seat, "%s trades %s for %s.", seat_name(g, seat), mars_goods_text(sold).text,
                   mars_goods_text(bought).text);
}

/* Mines come first, as they pay for the rest. */
int mars_on_sale(int place)
{
    if (place < FIRST_CONTRACT)
        return (FIRST_MINE + place) % FIRST_CONTRACT;
    return place < BUILDINGS ? place : A_COLONIST;
}

static int next_level(const struct colony *c, int building)
{
    return is_mine(building) ? 1 : c->built[building] + 1;
}

/* M18 */
static const char *colonist_fault(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    int top = g->box->buildings[HABITATION].levels.count;
    if (c->built[HABITATION] < top - (mars_tiles_left(g, HABITATION, top) == 0))
        return "a colonist needs the top habitation (or the one below, once rivals have built "
               "all the top ones)";
    if (g->turn.recruited)
        return "you may pay for only one colonist a turn";
    return c->colonists == MOST_COLONISTS ? "your colony can hold no more colonists" : NULL;
}

/* M5: what stands in the way, apart from the cost. */
const char *mars_build_fault(const struct state *g, int seat, int building)
{
    const struct colony *c = &g->seats[seat];
    if (building == A_COLONIST)
        return colonist_fault(g, seat);
    if (is_mine(building) && mars_built(c, MINE) >= g->box->basics.mine_slots)
        return "your mine slots are full";
    if (next_level(c, building) > g->box->buildings[building].levels.count)
        return has_levels(building) ? "you have its highest level" : "you have one already";
    if (mars_tiles_left(g, building, next_level(c, building)) <= 0)
        return "no tile of it is left";
    if (is_contract(building) && c->active[COMMUNICATION] == 0)
        return "a contract needs an active communication module";
    return NULL;
}

/* M5: by the points as last counted. */
int mars_surcharge(const struct state *g, int seat)
{
    const struct basics *basics = &g->box->basics;
    if (!g->options.rising_costs || basics->surcharges.count == 0)
        return 0;
    return basics->surcharges.items[MIN(g->seats[seat].points, basics->surcharges.count - 1)];
}

/*
 * The variant fixes the price of a habitation, and so of a colonist: M18. A colony that is down to
 * fewer mines than it drafted could never save up a surcharge, so it rebuilds them without.
 */
bool mars_is_surcharged(const struct state *g, int seat, int building)
{
    if (is_mine(building))
        return mars_built(&g->seats[seat], MINE) >= g->box->basics.drafted_mines;
    return building != HABITATION && building != A_COLONIST;
}

/* M5, M18 */
struct goods mars_cost(const struct state *g, int seat, int building)
{
    if (building == A_COLONIST)
        return g->box->basics.colonist_cost;
    return g->box->buildings[building].levels.items[next_level(&g->seats[seat], building) - 1].cost;
}

/* M8: each material comes off where the hand is shortest. */
static void take_discount(struct goods *cost, const struct goods *held, int discount)
{
    for (; discount > 0 && goods_total(cost) > 0; discount--) {
        int shortest = NONE;
        FOR_EACH_MATERIAL (material)
            if (cost->of[material] > 0 &&
                (shortest == NONE ||
                 held->of[material] - cost->of[material] < held->of[shortest] - cost->of[shortest]))
                shortest = material;
        cost->of[shortest]--;
    }
}

/* What to trade away: at the best rate, and then the most plentiful. NONE if nothing will do. */
static int best_to_sell(const struct state *g, int seat, const struct goods *surplus)
{
    int best = NONE;
    FOR_EACH_MATERIAL (material) {
        int rate = mars_rate(g, seat, material);
        if (surplus->of[material] < rate)
            continue;
        if (best == NONE || rate < mars_rate(g, seat, best) ||
            (rate == mars_rate(g, seat, best) && surplus->of[material] > surplus->of[best]))
            best = material;
    }
    return best;
}

static int total_to_spare(const struct goods *surplus)
{
    int total = 0;
    FOR_EACH_MATERIAL (material)
        total += MAX(surplus->of[material], 0);
    return total;
}

struct bill mars_bill(const struct state *g, int seat, int building)
{
    struct goods surplus = mars_count(&g->seats[seat].hand);
    struct bill bill = {.cost = mars_cost(g, seat, building), .payable = true};
    if (building != A_COLONIST)
        take_discount(&bill.cost, &surplus, g->turn.discount);
    bill.lacking = mars_shortfall(&g->seats[seat], &bill.cost);
    FOR_EACH_MATERIAL (material)
        surplus.of[material] -= bill.cost.of[material];
    if (mars_is_surcharged(g, seat, building))
        bill.surcharge = mars_surcharge(g, seat);
    bill.uncovered = MAX(bill.surcharge - total_to_spare(&surplus), 0);

    FOR_EACH_MATERIAL (wanted) {
        while (bill.payable && bill.bought.of[wanted] < bill.lacking.of[wanted]) {
            int sold = best_to_sell(g, seat, &surplus);
            bill.payable = sold != NONE;
            if (bill.payable) {
                surplus.of[sold] -= mars_rate(g, seat, sold);
                bill.sold.of[sold] += mars_rate(g, seat, sold);
                bill.bought.of[wanted]++;
            }
        }
    }
    bill.payable = bill.payable && total_to_spare(&surplus) >= bill.surcharge;
    return bill;
}

/* A rival's report leaves out the card, so a lower price must say where it comes from. */
static const char *discount_source(const struct state *g, int seat)
{
    if (g->supremacies[POWER] != seat)
        return "card";
    return g->turn.discount > 1 ? "supremacy and card" : "supremacy";
}

static void tell_building(const struct state *g, struct table *t, int seat, int building,
                          const struct bill *bill, const struct goods *extra)
{
    struct phrase name = mars_building_text(building, g->seats[seat].built[building]);
    note_use(t, "building", name.text);
    struct phrase price = mars_price_text(&bill->cost, bill->surcharge);
    if (g->turn.discount > 0)
        tell(t, "%s builds %s (%s, %d off by %s).", seat_name(g, seat), name.text, price.text,
             g->turn.discount, discount_source(g, seat));
    else
        tell(t, "%s builds %s (%s).", seat_name(g, seat), name.text, price.text);
    tell_detail(t, "It costs %s.", mars_goods_text(&bill->cost).text);
    if (bill->surcharge > 0)
        tell_about(t, seat, "The surcharge takes %s.", mars_goods_text(extra).text);
}

/* M5, M18. It makes any trades that the bill needs. */
void mars_build(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct colony *c = &g->seats[seat];
    int building = o->what;
    struct bill bill = mars_bill(g, seat, building);
    if (goods_total(&bill.bought) > 0)
        mars_trade(g, t, seat, &bill.sold, &bill.bought);
    mars_spend_goods(c, &bill.cost);
    struct goods extra = mars_spend_any(c, bill.surcharge, o->materials);

    if (building == A_COLONIST || building == HABITATION)
        mars_add_colonists(c, 1);
    if (building == A_COLONIST) {
        g->turn.recruited = true;
        note_use(t, "building", "colonist");
        tell(t, "%s pays for a colonist, and has %d.", seat_name(g, seat), c->colonists);
        return;
    }

    c->built[building]++;
    if (is_contract(building)) /* M2: Trade is over, so `trading` may not use it yet */
        g->turn.barred[building - FIRST_CONTRACT] = true;
    if (t)
        tell_building(g, t, seat, building, &bill, &extra);
    g->turn.discount = 0;
}
