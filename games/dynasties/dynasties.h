/* dynasties: the position, an order, and the rules that more than one file needs. */
#pragma once

#include "box.h"

enum {
    MOST_POINTS = 999999,
    MOST_LAPS = 999,
    MOST_EXTRA_ACTIONS = 99,
    SEATS_FOR_EXTRA_CITIES = 5, /* D3 */
    GOODS_TAKEN = 2,            /* D7, D22 */
    TRADES_OF_A_SPECIAL = 2,    /* D14 */
    KEPT_FOR_PASSING = 1,       /* D17 */
    ACTION_CARDS_KEPT = 1,      /* D18 */
    PINKS_FOR_A_GOOD = 2,       /* D19 */
    RETAINING_ROUND = 2,        /* D27 */
    PINKS_TO_RETAIN = 1,        /* D27 */
    SCORING_CARDS_KEPT = 2,     /* D28 */

    QUEUE = 0, /* the pass track's free space; the upper ones count from 1 */
    GROUPS = 2,
    LARGER_GROUP = SHARED_KINDS, /* in a ranking, beside the kinds of gift */
};

enum phase_index {
    PHASE_LAP,
    PHASE_SCORING,
};

enum stage {
    STAGE_ACTIONS,
    STAGE_SCORING,
    STAGE_OVER,
};

enum first_player {
    FIRST_BY_LOT,
    FIRST_AS_LISTED,
};

struct options {
    enum first_player first_player;
    bool keep_one_back;  /* D17 */
    bool strict_colours; /* D19 */
    bool errata;
};

/* D19 */
enum pink_use {
    PINK_LAST, /* only for what is lacking */
    PINK_NEVER,
    PINK_FIRST,
};

struct seat {
    int points;
    struct goods goods;
    LIST(int, MOST_ACTION_CARDS) hand;
    LIST(int, MOST_SCORING_CARDS) scoring;
    LIST(int, MOST_BOOKS) books;
    int arms[MOST_NATIONS];
    int extra_actions;
    int pass_space; /* once it is on the track */
    int bonus;      /* taken at this round's end, or NONE */

    /* As last read from the seat's sheet. */
    bool has_valuation;
    int valuation[SHARED_KINDS];
    enum pink_use pink; /* only while its move is asked for */
};

struct household {
    int spaces[SEXES]; /* seats, or NONE */
    int children[MOST_SEATS];
    LIST(int, MOST_BOOKS_A_CITY) books;
};

struct berth {
    struct goods goods;
    int trader; /* on the large space, or NONE. Nobody stays on the small one. */
};

/* A character in its space: the blue ones come first. */
struct courtier {
    int character;
    bool used;
};

/* Goods, one by one, or dice. */
struct lot {
    int count;
    struct gift items[MOST_CARGO];
};

/* What two seats are sharing. Until it is split, all is in the first group. */
struct share {
    int place; /* or NONE */
    struct lot groups[GROUPS];
};

/* A trade that was tried, and settled by the seats' values. A written order may yet alter it. */
struct tried_trade {
    struct goods cargo, got;
    int partner; /* the seat that waited, which may be the mover itself */
};

/* D28: what a seat's lines have said of the scoring cards that they do not play by name. */
struct card_plan {
    bool kept[MOST_SCORING_CARDS];
    bool plays_the_rest;
};

/* What trying moves without a table leaves on a scratch state. It is never saved. */
struct foresight {
    int moves;
    int unseen[GIFT_KINDS]; /* what would have been drawn */
    struct tried_trade trades[MOST_SHIPS];

    /* What the plan would play if no more lines followed. */
    struct card_plan plan;
    bool played_last[MOST_SCORING_CARDS];
    int points_last;

    int points_unasked; /* what the scoring pays with no order: singles, or the final scoring */
};

struct state {
    const struct box *box;
    struct options options;
    int round, lap;
    enum stage stage;
    int first;
    bool alone; /* this lap began with one seat left */
    struct seat seats[MOST_SEATS];
    struct household cities[MOST_CITIES];
    struct berth ships[MOST_SHIPS];
    LIST(struct courtier, MOST_CHARACTERS) court;
    int tiles[MOST_NATIONS];
    LIST(int, MOST_SEATS) track; /* the seats that have passed, the furthest ahead first */
    struct share share;
    struct action_deck {
        LIST(int, MOST_ACTION_CARDS) draw, discard;
    } actions;
    struct scoring_pack {
        LIST(int, MOST_SCORING_CARDS) draw, discard;
    } scoring;
    struct foresight foresight;
};

/* Where a gift or a placement goes, as far as its kind leaves a choice. */
struct target {
    int city, nation;
    enum sex sex;
    struct goods goods;
};

