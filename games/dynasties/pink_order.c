/* D19: the standing order that says when pink goods are paid in place of others. */
#include "lap.h"

static bool read_pink(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    int use = PINK_LAST;
    if (skip_keyword(r, "no") || skip_keyword(r, "off")) {
        use = PINK_NEVER;
        spell(r, "%s", dynasties_pink_use_names.words[use]);
    } else if (!read_name(r, &dynasties_pink_use_names, &use)) {
        return false;
    }
    o->pink = use;
    return true;
}

static const struct verb pink_verb = {
    .name = "pink",
    .usage = "pink never, pink first, or pink last",
    .help = "When 2 pink stand in for a good, from now on. Usually they pay last.",
    .example = "pink never",
    .read = read_pink,
    .standing = true,
};

static enum need need_pink(const view *v)
{
    bool matters = !has_passed(v->g, v->seat) && own(v)->goods.of[GIFT_PINK] >= PINKS_FOR_A_GOOD;
    return matters ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_pink_uses(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "pink never");
    write_order(pen, "pink last");
}

static void foresee_pink(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    g->seats[seat].pink = o->pink;
}

const struct question dynasties_pink = {
    .name = "pink",
    .prompt = "Say when your pink goods stand in for others",
    .verbs = VERBS(&pink_verb),
    .never_waits = true,
    .need = need_pink,
    .offer = offer_pink_uses,
    .foresee = foresee_pink,
};
