/* Which deck to draw from, and which cards to play. */
#include "orders.h"

/* research */

struct goods mars_research_fee(const struct state *g, int seat, const struct order *o)
{
    if (o->what < DECKS || g->supremacies[RESEARCH] == seat)
        return (struct goods){0};
    return goods_total(&o->gives) > 0 ? o->gives : mars_spare(&g->seats[seat], 1);
}

static bool read_research(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    skip_keyword(r, "deck");
    if (!read_number(r, "the deck", 1, DECKS, &o->what))
        return false;
    if (!read_more(r))
        return true;
    if (o->what < DECKS)
        return read_fail(r, "deck 1 costs nothing");
    if (!skip_keyword(r, "pay"))
        skip_keyword(r, "paying");
    spell(r, "pay");
    return mars_read_goods(r, &o->gives) &&
           (goods_total(&o->gives) == 1 || read_fail(r, "deck 2 costs one material"));
}

static const char *check_research(const view *v, const struct order *o)
{
    if (mars_decks_open(v->g, v->seat) < o->what)
        return o->what == 1 ? "you have no active research centre"
                            : "deck 2 needs research 2, with both levels active";
    if (o->what < DECKS)
        return NULL;
    if (v->g->research[DECKS - 1].draw.count == 0)
        return "deck 2 is empty";
    if (v->g->supremacies[RESEARCH] != v->seat && own(v)->hand.count == 0)
        return "you have no material to pay with, and R&D comes before Production";
    struct goods fee = mars_research_fee(v->g, v->seat, o);
    return mars_lack(v, own(v), &fee);
}

static const struct verb research_verb = {
    .name = "research",
    .usage = "research 1, or research 2 [pay MATERIAL]",
    .help = "Deck 2 costs a material held before income. The default is free.",
    .example = "research 2 pay water",
    .read = read_research,
    .check = check_research,
};

static enum need need_deck(const view *v)
{
    if (mars_decks_open(v->g, v->seat) < DECKS)
        return NEED_NOTHING;
    return v->ahead ? NEED_OPTIONAL : NEED_ANSWER;
}

bool mars_may_draw_from_second(const view *v)
{
    return !check_research(v, &(struct order){.what = DECKS});
}

/* A seat with research 1 stays with its usual deck unless it asks for the other. */
static void draw_for_free(const view *v, struct pen *pen)
{
    bool is_free = v->g->supremacies[RESEARCH] == v->seat && mars_may_draw_from_second(v);
    if (own(v)->active[RESEARCH] > 0)
        write_order(pen, "research %d", is_free ? MIN(own(v)->active[RESEARCH], DECKS) : 1);
}

static void offer_decks(const view *v, struct pen *pen)
{
    struct goods held = mars_count(&own(v)->hand);
    bool is_free = v->g->supremacies[RESEARCH] == v->seat;
    if (mars_may_draw_from_second(v))
        write_order(pen, "research 2");
    if (mars_may_draw_from_second(v) && !is_free)
        write_order(pen, "research 2 pay %s", material_name(mars_commonest(&held)));
    write_order(pen, "research 1");
}

static void foresee_fee(struct state *g, int seat, G_GNUC_UNUSED int subject, const struct order *o)
{
    struct goods fee = mars_research_fee(g, seat, o);
    mars_spend_goods(&g->seats[seat], &fee);
}

const struct question mars_deck = {
    .name = "research",
    .prompt = "Choose an R&D deck",
    .verbs = VERBS(&research_verb),
    .explains_skip = true,
    .need = need_deck,
    .fallback = draw_for_free,
    .offer = offer_decks,
    .foresee = foresee_fee,
};

static enum need need_only_deck(const view *v)
{
    return mars_decks_open(v->g, v->seat) == 1 ? NEED_OPTIONAL : NEED_NOTHING;
}

/* A report leaves out a question that has no examples. */
static void offer_nothing(G_GNUC_UNUSED const view *v, G_GNUC_UNUSED struct pen *pen)
{
}

/* Level 1 leaves no choice, but a seat that orders `research 1` should hear that it was done. */
const struct question mars_only_deck = {
    .name = "only-deck",
    .prompt = "Draw from R&D deck 1",
    .verbs = VERBS(&research_verb),
    .never_waits = true,
    .need = need_only_deck,
    .offer = offer_nothing,
};

/* play */

