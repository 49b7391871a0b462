/* What a move costs, and why it is illegal. */
#include "lap.h"

/* D9, D12 to D15, D17 */
struct price dynasties_price(const struct state *g, const struct move *m)
{
    const struct board *board = &g->box->board;
    switch (m->kind) {
    case MOVE_PRINCE:
    case MOVE_PRINCESS:
        return space_price(city_at(g, m->target.city), m->target.sex);
    case MOVE_CHARACTER:
        return (struct price){GIFT_BLUE,
                              board->blue_spaces.items[dynasties_space_of(g, m->character)]};
    case MOVE_SPECIAL:
        return (struct price){GIFT_YELLOW, action_card(g, m->card)->yellow};
    case MOVE_PASS:
        return (struct price){GIFT_PINK,
                              m->space == QUEUE ? 0 : board->pass_track.items[m->space - 1]};
    default:
        return (struct price){0};
    }
}

/* D19: works out which goods pay for a move. False if the seat's cannot. */
bool dynasties_payment(const struct state *g, int seat, const struct move *m, struct goods *paid)
{
    const struct goods *held = &g->seats[seat].goods;
    struct price price = dynasties_price(g, m);
    enum pink_use pink = pink_use_for(&g->seats[seat], m);
    int pairs = m->pairs;
    if (pairs == 0 && price.good != GIFT_PINK && pink != PINK_NEVER) {
        int wanted = pink == PINK_FIRST ? price.count : price.count - held->of[price.good];
        pairs = CLAMP(wanted, 0, held->of[GIFT_PINK] / PINKS_FOR_A_GOOD);
    }
    *paid = (struct goods){0};
    paid->of[GIFT_PINK] = pairs * PINKS_FOR_A_GOOD;
    paid->of[price.good] = price.count - pairs;
    return paid->of[price.good] <= held->of[price.good] &&
           paid->of[GIFT_PINK] <= held->of[GIFT_PINK];
}

static bool needs_card(const struct state *g, int seat, const struct move *m)
{
    if (m->kind < ORDINARY_ACTIONS)
        return g->seats[seat].extra_actions == 0;
    return m->kind != MOVE_PASS;
}

/* The card that a move spends, or NONE. */
int dynasties_card_for(const struct state *g, int seat, const struct move *m)
{
    if (!needs_card(g, seat, m))
        return NONE;
    return m->card != NONE ? m->card : dynasties_least_useful(g, seat, m->kind);
}

static const char *holding_fault(const view *v, int card)
{
    if (card == NONE || pile_has(&own(v)->hand, card))
        return NULL;
    return because(v, "you do not hold the card %s", action_card(v->g, card)->name);
}

/* D4, D20 */
static const char *showing_fault(const view *v, const struct move *m)
{
    if (m->kind >= ORDINARY_ACTIONS || m->card == NONE ||
        action_card(v->g, m->card)->actions[m->kind])
        return NULL;
    return because(v, "the card %s does not show \"%s\"", action_card(v->g, m->card)->name,
                   dynasties_move_names.words[m->kind]);
}

static const char *card_fault(const view *v, const struct move *m)
{
    if (!needs_card(v->g, v->seat, m))
        return NULL;
    const char *action = dynasties_move_names.words[m->kind];
    int card = dynasties_card_for(v->g, v->seat, m);
    if (own(v)->hand.count == 0)
        return "you have no card left, and can only pass";
    if (card == NONE)
        return because(v, "no card of yours shows \"%s\"", action);
    const char *why = holding_fault(v, card);
    return why ? why : showing_fault(v, m);
}

/* D12, D14 */
static const char *court_fault(const view *v, const struct move *m)
{
    const char *name = v->g->box->characters.items[m->character].name;
    int space = dynasties_space_of(v->g, m->character);
    if (m->kind == MOVE_CHARACTER && !is_blue_space(v->g, space))
        return because(v, "the %s is on a yellow space, which only a card's special reaches", name);
    if (m->kind == MOVE_SPECIAL && is_blue_space(v->g, space))
        return because(v, "the %s is on a blue space, and a special reaches only the yellow ones",
                       name);
    if (v->g->court.items[space].used)
        return because(v, "the %s has been used this round", name);
    return NULL;
}

static const char *character_fault(const view *v, const struct move *m)
{
    const char *why = court_fault(v, m);
    return why ? why : dynasties_target_fault(v, power_of(v->g, m->character), &m->target);
}

/* D17, D18 */
static const char *pass_bar(const view *v, const struct move *m, bool later)
{
    int holder = later || m->space == QUEUE ? NONE : dynasties_seat_on_track(v->g, m->space);
    if (holder != NONE)
        return because(v, "%s is on space %d of the pass track", seat_name(v->g, holder), m->space);
    if (m->kind == MOVE_SPECIAL && m->keep == m->card)
        return because(v, "you cannot keep the card that you play, the %s",
                       action_card(v->g, m->card)->name);
    return NULL;
}

