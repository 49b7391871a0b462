/* What sharing asks. Each question's subject is the ship or the city. */
#include "sharing.h"
#include "words.h"

static const char *place_name(const view *v)
{
    return name_of(v->g, &dynasties_place_names, v->subject);
}

static bool on_ship(const view *v)
{
    return is_ship(v->g, v->subject);
}

/* An order that names no place answers for the first that comes up. */
static int accept_place(struct reader *r)
{
    int place = NONE;
    if (skip_keyword(r, "on") || skip_keyword(r, "in") || skip_keyword(r, "from"))
        skip_keyword(r, "the");
    if (!dynasties_number_is_next(r) && peek_name(r, &dynasties_place_names) &&
        accept_name(r, &dynasties_place_names, &place))
        mark_subject(r, place);
    return place;
}

static bool names_only_goods(const struct lot *named)
{
    for (int i = 0; i < named->count; i++)
        if (named->items[i].kind >= COLOURS)
            return false;
    return true;
}

static const char *kind_fault(const view *v, int place, const struct order *o)
{
    if (place == NONE || !is_ship(v->g, place) || names_only_goods(&o->named))
        return NULL;
    return "a ship carries only goods";
}

/* Ahead of time nobody knows what there will be to share, so only the kind of thing is checked. */
static const char *check_ahead(const view *v, const struct order *o)
{
    return kind_fault(v, v->subject, o);
}

static const char *impossible_share(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return kind_fault(v, o->place, o);
}

/* Whether this lap might bring the seat to share from one of a city's spaces. */
static bool may_marry_from(const view *v, enum sex (*space)(const struct city *city))
{
    int city = city_of_place(v->g, v->subject);
    if (city >= v->g->box->cities.count || !in_play(v->g, city) || is_married(v->g, city))
        return false;
    int holder = v->g->cities[city].spaces[space(city_at(v->g, city))];
    return holder == v->seat ||
           (holder == NONE && !has_passed(v->g, v->seat) && !lives_in(v->g, v->seat, city));
}

static bool waits_on_ship(const view *v)
{
    return on_ship(v) && v->g->ships[v->subject].trader == v->seat;
}

static bool may_trade(const view *v)
{
    return on_ship(v) && v->g->stage == STAGE_ACTIONS && !has_passed(v->g, v->seat);
}

static enum need if_possible(bool possible)
{
    return possible ? NEED_OPTIONAL : NEED_NOTHING;
}

static void write_part(const view *v, struct pen *pen, const char *verb, const struct lot *lot,
                       part items)
{
    struct lot some = dynasties_part_of(lot, items);
    write_order(pen, "%s %s%s", verb, place_name(v), dynasties_spell_lot(&some, on_ship(v)).text);
}

/*
 * Several parts of a lot may hold the same things. Only the first of them is offered as an example.
 */
static bool is_first_of_its_like(const struct lot *lot, part items)
{
    struct lot some = dynasties_part_of(lot, items);
    part first = 0;
    return dynasties_find_part(lot, &some, false, &first) && first == items;
}

/* split */

static bool read_split(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->place = accept_place(r);
    if (!dynasties_read_lot(r, &dynasties_shared_names, &o->named))
        return false;
    if (!skip_keyword(r, "/") && !skip_keyword(r, "|") && !skip_keyword(r, "vs") &&
        !skip_keyword(r, "from"))
        return true;
    spell(r, "/");
    return dynasties_read_lot(r, &dynasties_shared_names, &o->rest);
}

static const char *check_split(const view *v, const struct order *o)
{
    if (v->ahead)
        return check_ahead(v, o);
    const struct lot *lot = &v->g->share.groups[0];
    part items = 0;
    bool found = dynasties_find_part(lot, &o->named, on_ship(v), &items);
    if (found && items == whole_of(lot))
        return "neither group may be empty, so name only one of them";
    if (!found || (o->rest.count > 0 && !(dynasties_find_part(lot, &o->rest, on_ship(v), &items) &&
                                          items == whole_of(lot))))
        return because(v, "what there is to split is %s", dynasties_lot_text(lot, on_ship(v)).text);
    return NULL;
}

