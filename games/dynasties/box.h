/* The components of dynasties, as the JSON files give them. */
#pragma once

#include "engine/game.h"

enum {
    FEWEST_SEATS = 3,
    MOST_SEATS = 5,
    MOST_ROUNDS = 9,
    MOST_FAMILY = 40,
    MOST_OF_A_COLOUR = 99,
    MOST_AMOUNT = 30, /* of one gift */
    MOST_VALUE = 99,  /* in a valuation */

    MOST_NATIONS = 6,
    MOST_CITIES = 32,
    MOST_ARMS = 20,
    MOST_SHIPS = 4,
    MOST_CARGO = 8,
    MOST_PLACES = MOST_SHIPS + MOST_CITIES,
    MOST_CHARACTERS = 12,
    MOST_BONUSES = 10,
    MOST_BOOKS = 24,
    MOST_BOOKS_A_CITY = 4,
    MOST_TILES = 8,
    MOST_PASS_SPACES = 5,
    MOST_ACTION_CARDS = 64,
    MOST_SCORING_CARDS = 48,
    DOWRY_DICE = 3,
    DIE_FACES = 6,
};

/* All that a city, a die, a book, a character or a bonus action can give. */
enum gift_kind {
    GIFT_BLACK,
    GIFT_WHITE,
    GIFT_YELLOW,
    GIFT_BLUE,
    GIFT_PINK,
    COLOURS,
    GIFT_POINTS = COLOURS,
    GIFT_ACTION_CARDS,
    GIFT_SCORING_CARDS,
    GIFT_ARMS,
    GIFT_CHILD,
    SHARED_KINDS, /* those above are what seats split, and so what a valuation prices */
    GIFT_RANDOM_GOODS = SHARED_KINDS,
    GIFT_CHOSEN_GOODS,
    GIFT_BOOK,
    GIFT_CROWN,
    GIFT_EXTRA_ACTION,
    GIFT_PLACEMENT,
    GIFT_MARRIAGE_POINTS,
    GIFT_KINDS,
};

struct gift {
    enum gift_kind kind;
    int amount;
};

struct goods {
    int of[COLOURS];
};

enum sex {
    PRINCE,
    PRINCESS,
    SEXES,
};

/* The first four are the ordinary actions, which cards show. */
enum move_kind {
    MOVE_TRADE,
    MOVE_PRINCE,
    MOVE_PRINCESS,
    MOVE_CHARACTER,
    ORDINARY_ACTIONS,
    MOVE_SPECIAL = ORDINARY_ACTIONS,
    MOVE_DISCARD,
    MOVE_PASS,
    MOVE_KINDS,
};

enum special {
    SPECIAL_CITY,
    SPECIAL_CHARACTER,
    SPECIAL_TRADE_TWICE,
    SPECIAL_PASS,
};

/* What a scoring card counts. */
enum tally {
    TALLY_MEMBERS,
    TALLY_PRINCES,
    TALLY_PRINCESSES,
    TALLY_MARRIAGES,
    TALLY_SINGLES,
    TALLY_CHILDREN,
    TALLY_CROWNS,
    TALLY_ARMS,
    TALLIES_BY_NATION, /* those above may be held to one nation */
    TALLY_NATIONS = TALLIES_BY_NATION,
    TALLY_LEADS,
    TALLY_IN_LAWS,
    TALLY_BOOKS,
    TALLY_GOODS,
    TALLIES,
};

enum scoring_deck {
    GREEN_DECK,
    YELLOW_DECK,
};

struct nation {
    char name[NAME_SIZE], alias[NAME_SIZE];
    int arms;
};

struct city {
    char name[NAME_SIZE];
    int nation;
    int prince, princess; /* what each space costs */
    struct gift reward;
    bool extra; /* D3 */
};

struct ship {
    char name[NAME_SIZE], alias[NAME_SIZE];
    int goods;
};

struct action_card {
    char name[NAME_SIZE];
    int copies;
    bool actions[ORDINARY_ACTIONS];
    int special; /* or NONE */
    int city;
    int yellow;
};

struct scoring_card {
    char name[NAME_SIZE];
    enum scoring_deck deck;
    enum tally counts;
    int nation, good; /* or NONE, for any */
    int points;       /* for each one counted */
    int most;         /* or 0, for no limit */
};

struct character {
    char name[NAME_SIZE];
    struct gift power;
    int most; /* points for marriages; or 0, for no limit */
};

struct bonus {
    char name[NAME_SIZE], alias[NAME_SIZE];
    struct gift power;
    bool shared;
};

struct book {
    char name[NAME_SIZE];
    struct gift face;
};

struct die {
    struct gift faces[DIE_FACES];
};

struct tile {
    char name[NAME_SIZE];
    int first, second;
};

struct board {
    LIST(int, MOST_CHARACTERS) blue_spaces; /* their prices */
    int yellow_spaces;
    LIST(int, MOST_PASS_SPACES) pass_track; /* the upper spaces' prices, from the left */
    LIST(int, MOST_FAMILY) singles;         /* the points for one, for two, and so on */
};

struct start {
    int rounds, family;
    struct goods bag, goods;
    int action_cards[MOST_SEATS - FEWEST_SEATS + 1];
    int cards_a_round, scoring_cards, books_a_city;
    int valuation[SHARED_KINDS];
};

struct box {
    struct seats seats;
    LIST(struct nation, MOST_NATIONS) nations;
    LIST(struct city, MOST_CITIES) cities;
    LIST(struct ship, MOST_SHIPS) ships;
    LIST(struct action_card, MOST_ACTION_CARDS) actions;
    LIST(struct scoring_card, MOST_SCORING_CARDS) scoring;
    LIST(struct character, MOST_CHARACTERS) characters;
    LIST(struct bonus, MOST_BONUSES) bonuses;
    LIST(struct book, MOST_BOOKS) books;
    struct die dice[DOWRY_DICE];
    LIST(struct tile, MOST_TILES) tiles;
    struct board board;
    struct start start;

    /* Derived. */
    LIST(struct label, MOST_PLACES) places; /* where seats share: the ships, then the cities */
    int default_bonus;
};

extern const struct type dynasties_box_type, dynasties_gift_type;
extern const struct names dynasties_colour_names, dynasties_shared_names, dynasties_sex_names,
    dynasties_move_names, dynasties_nation_names, dynasties_city_names, dynasties_ship_names,
    dynasties_place_names, dynasties_action_names, dynasties_scoring_names,
    dynasties_character_names, dynasties_bonus_names, dynasties_book_names, dynasties_tile_names,
    dynasties_gift_names;

bool dynasties_prepare(struct box *box, struct flaw *flaw);
