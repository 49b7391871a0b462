/* The order that lays a cave card or a cloud. */
#include "orders.h"

/* "between 6 and 7", as a report words it, is the gap before 7. */
static bool read_between(struct reader *r, struct place *gap)
{
    int from = 0;
    int to = 0;
    bool given = cave_pass_number(r, &from);
    skip_keyword(r, "and");
    if (!given || !cave_pass_number(r, &to) || from < ENTRANCE || from >= MOST_POSITIONS ||
        to != from + 1)
        return read_fail(r, "a cloud lies between neighbours, as in \"between 6 and 7\"");
    spell(r, "%d", to);
    *gap = (struct place){to, NONE};
    return true;
}

static bool read_cloud(struct reader *r, struct order *o)
{
    o->kind = LAY_CLOUD;
    o->what = NONE;
    spell(r, "cloud");
    mark_subject(r, LAY_CLOUD);
    if (peek_name(r, &cave_cloud_names))
        read_name(r, &cave_cloud_names, &o->what);
    if (skip_keyword(r, "between"))
        return read_between(r, &o->place);
    return cave_read_place(r, &o->place) &&
           (o->place.side == NONE ||
            read_fail(r, "a cloud fills both sides; give only the position that follows it"));
}

static bool read_lay(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    skip_keyword(r, "the");
    if (skip_keyword(r, "cloud") || peek_name(r, &cave_cloud_names))
        return read_cloud(r, o);
    o->kind = LAY_CARD;
    mark_subject(r, LAY_CARD);
    if (peek_name(r, &cave_side_names))
        return read_fail(r, "the card comes first, and then its side");
    if (!read_name(r, &cave_card_names, &o->what))
        return false;
    o->next = accept_keyword(r, "next");
    return cave_read_place(r, &o->place);
}

static const char *closed_fault(const view *v)
{
    return own(v)->spares.count > 0 ? "the cave is closed; write \"dig\" to lay a spare card"
                                    : "the cave is closed, and takes no more cards";
}

static const char *card_fault(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    int front = cave_front(g);
    int free_side = cave_free_side_at_front(g);
    if (cave_is_closed(g))
        return closed_fault(v);
    if (!pile_has(&own(v)->hand, o->what))
        return because(v, "%s is not in your hand", g->box->cards.items[o->what].name);
    if (cave_place_for_card(g, o).position != NONE ||
        (o->place.position > front && v->seat != g->start &&
         cave_may_yet_be_laid(v, o->place.position)))
        return NULL;

    struct phrase places = {0};
    if (free_side != NONE)
        phrase_item(&places, "%d %s", front, side_name(free_side));
    if (cave_may_open_position(g))
        phrase_item(&places, "%d left, %d right", front + 1, front + 1);
    if (places.length == 0)
        return because(v, "the %s stretch is full, and the next opens with the next round",
                       cave_colour_names.words[g->stretch]);
    return because(v, "the only room for a card is at %s", places.text);
}

/* C18 */
static const char *cloud_fault(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    int gap = o->place.position;
    int first = cave_first_cloud_gap(g);
    if (cave_cloud_in_hand(g, v->seat) == NONE)
        return "you hold no cloud";
    if (o->what != NONE && !pile_has(&own(v)->hand, card_of_cloud(g->box, o->what)))
        return because(v, "%s is not in your hand", g->box->clouds.items[o->what].name);
    if (cave_cloud_gap_for(g, gap) != NONE)
        return NULL;
    if (gap != NONE && gap < first)
        return because(v,
                       "a card must lie between the leading flier and a cloud, so the nearest "
                       "place is before position %d",
                       first);
    int wanted = gap == NONE ? MAX(first, cave_front(g) + 1) : gap;
    if (wanted > cave_front(g) && wanted < exit_position(g) && cave_may_yet_be_laid(v, wanted))
        return NULL;
    if (gap == NONE)
        return "there is no free gap between two cards far enough ahead of the leading flier";
    if (gap > cave_front(g))
        return because(v, "a cloud lies between two cards, and position %d has none", gap);
    return because(v, "there is a cloud before position %d already", gap);
}

static const char *check_lay(const view *v, const struct order *o)
{
    return o->kind == LAY_CARD ? card_fault(v, o) : cloud_fault(v, o);
}

static bool is_laid(const struct state *g, int card)
{
    for (int position = PLAIN_STATIONS + 1; position <= cave_front(g); position++)
        for (int side = 0; side < SIDES; side++)
            if (spot_at(g, ((struct place){position, side}))->card == card)
                return true;
    return false;
}

/* C2, C3: a card is laid only once, and the front never moves back. */
static const char *impossible_card(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    struct place place = o->place;
    if (cave_is_closed(g))
        return closed_fault(v);
    if (!pile_has(&own(v)->hand, o->what) && is_laid(g, o->what))
        return because(v, "%s has been laid already", g->box->cards.items[o->what].name);
    if (place.position == NONE)
        return NULL;
    if (place.position >= exit_position(g))
        return because(v, "the cave has only %d positions", length_card(g)->positions);
    if (place.position < cave_front(g) || place.position <= PLAIN_STATIONS ||
        (place.side != NONE && cave_card_at(g, place)))
        return card_fault(v, o);
    return NULL;
}

/* C18: the leading flier never falls back, so a gap that is too near stays so. */
static const char *impossible_cloud(const view *v, const struct order *o)
{
    int gap = o->place.position;
    if (gap >= exit_position(v->g))
        return because(v, "a cloud lies between two cards, and position %d has none", gap);
    return gap != NONE && gap < cave_first_cloud_gap(v->g) ? cloud_fault(v, o) : NULL;
}

