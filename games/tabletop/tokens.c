/* Tokens placed face down. */
#include "tabletop.h"

/* T21 */
static bool read_where(struct reader *r, const struct state *g, struct order *o)
{
    int place = NONE;
    if (!tabletop_has_board(g->box))
        return read_word(r, "the place", o->place);
    if (!read_name(r, &tabletop_place_names, &place))
        return false;
    g_strlcpy(o->place, name_of(g, &tabletop_place_names, place), sizeof o->place);
    return true;
}

static bool read_place(struct reader *r, const struct state *g, struct order *o)
{
    int kind = NONE;
    if (g->box->tokens.count == 0 ? !read_word(r, "the token", o->word)
                                  : !read_name(r, &tabletop_token_names, &kind))
        return false;
    if (kind != NONE) {
        g_strlcpy(o->word, g->box->tokens.items[kind].name, sizeof o->word);
        o->amount = g->box->tokens.items[kind].each;
    }
    return read_keyword(r, "at") && read_where(r, g, o);
}

static bool is_own_at(const struct placed *placed, int seat, const char *place)
{
    return placed->owner == seat && text_equal_folded(placed->place, place);
}

static bool may_reveal(const struct state *g, const struct placed *placed, int seat,
                       const char *place)
{
    return !*placed->face_up &&
           is_own_at(placed, g->options.reveal == REVEAL_ANY ? placed->owner : seat, place);
}

/* Each seat has an equal share of the table, so that none can fill it. */
static const char *check_place(const view *v, const struct order *o)
{
    int own = 0;
    int of_this_kind = 0;
    for (int i = 0; i < v->g->placed.count; i++) {
        const struct placed *placed = &v->g->placed.items[i];
        own += placed->owner == v->seat;
        of_this_kind += placed->owner == v->seat && g_str_equal(placed->token, o->word);
    }
    if (o->amount > 0 && of_this_kind >= o->amount)
        return because(v, "you have only %d of %s; remove one first", o->amount, o->word);
    if (own >= MOST_PLACED / seat_count(v->g) || list_full(&v->g->placed))
        return because(v, "you have %d tokens on the table, which is the most; remove one", own);
    return NULL;
}

static const char *check_reveal(const view *v, const struct order *o)
{
    for (int i = 0; i < v->g->placed.count; i++)
        if (may_reveal(v->g, &v->g->placed.items[i], v->seat, o->place))
            return NULL;
    return because(v, "no token%s lies face down at %s",
                   v->g->options.reveal == REVEAL_OWN ? " of yours" : "", o->place);
}

static const char *check_remove(const view *v, const struct order *o)
{
    for (int i = 0; i < v->g->placed.count; i++)
        if (is_own_at(&v->g->placed.items[i], v->seat, o->place))
            return NULL;
    return because(v, "no token of yours lies at %s", o->place);
}

static const struct verb place_verb = {
    .name = "place",
    .usage = "place TOKEN at PLACE",
    .help = "All see that a token lies there; only you see which. With no board, a place is any "
            "one word.",
    .example = "place spy at bridge",
    .read = read_place,
    .check = check_place,
    .several = true,
};

static const struct verb reveal_verb = {
    .name = "reveal",
    .usage = "reveal PLACE",
    .help = "Turns the tokens there face up.",
    .example = "reveal bridge",
    .read = read_where,
    .check = check_reveal,
    .several = true,
};

static const struct verb remove_verb = {
    .name = "remove",
    .usage = "remove PLACE",
    .help = "Takes your tokens there off the table, unseen.",
    .example = "remove bridge",
    .read = read_where,
    .check = check_remove,
    .several = true,
};

static const char *pick_place(const struct box *box, struct pen *pen)
{
    static const char *const places[] = {"bridge", "mill", "tower"};
    if (tabletop_has_board(box))
        return box->board.places.items[pen_pick(pen, 0, box->board.places.count - 1)].name;
    return places[pen_pick(pen, 0, G_N_ELEMENTS(places) - 1)];
}

