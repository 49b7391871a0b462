/* Exploration cards, and the order that uses one. */
#include "cave.h"

/* C9 */
void cave_use_card(struct state *g, struct table *t, int seat, int card)
{
    const struct exploration_card *face = &g->box->explorations.items[card];
    pile_take(&g->fliers[seat].explorations, card);
    tell_about(t, seat, "%s uses %s: %s.", seat_name(g, seat), face->name,
               cave_benefit_text(face->gives, false).text);
    note_use(t, "exploration", face->name);
    cave_grant(g, t, seat, face->gives);
}

static bool read_use(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_name(r, &cave_exploration_names, &o->what);
}

static const char *check_use(const view *v, const struct order *o)
{
    if (!pile_has(&own(v)->explorations, o->what))
        return because(v, "you do not hold %s", name_of(v->g, &cave_exploration_names, o->what));
    return NULL;
}

static const char *impossible_use(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    const struct exploration_card *card = &v->g->box->explorations.items[o->what];
    if (cave_beast_in_play(v->g, card->beast) || pile_has(&own(v)->explorations, o->what))
        return NULL;
    return because(v, "%s comes with the %s, which is not in this match", card->name,
                   cave_beast_names.words[card->beast]);
}

static const struct verb use_verb = {
    .name = "use",
    .usage = "use CARD",
    .help = "Before you buy, fire or fly.",
    .example = "use old-map",
    .read = read_use,
    .check = check_use,
    .several = true,
    .impossible = impossible_use,
};

static enum need need_use(const view *v)
{
    return own(v)->explorations.count > 0 && !is_out(v->g, v->seat) ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_uses(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->explorations.count; i++) {
        const struct exploration_card *card =
            &v->g->box->explorations.items[own(v)->explorations.items[i]];
        write_order(pen, "use %s", card->name);
        pen_explain(pen, "%s", cave_benefit_text(card->gives, false).text);
    }
}

static void foresee_use(struct state *g, int seat, G_GNUC_UNUSED int subject, const struct order *o)
{
    cave_take_income(g, NULL, seat);
    cave_use_card(g, NULL, seat, o->what);
}

const struct question cave_use_question = {
    .name = "use",
    .prompt = "Use exploration cards",
    .verbs = VERBS(&use_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_use,
    .offer = offer_uses,
    .foresee = foresee_use,
    .offers_shown = MOST_EXPLORATIONS_HELD,
};
