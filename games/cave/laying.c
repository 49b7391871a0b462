/* Hands, and how the cave grows from them. */
#include "cave.h"

enum {
    CLOUD_LEAD = 2, /* C18 */
};

/* C2: a card is laid only in the stretch of its colour. */
static bool is_in_stretch(const struct state *g, int position)
{
    return position > PLAIN_STATIONS && !cave_is_closed(g) &&
           cave_colour_at(g, position) == g->stretch;
}

bool cave_may_open_position(const struct state *g)
{
    return is_in_stretch(g, cave_front(g) + 1);
}

int cave_free_side_at_front(const struct state *g)
{
    int front = cave_front(g);
    for (int side = 0; side < SIDES && is_in_stretch(g, front); side++)
        if (!cave_card_at(g, (struct place){front, side}))
            return side;
    return NONE;
}

/*
 * C3. Where a card goes, or NONE. An order that names only a side fills that side of the front
 * position, if it is free. One that names no side opens a new position, if it may.
 */
struct place cave_place_for_card(const struct state *g, const struct order *o)
{
    struct place beside = {cave_front(g), cave_free_side_at_front(g)};
    struct place beyond = {beside.position + 1, o->place.side == NONE ? LEFT : o->place.side};
    bool anywhere = o->place.position == NONE;
    bool fills = beside.side != NONE && !o->next &&
                 (anywhere || o->place.position == beside.position) &&
                 (o->place.side == NONE || o->place.side == beside.side);
    bool opens = cave_may_open_position(g) && (anywhere || o->place.position == beyond.position);
    if (fills && !(opens && o->place.side == NONE))
        return beside;
    return opens ? beyond : (struct place){NONE, NONE};
}

/* C10, C23 */
static void close_cave(struct state *g, struct table *t)
{
    tell(t, "The cave has its length. The exit is laid beyond position %d.", cave_front(g));
    for (int beast = 0; beast < BEASTS; beast++)
        if (cave_beast_in_play(g, beast) && g->options.beast_entry == ENTRY_WHEN_CLOSED)
            cave_beast_enters(g, t, beast);
}

/* C3 */
void cave_lay_card(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct place place = cave_place_for_card(g, o);
    const char *name = g->box->cards.items[o->what].name;
    *spot_at(g, place) = (struct spot){.card = pile_take(&g->fliers[seat].hand, o->what)};
    tell(t, "%s lays %s at %d %s.", seat_name(g, seat), name, place.position,
         side_name(place.side));
    note_use(t, "card", name);
    if (cave_is_closed(g))
        close_cave(g, t);
}

/* C18. A gap is named by the position that follows it. */
int cave_first_cloud_gap(const struct state *g)
{
    return cave_leading_position(g) + CLOUD_LEAD;
}

/*
 * The gap before `position`, if a cloud may lie there. If `position` is NONE, the farthest gap
 * where one may. Gives NONE if there is no such gap.
 */
int cave_cloud_gap_for(const struct state *g, int position)
{
    for (int gap = cave_front(g); gap >= cave_first_cloud_gap(g); gap--)
        if ((position == NONE || position == gap) && cave_cloud_before(g, gap) == NONE)
            return gap;
    return NONE;
}

int cave_cloud_in_hand(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    for (int i = 0; i < f->hand.count; i++)
        if (cloud_on_card(g->box, f->hand.items[i]) != NONE)
            return cloud_on_card(g->box, f->hand.items[i]);
    return NONE;
}

/* C18 */
void cave_lay_cloud(struct state *g, struct table *t, int seat, const struct order *o)
{
    int cloud = o->what == NONE ? cave_cloud_in_hand(g, seat) : o->what;
    int gap = cave_cloud_gap_for(g, o->place.position);
    const char *name = g->box->clouds.items[cloud].name;
    pile_take(&g->fliers[seat].hand, card_of_cloud(g->box, cloud));
    g->clouds[cloud] = (struct cloud){.before = gap};
    tell(t, "%s lays the cloud %s between positions %d and %d.", seat_name(g, seat), name, gap - 1,
         gap);
    note_use(t, "cloud", name);
}

static bool cloud_could_be_laid(const struct state *g)
{
    if (cave_is_closed(g))
        return cave_cloud_gap_for(g, NONE) != NONE;
    return cave_first_cloud_gap(g) < exit_position(g);
}

/* A full hand of clouds is stuck: it has no cave card to lay, and a cloud must lie between two. */
static bool is_full_of_clouds(const struct state *g, const struct flier *f)
{
    for (int i = 0; i < f->hand.count; i++)
        if (is_cave_card(g->box, f->hand.items[i]))
            return false;
    return f->hand.count >= g->box->basics.hand && !cave_is_closed(g);
}

/* C18. Discards a cloud that cannot be laid, or that blocks the hand, and says whether it did. */
static bool discard_dead_cloud(struct state *g, struct table *t, int seat)
{
    struct flier *f = &g->fliers[seat];
    int cloud = cave_cloud_in_hand(g, seat);
    if (cloud == NONE || (cloud_could_be_laid(g) && !is_full_of_clouds(g, f)))
        return false;
    pile_take(&f->hand, card_of_cloud(g->box, cloud));
    g->clouds[cloud] = (struct cloud){.gone = true};
    tell(t, "%s discards the cloud %s, %s.", seat_name(g, seat), g->box->clouds.items[cloud].name,
         cloud_could_be_laid(g) ? "to draw a cave card" : "which can no longer be laid");
    return true;
}

/* C3, C23 */
static void fill_hand(struct state *g, struct table *t, int seat)
{
    struct flier *f = &g->fliers[seat];
    struct deck *deck = &g->decks[g->stretch];
    do {
        while (f->hand.count < g->box->basics.hand && deck->draw.count > 0) {
            int card = pile_draw(&deck->draw);
            if (beast_on_card(g->box, card) == NONE)
                pile_add(&f->hand, card);
            else
                cave_beast_enters(g, t, beast_on_card(g->box, card));
        }
    } while (discard_dead_cloud(g, t, seat));
}

/* C31 */
static void keep_spares(struct state *g)
{
    FOR_EACH_SEAT (seat, g) {
        struct flier *f = &g->fliers[seat];
        for (int i = 0; i < f->hand.count; i++)
            if (is_cave_card(g->box, f->hand.items[i]) && !list_full(&f->spares))
                pile_add(&f->spares, f->hand.items[i]);
    }
}

static void discard_cave_cards(struct state *g)
{
    FOR_EACH_SEAT (seat, g) {
        struct flier *f = &g->fliers[seat];
        for (int i = f->hand.count - 1; i >= 0; i--)
            if (is_cave_card(g->box, f->hand.items[i]))
                list_remove(&f->hand, i);
    }
}

/* C2. Hands change only between rounds, so that orders by mail name cards that are still held. */
void cave_deal(struct state *g, struct table *t)
{
    if (cave_is_closed(g)) {
        if (g->options.digging)
            keep_spares(g);
        discard_cave_cards(g);
        FOR_EACH_SEAT (seat, g)
            while (discard_dead_cloud(g, t, seat))
                continue;
        return;
    }
    int stretch = cave_colour_at(g, cave_front(g) + 1);
    if (stretch != g->stretch) {
        g->stretch = stretch;
        discard_cave_cards(g);
        tell(t, "The front enters the %s stretch, and hands are redrawn from that deck.",
             cave_colour_names.words[stretch]);
    }
    FOR_EACH_SEAT_FROM (seat, g, g->start)
        fill_hand(g, t, seat);
}
