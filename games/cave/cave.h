/* The state of a match, and the rules that every part of the game shares. */
#pragma once

#include "box.h"

enum {
    PHASE_ROUND,
    MOST_UPGRADES = MOST_COPIES * MOST_UPGRADE_KINDS,
    MOST_EXPLORATIONS = MOST_COPIES * MOST_EXPLORATION_KINDS,
    MOST_EXPLORATIONS_HELD = 12,
    MOST_HAZARDS = BEASTS + 2 * (2 * MOST_REACH + 1),
    CERTAIN = 100, /* odds are in percent */
    TEAMS = 2,
    LEAP_STEPS = 2, /* C25: a beast's longest move */
};

enum mode {
    MODE_COMPETITIVE,
    MODE_TEAM,
    MODE_SOLO,
    MODE_COOP,
};

enum beast_entry {
    ENTRY_WHEN_CLOSED,
    ENTRY_FROM_DECK,
};

enum side {
    LEFT,
    RIGHT,
    SIDES,
    EASIER = SIDES, /* in an order: whichever is easier when the time comes */
};

/* C6 */
enum limp {
    LIMP_NO,
    LIMP_DUE,    /* the next move is lost */
    LIMP_SERVED, /* the last move was lost, so the next cannot be */
};

struct options {
    int mode, length;
    int red_cards; /* a yes or no that depends on the length */
    int clouds;
    bool factions;
    bool nathus, ooze, skeleton;
    int beast_entry;
    bool shared_places;
    int target;
    bool fly_together, digging, hiring;
    bool closing_passage, withheld_fame, beast_at_front;
    bool errata;
};

struct place {
    int position, side;
};

struct spot {
    int card; /* or NONE */
    int damage;
};

struct section {
    struct spot left, right;
};

struct fitting {
    int upgrade;
    bool disabled;
};

struct flier {
    int position, side;
    int fame, credits, missiles, boosters;
    LIST(struct fitting, MOST_SLOTS) upgrades;
    LIST(int, MOST_IN_HAND) hand;
    LIST(int, MOST_IN_HAND) spares; /* the cave cards that it held when the cave closed */
    LIST(int, MOST_EXPLORATIONS_HELD) explorations;
    int faction;                          /* or NONE */
    bool activated[MOST_ABILITIES];       /* at any time */
    bool active[MOST_ABILITIES];          /* permanent ones that are on */
    LIST(struct benefit, EFFECTS) surges; /* edges from one-shot cards, for this round */
    int limp;
    bool paid;    /* has had this round's income */
    bool hovered; /* did not move on its last turn */
    bool racer;   /* set out with a booster, which tells the bot and `simulate` how it plays */
};

struct cloud {
    int before; /* the position, or 0 while it is not in the cave */
    int damage;
    bool open; /* it has a safe passage */
    bool gone;
};

struct beast {
    int position; /* 0 until it enters */
    bool outward; /* it is on its way to the exit */
};

struct deck {
    LIST(int, MOST_DECK_CARDS) draw;
};

struct state {
    const struct box *box;
    struct options options;
    int round, last_round;
    bool over;
    int start;   /* the start player */
    int turn;    /* whose it is, or NONE */
    int stretch; /* the colour of the cards in hand */
    struct flier fliers[MOST_SEATS];
    LIST(int, MOST_SEATS) finishers;
    struct section cave[MOST_POSITIONS];
    bool dug[MOST_CAVE_CARDS]; /* laid as spares */
    struct cloud clouds[MOST_CLOUDS];
    struct beast beasts[BEASTS];
    int part_damage[MOST_PARTS];
    struct deck decks[COLOURS];
    LIST(int, MOST_IN_MARKET) market;
    LIST(int, MOST_UPGRADES) upgrade_deck;
    LIST(int, MOST_EXPLORATIONS) exploration_deck;
};

enum target_kind {
    AT_CARD,
    AT_CLOUD,
    AT_BEAST,
    AT_RIVAL,
};

struct order {
    const struct verb *verb;
    int kind;     /* an enum supply, or NONE for an upgrade; an enum target_kind */
    int what;     /* a card, a cloud, an upgrade, an ability, a service, a part or a seat */
    int replaced; /* an upgrade, or NONE */
    int beast;    /* fired at, or NONE for any */
    int amount;
    struct place place;   /* NONE for either half that was left out */
    bool next;            /* the card is to open a new position */
    struct wishes wishes; /* a route's sides, or upgrades to sacrifice */
};

