/* The position's fields, and who may see each. */
#include "cave.h"

const struct names cave_side_names = WORDS("side", [LEFT] = "left", [RIGHT] = "right");

static const struct names mode_names =
    WORDS("mode", [MODE_COMPETITIVE] = "competitive", [MODE_TEAM] = "team", [MODE_SOLO] = "solo",
          [MODE_COOP] = "coop");
static const struct names answers = WORDS("answer", [false] = "no", [true] = "yes");
static const struct names entry_names =
    WORDS("way of entering", [ENTRY_WHEN_CLOSED] = "closed", [ENTRY_FROM_DECK] = "deck");
static const struct names limp_names =
    WORDS("stage of limping", [LIMP_NO] = "no", [LIMP_DUE] = "due", [LIMP_SERVED] = "served");

#define DAMAGE NUMBER(0, MOST_DAMAGE)

static const struct field option_fields[] = {
    OPTION(struct options, mode, NAME(&mode_names), NULL,
           "Who plays against whom. It is solo for one seat, and otherwise competitive."),
    OPTION(struct options, length, NAME(&cave_length_names), "standard",
           "A cave of 8, 12 or 16 positions."),
    OPTION(struct options, red_cards, NAME(&answers), NULL,
           "The cave ends in a stretch of the hardest cards. It does in an extended game."),
    OPTION(struct options, clouds, NUMBER(0, MOST_CLOUDS), NULL,
           "Particle clouds in the decks. By length there are 1, 2 or 3, and at most 1, 3 or 6."),
    OPTION(struct options, factions, FLAG, "no", "Each seat has abilities to activate."),
    OPTION(struct options, nathus, FLAG, "no", "The Flying Nathus is in play, with its cards."),
    OPTION(struct options, ooze, FLAG, "no", "The Acid Ooze is in play, with its cards."),
    OPTION(struct options, skeleton, FLAG, "no",
           "The Flying Ice Skeleton is in play, with its cards."),
    OPTION(struct options, beast_entry, NAME(&entry_names), "closed",
           "A beast enters when the cave is closed, or when its card is drawn from the deck."),
    OPTION(struct options, shared_places, FLAG, "yes",
           "Fliers that leave in one round share the fame of their places."),
    OPTION(struct options, target, NUMBER(0, MOST_FAME), "0",
           "The fame that solo or coop must reach. 0 takes the usual one for these options."),
    OPTION(struct options, fly_together, FLAG, "no",
           "All lay, shop and fire before any flies. It is on in a match made at balanced pace."),
    OPTION(struct options, digging, FLAG, "yes",
           "Cards left in hand when the cave closes can be dug into it, for credits."),
    OPTION(struct options, hiring, FLAG, "yes",
           "Once the cave is closed, credits hire help anywhere."),
    OPTION(struct options, closing_passage, FLAG, "no",
           "The passage that a missile opens in a cloud closes when the round ends."),
    OPTION(struct options, withheld_fame, FLAG, "no",
           "A flier that did not move on its last turn gains no fame from a beast's attack."),
    OPTION(struct options, beast_at_front, FLAG, "no",
           "While the cave is open, beasts start and turn round at its front and not at the exit."),
    OPTION(struct options, errata, FLAG, "yes",
           "The corrections that the rulebook lists are in force."),
    {0},
};

static const struct field fitting_fields[] = {
    PUBLIC(struct fitting, upgrade, NAME(&cave_upgrade_names)),
    PUBLIC(struct fitting, disabled, FLAG, .optional = true),
    {0},
};

static const struct field surge_fields[] = {
    PUBLIC(struct benefit, effect, NAME(&cave_effect_names)),
    PUBLIC(struct benefit, amount, NUMBER(1, MOST_DAMAGE)),
    {0},
};

