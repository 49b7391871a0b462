/* Missiles, and what they do to cards, clouds, beasts and rivals. */
#include "cave.h"

/* C8 */
bool cave_in_range(const struct state *g, int seat, int position)
{
    int ahead = position - g->fliers[seat].position;
    return ahead >= 0 && ahead <= g->box->basics.range + cave_edge(g, seat, EDGE_RANGE);
}

static int nearest_cloud(const struct state *g, int seat)
{
    for (int gap = g->fliers[seat].position + 1; gap < exit_position(g); gap++)
        if (cave_cloud_before(g, gap) != NONE)
            return gap;
    return NONE;
}

/* The first standing part within range, of that beast or, if `beast` is NONE, of any. */
static int first_part_in_range(const struct state *g, int seat, int beast)
{
    for (int part = 0; part < g->box->parts.count; part++) {
        int owner = g->box->parts.items[part].beast;
        if ((beast == NONE || beast == owner) && cave_part_stands(g, part) &&
            cave_in_range(g, seat, g->beasts[owner].position))
            return part;
    }
    return NONE;
}

/* Fills in what an order left out: the next position, the nearest cloud, a part within range. */
struct order cave_aim(const struct state *g, int seat, const struct order *o)
{
    struct order aimed = *o;
    if (o->kind == AT_CARD && o->place.position == NONE)
        aimed.place.position = g->fliers[seat].position + 1;
    if (o->kind == AT_CLOUD && o->place.position == NONE)
        aimed.place.position = o->what == NONE ? nearest_cloud(g, seat) : g->clouds[o->what].before;
    if (o->kind == AT_BEAST && o->what == NONE)
        aimed.what = first_part_in_range(g, seat, o->beast);
    return aimed;
}

/* C8, C21, C28: cards, clouds and parts all take damage alike. Says whether this destroyed it. */
static bool wear_down(struct state *g, struct table *t, int seat, const char *name, int *damage,
                      int hit, int damage_value)
{
    *damage = MIN(*damage + hit, damage_value);
    bool destroyed = *damage == damage_value;
    if (destroyed) {
        cave_add_fame(g, seat, g->box->basics.wreck_fame);
        tell_about(t, seat, "%s fires at %s for %d damage and destroys it, for %d fame.",
                   seat_name(g, seat), name, hit, g->box->basics.wreck_fame);
        tell_summary(t, seat, "%s destroys %s.", seat_name(g, seat), name);
    } else {
        tell_about(t, seat, "%s fires at %s for %d damage, which makes %d of %d.",
                   seat_name(g, seat), name, hit, *damage, damage_value);
        if (hit > 0)
            tell_summary(t, seat, "%s damages %s.", seat_name(g, seat), name);
    }
    return destroyed;
}

/* C8 */
static void hit_card(struct state *g, struct table *t, int seat, struct place place, int hit)
{
    const struct cave_card *card = cave_card_at(g, place);
    if (!wear_down(g, t, seat, card->name, &spot_at(g, place)->damage, hit, card->damage))
        tell_detail(t, "Its strength is now %d.", cave_strength_at(g, place));
}

/* C20, C21 */
static void hit_cloud(struct state *g, struct table *t, int seat, int cloud, int hit)
{
    const struct cloud_card *card = &g->box->clouds.items[cloud];
    if (wear_down(g, t, seat, card->name, &g->clouds[cloud].damage, hit, card->damage)) {
        g->clouds[cloud] = (struct cloud){.gone = true};
        return;
    }
    g->clouds[cloud].open = true;
    tell(t, "A safe passage is open%s.",
         g->options.closing_passage ? " for the rest of the round" : "");
}

/* C28 */
static void hit_part(struct state *g, struct table *t, int seat, int part, int hit)
{
    const struct part *card = &g->box->parts.items[part];
    struct phrase name = {0};
    phrase_add(&name, "the %s's %s", cave_beast_names.words[card->beast], card->name);
    wear_down(g, t, seat, name.text, &g->part_damage[part],
              MAX(hit - cave_trait(g, card->beast, TRAIT_ARMOUR), 0), card->damage);
    tell_detail(t, "The beast's strength is now %d.", cave_beast_strength(g, card->beast));
    note_use(t, "part", card->name);
}

/* C8 */
static void hit_rival(struct state *g, struct table *t, int seat, int rival, int hit)
{
    int shields = cave_rating(g, rival, SHIELD);
    tell(t, "%s fires at %s and %s: %d against shield %d.", seat_name(g, seat), seat_name(g, rival),
         hit > shields ? "hits" : "does no harm", hit, shields);
    if (hit > shields)
        cave_damage(g, t, rival, 1);
}

/* C8 */
void cave_fire(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct order aimed = cave_aim(g, seat, o);
    int hit = cave_roll(g, t, YELLOW, "missile", seat) + cave_edge(g, seat, EDGE_WARHEAD);
    g->fliers[seat].missiles--;
    switch (aimed.kind) {
    case AT_CARD:
        hit_card(g, t, seat, aimed.place, hit);
        break;
    case AT_CLOUD:
        hit_cloud(g, t, seat, cave_cloud_before(g, aimed.place.position), hit);
        break;
    case AT_BEAST:
        hit_part(g, t, seat, aimed.what, hit);
        break;
    default:
        hit_rival(g, t, seat, aimed.what, hit);
    }
}