extern const struct type cave_state_type;
extern const struct names cave_side_names;
extern const struct fact cave_facts[];
extern const struct revision cave_revisions[];
extern const struct question cave_lay_question, cave_use_question, cave_hire_question,
    cave_refit_question, cave_fire_question, cave_fly_question, cave_dig_question,
    cave_sacrifice_question;

/* The subjects of cave_lay_question. */
enum {
    LAY_CARD,
    LAY_CLOUD,
    LAY_SUBJECTS,
};

static inline const struct flier *own(const view *v)
{
    return &v->g->fliers[v->seat];
}

static inline const struct length_card *length_card(const struct state *g)
{
    return &g->box->lengths[g->options.length];
}

static inline int exit_position(const struct state *g)
{
    return length_card(g)->positions + 1;
}

static inline bool is_out(const struct state *g, int seat)
{
    return g->fliers[seat].position >= exit_position(g);
}

static inline bool has_goal(const struct state *g)
{
    return g->options.mode == MODE_SOLO || g->options.mode == MODE_COOP;
}

static inline struct place place_of(const struct state *g, int seat)
{
    return (struct place){g->fliers[seat].position, g->fliers[seat].side};
}

/* The position must be inside the cave. It is as const as the state is. */
#define spot_at(g, place)                                                                          \
    ((place).side == LEFT ? &(g)->cave[(place).position - ENTRANCE].left                           \
                          : &(g)->cave[(place).position - ENTRANCE].right)

static inline const char *side_name(int side)
{
    return cave_side_names.words[side];
}

static inline const char *upgrade_name(const struct state *g, int upgrade)
{
    return g->box->upgrades.items[upgrade].name;
}

/* options.c */
const char *cave_settle_options(struct state *g, const char **warning);
const char *cave_mode_fault(const struct state *g);
bool cave_beast_in_play(const struct state *g, int beast); /* true for NONE */

/* set_up.c, round.c, audit.c, score.c */
void cave_set_up(struct state *g, struct table *t);
int cave_round(struct state *g, struct table *t);
const char *cave_audit(const struct state *g);
bool cave_are_allies(const struct state *g, int a, int b);
int cave_score(const struct state *g, int seat);
bool cave_wins(const struct state *g, int seat);
struct phrase cave_result_text(const struct state *g);

/* statistics.c */
void cave_note_choices(const struct state *g, struct table *t, int seat);
void cave_note_outcome(const struct state *g, struct table *t);

/* map.c */
int cave_front(const struct state *g);
bool cave_is_closed(const struct state *g);
int cave_colour_at(const struct state *g, int position);
int cave_leading_position(const struct state *g);
const struct cave_card *cave_card_at(const struct state *g, struct place place); /* or NULL */
bool cave_is_flyable(const struct state *g, struct place place);
bool cave_stays_bare(const struct state *g, struct place place);
bool cave_is_station(const struct state *g, struct place place);
bool cave_has_test(const struct state *g, struct place place);
int cave_strength_at(const struct state *g, struct place place);
int cave_cloud_before(const struct state *g, int position); /* or NONE */

/* laying.c */
void cave_deal(struct state *g, struct table *t);
bool cave_may_open_position(const struct state *g);
int cave_free_side_at_front(const struct state *g);                             /* or NONE */
struct place cave_place_for_card(const struct state *g, const struct order *o); /* or NONE */
int cave_first_cloud_gap(const struct state *g);
int cave_cloud_gap_for(const struct state *g, int position);
int cave_cloud_in_hand(const struct state *g, int seat); /* or NONE */
void cave_lay_card(struct state *g, struct table *t, int seat, const struct order *o);
void cave_lay_cloud(struct state *g, struct table *t, int seat, const struct order *o);

/* digging.c */
bool cave_may_yet_be_dug(const struct state *g);
const char *cave_dig_obstacle(const struct state *g, int seat, struct place place);    /* or NULL */
struct place cave_place_for_dig(const struct state *g, int seat, struct place wanted); /* or NONE */
bool cave_can_dig(const struct state *g, int seat);
void cave_dig(struct state *g, struct table *t, int seat, const struct order *o);

/* hiring.c */
bool cave_may_hire(const struct state *g, int seat, int service);
bool cave_can_hire(const struct state *g, int seat);
struct phrase cave_service_text(const struct service *service);
void cave_hire(struct state *g, struct table *t, int seat, int service);