static const struct field flier_fields[] = {
    PUBLIC(struct flier, position, NUMBER(ENTRANCE, MOST_POSITIONS + 1)),
    PUBLIC(struct flier, side, NAME(&cave_side_names)),
    PUBLIC(struct flier, fame, NUMBER(0, MOST_FAME)),
    PUBLIC(struct flier, credits, NUMBER(0, MOST_CREDITS)),
    PUBLIC(struct flier, missiles, NUMBER(0, MOST_CARRIED)),
    PUBLIC(struct flier, boosters, NUMBER(0, MOST_CARRIED)),
    PUBLIC(struct flier, upgrades, RECORDS(struct fitting, fitting_fields)),
    OWNED(struct flier, hand, PILE_OF(&cave_deck_card_names), .counted = true),
    OWNED(struct flier, spares, PILE_OF(&cave_card_names), .counted = true),
    OWNED(struct flier, explorations, PILE_OF(&cave_exploration_names), .counted = true),
    PUBLIC(struct flier, faction, NAME_OR_NONE(&cave_faction_names)),
    PUBLIC(struct flier, activated, SET_OF(&cave_ability_names)),
    PUBLIC(struct flier, active, SET_OF(&cave_ability_names)),
    PUBLIC(struct flier, surges, RECORDS(struct benefit, surge_fields)),
    PUBLIC(struct flier, limp, NAME(&limp_names)),
    PUBLIC(struct flier, paid, FLAG),
    PUBLIC(struct flier, hovered, FLAG),
    PUBLIC(struct flier, racer, FLAG),
    {0},
};

static const struct field spot_fields[] = {
    PUBLIC(struct spot, card, NAME_OR_NONE(&cave_card_names)),
    PUBLIC(struct spot, damage, DAMAGE, .optional = true),
    {0},
};

static const struct field section_fields[] = {
    PUBLIC(struct section, left, RECORD(struct spot, spot_fields), .optional = true),
    PUBLIC(struct section, right, RECORD(struct spot, spot_fields), .optional = true),
    {0},
};

static const struct field cloud_fields[] = {
    PUBLIC(struct cloud, before, NUMBER(0, MOST_POSITIONS)),
    PUBLIC(struct cloud, damage, DAMAGE),
    PUBLIC(struct cloud, open, FLAG),
    PUBLIC(struct cloud, gone, FLAG),
    {0},
};

static const struct field beast_fields[] = {
    PUBLIC(struct beast, position, NUMBER(0, MOST_POSITIONS + 1)),
    PUBLIC(struct beast, outward, FLAG),
    {0},
};

static const struct field deck_fields[] = {
    SECRET(struct deck, draw, PILE_OF(&cave_deck_card_names), .counted = true),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, round, NUMBER(1, MOST_ROUNDS)),
    PUBLIC(struct state, last_round, NUMBER(1, MOST_ROUNDS)),
    PUBLIC(struct state, over, FLAG),
    PUBLIC(struct state, start, SEAT),
    PUBLIC(struct state, turn, SEAT_OR_NONE),
    PUBLIC(struct state, stretch, NAME(&cave_colour_names)),
    PUBLIC(struct state, fliers, BY_SEAT(RECORD(struct flier, flier_fields))),
    PUBLIC(struct state, finishers, LIST_OF(SEAT)),
    PUBLIC(struct state, cave,
           BY_NAME(&cave_position_names, RECORD(struct section, section_fields))),
    PUBLIC(struct state, dug, SET_OF(&cave_card_names)),
    PUBLIC(struct state, clouds, BY_NAME(&cave_cloud_names, RECORD(struct cloud, cloud_fields))),
    PUBLIC(struct state, beasts, BY_NAME(&cave_beast_names, RECORD(struct beast, beast_fields))),
    PUBLIC(struct state, part_damage, BY_NAME(&cave_part_names, DAMAGE)),
    PUBLIC(struct state, decks, BY_NAME(&cave_colour_names, RECORD(struct deck, deck_fields))),
    PUBLIC(struct state, market, PILE_OF(&cave_upgrade_names)),
    SECRET(struct state, upgrade_deck, PILE_OF(&cave_upgrade_names), .counted = true),
    SECRET(struct state, exploration_deck, PILE_OF(&cave_exploration_names), .counted = true),
    {0},
};

const struct type cave_state_type = RECORD_TYPE(struct state, state_fields);
