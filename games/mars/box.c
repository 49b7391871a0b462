/* The format of the component files. */
#include "box.h"

const struct names mars_material_names = WORDS(
    "material", [CARBON] = "carbon", [WATER] = "water", [OXYGEN] = "oxygen", [SILICON] = "silicon");

#define SIMPLE_BUILDINGS                                                                           \
    [HABITATION] = "habitation", [POWER] = "power", [SILO] = "silo",                               \
    [COMMUNICATION] = "communication", [MILITARY] = "military", [RESEARCH] = "research",           \
    [SPACEPORT] = "spaceport"

const struct names mars_kind_names = WORDS("kind of building", SIMPLE_BUILDINGS, [MINE] = "mine");
const struct names mars_building_names =
    WORDS("building", SIMPLE_BUILDINGS, [FIRST_MINE] = "carbon-mine", "water-mine", "oxygen-mine",
          "silicon-mine", [FIRST_CONTRACT] = "carbon-contract", "water-contract", "oxygen-contract",
          "silicon-contract");
const struct names mars_event_names = BOX_NAMES_AND_ALIASES("event", events);
const struct names mars_card_names = BOX_NAMES("research card", cards);
const struct names mars_thing_names = BOX_NAMES_AND_ALIASES("card or building", things);

static const struct names event_effects =
    WORDS("effect", [EVENT_DEPOSIT] = "deposit", [EVENT_COLONISTS] = "colonists",
          [EVENT_MINOR_CONFLICT] = "minor-conflict", [EVENT_MAJOR_CONFLICT] = "major-conflict",
          [EVENT_SUPREMACY] = "supremacy", [EVENT_CONTEST] = "contest");
static const struct names card_effects =
    WORDS("effect", [CARD_GAIN] = "gain", [CARD_REQUISITION] = "requisition",
          [CARD_SUPPLY] = "supply", [CARD_COLONISTS] = "colonists", [CARD_DISCOUNT] = "discount",
          [CARD_BARTER] = "barter", [CARD_ESPIONAGE] = "espionage", [CARD_SABOTAGE] = "sabotage",
          [CARD_BONUS] = "bonus", [CARD_ENERGY] = "energy", [CARD_STORAGE] = "storage",
          [CARD_PRODUCTION] = "production", [CARD_POINTS] = "points", [CARD_BUNKER] = "bunker");

#define AMOUNT(least) NUMBER(least, MOST_AMOUNT)
#define COST BY_NAME(&mars_material_names, AMOUNT(0))

static const struct field basic_fields[] = {
    REQUIRED(struct basics, rounds, NUMBER(1, MOST_ROUNDS)),
    REQUIRED(struct basics, colonists, NUMBER(1, MOST_COLONISTS)),
    REQUIRED(struct basics, fewest_colonists, NUMBER(0, MOST_COLONISTS)),
    REQUIRED(struct basics, colonist_cost, COST),
    REQUIRED(struct basics, mine_slots, NUMBER(1, MOST_MINES)),
    REQUIRED(struct basics, drafted_mines, NUMBER(1, MOST_MINES)),
    REQUIRED(struct basics, first_materials, AMOUNT(1)),
    REQUIRED(struct basics, supply_copies, NUMBER(1, MOST_SUPPLY_COPIES)),
    REQUIRED(struct basics, energy, AMOUNT(0)),
    REQUIRED(struct basics, plant_energy, AMOUNT(1)),
    REQUIRED(struct basics, hand_limit, NUMBER(1, MOST_HAND)),
    REQUIRED(struct basics, silo_room, AMOUNT(0)),
    REQUIRED(struct basics, trade_rate, AMOUNT(1)),
    REQUIRED(struct basics, contract_rate, AMOUNT(1)),
    REQUIRED(struct basics, most_stake, AMOUNT(0)),
    OPTIONAL(struct basics, surcharges, LIST_OF(AMOUNT(0))),
    OPTIONAL(struct basics, surcharge_room, AMOUNT(0)),
    {0},
};

static const struct field level_fields[] = {
    REQUIRED(struct level, cost, COST),
    REQUIRED(struct level, tiles, NUMBER(1, MOST_TILES)),
    {0},
};

static const struct field building_fields[] = {
    REQUIRED(struct building, levels, RECORDS(struct level, level_fields)),
    {0},
};

static const struct field event_fields[] = {
    REQUIRED(struct event, name, LABEL),
    OPTIONAL(struct event, alias, LABEL),
    REQUIRED(struct event, copies, AMOUNT(1)),
    REQUIRED(struct event, effect, NAME(&event_effects)),
    OPTIONAL(struct event, material, NAME_OR_NONE(&mars_material_names)),
    OPTIONAL(struct event, kind, NAME_OR_NONE(&mars_kind_names)),
    {0},
};

static const struct field card_fields[] = {
    REQUIRED(struct card, name, LABEL),
    REQUIRED(struct card, deck, NUMBER(1, DECKS)),
    REQUIRED(struct card, copies, AMOUNT(1)),
    REQUIRED(struct card, effect, NAME(&card_effects)),
    OPTIONAL(struct card, material, NAME_OR_NONE(&mars_material_names)),
    OPTIONAL(struct card, kind, NAME_OR_NONE(&mars_kind_names)),
    OPTIONAL(struct card, amount, AMOUNT(1)),
    {0},
};

static const struct field box_fields[] = {
    REQUIRED(struct box, basics, RECORD(struct basics, basic_fields)),
    REQUIRED(struct box, buildings,
             BY_NAME(&mars_building_names, RECORD(struct building, building_fields))),
    REQUIRED(struct box, events, RECORDS(struct event, event_fields)),
    REQUIRED(struct box, cards, RECORDS(struct card, card_fields)),
    {0},
};

const struct type mars_box_type = RECORD_TYPE(struct box, box_fields);
