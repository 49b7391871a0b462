/* What a report tells one seat: its secrets, what it can build, and what it may draw. */
#include "mars.h"

/* How far a building is from being paid for. */
enum reach {
    PAYABLE,
    TRADABLE,
    SHORT,
    REACHES,
};

static struct phrase building_effect(const struct state *g, int building, int level)
{
    static const char *const fixed[FIRST_MINE] = {
        [HABITATION] = "+1 colonist",
        [COMMUNICATION] = "refuse events, buy contracts, start communication conflicts",
        [MILITARY] = "+1 strength; start military conflicts",
        [RESEARCH] = "an R&D card each turn; start research conflicts",
        [SPACEPORT] = "a choice of cards in Supply",
    };
    const struct basics *basics = &g->box->basics;
    struct phrase text = {0};
    if (building == A_COLONIST)
        phrase_add(&text, "no point, but +1 colonist");
    else if (is_mine(building))
        phrase_add(&text, "+1 %s a turn", material_name(building - FIRST_MINE));
    else if (is_contract(building))
        phrase_add(&text, "trade %s %d for 1", material_name(building - FIRST_CONTRACT),
                   basics->contract_rate);
    else if (building == POWER)
        phrase_add(&text, "+%d energy", basics->plant_energy);
    else if (building == SILO)
        phrase_add(&text, "+%d to the hand limit; stores 1", basics->silo_room);
    else if (building == COMMUNICATION && level > 1)
        phrase_add(&text, "+1 strength; pick from %d events", level);
    else if (building == RESEARCH && level > 1)
        phrase_add(&text, "+1 strength; R&D deck 2");
    else
        phrase_add(&text, "%s", fixed[building]);
    return text;
}

static enum reach reach_of(const struct bill *bill)
{
    return goods_total(&bill->lacking) == 0 ? PAYABLE : bill->payable ? TRADABLE : SHORT;
}

/* A letter for each material held, as in "CCW". */
static struct phrase initials(const struct goods *goods)
{
    struct phrase text = {0};
    FOR_EACH_MATERIAL (material)
        for (int i = 0; i < goods->of[material]; i++)
            phrase_add(&text, "%c", g_ascii_toupper(*material_name(material)));
    return text;
}

static void list_within_reach(const struct state *g, int seat, enum reach reach, page *p)
{
    static const char *const titles[REACHES] = {
        "You can pay for any one of these:", "With `trading`, any one of these:",
        "You are short for these:"};
    bool titled = g->founding;
    for (int place = 0; place < ON_SALE; place++) {
        int building = mars_on_sale(place);
        if (mars_build_fault(g, seat, building))
            continue;
        struct bill bill = mars_bill(g, seat, building);
        if (reach_of(&bill) != reach)
            continue;
        if (!titled)
            page_paragraph(p, "%s", titles[reach]);
        titled = true;

        int level = building == A_COLONIST ? 0 : g->seats[seat].built[building] + 1;
        struct goods cost = mars_cost(g, seat, building);
        struct phrase price = initials(&cost);
        if (reach != PAYABLE && !g->founding)
            phrase_add(&price, ", lacks %s", initials(&bill.lacking).text);
        page_item(p, "%s (%s): %s", mars_building_text(building, level).text,
                  phrase_or(&price, "free"), building_effect(g, building, level).text);
    }
}

static void list_out_of_stock(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    struct phrase gone = {0};
    FOR_EACH_BUILDING (building) {
        int level = is_mine(building) ? 1 : c->built[building] + 1;
        if (level <= g->box->buildings[building].levels.count &&
            mars_tiles_left(g, building, level) == 0)
            phrase_item(&gone, "%s", mars_building_text(building, level).text);
    }
    if (gone.length > 0)
        page_paragraph(p, "No tile is left of: %s.", gone.text);
}

