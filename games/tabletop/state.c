/* The options and the state: what is saved, who may see it, and what it may not be. */
#include "tabletop.h"

static const struct names ballot_kinds =
    WORDS("kind of ballot", [BALLOTS_OPEN] = "open", [BALLOTS_SECRET] = "secret");
static const struct names reveal_kinds =
    WORDS("kind of revealing", [REVEAL_OWN] = "own", [REVEAL_ANY] = "any");
static const struct names verb_names =
    WORDS("verb", "seal", "secret", "vote", "bid", "roll", "draw", "play", "discard", "give",
          "place", "remove", "reveal", "add", "pay", "pass");

static const struct field option_fields[] = {
    OPTION(struct options, turns, NUMBER(0, 100000), "0",
           "The match ends after this many turns. With 0 it runs until it is ended.",
           .changeable = true),
    OPTION(struct options, ballots, NAME(&ballot_kinds), "open", "Whether voters are named.",
           .changeable = true),
    OPTION(struct options, reveal, NAME(&reveal_kinds), "own",
           "Whose tokens a seat's \"reveal\" turns over.", .changeable = true),
    OPTION(struct options, verbs, SET_OF(&verb_names), "all",
           "The orders that seats may give. They may always pass.", .changeable = true),
    {0},
};

static const struct field seat_fields[] = {
    PUBLIC(struct seat, out, FLAG),
    PUBLIC(struct seat, counters, BY_NAME(&tabletop_counter_names, NUMBER(0, MOST_ON_COUNTER))),
    OWNED(struct seat, hand, PILE_OF(&tabletop_card_names), .counted = true),
    {0},
};

static const struct field pile_fields[] = {
    SECRET(struct piles, draw, PILE_OF(&tabletop_card_names), .counted = true),
    SECRET(struct piles, discard, PILE_OF(&tabletop_card_names), .counted = true),
    {0},
};

static const struct field placed_fields[] = {
    PUBLIC(struct placed, place, TEXT),
    PUBLIC(struct placed, owner, SEAT, .owner = true),
    OWNED(struct placed, token, TEXT),
    PUBLIC(struct placed, face_up, TEXT),
    {0},
};

static const struct field candidate_fields[] = {
    PUBLIC(struct candidate, name, LABEL),
    {0},
};

static const struct field ballot_fields[] = {
    PUBLIC(struct ballot, question, TEXT),
    PUBLIC(struct ballot, choices, RECORDS(struct candidate, candidate_fields)),
    {0},
};

static const struct field state_fields[] = {
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),
    PUBLIC(struct state, turns_played, NUMBER(0, G_MAXINT - 1)),
    PUBLIC(struct state, seats, BY_SEAT(RECORD(struct seat, seat_fields))),
    PUBLIC(struct state, decks, BY_NAME(&tabletop_deck_names, RECORD(struct piles, pile_fields))),
    PUBLIC(struct state, placed, RECORDS(struct placed, placed_fields)),
    PUBLIC(struct state, ballot, RECORD(struct ballot, ballot_fields)),
    {0},
};

const struct type tabletop_state_type = RECORD_TYPE(struct state, state_fields);

static bool is_allowed(const struct options *options, int verb)
{
    return options->verbs[verb] || g_str_equal(verb_names.words[verb], "pass");
}

/* T18 */
const char *tabletop_verb_fault(const view *v, const struct verb *verb)
{
    const struct options *options = &v->g->options;
    int index = names_find(&verb_names, NULL, verb->name);
    if (index == NONE || is_allowed(options, index))
        return NULL;
    struct phrase allowed = {0};
    for (int i = 0; i < verb_names.word_count; i++)
        if (is_allowed(options, i))
            phrase_item(&allowed, "%s", verb_names.words[i]);
    return because(v, "\"%s\" is not allowed in this match, whose orders are: %s", verb->name,
                   allowed.text);
}

/* A deck's piles have room for all its cards only if there are no more than the box holds. */
const char *tabletop_audit(const struct state *g)
{
    int cards[MOST_DECKS] = {0};
    FOR_EACH_SEAT (seat, g)
        for (int i = 0; i < g->seats[seat].hand.count; i++)
            cards[g->box->cards.items[g->seats[seat].hand.items[i]].deck]++;
    for (int deck = 0; deck < g->box->decks.count; deck++) {
        const struct piles *piles = &g->decks[deck];
        if (cards[deck] + piles->draw.count + piles->discard.count > MOST_IN_DECK)
            return "a deck would have more than 256 cards";
        for (int i = 0; i < piles->draw.count + piles->discard.count; i++) {
            int card = i < piles->draw.count ? piles->draw.items[i]
                                             : piles->discard.items[i - piles->draw.count];
            if (g->box->cards.items[card].deck != deck)
                return "a card would be in another deck's pile";
        }
    }
    return NULL;
}