/* What makes a turn's headline, the least first. A marriage or a scoring outweighs them all. */
enum news {
    NEWS_OF_DISCARD = 1,
    NEWS_OF_PASS,
    NEWS_OF_TRADE,
    NEWS_OF_CARGO,
    NEWS_OF_CHARACTER,
    NEWS_OF_PLACEMENT,
    NEWS_OF_CROWN,
    NEWS_OF_DOWRY,
};

struct move {
    enum move_kind kind;
    int card;                       /* or NONE, for the least useful that serves */
    int ships[TRADES_OF_A_SPECIAL]; /* the second is NONE if it will be named later */
    int character;
    struct target target;
    int space, keep; /* for passing */
    enum pink_use pink;
    int pairs; /* exactly how many pairs of pink stand in; or 0, for as many as `pink` takes */
};

struct order {
    const struct verb *verb;
    struct move move;

    int place;              /* or NONE */
    struct lot named, rest; /* an amount of 0 is one that was not written */
    int group;              /* from 1, or 0 if it is named by what it holds */
    struct wishes kinds;    /* that a `value` names; or that a `rank` does, with LARGER_GROUP */
    int valuation[SHARED_KINDS];
    enum pink_use pink;

    int bonus;
    struct target target;
    bool keeps, all;
    struct wishes cards;
    bool cities[MOST_CITIES];
};

struct price {
    int good, count;
};

#define FOR_EACH_COLOUR(good) for (int good = 0; good < COLOURS; good++)
#define FOR_EACH_SHIP(ship, g) for (int ship = 0; ship < (g)->box->ships.count; ship++)
#define FOR_EACH_NATION(nation, g) for (int nation = 0; nation < (g)->box->nations.count; nation++)

/* With the extra cities, which stay empty unless they are in play. */
#define FOR_EACH_CITY(city, g) for (int city = 0; city < (g)->box->cities.count; city++)

/* D4 */
#define IN_TURN_ORDER(seat, g) FOR_EACH_SEAT_FROM (seat, g, (g)->first)

static inline const struct seat *own(const view *v)
{
    return &v->g->seats[v->seat];
}

static inline const struct city *city_at(const struct state *g, int city)
{
    return &g->box->cities.items[city];
}

static inline const struct action_card *action_card(const struct state *g, int card)
{
    return &g->box->actions.items[card];
}

static inline const char *colour_name(int good)
{
    return dynasties_colour_names.words[good];
}

static inline const char *sex_name(enum sex sex)
{
    return dynasties_sex_names.words[sex];
}

static inline const char *ship_name(const struct state *g, int ship)
{
    return g->box->ships.items[ship].name;
}

static inline const char *nation_name(const struct state *g, int nation)
{
    return g->box->nations.items[nation].name;
}

static inline bool in_play(const struct state *g, int city)
{
    return !city_at(g, city)->extra || seat_count(g) >= SEATS_FOR_EXTRA_CITIES;
}

static inline enum sex small_space(const struct city *city)
{
    return city->prince < city->princess ? PRINCE : PRINCESS;
}

static inline enum sex large_space(const struct city *city)
{
    return small_space(city) == PRINCE ? PRINCESS : PRINCE;
}

/* D9 */
static inline struct price space_price(const struct city *city, enum sex sex)
{
    return sex == PRINCE ? (struct price){GIFT_BLACK, city->prince}
                         : (struct price){GIFT_WHITE, city->princess};
}

static inline bool lives_in(const struct state *g, int seat, int city)
{
    return g->cities[city].spaces[PRINCE] == seat || g->cities[city].spaces[PRINCESS] == seat;
}

static inline bool is_married(const struct state *g, int city)
{
    return g->cities[city].spaces[PRINCE] != NONE && g->cities[city].spaces[PRINCESS] != NONE;
}

/* Who holds the other space of a city in which the seat lives; or NONE. */
static inline int spouse_of(const struct state *g, int seat, int city)
{
    const int *spaces = g->cities[city].spaces;
    return spaces[PRINCE] == seat ? spaces[PRINCESS] : spaces[PRINCE];
}

/* Where a city's reward and its dowry go. */
static inline struct target city_target(const struct state *g, int city)
{
    return (struct target){.city = city, .nation = city_at(g, city)->nation};
}

static inline bool is_single_in(const struct state *g, int seat, int city)
{
    return lives_in(g, seat, city) && !is_married(g, city);
}

static inline bool has_passed(const struct state *g, int seat)
{
    return pile_has(&g->track, seat);
}

static inline bool is_last_round(const struct state *g)
{
    return g->round >= g->box->start.rounds;
}

static inline bool is_blue_space(const struct state *g, int space)
{
    return space < g->box->board.blue_spaces.count;
}

