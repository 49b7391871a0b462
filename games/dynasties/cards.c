/* Drawing cards, and picking one for a seat that names none. */
#include "dynasties.h"

/* What makes a card worth holding. Four ordinary actions outweigh two and a special. */
enum {
    USE_OF_AN_ACTION = 4,
    USE_OF_A_SPECIAL = 2,
    USE_OF_ITS_PRICE_IN_HAND = 2,
};

/* These two return how many the deck could give. */
int dynasties_draw_action_cards(struct state *g, struct table *t, int seat, int count)
{
    struct phrase names = {0};
    int drawn = 0;
    for (; drawn < count && g->actions.draw.count + g->actions.discard.count > 0; drawn++) {
        int card = deck_draw(t, &g->actions, "action cards");
        pile_add(&g->seats[seat].hand, card);
        phrase_item(&names, "%s", action_card(g, card)->name);
    }
    if (drawn > 0)
        tell_only(t, seat, "You draw the action card%s %s.", text_plural(drawn), names.text);
    return drawn;
}

int dynasties_draw_scoring_cards(struct state *g, struct table *t, int seat, int count)
{
    int drawn = 0;
    for (; drawn < count && g->scoring.draw.count + g->scoring.discard.count > 0; drawn++) {
        int card = deck_draw(t, &g->scoring, "scoring cards");
        pile_add(&g->seats[seat].scoring, card);
        tell_only(t, seat, "You draw the scoring card %s: %s.", g->box->scoring.items[card].name,
                  dynasties_scoring_card_text(g, card).text);
    }
    return drawn;
}

static bool has_live_special(const struct state *g, int seat, const struct action_card *card)
{
    if (card->special == SPECIAL_CITY)
        return in_play(g, card->city) && !lives_in(g, seat, card->city) &&
               !is_married(g, card->city);
    return card->special != NONE;
}

static int usefulness(const struct state *g, int seat, int index)
{
    const struct action_card *card = action_card(g, index);
    int use = 0;
    for (int action = 0; action < ORDINARY_ACTIONS; action++)
        use += card->actions[action] ? USE_OF_AN_ACTION : 0;
    if (!has_live_special(g, seat, card))
        return use;
    if (card->special == SPECIAL_PASS) /* it gains no more than a place in line */
        return use + 1;
    bool affordable = g->seats[seat].goods.of[GIFT_YELLOW] >= card->yellow;
    return use + USE_OF_A_SPECIAL + (affordable ? USE_OF_ITS_PRICE_IN_HAND : 0);
}

/*
 * The least useful card in hand that allows this move, or NONE. A tie goes to the one held longest.
 */
int dynasties_least_useful(const struct state *g, int seat, enum move_kind for_move)
{
    int least = NONE;
    for (int i = 0; i < g->seats[seat].hand.count; i++) {
        int card = g->seats[seat].hand.items[i];
        bool serves = for_move >= ORDINARY_ACTIONS || action_card(g, card)->actions[for_move];
        if (serves && (least == NONE || usefulness(g, seat, card) < usefulness(g, seat, least)))
            least = card;
    }
    return least;
}

int dynasties_most_useful(const struct state *g, int seat)
{
    int most = NONE;
    for (int i = 0; i < g->seats[seat].hand.count; i++) {
        int card = g->seats[seat].hand.items[i];
        if (most == NONE || usefulness(g, seat, card) > usefulness(g, seat, most))
            most = card;
    }
    return most;
}

void dynasties_discard(struct state *g, int seat, int card)
{
    pile_add(&g->actions.discard, pile_take(&g->seats[seat].hand, card));
}
