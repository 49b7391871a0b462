/* The standing valuation. */
#include "sharing.h"
#include "words.h"

enum {
    RAISE_IN_EXAMPLES = 2,
};

/* "black 3", or "3 black" as a cargo is written. */
static bool read_worth(struct reader *r, int *kind, int *worth)
{
    if (dynasties_number_is_next(r))
        return read_number(r, "the value", 0, MOST_VALUE, worth) &&
               dynasties_read_kind(r, &dynasties_shared_names, kind);
    if (!dynasties_read_kind(r, &dynasties_shared_names, kind))
        return false;
    if (!skip_keyword(r, "="))
        skip_keyword(r, "at");
    return read_number(r, "the value", 0, MOST_VALUE, worth);
}

static bool read_value(struct reader *r, const struct state *g, struct order *o)
{
    bool named[SHARED_KINDS] = {0};
    memcpy(o->valuation, g->box->start.valuation, sizeof o->valuation);
    do {
        int kind = NONE;
        int worth = 0;
        skip_keyword(r, "and");
        if (!read_worth(r, &kind, &worth))
            return false;
        if (named[kind])
            return read_fail(r, "%s is valued twice", dynasties_shared_names.words[kind]);
        named[kind] = true;
        o->valuation[kind] = worth;
        *list_append(&o->kinds) = kind;
    } while (read_more(r));
    return true;
}

/* What the new line leaves out keeps the value that the old one gave it. */
static void merge_values(const view *v, const struct order *old, const struct order *added,
                         struct pen *pen)
{
    bool written[SHARED_KINDS] = {0};
    struct phrase values = {0};
    const struct order *newest_first[] = {added, old};
    for (size_t i = 0; i < G_N_ELEMENTS(newest_first); i++) {
        const struct order *o = newest_first[i];
        for (int j = 0; j < o->kinds.count; j++) {
            int kind = o->kinds.items[j];
            if (!written[kind])
                phrase_add(&values, " %s %d", dynasties_shared_names.words[kind],
                           o->valuation[kind]);
            written[kind] = true;
        }
    }
    if (v->g->options.errata)
        write_order(pen, "value%s", values.text);
}

static const struct verb value_verb = {
    .name = "value",
    .usage = "value THING NUMBER…",
    .help = "Decides the splits and choices that you do not write out, from now on.",
    .example = "value black 3 white 2 points 1",
    .read = read_value,
    .standing = true,
    .merge = merge_values,
};

static bool may_come_to_share(const struct state *g, int seat)
{
    FOR_EACH_SHIP (ship, g)
        if (g->ships[ship].trader == seat)
            return true;
    return g->stage == STAGE_ACTIONS &&
           (!has_passed(g, seat) || dynasties_tally(g, seat, TALLY_SINGLES, NONE) > 0);
}

static enum need need_value(const view *v)
{
    return !v->ahead || may_come_to_share(v->g, v->seat) ? NEED_OPTIONAL : NEED_NOTHING;
}

/* A seat that has passed is not prompted again in each lap, though it may still write one. */
static void offer_values(const view *v, struct pen *pen)
{
    const int *standard = v->g->box->start.valuation;
    if (v->g->stage == STAGE_ACTIONS && has_passed(v->g, v->seat))
        return;
    for (int good = GIFT_BLACK; good <= GIFT_WHITE; good++)
        write_order(pen, "value %s %d points %d", colour_name(good),
                    MIN(standard[good] + RAISE_IN_EXAMPLES, MOST_VALUE),
                    pen_pick(pen, 1, standard[GIFT_POINTS]));
}

static void foresee_value(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    g->seats[seat].has_valuation = true;
    memcpy(g->seats[seat].valuation, o->valuation, sizeof o->valuation);
}

const struct question dynasties_value = {
    .name = "value",
    .prompt = "Set the values by which you split and choose",
    .verbs = VERBS(&value_verb),
    .never_waits = true,
    .need = need_value,
    .offer = offer_values,
    .foresee = foresee_value,
    .offers_shown = 1,
};
