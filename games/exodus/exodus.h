/* exodus: the position, an order, and the rules that more than one file needs. */
#pragma once

#include "box.h"

enum {
    MOST_CP = 999999, /* CP have no cap (E3), but an int has */
    MOST_VP = 999999,
    MOST_OF_AN_ORE = 10, /* E3 */
    MOST_SITES = 2,      /* E29 */
    MOST_ON_DOCKET = 3,  /* E12 */
    MOST_IN_HAND = 3,    /* E18 */
    FOES_DRAWN = 2,      /* E48 */
    ACTION_ROUNDS = 3,   /* E22 */
    MOST_STEPS = 3,      /* E39 */
    MOST_ITEMS = 16,     /* in one order */
    HIT_ON = 5,          /* E36, E46 */

    ALL_SHIPS = MOST_SEATS * MOST_SHIPS,
    MOST_DAMAGE = MOST_FITTED * MOST_DICE,
    MOST_VOTES = MOST_SEATS * MOST_CP,
};

enum phase_index {
    PHASE_COUNCIL,
    PHASE_ACTIONS,
    PHASE_CONQUEST,
    PHASE_LATER_CONQUEST,
};

/* How far the round has come, for reports. */
enum stage {
    STAGE_VOTE,
    STAGE_ELECTION,
    STAGE_ACTIONS,
    STAGE_MISSILES,
    STAGE_CONQUEST,
    STAGE_OVER,
};

/* The first places in turn order. */
enum title {
    CHANCELLOR,
    VICE_CHANCELLOR,
    SENATOR,
    TITLES,
};

enum movement {
    MOVEMENT_HIDDEN,
    MOVEMENT_REVERSE,
    MOVEMENT_POWER,
};

enum title_scoring {
    TITLES_EACH_ROUND,
    TITLES_AT_END,
};

struct options {
    enum movement movement;
    bool blocking, combat_cards;
    enum title_scoring titles;
    bool fixed_colony, scrap_weakest, short_radar; /* house rules that narrow E1, E27 and E45 */
    bool errata;
};

struct ship {
    int hex; /* NONE until it is built */
    int damage, cargo;
    bool cloaked;
};

struct blueprint {
    LIST(int, MOST_FITTED) upgrades;
};

/* The first three are banked as they are won. The others follow from the position. */
enum vp_source {
    VP_BATTLES,
    VP_TITLES,
    VP_HONOURS,
    BANKED_SOURCES,
    VP_PLANETS = BANKED_SOURCES,
    VP_HEXES,
    VP_COUNCIL,
    VP_TROPHIES,
    VP_SOURCES,
};

struct seat {
    struct goods goods;
    int vp[BANKED_SOURCES];
    bool technologies[MOST_TECHNOLOGIES];
    struct blueprint blueprints[MOST_CLASSES];
    struct ship ships[MOST_SHIPS];
    LIST(int, MOST_CENTAURIAN_CARDS) trophies;
    LIST(int, MOST_IN_HAND) hand;
    LIST(int, FOES_DRAWN) drawn; /* the Centaurian cards that it has to pick from */
    int colony_yield; /* points that the first upkeep took from a colony that may yet move */

    int bid, pick; /* in the election, once shown; a pick is a turn order card, or 0 */
    int shown;     /* the action card face up in this action round, or NONE */
    bool deciding; /* that card was laid without its details, and has yet to act */
    bool played[ACTIONS];
    int reacted; /* cubes that lie on action cards */
};

struct site {
    int missile;
    int target; /* NONE until it is aimed */
};

struct hex {
    struct planet planet;
    int cubes[MOST_SEATS];
    LIST(struct site, MOST_SITES) sites;
    int centaurian; /* its class, or NONE */
};

struct motion {
    int card, cp;
};

struct politics {
    LIST(int, MOST_POLITICAL_CARDS) draw, discard, in_force, removed;
    LIST(struct motion, MOST_ON_DOCKET) docket;
    int passed; /* from the vote to the end of that council; or NONE */
};

struct centaurian_deck {
    LIST(int, MOST_CENTAURIAN_CARDS) draw, discard;
};

