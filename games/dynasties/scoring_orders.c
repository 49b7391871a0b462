/* What the scoring after a round asks. */
#include "round_end.h"

enum {
    RIPE_CARD = 8, /* points at which the first example plays a card rather than wait */
};

/* score, keep */

static bool read_cards(struct reader *r, struct order *o)
{
    if (accept_keyword(r, "none"))
        return true;
    do {
        int card = NONE;
        skip_keyword(r, "and");
        if (!read_name(r, &dynasties_scoring_names, &card) || !add_wish(r, &o->cards, card))
            return false;
    } while (read_more(r));
    return true;
}

static bool read_score(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->all = accept_keyword(r, "all");
    return o->all || read_cards(r, o);
}

static bool read_keep(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (skip_keyword(r, "all") || skip_keyword(r, "both")) { /* which is to play none */
        spell(r, "all");
        return true;
    }
    if (peek_name(r, &dynasties_action_names) && !peek_name(r, &dynasties_scoring_names))
        return read_fail(r, "an action card is kept in the line that passes: \"pass keep CARD\"");
    o->keeps = true;
    return read_cards(r, o) && (o->cards.count <= SCORING_CARDS_KEPT ||
                                read_fail(r, "you may keep at most %d cards", SCORING_CARDS_KEPT));
}

static const char *check_cards(const view *v, const struct order *o)
{
    if (is_last_round(v->g))
        return "after the last round all your scoring cards are played for you";
    for (int i = 0; i < o->cards.count; i++)
        if (!pile_has(&own(v)->scoring, o->cards.items[i]))
            return because(v, "you do not hold the scoring card %s",
                           v->g->box->scoring.items[o->cards.items[i]].name);
    return NULL;
}

/* A yellow card may yet be drawn, but green ones are dealt only at the start. */
static const char *impossible_cards(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    bool is_barred = is_last_round(v->g);
    for (int i = 0; i < o->cards.count; i++)
        is_barred |= v->g->box->scoring.items[o->cards.items[i]].deck == GREEN_DECK &&
                     !pile_has(&own(v)->scoring, o->cards.items[i]);
    return is_barred ? check_cards(v, o) : NULL;
}

static const struct verb score_verb = {
    .name = "score",
    .usage = "score CARD…, score all, or score none",
    .help = "Play scoring cards now. You keep the others; of more than 2, the richest are played.",
    .example = "score tudor rings",
    .read = read_score,
    .check = check_cards,
    .impossible = impossible_cards,
    .never_implied = true,
    .slot = "cards",
    .several = true,
};

static const struct verb keep_verb = {
    .name = "keep",
    .usage = "keep CARD…",
    .help = "Hold up to 2 scoring cards for later, and play all the others.",
    .example = "keep library",
    .read = read_keep,
    .check = check_cards,
    .impossible = impossible_cards,
    .never_implied = true,
    .slot = "cards",
    .several = true,
};

static enum need need_cards(const view *v)
{
    return !is_last_round(v->g) && own(v)->scoring.count > 0 ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_cards(const view *v)
{
    struct phrase cards = {0};
    for (int i = 0; i < own(v)->scoring.count; i++) {
        int card = own(v)->scoring.items[i];
        phrase_item(&cards, "%s (%d)", v->g->box->scoring.items[card].name,
                    dynasties_card_worth(v->g, v->seat, card));
    }
    return because(v, "%s: %s", dynasties_cards.prompt, cards.text);
}

/* Most cards only gain in worth, so the first example plays only good cards that could lose it. */
static void offer_cards(const view *v, struct pen *pen)
{
    struct phrase ripe = {0};
    for (int i = 0; i < MIN(own(v)->scoring.count, MOST_WISHES); i++) {
        int index = own(v)->scoring.items[i];
        const struct scoring_card *card = &v->g->box->scoring.items[index];
        bool may_shrink = card->counts == TALLY_GOODS || card->counts == TALLY_SINGLES;
        if (may_shrink && dynasties_card_worth(v->g, v->seat, index) >= RIPE_CARD)
            phrase_item(&ripe, "%s", card->name);
    }
    write_order(pen, "score %s", phrase_or(&ripe, "none"));
    write_order(pen, "score all");
    for (int i = 0; i < own(v)->scoring.count; i++) {
        const char *name = v->g->box->scoring.items[own(v)->scoring.items[i]].name;
        write_order(pen, "score %s", name);
        write_order(pen, "keep %s", name);
    }
}

/* The cards that go when the list ends stay in hand for now, since a later line may name them. */
static void foresee_cards(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    struct foresight *sight = &g->foresight;
    dynasties_follow_card_order(g, NULL, seat, o, &sight->plan);
    struct state end = *g;
    dynasties_finish_card_plan(&end, NULL, seat, &sight->plan);
    sight->points_last = end.seats[seat].points - g->seats[seat].points;
    for (int card = 0; card < g->box->scoring.count; card++)
        sight->played_last[card] =
            pile_has(&g->seats[seat].scoring, card) && !pile_has(&end.seats[seat].scoring, card);
}

static void prefill_cards(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "score none");
}