/* flier.c */
int cave_symbols(const struct state *g, int seat, int symbol);
int cave_edge(const struct state *g, int seat, enum effect effect);
int cave_rating(const struct state *g, int seat, int symbol);
int cave_disabled_count(const struct flier *f);
int cave_find_fitting(const struct flier *f, int upgrade, bool disabled); /* or NONE */
int cave_dearest_disabled(const struct state *g, int seat);
void cave_add_fame(struct state *g, int seat, int fame);

/* benefits.c */
struct phrase cave_benefit_text(struct benefit benefit, bool lasting);
void cave_grant(struct state *g, struct table *t, int seat, struct benefit benefit);
void cave_take_income(struct state *g, struct table *t, int seat);

/* The state as it will be once the seat has its income: `g` itself, or `scratch` filled in. */
const struct state *cave_once_paid(const struct state *g, int seat, struct state *scratch);

/* exploration.c */
void cave_use_card(struct state *g, struct table *t, int seat, int card);

/* abilities.c */
bool cave_has_ability(const struct state *g, int seat, int ability);
struct phrase cave_symbols_text(const int symbols[SYMBOLS]);
struct phrase cave_symbols_lacking(const struct state *g, int seat, int ability);
int cave_count_lacking(const struct state *g, int seat, int ability);
bool cave_may_activate(const struct state *g, int seat, int ability);
void cave_activate(struct state *g, struct table *t, int seat, int ability);
void cave_review_abilities(struct state *g, struct table *t, int seat);

/* station.c */
void cave_restock_market(struct state *g);
bool cave_may_trade(const struct state *g, int seat);
int cave_upgrade_price(const struct state *g, int seat, int upgrade);
int cave_room_for(const struct state *g, int seat, enum supply supply);
int cave_affordable(const struct state *g, int seat, enum supply supply);
void cave_trade(struct state *g, struct table *t, int seat, const struct order *o);

/* refit.c */
void cave_refit(struct state *g, struct table *t, int seat, const struct order *o);

/* missiles.c */
bool cave_in_range(const struct state *g, int seat, int position);
struct order cave_aim(const struct state *g, int seat, const struct order *o);
void cave_fire(struct state *g, struct table *t, int seat, const struct order *o);

/* hazards.c: one test that a flier has to take. */
struct hazard {
    const char *name;
    int beast; /* or NONE */
    int test, strength, colour, fame;
    bool from_afar, explore;
};
struct hazards {
    int count;
    struct hazard items[MOST_HAZARDS];
};
int cave_roll(const struct state *g, struct table *t, int die, const char *purpose, int seat);
struct hazard cave_card_hazard(const struct state *g, int seat, int card, int damage);
struct hazard cave_beast_hazard(const struct state *g, int beast);
struct hazards cave_hazards_at(const struct state *g, int seat, struct place place);
int cave_odds(const struct state *g, int seat, const struct hazard *hazard);
int cave_odds_at(const struct state *g, int seat, struct place place);
bool cave_face(struct state *g, struct table *t, int seat, const struct hazard *hazard);

/* damage.c */
void cave_damage(struct state *g, struct table *t, int seat, int damage);

/* flight.c */
int cave_easier_side(const struct state *g, int seat, int position); /* or NONE */
int cave_cloud_harm(const struct state *g, int seat, int position);
void cave_move(struct state *g, struct table *t, int seat);

/* beasts.c */
int cave_far_end(const struct state *g);
void cave_beast_enters(struct state *g, struct table *t, int beast);
bool cave_part_stands(const struct state *g, int part);
int cave_trait(const struct state *g, int beast, enum trait trait);
int cave_beast_strength(const struct state *g, int beast);
int cave_beast_reach(const struct state *g, int beast);
bool cave_has_beast_in_range(const struct state *g, int seat);
bool cave_beast_reaches(const struct state *g, int beast, int position);
void cave_beast_strikes(struct state *g, struct table *t, int beast, int seat);
void cave_move_beasts(struct state *g, struct table *t);

/* report.c, picture.c, bot.c, holdings.c, synonyms.c */
void cave_describe(const view *v, page *p);
void cave_draw(const struct state *g, canvas *c);
void cave_bot(const view *v, struct pen *pen);
void cave_list_holdings(const view *v, struct holdings *h);
void cave_list_synonyms(const view *v, struct synonyms *s);
