/* The format of the component files. */
#include "exodus.h"

enum {
    MOST_PRICE = 99,
    MOST_AMOUNT = 99,
    MOST_PRINTED_VP = 99,
    MOST_HULL = 20,
    MOST_CARGO = 9,
    MOST_SINGLES = 2,
    MOST_PAIRS = 2,
    MOST_SHIELDS = 3,
};

/* A full blueprint, its drive, and the upgrade that is about to displace one. */
G_STATIC_ASSERT(MOST_SINGLES + 2 * MOST_PAIRS + MOST_SHIELDS + 1 + 1 <= MOST_FITTED);

const struct names exodus_resource_names =
    WORDS("resource", [CP] = "cp", [AXINIUM] = "axinium", [PHASIUM] = "phasium");
const struct names exodus_action_names = WORDS(
    "action", [ACTION_RESEARCH] = "research", [ACTION_BANK] = "bank", [ACTION_BUILD] = "build",
    [ACTION_UPGRADE] = "upgrade", [ACTION_MINE] = "mine", [ACTION_TRADE] = "trade");
const struct names exodus_colour_names =
    WORDS("colour", "blue", "orange", "grey", "brown", "white");
const struct names exodus_type_names =
    WORDS("type", [MILITARY] = "military", [CIVILIAN] = "civilian", [TRANSPORT] = "transport");
const struct names exodus_political_kinds =
    WORDS("kind", [LAW] = "law", [RESOLUTION] = "resolution", [EXECUTIVE] = "executive");
const struct names exodus_centaurian_classes =
    WORDS("class", [PICKET] = "picket", [CORSAIR] = "corsair", [DREADNOUGHT] = "dreadnought");

static const struct names upgrade_kinds =
    WORDS("kind", [CANNON] = "cannon", [HEAVY_CANNON] = "heavy-cannon", [SHIELD] = "shield",
          [DRIVE] = "drive", [JUMP_DRIVE] = "jump-drive");
static const struct names warheads = WORDS("warhead", [AGAINST_COUNTER] = "counter",
                                           [AGAINST_CUBES] = "cubes", [AGAINST_PLANET] = "planet");
static const struct names beneficiaries =
    WORDS("group", [FOR_ALL] = "all", [FOR_LEADERS] = "leaders", [FOR_STRAGGLERS] = "stragglers",
          [FOR_SUPPORTERS] = "supporters");

const struct names exodus_technology_names = BOX_NAMES("technology", technologies);
const struct names exodus_class_names = BOX_NAMES_AND_ALIASES("class of ship", classes);
const struct names exodus_ship_names = BOX_NAMES("ship", ships);
const struct names exodus_upgrade_names = BOX_NAMES("upgrade", upgrades);
const struct names exodus_missile_names = BOX_NAMES("missile", missiles);
const struct names exodus_bonus_names = BOX_NAMES("bonus action", bonuses);
const struct names exodus_political_names = BOX_NAMES("political card", politics);
const struct names exodus_centaurian_names = BOX_NAMES("Centaurian card", centaurians);
const struct names exodus_combat_names = BOX_NAMES("combat card", combat);
const struct names exodus_hex_names = BOX_NAMES_AND_ALIASES("hex", hexes);
static const struct names map_names = BOX_NAMES("map", maps);

#define PRICE BY_NAME(&exodus_resource_names, NUMBER(0, MOST_PRICE))
#define AMOUNT NUMBER(-MOST_AMOUNT, MOST_AMOUNT)
#define PRINTED_VP NUMBER(0, MOST_PRINTED_VP)

static const struct field technology_fields[] = {
    REQUIRED(struct technology, name, LABEL),
    REQUIRED(struct technology, cp, NUMBER(0, MOST_PRICE)),
    REQUIRED(struct technology, colour, NAME(&exodus_colour_names)),
    REQUIRED(struct technology, types, SET_OF(&exodus_type_names)),
    OPTIONAL(struct technology, effect, NAME_OR_NONE(&exodus_effect_names)),
    OPTIONAL(struct technology, amount, AMOUNT),
    OPTIONAL(struct technology, needs, LABEL),
    {0},
};

