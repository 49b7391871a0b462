/* The components, as loaded from the JSON files. They are fixed for the match. */
#pragma once

#include "engine/game.h"

enum {
    MOST_SEATS = 5,
    DIE_FACES = 6,
    MOST_PIPS = 9,
    ENTRANCE = 1,       /* positions count from here */
    PLAIN_STATIONS = 2, /* C1 */
    MOST_POSITIONS = 20,
    MOST_ROUNDS = 40,
    MOST_REACH = 2,
    MOST_DAMAGE = 30,
    MOST_CAVE_CARDS = 120,
    MOST_CLOUDS = 6,
    MOST_PARTS = 12,
    MOST_UPGRADE_KINDS = 40,
    MOST_EXPLORATION_KINDS = 32,
    MOST_COPIES = 3,
    MOST_FACTIONS = 8,
    MOST_ABILITIES = 32,
    MOST_SERVICES = 6,
    MOST_IN_HAND = 5,
    MOST_SLOTS = 8,
    MOST_IN_MARKET = 16,
    MOST_CARRIED = 9,
    MOST_CREDITS = 999,
    MOST_FAME = 999,
    PERCENT = 100,
};

enum card_colour {
    YELLOW,
    ORANGE,
    RED,
    COLOURS,
};

enum symbol {
    SHIELD,
    WEAPON,
    ENGINE,
    SENSOR,
    SYMBOLS,
};

enum length {
    LENGTH_SHORT,
    LENGTH_STANDARD,
    LENGTH_EXTENDED,
    LENGTHS,
};

enum beast_kind {
    NATHUS,
    OOZE,
    SKELETON,
    BEASTS,
};

enum supply {
    SUPPLY_MISSILE,
    SUPPLY_BOOSTER,
    SUPPLY_REPAIR,
    SUPPLIES,
};

/*
 * A gain is handed over: once by a one-shot card, and with every income by a lasting one. An edge
 * holds for as long as a lasting card works, and for the round after a one-shot card.
 */
enum effect {
    GAIN_CREDITS,
    GAIN_MISSILES,
    GAIN_BOOSTERS,
    GAIN_REPAIRS,
    GAIN_FAME,
    GAIN_EXPLORATION,
    EDGE_SHIELD, /* these four are in the order of the symbols */
    EDGE_WEAPON,
    EDGE_ENGINE,
    EDGE_SENSOR,
    EDGE_TESTS,
    EDGE_BEASTS,
    EDGE_RANGE,
    EDGE_WARHEAD,
    EDGE_DISCOUNT,
    EDGE_CLOUDS,
    EDGE_STEALTH,
    EDGE_GLORY,
    EDGE_DOCK,
    EFFECTS,
    FIRST_EDGE = EDGE_SHIELD,
};

/* What a beast has for as long as one of its parts stands. */
enum trait {
    TRAIT_REACH,
    TRAIT_THEFT,
    TRAIT_HARM,
    TRAIT_REGROWTH,
    TRAIT_FROST,
    TRAIT_ARMOUR,
};

struct benefit {
    int effect; /* NONE on an upgrade that has only symbols */
    int amount;
};

struct die {
    int faces[DIE_FACES];
};

struct cave_card {
    char name[NAME_SIZE];
    int colour;
    int beast; /* that brings it, or NONE */
    bool station;
    int test; /* NONE on a station */
    int strength, fame, damage, reach;
    bool explore;
};

struct cloud_card {
    char name[NAME_SIZE];
    int colour;
    int harm;   /* to a flier that goes through */
    int damage; /* that destroys it */
};

struct beast_card {
    int colour; /* of its die, and of the deck for its small card */
    int test, strength, fame, reach;
};

struct part {
    char name[NAME_SIZE];
    int beast;
    int strength, damage;
    int trait, amount;
};

struct upgrade {
    char name[NAME_SIZE];
    int copies, price;
    int symbols[SYMBOLS];
    struct benefit gives;
};

struct exploration_card {
    char name[NAME_SIZE];
    int copies;
    int beast; /* that brings it, or NONE */
    struct benefit gives;
};

struct ability {
    char name[NAME_SIZE];
    int faction; /* NONE for a special ability, which is open to every seat */
    bool permanent;
    int needs[SYMBOLS];
    struct benefit gives;
};

/* C11: the fame that solo or coop must reach, and what each expansion adds to that. */
struct goal {
    int fame, red_cards, factions, each_beast;
    int hiring_percent; /* added to all the rest, since hired help passes more of every test */
};

struct length_card {
    int positions, rounds;
    int usual_clouds, most_clouds, hardest_cloud;
    int goal_rounds;
    struct goal goals[MOST_SEATS]; /* by the number of seats */
};

struct basics {
    int credits, income, hand, slots;
    int market[MOST_SEATS]; /* by the number of seats */
    int prices[SUPPLIES];
    int carried, range, wreck_fame;
    int exit_fame[MOST_SEATS];
    int closing_rounds;
};

struct service {
    char name[NAME_SIZE];
    int price;
    struct benefit gives;
};

/* C31, C32: what credits buy once the cave is closed. */
struct endgame {
    int dig_price;
    LIST(struct service, MOST_SERVICES) services;
};

enum {
    MOST_DECK_CARDS = MOST_CAVE_CARDS + MOST_CLOUDS + BEASTS,
};

struct box {
    struct seats seats;
    struct basics basics;
    struct length_card lengths[LENGTHS];
    struct die dice[COLOURS];
    LIST(struct cave_card, MOST_CAVE_CARDS) cards;
    LIST(struct cloud_card, MOST_CLOUDS) clouds;
    struct beast_card beasts[BEASTS];
    LIST(struct part, MOST_PARTS) parts;
    LIST(struct upgrade, MOST_UPGRADE_KINDS) upgrades;
    LIST(struct exploration_card, MOST_EXPLORATION_KINDS) explorations;
    LIST(struct label, MOST_FACTIONS) factions;
    LIST(struct ability, MOST_ABILITIES) abilities;
    struct endgame endgame;

    /* Derived. A deck can hold the cave cards, then the clouds, then the small beast cards. */
    LIST(struct label, MOST_DECK_CARDS) deck_cards;
    LIST(struct label, MOST_POSITIONS) positions;
};

extern const struct type cave_box_type;
extern const struct names cave_colour_names, cave_symbol_names, cave_length_names, cave_beast_names,
    cave_supply_names, cave_effect_names, cave_card_names, cave_cloud_names, cave_part_names,
    cave_upgrade_names, cave_exploration_names, cave_faction_names, cave_ability_names,
    cave_service_names, cave_deck_card_names, cave_position_names;

bool cave_prepare(struct box *box, struct flaw *flaw);

static inline bool is_cave_card(const struct box *box, int deck_card)
{
    return deck_card < box->cards.count;
}

static inline int card_of_cloud(const struct box *box, int cloud)
{
    return box->cards.count + cloud;
}

static inline int card_of_beast(const struct box *box, int beast)
{
    return box->cards.count + box->clouds.count + beast;
}

/* These give NONE for a card of another kind. */
static inline int cloud_on_card(const struct box *box, int deck_card)
{
    int cloud = deck_card - card_of_cloud(box, 0);
    return cloud >= 0 && cloud < box->clouds.count ? cloud : NONE;
}

static inline int beast_on_card(const struct box *box, int deck_card)
{
    return MAX(deck_card - card_of_beast(box, 0), NONE);
}
