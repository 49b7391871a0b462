/* The sensible bot's actions. It plays each on a copy of its view before it chooses the next. */
#include "actions.h"
#include "bot.h"

enum {
    WORTH_OF_A_CUBE = 9,
    ORE_KEPT = 3,
    CP_THAT_IS_PLENTY = 20,
};

struct plan {
    struct order order;
    int worth; /* net of its price */
};

static int cost_of(const struct state *g, struct goods price)
{
    return exodus_bot_worth_of_cp(g) * (price.of[CP] + price.of[AXINIUM] + price.of[PHASIUM]);
}

/* Prices count half if the seat is rich or the match is ending, as its CP might never be spent. */
static int cost_to(const struct state *g, int seat, struct goods price)
{
    bool rich = g->seats[seat].goods.of[CP] >= CP_THAT_IS_PLENTY || rounds_left(g) == 0;
    return cost_of(g, price) / (rich ? 2 : 1);
}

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
    int might = 7 * (after.dice - before.dice) + 6 * (after.hull - before.hull);
    int reach = (after.speed - before.speed) * (2 + 2 * g->box->classes.items[class].cargo);
    int half_ships = MAX(2 * built(g, seat, class), 1); /* one may be built later */
    return (might + reach) * half_ships * (rounds_left(g) + 2) / 6;
}

static int missile_worth(const struct state *g, const struct missile *missile)
{
    return (missile->warhead == AGAINST_COUNTER ? 3 : 12) * (rounds_left(g) + 1);
}

static int technology_worth(const struct state *g, int seat, int index)
{
    const struct box *box = g->box;
    const struct technology *technology = &box->technologies.items[index];
    int worth = 0;
    for (int type = 0; type < TECHNOLOGY_TYPES; type++)
        worth += technology->types[type] * rounds_left(g) * 2;
    if (technology->effect != NONE)
        worth += exodus_bot_effect_worth(g, seat, technology->effect, technology->amount);
    for (int i = 0; i < box->upgrades.count; i++)
        for (int class = 0; class < box->classes.count; ++class)
            if (box->upgrades.items[i].technology == index)
                worth += fitting_worth(g, seat, class, i) / 2;
    for (int i = 0; i < box->missiles.count; i++)
        if (box->missiles.items[i].technology == index)
            worth += missile_worth(g, &box->missiles.items[i]) / 2;
    return worth - (exodus_reserve(g, seat) < 4 ? 2 * WORTH_OF_A_CUBE : 0);
}

/* The best single purchase so far. */
struct bargain {
    const struct state *g;
    int seat;
    struct item item;
    struct goods price;
    int worth;
};

static void weigh(struct bargain *best, struct item item, int worth, struct goods price)
{
    worth -= cost_to(best->g, best->seat, price);
    if (worth > best->worth && exodus_can_pay(best->g, best->seat, price))
        *best = (struct bargain){best->g, best->seat, item, price, worth};
}

static void weigh_research(struct bargain *best)
{
    const struct state *g = best->g;
    for (int i = 0; i < g->box->technologies.count; i++)
        if (!g->seats[best->seat].technologies[i])
            weigh(best, (struct item){.what = i}, technology_worth(g, best->seat, i),
                  (struct goods){{[CP] = exodus_research_price(g, best->seat, i)}});
}

/* Any ship can hold a hex for 2 VP. */
static void weigh_ships(struct bargain *best)
{
    const struct state *g = best->g;
    for (int class = 0; class < g->box->classes.count; ++class) {
        struct rating rating = exodus_rate(g->box, class, &g->seats[best->seat].blueprints[class]);
        const struct ship_class *c = &g->box->classes.items[class];
        int worth = 2 * WORTH_OF_VP + 2 * (rating.dice + rating.hull) +
                    (2 * c->cargo + c->pairs + 1) * rounds_left(g);
        if (exodus_unbuilt(g, best->seat, class) != NONE)
            weigh(best, (struct item){.class = class}, worth,
                  exodus_ship_price(g, best->seat, class));
    }
}

static void weigh_upgrades(struct bargain *best)
{
    const struct state *g = best->g;
    const bool *known = g->seats[best->seat].technologies;
    for (int i = 0; i < g->box->upgrades.count; i++) {
        const struct upgrade *upgrade = &g->box->upgrades.items[i];
        for (int class = 0; known[upgrade->technology] && class < g->box->classes.count; ++class)
            weigh(best, (struct item){.what = i, .class = class, .hex = NONE, .scrap = NONE},
                  fitting_worth(g, best->seat, class, i),
                  exodus_upgrade_price(g, best->seat, upgrade->price));
    }
    for (int i = 0; i < g->box->missiles.count; i++) {
        const struct missile *missile = &g->box->missiles.items[i];
        FOR_EACH_HEX (hex, g)
            if (known[missile->technology] && exodus_majority(g, hex) == best->seat &&
                g->hexes[hex].sites.count == 0)
                weigh(best, (struct item){.what = i, .hex = hex},
                      missile_worth(g, missile) - 3 * exodus_distance(g->box, hex, g->box->council),
                      exodus_upgrade_price(g, best->seat, missile->price));
    }
}

/* Buys the best bargain, then the next, while any is worth its price. */
static void go_shopping(const struct state *g, int seat, struct plan *plan,
                        void (*look)(struct bargain *best), int most)
{
    struct state after = *g;
    while (plan->order.items.count < most) {
        struct bargain best = {&after, seat, .worth = 0};
        struct order one = {.action = plan->order.action};
        struct phrase why;
        look(&best);
        *list_append(&one.items) = best.item;
        if (best.worth == 0 || !exodus_perform(&after, NULL, seat, &one, &why))
            return;
        *list_append(&plan->order.items) = best.item;
        plan->worth += best.worth;
    }
}