static const struct field class_fields[] = {
    REQUIRED(struct ship_class, name, LABEL),
    OPTIONAL(struct ship_class, alias, LABEL),
    REQUIRED(struct ship_class, letter, LABEL),
    REQUIRED(struct ship_class, price, PRICE),
    REQUIRED(struct ship_class, vp, PRINTED_VP),
    REQUIRED(struct ship_class, dice, NUMBER(1, MOST_DICE)),
    REQUIRED(struct ship_class, speed, NUMBER(1, MOST_SPEED)),
    REQUIRED(struct ship_class, singles, NUMBER(0, MOST_SINGLES)),
    REQUIRED(struct ship_class, pairs, NUMBER(0, MOST_PAIRS)),
    REQUIRED(struct ship_class, shields, NUMBER(0, MOST_SHIELDS)),
    REQUIRED(struct ship_class, cargo, NUMBER(0, MOST_CARGO)),
    {0},
};

static const struct field upgrade_fields[] = {
    REQUIRED(struct upgrade, name, LABEL),
    REQUIRED(struct upgrade, technology, NAME(&exodus_technology_names)),
    REQUIRED(struct upgrade, kind, NAME(&upgrade_kinds)),
    OPTIONAL(struct upgrade, power, NUMBER(1, MOST_DICE)),
    REQUIRED(struct upgrade, price, PRICE),
    {0},
};

static const struct field missile_fields[] = {
    REQUIRED(struct missile, name, LABEL),
    REQUIRED(struct missile, technology, NAME(&exodus_technology_names)),
    REQUIRED(struct missile, warhead, NAME(&warheads)),
    REQUIRED(struct missile, dice, NUMBER(1, MOST_DICE)),
    REQUIRED(struct missile, price, PRICE),
    {0},
};

static const struct field action_card_fields[] = {
    REQUIRED(struct action_card, top, NAME(&exodus_action_names)),
    REQUIRED(struct action_card, bottom, NAME(&exodus_action_names)),
    {0},
};

static const struct field bonus_fields[] = {
    REQUIRED(struct bonus, name, LABEL),
    REQUIRED(struct bonus, action, NAME_OR_NONE(&exodus_action_names)),
    {0},
};

static const struct field rate_fields[] = {
    REQUIRED(struct rates, buy, PRICE),
    REQUIRED(struct rates, sell, PRICE),
    {0},
};

static const struct field space_fields[] = {
    REQUIRED(struct market_space, white, RECORD(struct rates, rate_fields)),
    REQUIRED(struct market_space, red, RECORD(struct rates, rate_fields)),
    {0},
};

static const struct field last_round_fields[] = {
    REQUIRED(struct last_round, effect, NAME(&exodus_effect_names)),
    REQUIRED(struct last_round, amount, AMOUNT),
    OPTIONAL(struct last_round, whom, NAME(&beneficiaries)),
    {0},
};

static const struct field political_fields[] = {
    REQUIRED(struct political_card, name, LABEL),
    REQUIRED(struct political_card, kind, NAME(&exodus_political_kinds)),
    REQUIRED(struct political_card, effect, NAME(&exodus_effect_names)),
    REQUIRED(struct political_card, amount, AMOUNT),
    OPTIONAL(struct political_card, whom, NAME(&beneficiaries)),
    OPTIONAL(struct political_card, last_round, RECORD(struct last_round, last_round_fields)),
    {0},
};

static const struct field centaurian_fields[] = {
    REQUIRED(struct centaurian_card, name, LABEL),
    REQUIRED(struct centaurian_card, class, NAME(&exodus_centaurian_classes)),
    REQUIRED(struct centaurian_card, dice, NUMBER(1, MOST_DICE)),
    REQUIRED(struct centaurian_card, hull, NUMBER(1, MOST_HULL)),
    REQUIRED(struct centaurian_card, vp, PRINTED_VP),
    REQUIRED(struct centaurian_card, effect, NAME(&exodus_effect_names)),
    REQUIRED(struct centaurian_card, amount, NUMBER(1, MOST_AMOUNT)),
    {0},
};

static const struct field combat_fields[] = {
    REQUIRED(struct combat_card, name, LABEL),
    REQUIRED(struct combat_card, tactic, NAME(&exodus_tactic_names)),
    REQUIRED(struct combat_card, amount, NUMBER(1, MOST_DICE)),
    {0},
};

