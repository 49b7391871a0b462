/* The sensible bot's actions. It plays each on a copy of its view before it chooses the next. */
#include "actions.h"
#include "bot.h"

enum {
    ORE_KEPT = 3,
    CUBES_TO_SPARE = 4, /* with more than this at home, a reaction is cheap */
};

struct plan {
    struct order order;
    int worth; /* net of its price */
};

static int goods_in_all(const struct state *g, int seat)
{
    const int *held = g->seats[seat].goods.of;
    return held[CP] + held[AXINIUM] + held[PHASIUM];
}

/* What is left at the end is worth nothing, so in the last round prices hardly count. */
static int cost_of(const struct state *g, int seat, int goods)
{
    return is_last_round(g) ? goods / 2 : goods * exodus_bot_worth_of_cp(g, seat);
}

/* The purchase that gains most over its price, as a plan of one item; or a plan of none. */
static struct plan best_bargain(const struct state *g, int seat, enum action action)
{
    struct plan best = {.order.action = action};
    struct order one = {.action = action, .items.count = 1};
    struct uses uses;
    exodus_bot_list_uses(g, seat, action, &uses);
    for (int i = 0; i < uses.count; i++) {
        int worth = exodus_bot_use_worth(g, seat, action, &uses.items[i]);
        if (worth <= best.worth)
            continue;
        struct state after = *g;
        struct phrase why;
        one.items.items[0] = uses.items[i];
        if (!exodus_perform(&after, NULL, seat, &one, &why))
            continue;
        worth -= cost_of(g, seat, goods_in_all(g, seat) - goods_in_all(&after, seat));
        if (worth > best.worth)
            best = (struct plan){one, worth};
    }
    return best;
}

