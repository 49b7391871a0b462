/* What a report shows for the missiles and the conquest. */
#include "conquest.h"
#include "report.h"

static void describe_step(const struct state *g, page *p)
{
    static const char *const movements[] = {
        [MOVEMENT_HIDDEN] = "all ships move at once, in secret",
        [MOVEMENT_REVERSE] = "the seats move, last in turn order first",
        [MOVEMENT_POWER] = "the slowest ships move first, and last in turn order first",
    };
    page_paragraph(p,
                   "In a step, cubes are loaded; %s; ships that end up with an enemy or a "
                   "Centaurian fight to the end, hitting on 5 or 6; and cubes are landed.%s",
                   movements[g->options.movement],
                   g->options.blocking ? " Each enemy ship in a hex holds one that is no faster."
                                       : "");
}

static struct phrase strength_text(const struct state *g, int seat, int ship)
{
    struct rating rating = exodus_rating(g, seat, ship);
    struct phrase text = {0};
    phrase_add(&text, "%d %s, %d HP", rating.dice, rating.dice == 1 ? "die" : "dice",
               rating.hull - g->seats[seat].ships[ship].damage);
    return text;
}

static void describe_battle(const struct state *g, page *p)
{
    if (g->battle == NONE)
        return;
    page_paragraph(p, "A battle is about to be fought at %s.", exodus_hex_title(g, g->battle).text);
    IN_TURN_ORDER (seat, g) {
        struct phrase fleet = {0};
        FOR_EACH_SHIP (i, g)
            if (g->seats[seat].ships[i].hex == g->battle && !g->seats[seat].ships[i].cloaked)
                phrase_item(&fleet, "%s (%s)", ship_name(g, i), strength_text(g, seat, i).text);
        if (fleet.length == 0)
            continue;
        page_paragraph(p, "%s has %s.", seat_name(g, seat), fleet.text);
        if (g->foe != NONE)
            page_paragraph(
                p, "The Centaurian is %s: dice %d, HP %d.", g->box->centaurians.items[g->foe].name,
                exodus_centaurian_dice(g, seat, g->foe), g->box->centaurians.items[g->foe].hull);
    }
}

static struct phrase reach_text(const struct state *g, int seat, int ship)
{
    struct phrase text = {0};
    if (exodus_rating(g, seat, ship).speed == JUMP_SPEED) {
        phrase_add(&text, "any hex");
        return text;
    }
    FOR_EACH_HEX (hex, g)
        if (hex != g->seats[seat].ships[ship].hex && exodus_can_reach(g, seat, ship, hex))
            phrase_item(&text, "%s%s", hex_name(g, hex),
                        exodus_enemies_in(g, hex, seat) ? "!" : "");
    return text;
}

/* Ships that start together and are as fast have the same reach, which is given once. */
static struct phrase reach_or_likeness(const view *v, int ship)
{
    const struct state *g = v->g;
    for (int other = 0; other < ship; other++) {
        if (own(v)->ships[other].hex == own(v)->ships[ship].hex &&
            exodus_rating(g, v->seat, other).speed == exodus_rating(g, v->seat, ship).speed) {
            struct phrase text = {0};
            phrase_add(&text, "as %s", ship_name(g, other));
            return text;
        }
    }
    return reach_text(g, v->seat, ship);
}

static bool are_twins(const view *v, int a, int b)
{
    return class_of(a) == class_of(b) && own(v)->ships[a].hex == own(v)->ships[b].hex &&
           g_str_equal(strength_text(v->g, v->seat, a).text, strength_text(v->g, v->seat, b).text);
}

/* Ships that differ only in name share a line. */
static void describe_fleet(const view *v, page *p)
{
    const struct state *g = v->g;
    bool shown[MOST_SHIPS] = {0};
    bool any_enemy = false;
    FOR_EACH_SHIP (i, g) {
        const struct ship *ship = &own(v)->ships[i];
        if (ship->hex == NONE || shown[i])
            continue;
        struct phrase names = {0};
        int count = 0;
        FOR_EACH_SHIP (other, g) {
            if (are_twins(v, i, other)) {
                phrase_item(&names, "%s", ship_name(g, other));
                shown[other] = true;
                count++;
            }
        }
        struct phrase reach = reach_or_likeness(v, i);
        any_enemy |= strchr(reach.text, '!') != NULL;
        page_item(p, "%s, %s%s at %s (%s): %s", names.text, ship_class(g, i)->name,
                  text_plural(count), hex_name(g, ship->hex), strength_text(g, v->seat, i).text,
                  reach.text);
    }
    if (exodus_has_ships(g, v->seat))
        page_paragraph(p, "%s fight to the end. To settle a planet: load, move and land.",
                       any_enemy ? "A \"!\" marks an enemy: ships that meet" : "Enemies that meet");
    else
        page_paragraph(p, "You have none. Build some in the next round's actions.");
}

