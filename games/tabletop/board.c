/* What lies on the table. */
#include "tabletop.h"

static void describe_ballot(const struct ballot *ballot, page *p)
{
    if (ballot->choices.count == 0)
        return;
    page_heading(p, "The ballot%s%s", *ballot->question ? ": " : "", ballot->question);
    for (int i = 0; i < ballot->choices.count; i++)
        page_item(p, "%s", ballot->choices.items[i].name);
}

static void describe_seats(const struct state *g, page *p)
{
    const struct box *box = g->box;
    struct phrase columns = {0};
    phrase_add(&columns, "Seat");
    for (int counter = 0; counter < box->counters.count; counter++)
        phrase_add(&columns, "\t>%s", box->counters.items[counter].name);
    phrase_add(&columns, "%s", box->decks.count ? "\t>cards" : "");

    page_table(p, columns.text);
    FOR_EACH_SEAT (seat, g) {
        struct phrase row = {0};
        for (int counter = 0; counter < box->counters.count; counter++)
            phrase_add(&row, "\t%d", g->seats[seat].counters[counter]);
        if (box->decks.count)
            phrase_add(&row, "\t%d", g->seats[seat].hand.count);
        page_row(p, "%s%s%s", seat_name(g, seat), g->seats[seat].out ? " (out)" : "", row.text);
    }

    page_table(p, "Deck\t>to draw\t>discarded");
    for (int deck = 0; deck < box->decks.count; deck++)
        page_row(p, "%s\t%d\t%d", box->decks.items[deck].name, g->decks[deck].draw.count,
                 g->decks[deck].discard.count);
}

static void describe_tokens(const view *v, page *p)
{
    page_table(p, "Place\tOwner\tToken");
    for (int i = 0; i < v->g->placed.count; i++) {
        const struct placed *placed = &v->g->placed.items[i];
        const char *token = placed->face_up;
        if (!*token)
            token =
                sees(v, placed->owner) ? because(v, "%s (face down)", placed->token) : "face down";
        page_row(p, "%s\t%s\t%s", placed->place, seat_name(v->g, placed->owner), token);
    }
}

static void describe_hand(const view *v, int seat, page *p)
{
    const struct seat *holder = &v->g->seats[seat];
    if (holder->hand.count == 0)
        return;
    if (seat == v->seat)
        page_heading(p, "Your hand");
    else
        page_heading(p, "%s's hand", seat_name(v->g, seat));
    for (int i = 0; i < holder->hand.count; i++) {
        /* T19. A text is given once, and only to the holder, to keep reports short. */
        const struct card *card = &v->g->box->cards.items[holder->hand.items[i]];
        if (*card->text && seat == v->seat && pile_find(&holder->hand, holder->hand.items[i]) == i)
            page_item(p, "%s: %s", card->name, card->text);
        else
            page_item(p, "%s", card->name);
    }
}

void tabletop_describe(const view *v, page *p)
{
    describe_seats(v->g, p);
    describe_tokens(v, p);
    page_begin_beside(p, QUESTIONS(&tabletop_vote));
    describe_ballot(&v->g->ballot, p);
    page_begin_board(p);
    FOR_EACH_SEAT (seat, v->g)
        if (sees(v, seat))
            describe_hand(v, seat, p);
}