static void describe_market(const view *v, page *p)
{
    struct state g = mars_outlook(v);
    struct goods coming = mars_count(&g.seats[v->seat].hand);
    page_heading(p, g.founding ? "What buildings cost" : "What you can build");
    if (!g.founding && g.seats[v->seat].hand.count > own(v)->hand.count)
        page_paragraph(p, "Before any luck or theft, you will have %s to build with.",
                       mars_goods_text(&coming).text);

    struct phrase cheap = {0};
    FOR_EACH_MATERIAL (material)
        if (mars_rate(&g, v->seat, material) < g.box->basics.trade_rate)
            phrase_add(&cheap, ", or %d %s", g.box->basics.contract_rate, material_name(material));
    page_paragraph(p,
                   "C is carbon, W water, O oxygen and S silicon. The reserve gives any 1 for %d "
                   "of a kind%s.",
                   g.box->basics.trade_rate, cheap.text);
    if (g.turn.discount > 0)
        page_paragraph(p, "Your first building costs %d less than is shown.", g.turn.discount);
    for (enum reach reach = PAYABLE; reach < REACHES; reach++)
        list_within_reach(&g, v->seat, reach, p);
    list_out_of_stock(&g, v->seat, p);
    page_paragraph(p, "A building works from the end of your turn, with a colonist and 1 energy. A "
                      "power plant needs no energy; habitations and contracts need neither.");
}

static void describe_options(const struct state *g, const struct colony *c, page *p)
{
    for (int i = 0; i < c->options.count; i++) {
        int thing = c->options.items[i];
        if (thing >= FIRST_EVENT)
            page_item(p, "To pick: %s (%s)", thing_name(g, thing),
                      thing >= first_card(g) ? mars_card_text(g, thing - first_card(g)).text
                                             : mars_event_text(g, thing - FIRST_EVENT).text);
    }
}

static void describe_holdings(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    struct goods held = mars_count(&c->hand);
    struct goods stored = mars_count(&c->stored);
    struct goods made = mars_production(g, seat);
    page_item(p, "Hand: %s (the limit is %d)", mars_goods_text(&held).text,
              mars_hand_limit(g, seat));
    if (c->stored.count > 0)
        page_item(p, "Of those, in store: %s", mars_goods_text(&stored).text);
    if (goods_total(&c->first_materials) > 0)
        page_item(p, "Due in the first turn: %s", mars_goods_text(&c->first_materials).text);
    page_item(p, "Next production: %s%s", mars_goods_text(&made).text,
              g->supremacies[MINE] == seat ? ", and 1 more for the mine supremacy" : "");
    page_item(p, "Free for new buildings: %d of %d colonists, %d of %d energy",
              c->colonists - mars_energy_used(c) - c->active[POWER], c->colonists,
              mars_energy(g, seat) - mars_energy_used(c), mars_energy(g, seat));
    for (int i = 0; i < c->cards.count; i++)
        page_item(p, "To play: %s (%s)", card_at(g, c->cards.items[i])->name,
                  mars_card_text(g, c->cards.items[i]).text);
    for (int i = 0; i < c->in_play.count; i++)
        page_item(p, "In play: %s (%s)", card_at(g, c->in_play.items[i])->name,
                  mars_card_text(g, c->in_play.items[i]).text);
    describe_options(g, c, p);
}

void mars_describe_seat(const view *v, int seat, page *p)
{
    if (!v->g->founding) {
        if (v->seat == seat)
            page_heading(p, "Your colony");
        else
            page_heading(p, "%s's colony", seat_name(v->g, seat));
        describe_holdings(v->g, seat, p);
    }
    if (v->seat == seat && !v->g->over)
        describe_market(v, p);
}

/* For writing `prefer` and `refuse`, so only between turns and for a seat that can use them. */
void mars_describe_decks(const view *v, page *p)
{
    const struct state *g = v->g;
    if (g->turn.seat != NONE)
        return;
    for (int deck = 1; deck <= MIN(own(v)->active[RESEARCH], DECKS); deck++) {
        page_heading(p, "The cards of R&D deck %d", deck);
        for (int card = 0; card < g->box->cards.count; card++)
            if (card_at(g, card)->deck == deck)
                page_item(p, "%s: %s", card_at(g, card)->name, mars_card_text(g, card).text);
    }
    if (own(v)->active[COMMUNICATION] == 0)
        return;
    struct phrase others = {0};
    page_heading(p, "The events");
    for (int event = 0; event < g->box->events.count; event++) {
        if (event_at(g, event)->effect == EVENT_MAJOR_CONFLICT)
            page_item(p, "%s: %s", event_at(g, event)->name, mars_event_text(g, event).text);
        else
            phrase_item(&others, "%s", event_at(g, event)->name);
    }
    page_item(p, "The others: %s", phrase_or(&others, "none"));
}
