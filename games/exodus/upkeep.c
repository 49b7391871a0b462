/* Upkeep. It asks nothing, so it runs as the council's opening. */
#include "exodus.h"

enum {
    NEW_CUBES = 2,
    CP_A_COLLECTION = 5,
    TAX_A_UNIT = 1,
};

/* What one seat got, to be told in a line. */
struct ledger {
    int cubes, mended;
    struct goods income;
    int tax, forgone;
    bool short_of_cubes, full[RESOURCES];
    struct phrase dry; /* the planets whose counters held too little */
};

/* E6 */
static void take_back_pieces(struct state *g)
{
    memset(&g->market, 0, sizeof g->market);
    FOR_EACH_SEAT (seat, g) {
        g->seats[seat].reacted = 0;
        memset(g->seats[seat].played, 0, sizeof g->seats[seat].played);
    }
}

/* How many times the seat may collect from a planet of this resource, its counter allowing. */
static int collections(const struct state *g, int seat, int hex, enum resource resource,
                       struct ledger *ledger)
{
    const struct hex *h = &g->hexes[hex];
    if (h->planet.resource != (int)resource || h->cubes[seat] == 0)
        return 0;
    int times = 1 + exodus_ability(g, seat, CP_REFINERY + resource);
    if (h->planet.counter < times)
        phrase_item(&ledger->dry, "%s", hex_name(g, hex));
    return MIN(times, h->planet.counter);
}

int exodus_income(const struct state *g, int seat)
{
    int cp = CP_A_COLLECTION + exodus_ability(g, seat, INCOME);
    return MAX(cp, 0);
}

int exodus_tax(const struct state *g, int seat)
{
    int cp = TAX_A_UNIT + exodus_ability(g, seat, TAX);
    return exodus_ability(g, seat, NO_TAX) > 0 ? 0 : MAX(cp, 0);
}

/* E9 */
static void collect_cp(struct state *g, int seat, int hex, struct ledger *ledger)
{
    for (int times = collections(g, seat, hex, CP, ledger); times > 0; times--) {
        ledger->income.of[CP] += exodus_gain(g, seat, CP, exodus_income(g, seat));
        g->hexes[hex].planet.counter--;
    }
}

/* E10. A unit that the seat cannot hold (E3) stays in the ground, untaxed. */
static void collect_ore(struct state *g, int seat, int hex, enum resource ore,
                        struct ledger *ledger)
{
    for (int times = collections(g, seat, hex, ore, ledger); times > 0; times--) {
        int tax = exodus_tax(g, seat);
        if (g->seats[seat].goods.of[CP] < tax) {
            ledger->forgone++;
        } else if (exodus_gain(g, seat, ore, 1)) {
            ledger->income.of[ore]++;
            ledger->tax -= exodus_gain(g, seat, CP, -tax);
            g->hexes[hex].planet.counter--;
        } else {
            ledger->full[ore] = true;
        }
    }
}

static void collect(struct state *g, int seat, int hex, enum resource resource,
                    struct ledger *ledger)
{
    if (resource == CP)
        collect_cp(g, seat, hex, ledger);
    else
        collect_ore(g, seat, hex, resource, ledger);
}

int exodus_collect_from(struct state *g, int seat, int hex)
{
    const struct planet *planet = &g->hexes[hex].planet;
    int before = planet->counter;
    collect(g, seat, hex, planet->resource, &(struct ledger){0});
    return before - planet->counter;
}

/* Undoes what a seat collected from a planet, tax and all. */
void exodus_give_back(struct state *g, int seat, int hex, int points)
{
    struct planet *planet = &g->hexes[hex].planet;
    planet->counter = MIN(planet->counter + points, planet->most);
    if (planet->resource == CP) {
        exodus_gain(g, seat, CP, -points * exodus_income(g, seat));
    } else if (planet->resource != NONE) {
        exodus_gain(g, seat, planet->resource, -points);
        exodus_gain(g, seat, CP, points * exodus_tax(g, seat));
    }
}

/* CP come first, so that they can pay the tax. */
static void collect_income(struct state *g, int seat, struct ledger *ledger)
{
    const struct planet *colony = &g->hexes[g->box->colonies[seat]].planet;
    int before = colony->counter;
    for (int resource = 0; resource < RESOURCES; resource++)
        FOR_EACH_HEX (hex, g)
            collect(g, seat, hex, resource, ledger);
    if (colonies_may_move(g))
        g->seats[seat].colony_yield = before - colony->counter;
}

static void tell_ledger(const struct state *g, struct table *t, int seat,
                        const struct ledger *ledger)
{
    struct phrase rest = {0};
    if (ledger->tax > 0)
        phrase_add(&rest, "; pays %d CP tax", ledger->tax);
    if (ledger->forgone > 0)
        phrase_add(&rest, "; cannot pay the tax on %d more", ledger->forgone);
    if (ledger->mended > 0)
        phrase_add(&rest, "; mends %d damage", ledger->mended);
    tell_about(t, seat, "%s gets %d cube%s at home and %s%s.", seat_name(g, seat), ledger->cubes,
               text_plural(ledger->cubes), exodus_goods_text(ledger->income).text, rest.text);
}

static void tell_shortfall(struct table *t, int seat, const struct ledger *ledger)
{
    if (ledger->dry.length > 0)
        tell_only(t, seat,
                  "Your income fell short, as the counter ran out on %s. Mining refills it.",
                  ledger->dry.text);
    for (int ore = AXINIUM; ore < RESOURCES; ore++)
        if (ledger->full[ore])
            tell_only(t, seat, "Your income fell short, as you can hold only %d %s.",
                      MOST_OF_AN_ORE, exodus_unit(ore));
    if (ledger->short_of_cubes)
        tell_only(t, seat, "Your home grew by less, as your reserve ran out of cubes.");
}

void exodus_upkeep(struct state *g, struct table *t)
{
    tell_heading(t, "Round %d: upkeep", g->round);
    take_back_pieces(g);
    IN_TURN_ORDER (seat, g) {
        struct ledger ledger = {0};
        int growth = NEW_CUBES + exodus_ability(g, seat, GROWTH); /* E7 */
        ledger.cubes = exodus_grow(g, seat, growth);
        ledger.short_of_cubes = ledger.cubes < growth;
        ledger.mended = exodus_mend(g, seat, exodus_ability(g, seat, REPAIR)); /* E8 */
        collect_income(g, seat, &ledger);
        if (telling(t))
            tell_ledger(g, t, seat, &ledger);
        tell_shortfall(t, seat, &ledger);
    }
}