struct combat_deck {
    LIST(int, MOST_COMBAT_CARDS) draw, discard;
};

struct trail {
    int seat, from, to;
};

struct state {
    const struct box *box;
    struct options options;
    int round;
    enum stage stage;
    int action_round, step; /* from 1, and 0 outside their phases */
    int speed;              /* of the ships that move now, or 0 for all (E42, E43) */
    int battle, foe;        /* the hex fought over and the Centaurian's card, or NONE */

    LIST(int, MOST_SEATS) turn_order;
    struct seat seats[MOST_SEATS];
    struct hex hexes[MOST_HEXES];
    LIST(int, MOST_SEATS) market; /* whose cubes, from the left */
    LIST(struct trail, ALL_SHIPS) last_moves;

    struct politics politics;
    LIST(int, MOST_BONUSES) offered;
    int bonus; /* or NONE */
    struct centaurian_deck centaurians[CENTAURIAN_CLASSES];
    struct combat_deck combat;
};

/* One thing that an action buys, mines or trades. */
struct item {
    int what;
    int class, hex; /* where an upgrade, a site or mining points go */
    int amount;     /* below 0 for a sale */
    int scrap;      /* the upgrade that a new one replaces, or NONE to leave that to E27 */
};

struct order {
    const struct verb *verb;
    enum action action;
    LIST(struct item, MOST_ITEMS) items;
    LIST(int, MOST_SPEED) path;
    struct wishes wishes;
    int what; /* a card, an upgrade or a missile */
    int seat, ship, from, to, amount;
    int action_round; /* of an action or a reaction, from 0; or NONE for any */
    bool bare;        /* an action card with no details */
    bool declines;    /* no reaction */
    bool swaps;       /* in a refit, the upgrade that makes room goes the other way */
};

#define FOR_EACH_HEX(hex, g) for (int hex = 0; hex < (g)->box->hexes.count; hex++)
#define FOR_EACH_SHIP(ship, g) for (int ship = 0; ship < (g)->box->ships.count; ship++)
#define IN_TURN_ORDER(seat, g)                                                                     \
    for (int at_ = 0, seat; (seat = seat_in_place(g, at_)) != NONE; at_++)
#define IN_REVERSE_ORDER(seat, g)                                                                  \
    for (int at_ = seat_count(g) - 1, seat; (seat = seat_in_place(g, at_)) != NONE; at_--)

static inline int seat_in_place(const struct state *g, int place)
{
    return place >= 0 && place < g->turn_order.count ? g->turn_order.items[place] : NONE;
}

static inline int place_of(const struct state *g, int seat)
{
    return pile_find(&g->turn_order, seat);
}

static inline const struct seat *own(const view *v)
{
    return &v->g->seats[v->seat];
}

static inline int home_cubes(const struct state *g, int seat)
{
    return g->hexes[g->box->homes[seat]].cubes[seat];
}

static inline bool is_last_round(const struct state *g)
{
    return g->round >= g->box->start.rounds;
}

/* E1. The first upkeep runs before any seat has had its say. */
static inline bool colonies_may_move(const struct state *g)
{
    return !g->options.fixed_colony && g->round == 1 && g->stage == STAGE_VOTE;
}

static inline bool has_planet(const struct state *g, int hex)
{
    return g->hexes[hex].planet.resource != NONE;
}

static inline int class_of(int ship)
{
    return ship / SHIPS_OF_A_CLASS;
}

static inline const struct ship_class *ship_class(const struct state *g, int ship)
{
    return &g->box->classes.items[class_of(ship)];
}

static inline const char *hex_name(const struct state *g, int hex)
{
    return name_of(g, &exodus_hex_names, hex);
}

static inline const char *ship_name(const struct state *g, int ship)
{
    return name_of(g, &exodus_ship_names, ship);
}

/* state.c, audit.c and set_up.c */
extern const struct type exodus_state_type;
const char *exodus_audit(const struct state *g);
void exodus_set_up(struct state *g, struct table *t);

