/* What a step of the conquest asks about battles. Choices inside one are standing preferences. */
#include "conquest.h"

static enum need optional_if(bool concerned)
{
    return concerned ? NEED_OPTIONAL : NEED_NOTHING;
}

/* Ahead of time, any seat with a ship may find itself in a battle. */
static bool is_fighting(const view *v)
{
    if (v->ahead)
        return exodus_has_ships(v->g, v->seat);
    return v->g->battle != NONE && exodus_uncloaked_in(v->g, v->g->battle, v->seat) > 0;
}

/* cloak */

static bool read_cloak(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return !read_more(r) || skip_keyword(r, "all") ||
           read_wishes(r, &exodus_ship_names, &o->wishes);
}

static const char *check_cloak(const view *v, G_GNUC_UNUSED const struct order *o)
{
    return exodus_can_cloak(v->g, v->seat) ? NULL : "you have not researched Cloaking";
}

static const char *impossible_cloak(const view *v, const struct order *o, bool later)
{
    return later ? NULL : check_cloak(v, o);
}

static const struct verb cloak_verb = {
    .name = "cloak",
    .usage = "cloak [SHIP…]",
    .help = "After moving, these ships, or all of yours, stay out of this step's battles.",
    .example = "cloak C1 C2",
    .read = read_cloak,
    .check = check_cloak,
    .impossible = impossible_cloak,
    .never_implied = true,
};

/* With blocking a cloak matters in the next step too, wherever the ship is. */
static enum need need_cloak(const view *v)
{
    const struct state *g = v->g;
    if (!exodus_can_cloak(g, v->seat))
        return NEED_NOTHING;
    FOR_EACH_SHIP (ship, g) {
        int hex = own(v)->ships[ship].hex;
        if (hex != NONE && (v->ahead || g->options.blocking || exodus_enemies_in(g, hex, v->seat)))
            return NEED_OPTIONAL;
    }
    return NEED_NOTHING;
}

static void offer_cloaks(const view *v, struct pen *pen)
{
    write_order(pen, "cloak");
    int ship = pen_pick(pen, 0, v->g->box->ships.count - 1);
    if (own(v)->ships[ship].hex != NONE)
        write_order(pen, "cloak %s", ship_name(v->g, ship));
}

static void foresee_cloak(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    exodus_cloak_ships(g, NULL, seat, o);
}

const struct question exodus_cloak = {
    .name = "cloak",
    .prompt = "Cloak your ships",
    .verbs = VERBS(&cloak_verb),
    .explains_skip = true,
    .need = need_cloak,
    .offer = offer_cloaks,
    .foresee = foresee_cloak,
};

/* radar */

static bool read_radar(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return !read_more(r) || skip_keyword(r, "all") || read_wishes(r, &seat_names, &o->wishes);
}

static const char *check_radar(const view *v, G_GNUC_UNUSED const struct order *o)
{
    return exodus_ability(v->g, v->seat, RADAR) > 0 ? NULL : "you have not researched Radar";
}

static const char *impossible_radar(const view *v, const struct order *o, bool later)
{
    return later ? NULL : check_radar(v, o);
}

static const struct verb radar_verb = {
    .name = "radar",
    .usage = "radar [SEAT…]",
    .help = "Uncloaks the ships of these seats, or of all, so that they must fight.",
    .example = "radar",
    .read = read_radar,
    .check = check_radar,
    .impossible = impossible_radar,
    .never_implied = true,
};

static enum need need_radar(const view *v)
{
    const struct state *g = v->g;
    if (exodus_ability(g, v->seat, RADAR) <= 0)
        return NEED_NOTHING;
    FOR_EACH_SEAT (hider, g) {
        if (v->ahead && hider != v->seat && exodus_can_cloak(g, hider))
            return optional_if(!g->options.short_radar || exodus_has_ships(g, v->seat));
        FOR_EACH_SHIP (ship, g)
            if (exodus_radar_finds(g, v->seat, hider, ship))
                return NEED_OPTIONAL;
    }
    return NEED_NOTHING;
}

static void offer_radar(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "radar");
}

const struct question exodus_radar = {
    .name = "radar",
    .prompt = "Use your radar",
    .verbs = VERBS(&radar_verb),
    .explains_skip = true,
    .need = need_radar,
    .offer = offer_radar,
};