static const char *pass_fault(const view *v, const struct move *m)
{
    const char *why = pass_bar(v, m, false);
    if (!why && m->space != QUEUE && !may_take_track_space(v->g, v->seat))
        return "you have no family member left for that space, and can only join the queue";
    return why ? why : holding_fault(v, m->keep);
}

static const char *action_fault(const view *v, const struct move *m)
{
    if (m->kind == MOVE_TRADE || special_of(v->g, m) == SPECIAL_TRADE_TWICE)
        return dynasties_member_fault(v);
    if (is_placement(v->g, m))
        return dynasties_placement_fault(v, m->target.city, m->target.sex);
    if (uses_character(v->g, m))
        return character_fault(v, m);
    return m->kind == MOVE_DISCARD ? NULL : pass_fault(v, m);
}

/* What a price is for. Without it, the reasons for a line's choices could not be told apart. */
static struct phrase purchase_text(const struct state *g, const struct move *m)
{
    struct phrase text = {0};
    if (m->kind == MOVE_SPECIAL)
        phrase_add(&text, "the special of %s", action_card(g, m->card)->name);
    else if (m->kind == MOVE_CHARACTER)
        phrase_add(&text, "the %s", g->box->characters.items[m->character].name);
    else if (m->kind == MOVE_PASS)
        phrase_add(&text, "space %d", m->space);
    else
        phrase_add(&text, "a %s in %s", sex_name(m->target.sex), city_at(g, m->target.city)->name);
    return text;
}

/* D19: pink is not spent for nothing. */
static const char *pairs_bar(const view *v, const struct move *m)
{
    if (m->pairs == 0)
        return NULL;
    struct price price = dynasties_price(v->g, m);
    if (price.count == 0)
        return "it costs no goods, so there is nothing for pink to stand in for";
    if (m->pairs <= price.count)
        return NULL;
    return because(v, "it costs %d %s, so at most %d pink can stand in (for %s)", price.count,
                   colour_name(price.good), price.count * PINKS_FOR_A_GOOD,
                   purchase_text(v->g, m).text);
}

/* D19 */
static const char *price_fault(const view *v, const struct move *m)
{
    struct price price = dynasties_price(v->g, m);
    const struct goods *held = &own(v)->goods;
    enum pink_use pink = pink_use_for(own(v), m);
    struct goods paid;
    if (dynasties_payment(v->g, v->seat, m, &paid))
        return NULL;
    if (m->pairs > 0) {
        int lacking = paid.of[GIFT_PINK] > held->of[GIFT_PINK] ? GIFT_PINK : price.good;
        return because(v, "you would pay %s, and you have %d %s (for %s)",
                       dynasties_goods_text(&paid).text, held->of[lacking], colour_name(lacking),
                       purchase_text(v->g, m).text);
    }

    int pinks = held->of[GIFT_PINK];
    bool has_stand_ins = price.good != GIFT_PINK && pinks > 0;
    struct phrase of_pink = {0};
    if (has_stand_ins && pink == PINK_NEVER)
        phrase_add(&of_pink, " and have forbidden pink");
    else if (has_stand_ins)
        phrase_add(&of_pink, "; the rest would take %d pink, and you have %d",
                   (price.count - held->of[price.good]) * PINKS_FOR_A_GOOD, pinks);
    return because(v, "it costs %d %s, and you have %d%s (for %s)", price.count,
                   colour_name(price.good), held->of[price.good], of_pink.text,
                   purchase_text(v->g, m).text);
}

static const char *passed_fault(const view *v)
{
    return has_passed(v->g, v->seat) ? "you have passed, and act no more this round" : NULL;
}

const char *dynasties_move_fault(const view *v, const struct move *m)
{
    const char *why = passed_fault(v);
    why = why ? why : card_fault(v, m);
    why = why ? why : action_fault(v, m);
    why = why ? why : pairs_bar(v, m);
    return why ? why : price_fault(v, m);
}

static const char *action_bar(const view *v, const struct move *m, bool later)
{
    if (is_placement(v->g, m))
        return dynasties_placement_bar(v, m->target.city, m->target.sex, later);
    if (uses_character(v->g, m)) {
        const char *why = later ? NULL : court_fault(v, m);
        return why ? why : dynasties_target_bar(v, power_of(v->g, m->character), &m->target, later);
    }
    bool passes = m->kind == MOVE_PASS || special_of(v->g, m) == SPECIAL_PASS;
    return passes ? pass_bar(v, m, later) : NULL;
}

/* To lack goods or a card is no bar: a rival's trade or marriage may bring them first. */
const char *dynasties_move_bar(const view *v, const struct move *m, bool later)
{
    const char *why = later ? NULL : passed_fault(v);
    if (!why && needs_card(v->g, v->seat, m))
        why = showing_fault(v, m);
    why = why ? why : action_bar(v, m, later);
    bool price_may_change = later && m->kind == MOVE_CHARACTER; /* D23 */
    return why || price_may_change ? why : pairs_bar(v, m);
}
