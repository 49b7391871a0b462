/* The order that fires a missile. */
#include "orders.h"

static const struct names short_beast_names =
    WORDS("beast", [NATHUS] = "nathus", [OOZE] = "ooze", [SKELETON] = "skeleton");

static bool peek_beast(const struct reader *r)
{
    return peek_name(r, &cave_beast_names) || peek_name(r, &short_beast_names);
}

static bool read_part(struct reader *r, struct order *o)
{
    o->kind = AT_BEAST;
    spell(r, "beast");
    if (peek_name(r, &cave_beast_names))
        read_name(r, &cave_beast_names, &o->beast);
    else if (peek_beast(r) && accept_alias(r, &short_beast_names, &o->beast))
        spell(r, "%s", cave_beast_names.words[o->beast]);
    return !read_more(r) || read_name(r, &cave_part_names, &o->what);
}

static bool read_cloud(struct reader *r, struct order *o)
{
    o->kind = AT_CLOUD;
    o->place.position = NONE;
    spell(r, "cloud");
    if (peek_name(r, &cave_cloud_names))
        return read_name(r, &cave_cloud_names, &o->what);
    return cave_read_place(r, &o->place);
}

/* The word "rival" is for a seat whose name is also a number, or a word of this order. */
static bool read_rival(struct reader *r, struct order *o)
{
    o->kind = AT_RIVAL;
    spell(r, "rival");
    return read_seat(r, &o->what);
}

static bool read_fire(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    static const char *const fillers[] = {"a", "missile", "at", "the", "position"};
    struct word word;
    int named = NONE;
    o->what = o->beast = NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(fillers) && !peek_name(r, &seat_names); i++)
        skip_keyword(r, fillers[i]);
    if (!peek_word(r, &word))
        return read_fail(r, "the target is missing");

    if (skip_keyword(r, "rival"))
        return read_rival(r, o);
    if (skip_keyword(r, "cloud"))
        return read_cloud(r, o);
    if (skip_keyword(r, "beast"))
        return read_part(r, o);
    if (text_to_int(word.folded, &named) || peek_name(r, &cave_side_names)) {
        o->kind = AT_CARD;
        return cave_read_place(r, &o->place) &&
               (o->place.side != NONE || read_fail(r, "the side is missing: left or right"));
    }
    if (peek_name(r, &seat_names))
        return read_rival(r, o);
    if (peek_name(r, &cave_cloud_names))
        return read_cloud(r, o);
    if (peek_beast(r) || peek_name(r, &cave_part_names))
        return read_part(r, o);
    if (peek_name(r, &cave_card_names))
        return read_fail(r, "name a cave card by its place, as in \"fire 5 left\"");
    return read_rival(r, o);
}

static const char *range_fault(const view *v, const char *target, int position)
{
    if (cave_in_range(v->g, v->seat, position))
        return NULL;
    return because(v, "%s is at position %d, and from %d your missiles reach only %d ahead", target,
                   position, own(v)->position,
                   v->g->box->basics.range + cave_edge(v->g, v->seat, EDGE_RANGE));
}

static const char *card_fault(const view *v, struct place place)
{
    const struct cave_card *card = cave_card_at(v->g, place);
    if (cave_is_station(v->g, place))
        return because(v, "%d %s is a station", place.position, side_name(place.side));
    if (!card && !cave_may_yet_be_laid(v, place.position))
        return because(v, "there is no card at %d %s", place.position, side_name(place.side));
    if (card && !cave_has_test(v->g, place))
        return because(v, "%s has been cleared", card->name);
    return range_fault(v, card ? card->name : "that card", place.position);
}

static const char *cloud_fault(const view *v, int cloud, int gap)
{
    if (cloud != NONE && gap <= own(v)->position)
        return because(v, "%s is not ahead of you", v->g->box->clouds.items[cloud].name);
    if (gap == NONE)
        return "there is no cloud ahead of you";
    if (gap <= own(v)->position || cave_cloud_before(v->g, gap) == NONE)
        return because(v, "there is no cloud ahead of you before position %d", gap);
    return range_fault(v, "the far side of the cloud", gap);
}

static const char *part_fault(const view *v, int named_beast, int part)
{
    if (part == NONE && named_beast != NONE)
        return because(v, "the %s has no part within range", cave_beast_names.words[named_beast]);
    if (part == NONE)
        return "no beast with a part to hit is within range";
    const struct part *card = &v->g->box->parts.items[part];
    const char *beast = cave_beast_names.words[card->beast];
    if (named_beast != NONE && named_beast != card->beast)
        return because(v, "the %s has no %s", cave_beast_names.words[named_beast], card->name);
    if (v->g->beasts[card->beast].position == 0)
        return because(v, "the %s is not in the cave", beast);
    if (!cave_part_stands(v->g, part))
        return because(v, "the %s has lost its %s already", beast, card->name);
    return range_fault(v, beast, v->g->beasts[card->beast].position);
}

