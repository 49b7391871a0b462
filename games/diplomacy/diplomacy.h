/* The state, the orders, and what the files of the rules share. RULES.md has the rules' numbers. */
#pragma once

#include "adjudicator.h"

enum {
    PHASE_MOVEMENT,
    PHASE_RETREAT,
    PHASE_ADJUSTMENT,
    PHASE_PREFERENCE,
};

enum allotment {
    BY_LOT,
    BY_PREFERENCE,
};

struct options {
    int last_year; /* 0 for none */
    int powers;    /* enum allotment */
};

struct dislodged {
    struct unit unit;
    LIST(int, MOST_BORDERS) barred; /* P9: the empty neighbours that it may not retreat to */
};

/* An order of the last moves, or of the retreats and adjustments since, for the picture. */
struct past_order {
    struct unit unit;
    struct command command;
    bool by_convoy;
    bool failed; /* a move or retreat that did not happen, or a support that gave none */
    bool dislodged;
};

struct seat {
    int power; /* NONE until the powers are dealt */

    /* Its orders so far in the open phase, which nobody else may see until all are in. */
    LIST(struct ordered_unit, MOST_PROVINCES) pending;
};

struct state {
    const struct box *box;
    struct options options;
    int year;
    int season;
    struct square provinces[MOST_PROVINCES];
    LIST(struct dislodged, MOST_PROVINCES / 2) dislodged;
    LIST(struct past_order, 2 * MOST_PROVINCES) last_orders;
    int last_conquest;         /* the year in which a centre last changed hands */
    bool winners[MOST_POWERS]; /* once the match has ended by its rules */
    struct seat seats[MOST_POWERS];
};

struct order {
    const struct verb *verb;
    struct unit unit; /* as typed: its kind and coast may be NONE, and its power is */
    struct command command;
    struct wishes powers; /* of `prefer`; or the one that `concede` names */
    bool refuses;         /* `draw no` */
};

static inline const struct map *map_of(const struct state *g)
{
    return &g->box->map;
}

/* NONE for a viewer who holds no seat. */
static inline int power_of(const struct state *g, int seat)
{
    return seat >= 0 ? g->seats[seat].power : NONE;
}

/* position.c */
int seat_of(const struct state *g, int power); /* NONE for a power in civil disorder */
int centre_count(const struct state *g, int power);
int unit_count(const struct state *g, int power);
bool survives(const struct state *g, int power);
int centres_to_win(const struct state *g);
void place_unit(struct state *g, const struct unit *u);
void lift_unit(struct state *g, int province);
void note_past_order(struct state *g, struct past_order past);
const struct dislodged *dislodged_in(const struct state *g, int province); /* or NULL */

/* The unit there that the seat can order in this phase. Its kind is NONE if there is none. */
struct unit unit_to_order(const struct state *g, int seat, int province);

/* Each step that a unit could make by itself, a coast at a time. Returns how many. */
enum {
    MOST_STEPS = MOST_COASTS * MOST_PROVINCES,
};
int list_steps(const struct map *map, const struct unit *u, struct command steps[MOST_STEPS]);

/* Visits the province of each of a power's units. */
#define FOR_EACH_UNIT(p, g, power_)                                                                \
    FOR_EACH_PROVINCE (p, map_of(g))                                                               \
        if ((g)->provinces[p].unit != NONE && (g)->provinces[p].power == (power_))

/* wording.c */
const char *power_title(const struct state *g, int power);
const char *power_adjective(const struct state *g, int power);
const char *province_title(const struct state *g, int province);
struct phrase power_and_player(const struct state *g, int power);         /* "France (ada)" */
struct phrase place_text(const struct map *map, int province, int coast); /* "Spa/nc" */
struct phrase unit_text(const struct map *map, const struct unit *u);     /* "F Spa/nc" */
struct phrase nation_and_unit(const struct state *g, int province);       /* "French F Spa/nc" */
struct phrase date_text(const struct state *g);

/* Where the steps lead: "Gas, Spa/nc, Spa/sc". */
struct phrase goals_text(const struct map *map, const struct command *steps, int count);

/* An order in its one true spelling. The board says what kind a supported unit is. */
struct phrase order_text(const struct state *g, const struct unit *u, const struct command *c);
void write_command(struct pen *pen, const struct state *g, const struct unit *u, struct command c);

/* order_reading.c */
extern const struct notation diplomacy_notation;
bool read_unit_order(struct reader *r, const struct state *g, struct order *o);

/* verbs.c */
extern const struct verb move_verb, hold_verb, support_verb, convoy_verb, retreat_verb,
    disband_verb;
extern const struct verb build_verb, remove_verb, waive_verb;

/* checks.c */
const char *check_unit_order(const view *v, const struct order *o);
const char *check_ever_possible(const view *v, const struct order *o, bool later);

/* pending.c */
void ask_about_units(struct state *g, struct table *t, const struct question *q);
void note_pending(struct state *g, int seat, int subject, const struct order *o);
struct command pending_order(const struct state *g, const struct unit *u, struct command otherwise);
void forget_pending(struct state *g);

/* Lists every unit, with the order that its seat has pending or else a hold. Returns how many. */
int gather_orders(const struct state *g, struct ordered_unit units[MOST_PROVINCES]);

/* movement.c, movement_orders.c and movement_story.c */
extern const struct question ordering_units;
int play_movement(struct state *g, struct table *t);
enum need need_unit_order(const view *v); /* these two are about the view's subject */
const char *name_unit(const view *v);
void tell_moves(const struct state *g, struct table *t, const struct ordered_unit *units, int count,
                const struct verdict *verdict);

/* retreat.c */
extern const struct question retreating;
int play_retreats(struct state *g, struct table *t);
int go_to_retreats(struct state *g, struct table *t);

/* Where a dislodged unit may go, a coast at a time. Returns how many. */
int list_retreats(const struct state *g, const struct dislodged *d,
                  struct command retreats[MOST_STEPS]);

/* adjustment.c */
extern const struct question adjusting;
int play_adjustments(struct state *g, struct table *t);
int go_to_adjustments(struct state *g, struct table *t);
int end_fall(struct state *g, struct table *t);

/* The builds that a power can still make, or below 0 the units that it must still remove. */
int adjustments_due(const struct state *g, int power);
bool is_adjusted(const struct state *g, int power, int province); /* by a pending order */
bool may_build_in(const struct state *g, int power, int province);

/* ending.c */
extern const struct question voting;
bool vote_ends_match(struct state *g, struct table *t);
bool year_ends_match(struct state *g, struct table *t);
bool seat_wins(const struct state *g, int seat);

/* powers.c */
extern const struct question preferring;
bool power_is_free(const struct state *g, int power); /* it is in play, and has no seat */
void allot_powers(struct state *g, struct table *t);
int play_preferences(struct state *g, struct table *t);
int list_powers_as_seat_names(const struct state *g, const char *names[MAX_SEATS]);

/* state.c, report.c, picture.c and bot.c */
extern const struct type diplomacy_state;
const char *audit_position(const struct state *g);
void describe_board(const view *v, page *p);
void list_forces(const view *v, struct holdings *h);
void draw_map(const struct state *g, canvas *c);
void play_sensibly(const view *v, struct pen *pen);
