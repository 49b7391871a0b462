/* The format of the component files. */
#include "box.h"

enum {
    MOST_PRINTED = 30, /* of any price, strength or fame on a component */
    MOST_AMOUNT = 9,
};

const struct names cave_colour_names =
    WORDS("colour", [YELLOW] = "yellow", [ORANGE] = "orange", [RED] = "red");
const struct names cave_symbol_names = WORDS(
    "symbol", [SHIELD] = "shield", [WEAPON] = "weapon", [ENGINE] = "engine", [SENSOR] = "sensor");
const struct names cave_length_names =
    WORDS("length", [LENGTH_SHORT] = "short", [LENGTH_STANDARD] = "standard",
          [LENGTH_EXTENDED] = "extended");
const struct names cave_beast_names = WORDS(
    "beast", [NATHUS] = "flying-nathus", [OOZE] = "acid-ooze", [SKELETON] = "flying-ice-skeleton");
const struct names cave_supply_names =
    WORDS("supply", [SUPPLY_MISSILE] = "missile", [SUPPLY_BOOSTER] = "booster",
          [SUPPLY_REPAIR] = "repair");
const struct names cave_effect_names =
    WORDS("effect", [GAIN_CREDITS] = "credits", [GAIN_MISSILES] = "missiles",
          [GAIN_BOOSTERS] = "boosters", [GAIN_REPAIRS] = "repairs", [GAIN_FAME] = "fame",
          [GAIN_EXPLORATION] = "exploration", [EDGE_SHIELD] = "shield", [EDGE_WEAPON] = "weapon",
          [EDGE_ENGINE] = "engine", [EDGE_SENSOR] = "sensor", [EDGE_TESTS] = "tests",
          [EDGE_BEASTS] = "beasts", [EDGE_RANGE] = "range", [EDGE_WARHEAD] = "warhead",
          [EDGE_DISCOUNT] = "discount", [EDGE_CLOUDS] = "clouds", [EDGE_STEALTH] = "stealth",
          [EDGE_GLORY] = "glory", [EDGE_DOCK] = "dock");
static const struct names trait_names =
    WORDS("trait", [TRAIT_REACH] = "reach", [TRAIT_THEFT] = "theft", [TRAIT_HARM] = "harm",
          [TRAIT_REGROWTH] = "regrowth", [TRAIT_FROST] = "frost", [TRAIT_ARMOUR] = "armour");

const struct names cave_card_names = BOX_NAMES("cave card", cards);
const struct names cave_cloud_names = BOX_NAMES("cloud", clouds);
const struct names cave_part_names = BOX_NAMES("part of a beast", parts);
const struct names cave_upgrade_names = BOX_NAMES("upgrade", upgrades);
const struct names cave_exploration_names = BOX_NAMES("exploration card", explorations);
const struct names cave_faction_names = BOX_NAMES("faction", factions);
const struct names cave_ability_names = BOX_NAMES("ability", abilities);
const struct names cave_service_names = BOX_NAMES("service", endgame.services);
const struct names cave_deck_card_names = BOX_NAMES("card", deck_cards);
const struct names cave_position_names = BOX_NAMES("position", positions);

#define PRINTED NUMBER(0, MOST_PRINTED)
#define AMOUNT NUMBER(1, MOST_AMOUNT)
#define COLOUR NAME(&cave_colour_names)
#define SYMBOL_COUNTS BY_NAME(&cave_symbol_names, NUMBER(0, MOST_AMOUNT))
#define BENEFIT RECORD(struct benefit, benefit_fields)

static const struct field benefit_fields[] = {
    REQUIRED(struct benefit, effect, NAME_OR_NONE(&cave_effect_names)),
    REQUIRED(struct benefit, amount, AMOUNT),
    {0},
};

static const struct field basics_fields[] = {
    REQUIRED(struct basics, credits, PRINTED),
    REQUIRED(struct basics, income, PRINTED),
    REQUIRED(struct basics, hand, NUMBER(1, MOST_IN_HAND)),
    REQUIRED(struct basics, slots, NUMBER(1, MOST_SLOTS)),
    REQUIRED(struct basics, market, ARRAY_OF(NUMBER(1, MOST_IN_MARKET))),
    REQUIRED(struct basics, prices, BY_NAME(&cave_supply_names, PRINTED)),
    REQUIRED(struct basics, carried, NUMBER(1, MOST_CARRIED)),
    REQUIRED(struct basics, range, AMOUNT),
    REQUIRED(struct basics, wreck_fame, PRINTED),
    REQUIRED(struct basics, exit_fame, ARRAY_OF(PRINTED)),
    REQUIRED(struct basics, closing_rounds, NUMBER(0, MOST_ROUNDS)),
    {0},
};

static const struct field goal_fields[] = {
    REQUIRED(struct goal, fame, NUMBER(1, MOST_FAME)),
    OPTIONAL(struct goal, red_cards, NUMBER(-MOST_FAME, MOST_FAME)),
    OPTIONAL(struct goal, factions, NUMBER(-MOST_FAME, MOST_FAME)),
    OPTIONAL(struct goal, each_beast, NUMBER(-MOST_FAME, MOST_FAME)),
    OPTIONAL(struct goal, hiring_percent, NUMBER(0, PERCENT)),
    {0},
};

static const struct field length_fields[] = {
    REQUIRED(struct length_card, positions, NUMBER(PLAIN_STATIONS + COLOURS, MOST_POSITIONS)),
    REQUIRED(struct length_card, rounds, NUMBER(1, MOST_ROUNDS)),
    REQUIRED(struct length_card, usual_clouds, NUMBER(0, MOST_CLOUDS)),
    REQUIRED(struct length_card, most_clouds, NUMBER(0, MOST_CLOUDS)),
    REQUIRED(struct length_card, hardest_cloud, COLOUR),
    REQUIRED(struct length_card, goal_rounds, NUMBER(1, MOST_ROUNDS)),
    REQUIRED(struct length_card, goals, ARRAY_OF(RECORD(struct goal, goal_fields))),
    {0},
};

