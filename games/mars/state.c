/* The position's fields, and who may see each. */
#include "mars.h"

const struct names mars_target_names = WORDS("target", "10", "12", "15");
const struct names mars_step_names =
    WORDS("step", [STEP_EVENTS] = "events", [STEP_RESEARCH] = "research", [STEP_SUPPLY] = "supply",
          [STEP_PRODUCTION] = "production", [STEP_CARDS] = "cards", [STEP_CONFLICT] = "conflict",
          [STEP_TRADE] = "trade", [STEP_CONSTRUCTION] = "construction", [STEP_END] = "end");
const struct names mars_leaning_names =
    WORDS("leaning", [LEANS_TO_MINING] = "mining", [LEANS_TO_WAR] = "war",
          [LEANS_TO_RESEARCH] = "research");
static const struct names purposes =
    WORDS("choice", [CHOOSE_EVENT] = "event", [CHOOSE_CARD] = "card", [CHOOSE_SUPPLY] = "supply",
          [CHOOSE_MATERIAL] = "material", [CHOOSE_CONTRACT] = "contract", [CHOOSE_RUIN] = "ruin",
          [CHOOSE_LOST_COLONIST] = "lost-colonist", [CHOOSE_LOST_CARD] = "lost-card",
          [CHOOSE_SUPREMACY] = "supremacy");
static const struct names deck_names = WORDS("deck", "1", "2");

#define MATERIAL_SET SET_OF(&mars_material_names)
#define BY_BUILDING BY_NAME(&mars_building_names, NUMBER(0, MOST_TILES))
#define GOODS BY_NAME(&mars_material_names, NUMBER(0, MOST_HAND))

static const struct field option_fields[] = {
    OPTION(struct options, target, NAME(&mars_target_names), "10",
           "The points that win, at the end of a round."),
    OPTION(struct options, early_draws, FLAG, "yes",
           "A turn's draws are dealt as the round opens, so that its report shows them."),
    OPTION(struct options, rising_costs, FLAG, "yes",
           "Buildings other than habitations carry a surcharge that grows with a seat's points."),
    OPTION(struct options, truce, FLAG, "no",
           "A beaten seat is safe until its turn from other attackers that have more points."),
    OPTION(struct options, colonist_floor, FLAG, "no",
           "A colony's last few colonists cannot be destroyed."),
    OPTION(struct options, new_contracts_only, FLAG, "no",
           "The communication supremacy steals only a contract that its winner lacks."),
    OPTION(struct options, card_theft, FLAG, "no",
           "The winner of a major research conflict takes an R&D card at random."),
    OPTION(struct options, safe_mines, FLAG, "no", "The drafted mines cannot be destroyed."),
    OPTION(struct options, errata, FLAG, "yes", "The corrections that the rulebook lists apply."),
    {0},
};

static const struct field colony_fields[] = {
    PUBLIC(struct colony, points, NUMBER(0, MOST_POINTS)),
    PUBLIC(struct colony, colonists, NUMBER(0, MOST_COLONISTS)),
    PUBLIC(struct colony, built, BY_BUILDING),
    PUBLIC(struct colony, drafted, BY_NAME(&mars_material_names, NUMBER(0, MOST_MINES))),
    PUBLIC(struct colony, active, BY_BUILDING),
    PUBLIC(struct colony, extra, BY_NAME(&mars_kind_names, NUMBER(0, MOST_COLONISTS))),
    OWNED(struct colony, hand, PILE_OF(&mars_material_names), .counted = true),
    OWNED(struct colony, stored, PILE_OF(&mars_material_names), .counted = true),
    OWNED(struct colony, cards, PILE_OF(&mars_card_names), .counted = true),
    PUBLIC(struct colony, in_play, PILE_OF(&mars_card_names)),
    OWNED(struct colony, dealt, PILE_OF(&mars_thing_names), .counted = true),
    OWNED(struct colony, first_materials, GOODS),
    PUBLIC(struct colony, skips, NUMBER(0, MOST_SKIPS)),
    PUBLIC(struct colony, jammed, MATERIAL_SET),
    PUBLIC(struct colony, beaten_by, SEAT_OR_NONE),
    PUBLIC(struct colony, swapped, SET_OF(&seat_names)),
    PUBLIC(struct colony, choosing, NAME_OR_NONE(&purposes)),
    OWNED(struct colony, options, PILE_OF(&mars_thing_names), .counted = true),
    OWNED(struct colony, leaning, NAME(&mars_leaning_names)),
    {0},
};

static const struct field turn_fields[] = {
    PUBLIC(struct turn, seat, SEAT_OR_NONE),
    PUBLIC(struct turn, step, NAME(&mars_step_names)),
    PUBLIC(struct turn, event, NAME_OR_NONE(&mars_event_names)),
    PUBLIC(struct turn, attacks, PILE_OF(&mars_kind_names)),
    PUBLIC(struct turn, discount, NUMBER(0, MOST_DISCOUNT)),
    PUBLIC(struct turn, recruited, FLAG),
    PUBLIC(struct turn, borrowed, MATERIAL_SET),
    PUBLIC(struct turn, barred, MATERIAL_SET),
    {0},
};

static const struct field conflict_fields[] = {
    PUBLIC(struct conflict, kind, NAME_OR_NONE(&mars_kind_names)),
    PUBLIC(struct conflict, attacker, SEAT_OR_NONE),
    PUBLIC(struct conflict, defender, SEAT_OR_NONE),
    PUBLIC(struct conflict, declared, FLAG),
    {0},
};

static const struct field proposal_fields[] = {
    PUBLIC(struct proposal, from, SEAT_OR_NONE),
    PUBLIC(struct proposal, gives, GOODS),
    PUBLIC(struct proposal, gets, GOODS),
    {0},
};

static const struct field event_deck_fields[] = {
    SECRET(struct event_deck, draw, PILE_OF(&mars_event_names), .counted = true),
    PUBLIC(struct event_deck, discard, PILE_OF(&mars_event_names)),
    {0},
};

static const struct field research_deck_fields[] = {
    SECRET(struct research_deck, draw, PILE_OF(&mars_card_names), .counted = true),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, round, NUMBER(1, MOST_ROUNDS)),
    PUBLIC(struct state, first, SEAT),
    PUBLIC(struct state, founding, FLAG),
    PUBLIC(struct state, overtime, FLAG),
    PUBLIC(struct state, over, FLAG),
    PUBLIC(struct state, removed, MATERIAL_SET),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct colony, colony_fields))),
    PUBLIC(struct state, supremacies, BY_NAME(&mars_kind_names, SEAT_OR_NONE)),
    PUBLIC(struct state, unclaimed, SET_OF(&mars_kind_names)),
    SECRET(struct state, supply, PILE_OF(&mars_material_names), .counted = true),
    PUBLIC(struct state, events, RECORD(struct event_deck, event_deck_fields)),
    PUBLIC(struct state, research,
           BY_NAME(&deck_names, RECORD(struct research_deck, research_deck_fields))),
    PUBLIC(struct state, turn, RECORD(struct turn, turn_fields)),
    PUBLIC(struct state, conflict, RECORD(struct conflict, conflict_fields)),
    PUBLIC(struct state, proposal, RECORD(struct proposal, proposal_fields)),
    PUBLIC(struct state, rivals, LIST_OF(SEAT)),
    {0},
};

const struct type mars_state_type = RECORD_TYPE(struct state, state_fields);