static const struct verb split_verb = {
    .name = "split",
    .usage = "split [SHIP or CITY] THING…",
    .help = "Name one of two groups. You get whichever your rival leaves.",
    .example = "split cog 2 black pink",
    .read = read_split,
    .check = check_split,
    .impossible = impossible_share,
};

static bool awaits_split(const view *v)
{
    return v->g->share.place == v->subject && v->g->share.groups[1].count == 0;
}

static enum need need_split(const view *v)
{
    if (!v->ahead)
        return awaits_split(v) ? NEED_ANSWER : NEED_NOTHING;
    return if_possible(on_ship(v) ? may_trade(v) : may_marry_from(v, small_space));
}

static const char *explain_split(const view *v)
{
    if (v->ahead)
        return dynasties_split.prompt;
    return because(v, "Split the %s %s: %s", on_ship(v) ? "goods of the" : "dowry in",
                   place_name(v), dynasties_lot_text(&v->g->share.groups[0], on_ship(v)).text);
}

static void split_by_valuation(const view *v, struct pen *pen)
{
    const struct lot *lot = &v->g->share.groups[0];
    if (awaits_split(v))
        write_part(v, pen, "split", lot, dynasties_best_split(v->g, v->seat, lot));
}

static void offer_splits(const view *v, struct pen *pen)
{
    if (v->ahead && (!on_ship(v) || waits_on_ship(v) || v->g->ships[v->subject].trader == NONE))
        return;
    struct lot lot = v->ahead ? dynasties_cargo(v->g, v->subject) : v->g->share.groups[0];
    part best = dynasties_best_split(v->g, v->seat, &lot);
    if (best)
        write_part(v, pen, "split", &lot, best);
    for (part items = 1; !v->ahead && items < whole_of(&lot); items++)
        if (items != best && items != (whole_of(&lot) & ~best) && is_first_of_its_like(&lot, items))
            write_part(v, pen, "split", &lot, items);
}

const struct question dynasties_split = {
    .name = "split",
    .prompt = "Split in your own way, should it come to that",
    .verbs = VERBS(&split_verb),
    .subjects = MOST_PLACES,
    .recurs = true,
    .need = need_split,
    .explain = explain_split,
    .fallback = split_by_valuation,
    .offer = offer_splits,
    .foresee = dynasties_foresee_split,
};

/* choose */

/* "choose 2" is the second group, and "choose 2 black" the one with two black goods. */
static bool read_choose(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    struct word word;
    o->place = accept_place(r);
    bool by_number = skip_keyword(r, "group") || !read_more(r);
    if (dynasties_number_is_next(r) && peek_word(r, &word))
        by_number |= !word_read(word.next, &word) || word_ends_order(&word);
    return by_number ? read_number(r, "the group's number", 1, GROUPS, &o->group)
                     : dynasties_read_lot(r, &dynasties_shared_names, &o->named);
}

static const char *check_choose(const view *v, const struct order *o)
{
    if (v->ahead)
        return check_ahead(v, o);
    return dynasties_group_meant(v->g, v->seat, o) == NONE ? "neither group has all of that" : NULL;
}

static const struct verb choose_verb = {
    .name = "choose",
    .usage = "choose [SHIP or CITY] 1, 2 or THING…",
    .help = "Take a group, by its number or by what it holds.",
    .example = "choose cog 2 black",
    .read = read_choose,
    .check = check_choose,
    .impossible = impossible_share,
};

static bool awaits_choice(const view *v)
{
    return v->g->share.place == v->subject && v->g->share.groups[1].count > 0;
}

static enum need need_choose(const view *v)
{
    if (!v->ahead)
        return awaits_choice(v) ? NEED_ANSWER : NEED_NOTHING;
    return if_possible(on_ship(v) ? waits_on_ship(v) || may_trade(v)
                                  : may_marry_from(v, large_space));
}

static const char *explain_choose(const view *v)
{
    if (v->ahead)
        return dynasties_choose.prompt;
    return because(v, "Choose from the %s%s: (1) %s; (2) %s", on_ship(v) ? "" : "dowry in ",
                   place_name(v), dynasties_lot_text(&v->g->share.groups[0], on_ship(v)).text,
                   dynasties_lot_text(&v->g->share.groups[1], on_ship(v)).text);
}