static void offer_place(const view *v, struct pen *pen)
{
    const struct box *box = v->g->box;
    for (int kind = 0; kind < MAX(box->tokens.count, 1); kind++) {
        struct order o = {.amount = box->tokens.items[kind].each};
        g_strlcpy(o.word, box->tokens.count ? box->tokens.items[kind].name : "spy", sizeof o.word);
        if (!check_place(v, &o))
            write_order(pen, "place %s at %s", o.word, pick_place(box, pen));
    }
}

static void offer_reveal(const view *v, struct pen *pen)
{
    for (int i = 0; i < v->g->placed.count; i++)
        if (may_reveal(v->g, &v->g->placed.items[i], v->seat, v->g->placed.items[i].place))
            write_order(pen, "reveal %s", v->g->placed.items[i].place);
}

static void offer_remove(const view *v, struct pen *pen)
{
    for (int i = 0; i < v->g->placed.count; i++)
        if (v->g->placed.items[i].owner == v->seat)
            write_order(pen, "remove %s", v->g->placed.items[i].place);
}

static void remove_tokens(struct state *g, struct table *t, int seat, const struct order *o)
{
    for (int i = g->placed.count - 1; i >= 0; i--) {
        if (is_own_at(&g->placed.items[i], seat, o->place)) {
            list_remove(&g->placed, i);
            tell(t, "%s removes a token from %s.", seat_name(g, seat), o->place);
        }
    }
}

static void place(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct placed *placed = list_append(&g->placed);
    placed->owner = seat;
    g_strlcpy(placed->place, o->place, sizeof placed->place);
    g_strlcpy(placed->token, o->word, sizeof placed->token);
    tell(t, "%s places a token at %s.", seat_name(g, seat), o->place);
}

/* T19. `read_out` marks the kinds whose texts this turn has told. */
static void tell_text(const struct box *box, struct table *t, const char *token, bool *read_out)
{
    int kind = names_find(&tabletop_token_names, box, token);
    if (kind == NONE || read_out[kind] || !*box->tokens.items[kind].text)
        return;
    tell(t, "%s: %s", token, box->tokens.items[kind].text);
    read_out[kind] = true;
}

static void reveal(struct state *g, struct table *t, int seat, const struct order *o,
                   bool *read_out)
{
    for (int i = 0; i < g->placed.count; i++) {
        struct placed *placed = &g->placed.items[i];
        if (may_reveal(g, placed, seat, o->place)) {
            memcpy(placed->face_up, placed->token, sizeof placed->face_up);
            tell(t, "%s reveals %s's token at %s: %s.", seat_name(g, seat),
                 seat_name(g, placed->owner), placed->place, placed->token);
            tell_text(g->box, t, placed->token, read_out);
        }
    }
}

static void foresee_remove(struct state *g, int seat, G_GNUC_UNUSED int subject,
                           const struct order *o)
{
    remove_tokens(g, NULL, seat, o);
}

static void foresee_place(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    place(g, NULL, seat, o);
}

const struct question tabletop_place = TABLETOP_QUESTION(
    place, "Place a token", .repeats = true, .offer = offer_place, .foresee = foresee_place);
const struct question tabletop_reveal =
    TABLETOP_QUESTION(reveal, "Reveal tokens", .repeats = true, .offer = offer_reveal);
const struct question tabletop_remove = TABLETOP_QUESTION(
    remove, "Remove tokens", .repeats = true, .offer = offer_remove, .foresee = foresee_remove);

/* T10, T11 */
void tabletop_move_tokens(struct state *g, struct table *t)
{
    struct order o;
    bool read_out[MOST_TOKEN_KINDS] = {0};
    tell_heading(t, "Tokens");
    FOR_EACH_SEAT (seat, g) {
        while (ask(t, &tabletop_remove, seat, &o))
            remove_tokens(g, t, seat, &o);
        while (ask(t, &tabletop_place, seat, &o))
            place(g, t, seat, &o);
    }
    FOR_EACH_SEAT (seat, g)
        while (ask(t, &tabletop_reveal, seat, &o))
            reveal(g, t, seat, &o, read_out);
}
