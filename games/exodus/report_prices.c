/* What a report shows of technologies, ships and upgrades, at the seat's own prices. */
#include "actions.h"
#include "report.h"

static struct phrase upgrade_cost(const view *v, struct goods printed)
{
    return exodus_goods_text(exodus_upgrade_price(v->g, v->seat, printed));
}

static struct phrase upgrade_text(const view *v, const struct upgrade *upgrade)
{
    struct phrase text = {0};
    if (upgrade->kind == SHIELD)
        phrase_add(&text, "shield, +%d HP", upgrade->power);
    else if (upgrade->kind == DRIVE)
        phrase_add(&text, "drive, speed %d", upgrade->power);
    else if (upgrade->kind == JUMP_DRIVE)
        phrase_add(&text, "drive, to any hex");
    else
        phrase_add(&text, "cannon, %d dice, takes a %s", upgrade->power,
                   upgrade->kind == HEAVY_CANNON ? "pair" : "slot");
    phrase_add(&text, " (%s)", upgrade_cost(v, upgrade->price).text);
    return text;
}

static struct phrase missile_text(const view *v, const struct missile *missile)
{
    struct phrase text = {0};
    phrase_add(&text, "%d dice, %s (%s)", missile->dice, exodus_warhead_text(missile),
               upgrade_cost(v, missile->price).text);
    return text;
}

struct phrase exodus_technology_text(const view *v, int index)
{
    const struct box *box = v->g->box;
    const struct technology *technology = &box->technologies.items[index];
    struct phrase text = {0};
    if (technology->effect != NONE)
        text = exodus_effect_text(technology->effect, technology->amount);
    if (technology->needed != NONE)
        phrase_add(&text, ", if you have %s", technology->needs);
    for (int i = 0; i < box->upgrades.count; i++)
        if (box->upgrades.items[i].technology == index)
            phrase_item(&text, "%s", upgrade_text(v, &box->upgrades.items[i]).text);
    for (int i = 0; i < box->missiles.count; i++)
        if (box->missiles.items[i].technology == index)
            phrase_item(&text, "site: %s", missile_text(v, &box->missiles.items[i]).text);
    if (text.length == 0)
        phrase_add(&text, "only its discounts");
    return text;
}

static struct phrase family_text(const struct technology *technology)
{
    struct phrase text = {0};
    phrase_add(&text, "%s ", exodus_colour_names.words[technology->colour]);
    for (int type = 0; type < TECHNOLOGY_TYPES; type++)
        if (technology->types[type])
            phrase_add(&text, "%c", g_ascii_toupper(*exodus_type_names.words[type]));
    return text;
}

/* The CP that a seat has after banking once. Dearer technologies are listed only by price. */
static int likely_budget(const view *v)
{
    return own(v)->goods.of[CP] + exodus_banking(v->g, v->seat);
}

struct price_list {
    int count;
    struct price {
        int technology, cp;
    } items[MOST_TECHNOLOGIES];
};

/* The technologies that the seat lacks, in a range of prices, the cheapest first. */
static struct price_list list_prices(const view *v, int least, int most)
{
    struct price_list list = {0};
    for (int i = 0; i < v->g->box->technologies.count; i++) {
        int cp = exodus_research_price(v->g, v->seat, i);
        if (own(v)->technologies[i] || cp < least || cp > most)
            continue;
        int at = list.count++;
        for (; at > 0 && list.items[at - 1].cp > cp; at--)
            list.items[at] = list.items[at - 1];
        list.items[at] = (struct price){i, cp};
    }
    return list;
}

/* "radar, cloaking (16 CP); qgp-shield (22 CP)" */
static GString *research_prices(const view *v, int least, int most)
{
    struct price_list list = list_prices(v, least, most);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < list.count; i++) {
        g_string_append(text, name_of(v->g, &exodus_technology_names, list.items[i].technology));
        bool is_last = i + 1 == list.count;
        if (is_last || list.items[i + 1].cp != list.items[i].cp)
            g_string_append_printf(text, " (%d)%s", list.items[i].cp, is_last ? "" : "; ");
        else
            g_string_append(text, ", ");
    }
    return text;
}

static void describe_research(const view *v, int least, int most, page *p)
{
    struct price_list list = list_prices(v, least, most);
    page_table(p, "Technology\t>CP\tGives (upgrade's price)");
    for (int i = 0; i < list.count; i++) {
        const struct technology *technology =
            &v->g->box->technologies.items[list.items[i].technology];
        page_row(p, "%s\t%d\t%s [%s]", technology->name, list.items[i].cp,
                 exodus_technology_text(v, list.items[i].technology).text,
                 family_text(technology).text);
    }
}

