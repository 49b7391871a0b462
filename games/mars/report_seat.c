/* What a report tells one seat: its secrets, what it can build, and what it may draw. */
#include "orders.h"

/* How far a building is from being paid for. */
enum reach {
    PAYABLE,
    TRADABLE,
    SHORT,
    REACHES,
};

/* Empty for mines and contracts, which one sentence explains for all four materials. */
static struct phrase building_effect(const struct state *g, int building, int level)
{
    static const char *const fixed[FIRST_MINE] = {
        [HABITATION] = "+1 colonist",
        [COMMUNICATION] = "+1 strength; attack, refuse events, buy contracts",
        [MILITARY] = "+1 strength; attack",
        [RESEARCH] = "+1 strength; attack; an R&D card each turn",
        [SPACEPORT] = "a choice of cards in Supply",
    };
    const struct basics *basics = &g->box->basics;
    struct phrase text = {0};
    if (building == A_COLONIST)
        phrase_add(&text, "no point, but +1 colonist");
    else if (building == POWER)
        phrase_add(&text, "+%d energy", basics->plant_energy);
    else if (building == SILO)
        phrase_add(&text, "+%d to the hand limit; stores 1", basics->silo_room);
    else if (building == COMMUNICATION && level > 1)
        phrase_add(&text, "+1 strength; pick from %d events", level);
    else if (building == RESEARCH && level > 1)
        phrase_add(&text, "+1 strength; R&D deck 2");
    else if (building < FIRST_MINE)
        phrase_add(&text, "%s", fixed[building]);
    return text;
}

static enum reach reach_of(const struct bill *bill)
{
    return goods_total(&bill->lacking) == 0 ? PAYABLE : bill->payable ? TRADABLE : SHORT;
}

