/* What cities, dice, books, characters and bonus actions give. */
#include "dynasties.h"

void dynasties_add_points(struct state *g, int seat, int points)
{
    g->seats[seat].points = MIN(g->seats[seat].points + points, MOST_POINTS);
}

static int take_from_bag(struct state *g, int seat, int good, int count)
{
    count = CLAMP(dynasties_bag(g).of[good], 0, count);
    g->seats[seat].goods.of[good] += count;
    return count;
}

/*
 * What was given in full is only detail if the story has `foretold` it. To rivals so are goods and
 * action cards, which their reports count in a table.
 */
static void tell_gift(const struct state *g, struct table *t, int seat, enum gift_kind kind,
                      const char *gift, const char *shortfall, bool foretold)
{
    const char *name = seat_name(g, seat);
    if (foretold && !*shortfall)
        tell_detail(t, "%s gets %s%s.", name, gift, shortfall);
    else if (kind < COLOURS || kind == GIFT_RANDOM_GOODS || kind == GIFT_CHOSEN_GOODS ||
             kind == GIFT_ACTION_CARDS)
        tell_about(t, seat, "%s gets %s%s.", name, gift, shortfall);
    else
        tell(t, "%s gets %s%s.", name, gift, shortfall);
}

static void give_goods(struct state *g, struct table *t, int seat, struct gift gift,
                       const struct target *target, bool foretold)
{
    struct goods got = {0};
    if (gift.kind == GIFT_RANDOM_GOODS)
        got = dynasties_draw_goods(g, t, &g->seats[seat].goods, gift.amount, seat_name(g, seat));
    else if (gift.kind == GIFT_CHOSEN_GOODS)
        FOR_EACH_COLOUR (good)
            got.of[good] = take_from_bag(g, seat, good, target->goods.of[good]);
    else
        got.of[gift.kind] = take_from_bag(g, seat, (int)gift.kind, gift.amount);

    if (telling(t))
        tell_gift(g, t, seat, gift.kind, dynasties_goods_text(&got).text,
                  dynasties_count_goods(&got) < gift.amount ? ", as the bag runs short" : "",
                  foretold);
}

static void give_books(struct state *g, struct table *t, int seat, int count,
                       const struct target *target)
{
    for (; count > 0; count--) {
        int book = pile_draw(&g->cities[target->city].books);
        if (book == NONE) {
            tell(t, "No book is left in %s.", city_at(g, target->city)->name);
            return;
        }
        pile_add(&g->seats[seat].books, book);
        tell_about(t, seat, "%s opens a book, the %s.", seat_name(g, seat),
                   g->box->books.items[book].name);
        note_use(t, "book", g->box->books.items[book].name);
        dynasties_give(g, t, seat, g->box->books.items[book].face, target);
    }
}

/* Gives what is simply counted out, and returns how many there were to give. */
static int hand_over(struct state *g, struct table *t, int seat, struct gift gift,
                     const struct target *target)
{
    struct seat *s = &g->seats[seat];
    int count = gift.amount;
    switch (gift.kind) {
    case GIFT_ACTION_CARDS:
        return dynasties_draw_action_cards(g, t, seat, count);
    case GIFT_SCORING_CARDS:
        return dynasties_draw_scoring_cards(g, t, seat, count);
    case GIFT_ARMS:
        count = CLAMP(dynasties_arms_left(g, target->nation), 0, count);
        s->arms[target->nation] += count;
        return count;
    case GIFT_CHILD:
        if (!lives_in(g, seat, target->city) || !is_married(g, target->city))
            return 0; /* a ruling has undone the marriage */
        count = CLAMP(dynasties_placeable_members(g, seat), 0, count);
        g->cities[target->city].children[seat] += count;
        return count;
    case GIFT_EXTRA_ACTION:
        s->extra_actions = MIN(s->extra_actions + count, MOST_EXTRA_ACTIONS);
        return count;
    default:
        dynasties_add_points(g, seat, count);
        return count;
    }
}

static void give_counted(struct state *g, struct table *t, int seat, struct gift gift,
                         const struct target *target, bool foretold)
{
    struct gift got = {gift.kind, hand_over(g, t, seat, gift, target)};
    if (!telling(t))
        return;
    struct phrase text = dynasties_gift_text(got);
    if (gift.kind == GIFT_ARMS)
        phrase_add(&text, " of %s", nation_name(g, target->nation));
    if (gift.kind == GIFT_CHILD)
        phrase_add(&text, " in %s", city_at(g, target->city)->name);
    tell_gift(g, t, seat, gift.kind, text.text,
              got.amount < gift.amount ? ", as no more are left" : "", foretold);
}

static bool is_drawn_blind(enum gift_kind kind)
{
    return kind == GIFT_RANDOM_GOODS || kind == GIFT_ACTION_CARDS || kind == GIFT_SCORING_CARDS ||
           kind == GIFT_BOOK;
}

/* D9, D11, D12, D24 */
static void give(struct state *g, struct table *t, int seat, struct gift gift,
                 const struct target *target, bool foretold)
{
    if (gift.kind == GIFT_MARRIAGE_POINTS)
        gift = (struct gift){GIFT_POINTS,
                             gift.amount * dynasties_tally(g, seat, TALLY_MARRIAGES, NONE)};

    if (!t && is_drawn_blind(gift.kind))
        g->foresight.unseen[gift.kind] += gift.amount;
    else if (gift.kind < COLOURS || gift.kind == GIFT_RANDOM_GOODS ||
             gift.kind == GIFT_CHOSEN_GOODS)
        give_goods(g, t, seat, gift, target, foretold);
    else if (gift.kind == GIFT_BOOK)
        give_books(g, t, seat, gift.amount, target);
    else if (gift.kind == GIFT_PLACEMENT)
        dynasties_place(g, t, seat, target->city, target->sex);
    else if (gift.kind == GIFT_CROWN)
        tell_about(t, seat, "Its crown is worth %d points at the end.", gift.amount);
    else
        give_counted(g, t, seat, gift, target, foretold);
}

void dynasties_give(struct state *g, struct table *t, int seat, struct gift gift,
                    const struct target *target)
{
    give(g, t, seat, gift, target, false);
}

void dynasties_give_foretold(struct state *g, struct table *t, int seat, struct gift gift,
                             const struct target *target)
{
    give(g, t, seat, gift, target, true);
}

const char *dynasties_target_bar(const view *v, struct gift power, const struct target *target,
                                 bool later)
{
    if (power.kind == GIFT_PLACEMENT)
        return dynasties_placement_bar(v, target->city, target->sex, later);

    /* Coats of arms never come back, and the marriage of two rivals never ends. */
    bool is_settled =
        power.kind == GIFT_ARMS || (power.kind == GIFT_CHILD && is_married(v->g, target->city) &&
                                    !lives_in(v->g, v->seat, target->city));
    return is_settled ? dynasties_target_fault(v, power, target) : NULL;
}

/* Why a character's or a bonus action's power cannot be used so; or NULL. */
const char *dynasties_target_fault(const view *v, struct gift power, const struct target *target)
{
    const struct state *g = v->g;
    if (power.kind == GIFT_PLACEMENT)
        return dynasties_placement_fault(v, target->city, target->sex);
    if (power.kind == GIFT_ARMS && dynasties_arms_left(g, target->nation) <= 0)
        return because(v, "%s has no coat of arms left", nation_name(g, target->nation));
    if (power.kind != GIFT_CHILD)
        return NULL;
    if (!lives_in(g, v->seat, target->city) || !is_married(g, target->city))
        return because(v, "you are not married in %s", city_at(g, target->city)->name);
    return dynasties_member_fault(v);
}
