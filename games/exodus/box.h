/* What is in the box: the components, as the JSON files give them. */
#pragma once

#include "engine/game.h"

enum {
    FEWEST_SEATS = 2,
    MOST_SEATS = 6,
    MOST_ROUNDS = 20,
    MOST_HEXES = 37,
    MOST_MAPS = 5,
    MOST_PLANET_KINDS = 40,
    MOST_TILES = MOST_PLANET_KINDS * MOST_HEXES,
    MOST_TECHNOLOGIES = 48,
    MOST_CLASSES = 4,
    SHIPS_OF_A_CLASS = 2,
    MOST_SHIPS = MOST_CLASSES * SHIPS_OF_A_CLASS,
    MOST_UPGRADES = 16,
    MOST_FITTED = 11, /* on one blueprint */
    MOST_MISSILES = 6,
    MOST_BONUSES = 8,
    MOST_POLITICAL_CARDS = 64,
    MOST_CENTAURIAN_CARDS = 36,
    MOST_COMBAT_CARDS = 32,
    MOST_CUBES = 99,
    MOST_ON_COUNTER = 20,
    MOST_DICE = 9, /* of one cannon, missile or Centaurian */
    MOST_SPEED = 3,
    JUMP_SPEED = MOST_SPEED + 1, /* Hyperspace, wherever speeds are compared */
    DIE_SIDES = 6,
};

enum resource {
    CP,
    AXINIUM,
    PHASIUM,
    RESOURCES,
};

struct goods {
    int of[RESOURCES];
};

enum action {
    ACTION_RESEARCH,
    ACTION_BANK,
    ACTION_BUILD,
    ACTION_UPGRADE,
    ACTION_MINE,
    ACTION_TRADE,
    ACTIONS,
};

/* What a technology or a card does. effects.c says what each means. */
enum effect {
    /* These last, and a seat's amounts of each add up. */
    GROWTH,
    REPAIR,
    CP_REFINERY,
    AXINIUM_REFINERY,
    PHASIUM_REFINERY,
    INCOME,
    TAX,
    NO_TAX,
    BANKING,
    MINING,
    RECALL,
    THIRD_ACTION,
    REACTION_COST,
    RESEARCH_COST,
    SHIP_COST,
    UPGRADE_COST,
    RED_RATES,
    RANGE,
    DEFENSE,
    MISSILE_BAN,
    FERRY,
    CLOAK,
    DEEP_CLOAK,
    RADAR,
    LANDING,
    CENTAURIAN_DICE,
    BOUNTY,
    HEX_VP,
    COUNCIL_VP,

    /* These act once. */
    GIVE_CP,
    GIVE_AXINIUM,
    GIVE_PHASIUM,
    GIVE_CUBES,
    GIVE_VP,
    MEND,
    REPLENISH,
    DISARM,
    EFFECTS,
};

static inline bool effect_lasts(int effect)
{
    return effect < GIVE_CP;
}

enum technology_type {
    MILITARY,
    CIVILIAN,
    TRANSPORT,
    TECHNOLOGY_TYPES,
};

struct technology {
    char name[NAME_SIZE];
    int cp;
    int colour;
    bool types[TECHNOLOGY_TYPES];
    int effect, amount;    /* NONE if it only allows an upgrade or a missile */
    char needs[NAME_SIZE]; /* another technology, without which the effect does nothing */
    int needed;            /* its index, or NONE */
};

struct ship_class {
    char name[NAME_SIZE], alias[NAME_SIZE];
    char letter[2];
    struct goods price;
    int vp;
    int dice, speed; /* as printed on the blueprint */
    int singles, pairs, shields;
    int cargo;
};

enum upgrade_kind {
    CANNON,
    HEAVY_CANNON, /* takes a pair of slots */
    SHIELD,
    DRIVE,
    JUMP_DRIVE,
};

struct upgrade {
    char name[NAME_SIZE];
    int technology;
    enum upgrade_kind kind;
    int power; /* dice, hit points or hexes */
    struct goods price;
};

enum warhead {
    AGAINST_COUNTER,
    AGAINST_CUBES,
    AGAINST_PLANET,
};

struct missile {
    char name[NAME_SIZE];
    int technology;
    enum warhead warhead;
    int dice;
    struct goods price;
};

struct action_card {
    enum action top, bottom;
};

struct bonus {
    char name[NAME_SIZE];
    int action; /* NONE for Move */
};

/* CP for one unit. */
struct rates {
    int buy[RESOURCES], sell[RESOURCES];
};

struct market_space {
    struct rates white, red;
};