static void describe_research_reference(const view *v, int least, page *p)
{
    page_begin_reference(p);
    page_heading(p, "More about research");
    page_paragraph(p, "A technology takes a cube from your reserve. Each that you own takes 1 CP "
                      "off the others of its colour, and 1 off those of its type: Military, "
                      "Civilian or Transport.");
    describe_research(v, least, MOST_CP, p);
}

static void describe_class(const view *v, int class, page *p)
{
    const struct state *g = v->g;
    const struct ship_class *c = &g->box->classes.items[class];
    const struct blueprint *blueprint = &own(v)->blueprints[class];
    struct phrase room = {0};
    if (c->singles > 0)
        phrase_item(&room, "%d weapon slot%s", c->singles, text_plural(c->singles));
    if (c->pairs > 0)
        phrase_item(&room, "%d pair%s", c->pairs, text_plural(c->pairs));
    phrase_item(&room, "%d shield%s", c->shields, text_plural(c->shields));
    if (c->cargo > 0)
        phrase_item(&room, "%d cube%s", c->cargo, text_plural(c->cargo));
    for (int i = 0; i < blueprint->upgrades.count; i++)
        phrase_add(&room, "%s%s", i == 0 ? "; fitted: " : ", ",
                   name_of(g, &exodus_upgrade_names, blueprint->upgrades.items[i]));

    int unbuilt = 0;
    FOR_EACH_SHIP (ship, g)
        unbuilt += class_of(ship) == class && own(v)->ships[ship].hex == NONE;
    page_row(p, "%s\t%s\t%d\t%s", c->name,
             exodus_goods_text(exodus_ship_price(g, v->seat, class)).text, unbuilt, room.text);
}

static void describe_shipyard(const view *v, page *p)
{
    const struct box *box = v->g->box;
    page_heading(p, "Ships and upgrades");
    page_table(p, "Class\tPrice\t>Unbuilt\tRoom for");
    for (int class = 0; class < box->classes.count; ++class)
        describe_class(v, class, p);

    page_table(p, "You may buy\tWhat it gives");
    for (int i = 0; i < box->upgrades.count; i++)
        if (own(v)->technologies[box->upgrades.items[i].technology])
            page_row(p, "%s\t%s", box->upgrades.items[i].name,
                     upgrade_text(v, &box->upgrades.items[i]).text);
    for (int i = 0; i < box->missiles.count; i++)
        if (own(v)->technologies[box->missiles.items[i].technology])
            page_row(p, "%s\tsite: %s", box->missiles.items[i].name,
                     missile_text(v, &box->missiles.items[i]).text);
    page_paragraph(p, "Research alone changes no ship: upgrade its class too. Full slots scrap "
                      "their weakest.");
}

void exodus_describe_wares(const view *v, page *p)
{
    int budget = likely_budget(v);
    page_heading(p, "Research, at your prices");
    describe_research(v, 0, budget, p);
    g_autoptr(GString) dearer = research_prices(v, budget + 1, MOST_CP);
    if (dearer->len > 0)
        page_paragraph(p, "Dearer: %s.", dearer->str);
    describe_shipyard(v, p);
    describe_research_reference(v, budget + 1, p);
}

void exodus_describe_prices(const view *v, page *p)
{
    const struct state *g = v->g;
    struct phrase ships = {0};
    for (int class = 0; class < g->box->classes.count; ++class)
        if (exodus_unbuilt(g, v->seat, class) != NONE)
            phrase_item(&ships, "%s (%s)", g->box->classes.items[class].name,
                        exodus_goods_text(exodus_ship_price(g, v->seat, class)).text);

    struct phrase upgrades = {0};
    for (int i = 0; i < g->box->upgrades.count; i++) {
        const struct upgrade *upgrade = &g->box->upgrades.items[i];
        if (own(v)->technologies[upgrade->technology])
            phrase_item(&upgrades, "%s (%s)", upgrade->name, upgrade_cost(v, upgrade->price).text);
    }
    for (int i = 0; i < g->box->missiles.count; i++) {
        const struct missile *missile = &g->box->missiles.items[i];
        if (own(v)->technologies[missile->technology])
            phrase_item(&upgrades, "%s (%s)", missile->name, upgrade_cost(v, missile->price).text);
    }

    g_autoptr(GString) research = research_prices(v, 0, likely_budget(v));
    page_heading(p, "Your CP must also pay for the actions");
    page_item(p, "Banking gives %d CP.", exodus_banking(g, v->seat));
    page_item(p, "Ships: %s.", phrase_or(&ships, "all are built"));
    if (upgrades.length > 0)
        page_item(p, "Upgrades: %s.", upgrades.text);
    page_item(p, "Research (CP): %s.", research->len ? research->str : "none is within reach");
    describe_research_reference(v, 0, p);
}
