/* Decks and secret hands. */
#include "tabletop.h"

static const char *card_name(const struct state *g, int card)
{
    return name_of(g, &tabletop_card_names, card);
}

static const char *deck_name(const struct state *g, int deck)
{
    return name_of(g, &tabletop_deck_names, deck);
}

static bool read_card(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_name(r, &tabletop_card_names, &o->card);
}

static bool read_give(struct reader *r, const struct state *g, struct order *o)
{
    return read_card(r, g, o) && read_keyword(r, "to") && read_seat(r, &o->seat);
}

/* With one deck there is no need to name it. */
static bool read_deck(struct reader *r, const struct state *g, struct order *o)
{
    struct word next;
    if (g->box->decks.count != 1 || (peek_word(r, &next) && !word_is(&next, "to")))
        return read_name(r, &tabletop_deck_names, &o->deck);
    spell(r, "%s", deck_name(g, 0));
    return true;
}

static bool read_draw(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_number(r, "the number of cards", 1, MOST_IN_HAND, &o->amount))
        return false;
    struct word next;
    while (!peek_name(r, &tabletop_deck_names) && peek_word(r, &next) &&
           (word_is(&next, "from") || word_is(&next, "card") || word_is(&next, "cards")))
        take_word(r, &next);
    return read_deck(r, g, o);
}

static const char *check_held(const view *v, const struct order *o)
{
    if (pile_has(&v->g->seats[v->seat].hand, o->card))
        return NULL;
    return because(v, "you do not hold %s", card_name(v->g, o->card));
}

static const char *check_room(const view *v, int seat, int cards)
{
    if (v->g->seats[seat].hand.count + cards <= MOST_IN_HAND)
        return NULL;
    return because(v, "%s would hold more than %d cards", seat_name(v->g, seat), MOST_IN_HAND);
}

static const char *check_stock(const view *v, int deck, int cards)
{
    int left = v->g->decks[deck].draw.count + v->g->decks[deck].discard.count;
    if (cards <= left)
        return NULL;
    return because(v, "%s has only %d card%s left", deck_name(v->g, deck), left, text_plural(left));
}

static const char *gift_to_self(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return o->seat == v->seat ? "you cannot give a card to yourself" : NULL;
}

static const char *check_give(const view *v, const struct order *o)
{
    const char *why = gift_to_self(v, o, false);
    why = why ? why : check_held(v, o);
    return why ? why : check_room(v, o->seat, 1);
}

static const char *check_draw(const view *v, const struct order *o)
{
    const char *why = check_stock(v, o->deck, o->amount);
    return why ? why : check_room(v, v->seat, o->amount);
}

static const struct verb draw_verb = {
    .name = "draw",
    .usage = "draw N DECK",
    .help = "Draws cards into your secret hand.",
    .example = "draw 2 pack",
    .read = read_draw,
    .check = check_draw,
    .several = true,
};

static const struct verb play_verb = {
    .name = "play",
    .usage = "play CARD",
    .help = "Shows a card to all, together with everyone else's, and discards it.",
    .example = "play ace-of-spades",
    .never_implied = true, /* a card's name alone could as well be a discard */
    .read = read_card,
    .check = check_held,
    .several = true,
};

static const struct verb discard_verb = {
    .name = "discard",
    .usage = "discard CARD",
    .help = "Discards a card face down.",
    .example = "discard 2-of-clubs",
    .never_implied = true,
    .read = read_card,
    .check = check_held,
    .several = true,
};

static const struct verb give_verb = {
    .name = "give",
    .usage = "give CARD to SEAT",
    .help = "Passes a card face down.",
    .example = "give 7-of-hearts to bob",
    .read = read_give,
    .check = check_give,
    .impossible = gift_to_self,
    .several = true,
};

static void offer_draw(const view *v, struct pen *pen)
{
    for (int deck = 0; deck < v->g->box->decks.count; deck++) {
        struct order o = {.deck = deck, .amount = pen_pick(pen, 1, 3)};
        if (!check_draw(v, &o))
            write_order(pen, "draw %d %s", o.amount, deck_name(v->g, deck));
    }
}