static const struct field die_fields[] = {
    REQUIRED(struct die, faces, ARRAY_OF(NUMBER(0, MOST_PIPS))),
    {0},
};

static const struct field card_fields[] = {
    REQUIRED(struct cave_card, name, LABEL),
    REQUIRED(struct cave_card, colour, COLOUR),
    OPTIONAL(struct cave_card, beast, NAME_OR_NONE(&cave_beast_names)),
    OPTIONAL(struct cave_card, station, FLAG),
    OPTIONAL(struct cave_card, test, NAME_OR_NONE(&cave_symbol_names)),
    OPTIONAL(struct cave_card, strength, PRINTED),
    OPTIONAL(struct cave_card, fame, PRINTED),
    OPTIONAL(struct cave_card, damage, NUMBER(0, MOST_DAMAGE)),
    OPTIONAL(struct cave_card, reach, NUMBER(0, MOST_REACH)),
    OPTIONAL(struct cave_card, explore, FLAG),
    {0},
};

static const struct field cloud_fields[] = {
    REQUIRED(struct cloud_card, name, LABEL),
    REQUIRED(struct cloud_card, colour, COLOUR),
    REQUIRED(struct cloud_card, harm, AMOUNT),
    REQUIRED(struct cloud_card, damage, NUMBER(1, MOST_DAMAGE)),
    {0},
};

static const struct field beast_fields[] = {
    REQUIRED(struct beast_card, colour, COLOUR),
    REQUIRED(struct beast_card, test, NAME(&cave_symbol_names)),
    REQUIRED(struct beast_card, strength, NUMBER(1, MOST_PRINTED)),
    REQUIRED(struct beast_card, fame, PRINTED),
    OPTIONAL(struct beast_card, reach, NUMBER(0, MOST_REACH)),
    {0},
};

static const struct field part_fields[] = {
    REQUIRED(struct part, name, LABEL),
    REQUIRED(struct part, beast, NAME(&cave_beast_names)),
    REQUIRED(struct part, strength, PRINTED),
    REQUIRED(struct part, damage, NUMBER(1, MOST_DAMAGE)),
    REQUIRED(struct part, trait, NAME(&trait_names)),
    REQUIRED(struct part, amount, AMOUNT),
    {0},
};

static const struct field upgrade_fields[] = {
    REQUIRED(struct upgrade, name, LABEL),
    REQUIRED(struct upgrade, copies, NUMBER(1, MOST_COPIES)),
    REQUIRED(struct upgrade, price, PRINTED),
    REQUIRED(struct upgrade, symbols, SYMBOL_COUNTS),
    OPTIONAL(struct upgrade, gives, BENEFIT),
    {0},
};

static const struct field exploration_fields[] = {
    REQUIRED(struct exploration_card, name, LABEL),
    REQUIRED(struct exploration_card, copies, NUMBER(1, MOST_COPIES)),
    OPTIONAL(struct exploration_card, beast, NAME_OR_NONE(&cave_beast_names)),
    REQUIRED(struct exploration_card, gives, BENEFIT),
    {0},
};

static const struct field ability_fields[] = {
    REQUIRED(struct ability, name, LABEL),
    OPTIONAL(struct ability, faction, NAME_OR_NONE(&cave_faction_names)),
    OPTIONAL(struct ability, permanent, FLAG),
    REQUIRED(struct ability, needs, SYMBOL_COUNTS),
    REQUIRED(struct ability, gives, BENEFIT),
    {0},
};

static const struct field faction_fields[] = {
    REQUIRED(struct label, name, LABEL),
    {0},
};

static const struct field service_fields[] = {
    REQUIRED(struct service, name, LABEL),
    REQUIRED(struct service, price, NUMBER(1, MOST_PRINTED)),
    REQUIRED(struct service, gives, BENEFIT),
    {0},
};

static const struct field endgame_fields[] = {
    REQUIRED(struct endgame, dig_price, PRINTED),
    REQUIRED(struct endgame, services, RECORDS(struct service, service_fields)),
    {0},
};

/* A file may use the names of those before it. */
static const struct field box_fields[] = {
    REQUIRED(struct box, basics, RECORD(struct basics, basics_fields)),
    REQUIRED(struct box, lengths,
             BY_NAME(&cave_length_names, RECORD(struct length_card, length_fields))),
    REQUIRED(struct box, dice, BY_NAME(&cave_colour_names, RECORD(struct die, die_fields))),
    REQUIRED(struct box, cards, RECORDS(struct cave_card, card_fields)),
    REQUIRED(struct box, clouds, RECORDS(struct cloud_card, cloud_fields)),
    REQUIRED(struct box, beasts,
             BY_NAME(&cave_beast_names, RECORD(struct beast_card, beast_fields))),
    REQUIRED(struct box, parts, RECORDS(struct part, part_fields)),
    REQUIRED(struct box, upgrades, RECORDS(struct upgrade, upgrade_fields)),
    REQUIRED(struct box, explorations, RECORDS(struct exploration_card, exploration_fields)),
    REQUIRED(struct box, factions, RECORDS(struct label, faction_fields)),
    REQUIRED(struct box, abilities, RECORDS(struct ability, ability_fields)),
    REQUIRED(struct box, endgame, RECORD(struct endgame, endgame_fields)),
    {0},
};

const struct type cave_box_type = RECORD_TYPE(struct box, box_fields);
