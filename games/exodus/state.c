/* The position's fields, and who may see each. */
#include "exodus.h"

static const struct names movement_names =
    WORDS("kind of movement", [MOVEMENT_HIDDEN] = "hidden", [MOVEMENT_REVERSE] = "reverse",
          [MOVEMENT_POWER] = "power");
static const struct names title_scorings =
    WORDS("time to score titles", [TITLES_EACH_ROUND] = "round", [TITLES_AT_END] = "end");
static const struct names stage_names = WORDS(
    "stage", [STAGE_VOTE] = "vote", [STAGE_ELECTION] = "election", [STAGE_ACTIONS] = "actions",
    [STAGE_MISSILES] = "missiles", [STAGE_CONQUEST] = "conquest", [STAGE_OVER] = "over");
static const struct names banked_sources = WORDS(
    "source of VP", [VP_BATTLES] = "battles", [VP_TITLES] = "titles", [VP_HONOURS] = "honours");

#define CUBES NUMBER(0, MOST_CUBES)
#define HEX_OR_NONE NAME_OR_NONE(&exodus_hex_names)

static const struct field option_fields[] = {
    OPTION(struct options, movement, NAME(&movement_names), "hidden",
           "Ships move in secret and at once; seat by seat, last first; or by speed."),
    OPTION(struct options, blocking, FLAG, "no",
           "Enemy ships can hold yours in their hex. It needs reverse or power movement."),
    OPTION(struct options, combat_cards, FLAG, "no",
           "Each seat draws a combat card a round, and may play one in a battle."),
    OPTION(struct options, titles, NAME(&title_scorings), "round",
           "Titles score after every round, or once at the end."),
    OPTION(struct options, fixed_colony, FLAG, "no",
           "House rule: the map fixes each starting colony, and its seat has no choice."),
    OPTION(struct options, scrap_weakest, FLAG, "no",
           "House rule: a new upgrade can replace only the weakest in its slots."),
    OPTION(struct options, short_radar, FLAG, "no",
           "House rule: radar needs an uncloaked ship in the same hex."),
    OPTION(struct options, errata, FLAG, "yes",
           "Play with the corrections that the rulebook lists under Errata."),
    {0},
};

static const struct field ship_fields[] = {
    PUBLIC(struct ship, hex, HEX_OR_NONE, .optional = true),
    PUBLIC(struct ship, damage, NUMBER(0, MOST_DAMAGE), .optional = true),
    PUBLIC(struct ship, cargo, CUBES, .optional = true),
    PUBLIC(struct ship, cloaked, FLAG, .optional = true),
    {0},
};

static const struct field blueprint_fields[] = {
    PUBLIC(struct blueprint, upgrades, PILE_OF(&exodus_upgrade_names)),
    {0},
};

static const struct field seat_fields[] = {
    PUBLIC(struct seat, goods, BY_NAME(&exodus_resource_names, NUMBER(0, MOST_CP))),
    PUBLIC(struct seat, vp, BY_NAME(&banked_sources, NUMBER(0, MOST_VP))),
    PUBLIC(struct seat, technologies, SET_OF(&exodus_technology_names)),
    PUBLIC(struct seat, blueprints,
           BY_NAME(&exodus_class_names, RECORD(struct blueprint, blueprint_fields))),
    PUBLIC(struct seat, ships, BY_NAME(&exodus_ship_names, RECORD(struct ship, ship_fields))),
    PUBLIC(struct seat, trophies, PILE_OF(&exodus_centaurian_names)),
    OWNED(struct seat, hand, PILE_OF(&exodus_combat_names), .counted = true),
    OWNED(struct seat, drawn, PILE_OF(&exodus_centaurian_names), .counted = true),
    PUBLIC(struct seat, colony_yield, NUMBER(0, MOST_ON_COUNTER), .optional = true),
    PUBLIC(struct seat, bid, NUMBER(0, MOST_CP)),
    PUBLIC(struct seat, pick, NUMBER(0, MOST_SEATS)),
    PUBLIC(struct seat, shown, NAME_OR_NONE(&exodus_action_names)),
    PUBLIC(struct seat, deciding, FLAG, .optional = true),
    PUBLIC(struct seat, played, SET_OF(&exodus_action_names)),
    PUBLIC(struct seat, reacted, CUBES),
    {0},
};

