/* The moves of a round. */
#include "lap.h"

/* What a move takes from a seat. */
struct outlay {
    int card; /* or NONE */
    struct goods goods;
};

/* D19, D21 */
static struct outlay pay(struct state *g, struct table *t, int seat, const struct move *m)
{
    struct seat *s = &g->seats[seat];
    struct outlay outlay = {.card = dynasties_card_for(g, seat, m)};
    dynasties_payment(g, seat, m, &outlay.goods);
    FOR_EACH_COLOUR (good)
        s->goods.of[good] -= outlay.goods.of[good];
    if (outlay.card != NONE) {
        dynasties_discard(g, seat, outlay.card);
        note_use(t, m->kind == MOVE_SPECIAL ? "special" : "card",
                 action_card(g, outlay.card)->name);
    }
    return outlay;
}

static struct phrase deed_text(const struct state *g, const struct move *m)
{
    struct phrase deed = {0};
    int special = special_of(g, m);
    bool places = is_placement(g, m);
    if (uses_character(g, m)) {
        places = power_of(g, m->character).kind == GIFT_PLACEMENT;
        phrase_add(&deed, "uses the %s%s", g->box->characters.items[m->character].name,
                   places ? " and " : "");
    }
    if (places)
        phrase_add(&deed, "places a %s in %s", sex_name(m->target.sex),
                   city_at(g, m->target.city)->name);
    else if (m->kind == MOVE_TRADE)
        phrase_add(&deed, "trades on the %s", ship_name(g, m->ships[0]));
    else if (special == SPECIAL_TRADE_TWICE && m->ships[1] == NONE)
        phrase_add(&deed, "trades twice, first on the %s", ship_name(g, m->ships[0]));
    else if (special == SPECIAL_TRADE_TWICE)
        phrase_add(&deed, "trades on the %s, then the %s", ship_name(g, m->ships[0]),
                   ship_name(g, m->ships[1]));
    else if (m->kind == MOVE_DISCARD)
        phrase_add(&deed, "discards for a good");
    else if (m->kind == MOVE_PASS || special == SPECIAL_PASS)
        phrase_add(&deed, "passes");
    return deed;
}

static enum news news_of(const struct state *g, const struct move *m)
{
    if (is_placement(g, m) ||
        (uses_character(g, m) && power_of(g, m->character).kind == GIFT_PLACEMENT))
        return city_at(g, m->target.city)->reward.kind == GIFT_CROWN ? NEWS_OF_CROWN
                                                                     : NEWS_OF_PLACEMENT;
    if (uses_character(g, m))
        return NEWS_OF_CHARACTER;
    if (m->kind == MOVE_TRADE || special_of(g, m) == SPECIAL_TRADE_TWICE)
        return NEWS_OF_TRADE;
    return m->kind == MOVE_DISCARD ? NEWS_OF_DISCARD : NEWS_OF_PASS;
}

static void announce(const struct state *g, struct table *t, int seat, const struct move *m,
                     const struct outlay *outlay)
{
    struct phrase terms = {0};
    if (outlay->card != NONE)
        phrase_item(&terms, "%s: %s", m->kind == MOVE_SPECIAL ? "special" : "card",
                    action_card(g, outlay->card)->name);
    else if (m->kind != MOVE_PASS)
        phrase_item(&terms, "extra action");
    if (dynasties_count_goods(&outlay->goods) > 0)
        phrase_item(&terms, "paying %s", dynasties_goods_text(&outlay->goods).text);
    struct phrase deed = deed_text(g, m);
    tell_about(t, seat, "%s %s (%s).", seat_name(g, seat), deed.text, phrase_or(&terms, "free"));
    tell_summary(t, seat, "%s %s.", seat_name(g, seat), deed.text);
    offer_headline(t, news_of(g, m), "%s %s", seat_name(g, seat), deed.text);
}

/* A power that counts marriages may have a limit. */
static struct gift gift_of(const struct state *g, int seat, const struct character *c)
{
    if (c->most == 0)
        return c->power;
    int points = c->power.amount * dynasties_tally(g, seat, TALLY_MARRIAGES, NONE);
    return (struct gift){GIFT_POINTS, MIN(points, c->most)};
}

/* D12, D14 */
static void use_character(struct state *g, struct table *t, int seat, const struct move *m)
{
    const struct character *c = &g->box->characters.items[m->character];
    g->court.items[dynasties_space_of(g, m->character)].used = true;
    note_use(t, "character", c->name);
    dynasties_give(g, t, seat, gift_of(g, seat, c), &m->target);
}

/* D18 */
static void discard_down(struct state *g, struct table *t, int seat, int keep)
{
    struct seat *s = &g->seats[seat];
    struct phrase names = {0};
    if (keep == NONE)
        keep = dynasties_most_useful(g, seat);
    while (s->hand.count > ACTION_CARDS_KEPT) {
        int card = s->hand.items[0] == keep ? s->hand.items[1] : s->hand.items[0];
        dynasties_discard(g, seat, card);
        phrase_item(&names, "%s", action_card(g, card)->name);
    }
    if (names.length > 0)
        tell_detail(t, "%s discards %s, and keeps one card.", seat_name(g, seat), names.text);
}

