/* What the founding asks. */
#include "orders.h"

/* draft */

static bool read_draft(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    do {
        int copies = 1;
        int thing = NONE;
        skip_keyword(r, "and");
        accept_number(r, "the number of mines", 1, MOST_MINES, &copies);
        skip_keyword(r, "mine");
        if (peek_name(r, &mars_building_names) && accept_alias(r, &mars_building_names, &thing)) {
            if (!is_mine(thing))
                return read_fail(r, "only mines are drafted");
            thing -= FIRST_MINE;
            spell(r, "%s", material_name(thing));
        } else if (!read_name(r, &mars_material_names, &thing)) {
            return false;
        }
        skip_keyword(r, "mines");
        if (o->wishes.count + copies > MOST_WISHES)
            return read_fail(r, "the list may name at most %d mines", MOST_WISHES);
        for (; copies > 0; copies--)
            pile_add(&o->wishes, thing);
    } while (read_more(r));
    return true;
}

int mars_drafted_by(const struct state *g, int seat, const struct order *o)
{
    struct wishes unmet = o->wishes;
    FOR_EACH_MATERIAL (material)
        for (int i = 0; i < g->seats[seat].drafted[material]; i++)
            pile_take(&unmet, material);
    for (int i = 0; i < unmet.count; i++)
        if (!mars_build_fault(g, seat, FIRST_MINE + unmet.items[i]))
            return unmet.items[i];
    return NONE;
}

static const char *check_draft(const view *v, const struct order *o)
{
    if (mars_drafted_by(v->g, v->seat, o) != NONE)
        return NULL;
    return mars_built(own(v), MINE) == 0
               ? "no tile of those mines is left"
               : "it names no further mine that is left; for two of a material, name it twice";
}

static const char *never_draft(const view *v, G_GNUC_UNUSED const struct order *o,
                               G_GNUC_UNUSED bool later)
{
    if (!v->g->founding)
        return "mines are drafted only at the founding; now you build them";
    return mars_drafts_left(v->g, v->seat) > 0 ? NULL : "you have drafted all your mines";
}

static const struct verb draft_verb = {
    .name = "draft",
    .usage = "draft MATERIAL…",
    .help = "The mines that you want, best first. Each pick takes the next on your list that is "
            "left. Name a material twice for two of its mines.",
    .example = "draft water carbon oxygen silicon",
    .read = read_draft,
    .check = check_draft,
    .lasting = true,
    .impossible = never_draft,
};

/* The first example is also the default. It takes each material once before it takes any twice. */
static void offer_drafts(const view *v, struct pen *pen)
{
    int start = pen_pick(pen, 0, MATERIALS - 1) + v->seat;
    for (int turned = 0; turned < MATERIALS; turned++) {
        struct order o = {0};
        struct phrase list = {0};
        int picks = v->ahead ? MATERIALS : 1;
        FOR_EACH_MATERIAL (material)
            for (int i = 0; i < own(v)->drafted[material]; i++)
                pile_add(&o.wishes, material);
        for (int i = 0; i < 2 * MATERIALS && picks > 0; i++) {
            int material = (start + turned + i) % MATERIALS;
            if (mars_build_fault(v->g, v->seat, FIRST_MINE + material) ||
                (i < MATERIALS && own(v)->drafted[material] > 0))
                continue;
            pile_add(&o.wishes, material);
            picks--;
        }
        for (int i = 0; i < o.wishes.count; i++)
            phrase_add(&list, " %s", material_name(o.wishes.items[i]));
        if (!check_draft(v, &o))
            write_order(pen, "draft%s", list.text);
    }
}

/* One list answers each of the seat's picks. */
static void foresee_draft(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    while (mars_drafts_left(g, seat) > 0 && mars_drafted_by(g, seat, o) != NONE)
        mars_draft_mine(g, seat, mars_drafted_by(g, seat, o));
}

const struct question mars_draft = {
    .name = "draft",
    .prompt = "Draft your first mines",
    .verbs = VERBS(&draft_verb),
    .fallback = offer_drafts,
    .offer = offer_drafts,
    .foresee = foresee_draft,
    .offers_shown = MATERIALS,
};

/* take */

static bool read_take(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return mars_read_goods(r, &o->gets);
}

static const char *check_take(const view *v, const struct order *o)
{
    int allowed = v->g->box->basics.first_materials;
    if (goods_total(&o->gets) != allowed)
        return because(v, "you take %d materials, and it names %d", allowed, goods_total(&o->gets));
    return NULL;
}

static const char *never_take(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    if (!v->g->founding)
        return "materials are taken only at the founding; now you mine them or trade for them";
    return check_take(v, o);
}

static const struct verb take_verb = {
    .name = "take",
    .usage = "take MATERIAL…",
    .help = "Your first materials, in any mix. They come in your first turn, and your mines "
            "produce too before you build.",
    .example = "take carbon carbon water",
    .read = read_take,
    .check = check_take,
    .impossible = never_take,
};

/* The first evens out what the seat's mines will give. */
static void offer_materials(const view *v, struct pen *pen)
{
    int start = pen_pick(pen, 0, MATERIALS - 1);
    for (int turned = 0; turned < MATERIALS; turned++) {
        struct goods coming = mars_production(v->g, v->seat);
        struct goods taken = {0};
        for (int i = 0; i < v->g->box->basics.first_materials; i++) {
            int scarcest = (start + turned) % MATERIALS;
            FOR_EACH_MATERIAL (material)
                if (coming.of[material] < coming.of[scarcest])
                    scarcest = material;
            coming.of[scarcest]++;
            taken.of[scarcest]++;
        }
        write_order(pen, "take %s", mars_goods_text(&taken).text);
    }
}

static const char *explain_take(const view *v)
{
    return because(v, "Take your first %d materials", v->g->box->basics.first_materials);
}

static void foresee_take(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    g->seats[seat].first_materials = o->gets;
}

const struct question mars_take = {
    .name = "take",
    .prompt = "Take your first materials",
    .verbs = VERBS(&take_verb),
    .explain = explain_take,
    .fallback = offer_materials,
    .offer = offer_materials,
    .foresee = foresee_take,
};
