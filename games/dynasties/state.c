/* The position's fields, and who may see each. The bag holds the goods that are nowhere else. */
#include "dynasties.h"

static const struct names stage_names =
    WORDS("stage", [STAGE_ACTIONS] = "actions", [STAGE_SCORING] = "scoring", [STAGE_OVER] = "over");

static const struct names first_player_names =
    WORDS("way to pick the first player", [FIRST_BY_LOT] = "lot", [FIRST_AS_LISTED] = "listed");

static const struct field option_fields[] = {
    OPTION(struct options, first_player, NAME(&first_player_names), "lot",
           "The first player of round 1 is drawn by lot, or is the seat listed first."),
    OPTION(struct options, keep_one_back, FLAG, "no",
           "A house rule: each seat's last family member is kept back for passing."),
    OPTION(struct options, strict_colours, FLAG, "no",
           "A house rule: pink does not stand in for another colour on a scoring card."),
    OPTION(struct options, errata, FLAG, "yes",
           "Play with the corrections and better defaults that the rulebook lists."),
    {0},
};

const struct names dynasties_pink_use_names =
    WORDS("use of pink", [PINK_LAST] = "last", [PINK_NEVER] = "never", [PINK_FIRST] = "first");

#define GOODS BY_NAME(&dynasties_colour_names, NUMBER(0, MOST_OF_A_COLOUR))

static const struct field seat_fields[] = {
    PUBLIC(struct seat, points, NUMBER(0, MOST_POINTS)),
    PUBLIC(struct seat, goods, GOODS),
    OWNED(struct seat, hand, PILE_OF(&dynasties_action_names), .counted = true),
    OWNED(struct seat, scoring, PILE_OF(&dynasties_scoring_names), .counted = true),
    PUBLIC(struct seat, books, PILE_OF(&dynasties_book_names)),
    PUBLIC(struct seat, arms, BY_NAME(&dynasties_nation_names, NUMBER(0, MOST_ARMS))),
    PUBLIC(struct seat, extra_actions, NUMBER(0, MOST_EXTRA_ACTIONS)),
    PUBLIC(struct seat, pass_space, NUMBER(QUEUE, MOST_PASS_SPACES)),
    PUBLIC(struct seat, bonus, NAME_OR_NONE(&dynasties_bonus_names)),
    OWNED(struct seat, has_valuation, FLAG),
    OWNED(struct seat, valuation, BY_NAME(&dynasties_shared_names, NUMBER(0, MOST_VALUE))),
    OWNED(struct seat, pink, NAME(&dynasties_pink_use_names)),
    {0},
};

static const struct field household_fields[] = {
    PUBLIC(struct household, spaces, BY_NAME(&dynasties_sex_names, SEAT_OR_NONE)),
    PUBLIC(struct household, children, BY_SEAT(NUMBER(0, MOST_FAMILY))),
    SECRET(struct household, books, PILE_OF(&dynasties_book_names), .counted = true),
    {0},
};

static const struct field berth_fields[] = {
    PUBLIC(struct berth, goods, GOODS),
    PUBLIC(struct berth, trader, SEAT_OR_NONE),
    {0},
};

static const struct field courtier_fields[] = {
    PUBLIC(struct courtier, character, NAME(&dynasties_character_names)),
    PUBLIC(struct courtier, used, FLAG, .optional = true),
    {0},
};

static const struct type lot_type = {
    .kind = TYPE_LIST, .size = sizeof(struct lot), .item = &dynasties_gift_type};

static const struct field share_fields[] = {
    PUBLIC(struct share, place, NAME_OR_NONE(&dynasties_place_names)),
    PUBLIC(struct share, groups, ARRAY_OF(&lot_type)),
    {0},
};

static const struct field action_deck_fields[] = {
    SECRET(struct action_deck, draw, PILE_OF(&dynasties_action_names), .counted = true),
    PUBLIC(struct action_deck, discard, PILE_OF(&dynasties_action_names)),
    {0},
};

static const struct field scoring_pack_fields[] = {
    SECRET(struct scoring_pack, draw, PILE_OF(&dynasties_scoring_names), .counted = true),
    PUBLIC(struct scoring_pack, discard, PILE_OF(&dynasties_scoring_names)),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, round, NUMBER(1, MOST_ROUNDS)),
    PUBLIC(struct state, lap, NUMBER(0, MOST_LAPS)),
    PUBLIC(struct state, stage, NAME(&stage_names)),
    PUBLIC(struct state, first, SEAT),
    PUBLIC(struct state, alone, FLAG),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    PUBLIC(struct state, cities,
           BY_NAME(&dynasties_city_names, RECORD(struct household, household_fields))),
    PUBLIC(struct state, ships, BY_NAME(&dynasties_ship_names, RECORD(struct berth, berth_fields))),
    PUBLIC(struct state, court, RECORDS(struct courtier, courtier_fields)),
    PUBLIC(struct state, tiles, BY_NAME(&dynasties_nation_names, NAME(&dynasties_tile_names))),
    PUBLIC(struct state, track, LIST_OF(SEAT)),
    PUBLIC(struct state, share, RECORD(struct share, share_fields)),
    PUBLIC(struct state, actions, RECORD(struct action_deck, action_deck_fields)),
    PUBLIC(struct state, scoring, RECORD(struct scoring_pack, scoring_pack_fields)),
    {0},
};

const struct type dynasties_state_type = RECORD_TYPE(struct state, state_fields);