const struct question dynasties_cards = {
    .name = "cards",
    .prompt = "Play or keep your scoring cards",
    .verbs = VERBS(&score_verb, &keep_verb),
    .repeats = true,
    .need = need_cards,
    .explain = explain_cards,
    .offer = offer_cards,
    .foresee = foresee_cards,
    .prefill = prefill_cards,
};

/* retain */

static bool read_retain(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->all = accept_keyword(r, "all");
    if (o->all || accept_keyword(r, "none"))
        return true;
    do {
        int city = NONE;
        skip_keyword(r, "and");
        if (!read_name(r, &dynasties_city_names, &city))
            return false;
        o->cities[city] = true;
    } while (read_more(r));
    return true;
}

static const char *check_retain(const view *v, const struct order *o)
{
    int price = 0;
    if (!singles_must_leave(v->g))
        return because(v, "singles leave only after round %d", RETAINING_ROUND);
    FOR_EACH_CITY (city, v->g) {
        bool single = is_single_in(v->g, v->seat, city);
        if (o->cities[city] && !single)
            return because(v, "you have no single in %s", city_at(v->g, city)->name);
        price += single && (o->all || o->cities[city]) ? PINKS_TO_RETAIN : 0;
    }
    int pinks = own(v)->goods.of[GIFT_PINK];
    return price <= pinks ? NULL : because(v, "it costs %d pink, and you have %d", price, pinks);
}

/* No single comes or goes before this is asked. Only the pink goods may yet change. */
static const char *impossible_retain(const view *v, const struct order *o, bool later)
{
    bool is_barred = later ? v->g->round > RETAINING_ROUND : !singles_must_leave(v->g);
    FOR_EACH_CITY (city, v->g)
        is_barred |= !later && o->cities[city] && !is_single_in(v->g, v->seat, city);
    return is_barred ? check_retain(v, o) : NULL;
}

static const struct verb retain_verb = {
    .name = "retain",
    .usage = "retain CITY…, retain all, or retain none",
    .help = "Pay 1 pink good for each single that is to stay. Your other singles leave the board.",
    .example = "retain paris york",
    .read = read_retain,
    .check = check_retain,
    .impossible = impossible_retain,
};

/* A ship or a bonus action may yet bring the pink goods. */
static enum need need_retain(const view *v)
{
    if (!singles_must_leave(v->g) || dynasties_tally(v->g, v->seat, TALLY_SINGLES, NONE) == 0)
        return NEED_NOTHING;
    if (own(v)->goods.of[GIFT_PINK] >= PINKS_TO_RETAIN)
        return NEED_ANSWER;
    return v->ahead ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *explain_retain(const view *v)
{
    struct phrase cities = {0};
    FOR_EACH_CITY (city, v->g)
        if (is_single_in(v->g, v->seat, city))
            phrase_item(&cities, "%s", city_at(v->g, city)->name);
    return because(v, "%s, for %d pink each: %s", dynasties_retain.prompt, PINKS_TO_RETAIN,
                   cities.text);
}

static void retain_none(const view *v, struct pen *pen)
{
    if (singles_must_leave(v->g))
        write_order(pen, "retain none");
}

/* As many as the seat can pay for, those under a crown first. */
static void offer_retentions(const view *v, struct pen *pen)
{
    struct phrase cities = {0};
    int left = own(v)->goods.of[GIFT_PINK] / PINKS_TO_RETAIN;
    for (int crowned = 1; crowned >= 0; crowned--) {
        FOR_EACH_CITY (index, v->g) {
            const struct city *city = city_at(v->g, index);
            if (is_single_in(v->g, v->seat, index) &&
                (city->reward.kind == GIFT_CROWN) == crowned && left-- > 0)
                phrase_item(&cities, "%s", city->name);
        }
    }
    if (cities.length > 0)
        write_order(pen, "retain %s", cities.text);
    retain_none(v, pen);
}

static void foresee_retain(struct state *g, int seat, G_GNUC_UNUSED int subject,
                           const struct order *o)
{
    dynasties_send_singles_home(g, NULL, seat, o);
}

const struct question dynasties_retain = {
    .name = "retain",
    .prompt = "Say which of your singles stay",
    .verbs = VERBS(&retain_verb),
    .explains_skip = true,
    .need = need_retain,
    .explain = explain_retain,
    .fallback = retain_none,
    .offer = offer_retentions,
    .foresee = foresee_retain,
};
