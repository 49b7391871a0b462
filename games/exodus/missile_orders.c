/* What the missile phase asks. */
#include "conquest.h"

static bool read_fire(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->what = NONE;
    if (!read_name(r, &exodus_hex_names, &o->from))
        return false;
    mark_slot(r);
    if (!skip_keyword(r, "at") && !peek_name(r, &exodus_hex_names) &&
        accept_name(r, &exodus_missile_names, &o->what))
        skip_keyword(r, "at");
    return read_name(r, &exodus_hex_names, &o->to);
}

static const char *impossible_fire(const view *v, const struct order *o, bool later)
{
    if (later || v->g->hexes[o->from].sites.count > 0)
        return NULL;
    return because(v, "there is no site on %s", hex_name(v->g, o->from));
}

static const char *check_fire(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    const struct hex *hex = &g->hexes[o->from];
    if (exodus_ability(g, v->seat, MISSILE_BAN) > 0)
        return "the council has banned missiles";
    if (hex->sites.count == 0)
        return impossible_fire(v, o, false);
    if (!exodus_commands_sites(g, v->seat, o->from))
        return because(v, "you do not have the majority on %s", hex_name(g, o->from));
    int site = exodus_site_for(g, o);
    if (site == NONE && o->what == NONE)
        return because(v, "every site on %s is already aimed", hex_name(g, o->from));
    if (site == NONE)
        return because(v, "%s has no %s site left to aim", hex_name(g, o->from),
                       name_of(g, &exodus_missile_names, o->what));
    return exodus_aim_fault(g, o->from, hex->sites.items[site].missile, o->to);
}

static const struct verb fire_verb = {
    .name = "fire",
    .usage = "fire HEX [MISSILE] HEX",
    .help = "Fires a site on the first hex at the planet on the second. Give a line for each site.",
    .example = "fire C3 C7",
    .read = read_fire,
    .check = check_fire,
    .several = true,
    .impossible = impossible_fire,
    .never_implied = true,
};

static enum need need_fire(const view *v)
{
    FOR_EACH_HEX (hex, v->g)
        if (exodus_commands_sites(v->g, v->seat, hex) &&
            exodus_site_for(v->g, &(struct order){.from = hex, .to = hex, .what = NONE}) != NONE)
            return exodus_ability(v->g, v->seat, MISSILE_BAN) > 0 ? NEED_NOTHING : NEED_OPTIONAL;
    return NEED_NOTHING;
}

static void offer_shots_from(const view *v, struct pen *pen, int hex, int distance)
{
    const struct state *g = v->g;
    struct order o = {.from = hex};
    for (o.to = 0; o.to < g->box->hexes.count; o.to++) {
        int holder = exodus_majority(g, o.to);
        if (holder == NONE || holder == v->seat || exodus_distance(g->box, hex, o.to) != distance)
            continue;
        for (int i = 0; i < g->hexes[hex].sites.count; i++) {
            bool repeated = i > 0 && o.what == g->hexes[hex].sites.items[i].missile;
            o.what = g->hexes[hex].sites.items[i].missile;
            if (!repeated && !check_fire(v, &o))
                write_order(pen, "fire %s %s %s", hex_name(g, hex),
                            name_of(g, &exodus_missile_names, o.what), hex_name(g, o.to));
        }
    }
}

/* Rivals' planets, the nearest first. */
static void offer_shots(const view *v, struct pen *pen)
{
    for (int distance = 1; distance <= MISSILE_RANGE; distance++)
        FOR_EACH_HEX (hex, v->g)
            if (exodus_commands_sites(v->g, v->seat, hex))
                offer_shots_from(v, pen, hex, distance);
}

static void foresee_fire(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    exodus_aim(g, NULL, seat, o);
}

const struct question exodus_fire = {
    .name = "fire",
    .prompt = "Aim your missiles",
    .verbs = VERBS(&fire_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_fire,
    .offer = offer_shots,
    .foresee = foresee_fire,
};