/* Buys the best bargain, then the next, while any is worth its price. */
static void go_shopping(const struct state *g, int seat, struct plan *plan, int most)
{
    struct state after = *g;
    while (plan->order.items.count < most) {
        struct plan best = best_bargain(&after, seat, plan->order.action);
        struct phrase why;
        if (best.worth == 0)
            return;
        exodus_perform(&after, NULL, seat, &best.order, &why);
        *list_append(&plan->order.items) = best.order.items.items[0];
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

/* An ore is worth buying for the ships or upgrades that it would pay for. */
static struct plan plan_purchase(const struct state *g, int seat, enum resource ore)
{
    struct plan best = {.order = {.action = ACTION_TRADE, .seat = NONE}};
    struct plan without = {.order.action = ore == AXINIUM ? ACTION_BUILD : ACTION_UPGRADE};
    const struct plan blank = without;
    if (g->seats[seat].goods.of[ore] >= ORE_KEPT || !can_still_spend(g))
        return best;
    go_shopping(g, seat, &without, MOST_ITEMS);
    for (int units = 1; units <= ORE_KEPT; units++) {
        struct order buying = {.action = ACTION_TRADE, .seat = NONE};
        struct state after = *g;
        struct plan with = blank;
        struct phrase why;
        *list_append(&buying.items) = (struct item){.what = ore, .amount = units};
        if (!exodus_perform(&after, NULL, seat, &buying, &why))
            break;
        go_shopping(&after, seat, &with, MOST_ITEMS);
        int spent = g->seats[seat].goods.of[CP] - after.seats[seat].goods.of[CP];
        int worth = (with.worth - without.worth) * 2 / 3 - cost_of(g, seat, spent - units);
        if (worth > best.worth)
            best = (struct plan){buying, worth};
    }
    return best;
}

/* Sells what it has too much of, or buys an ore that it has a use for. */
static void plan_trade(const struct state *g, int seat, struct plan *plan)
{
    if (g->market.count == seat_count(g) || exodus_reserve(g, seat) == 0)
        return;
    const struct rates *rates = exodus_rates(g, seat, g->market.count);
    for (int ore = AXINIUM; ore < RESOURCES; ore++) {
        struct plan deal = plan_purchase(g, seat, ore);
        int sold = MIN(g->seats[seat].goods.of[ore] - ORE_KEPT, MOST_EXCHANGES);
        if (sold > 0) {
            deal.worth = can_still_spend(g) ? cost_of(g, seat, sold * (rates->sell[ore] - 1)) : 0;
            *list_append(&deal.order.items) = (struct item){.what = ore, .amount = -sold};
        }
        if (deal.worth > plan->worth)
            *plan = deal;
    }
}

static struct plan plan_action(const struct state *g, int seat, enum action action)
{
    struct plan plan = {.order = {.action = action, .seat = NONE}};
    if (action == ACTION_MINE)
        plan_mining(g, seat, &plan);
    else if (action == ACTION_TRADE)
        plan_trade(g, seat, &plan);
    else if (action == ACTION_BANK)
        plan.worth = can_still_spend(g) ? cost_of(g, seat, exodus_banking(g, seat)) : 0;
    else
        go_shopping(g, seat, &plan, action == ACTION_RESEARCH ? 1 : MOST_ITEMS);
    return plan;
}

int exodus_bot_action_worth(const struct state *g, int seat, enum action action)
{
    return plan_action(g, seat, action).worth;
}

/* With no pen it only tries the plan out. */
static void carry_out(struct state *g, int seat, const struct plan *plan, struct pen *pen,
                      const char *verb, int round)
{
    struct phrase why;
    struct phrase text = exodus_action_text(g, &plan->order);
    if (pen && round == NONE)
        write_order(pen, "%s %s", verb, text.text);
    else if (pen)
        write_order(pen, "%s %d %s", verb, round + 1, text.text);
    exodus_perform(g, NULL, seat, &plan->order, &why);
}

static void play_card(struct state *g, int seat, struct pen *pen, int round)
{
    struct plan best = {.worth = NONE};
    g->action_round = round + 1;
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

int exodus_bot_cp_for_actions(const struct state *g, int seat)
{
    struct state trial = *g;
    int least = g->seats[seat].goods.of[CP];
    for (int round = 0; round < ACTION_ROUNDS && exodus_takes_part(g, seat, round); round++) {
        play_card(&trial, seat, NULL, round);
        least = MIN(least, trial.seats[seat].goods.of[CP]);
    }
    return g->seats[seat].goods.of[CP] - least;
}

/*
 * Reacts to the best card that the bot can see, which at postal pace is only its own. It always
 * keeps one cube at home.
 */
static void react(struct state *g, int seat, struct pen *pen, int round)
{
    struct plan best = {.worth = 0};
    int cubes_paid = 0;
    for (int action = 0; action < ACTIONS; action++) {
        int owner = exodus_reaction_card(g, seat, &(struct order){.action = action, .seat = NONE});
        int cubes = exodus_reaction_cost(g, seat, owner);
        if (owner == NONE || cubes >= home_cubes(g, seat))
            continue;
        struct plan plan = plan_action(g, seat, action);
        plan.worth -= cubes * WORTH_OF_A_CUBE * (home_cubes(g, seat) > CUBES_TO_SPARE ? 1 : 3);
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
    bool has_reacted = false;
    for (int round = 0; round < ACTION_ROUNDS; round++) {
        /* A reaction in mid-phase upsets the cards on file, so it orders those again. */
        if (pen_asked_about(pen, &exodus_action, round) ||
            (has_reacted && exodus_takes_part(&g, v->seat, round)))
            play_card(&g, v->seat, pen, round);
        if (pen_asked_about(pen, &exodus_details, round)) {
            struct plan plan = plan_action(&g, v->seat, own(v)->shown);
            carry_out(&g, v->seat, &plan, pen, "action", round);
        }
        if (pen_asked_about(pen, &exodus_react, round)) {
            react(&g, v->seat, pen, round);
            exodus_recall_card(&g, v->seat);
            has_reacted = !v->ahead;
        }
    }
    g.action_round = 0;
    if (pen_asked(pen, &exodus_bonus) || (has_reacted && exodus_bonus_action(&g) != NONE)) {
        struct plan plan = plan_action(&g, v->seat, exodus_bonus_action(&g));
        if (plan.order.items.count > 0)
            carry_out(&g, v->seat, &plan, pen, "bonus", NONE);
    }
}