static void list_within_reach(const struct state *g, int seat, enum reach reach, page *p)
{
    static const char *const titles[REACHES] = {
        "You can pay for one of:", "With \"trading\":", "Out of reach so far:"};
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
        struct phrase price = mars_initials(&cost);
        if (reach != PAYABLE && !g->founding)
            phrase_add(&price, ", lacks %s", mars_initials(&bill.lacking).text);
        struct phrase effect = building_effect(g, building, level);
        page_item(p, "%s (%s)%s%s", mars_building_text(building, level).text,
                  phrase_or(&price, "free"), effect.length > 0 ? ": " : "", effect.text);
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

/* Prices bear on nearly every choice, so in mid-turn they go under whichever one is put. */
static void begin_market(const view *v, page *p)
{
    const struct turn *turn = &v->g->turn;
    if (v->g->founding)
        page_begin_beside(p, QUESTIONS(&mars_draft, &mars_take));
    else if (turn->seat == NONE ||
             (turn->seat == v->seat && turn->step >= STEP_TRADE && turn->step < STEP_END))
        page_begin_beside(p, QUESTIONS(&mars_builds));
    else if (v->seat == turn->seat && (turn->step == STEP_RESEARCH || turn->step == STEP_SUPPLY))
        page_begin_beside(p, QUESTIONS(&mars_deck, mars_question_for(v->g, CHOOSE_CARD)));
    else
        page_begin_board(p);
}

static void describe_market(const view *v, page *p)
{
    struct state g = mars_outlook(v);
    struct goods coming = mars_count(&g.seats[v->seat].hand);
    if (v->g->turn.seat == NONE) /* the report's funds then say the same */
        page_begin_reference(p);
    if (!g.founding && g.seats[v->seat].hand.count > own(v)->hand.count)
        page_paragraph(p, "With production, before any luck or theft, you will have %s.",
                       mars_goods_text(&coming).text);
    page_begin_reference(p);
    page_paragraph(p, "C is carbon, W water, O oxygen and S silicon. A mine gives 1 a turn.");

    begin_market(v, p);
    struct phrase cheap = {0};
    FOR_EACH_MATERIAL (material)
        if (mars_rate(&g, v->seat, material) < g.box->basics.trade_rate)
            phrase_item(&cheap, "%s", material_name(material));
    page_paragraph(p, "The reserve trades %d for 1, or %d with a contract%s%s.",
                   g.box->basics.trade_rate, g.box->basics.contract_rate,
                   cheap.length > 0 ? ", as you may with " : "", cheap.text);
    if (mars_surcharge(&g, v->seat) > 0)
        page_paragraph(p, "Prices include %d more for your points, except a habitation's.",
                       mars_surcharge(&g, v->seat));
    if (g.turn.discount > 0)
        page_paragraph(p, "Your first building costs %d less than is shown.", g.turn.discount);
    for (enum reach reach = PAYABLE; reach < REACHES; reach++)
        list_within_reach(&g, v->seat, reach, p);
    list_out_of_stock(&g, v->seat, p);
    page_begin_reference(p);
    page_paragraph(p, "A building works from the end of your turn, with a colonist and 1 energy. A "
                      "power plant needs no energy; habitations and contracts need neither. By "
                      "default colonists fill mines, research, spaceport, military, communication "
                      "and silos, in that order.");
}

static void describe_cards(const struct state *g, const struct colony *c, page *p)
{
    for (int i = 0; i < c->cards.count; i++)
        page_item(p, "To play: %s (%s)", card_at(g, c->cards.items[i])->name,
                  mars_card_text(g, c->cards.items[i]).text);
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

/* Where there is a choice, each option's link says what it does. */
static void describe_dealt(const struct state *g, int seat, page *p)
{
    struct pile events = mars_dealt(g, seat, ABOUT_EVENTS);
    struct pile cards = mars_dealt(g, seat, ABOUT_CARDS);
    struct pile supplies = mars_dealt(g, seat, ABOUT_MATERIALS);
    if (events.count == 1)
        page_item(p, "Your event will be %s: %s", thing_name(g, events.items[0]),
                  mars_event_text(g, events.items[0] - FIRST_EVENT).text);
    else if (events.count > 1)
        page_item(p, "Events, to pick one: %s", mars_things_text(g, &events, 0).text);
    if (cards.count > 0)
        page_item(p, "R&D cards, to pick one: %s", mars_things_text(g, &cards, 0).text);
    if (supplies.count > 0)
        page_item(p, "Supply%s: %s", g->seats[seat].active[SPACEPORT] ? ", to pick from" : "",
                  mars_things_text(g, &supplies, 0).text);
}

static void describe_holdings(const struct state *g, int seat, bool sees_funds, page *p)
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
    describe_dealt(g, seat, p);
    page_item(p, "Next production: %s%s%s", mars_goods_text(&made).text,
              g->turn.seat == NONE && sees_funds ? " (counted above)" : "",
              g->supremacies[MINE] == seat ? ", and 1 more for the mine supremacy" : "");
    page_item(p, "Spare: colonists %d, energy %d",
              c->colonists - mars_energy_used(c) - c->active[POWER],
              mars_energy(g, seat) - mars_energy_used(c));
    struct phrase idle = mars_idle_text(g, seat);
    if (idle.length > 0)
        page_item(p, "Idle: %s", idle.text);
}

/* For the moderator, and at the end: there is no question for it to go beside. */
static void describe_secrets(const struct state *g, int seat, page *p)
{
    page_begin_board(p);
    page_heading(p, "%s's colony", seat_name(g, seat));
    describe_holdings(g, seat, false, p);
    describe_cards(g, &g->seats[seat], p);
    describe_options(g, &g->seats[seat], p);
}

void mars_describe_seat(const view *v, int seat, page *p)
{
    const struct state *g = v->g;
    if (v->seat != seat || g->over) {
        if (!g->founding)
            describe_secrets(g, seat, p);
        return;
    }
    page_begin_reference(p);
    page_heading(p, g->founding ? "What buildings cost" : "Your colony");
    begin_market(v, p);
    if (!g->founding)
        describe_holdings(g, seat, true, p);
    describe_market(v, p);

    if (g->turn.seat == NONE || g->turn.step == STEP_CARDS)
        page_begin_beside(p, QUESTIONS(&mars_play));
    else
        page_begin_board(p);
    describe_cards(g, own(v), p);
    page_begin_reference(p); /* each option's link says as much */
    describe_options(g, own(v), p);
}

/* For writing `prefer` and `refuse`, so only for a seat that can use them. */
void mars_describe_decks(const view *v, page *p)
{
    const struct state *g = v->g;
    page_begin_reference(p);
    for (int deck = 1; deck <= mars_decks_open(g, v->seat); deck++) {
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
