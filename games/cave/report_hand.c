/* What a report shows of the secret cards that a pilot holds. */
#include "report.h"

static void describe_room(const struct state *g, page *p)
{
    int front = cave_front(g);
    int free_side = cave_free_side_at_front(g);
    if (free_side != NONE && cave_may_open_position(g))
        page_paragraph(p,
                       "A card laid on the %s opens position %d, and one on the "
                       "%s fills position %d.",
                       side_name(!free_side), front + 1, side_name(free_side), front);
    else if (cave_may_open_position(g))
        page_paragraph(p, "A card on either side opens position %d.", front + 1);
    else if (free_side != NONE)
        page_paragraph(p, "The only room this round is at %d %s.", front, side_name(free_side));
    else
        page_paragraph(p, "There is no room for another card this round. If you are asked to lay, "
                          "that is only in case you hold a cloud.");
}

/* Those who lay earlier move the front, so a card may not land where the report says. */
void cave_describe_who_lays_first(const struct state *g, int seat, page *p)
{
    struct phrase earlier = {0};
    if (seat_count(g) == 1 || cave_is_closed(g) || g->turn != NONE || g->fliers[seat].paid)
        return;
    page_begin_beside(p, QUESTIONS(&cave_lay_question));
    for (int other = g->start; other != seat; other = left_of(g, other, 1))
        phrase_item(&earlier, "%s", seat_name(g, other));
    if (earlier.length == 0)
        page_paragraph(p, "You lay first.");
    else
        page_paragraph(p, "%s will lay first, which moves the front.", earlier.text);
}

void cave_describe_hand(const struct state *g, int seat, bool is_viewer, page *p)
{
    const struct flier *f = &g->fliers[seat];
    bool explores = false;
    if (f->hand.count == 0)
        return;
    if (is_viewer) {
        page_begin_beside(p, QUESTIONS(&cave_lay_question));
    } else {
        page_begin_board(p);
        page_heading(p, "%s's cave cards (secret)", seat_name(g, seat));
    }
    page_table(p, is_viewer ? "Your secret hand\tTest\t>Fame\t>Odds" : "Card\tTest\t>Fame\t>Odds");
    for (int i = 0; i < f->hand.count; i++) {
        if (!is_cave_card(g->box, f->hand.items[i]))
            continue;
        const struct cave_card *card = &g->box->cards.items[f->hand.items[i]];
        struct hazard hazard = cave_card_hazard(g, seat, f->hand.items[i], 0);
        explores |= card->explore;
        if (card->station)
            page_row(p, "%s\tstation\t0\t%d%%", card->name, CERTAIN);
        else
            page_row(p, "%s\t%s %d\t%d\t%d%%", cave_card_text(card).text,
                     cave_symbol_names.words[card->test], hazard.strength, card->fame,
                     cave_odds(g, seat, &hazard));
    }
    for (int i = 0; i < f->hand.count; i++) {
        int cloud = cloud_on_card(g->box, f->hand.items[i]);
        if (cloud != NONE)
            page_item(p,
                      "The cloud %s does %d damage to all who fly through. It is laid as well as "
                      "a card, as soon as there is room: between %d and %d, or further on.",
                      g->box->clouds.items[cloud].name, g->box->clouds.items[cloud].harm,
                      cave_first_cloud_gap(g) - 1, cave_first_cloud_gap(g));
    }
    if (is_viewer && explores)
        page_item(p, "Passing \"explore\" draws an exploration card.");
    if (is_viewer && !cave_is_closed(g))
        describe_room(g, p);
}

struct phrase cave_card_values(const struct state *g, int seat, int card)
{
    const struct cave_card *face = &g->box->cards.items[card];
    struct hazard hazard = cave_card_hazard(g, seat, card, 0);
    struct phrase text = {0};
    if (face->station) {
        phrase_add(&text, "a station");
        return text;
    }
    phrase_add(&text, "%s %d, %d%% for %d fame", cave_symbol_names.words[face->test],
               face->strength, cave_odds(g, seat, &hazard), face->fame);
    if (face->reach > 0)
        phrase_item(&text, "reach %d", face->reach);
    if (face->explore)
        phrase_item(&text, "explore");
    return text;
}

/* To their holder these and the next are reference, since each offer says what its card does. */
void cave_describe_spares(const struct state *g, int seat, bool is_viewer, page *p)
{
    const struct flier *f = &g->fliers[seat];
    if (f->spares.count == 0)
        return;
    (is_viewer ? page_begin_reference : page_begin_board)(p);
    page_heading(p, "%s's spare cards (secret)", seat_name(g, seat));
    for (int i = 0; i < f->spares.count; i++)
        page_item(p, "%s: %s", g->box->cards.items[f->spares.items[i]].name,
                  cave_card_values(g, seat, f->spares.items[i]).text);
}

void cave_describe_explorations(const struct state *g, int seat, bool is_viewer, page *p)
{
    const struct flier *f = &g->fliers[seat];
    if (f->explorations.count == 0)
        return;
    (is_viewer ? page_begin_reference : page_begin_board)(p);
    page_heading(p, "%s's exploration cards (secret)", seat_name(g, seat));
    for (int i = 0; i < f->explorations.count; i++) {
        const struct exploration_card *card = &g->box->explorations.items[f->explorations.items[i]];
        page_item(p, "%s: %s", card->name, cave_benefit_text(card->gives, false).text);
    }
}
