/*
 * The action phase. actions.c has its course, deeds.c the six actions, action_words.c their
 * spelling, action_drafts.c their possible uses, action_offers.c those as a mail shows them,
 * deed_limits.c the uses that are never legal, deed_summary.c what rivals are told of a use,
 * action_orders.c and reaction_orders.c the questions, and asides.c and refit.c what may be done
 * between actions.
 */
#pragma once

#include "exodus.h"

enum {
    USUAL_ACTION_ROUNDS = 2, /* E22 */
    MOST_EXCHANGES = 4,      /* E31 */
    MOST_USES = MOST_MISSILES * MOST_HEXES + MOST_UPGRADES * MOST_CLASSES,
};

int exodus_actions(struct state *g, struct table *t);
bool exodus_takes_part(const struct state *g, int seat, int action_round); /* from 0 */
bool exodus_is_time_to_react(const struct state *g); /* every card on the table has acted */
int exodus_bonus_action(const struct state *g);      /* NONE for Move, or if none is in play */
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

/* Tells the other seats, in one line, what an action has added to a seat's strength. */
void exodus_sum_up_deed(const struct state *g, struct table *t, int seat, const struct order *done);

/*
 * Why an action can never be legal, or an upgrade never be on a class; or NULL. The second also
 * judges the action round that the order names.
 */
const char *exodus_impossible_deed(const view *v, const struct order *o, bool later);
const char *exodus_impossible_round(const view *v, const struct order *o, bool later);
const char *exodus_impossible_fitting(const view *v, const struct item *item);
const char *exodus_never_fits(const view *v, int class, int upgrade);

int exodus_research_price(const struct state *g, int seat, int technology);
struct goods exodus_ship_price(const struct state *g, int seat, int class);
struct goods exodus_upgrade_price(const struct state *g, int seat, struct goods printed);
int exodus_banking(const struct state *g, int seat);
int exodus_mining_points(const struct state *g, int seat);
const struct rates *exodus_rates(const struct state *g, int seat, int space);

/* "research radar": all that follows `action 1`, `react 1` or `bonus`. */
bool exodus_read_action(struct reader *r, const struct state *g, struct order *o);

/* The same, but a card may be laid bare, and a reaction be "none". */
bool exodus_read_card(struct reader *r, const struct state *g, struct order *o);
bool exodus_read_reaction(struct reader *r, const struct state *g, struct order *o);
struct phrase exodus_action_text(const struct state *g, const struct order *o);

/* Fills in a likely use of an action, by the pen's luck. It has yet to be checked. */
bool exodus_draft_action(const struct state *g, int seat, struct pen *pen, struct order *o);

/* Each one thing that the seat can research, build, fit or trade, as the box lists them. */
struct uses {
    int count;
    struct item items[MOST_USES];
};
void exodus_list_uses(const struct state *g, int seat, enum action action, struct uses *uses);

/* Writes a legal use of an action as an answer to the question, if there is one. */
bool exodus_offer_a_use(const view *v, struct pen *pen, const struct question *q,
                        enum action action);

/* Writes every legal use, each with what it does, after a `cost` such as "2 cubes". */
void exodus_offer_each_use(const view *v, struct pen *pen, const struct question *q,
                           enum action action, const char *cost);

/*
 * For the questions: why a seat has no part in an action round, or an action would fail; or NULL.
 */
const char *exodus_check_action_round(const view *v);
const char *exodus_rehearse(const view *v, const struct order *o, int cubes);

/* Carries out every seat's `cash` and `refit` lines. The second does so only with the errata. */
void exodus_take_asides(struct state *g, struct table *t);
void exodus_take_more_asides(struct state *g, struct table *t);

/* Comes before an ask, so that such lines act first if they are in the same mail as the answer. */
void exodus_await_with_asides(struct state *g, struct table *t, const struct question *q, int seat,
                              int subject);

/* Why this is no time for an aside, or NULL. */
const char *exodus_aside_fault(const view *v, enum stage earliest_without_errata);
void exodus_refit_ships(struct state *g, struct table *t, int seat);

extern const struct question exodus_action, exodus_details, exodus_react, exodus_bonus, exodus_cash,
    exodus_refit;