static const struct field site_fields[] = {
    PUBLIC(struct site, missile, NAME(&exodus_missile_names)),
    PUBLIC(struct site, target, HEX_OR_NONE, .optional = true),
    {0},
};

static const struct field hex_fields[] = {
    PUBLIC(struct hex, planet, &exodus_planet_type),
    PUBLIC(struct hex, cubes, BY_SEAT(CUBES)),
    PUBLIC(struct hex, sites, RECORDS(struct site, site_fields)),
    PUBLIC(struct hex, centaurian, NAME_OR_NONE(&exodus_centaurian_classes)),
    {0},
};

static const struct field motion_fields[] = {
    PUBLIC(struct motion, card, NAME(&exodus_political_names)),
    PUBLIC(struct motion, cp, NUMBER(0, MOST_VOTES)),
    {0},
};

static const struct field politics_fields[] = {
    SECRET(struct politics, draw, PILE_OF(&exodus_political_names), .counted = true),
    PUBLIC(struct politics, discard, PILE_OF(&exodus_political_names)),
    PUBLIC(struct politics, in_force, PILE_OF(&exodus_political_names)),
    PUBLIC(struct politics, removed, PILE_OF(&exodus_political_names)),
    PUBLIC(struct politics, docket, RECORDS(struct motion, motion_fields)),
    PUBLIC(struct politics, passed, NAME_OR_NONE(&exodus_political_names), .optional = true),
    {0},
};

static const struct field centaurian_deck_fields[] = {
    SECRET(struct centaurian_deck, draw, PILE_OF(&exodus_centaurian_names), .counted = true),
    SECRET(struct centaurian_deck, discard, PILE_OF(&exodus_centaurian_names), .counted = true),
    {0},
};

static const struct field combat_deck_fields[] = {
    SECRET(struct combat_deck, draw, PILE_OF(&exodus_combat_names), .counted = true),
    PUBLIC(struct combat_deck, discard, PILE_OF(&exodus_combat_names)),
    {0},
};

static const struct field trail_fields[] = {
    PUBLIC(struct trail, seat, SEAT),
    PUBLIC(struct trail, from, NAME(&exodus_hex_names)),
    PUBLIC(struct trail, to, NAME(&exodus_hex_names)),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, round, NUMBER(1, MOST_ROUNDS)),
    PUBLIC(struct state, stage, NAME(&stage_names)),
    PUBLIC(struct state, action_round, NUMBER(0, ACTION_ROUNDS)),
    PUBLIC(struct state, step, NUMBER(0, MOST_STEPS)),
    PUBLIC(struct state, speed, NUMBER(0, JUMP_SPEED)),
    PUBLIC(struct state, battle, HEX_OR_NONE),
    PUBLIC(struct state, foe, NAME_OR_NONE(&exodus_centaurian_names)),
    PUBLIC(struct state, turn_order, LIST_OF(SEAT)),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    PUBLIC(struct state, hexes, BY_NAME(&exodus_hex_names, RECORD(struct hex, hex_fields))),
    PUBLIC(struct state, market, LIST_OF(SEAT)),
    PUBLIC(struct state, last_moves, RECORDS(struct trail, trail_fields)),
    PUBLIC(struct state, politics, RECORD(struct politics, politics_fields)),
    PUBLIC(struct state, offered, PILE_OF(&exodus_bonus_names)),
    PUBLIC(struct state, bonus, NAME_OR_NONE(&exodus_bonus_names)),
    PUBLIC(struct state, centaurians,
           BY_NAME(&exodus_centaurian_classes,
                   RECORD(struct centaurian_deck, centaurian_deck_fields))),
    PUBLIC(struct state, combat, RECORD(struct combat_deck, combat_deck_fields)),
    {0},
};

const struct type exodus_state_type = RECORD_TYPE(struct state, state_fields);
