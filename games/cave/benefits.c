/* What upgrades, abilities and exploration cards give, and the income that brings some of it. */
#include "cave.h"

static void add_gain_text(struct phrase *text, struct benefit gain)
{
    static const char *const nouns[FIRST_EDGE] = {
        [GAIN_CREDITS] = "credit",   [GAIN_MISSILES] = "missile",
        [GAIN_BOOSTERS] = "booster", [GAIN_REPAIRS] = "free repair",
        [GAIN_FAME] = "fame",        [GAIN_EXPLORATION] = "exploration card",
    };
    phrase_item(text, "%d %s%s", gain.amount, nouns[gain.effect],
                gain.effect == GAIN_FAME ? "" : text_plural(gain.amount));
}

static void add_edge_text(struct phrase *text, struct benefit edge)
{
    static const struct {
        const char *before, *after; /* the words around the amount; a NULL `after` leaves it out */
    } words[EFFECTS] = {
        [EDGE_SHIELD] = {"+", " in shield tests"},
        [EDGE_WEAPON] = {"+", " in weapon tests"},
        [EDGE_ENGINE] = {"+", " in engine tests"},
        [EDGE_SENSOR] = {"+", " in sensor tests"},
        [EDGE_TESTS] = {"+", " in all tests"},
        [EDGE_BEASTS] = {"+", " against beasts"},
        [EDGE_RANGE] = {"+", " missile range"},
        [EDGE_WARHEAD] = {"+", " to missile rolls"},
        [EDGE_DISCOUNT] = {"upgrades cost ", " less"},
        [EDGE_CLOUDS] = {"", " less damage from clouds"},
        [EDGE_STEALTH] = {"cave cards have ", " less reach"},
        [EDGE_GLORY] = {"+", " fame for each cave card passed"},
        [EDGE_DOCK] = {"buy and repair anywhere", NULL},
    };
    phrase_add(text, "%s", words[edge.effect].before);
    if (words[edge.effect].after)
        phrase_add(text, "%d%s", edge.amount, words[edge.effect].after);
}

struct phrase cave_benefit_text(struct benefit benefit, bool lasting)
{
    struct phrase text = {0};
    if (benefit.effect < FIRST_EDGE) {
        add_gain_text(&text, benefit);
        phrase_add(&text, "%s", lasting ? " each turn" : "");
    } else {
        add_edge_text(&text, benefit);
        phrase_add(&text, "%s", lasting ? "" : " for the round");
    }
    return text;
}

static void mend(struct state *g, struct table *t, int seat)
{
    struct flier *f = &g->fliers[seat];
    int slot = cave_dearest_disabled(g, seat);
    if (slot == NONE)
        return;
    f->upgrades.items[slot].disabled = false;
    tell_about(t, seat, "%s's %s works again.", seat_name(g, seat),
               upgrade_name(g, f->upgrades.items[slot].upgrade));
}

/* C9. Without a table this is only a forecast, which must not see the card, so nothing is drawn. */
static void explore(struct state *g, struct table *t, int seat)
{
    struct flier *f = &g->fliers[seat];
    if (!t)
        return;
    if (list_full(&f->explorations) || g->exploration_deck.count == 0) {
        tell(t, "%s draws no exploration card: %s.", seat_name(g, seat),
             g->exploration_deck.count == 0 ? "none is left" : "a pilot can hold no more");
        return;
    }
    int card = pile_draw(&g->exploration_deck);
    pile_add(&f->explorations, card);
    tell_about(t, seat, "%s draws an exploration card.", seat_name(g, seat));
    tell_only(t, seat, "You draw a card. It is %s.", g->box->explorations.items[card].name);
}

static void add_surge(struct flier *f, struct benefit edge)
{
    for (int i = 0; i < f->surges.count; i++) {
        struct benefit *surge = &f->surges.items[i];
        if (surge->effect == edge.effect) {
            surge->amount = MIN(surge->amount + edge.amount, MOST_DAMAGE);
            return;
        }
    }
    if (!list_full(&f->surges))
        *list_append(&f->surges) = edge;
}

void cave_grant(struct state *g, struct table *t, int seat, struct benefit benefit)
{
    struct flier *f = &g->fliers[seat];
    switch (benefit.effect) {
    case GAIN_CREDITS:
        f->credits = MIN(f->credits + benefit.amount, MOST_CREDITS);
        break;
    case GAIN_MISSILES:
        f->missiles += MIN(benefit.amount, cave_room_for(g, seat, SUPPLY_MISSILE));
        break;
    case GAIN_BOOSTERS:
        f->boosters += MIN(benefit.amount, cave_room_for(g, seat, SUPPLY_BOOSTER));
        break;
    case GAIN_REPAIRS:
        for (int i = 0; i < benefit.amount; i++)
            mend(g, t, seat);
        break;
    case GAIN_FAME:
        cave_add_fame(g, seat, benefit.amount);
        break;
    case GAIN_EXPLORATION:
        for (int i = 0; i < benefit.amount; i++)
            explore(g, t, seat);
        break;
    default:
        add_surge(f, benefit);
    }
}

/* C3. It is paid once a round, so a forecast may call this before each order that it tries. */
void cave_take_income(struct state *g, struct table *t, int seat)
{
    if (g->fliers[seat].paid)
        return;
    g->fliers[seat].paid = true;

    int amounts[FIRST_EDGE] = {[GAIN_CREDITS] = g->box->basics.income};
    struct phrase text;
    phrase_clear(&text);
    for (int gain = 0; gain < FIRST_EDGE; gain++) {
        amounts[gain] += cave_edge(g, seat, gain);
        if (amounts[gain] > 0 && gain != GAIN_REPAIRS && telling(t))
            add_gain_text(&text, (struct benefit){gain, amounts[gain]});
    }
    tell_detail(t, "%s takes income: %s.", seat_name(g, seat), phrase_or(&text, "nothing"));
    for (int gain = 0; gain < FIRST_EDGE; gain++)
        cave_grant(g, t, seat, (struct benefit){gain, amounts[gain]});
}

const struct state *cave_once_paid(const struct state *g, int seat, struct state *scratch)
{
    if (g->fliers[seat].paid || g->over || is_out(g, seat))
        return g;
    *scratch = *g;
    cave_take_income(scratch, NULL, seat);
    return scratch;
}
