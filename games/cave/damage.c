/* Damage to a flier, and the order that chooses what it disables. */
#include "report.h"

enum {
    LIMP_FAME = 1, /* C6 */
};

static int first_working(const struct flier *f, const struct wishes *wishes)
{
    for (int i = 0; i < wishes->count; i++)
        if (cave_find_fitting(f, wishes->items[i], false) != NONE)
            return cave_find_fitting(f, wishes->items[i], false);
    return NONE;
}

/* C6 */
static void limp(struct state *g, struct table *t, int seat)
{
    struct flier *f = &g->fliers[seat];
    struct phrase lost = {0};
    if (f->fame > 0)
        phrase_add(&lost, "%d fame", LIMP_FAME);
    if (f->limp == LIMP_NO) {
        f->limp = LIMP_DUE;
        phrase_add(&lost, "%sthe next move", lost.length ? " and " : "");
    }
    cave_add_fame(g, seat, -LIMP_FAME);
    (lost.length > 0 ? tell : tell_detail)(t,
                                           "%s has nothing left to disable, limps, and loses %s.",
                                           seat_name(g, seat), phrase_or(&lost, "nothing more"));
}

/* C6 */
void cave_damage(struct state *g, struct table *t, int seat, int damage)
{
    struct flier *f = &g->fliers[seat];
    for (; damage > 0; damage--) {
        struct order o;
        /* A beast may strike in the set-up, which cannot ask, and where nobody has an upgrade. */
        if (f->upgrades.count == 0 || !ask(t, &cave_sacrifice_question, seat, &o)) {
            limp(g, t, seat);
            continue;
        }
        struct fitting *hit = &f->upgrades.items[first_working(f, &o.wishes)];
        hit->disabled = true;
        tell_about(t, seat, "%s's %s is disabled.", seat_name(g, seat),
                   upgrade_name(g, hit->upgrade));
        cave_review_abilities(g, t, seat);
    }
}

static bool read_sacrifice(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_wishes(r, &cave_upgrade_names, &o->wishes);
}

static const char *check_sacrifice(const view *v, const struct order *o)
{
    return v->ahead || first_working(own(v), &o->wishes) != NONE
               ? NULL
               : "it names none of your working upgrades";
}

static const struct verb sacrifice_verb = {
    .name = "sacrifice",
    .usage = "sacrifice UPGRADE…",
    .help = "What damage disables first, instead of the cheapest.",
    .example = "sacrifice plating sonar",
    .read = read_sacrifice,
    .check = check_sacrifice,
    .standing = true,
    .never_implied = true,
};

/* Each kind once, the cheapest first. */
static struct wishes working_upgrades(const view *v)
{
    const struct upgrade *upgrades = v->g->box->upgrades.items;
    struct wishes kinds = {0};
    for (int i = 0; i < own(v)->upgrades.count; i++) {
        const struct fitting *fitting = &own(v)->upgrades.items[i];
        if (fitting->disabled || pile_has(&kinds, fitting->upgrade))
            continue;
        int at = kinds.count;
        while (at > 0 && upgrades[kinds.items[at - 1]].price > upgrades[fitting->upgrade].price)
            at--;
        *list_insert(&kinds, at) = fitting->upgrade;
    }
    return kinds;
}

static enum need need_sacrifice(const view *v)
{
    if (is_out(v->g, v->seat) || working_upgrades(v).count < 2)
        return NEED_NOTHING;
    return v->ahead ? NEED_OPTIONAL : NEED_ANSWER;
}

static const char *explain_sacrifice(const view *v)
{
    return v->ahead ? "Choose what damage is to disable"
                    : "Choose the upgrade that damage disables";
}

static void sacrifice_cheapest(const view *v, struct pen *pen)
{
    struct wishes kinds = working_upgrades(v);
    if (kinds.count > 0)
        write_order(pen, "sacrifice %s", upgrade_name(v->g, kinds.items[0]));
}

/* Before any damage, the example is a ranked list. Once damage is due, each names one upgrade. */
static void offer_sacrifices(const view *v, struct pen *pen)
{
    struct wishes kinds = working_upgrades(v);
    if (v->ahead && kinds.count > 1) {
        int first = pen_pick(pen, 0, kinds.count - 1);
        write_order(pen, "sacrifice %s, %s", upgrade_name(v->g, kinds.items[first]),
                    upgrade_name(v->g, kinds.items[(first + 1) % kinds.count]));
        return;
    }
    for (int i = 0; i < kinds.count; i++) {
        write_order(pen, "sacrifice %s", upgrade_name(v->g, kinds.items[i]));
        pen_explain(pen, "loses %s",
                    cave_upgrade_gives(&v->g->box->upgrades.items[kinds.items[i]]).text);
    }
}

const struct question cave_sacrifice_question = {
    .name = "sacrifice",
    .prompt = "Choose the upgrade that damage disables",
    .verbs = VERBS(&sacrifice_verb),
    .need = need_sacrifice,
    .explain = explain_sacrifice,
    .fallback = sacrifice_cheapest,
    .offer = offer_sacrifices,
    .offers_shown = MOST_SLOTS,
};