static void offer_each_card(const view *v, struct pen *pen, const char *verb, const char *to)
{
    const struct seat *own = &v->g->seats[v->seat];
    for (int i = 0; i < own->hand.count; i++)
        write_order(pen, "%s %s%s%s", verb, card_name(v->g, own->hand.items[i]), *to ? " to " : "",
                    to);
}

static void offer_play(const view *v, struct pen *pen)
{
    offer_each_card(v, pen, "play", "");
}

static void offer_discard(const view *v, struct pen *pen)
{
    offer_each_card(v, pen, "discard", "");
}

static void offer_give(const view *v, struct pen *pen)
{
    int next = left_of(v->g, v->seat, 1);
    if (!check_room(v, next, 1))
        offer_each_card(v, pen, "give", seat_name(v->g, next));
}

static void discard(struct state *g, int seat, int card)
{
    pile_add(&g->decks[g->box->cards.items[card].deck].discard,
             pile_take(&g->seats[seat].hand, card));
}

static void foresee_loss(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    pile_take(&g->seats[seat].hand, o->card);
}

static void foresee_discard(struct state *g, int seat, G_GNUC_UNUSED int subject,
                            const struct order *o)
{
    discard(g, seat, o->card);
}

const struct question tabletop_draw =
    TABLETOP_QUESTION(draw, "Draw cards", .repeats = true, .offer = offer_draw);
const struct question tabletop_play = TABLETOP_QUESTION(
    play, "Play a card", .repeats = true, .offer = offer_play, .foresee = foresee_discard);
const struct question tabletop_discard = TABLETOP_QUESTION(
    discard, "Discard a card", .repeats = true, .offer = offer_discard, .foresee = foresee_discard);
const struct question tabletop_give = TABLETOP_QUESTION(
    give, "Give a card", .repeats = true, .offer = offer_give, .foresee = foresee_loss);

static void shuffle_in_discards(struct state *g, struct table *t, int deck)
{
    pile_move_all(&g->decks[deck].discard, &g->decks[deck].draw);
    pile_shuffle(t, &g->decks[deck].draw, "shuffle %s", deck_name(g, deck));
}

/* T8 */
static void take_cards(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct phrase taken = {0};
    for (int i = 0; i < o->amount; i++) {
        if (g->decks[o->deck].draw.count == 0) {
            shuffle_in_discards(g, t, o->deck);
            tell(t, "The discards of %s are shuffled to make a new pile.", deck_name(g, o->deck));
        }
        int card = pile_draw(&g->decks[o->deck].draw);
        pile_add(&g->seats[seat].hand, card);
        phrase_item(&taken, "%s", card_name(g, card));
    }
    tell_only(t, seat, "%s gets %s.", seat_name(g, seat), taken.text);
}

static void give(struct state *g, struct table *t, int seat, const struct order *o)
{
    pile_add(&g->seats[o->seat].hand, pile_take(&g->seats[seat].hand, o->card));
    tell(t, "%s gives %s a card.", seat_name(g, seat), seat_name(g, o->seat));
    tell_only(t, o->seat, "%s gets %s from %s.", seat_name(g, o->seat), card_name(g, o->card),
              seat_name(g, seat));
}

/* T19. `read_out` marks the cards whose texts this turn has told. */
static void play(struct state *g, struct table *t, int seat, int card, bool *read_out)
{
    const char *text = g->box->cards.items[card].text;
    discard(g, seat, card);
    if (*text && !read_out[card])
        tell(t, "%s plays %s: %s", seat_name(g, seat), card_name(g, card), text);
    else
        tell(t, "%s plays %s.", seat_name(g, seat), card_name(g, card));
    read_out[card] = true;
}

