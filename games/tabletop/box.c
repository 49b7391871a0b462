/* The component files, and the list of cards that comes from the decks. */
#include "tabletop.h"

const struct names tabletop_card_names = BOX_NAMES("card", cards);
const struct names tabletop_deck_names = BOX_NAMES("deck", decks);
const struct names tabletop_token_names = BOX_NAMES("token", tokens);
const struct names tabletop_counter_names = BOX_NAMES("counter", counters);

static const struct field deck_fields[] = {
    REQUIRED(struct deck, name, LABEL),
    REQUIRED(struct deck, cards, LABELS),
    {0},
};

static const struct field token_fields[] = {
    REQUIRED(struct token, name, LABEL),
    OPTIONAL(struct token, each, NUMBER(0, MOST_PLACED)),
    {0},
};

static const struct field counter_fields[] = {
    REQUIRED(struct counter, name, LABEL),
    OPTIONAL(struct counter, start, NUMBER(0, MOST_ON_COUNTER)),
    {0},
};

static const struct field box_fields[] = {
    REQUIRED(struct box, decks, RECORDS(struct deck, deck_fields)),
    REQUIRED(struct box, tokens, RECORDS(struct token, token_fields)),
    REQUIRED(struct box, counters, RECORDS(struct counter, counter_fields)),
    {0},
};

const struct type tabletop_box_type = RECORD_TYPE(struct box, box_fields);

static bool list_cards(struct box *box, int deck, struct flaw *flaw)
{
    for (int i = 0; i < box->decks.items[deck].cards.count; i++) {
        const char *name = box->decks.items[deck].cards.items[i].name;
        int known = names_find(&tabletop_card_names, box, name);
        if (known != NONE && box->cards.items[known].deck != deck)
            return flawed(flaw, "decks", deck, "the card \"%s\" is in two decks; rename it in one",
                          name);
        if (known != NONE)
            continue;
        if (list_full(&box->cards))
            return flawed(flaw, "decks", deck, "the decks may hold at most %d different cards",
                          MOST_CARD_NAMES);
        struct card *card = list_append(&box->cards);
        g_strlcpy(card->name, name, sizeof card->name);
        card->deck = deck;
    }
    return true;
}

bool tabletop_prepare(struct box *box, struct flaw *flaw)
{
    box->purse = names_find(&tabletop_counter_names, box, "purse");
    box->score = names_find(&tabletop_counter_names, box, "score");
    for (int deck = 0; deck < box->decks.count; deck++)
        if (!list_cards(box, deck, flaw))
            return false;
    return true;
}
