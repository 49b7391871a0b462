/* The component files, and the list of cards that comes from the decks. */
#include "tabletop.h"

const struct names tabletop_card_names = BOX_NAMES("card", cards);
const struct names tabletop_deck_names = BOX_NAMES("deck", decks);
const struct names tabletop_token_names = BOX_NAMES("token", tokens);
const struct names tabletop_counter_names = BOX_NAMES("counter", counters);

static const struct field copy_fields[] = {
    REQUIRED(struct copy, name, LABEL, .shorthand = true),
    OPTIONAL(struct copy, text, TEXT),
    {0},
};

static const struct field deck_fields[] = {
    REQUIRED(struct deck, name, LABEL),
    REQUIRED(struct deck, cards, RECORDS(struct copy, copy_fields)),
    {0},
};

static const struct field token_fields[] = {
    REQUIRED(struct token, name, LABEL),
    OPTIONAL(struct token, each, NUMBER(0, MOST_PLACED)),
    OPTIONAL(struct token, text, TEXT),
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
    OPTIONAL(struct box, board, &tabletop_board_type),
    {0},
};

const struct type tabletop_box_type = RECORD_TYPE(struct box, box_fields);

/* A text is told as part of a line. */
static const char *on_one_line(char *text)
{
    for (char *at = text; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    return g_strstrip(text);
}

/* T19 */
static bool list_card(struct box *box, int deck, int index, struct flaw *flaw)
{
    struct copy *copy = &box->decks.items[deck].cards.items[index];
    int known = names_find(&tabletop_card_names, box, copy->name);
    if (known != NONE && box->cards.items[known].deck != deck)
        return flawed(flaw, "decks", deck, "the card \"%s\" is in two decks; rename it in one",
                      copy->name);
    if (known == NONE && list_full(&box->cards))
        return flawed(flaw, "decks", deck, "the decks may hold at most %d different cards",
                      MOST_CARD_NAMES);
    struct card *card = known == NONE ? list_append(&box->cards) : &box->cards.items[known];
    if (known == NONE) {
        g_strlcpy(card->name, copy->name, sizeof card->name);
        card->deck = deck;
        card->text = "";
    }
    const char *text = on_one_line(copy->text);
    if (*text && *card->text && !g_str_equal(text, card->text))
        return flawed(flaw, "decks", deck,
                      "the card \"%s\" has two texts; keep one, or rename a copy", copy->name);
    card->text = *text ? text : card->text;
    card->copies++;
    return true;
}

bool tabletop_prepare(struct box *box, struct flaw *flaw)
{
    box->purse = names_find(&tabletop_counter_names, box, "purse");
    box->score = names_find(&tabletop_counter_names, box, "score");
    for (int kind = 0; kind < box->tokens.count; kind++)
        on_one_line(box->tokens.items[kind].text);
    for (int deck = 0; deck < box->decks.count; deck++)
        for (int i = 0; i < box->decks.items[deck].cards.count; i++)
            if (!list_card(box, deck, i, flaw))
                return false;
    return tabletop_prepare_board(box, flaw);
}
