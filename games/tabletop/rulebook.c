/* The components, as a match's rulebook lists them. */
#include "tabletop.h"

/* Cards with no text share one paragraph, so that a pack of 52 takes a few lines. */
static void describe_deck(const struct box *box, int deck, page *p)
{
    int size = box->decks.items[deck].cards.count;
    page_heading(p, "The deck %s, of %d card%s", box->decks.items[deck].name, size,
                 text_plural(size));
    g_autoptr(GString) plain = g_string_new(NULL);
    for (int i = 0; i < box->cards.count; i++) {
        const struct card *card = &box->cards.items[i];
        if (card->deck != deck)
            continue;
        struct phrase name = {0};
        phrase_add(&name, "%s", card->name);
        if (card->copies > 1)
            phrase_add(&name, " (%d copies)", card->copies);
        if (*card->text)
            page_item(p, "%s: %s", name.text, card->text);
        else
            g_string_append_printf(plain, "%s%s", plain->len ? ", " : "", name.text);
    }
    if (plain->len > 0)
        page_paragraph(p, "%s.", plain->str);
}

static void describe_tokens(const struct box *box, page *p)
{
    if (box->tokens.count > 0)
        page_heading(p, "Tokens");
    for (int i = 0; i < box->tokens.count; i++) {
        const struct token *token = &box->tokens.items[i];
        struct phrase supply = {0};
        if (token->each > 0)
            phrase_add(&supply, " (%d for each seat)", token->each);
        page_item(p, "%s%s%s%s", token->name, supply.text, *token->text ? ": " : "", token->text);
    }
}

static void describe_counters(const struct box *box, page *p)
{
    if (box->counters.count > 0)
        page_heading(p, "Counters");
    for (int i = 0; i < box->counters.count; i++)
        page_item(p, "%s starts at %d", box->counters.items[i].name, box->counters.items[i].start);
}

static void describe_places(const struct box *box, page *p)
{
    const struct board *board = &box->board;
    if (tabletop_has_board(box))
        page_heading(p, "Places");
    if (board->grid[ACROSS] > 0)
        page_paragraph(p, "The grid runs from a1 at the top left to %c%d at the bottom right.",
                       'a' + board->grid[ACROSS] - 1, board->grid[DOWN]);
    for (int i = 0; i < board->named; i++) {
        const struct place *place = &board->places.items[i];
        g_autoptr(GString) links = g_string_new(NULL);
        for (int other = 0; other < board->places.count; other++)
            if (tabletop_are_linked(box, i, other))
                g_string_append_printf(links, "%s%s", links->len ? ", " : ": linked to ",
                                       board->places.items[other].name);
        page_item(p, "%s (column %d, row %d)%s", place->name, place->at[ACROSS], place->at[DOWN],
                  links->str);
    }
}

void tabletop_describe_components(const struct box *box, page *p)
{
    for (int deck = 0; deck < box->decks.count; deck++)
        describe_deck(box, deck, p);
    describe_tokens(box, p);
    describe_counters(box, p);
    describe_places(box, p);
}