/* T9 */
void tabletop_move_cards(struct state *g, struct table *t)
{
    struct order o;
    bool read_out[MOST_CARD_NAMES] = {0};
    tell_heading(t, "Cards");
    FOR_EACH_SEAT (seat, g) {
        while (ask(t, &tabletop_play, seat, &o))
            play(g, t, seat, o.card, read_out);
        while (ask(t, &tabletop_discard, seat, &o)) {
            discard(g, seat, o.card);
            tell(t, "%s discards a card.", seat_name(g, seat));
        }
    }
    FOR_EACH_SEAT (seat, g)
        while (ask(t, &tabletop_give, seat, &o))
            give(g, t, seat, &o);
    FOR_EACH_SEAT (seat, g) {
        while (ask(t, &tabletop_draw, seat, &o)) {
            tell(t, "%s draws %d from %s.", seat_name(g, seat), o.amount, deck_name(g, o.deck));
            take_cards(g, t, seat, &o);
        }
    }
}

/* A card may be called "2", and then only the "to" tells "deal 2 to bob" from "deal 2 pack". */
static bool names_a_card(const struct reader *r)
{
    struct reader ahead = *r;
    int card = NONE;
    return peek_name(r, &tabletop_card_names) &&
           accept_alias(&ahead, &tabletop_card_names, &card) && skip_keyword(&ahead, "to");
}

static bool read_deal(struct reader *r, const struct state *g, struct order *o)
{
    o->card = o->seat = NONE;
    if (names_a_card(r) || !accept_number(r, "the number of cards", 1, MOST_IN_HAND, &o->amount)) {
        o->amount = 1;
        return read_give(r, g, o);
    }
    return read_deck(r, g, o) &&
           (!read_more(r) || (read_keyword(r, "to") && read_seat(r, &o->seat)));
}

static bool is_dealt_to(const struct state *g, const struct order *o, int seat)
{
    return o->seat == NONE ? !g->seats[seat].out : seat == o->seat;
}

static const char *check_deal(const view *v, const struct order *o)
{
    int cards = 0;
    FOR_EACH_SEAT (seat, v->g) {
        const char *why = is_dealt_to(v->g, o, seat) ? check_room(v, seat, o->amount) : NULL;
        if (why)
            return why;
        cards += is_dealt_to(v->g, o, seat) * o->amount;
    }
    return o->card == NONE ? check_stock(v, o->deck, cards) : NULL;
}

static void deal_chosen_card(struct state *g, struct table *t, const struct order *o)
{
    int deck = g->box->cards.items[o->card].deck;
    if (pile_take(&g->decks[deck].draw, o->card) == NONE &&
        pile_take(&g->decks[deck].discard, o->card) == NONE) {
        tell(t, "The moderator looks in %s for a card, and finds none.", deck_name(g, deck));
        return;
    }
    pile_add(&g->seats[o->seat].hand, o->card);
    tell(t, "The moderator deals %s a chosen card from %s.", seat_name(g, o->seat),
         deck_name(g, deck));
    tell_only(t, o->seat, "%s gets %s.", seat_name(g, o->seat), card_name(g, o->card));
}

/* T16 */
static void deal(struct state *g, struct table *t, const struct order *o)
{
    if (o->card != NONE) {
        deal_chosen_card(g, t, o);
        return;
    }
    tell(t, "The moderator deals %d from %s to %s.", o->amount, deck_name(g, o->deck),
         o->seat == NONE ? "each seat" : seat_name(g, o->seat));
    FOR_EACH_SEAT (seat, g)
        if (is_dealt_to(g, o, seat))
            take_cards(g, t, seat, o);
}

const struct verb tabletop_deal_verb = {
    .name = "deal",
    .usage = "deal N DECK [to SEAT], or deal CARD to SEAT",
    .help = "Deals face down: to each seat still in, to one seat, or one chosen card.",
    .example = "deal 5 pack",
    .read = read_deal,
    .check = check_deal,
    .rule = deal,
};

static void reshuffle(struct state *g, struct table *t, const struct order *o)
{
    shuffle_in_discards(g, t, o->deck);
    tell(t, "The moderator shuffles %s, with its discards.", deck_name(g, o->deck));
}

const struct verb tabletop_shuffle_verb = {
    .name = "shuffle",
    .usage = "shuffle DECK",
    .help = "Shuffles a deck and its discards together.",
    .example = "shuffle pack",
    .read = read_deck,
    .rule = reshuffle,
};