/* map.c */
extern const struct names exodus_direction_names;
int exodus_distance(const struct box *box, int from, int to);
int exodus_home_owner(const struct box *box, int hex); /* or NONE */
int exodus_majority(const struct state *g, int hex);   /* NONE on a tie */
int exodus_ships_in(const struct state *g, int hex, int seat);
int exodus_uncloaked_in(const struct state *g, int hex, int seat);
int exodus_enemies_in(const struct state *g, int hex, int seat);
struct phrase exodus_hex_title(const struct state *g, int hex);

/* goods.c. Those that add give what was really added. */
int exodus_gain(struct state *g, int seat, enum resource resource, int amount);
bool exodus_can_pay(const struct state *g, int seat, struct goods price);
int exodus_reserve(const struct state *g, int seat);
int exodus_grow(struct state *g, int seat, int cubes);
const char *exodus_unit(enum resource resource);
struct phrase exodus_goods_text(struct goods goods);
struct phrase exodus_too_few(int count, const char *unit); /* "no Ax", "only 2 Ax" */
struct phrase exodus_too_few_cubes(int count);

/* effects.c */
extern const struct names exodus_effect_names, exodus_tactic_names;
int exodus_ability(const struct state *g, int seat, enum effect effect);
void exodus_apply(struct state *g, struct table *t, int seat, enum effect effect, int amount);
struct phrase exodus_effect_text(enum effect effect, int amount);
struct political_card exodus_motion(const struct state *g, int card);
struct phrase exodus_political_text(const struct political_card *card);
struct phrase exodus_tactic_text(const struct combat_card *card);

/* fleet.c */
struct rating {
    int dice, hull, speed;
};
struct rating exodus_rate(const struct box *box, int class, const struct blueprint *blueprint);
struct rating exodus_rating(const struct state *g, int seat, int ship);
bool exodus_blueprint_holds(const struct box *box, int class, const struct blueprint *blueprint);
bool exodus_fit(const struct box *box, int class, struct blueprint *blueprint, int upgrade);
const char *exodus_fit_item(const struct state *g, int seat, const struct item *item,
                            struct blueprint *blueprint, struct phrase *why);
const char *exodus_too_damaged(const struct state *g, int seat, int class,
                               const struct blueprint *blueprint, struct phrase *why);
struct phrase exodus_scrap_text(const struct box *box, const struct blueprint *before,
                                const struct blueprint *after, int upgrade);
bool exodus_is_fitted(const struct state *g, int seat, int upgrade); /* to any class */
int exodus_unbuilt(const struct state *g, int seat, int class);      /* a ship, or NONE */
int exodus_mend(struct state *g, int seat, int damage);
bool exodus_has_ships(const struct state *g, int seat);

/* class_words.c */
bool exodus_accept_class(struct reader *r, const struct state *g, int *class);
bool exodus_read_class(struct reader *r, const struct state *g, int *class);
bool exodus_read_scrap(struct reader *r, int *upgrade);

/* score.c */
extern const struct names exodus_title_names;
void exodus_bank_vp(struct state *g, int seat, enum vp_source source, int vp);
int exodus_vp_for_hex(const struct state *g, int seat);
int exodus_vp_for_council(const struct state *g, int seat);
int exodus_title_vp(int place);
void exodus_score_titles(struct state *g, struct table *t);
int exodus_vp(const struct state *g, int seat, enum vp_source source);
int exodus_score(const struct state *g, int seat);
bool exodus_wins(const struct state *g, int seat);

/* upkeep.c */
int exodus_income(const struct state *g, int seat); /* from one collection */
int exodus_tax(const struct state *g, int seat);    /* on one unit of ore */
void exodus_upkeep(struct state *g, struct table *t);
int exodus_collect_from(struct state *g, int seat, int hex); /* the points taken */
void exodus_give_back(struct state *g, int seat, int hex, int points);

/* report.c, picture.c, holdings.c, synonyms.c and bot.c */
void exodus_describe(const view *v, page *p);
void exodus_draw(const struct state *g, canvas *c);
void exodus_list_holdings(const view *v, struct holdings *h);
void exodus_list_synonyms(const view *v, struct synonyms *s);
void exodus_bot(const view *v, struct pen *pen);