/* C8, C11. A rival whose turn comes first may be anywhere ahead by the time of the shot. */
static const char *rival_fault(const view *v, int rival)
{
    const struct state *g = v->g;
    int seats = seat_count(g);
    bool moves_first = v->ahead && g->turn == NONE && !g->options.fly_together &&
                       (rival - g->start + seats) % seats < (v->seat - g->start + seats) % seats;
    if (cave_are_allies(g, v->seat, rival))
        return because(v, "%s is on your own side", seat_name(g, rival));
    if (is_out(g, rival))
        return because(v, "%s has left the cave", seat_name(g, rival));
    if (moves_first && g->fliers[rival].position <= own(v)->position + 1)
        return NULL;
    if (cave_is_station(g, place_of(g, rival)))
        return because(v, "%s is safe at a station", seat_name(g, rival));
    return range_fault(v, seat_name(g, rival), g->fliers[rival].position);
}

static const char *target_fault(const view *v, const struct order *o)
{
    struct order aimed = cave_aim(v->g, v->seat, o);
    switch (aimed.kind) {
    case AT_CARD:
        return card_fault(v, aimed.place);
    case AT_CLOUD:
        return cloud_fault(v, aimed.what, aimed.place.position);
    case AT_BEAST:
        return part_fault(v, aimed.beast, aimed.what);
    default:
        return rival_fault(v, aimed.what);
    }
}

static int missiles_held(const view *v)
{
    struct state scratch;
    return cave_once_paid(v->g, v->seat, &scratch)->fliers[v->seat].missiles;
}

static const char *check_fire(const view *v, const struct order *o)
{
    return missiles_held(v) > 0 ? target_fault(v, o) : "you have no missile left";
}

/* A flier never goes back, and only digging changes a place that the front has passed. */
static const char *impossible_card(const view *v, struct place place, bool later)
{
    const struct state *g = v->g;
    if (place.position == NONE && later)
        return NULL;
    if (place.position == NONE)
        place.position = own(v)->position + 1;
    if (later && cave_may_yet_be_dug(g) && !cave_dig_obstacle(g, v->seat, place))
        return NULL;
    if (place.position >= exit_position(g) || cave_stays_bare(g, place))
        return because(v, "there is no card at %d %s", place.position, side_name(place.side));
    if (cave_is_flyable(g, place) && !cave_has_test(g, place))
        return card_fault(v, place);
    if (place.position < own(v)->position)
        return because(v, "position %d is behind you", place.position);
    return NULL;
}

static const char *impossible_part(const view *v, int beast, int part)
{
    const struct state *g = v->g;
    int owner = part == NONE ? beast : g->box->parts.items[part].beast;
    if (part != NONE && ((beast != NONE && beast != owner) || !cave_part_stands(g, part)))
        return part_fault(v, beast, part);
    if (!cave_beast_in_play(g, owner) && g->beasts[owner].position == 0)
        return because(v, "the %s is not in this match", cave_beast_names.words[owner]);
    return NULL;
}

static const char *impossible_fire(const view *v, const struct order *o, bool later)
{
    switch (o->kind) {
    case AT_CARD:
        return impossible_card(v, o->place, later);
    case AT_CLOUD:
        return o->what != NONE && v->g->clouds[o->what].gone
                   ? because(v, "%s has left the game", v->g->box->clouds.items[o->what].name)
                   : NULL;
    case AT_BEAST:
        return impossible_part(v, o->beast, o->what);
    default:
        return cave_are_allies(v->g, v->seat, o->what) || is_out(v->g, o->what)
                   ? rival_fault(v, o->what)
                   : NULL;
    }
}

static const struct verb fire_verb = {
    .name = "fire",
    .usage = "fire POSITION SIDE, fire cloud, fire beast PART, or fire SEAT",
    .help = "Before you move. The yellow die is its damage.",
    .example = "fire 5 left",
    .read = read_fire,
    .check = check_fire,
    .several = true,
    .impossible = impossible_fire,
    .never_implied = true,
};

static enum need need_fire(const view *v)
{
    return !is_out(v->g, v->seat) && missiles_held(v) > 0 ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_cards_at(const view *v, int position, struct pen *pen)
{
    for (int side = 0; side < SIDES; side++)
        if (cave_has_test(v->g, (struct place){position, side}) &&
            cave_in_range(v->g, v->seat, position))
            write_order(pen, "fire %d %s", position, side_name(side));
}

static void offer_targets(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    if (!target_fault(v, &(struct order){.kind = AT_CLOUD, .what = NONE, .place.position = NONE}))
        write_order(pen, "fire cloud");
    offer_cards_at(v, own(v)->position + 1, pen);
    for (int part = 0; part < g->box->parts.count; part++)
        if (!part_fault(v, NONE, part))
            write_order(pen, "fire beast %s", g->box->parts.items[part].name);
    FOR_EACH_SEAT (rival, g)
        if (!rival_fault(v, rival) && cave_in_range(g, v->seat, g->fliers[rival].position))
            write_order(pen, "fire rival %s", seat_name(g, rival));
    for (int position = own(v)->position + 2; position <= cave_front(g); position++)
        offer_cards_at(v, position, pen);
}

static void foresee_fire(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    cave_take_income(g, NULL, seat);
    g->fliers[seat].missiles--;
    if (o->kind == AT_CLOUD) /* C20: whatever the roll */
        g->clouds[cave_cloud_before(g, cave_aim(g, seat, o).place.position)].open = true;
}

const struct question cave_fire_question = {
    .name = "fire",
    .prompt = "Fire missiles",
    .verbs = VERBS(&fire_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_fire,
    .offer = offer_targets,
    .foresee = foresee_fire,
};