static bool read_play(struct reader *r, const struct state *g, struct order *o)
{
    o->what = NOTHING;
    o->building = NONE;
    if (accept_keyword(r, "none"))
        return true;
    o->what = EVERYTHING;
    if (accept_keyword(r, "all"))
        return true;
    if (!read_name(r, &mars_card_names, &o->what))
        return false;

    const struct card *card = card_at(g, o->what);
    if (card->effect == CARD_REQUISITION && read_more(r)) {
        skip_keyword(r, "for");
        return mars_read_goods(r, &o->gets) &&
               (goods_total(&o->gets) <= card->amount ||
                read_fail(r, "%s gives only %d", card->name, card->amount));
    }
    if (!is_aimed(card))
        return true;
    if (!peek_name(r, &seat_names) && !skip_keyword(r, "on"))
        skip_keyword(r, "against");
    if (!read_seat(r, &o->seat))
        return false;
    if (card->effect != CARD_SABOTAGE || !read_more(r))
        return true;
    return mars_read_building(r, &o->building) &&
           (o->building != ANY_MINE || read_fail(r, "say which mine, as in \"water-mine\""));
}

static const char *never_play(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    bool aimed = o->what >= 0 && is_aimed(card_at(v->g, o->what));
    return aimed && o->seat == v->seat ? "it is played on another seat" : NULL;
}

static const char *check_play(const view *v, const struct order *o)
{
    if (o->what == NOTHING || o->what == EVERYTHING)
        return NULL;
    const struct card *card = card_at(v->g, o->what);
    if (!pile_has(&own(v)->cards, o->what))
        return because(v, "you hold no %s%s", card->name,
                       v->ahead && own(v)->active[RESEARCH] ? ", unless you draw it" : "");
    if (card->effect != CARD_SABOTAGE || o->seat == v->seat)
        return never_play(v, o, false);
    struct pile standing = mars_destructible(v->g, o->seat);
    if (o->building == NONE ? standing.count > 0 : pile_has(&standing, o->building))
        return NULL;
    return because(v, "%s has no %s that can be destroyed", seat_name(v->g, o->seat),
                   o->building == NONE ? "building" : thing_name(v->g, o->building));
}

static const struct verb play_verb = {
    .name = "play",
    .usage = "play all|none|CARD [SEAT [BUILDING]] [MATERIAL…]",
    .help = "\"all\" plays those needing no seat, even new ones.",
    .example = "play sabotage bob power",
    .read = read_play,
    .check = check_play,
    .several = true,
    .impossible = never_play,
};

static enum need need_play(const view *v)
{
    bool will_draw = v->ahead && own(v)->active[RESEARCH] > 0;
    return own(v)->cards.count > 0 || will_draw ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_card(const view *v, struct pen *pen, int index)
{
    const struct card *card = card_at(v->g, index);
    if (card->effect == CARD_REQUISITION) {
        write_order(pen, "play %s %d %s", card->name, card->amount,
                    material_name(pen_pick(pen, 0, MATERIALS - 1)));
        return;
    }
    if (!is_aimed(card)) {
        write_order(pen, "play %s", card->name);
        return;
    }
    FOR_EACH_RIVAL (rival, v->g, v->seat) {
        struct pile standing = mars_destructible(v->g, rival);
        if (card->effect == CARD_ESPIONAGE)
            write_order(pen, "play %s %s", card->name, seat_name(v->g, rival));
        else if (standing.count > 0)
            write_order(pen, "play %s %s %s", card->name, seat_name(v->g, rival),
                        thing_name(v->g, standing.items[pen_pick(pen, 0, standing.count - 1)]));
    }
}

static void offer_cards(const view *v, struct pen *pen)
{
    if (v->ahead || own(v)->cards.count > 1)
        write_order(pen, "play all");
    for (int i = 0; i < own(v)->cards.count; i++)
        offer_card(v, pen, own(v)->cards.items[i]);
    if (!v->ahead)
        write_order(pen, "play none");
}

static void foresee_play(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    mars_look_ahead(g, seat);
    if (o->what == EVERYTHING)
        for (struct order next; mars_next_plain_card(g, seat, &next);)
            mars_foresee_card(g, seat, &next);
    else if (o->what != NOTHING)
        mars_foresee_card(g, seat, o);
}

static void play_nothing(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "play none");
}

const struct question mars_play = {
    .name = "play",
    .prompt = "Play R&D cards",
    .verbs = VERBS(&play_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_play,
    .offer = offer_cards,
    .foresee = foresee_play,
    .prefill = play_nothing,
};
