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
    if (g->battle != NONE)
        page_paragraph(p, "A battle is about to be fought at %s.",
                       exodus_hex_title(g, g->battle).text);
    if (g->foe == NONE)
        return;
    const struct centaurian_card *card = &g->box->centaurians.items[g->foe];
    FOR_EACH_SEAT (seat, g)
        if (g->battle != NONE && exodus_uncloaked_in(g, g->battle, seat) > 0)
            page_paragraph(p, "The Centaurian is %s: dice %d, HP %d.", card->name,
                           exodus_centaurian_dice(g, seat, g->foe), card->hull);
}

static void describe_site(const view *v, int hex, const struct site *site, page *p)
{
    const struct state *g = v->g;
    const struct missile *missile = &g->box->missiles.items[site->missile];
    struct phrase targets = {0};
    if (site->target != NONE)
        phrase_add(&targets, "aimed at %s", hex_name(g, site->target));
    for (int distance = 1; distance <= MISSILE_RANGE && site->target == NONE; distance++) {
        FOR_EACH_HEX (target, g) {
            int holder = exodus_majority(g, target);
            int needed = distance + 1 - exodus_range_modifier(g, v->seat, target);
            if (holder != NONE && holder != v->seat && needed <= DIE_SIDES &&
                exodus_distance(g->box, hex, target) == distance &&
                !exodus_aim_fault(g, hex, site->missile, target))
                phrase_item(&targets, "%s on %d+", hex_name(g, target), MAX(needed, 1));
        }
    }
    page_item(p, "%s, %s (%d dice; %s): %s", hex_name(g, hex), missile->name, missile->dice,
              exodus_warhead_text(missile), phrase_or(&targets, "no rival's planet is in range"));
}

static void describe_sites(const view *v, page *p)
{
    bool headed = false;
    FOR_EACH_HEX (hex, v->g) {
        if (!exodus_commands_sites(v->g, v->seat, hex))
            continue;
        if (!headed)
            page_heading(p, "Your missile sites, and the roll that reaches each rival's planet");
        headed = true;
        for (int i = 0; i < v->g->hexes[hex].sites.count; i++)
            describe_site(v, hex, &v->g->hexes[hex].sites.items[i], p);
    }
}

/* The neighbours with their directions, then the hexes beyond them. */
static struct phrase reach_text(const struct state *g, int seat, int ship)
{
    int from = g->seats[seat].ships[ship].hex;
    struct phrase text = {0};
    if (exodus_rating(g, seat, ship).speed == JUMP_SPEED) {
        phrase_add(&text, "any hex");
        return text;
    }
    for (int way = 0; way < DIRECTIONS; way++) {
        int hex = g->box->hexes.items[from].next[way];
        if (hex != NONE)
            phrase_item(&text, "%s%s (%s)", hex_name(g, hex),
                        exodus_enemies_in(g, hex, seat) ? "!" : "",
                        exodus_direction_names.words[way]);
    }
    FOR_EACH_HEX (hex, g)
        if (exodus_distance(g->box, from, hex) > 1 && exodus_can_reach(g, seat, ship, hex))
            phrase_item(&text, "%s%s", hex_name(g, hex),
                        exodus_enemies_in(g, hex, seat) ? "!" : "");
    return text;
}

static void describe_fleet(const view *v, page *p)
{
    const struct state *g = v->g;
    page_heading(p, "Your ships, and where they can go");
    FOR_EACH_SHIP (i, g) {
        const struct ship *ship = &own(v)->ships[i];
        if (ship->hex == NONE)
            continue;
        struct rating rating = exodus_rating(g, v->seat, i);
        struct phrase cargo = {0};
        if (ship_class(g, i)->cargo > 0)
            phrase_add(&cargo, ", %d of %d cubes aboard", ship->cargo, ship_class(g, i)->cargo);
        page_item(p, "%s, %s at %s (%d %s, %d HP%s): %s", ship_name(g, i), ship_class(g, i)->name,
                  hex_name(g, ship->hex), rating.dice, rating.dice == 1 ? "die" : "dice",
                  rating.hull - ship->damage, cargo.text, reach_text(g, v->seat, i).text);
    }
    if (exodus_has_ships(g, v->seat))
        page_paragraph(p, "A \"!\" marks a hex with an enemy in it now. To settle a planet, give "
                          "one ship three lines: load, move and land.");
    else
        page_paragraph(p, "You have none. Build some in the next round's actions.");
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

struct span {
    int least, most;
};

static void widen(struct span *span, int value, bool first)
{
    span->least = first ? value : MIN(span->least, value);
    span->most = first ? value : MAX(span->most, value);
}

static void describe_centaurians(const struct state *g, int seat, page *p)
{
    page_table(p, "Centaurian\tDice\tHP\tVP of its card");
    for (int class = 0; class < CENTAURIAN_CLASSES; ++class) {
        struct span dice = {0};
        struct span hull = {0};
        struct span vp = {0};
        for (int i = 0, seen = 0; i < g->box->centaurians.count; i++) {
            const struct centaurian_card *card = &g->box->centaurians.items[i];
            if ((int)card->class != class)
                continue;
            widen(&dice, exodus_centaurian_dice(g, seat, i), seen == 0);
            widen(&hull, card->hull, seen == 0);
            widen(&vp, card->vp, seen++ == 0);
        }
        bool at_large = false;
        FOR_EACH_HEX (hex, g)
            at_large |= g->hexes[hex].centaurian == class;
        if (at_large)
            page_row(p, "%s\t%d to %d\t%d to %d\t%d to %d", exodus_centaurian_classes.words[class],
                     dice.least, dice.most, hull.least, hull.most, vp.least, vp.most);
    }
}

void exodus_describe_conquest(const view *v, page *p)
{
    describe_step(v->g, p);
    if (v->seat < 0)
        return;
    if (v->g->stage == STAGE_MISSILES)
        describe_sites(v, p);
    describe_fleet(v, p);
    describe_unfitted(v, p);
    describe_centaurians(v->g, v->seat, p);
}
