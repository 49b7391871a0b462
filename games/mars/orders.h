/* The questions that the rules ask, and what their verbs share. */
#pragma once

#include "mars.h"

extern const struct question mars_draft, mars_take;
extern const struct question mars_prefer, mars_ruin, mars_lose, mars_contest, mars_rival,
    mars_refuse;
extern const struct question mars_keep, mars_wreck, mars_give_up, mars_reopen;
extern const struct question mars_only_deck, mars_deck, mars_play, mars_attack, mars_stake;
extern const struct question mars_propose, mars_reply, mars_trades, mars_builds;
extern const struct question mars_staffing, mars_discard, mars_store;
extern const struct verb mars_pick_verb, mars_prefer_verb, mars_destroy_verb, mars_lose_verb,
    mars_contest_verb, mars_accept_verb, mars_decline_verb;

/* "2 carbon and water", or "carbon carbon water". */
bool mars_read_materials(struct reader *r, struct pile *materials);
bool mars_read_goods(struct reader *r, struct goods *goods);

/* These take the rulebook's names too, such as "military base" and "R&D". */
bool mars_read_kind(struct reader *r, int *kind);
bool mars_read_building(struct reader *r, int *thing); /* which may be ANY_MINE */
bool mars_read_thing(struct reader *r, int *thing);

/* A receipt counts swaps as made, and says so when it finds the seat short. Else "". */
const char *mars_swap_proviso(const view *v);

/* Why the colony cannot give these up, or NULL. */
const char *mars_lack(const view *v, const struct colony *c, const struct goods *goods);

/* Carries out a legal `trade`. */
void mars_trade_by_order(struct state *g, struct table *t, int seat, const struct order *o);

enum {
    NOTHING = -2,    /* the `what` of `pass`, `attack none` and `play none` */
    EVERYTHING = -3, /* and of `play all` */
};

/* The material of the mine that a `draft` takes now, or NONE. */
int mars_drafted_by(const struct state *g, int seat, const struct order *o);

/* M14, M37: what a `research` costs. */
struct goods mars_research_fee(const struct state *g, int seat, const struct order *o);
bool mars_may_draw_from_second(const view *v);

/* The option that the wishes put first, or NONE if they name none. */
int mars_most_wished(const struct wishes *wishes, const struct pile *options);

/* The question by which this match puts a choice. */
const struct question *mars_question_for(const struct state *g, enum purpose purpose);
bool mars_has_lists_by_topic(const struct state *g);

/* The dealt events, R&D cards or supplies, best first; or none, if they leave no choice. */
struct pile mars_dealt_options(const struct state *g, int seat, enum purpose purpose);

bool mars_accept_stake_word(struct reader *r);
bool mars_read_stake(struct reader *r, const struct state *g, struct order *o);
int mars_most_stake(const struct state *g, int seat);

/* M7: a `defend` is written blind, so it stakes nothing where it could not even tie. */
bool mars_stake_is_withheld(const struct state *g, int seat, const struct order *o);

/* M7: the materials that an order stakes. A bare number takes what the seat can best spare. */
struct goods mars_staked_by(const struct colony *c, const struct order *o);

/* M4: one of what the seat outproduces the partner in, for one of the reverse. False if none. */
bool mars_natural_swap(const struct state *g, int seat, int partner, struct proposal *swap);
struct phrase mars_swap_text(const struct state *g, const struct goods *gives,
                             const struct goods *gets, int partner);
void mars_write_swap(struct pen *pen, const struct state *g, const struct goods *gives,
                     const struct goods *gets, int partner);

/* M19: why a `staff` cannot be followed to the letter. Empty if it can. */
struct phrase mars_staff_excess(const struct state *g, int seat, const struct order *o);

/* The next card that `play all` would play, as an order. False if there is none. */
bool mars_next_plain_card(const struct state *g, int seat, struct order *o);
