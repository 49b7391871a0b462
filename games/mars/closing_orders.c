/* What the end of a turn asks: what is discarded and stored. */
#include "orders.h"

/* The hand limit and the room in store depend on which silos work once the turn has ended. */
static struct state end_of_turn(const view *v)
{
    struct state g = *v->g;
    mars_look_to_end(&g, v->seat);
    return g;
}

/* discard */

static bool read_discard(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return mars_read_materials(r, &o->materials);
}

static const char *check_discard(const view *v, const struct order *o)
{
    for (int i = 0; i < o->materials.count; i++)
        if (v->ahead || pile_has(&own(v)->hand, o->materials.items[i]))
            return NULL;
    return "you hold none of those";
}

static const struct verb discard_verb = {
    .name = "discard",
    .usage = "discard MATERIAL…",
    .help = "By default, your commonest.",
    .example = "discard 2 carbon water",
    .read = read_discard,
    .check = check_discard,
    .never_implied = true,
};

static int excess(const view *v)
{
    return own(v)->hand.count - mars_hand_limit(v->g, v->seat);
}

static enum need need_discard(const view *v)
{
    if (v->ahead)
        return NEED_OPTIONAL;
    return excess(v) > 0 ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_discard(const view *v)
{
    if (v->ahead)
        return "Over the hand limit";
    return because(v, "Discard %d, down to your hand limit", excess(v));
}

/* This is also the default. */
static void offer_discard(const view *v, struct pen *pen)
{
    struct state g = end_of_turn(v);
    const struct colony *c = &g.seats[v->seat];
    struct goods spare = mars_spare(c, c->hand.count - mars_hand_limit(&g, v->seat));
    if (goods_total(&spare) > 0 && (v->ahead || c->hand.count == own(v)->hand.count))
        write_order(pen, "discard %s", mars_goods_text(&spare).text);
}

static void foresee_discard(struct state *g, int seat, G_GNUC_UNUSED int subject,
                            const struct order *o)
{
    mars_look_to_end(g, seat);
    mars_discard_excess(g, seat, o->materials);
}

const struct question mars_discard = {
    .name = "discard",
    .prompt = "Discard down to your hand limit",
    .verbs = VERBS(&discard_verb),
    .need = need_discard,
    .explain = explain_discard,
    .fallback = offer_discard,
    .offer = offer_discard,
    .foresee = foresee_discard,
};

/* store */

static bool read_store(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return accept_keyword(r, "none") || mars_read_goods(r, &o->gives);
}

/* Until the colonists are assigned, any silo may yet be active. */
static int room_in_store(const view *v)
{
    return v->ahead ? own(v)->built[SILO] : own(v)->active[SILO];
}

static const char *check_store(const view *v, const struct order *o)
{
    if (goods_total(&o->gives) > 0 && room_in_store(v) == 0)
        return "you have no active silo";
    if (goods_total(&o->gives) > room_in_store(v))
        return because(v, "each active silo stores 1, and you have %d", room_in_store(v));
    if (!v->ahead)
        return mars_lack(v, own(v), &o->gives);
    struct state g = mars_outlook(v);
    return mars_lack(v, &g.seats[v->seat], &o->gives);
}

static const char *never_store(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    int most = v->g->box->buildings[SILO].levels.count;
    if (goods_total(&o->gives) <= most)
        return NULL;
    return because(v, "each silo stores 1, and no colony has more than %d", most);
}

static const struct verb store_verb = {
    .name = "store",
    .usage = "store MATERIAL…, or store none",
    .help = "Each active silo keeps 1 from theft. With none to steal, you lose a colonist.",
    .example = "store water",
    .read = read_store,
    .check = check_store,
    .never_implied = true,
    .impossible = never_store,
};

static enum need need_store(const view *v)
{
    return own(v)->built[SILO] > 0 && (v->ahead || own(v)->hand.count > 0) ? NEED_OPTIONAL
                                                                           : NEED_NOTHING;
}

static void store_the_scarcest(const view *v, struct pen *pen)
{
    struct state g = end_of_turn(v);
    const struct colony *c = &g.seats[v->seat];
    struct goods exposed = mars_spare(c, MAX(c->hand.count - c->active[SILO], 1));
    struct goods stored = mars_count(&c->hand);
    FOR_EACH_MATERIAL (material)
        stored.of[material] -= exposed.of[material];
    if (goods_total(&stored) > 0)
        write_order(pen, "store %s", mars_goods_text(&stored).text);
}

static void offer_stores(const view *v, struct pen *pen)
{
    write_order(pen, "store none");
    FOR_EACH_MATERIAL (material) {
        struct order o = {0};
        o.gives.of[material] = 1;
        if (!check_store(v, &o))
            write_order(pen, "store %s", material_name(material));
    }
}

static void foresee_store(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    mars_look_to_end(g, seat);
    mars_put_in_store(&g->seats[seat], &o->gives);
}

/* A reply starts from the first line written, so the second serves only if nothing is stored. */
static void prefill_store(const view *v, struct pen *pen)
{
    store_the_scarcest(v, pen);
    write_order(pen, "store none");
}

const struct question mars_store = {
    .name = "store",
    .prompt = "Store materials",
    .verbs = VERBS(&store_verb),
    .explains_skip = true,
    .need = need_store,
    .fallback = store_the_scarcest,
    .offer = offer_stores,
    .foresee = foresee_store,
    .offers_shown = 2,
    .prefill = prefill_store,
};