static const struct field planet_fields[] = {
    REQUIRED(struct planet, resource, NAME_OR_NONE(&exodus_resource_names)),
    REQUIRED(struct planet, counter, NUMBER(0, MOST_ON_COUNTER)),
    OPTIONAL(struct planet, most, NUMBER(0, MOST_ON_COUNTER)),
    REQUIRED(struct planet, vp, PRINTED_VP),
    OPTIONAL(struct planet, moons, FLAG),
    {0},
};

const struct type exodus_planet_type = RECORD_TYPE(struct planet, planet_fields);

static const struct field planet_kind_fields[] = {
    REQUIRED(struct planet_kind, copies, NUMBER(1, MOST_HEXES)),
    REQUIRED(struct planet_kind, planet, &exodus_planet_type),
    {0},
};

static const struct field place_fields[] = {
    REQUIRED(struct place, name, LABEL),
    OPTIONAL(struct place, alias, LABEL),
    {0},
};

static const struct field map_fields[] = {
    REQUIRED(struct map, name, LABEL),
    REQUIRED(struct map, hexes, RECORDS(struct place, place_fields)),
    {0},
};

static const struct field hex_label_fields[] = {
    REQUIRED(struct hex_labels, hexes, LABELS),
    {0},
};

static const struct field layout_fields[] = {
    REQUIRED(struct layout_card, seats, NUMBER(FEWEST_SEATS, MOST_SEATS)),
    REQUIRED(struct layout_card, map, NAME(&map_names)),
    REQUIRED(struct layout_card, homes, LABELS),
    REQUIRED(struct layout_card, colonies, LABELS),
    REQUIRED(struct layout_card, centaurians,
             BY_NAME(&exodus_centaurian_classes, RECORD(struct hex_labels, hex_label_fields))),
    {0},
};

static const struct field garrison_fields[] = {
    REQUIRED(struct garrison, cubes, NUMBER(0, MOST_CUBES)),
    REQUIRED(struct garrison, ships, PILE_OF(&exodus_class_names)),
    {0},
};

static const struct field fitting_fields[] = {
    REQUIRED(struct fitting, class, NAME(&exodus_class_names)),
    REQUIRED(struct fitting, upgrade, NAME(&exodus_upgrade_names)),
    {0},
};

static const struct field start_fields[] = {
    REQUIRED(struct start, rounds, NUMBER(1, MOST_ROUNDS)),
    REQUIRED(struct start, cubes, NUMBER(1, MOST_CUBES)),
    REQUIRED(struct start, goods, PRICE),
    REQUIRED(struct start, home_planet, &exodus_planet_type),
    REQUIRED(struct start, home, RECORD(struct garrison, garrison_fields)),
    REQUIRED(struct start, colony, RECORD(struct garrison, garrison_fields)),
    REQUIRED(struct start, upgrades, RECORDS(struct fitting, fitting_fields)),
    {0},
};

/* A file may use the names of those before it. */
static const struct field box_fields[] = {
    REQUIRED(struct box, technologies, RECORDS(struct technology, technology_fields)),
    REQUIRED(struct box, classes, RECORDS(struct ship_class, class_fields), .filled = true),
    REQUIRED(struct box, upgrades, RECORDS(struct upgrade, upgrade_fields)),
    REQUIRED(struct box, missiles, RECORDS(struct missile, missile_fields)),
    REQUIRED(struct box, actions, ARRAY_OF(RECORD(struct action_card, action_card_fields))),
    REQUIRED(struct box, bonuses, RECORDS(struct bonus, bonus_fields)),
    REQUIRED(struct box, market, RECORDS(struct market_space, space_fields)),
    REQUIRED(struct box, politics, RECORDS(struct political_card, political_fields)),
    REQUIRED(struct box, centaurians, RECORDS(struct centaurian_card, centaurian_fields)),
    REQUIRED(struct box, combat, RECORDS(struct combat_card, combat_fields)),
    REQUIRED(struct box, planets, RECORDS(struct planet_kind, planet_kind_fields)),
    REQUIRED(struct box, maps, RECORDS(struct map, map_fields)),
    REQUIRED(struct box, layouts, RECORDS(struct layout_card, layout_fields)),
    REQUIRED(struct box, start, RECORD(struct start, start_fields)),
    {0},
};

const struct type exodus_box_type = RECORD_TYPE(struct box, box_fields);