/* A point is worth something only if the counter would run out before the match does. */
static void plan_mining(const struct state *g, int seat, struct plan *plan)
{
    exodus_draft_action(g, seat, &(struct pen){0}, &plan->order);
    for (int i = 0; i < plan->order.items.count; i++) {
        const struct item *item = &plan->order.items.items[i];
        const struct planet *planet = &g->hexes[item->hex].planet;
        int useful = CLAMP(rounds_left(g) - 1 - planet->counter, 0, item->amount);
        int urgency = planet->counter <= 1 ? 3 : 1;
        plan->worth += useful * urgency * (planet->resource == CP ? 5 : 1);
    }
}

/* Sells what it has too much of, or else buys an ore that it has run out of. */
static void plan_trade(const struct state *g, int seat, struct plan *plan)
{
    const int *held = g->seats[seat].goods.of;
    if (g->market.count == seat_count(g) || exodus_reserve(g, seat) == 0)
        return;
    const struct rates *rates = exodus_rates(g, seat, g->market.count);
    for (int ore = AXINIUM; ore < RESOURCES; ore++) {
        int sold = MIN(held[ore] - ORE_KEPT, MOST_EXCHANGES);
        int bought = held[ore] > 0 ? 0 : MIN(held[CP] / (3 * MAX(rates->buy[ore], 1)), ORE_KEPT);
        int worth = sold > 0 ? sold * (rates->sell[ore] - 1) * exodus_bot_worth_of_cp(g)
                             : bought * WORTH_OF_VP;
        if (worth > plan->worth) {
            plan->worth = worth;
            plan->order.items.count = 1;
            plan->order.items.items[0] =
                (struct item){.what = ore, .amount = sold > 0 ? -sold : bought};
        }
    }
}

static struct plan plan_action(const struct state *g, int seat, enum action action)
{
    struct plan plan = {.order = {.action = action, .seat = NONE}};
    switch (action) {
    case ACTION_RESEARCH:
        go_shopping(g, seat, &plan, weigh_research, 1);
        break;
    case ACTION_BUILD:
        go_shopping(g, seat, &plan, weigh_ships, MOST_SHIPS);
        break;
    case ACTION_UPGRADE:
        go_shopping(g, seat, &plan, weigh_upgrades, MOST_ITEMS);
        break;
    case ACTION_MINE:
        plan_mining(g, seat, &plan);
        break;
    case ACTION_TRADE:
        plan_trade(g, seat, &plan);
        break;
    default:
        plan.worth = cost_to(g, seat, (struct goods){{[CP] = exodus_banking(g, seat)}});
    }
    return plan;
}

static void carry_out(struct state *g, int seat, const struct plan *plan, struct pen *pen,
                      const char *verb, int round)
{
    struct phrase why;
    struct phrase text = exodus_action_text(g, &plan->order);
    if (round == NONE)
        write_order(pen, "%s %s", verb, text.text);
    else
        write_order(pen, "%s %d %s", verb, round + 1, text.text);
    exodus_perform(g, NULL, seat, &plan->order, &why);
}

static void play_card(struct state *g, int seat, struct pen *pen, int round)
{
    struct plan best = {.worth = NONE};
    for (int card = 0; card < ACTIONS; card++) {
        struct plan plan = g->seats[seat].played[card] ? best : plan_action(g, seat, card);
        if (plan.worth > best.worth)
            best = plan;
    }
    if (best.worth == NONE)
        return;
    exodus_show_card(g, seat, best.order.action);
    carry_out(g, seat, &best, pen, "action", round);
    exodus_recall_card(g, seat);
}

/*
 * Reacts to the best card that the bot can see, which at postal pace is only its own. It always
 * keeps one cube at home.
 */
static void react(struct state *g, int seat, struct pen *pen, int round)
{
    struct plan best = {.worth = 0};
    int cubes_paid = 0;
    FOR_EACH_SEAT (owner, g) {
        int cubes = exodus_reaction_cost(g, seat, owner);
        if (g->seats[owner].shown == NONE || cubes >= home_cubes(g, seat))
            continue;
        struct plan plan = plan_action(g, seat, g->box->bottoms[g->seats[owner].shown]);
        plan.worth -= cubes * WORTH_OF_A_CUBE * (home_cubes(g, seat) > 4 ? 1 : 3);
        if (plan.worth > best.worth) {
            best = plan;
            cubes_paid = cubes;
        }
    }
    if (best.worth > 0) {
        exodus_pay_reaction(g, seat, cubes_paid);
        carry_out(g, seat, &best, pen, "react", round);
    }
}

void exodus_bot_act(const view *v, struct pen *pen)
{
    struct state g = *v->g;
    for (int round = 0; round < ACTION_ROUNDS; round++) {
        if (pen_asked_about(pen, &exodus_action, round))
            play_card(&g, v->seat, pen, round);
        if (pen_asked_about(pen, &exodus_react, round))
            react(&g, v->seat, pen, round);
    }
    if (pen_asked(pen, &exodus_bonus)) {
        struct plan plan = plan_action(&g, v->seat, g.box->bonuses.items[g.bonus].action);
        if (plan.order.items.count > 0)
            carry_out(&g, v->seat, &plan, pen, "bonus", NONE);
    }
}
