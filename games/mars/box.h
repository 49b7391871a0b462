/* The components, as the JSON files give them. */
#pragma once

#include "engine/game.h"

enum {
    FEWEST_SEATS = 2,
    MOST_SEATS = 4,
    MOST_LEVELS = 4,
    MOST_TILES = 9,
    MOST_MINES = 6, /* in a colony */
    MOST_COLONISTS = 30,
    MOST_HAND = 60,
    MOST_CARDS = 64, /* events; and R&D cards, both decks together */
    MOST_SUPPLY_COPIES = 12,
    MOST_AMOUNT = 9,
    MOST_ROUNDS = 200,
    MOST_SURCHARGES = 16,
    DECKS = 2,
};

enum material {
    CARBON,
    WATER,
    OXYGEN,
    SILICON,
    MATERIALS,
};
#define FOR_EACH_MATERIAL(material) for (int material = 0; material < MATERIALS; material++)

struct goods {
    int of[MATERIALS];
};

/* What colonists are assigned to, and conflicts and supremacies are about. */
enum kind {
    HABITATION,
    POWER,
    SILO,
    COMMUNICATION,
    MILITARY,
    RESEARCH,
    SPACEPORT,
    MINE,
    KINDS,
};

/* A building is one of the kinds before MINE, or the mine or the contract for a material. */
enum {
    FIRST_MINE = MINE,
    FIRST_CONTRACT = FIRST_MINE + MATERIALS,
    BUILDINGS = FIRST_CONTRACT + MATERIALS,
};
#define FOR_EACH_BUILDING(building) for (int building = 0; building < BUILDINGS; building++)

/* Whatever a seat may have to choose among: the buildings, then these, then the R&D cards. */
enum {
    ANY_MINE = BUILDINGS,
    FIRST_MATERIAL,
    FIRST_EVENT = FIRST_MATERIAL + MATERIALS,
    MOST_THINGS = FIRST_EVENT + 2 * MOST_CARDS,
};

struct level {
    struct goods cost;
    int tiles;
};

struct building {
    LIST(struct level, MOST_LEVELS) levels;
};

enum event_effect {
    EVENT_DEPOSIT,
    EVENT_COLONISTS,
    EVENT_MINOR_CONFLICT,
    EVENT_MAJOR_CONFLICT,
    EVENT_SUPREMACY,
    EVENT_CONTEST,
};

struct event {
    char name[NAME_SIZE], alias[NAME_SIZE];
    int copies;
    enum event_effect effect;
    int material, kind; /* or NONE */
};

enum card_effect {
    CARD_GAIN,
    CARD_REQUISITION,
    CARD_SUPPLY,
    CARD_COLONISTS,
    CARD_DISCOUNT,
    CARD_BARTER,
    CARD_ESPIONAGE,
    CARD_SABOTAGE,

    /* From here on a card is permanent. */
    CARD_BONUS,
    CARD_ENERGY,
    CARD_STORAGE,
    CARD_PRODUCTION,
    CARD_POINTS,
    CARD_BUNKER,
    CARD_EFFECTS,
};

struct card {
    char name[NAME_SIZE];
    int deck; /* from 1 */
    int copies;
    enum card_effect effect;
    int material, kind; /* or NONE */
    int amount;
};

struct basics {
    int rounds;
    int colonists, fewest_colonists;
    struct goods colonist_cost;
    int mine_slots, drafted_mines, first_materials;
    int supply_copies;
    int energy, plant_energy;
    int hand_limit, silo_room;
    int trade_rate, contract_rate;
    int most_stake;
    LIST(int, MOST_SURCHARGES) surcharges; /* by points, from 0; the last holds from there on */
    int surcharge_room;                    /* more to the hand limit, while a surcharge is due */
};

struct thing {
    char name[NAME_SIZE], alias[NAME_SIZE];
};

struct box {
    struct seats seats;
    struct basics basics;
    struct building buildings[BUILDINGS];
    LIST(struct event, MOST_CARDS) events;
    LIST(struct card, MOST_CARDS) cards;

    LIST(struct thing, MOST_THINGS) things; /* derived */
};

extern const struct type mars_box_type;
extern const struct names mars_material_names, mars_kind_names, mars_building_names,
    mars_event_names, mars_card_names, mars_thing_names;

bool mars_prepare(struct box *box, struct flaw *flaw);

static inline bool is_mine(int thing)
{
    return thing >= FIRST_MINE && thing < FIRST_CONTRACT;
}

static inline bool is_contract(int thing)
{
    return thing >= FIRST_CONTRACT && thing < BUILDINGS;
}

static inline bool has_levels(int building)
{
    return building < SPACEPORT;
}

/* Of ANY_MINE, or of a building that is no contract. */
static inline enum kind kind_of(int thing)
{
    return thing < FIRST_MINE ? (enum kind)thing : MINE;
}

static inline int thing_of_kind(int kind)
{
    return kind == MINE ? ANY_MINE : kind;
}

static inline bool is_fought_over(int kind)
{
    return kind == MILITARY || kind == COMMUNICATION || kind == RESEARCH;
}

static inline bool has_supremacy(int kind)
{
    return kind != NONE && kind != SPACEPORT;
}

static inline bool is_permanent(const struct card *card)
{
    return card->effect >= CARD_BONUS;
}

static inline int goods_total(const struct goods *goods)
{
    return goods->of[CARBON] + goods->of[WATER] + goods->of[OXYGEN] + goods->of[SILICON];
}

static inline bool is_conflict(const struct event *event)
{
    return event->effect == EVENT_MINOR_CONFLICT || event->effect == EVENT_MAJOR_CONFLICT;
}

static inline bool is_windfall(const struct event *event)
{
    return event->effect == EVENT_DEPOSIT || event->effect == EVENT_COLONISTS;
}

static inline bool is_aimed(const struct card *card)
{
    return card->effect == CARD_ESPIONAGE || card->effect == CARD_SABOTAGE;
}