static void describe_holds(const view *v, page *p)
{
    struct phrase holds = {0};
    FOR_EACH_SHIP (i, v->g) {
        const struct ship *ship = &own(v)->ships[i];
        int room = ship_class(v->g, i)->cargo;
        if (ship->hex != NONE && room > 0)
            phrase_item(&holds, "%s %d/%d at %s", ship_name(v->g, i), ship->cargo, room,
                        hex_name(v->g, ship->hex));
    }
    if (holds.length > 0)
        page_paragraph(p, "Cubes aboard: %s.", holds.text);
}

static void describe_unfitted(const view *v, page *p)
{
    struct phrase names = {0};
    for (int i = 0; i < v->g->box->upgrades.count; i++) {
        const struct upgrade *upgrade = &v->g->box->upgrades.items[i];
        if (own(v)->technologies[upgrade->technology] && !exodus_is_fitted(v->g, v->seat, i))
            phrase_item(&names, "%s", upgrade->name);
    }
    if (names.length > 0)
        page_paragraph(
            p,
            "Researched, but on none of your ships until you buy it with the upgrade action: %s.",
            names.text);
}

/* What bears on a fight with a rival, and neither the picture nor the blueprints show. */
static void describe_rival(const struct state *g, int rival, page *p)
{
    struct phrase notes = {0};
    for (int i = 0; i < g->box->technologies.count; i++) {
        const struct technology *technology = &g->box->technologies.items[i];
        int effect = technology->effect;
        if (g->seats[rival].technologies[i] &&
            (effect == CLOAK || effect == DEEP_CLOAK || effect == RADAR))
            phrase_item(&notes, "%s", technology->name);
    }
    FOR_EACH_SHIP (i, g) {
        const struct ship *ship = &g->seats[rival].ships[i];
        if (ship->damage > 0)
            phrase_item(&notes, "%d damage on %s at %s", ship->damage, ship_name(g, i),
                        hex_name(g, ship->hex));
    }
    if (notes.length > 0)
        page_item(p, "%s has %s.", seat_name(g, rival), notes.text);
}

struct span {
    int least, most;
};

static void widen(struct span *span, int value, bool first)
{
    span->least = first ? value : MIN(span->least, value);
    span->most = first ? value : MAX(span->most, value);
}

void exodus_describe_centaurians(const view *v, page *p)
{
    const struct state *g = v->g;
    page_table(p, "Centaurian\tDice\tHP\tVP");
    for (int class = 0; class < CENTAURIAN_CLASSES; ++class) {
        struct span dice = {0};
        struct span hull = {0};
        struct span vp = {0};
        for (int i = 0, seen = 0; i < g->box->centaurians.count; i++) {
            const struct centaurian_card *card = &g->box->centaurians.items[i];
            if ((int)card->class != class)
                continue;
            widen(&dice, exodus_centaurian_dice(g, v->seat, i), seen == 0);
            widen(&hull, card->hull, seen == 0);
            widen(&vp, card->vp, seen++ == 0);
        }
        bool at_large = false;
        FOR_EACH_HEX (hex, g)
            at_large |= g->hexes[hex].centaurian == class;
        if (at_large)
            page_row(p, "%s\t%d–%d\t%d–%d\t%d–%d", exodus_centaurian_classes.words[class],
                     dice.least, dice.most, hull.least, hull.most, vp.least, vp.most);
    }
}

void exodus_describe_conquest(const view *v, page *p)
{
    page_begin_beside(p, QUESTIONS(&exodus_combat, &exodus_foe));
    describe_battle(v->g, p);
    page_begin_reference(p);
    describe_step(v->g, p);
    if (v->seat < 0)
        return;
    if (v->g->stage == STAGE_MISSILES)
        exodus_describe_sites(v, p);
    page_begin_beside(p, QUESTIONS(&exodus_load, &exodus_land));
    describe_holds(v, p);
    page_begin_beside(p, QUESTIONS(&exodus_move));
    describe_fleet(v, p);
    describe_unfitted(v, p);
    page_begin_board(p);
    exodus_describe_centaurians(v, p);
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        describe_rival(v->g, rival, p);
}
