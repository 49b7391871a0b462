/* What a report tells one seat of what it can build, and at what price. */
#include "orders.h"

enum {
    NEARLY = 2, /* the most materials that a NEAR building lacks */
};

/* How far a building is from being paid for. */
enum reach {
    PAYABLE,
    TRADABLE,
    NEAR,
    FAR,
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
    else if (building == MILITARY && level > 1)
        phrase_add(&text, "+1 strength");
    else if (building < FIRST_MINE)
        phrase_add(&text, "%s", fixed[building]);
    return text;
}

static enum reach reach_of(const struct bill *bill)
{
    int lacking = goods_total(&bill->lacking) + bill->uncovered;
    if (bill->payable)
        return lacking > 0 ? TRADABLE : PAYABLE;
    return lacking <= NEARLY ? NEAR : FAR;
}

/* What the seat may build that is so far off. At the founding it has nothing, so all is FAR. */
static struct pile on_sale(const struct state *g, int seat, enum reach reach)
{
    struct pile buildings = {0};
    for (int place = 0; place < ON_SALE; place++) {
        int building = mars_on_sale(place);
        if (mars_build_fault(g, seat, building))
            continue;
        struct bill bill = mars_bill(g, seat, building);
        if ((g->founding ? FAR : reach_of(&bill)) == reach)
            pile_add(&buildings, building);
    }
    return buildings;
}

static int next_level(const struct state *g, int seat, int building)
{
    return building == A_COLONIST ? 0 : g->seats[seat].built[building] + 1;
}

/* "silo 1 (CCWW, lacks W and any 1)". */
static struct phrase priced(const struct state *g, int seat, int building, enum reach reach)
{
    struct bill bill = mars_bill(g, seat, building);
    struct goods cost = mars_cost(g, seat, building);
    struct phrase text = mars_building_text(building, next_level(g, seat, building));
    phrase_add(&text, " (%s", mars_price_text(&cost, 0).text);
    if (reach == TRADABLE || reach == NEAR)
        phrase_add(&text, ", lacks %s", mars_lacking_text(&bill).text);
    phrase_add(&text, ")");
    return text;
}

static void list_with_effects(const struct state *g, int seat, enum reach reach, page *p)
{
    static const char *const titles[] = {[PAYABLE] = "You can pay for one of:",
                                         [TRADABLE] = "With \"trading\":",
                                         [NEAR] = "What those nearly in reach do:",
                                         [FAR] = "What the others do:"};
    struct pile buildings = on_sale(g, seat, reach);
    if (buildings.count > 0 && !g->founding)
        page_paragraph(p, "%s", titles[reach]);
    for (int i = 0; i < buildings.count; i++) {
        int building = buildings.items[i];
        struct phrase effect = building_effect(g, building, next_level(g, seat, building));
        page_item(p, "%s%s%s", priced(g, seat, building, reach).text, effect.length > 0 ? ": " : "",
                  effect.text);
    }
}

/* What a building does is reference, until the seat can pay for it. */
static void list_prices(const struct state *g, int seat, enum reach reach, page *p)
{
    struct pile buildings = on_sale(g, seat, reach);
    struct phrase prices = {0};
    for (int i = 0; i < buildings.count; i++)
        phrase_item(&prices, "%s", priced(g, seat, buildings.items[i], reach).text);
    if (buildings.count > 0)
        page_paragraph(p, "%s: %s.", reach == NEAR ? "Nearly" : "Out of reach", prices.text);
}

