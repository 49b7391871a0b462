/* The format of the component files. */
#include "box.h"

enum {
    MOST_PRICE = 20,
    MOST_PRINTED_POINTS = 99,
    MOST_DEALT = 12,
};

#define COLOUR_WORDS                                                                               \
    [GIFT_BLACK] = "black", [GIFT_WHITE] = "white", [GIFT_YELLOW] = "yellow",                      \
    [GIFT_BLUE] = "blue", [GIFT_PINK] = "pink"
#define SHARED_WORDS                                                                               \
    COLOUR_WORDS, [GIFT_POINTS] = "points", [GIFT_ACTION_CARDS] = "action-cards",                  \
                  [GIFT_SCORING_CARDS] = "scoring-cards", [GIFT_ARMS] = "arms",                    \
                  [GIFT_CHILD] = "child"
#define ORDINARY_WORDS                                                                             \
    [MOVE_TRADE] = "trade", [MOVE_PRINCE] = "prince", [MOVE_PRINCESS] = "princess",                \
    [MOVE_CHARACTER] = "character"

const struct names dynasties_colour_names = WORDS("colour", COLOUR_WORDS);
const struct names dynasties_shared_names = WORDS("good or gift", SHARED_WORDS);
const struct names dynasties_gift_names =
    WORDS("kind of gift",
          SHARED_WORDS, [GIFT_RANDOM_GOODS] = "random-goods", [GIFT_CHOSEN_GOODS] = "chosen-goods",
          [GIFT_BOOK] = "book", [GIFT_CROWN] = "crown", [GIFT_EXTRA_ACTION] = "extra-action",
          [GIFT_PLACEMENT] = "placement", [GIFT_MARRIAGE_POINTS] = "marriage-points");
const struct names dynasties_sex_names =
    WORDS("space", [PRINCE] = "prince", [PRINCESS] = "princess");
const struct names dynasties_move_names = WORDS(
    "move",
    ORDINARY_WORDS, [MOVE_SPECIAL] = "special", [MOVE_DISCARD] = "discard", [MOVE_PASS] = "pass");

static const struct names ordinary_actions = WORDS("action", ORDINARY_WORDS);
static const struct names specials =
    WORDS("special", [SPECIAL_CITY] = "city", [SPECIAL_CHARACTER] = "character",
          [SPECIAL_TRADE_TWICE] = "trade-twice", [SPECIAL_PASS] = "pass");
static const struct names decks = WORDS("deck", [GREEN_DECK] = "green", [YELLOW_DECK] = "yellow");
static const struct names tallies =
    WORDS("thing to count", [TALLY_MEMBERS] = "members", [TALLY_PRINCES] = "princes",
          [TALLY_PRINCESSES] = "princesses", [TALLY_MARRIAGES] = "marriages",
          [TALLY_SINGLES] = "singles", [TALLY_CHILDREN] = "children", [TALLY_CROWNS] = "crowns",
          [TALLY_ARMS] = "arms", [TALLY_NATIONS] = "nations", [TALLY_LEADS] = "leads",
          [TALLY_IN_LAWS] = "in-laws", [TALLY_BOOKS] = "books", [TALLY_GOODS] = "goods");
static const struct names seat_counts = WORDS("number of seats", "3", "4", "5");

const struct names dynasties_nation_names = BOX_NAMES_AND_ALIASES("nation", nations);
const struct names dynasties_city_names = BOX_NAMES("city", cities);
const struct names dynasties_ship_names = BOX_NAMES_AND_ALIASES("ship", ships);
const struct names dynasties_place_names = BOX_NAMES("ship or city", places);
const struct names dynasties_action_names = BOX_NAMES("action card", actions);
const struct names dynasties_scoring_names = BOX_NAMES("scoring card", scoring);
const struct names dynasties_character_names = BOX_NAMES("character", characters);
const struct names dynasties_bonus_names = BOX_NAMES_AND_ALIASES("bonus action", bonuses);
const struct names dynasties_book_names = BOX_NAMES("book", books);
const struct names dynasties_tile_names = BOX_NAMES("tile", tiles);

#define PRICE NUMBER(0, MOST_PRICE)
#define POINTS NUMBER(0, MOST_PRINTED_POINTS)
#define DEALT NUMBER(0, MOST_DEALT)
#define GOODS BY_NAME(&dynasties_colour_names, NUMBER(0, MOST_OF_A_COLOUR))

static const struct field gift_fields[] = {
    REQUIRED(struct gift, kind, NAME(&dynasties_gift_names)),
    REQUIRED(struct gift, amount, NUMBER(1, MOST_AMOUNT)),
    {0},
};

const struct type dynasties_gift_type = RECORD_TYPE(struct gift, gift_fields);

static const struct field nation_fields[] = {
    REQUIRED(struct nation, name, LABEL),
    OPTIONAL(struct nation, alias, LABEL),
    REQUIRED(struct nation, arms, NUMBER(0, MOST_ARMS)),
    {0},
};

static const struct field city_fields[] = {
    REQUIRED(struct city, name, LABEL),
    REQUIRED(struct city, nation, NAME(&dynasties_nation_names)),
    REQUIRED(struct city, prince, PRICE),
    REQUIRED(struct city, princess, PRICE),
    REQUIRED(struct city, reward, &dynasties_gift_type),
    OPTIONAL(struct city, extra, FLAG),
    {0},
};