static void choose_by_valuation(const view *v, struct pen *pen)
{
    if (awaits_choice(v))
        write_order(pen, "choose %s %d", place_name(v), 1 + dynasties_better_group(v->g, v->seat));
}

static void offer_choices(const view *v, struct pen *pen)
{
    if (!v->ahead) {
        choose_by_valuation(v, pen);
        write_order(pen, "choose %s %d", place_name(v),
                    GROUPS - dynasties_better_group(v->g, v->seat));
    } else if (waits_on_ship(v)) {
        struct lot cargo = dynasties_cargo(v->g, v->subject);
        if (cargo.count > 0)
            write_part(v, pen, "choose", &cargo, 1);
    }
}

const struct question dynasties_choose = {
    .name = "choose",
    .prompt = "Choose in your own way, should it come to that",
    .verbs = VERBS(&choose_verb),
    .subjects = MOST_PLACES,
    .recurs = true,
    .need = need_choose,
    .explain = explain_choose,
    .fallback = choose_by_valuation,
    .offer = offer_choices,
    .foresee = dynasties_foresee_choice,
};

/* take */

static bool read_take(struct reader *r, const struct state *g, struct order *o)
{
    int place = accept_place(r);
    if (!dynasties_read_lot(r, &dynasties_colour_names, &o->named))
        return false;
    if (place == NONE && skip_keyword(r, "from"))
        return read_fail(r, "name the ship first, as in \"take %s black white\"", ship_name(g, 0));
    if (place != NONE && !is_ship(g, place))
        return read_fail(r, "goods are taken from a ship, and not from a city");

    int count = 0;
    for (int i = 0; i < o->named.count; i++)
        count += MAX(o->named.items[i].amount, 1);
    return count == GOODS_TAKEN ||
           read_fail(r, "name %d goods, as in \"black white\" or \"2 black\"", GOODS_TAKEN);
}

static const char *check_take(const view *v, const struct order *o)
{
    if (v->subject == NONE || (v->ahead && v->g->stage == STAGE_ACTIONS))
        return NULL;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    if (dynasties_find_part(&cargo, &o->named, true, &(part){0}))
        return NULL;
    return because(v, "the %s carries %s", place_name(v),
                   dynasties_lot_text(&cargo, on_ship(v)).text);
}

static const struct verb take_verb = {
    .name = "take",
    .usage = "take [SHIP] GOOD GOOD",
    .help = "Your pick, if you board twice or still wait as the round ends.",
    .example = "take cog black white",
    .read = read_take,
    .check = check_take,
};

static bool has_a_pick(const view *v)
{
    if (!waits_on_ship(v))
        return false;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    return dynasties_leaves_a_pick(&cargo);
}

static enum need need_take(const view *v)
{
    if (v->ahead)
        return if_possible(may_trade(v) || (v->g->stage == STAGE_SCORING && has_a_pick(v)));
    return has_a_pick(v) ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_take(const view *v)
{
    return because(v, "Take %d goods from the %s: %s", GOODS_TAKEN, place_name(v),
                   dynasties_goods_text(&v->g->ships[v->subject].goods).text);
}

static void take_by_valuation(const view *v, struct pen *pen)
{
    if (!has_a_pick(v))
        return;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    write_part(v, pen, "take", &cargo, dynasties_best_pick(v->g, v->seat, &cargo));
}

static void offer_takes(const view *v, struct pen *pen)
{
    if (!has_a_pick(v))
        return;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    part best = dynasties_best_pick(v->g, v->seat, &cargo);
    write_part(v, pen, "take", &cargo, best);
    for (part items = 1; items < whole_of(&cargo); items++)
        if (items != best && __builtin_popcount(items) == GOODS_TAKEN &&
            is_first_of_its_like(&cargo, items))
            write_part(v, pen, "take", &cargo, items);
}

const struct question dynasties_take = {
    .name = "take",
    .prompt = "Pick your goods from a ship, should it come to that",
    .verbs = VERBS(&take_verb),
    .subjects = MOST_SHIPS,
    .recurs = true,
    .need = need_take,
    .explain = explain_take,
    .fallback = take_by_valuation,
    .offer = offer_takes,
    .foresee = dynasties_foresee_take,
};