static bool is_behind(const struct state *g, int seat, int space)
{
    int its_space = g->seats[seat].pass_space;
    return space != QUEUE && (its_space == QUEUE || its_space > space);
}

/* D17 */
static void pass(struct state *g, struct table *t, int seat, int space, int keep)
{
    int place = 0;
    while (place < g->track.count && !is_behind(g, g->track.items[place], space))
        place++;
    *list_insert(&g->track, place) = seat;
    g->seats[seat].pass_space = space;
    g->seats[seat].extra_actions = 0;
    if (space == QUEUE)
        tell_about(t, seat, "%s joins the queue of the pass track.", seat_name(g, seat));
    else
        tell(t, "%s takes space %d of the pass track.", seat_name(g, seat), space);
    discard_down(g, t, seat, keep);
}

/* D15 */
static int leftmost_free_space(const struct state *g, int seat)
{
    if (!may_take_track_space(g, seat))
        return QUEUE;
    for (int space = 1; space <= g->box->board.pass_track.count; space++)
        if (dynasties_seat_on_track(g, space) == NONE)
            return space;
    return QUEUE;
}

/* D14 */
static void trade_twice(struct state *g, struct table *t, int seat, const struct move *m)
{
    dynasties_trade(g, t, seat, m->ships[0]);
    int second = m->ships[1];
    if (second == NONE) {
        struct order o;
        bool named = t && ask(t, &dynasties_retrade, seat, &o);
        second = named ? o.move.ships[0] : dynasties_ship_to_fall_back_on(g, seat);
        tell(t, "%s makes the second trade on the %s.", seat_name(g, seat), ship_name(g, second));
    }
    dynasties_trade(g, t, seat, second);
}

/* D13 to D15 */
static void play_special(struct state *g, struct table *t, int seat, const struct move *m)
{
    switch (special_of(g, m)) {
    case SPECIAL_CITY:
        dynasties_place(g, t, seat, m->target.city, m->target.sex);
        break;
    case SPECIAL_CHARACTER:
        use_character(g, t, seat, m);
        break;
    case SPECIAL_TRADE_TWICE:
        trade_twice(g, t, seat, m);
        break;
    default:
        pass(g, t, seat, leftmost_free_space(g, seat), m->keep);
    }
}

void dynasties_make_move(struct state *g, struct table *t, int seat, const struct move *m)
{
    struct outlay outlay = pay(g, t, seat, m);
    if (g->seats[seat].extra_actions > 0)
        g->seats[seat].extra_actions--;
    if (telling(t))
        announce(g, t, seat, m, &outlay);

    switch (m->kind) {
    case MOVE_TRADE:
        dynasties_trade(g, t, seat, m->ships[0]);
        break;
    case MOVE_PRINCE:
    case MOVE_PRINCESS:
        dynasties_place(g, t, seat, m->target.city, m->target.sex);
        break;
    case MOVE_CHARACTER:
        use_character(g, t, seat, m);
        break;
    case MOVE_SPECIAL:
        play_special(g, t, seat, m);
        break;
    case MOVE_DISCARD: /* D16 */
        dynasties_give(g, t, seat, (struct gift){GIFT_RANDOM_GOODS, 1}, &m->target);
        break;
    default:
        pass(g, t, seat, m->space, m->keep);
    }
}

/*
 * A move's check sees only the state, so the seat's `pink` order is copied there while the move is
 * asked for. It is taken out again afterwards, or it would still apply after a `cancel`.
 */
static bool ask_for_move(struct state *g, struct table *t, int seat, struct move *m)
{
    struct seat *s = &g->seats[seat];
    struct order o;
    await_answer(t, &dynasties_move, seat, NONE);
    s->pink = ask(t, &dynasties_pink, seat, &o) ? o.pink : PINK_LAST;
    bool answered = ask(t, &dynasties_move, seat, &o);
    *m = o.move;
    m->pink = pink_use_for(s, m);
    s->pink = PINK_LAST;
    return answered;
}

static void move_once(struct state *g, struct table *t, int seat)
{
    struct move m;
    if (ask_for_move(g, t, seat, &m))
        dynasties_make_move(g, t, seat, &m);
    else
        g->seats[seat].extra_actions = 0;
}

void dynasties_take_extra_actions(struct state *g, struct table *t, int seat, int down_to)
{
    while (g->seats[seat].extra_actions > down_to)
        move_once(g, t, seat);
}

/* A city's extra action is taken within the move. A character's follows it. */
static void take_turn(struct state *g, struct table *t, int seat)
{
    move_once(g, t, seat);
    dynasties_take_extra_actions(g, t, seat, 0);
}

/* D4 */
int dynasties_lap(struct state *g, struct table *t)
{
    g->stage = STAGE_ACTIONS;
    g->lap = MIN(g->lap + 1, MOST_LAPS);
    g->alone = g->track.count == seat_count(g) - 1;
    tell_heading(t, "Round %d, lap %d", g->round, g->lap);

    IN_TURN_ORDER (seat, g) {
        if (!has_passed(g, seat))
            take_turn(g, t, seat);
        while (g->alone && !has_passed(g, seat))
            take_turn(g, t, seat);
    }
    return g->track.count == seat_count(g) ? PHASE_SCORING : PHASE_LAP;
}
