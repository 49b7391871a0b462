/*
 * The action phase. actions.c has its course, deeds.c the six actions, action_words.c their
 * spelling, action_drafts.c examples of them, deed_limits.c the uses that are never legal,
 * action_orders.c the questions, and asides.c what may be done between actions.
 */
#pragma once

#include "exodus.h"

enum {
    MOST_EXCHANGES = 4, /* E31 */
};

int exodus_actions(struct state *g, struct table *t);
bool exodus_takes_part(const struct state *g, int seat, int action_round); /* from 0 */
void exodus_show_card(struct state *g, int seat, enum action card);
void exodus_recall_card(struct state *g, int seat);
int exodus_reaction_cost(const struct state *g, int seat, int card_owner);
int exodus_reaction_card(const struct state *g, int seat, const struct order *o); /* its owner */
void exodus_pay_reaction(struct state *g, int seat, int cubes);

/*
 * Carries out as much of an action as can be, and says whether that was all. If not, `why` has the
 * first reason. Checks, forecasts and the bot call it too, on a scratch state with no table.
 */
bool exodus_perform(struct state *g, struct table *t, int seat, const struct order *o,
                    struct phrase *why);

/* Why an action can never be legal, or an upgrade never be on a class; or NULL. */
const char *exodus_impossible_deed(const view *v, const struct order *o, bool later);
const char *exodus_never_fits(const view *v, int class, int upgrade);

int exodus_research_price(const struct state *g, int seat, int technology);
struct goods exodus_ship_price(const struct state *g, int seat, int class);
struct goods exodus_upgrade_price(const struct state *g, int seat, struct goods printed);
int exodus_banking(const struct state *g, int seat);
int exodus_mining_points(const struct state *g, int seat);
const struct rates *exodus_rates(const struct state *g, int seat, int space);

/* "research radar": all that follows `action 1`, `react 1` or `bonus`. */
bool exodus_read_action(struct reader *r, const struct state *g, struct order *o);
struct phrase exodus_action_text(const struct state *g, const struct order *o);

/* Fills in a likely use of an action, by the pen's luck. It has yet to be checked. */
bool exodus_draft_action(const struct state *g, int seat, struct pen *pen, struct order *o);

void exodus_cash_cards(struct state *g, struct table *t);
void exodus_refit_ships(struct state *g, struct table *t);

extern const struct question exodus_action, exodus_react, exodus_bonus, exodus_cash, exodus_refit;