/* Whether a character or a bonus action with this power leaves its user a choice. */
static inline bool needs_target(struct gift power)
{
    return power.kind == GIFT_ARMS || power.kind == GIFT_CHILD || power.kind == GIFT_CHOSEN_GOODS ||
           power.kind == GIFT_PLACEMENT;
}

/*
 * A rule that takes a table also runs without one, for a receipt or the bot to try a move. It then
 * asks nobody, and notes in the foresight what it would have drawn.
 */

/*
 * A "fault" is why something is illegal now. A "bar" is a fault that nothing can mend in this phase
 * or, with `later`, in the rest of the match. Both are NULL if there is none.
 */

/* board.c */
int dynasties_members_at_home(const struct state *g, int seat);
int dynasties_spare_members(const struct state *g, int seat);
int dynasties_placeable_members(const struct state *g, int seat);
const char *dynasties_member_fault(const view *v);
int dynasties_arms_left(const struct state *g, int nation);
int dynasties_space_of(const struct state *g, int character);
int dynasties_seat_on_track(const struct state *g, int space);
int dynasties_bonus_taker(const struct state *g, int bonus);
void dynasties_deal_characters(struct state *g, struct table *t);

/* goods.c */
int dynasties_count_goods(const struct goods *goods);
struct goods dynasties_bag(const struct state *g);
struct goods dynasties_draw_goods(struct state *g, struct table *t, struct goods *holder, int count,
                                  const char *whose);
void dynasties_refill(struct state *g, struct table *t, int ship);

/* cards.c */
int dynasties_draw_action_cards(struct state *g, struct table *t, int seat, int count);
int dynasties_draw_scoring_cards(struct state *g, struct table *t, int seat, int count);
int dynasties_least_useful(const struct state *g, int seat, enum move_kind for_move);
int dynasties_most_useful(const struct state *g, int seat);
void dynasties_discard(struct state *g, int seat, int card);

/* gifts.c */
void dynasties_add_points(struct state *g, int seat, int points);
void dynasties_give(struct state *g, struct table *t, int seat, struct gift gift,
                    const struct target *target);

/* The same, for a gift that the story has named already or that every seat gets. */
void dynasties_give_foretold(struct state *g, struct table *t, int seat, struct gift gift,
                             const struct target *target);

const char *dynasties_target_bar(const view *v, struct gift power, const struct target *target,
                                 bool later);
const char *dynasties_target_fault(const view *v, struct gift power, const struct target *target);

/* lap.c */
void dynasties_take_extra_actions(struct state *g, struct table *t, int seat, int down_to);

/* cities.c */
const char *dynasties_placement_bar(const view *v, int city, enum sex sex, bool later);
const char *dynasties_placement_fault(const view *v, int city, enum sex sex);
void dynasties_place(struct state *g, struct table *t, int seat, int city, enum sex sex);

/* ships.c */
void dynasties_unload(struct state *g, int seat, int ship, const struct lot *goods);
void dynasties_trade(struct state *g, struct table *t, int seat, int ship);
int dynasties_ship_to_fall_back_on(const struct state *g, int seat);
void dynasties_clear_ships(struct state *g, struct table *t);

/* score.c */
int dynasties_tally(const struct state *g, int seat, enum tally tally, int nation);
int dynasties_card_worth(const struct state *g, int seat, int card);
int dynasties_singles_worth(const struct state *g, int seat);
int dynasties_crowns_worth(const struct state *g, int seat);
int dynasties_strength(const struct state *g, int seat, int nation);
int dynasties_majority_worth(const struct state *g, int seat, int nation);
int dynasties_final_worth(const struct state *g, int seat);
int dynasties_score(const struct state *g, int seat);
bool dynasties_wins(const struct state *g, int seat);

/* wording.c */
struct phrase dynasties_goods_text(const struct goods *goods);
struct phrase dynasties_gift_text(struct gift gift);
struct phrase dynasties_lot_text(const struct lot *lot, bool of_goods);
struct phrase dynasties_reward_text(const struct state *g, int city);
struct phrase dynasties_power_text(struct gift power);
struct phrase dynasties_character_text(const struct character *c);
struct phrase dynasties_action_card_text(const struct state *g, int seat, int card);
struct phrase dynasties_scoring_card_text(const struct state *g, int card);

/* state.c */
extern const struct names dynasties_pink_use_names;

/* The members of `struct game`. */
extern const struct type dynasties_state_type;
void dynasties_set_up(struct state *g, struct table *t);
const char *dynasties_audit(const struct state *g);
void dynasties_describe(const view *v, page *p);
void dynasties_draw(const struct state *g, canvas *c);
void dynasties_bot(const view *v, struct pen *pen);
void dynasties_list_holdings(const view *v, struct holdings *h);
void dynasties_list_synonyms(const view *v, struct synonyms *s);