static const struct field ship_fields[] = {
    REQUIRED(struct ship, name, LABEL),
    OPTIONAL(struct ship, alias, LABEL),
    REQUIRED(struct ship, goods, NUMBER(2, MOST_CARGO)),
    {0},
};

static const struct field action_card_fields[] = {
    REQUIRED(struct action_card, name, LABEL),
    OPTIONAL(struct action_card, copies, NUMBER(1, MOST_ACTION_CARDS)),
    REQUIRED(struct action_card, actions, SET_OF(&ordinary_actions)),
    OPTIONAL(struct action_card, special, NAME_OR_NONE(&specials)),
    OPTIONAL(struct action_card, city, NAME_OR_NONE(&dynasties_city_names)),
    OPTIONAL(struct action_card, yellow, PRICE),
    {0},
};

static const struct field scoring_card_fields[] = {
    REQUIRED(struct scoring_card, name, LABEL),
    REQUIRED(struct scoring_card, deck, NAME(&decks)),
    REQUIRED(struct scoring_card, counts, NAME(&tallies)),
    OPTIONAL(struct scoring_card, nation, NAME_OR_NONE(&dynasties_nation_names)),
    OPTIONAL(struct scoring_card, good, NAME_OR_NONE(&dynasties_colour_names)),
    REQUIRED(struct scoring_card, points, NUMBER(1, MOST_PRINTED_POINTS)),
    OPTIONAL(struct scoring_card, most, NUMBER(1, MOST_PRINTED_POINTS)),
    {0},
};

static const struct field character_fields[] = {
    REQUIRED(struct character, name, LABEL),
    REQUIRED(struct character, power, &dynasties_gift_type),
    OPTIONAL(struct character, most, NUMBER(1, MOST_PRINTED_POINTS)),
    {0},
};

static const struct field bonus_fields[] = {
    REQUIRED(struct bonus, name, LABEL),
    OPTIONAL(struct bonus, alias, LABEL),
    REQUIRED(struct bonus, power, &dynasties_gift_type),
    OPTIONAL(struct bonus, shared, FLAG),
    {0},
};

static const struct field book_fields[] = {
    REQUIRED(struct book, name, LABEL),
    REQUIRED(struct book, face, &dynasties_gift_type),
    {0},
};

static const struct field die_fields[] = {
    REQUIRED(struct die, faces, ARRAY_OF(&dynasties_gift_type)),
    {0},
};

static const struct field tile_fields[] = {
    REQUIRED(struct tile, name, LABEL),
    REQUIRED(struct tile, first, POINTS),
    REQUIRED(struct tile, second, POINTS),
    {0},
};

static const struct field board_fields[] = {
    REQUIRED(struct board, blue_spaces, LIST_OF(PRICE)),
    REQUIRED(struct board, yellow_spaces, NUMBER(0, MOST_CHARACTERS)),
    REQUIRED(struct board, pass_track, LIST_OF(PRICE)),
    REQUIRED(struct board, singles, LIST_OF(POINTS)),
    {0},
};

static const struct field start_fields[] = {
    REQUIRED(struct start, rounds, NUMBER(1, MOST_ROUNDS)),
    REQUIRED(struct start, family, NUMBER(1, MOST_FAMILY)),
    REQUIRED(struct start, bag, GOODS),
    REQUIRED(struct start, goods, GOODS),
    REQUIRED(struct start, action_cards, BY_NAME(&seat_counts, DEALT)),
    REQUIRED(struct start, cards_a_round, DEALT),
    REQUIRED(struct start, scoring_cards, DEALT),
    REQUIRED(struct start, books_a_city, NUMBER(1, MOST_BOOKS_A_CITY)),
    REQUIRED(struct start, valuation, BY_NAME(&dynasties_shared_names, NUMBER(0, MOST_VALUE))),
    {0},
};

/* A file may use the names of those before it. */
static const struct field box_fields[] = {
    REQUIRED(struct box, nations, RECORDS(struct nation, nation_fields)),
    REQUIRED(struct box, cities, RECORDS(struct city, city_fields), .filled = true),
    REQUIRED(struct box, ships, RECORDS(struct ship, ship_fields), .filled = true),
    REQUIRED(struct box, actions, RECORDS(struct action_card, action_card_fields)),
    REQUIRED(struct box, scoring, RECORDS(struct scoring_card, scoring_card_fields)),
    REQUIRED(struct box, characters, RECORDS(struct character, character_fields)),
    REQUIRED(struct box, bonuses, RECORDS(struct bonus, bonus_fields)),
    REQUIRED(struct box, books, RECORDS(struct book, book_fields)),
    REQUIRED(struct box, dice, ARRAY_OF(RECORD(struct die, die_fields))),
    REQUIRED(struct box, tiles, RECORDS(struct tile, tile_fields)),
    REQUIRED(struct box, board, RECORD(struct board, board_fields)),
    REQUIRED(struct box, start, RECORD(struct start, start_fields)),
    {0},
};

const struct type dynasties_box_type = RECORD_TYPE(struct box, box_fields);