/* combat */

static bool read_combat(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_name(r, &exodus_combat_names, &o->what);
}

static const char *check_combat(const view *v, const struct order *o)
{
    if (pile_has(&own(v)->hand, o->what))
        return NULL;
    return because(v, "you do not hold %s", name_of(v->g, &exodus_combat_names, o->what));
}

static const char *impossible_combat(const view *v, const struct order *o, bool later)
{
    return later ? NULL : check_combat(v, o);
}

static const struct verb combat_verb = {
    .name = "combat",
    .usage = "combat CARD",
    .help = "One for each battle. With no battle you keep it.",
    .example = "combat broadside",
    .read = read_combat,
    .check = check_combat,
    .several = true,
    .impossible = impossible_combat,
};

static enum need need_combat(const view *v)
{
    return optional_if(own(v)->hand.count > 0 && is_fighting(v));
}

static const char *explain_combat(const view *v)
{
    if (v->g->battle == NONE)
        return "Play a combat card";
    return because(v, "Play a combat card in the battle at %s", hex_name(v->g, v->g->battle));
}

static void offer_combat_cards(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->hand.count; i++) {
        const struct combat_card *card = &v->g->box->combat.items[own(v)->hand.items[i]];
        write_order(pen, "combat %s", card->name);
        pen_explain(pen, "%s", exodus_tactic_text(card).text);
    }
}

const struct question exodus_combat = {
    .name = "combat",
    .prompt = "Play a combat card",
    .verbs = VERBS(&combat_verb),
    .need = need_combat,
    .explain = explain_combat,
    .offer = offer_combat_cards,
    .offers_shown = MOST_COMBAT_CARDS,
};

/* target */

/* Without the errata a ship stands for its class. */
static bool ship_is_next(const struct reader *r, const struct state *g)
{
    return g->options.errata && !peek_name(r, &seat_names) && peek_name(r, &exodus_ship_names);
}

static bool read_named_ships(struct reader *r, const struct state *g, int seat, struct order *o)
{
    for (int ship = NONE; ship_is_next(r, g);)
        if (!read_name(r, &exodus_ship_names, &ship) ||
            !add_wish(r, &o->wishes, target_ship(seat, ship)))
            return false;
    return true;
}

/* A seat that is followed by ships only says whose they are. */
static bool read_one_target(struct reader *r, const struct state *g, struct order *o)
{
    int target = NONE;
    if (ship_is_next(r, g))
        return read_named_ships(r, g, NONE, o);
    if (!peek_name(r, &seat_names) && exodus_accept_class(r, g, &target))
        return add_wish(r, &o->wishes, TARGET_CLASS + target);
    if (!read_seat(r, &target))
        return false;
    return ship_is_next(r, g) ? read_named_ships(r, g, target, o) : add_wish(r, &o->wishes, target);
}

static bool read_target(struct reader *r, const struct state *g, struct order *o)
{
    do {
        if (!read_one_target(r, g, o))
            return false;
    } while (read_more(r));
    return true;
}

static const struct verb target_verb = {
    .name = "target",
    .usage = "target SEAT-CLASS-OR-SHIP…",
    .help = "From now on, hit these first, not the most fragile ship.",
    .example = "target carrier cruiser",
    .read = read_target,
    .standing = true,
    .never_implied = true,
};

static enum need need_target(const view *v)
{
    return optional_if(is_fighting(v) && v->g->foe == NONE);
}

static void offer_targets(const view *v, struct pen *pen)
{
    int classes = v->g->box->classes.count;
    int seats = seat_count(v->g);
    write_order(pen, "target %s",
                name_of(v->g, &exodus_class_names, classes - pen_pick(pen, 1, classes)));
    write_order(pen, "target %s %s",
                seat_name(v->g, (v->seat + pen_pick(pen, 1, seats - 1)) % seats),
                ship_name(v->g, pen_pick(pen, 0, v->g->box->ships.count - 1)));
}

const struct question exodus_target = {
    .name = "target",
    .prompt = "Say whom to hit first",
    .verbs = VERBS(&target_verb),
    .never_waits = true,
    .need = need_target,
    .offer = offer_targets,
};