static const char *impossible_lay(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return o->kind == LAY_CARD ? impossible_card(v, o) : impossible_cloud(v, o);
}

static const struct verb lay_verb = {
    .name = "lay",
    .usage = "lay CARD [next] SIDE, or lay cloud [NAME] POSITION",
    .help = "A card fills that side of the front, or else opens a position; \"next\" always opens "
            "one. A cloud goes before its position.",
    .example = "lay rockfall left",
    .read = read_lay,
    .check = check_lay,
    .impossible = impossible_lay,
};

/* Whether anyone could be holding a cloud, as far as all can tell. */
static bool clouds_are_about(const struct state *g)
{
    for (int cloud = 0; cloud < MIN(g->options.clouds, g->box->clouds.count); cloud++)
        if (g->box->clouds.items[cloud].colour <= g->stretch && !g->clouds[cloud].gone &&
            g->clouds[cloud].before == 0)
            return true;
    return false;
}

static bool cloud_may_find_room(const view *v)
{
    bool grows = v->ahead ? !cave_is_closed(v->g) : cave_may_open_position(v->g);
    return cave_cloud_gap_for(v->g, NONE) != NONE ||
           (grows && cave_first_cloud_gap(v->g) < exit_position(v->g));
}

static enum need need_lay(const view *v)
{
    const struct state *g = v->g;
    if (own(v)->hand.count == 0 || is_out(g, v->seat))
        return NEED_NOTHING;
    if (v->subject == LAY_CLOUD)
        return clouds_are_about(g) && cloud_may_find_room(v) ? NEED_OPTIONAL : NEED_NOTHING;
    return cave_may_open_position(g) || cave_free_side_at_front(g) != NONE ? NEED_ANSWER
                                                                           : NEED_NOTHING;
}

static const char *explain_lay(const view *v)
{
    return v->subject == LAY_CARD ? "Lay a cave card" : "Lay a cloud, if you hold one";
}

static int easiest_in_hand(const view *v)
{
    int easiest = NONE;
    int best = NONE;
    for (int i = 0; i < own(v)->hand.count; i++) {
        int card = own(v)->hand.items[i];
        if (!is_cave_card(v->g->box, card))
            continue;
        struct hazard hazard = cave_card_hazard(v->g, v->seat, card, 0);
        int odds = hazard.test == NONE ? CERTAIN : cave_odds(v->g, v->seat, &hazard);
        if (odds > best) {
            best = odds;
            easiest = card;
        }
    }
    return easiest;
}

/* C3, C18: neither a card nor a cloud may be held back while there is room for it. */
static void lay_by_default(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    if (need_lay(v) == NEED_NOTHING)
        return;
    if (v->subject == LAY_CARD && easiest_in_hand(v) != NONE)
        write_order(pen, "lay %s", g->box->cards.items[easiest_in_hand(v)].name);
    if (v->subject == LAY_CLOUD && cave_cloud_in_hand(g, v->seat) != NONE &&
        cave_cloud_gap_for(g, NONE) != NONE)
        write_order(pen, "lay cloud %d", cave_cloud_gap_for(g, NONE));
}

static void offer_cards(const view *v, const char *where, int side, struct pen *pen)
{
    struct order o = {.place = {NONE, side}, .next = *where};
    for (int i = 0; i < own(v)->hand.count; i++) {
        int card = own(v)->hand.items[i];
        if (!is_cave_card(v->g->box, card))
            continue;
        write_order(pen, "lay %s %s%s", v->g->box->cards.items[card].name, where, side_name(side));
        if (!v->ahead)
            pen_explain(pen, "at position %d", cave_place_for_card(v->g, &o).position);
    }
}

static void offer_clouds(const view *v, struct pen *pen)
{
    if (!cloud_fault(v, &(struct order){.what = NONE, .place.position = NONE}))
        write_order(pen, "lay cloud");
    for (int gap = cave_first_cloud_gap(v->g); gap <= cave_front(v->g); gap++)
        if (!cloud_fault(v, &(struct order){.what = NONE, .place.position = gap}))
            write_order(pen, "lay cloud %d", gap);
}

static void offer_lays(const view *v, struct pen *pen)
{
    int free_side = cave_free_side_at_front(v->g);
    if (v->subject == LAY_CLOUD) {
        offer_clouds(v, pen);
        return;
    }
    if (cave_may_open_position(v->g))
        offer_cards(v, "", free_side == LEFT ? RIGHT : LEFT, pen);
    if (free_side != NONE)
        offer_cards(v, "", free_side, pen);
    if (cave_may_open_position(v->g))
        offer_cards(v, "next ", free_side == LEFT ? LEFT : RIGHT, pen);
}

static void foresee_lay(struct state *g, int seat, int subject, const struct order *o)
{
    if (subject == LAY_CARD && cave_place_for_card(g, o).position != NONE)
        cave_lay_card(g, NULL, seat, o);
    if (subject == LAY_CLOUD && cave_cloud_gap_for(g, o->place.position) != NONE)
        cave_lay_cloud(g, NULL, seat, o);
    cave_take_income(g, NULL, seat);
}

const struct question cave_lay_question = {
    .name = "lay",
    .prompt = "Lay a cave card",
    .verbs = VERBS(&lay_verb),
    .subjects = LAY_SUBJECTS,
    .explains_skip = true,
    .need = need_lay,
    .explain = explain_lay,
    .fallback = lay_by_default,
    .offer = offer_lays,
    .foresee = foresee_lay,
};
