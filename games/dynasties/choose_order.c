/* D6, D11: the choice, made after the split or ranked before it. */
#include "sharing_orders.h"

/* "choose 2" is the second group, and "choose 2 black" the one with two black goods. */
static bool read_choose(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    struct word word;
    o->place = dynasties_accept_place(r);
    bool by_number = skip_keyword(r, "group") || !read_more(r);
    if (dynasties_number_is_next(r) && peek_word(r, &word))
        by_number |= !word_read(word.next, &word) || word_ends_order(&word);
    return by_number ? read_number(r, "the group's number", 1, GROUPS, &o->group)
                     : dynasties_read_lot(r, &dynasties_shared_names, &o->named);
}

static const char *check_choose(const view *v, const struct order *o)
{
    if (v->ahead)
        return dynasties_check_ahead(v, o);
    if (dynasties_group_meant(v->g, v->seat, o) != NONE)
        return NULL;
    if (awaits_choice(v->g, v->subject))
        return "neither group has all of that";
    return because(v, "what is being split is %s",
                   dynasties_lot_text(&v->g->share.groups[0], on_ship(v)).text);
}

static const char *warn_of_blind_number(const view *v, const struct order *o)
{
    if (o->group == 0 || v->ahead || !awaits_split(v->g, v->subject))
        return NULL;
    return "your rival has not split yet, so that number could be either group";
}

static const struct verb choose_verb = {
    .name = "choose",
    .usage = "choose [SHIP or CITY] 1, 2 or THING…",
    .help = "Take a group, by its number or by what it holds.",
    .example = "choose cog 2 black",
    .read = read_choose,
    .check = check_choose,
    .impossible = dynasties_impossible_share,
    .caution = warn_of_blind_number,
};

/* An amount that is copied from the mail, as in "5 points", adds nothing to a ranking. */
static bool read_wish(struct reader *r, int *wish)
{
    struct word amount;
    if (!skip_keyword(r, "and") && !skip_keyword(r, "then"))
        skip_keyword(r, ">");
    if (accept_keyword(r, "most")) {
        *wish = LARGER_GROUP;
        return true;
    }
    if (dynasties_number_is_next(r) && peek_word(r, &amount))
        take_word(r, &amount);
    return dynasties_read_kind(r, &dynasties_shared_names, wish);
}

static bool read_rank(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->place = dynasties_accept_place(r);
    do {
        int wish = NONE;
        if (!read_wish(r, &wish))
            return false;
        if (!pile_has(&o->kinds, wish)) /* two dice may show one kind */
            *list_append(&o->kinds) = wish;
    } while (read_more(r));
    return true;
}

static const struct verb rank_verb = {
    .name = "rank",
    .usage = "rank [SHIP or CITY] THING…",
    .help = "Take the group with more of the first thing; if equal, of the next.",
    .example = "rank cog black white most",
    .read = read_rank,
    .check = dynasties_check_ahead,
    .impossible = dynasties_impossible_share,
    .slot = "choose",
    .never_implied = true,
};

/* The chooser has a say as soon as the share opens, so that one mailing can serve both seats. */
static enum need need_choose(const view *v)
{
    if (v->ahead)
        return if_possible(on_ship(v) ? waits_on_ship(v) || may_trade(v)
                                      : dynasties_may_marry_from(v, large_space));
    bool may_rank = awaits_split(v->g, v->subject) && chooser_at(v->g, v->subject) == v->seat;
    return may_rank || awaits_choice(v->g, v->subject) ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_choose(const view *v)
{
    if (v->ahead)
        return dynasties_choose.prompt;
    const char *source = on_ship(v) ? "" : "dowry in ";
    struct phrase first = dynasties_lot_text(&v->g->share.groups[0], on_ship(v));
    if (awaits_split(v->g, v->subject))
        return because(v, "Rank what you want from the %s%s: %s", source, place_name(v),
                       first.text);
    return because(v, "Choose from the %s%s: (1) %s; (2) %s", source, place_name(v), first.text,
                   dynasties_lot_text(&v->g->share.groups[1], on_ship(v)).text);
}

static void offer_group(const view *v, struct pen *pen, int group)
{
    write_order(pen, "choose %s %d", place_name(v), 1 + group);
    pen_explain(pen, "you get %s", dynasties_lot_text(&v->g->share.groups[group], on_ship(v)).text);
}

static void choose_by_valuation(const view *v, struct pen *pen)
{
    if (awaits_choice(v->g, v->subject))
        offer_group(v, pen, dynasties_better_group(v->g, v->seat));
}

static int items_of_kind(const struct lot *lot, enum gift_kind kind)
{
    int count = 0;
    for (int i = 0; i < lot->count; i++)
        count += lot->items[i].kind == kind;
    return count;
}

static void offer_rankings(const view *v, struct pen *pen)
{
    const struct lot *lot = &v->g->share.groups[0];
    write_order(pen, "rank %s most", place_name(v));
    pen_explain(pen, "the group with more %s", on_ship(v) ? "goods" : "dice");
    for (enum gift_kind kind = 0; kind < SHARED_KINDS; kind++) {
        const char *name = dynasties_shared_names.words[kind];
        if (items_of_kind(lot, kind) == 1) {
            struct gift gift = {kind, dynasties_amount_in(lot, kind)};
            write_order(pen, "rank %s %s", place_name(v), name);
            pen_explain(pen, "the group with %s, even if that is all",
                        dynasties_gift_text(gift).text);
        } else if (items_of_kind(lot, kind) > 1) {
            write_order(pen, "rank %s %s most", place_name(v), name);
            pen_explain(pen, "the group with more %s; if equal, the larger", name);
        }
    }
}

static void offer_choices_ahead(const view *v, struct pen *pen)
{
    if (!on_ship(v) && dynasties_marriage_is_near(v))
        write_order(pen, "choose %s child", place_name(v));
    if (!waits_on_ship(v))
        return;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    if (cargo.count == 0)
        return;
    dynasties_write_part(v, pen, "choose", &cargo, 1);
    write_order(pen, "rank %s %s most", place_name(v), colour_name(cargo.items[0].kind));
}

static void offer_choices(const view *v, struct pen *pen)
{
    if (v->ahead) {
        offer_choices_ahead(v, pen);
    } else if (awaits_split(v->g, v->subject)) {
        offer_rankings(v, pen);
    } else {
        choose_by_valuation(v, pen);
        offer_group(v, pen, !dynasties_better_group(v->g, v->seat));
    }
}

const struct question dynasties_choose = {
    .name = "choose",
    .prompt = "Choose from a dowry or a ship's goods",
    .verbs = VERBS(&choose_verb, &rank_verb),
    .subjects = MOST_PLACES,
    .recurs = true,
    .need = need_choose,
    .explain = explain_choose,
    .fallback = choose_by_valuation,
    .prefill = choose_by_valuation, /* before the split only `done` does what the default does */
    .offer = offer_choices,
    .foresee = dynasties_foresee_choice,
    .offers_shown = 1 + COLOURS,
    .offers_are_complete = true,
    .worth_a_mail = always_worth_a_mail,
};