static void list_out_of_stock(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    bool has_no_slot = mars_built(c, MINE) >= g->box->basics.mine_slots;
    struct phrase gone = {0};
    FOR_EACH_BUILDING (building) {
        if (is_mine(building) && has_no_slot)
            continue;
        int level = is_mine(building) ? 1 : c->built[building] + 1;
        if (level <= g->box->buildings[building].levels.count &&
            mars_tiles_left(g, building, level) == 0)
            phrase_item(&gone, "%s", mars_building_text(building, level).text);
    }
    if (has_no_slot)
        page_paragraph(p, "Your mine slots are full.");
    if (gone.length > 0)
        page_paragraph(p, "Sold out: %s.", gone.text);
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

/* In mid-turn the heading is shown, which puts the options ahead of the long list of prices. */
void mars_head_market(const view *v, page *p)
{
    if (v->g->turn.seat == v->seat)
        begin_market(v, p);
    else
        page_begin_reference(p);
    page_heading(p, v->g->founding ? "What buildings cost" : "Your colony");
    begin_market(v, p);
}

/* "4 from 1 point, 5 from 2 points": each change that comes above these points. */
static struct phrase surcharge_steps(const struct basics *basics, int above)
{
    const int *surcharges = basics->surcharges.items;
    struct phrase steps = {0};
    for (int points = above + 1; points < basics->surcharges.count; points++)
        if (surcharges[points] != surcharges[points - 1])
            phrase_item(&steps, "%d from %d point%s", surcharges[points], points,
                        text_plural(points));
    return steps;
}

static void describe_surcharge(const struct state *g, int seat, page *p)
{
    int surcharge = mars_surcharge(g, seat);
    struct phrase steps = surcharge_steps(&g->box->basics, g->seats[seat].points);
    struct phrase text = {0};
    if (surcharge > 0)
        phrase_add(&text, "All but habitations%s cost %d more, of any materials. ",
                   mars_is_surcharged(g, seat, FIRST_MINE) ? "" : " and your next mine", surcharge);
    if (g->options.rising_costs && steps.length > 0)
        phrase_add(&text, "In later rounds %s: %s.",
                   surcharge > 0 ? "that is" : "all but habitations cost more, of any materials",
                   steps.text);
    if (text.length > 0)
        page_paragraph(p, "%s", g_strchomp(text.text));
}

/* It is reference while the seat has no better rate than anyone's. */
static void describe_rates(const struct state *g, int seat, page *p)
{
    const struct basics *basics = &g->box->basics;
    struct phrase cheap = {0};
    FOR_EACH_MATERIAL (material)
        if (mars_rate(g, seat, material) < basics->trade_rate)
            phrase_item(&cheap, "%s", material_name(material));
    if (cheap.length == 0)
        page_begin_reference(p);
    page_paragraph(p, "The reserve trades %d for 1, or %d with a contract%s%s.", basics->trade_rate,
                   basics->contract_rate, cheap.length > 0 ? ", as you may with " : "", cheap.text);
}

/* Mines get colonists and energy first, and luck may pay for one that is not on offer. */
static void warn_of_idling(const struct state *g, int seat, page *p)
{
    int mine = FIRST_MINE;
    while (mine < FIRST_CONTRACT && mars_build_fault(g, seat, mine))
        mine++;
    if (g->founding || mine == FIRST_CONTRACT)
        return;
    struct phrase idled = mars_idled_by(g, seat, mine);
    if (idled.length > 0)
        page_paragraph(p, "Another mine idles %s.", idled.text);
}

void mars_describe_market(const view *v, page *p)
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
    describe_surcharge(&g, v->seat, p);
    warn_of_idling(&g, v->seat, p);
    if (g.turn.discount > 0)
        page_paragraph(p, "Your first building costs %d less than is shown.", g.turn.discount);
    for (enum reach reach = PAYABLE; reach < NEAR; reach++)
        list_with_effects(&g, v->seat, reach, p);
    list_prices(&g, v->seat, NEAR, p);
    if (g.founding)
        list_with_effects(&g, v->seat, FAR, p);
    else
        list_prices(&g, v->seat, FAR, p);
    list_out_of_stock(&g, v->seat, p);
    describe_rates(&g, v->seat, p);
    page_begin_reference(p);
    for (enum reach reach = NEAR; !g.founding && reach <= FAR; reach++)
        list_with_effects(&g, v->seat, reach, p);
    page_paragraph(p, "A building works from the end of your turn, with a colonist and 1 energy. A "
                      "power plant needs no energy; habitations and contracts need neither. By "
                      "default colonists fill mines, research, spaceport, military, communication "
                      "and silos, in that order.");
}