enum political_kind {
    LAW,
    RESOLUTION,
    EXECUTIVE,
};

enum beneficiaries {
    FOR_ALL,
    FOR_LEADERS,
    FOR_STRAGGLERS,
    FOR_SUPPORTERS,
};

/* What a political card does instead when no upkeep is to come. An amount of 0 is no change. */
struct last_round {
    int effect, amount;
    enum beneficiaries whom;
};

struct political_card {
    char name[NAME_SIZE];
    enum political_kind kind;
    int effect, amount;
    enum beneficiaries whom;
    struct last_round last_round;
};

enum centaurian_class {
    PICKET,
    CORSAIR,
    DREADNOUGHT,
    CENTAURIAN_CLASSES,
};

struct centaurian_card {
    char name[NAME_SIZE];
    enum centaurian_class class;
    int dice, hull, vp;
    int effect, amount; /* if it is cashed */
};

enum tactic {
    TACTIC_DICE,
    TACTIC_AIM,
    TACTIC_AMBUSH,
    TACTIC_ARMOUR,
    TACTIC_EVASION,
    TACTIC_SALVAGE,
    TACTIC_MENDING,
    TACTICS,
};

struct combat_card {
    char name[NAME_SIZE];
    enum tactic tactic;
    int amount;
};

struct planet {
    int resource; /* NONE if there is no planet */
    int counter, most;
    int vp;
    bool moons;
};

struct planet_kind {
    int copies;
    struct planet planet;
};

enum direction {
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTIONS,
};

/* The place of a hex on the map. The files give its names, and the rest follows. */
struct place {
    char name[NAME_SIZE], alias[NAME_SIZE];
    int q, r;             /* steps east and south-east of the centre */
    int next[DIRECTIONS]; /* NONE off the rim */
};

struct map {
    char name[NAME_SIZE];
    LIST(struct place, MOST_HEXES) hexes;
};

struct hex_labels {
    LIST(struct label, MOST_HEXES) hexes;
};

struct layout_card {
    int seats;
    int map;
    LIST(struct label, MOST_SEATS) homes, colonies;
    struct hex_labels centaurians[CENTAURIAN_CLASSES];
};

struct garrison {
    int cubes;
    LIST(int, MOST_SHIPS) ships; /* their classes */
};

struct fitting {
    int class, upgrade;
};

struct start {
    int rounds, cubes;
    struct goods goods;
    struct planet home_planet;
    struct garrison home, colony;
    LIST(struct fitting, MOST_FITTED) upgrades;
};

struct box {
    struct seats seats;
    LIST(struct technology, MOST_TECHNOLOGIES) technologies;
    LIST(struct ship_class, MOST_CLASSES) classes;
    LIST(struct upgrade, MOST_UPGRADES) upgrades;
    LIST(struct missile, MOST_MISSILES) missiles;
    struct action_card actions[ACTIONS];
    LIST(struct bonus, MOST_BONUSES) bonuses;
    LIST(struct market_space, MOST_SEATS) market;
    LIST(struct political_card, MOST_POLITICAL_CARDS) politics;
    LIST(struct centaurian_card, MOST_CENTAURIAN_CARDS) centaurians;
    LIST(struct combat_card, MOST_COMBAT_CARDS) combat;
    LIST(struct planet_kind, MOST_PLANET_KINDS) planets;
    LIST(struct map, MOST_MAPS) maps;
    LIST(struct layout_card, MOST_SEATS) layouts;
    struct start start;

    /* Derived from those, for this many seats. */
    LIST(struct place, MOST_HEXES) hexes;
    int radius, council;
    int homes[MOST_SEATS], colonies[MOST_SEATS];
    int guards[MOST_HEXES]; /* the class of Centaurian that starts there, or NONE */
    LIST(struct label, MOST_SHIPS) ships;
    LIST(int, MOST_TECHNOLOGIES) with_effect[EFFECTS]; /* the technologies that have each */
    enum action bottoms[ACTIONS];                      /* a card goes by its top half */
};

/* box.c */
extern const struct type exodus_box_type, exodus_planet_type;
extern const struct names exodus_resource_names, exodus_action_names, exodus_colour_names,
    exodus_type_names, exodus_political_kinds, exodus_centaurian_classes;
extern const struct names exodus_technology_names, exodus_class_names, exodus_ship_names,
    exodus_upgrade_names, exodus_missile_names, exodus_bonus_names, exodus_political_names,
    exodus_centaurian_names, exodus_combat_names, exodus_hex_names;

/* prepare.c */
bool exodus_prepare(struct box *box, struct flaw *flaw);
