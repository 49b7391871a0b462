/* How the six actions are written: reading them, spelling them, and thinking of examples. */
#include "actions.h"

enum {
    ORE_HANDICAP = 2,
};

static const struct names card_titles =
    WORDS("action", [ACTION_RESEARCH] = "research", [ACTION_BANK] = "banking",
          [ACTION_BUILD] = "build-ships", [ACTION_UPGRADE] = "buy-upgrades",
          [ACTION_MINE] = "mining", [ACTION_TRADE] = "trade");
static const struct names reaction_terms = WORDS("word", "on", "max");
static const struct names ore_names = WORDS("ore", "axinium", "phasium");
static const struct names dealings = WORDS("word", "buy", "sell");

static bool has_more_items(const struct reader *r)
{
    return read_more(r) && !peek_name(r, &reaction_terms);
}

static bool add_item(struct reader *r, struct order *o, struct item item)
{
    if (list_full(&o->items))
        return read_fail(r, "one action takes at most %d things", MOST_ITEMS);
    *list_append(&o->items) = item;
    return true;
}

/* [COUNT] CLASS */
static bool read_ships(struct reader *r, struct order *o)
{
    struct item item = {.amount = 1};
    if (!skip_keyword(r, "a"))
        accept_number(r, "the number of ships", 1, SHIPS_OF_A_CLASS, &item.amount);
    bool read = read_name(r, &exodus_class_names, &item.class);
    for (int i = 0; read && i < item.amount; i++)
        read = add_item(r, o, item);
    return read;
}

/* CLASS UPGRADE…, or HEX MISSILE… */
static bool read_upgrades(struct reader *r, struct order *o)
{
    struct item item = {.hex = NONE};
    if (!accept_name(r, &exodus_class_names, &item.class) &&
        !accept_name(r, &exodus_hex_names, &item.hex)) {
        if (accept_alias(r, &exodus_upgrade_names, &item.what) ||
            accept_alias(r, &exodus_missile_names, &item.what))
            return read_fail(
                r, "name the class of ship before an upgrade, and the hex before a missile");
        if (!read_name(r, &exodus_class_names, &item.class))
            return false;
    }

    const struct names *wares = item.hex == NONE ? &exodus_upgrade_names : &exodus_missile_names;
    bool read = read_name(r, wares, &item.what) && add_item(r, o, item);
    while (read && has_more_items(r) && accept_name(r, wares, &item.what))
        read = add_item(r, o, item);
    return read;
}

/* HEX POINTS */
static bool read_mining(struct reader *r, struct order *o)
{
    struct item item = {0};
    return read_name(r, &exodus_hex_names, &item.hex) &&
           read_number(r, "the number of points", 1, MOST_ON_COUNTER, &item.amount) &&
           add_item(r, o, item);
}

/* (buy | sell) COUNT ORE. A later exchange of the same kind may leave out the first word. */
static bool read_exchange(struct reader *r, struct order *o)
{
    struct item item = {0};
    int selling = o->items.count > 0 && o->items.items[o->items.count - 1].amount < 0;
    if (!accept_name(r, &dealings, &selling) && o->items.count == 0)
        return read_fail(r, "write \"buy\" or \"sell\", a number, and axinium or phasium");
    if (!read_number(r, "the number of units", 1, MOST_OF_AN_ORE, &item.amount) ||
        !read_name(r, &ore_names, &item.what))
        return false;
    item.what += AXINIUM;
    item.amount *= selling ? -1 : 1;
    return add_item(r, o, item);
}

static bool read_items(struct reader *r, struct order *o)
{
    switch (o->action) {
    case ACTION_BUILD:
        return read_ships(r, o);
    case ACTION_UPGRADE:
        return read_upgrades(r, o);
    case ACTION_MINE:
        return read_mining(r, o);
    default:
        return read_exchange(r, o);
    }
}

bool exodus_read_action(struct reader *r, struct order *o)
{
    int action = NONE;
    if (peek_name(r, &card_titles) && accept_alias(r, &card_titles, &action))
        spell(r, "%s", exodus_action_names.words[action]);
    else if (!read_name(r, &exodus_action_names, &action))
        return false;
    o->action = action;

    if (action == ACTION_BANK || accept_keyword(r, "nothing"))
        return true;
    if (action == ACTION_RESEARCH)
        return read_name(r, &exodus_technology_names, &list_append(&o->items)->what);
    do {
        if (o->items.count > 0)
            skip_keyword(r, "and");
        if (!read_items(r, o))
            return false;
    } while (has_more_items(r));
    return true;
}

static void spell_item(const struct state *g, enum action action, const struct item *item,
                       struct phrase *text)
{
    if (action == ACTION_RESEARCH)
        phrase_add(text, " %s", name_of(g, &exodus_technology_names, item->what));
    else if (action == ACTION_BUILD)
        phrase_add(text, " %s", name_of(g, &exodus_class_names, item->class));
    else if (action == ACTION_UPGRADE && item->hex == NONE)
        phrase_add(text, " %s %s", name_of(g, &exodus_class_names, item->class),
                   name_of(g, &exodus_upgrade_names, item->what));
    else if (action == ACTION_UPGRADE)
        phrase_add(text, " %s %s", hex_name(g, item->hex),
                   name_of(g, &exodus_missile_names, item->what));
    else if (action == ACTION_MINE)
        phrase_add(text, " %s %d", hex_name(g, item->hex), item->amount);
    else
        phrase_add(text, " %s %d %s", dealings.words[item->amount < 0], ABS(item->amount),
                   exodus_resource_names.words[item->what]);
}

struct phrase exodus_action_text(const struct state *g, const struct order *o)
{
    struct phrase text;
    phrase_clear(&text);
    phrase_add(&text, "%s", exodus_action_names.words[o->action]);
    for (int i = 0; i < o->items.count; i++)
        spell_item(g, o->action, &o->items.items[i], &text);
    if (o->items.count == 0 && o->action != ACTION_BANK)
        phrase_add(&text, " nothing");
    return text;
}

/* Makes one of the items put to it the order's only one: by lot and weight, or else the last. */
static void consider_with(struct pen *pen, int *weights, int weight, struct order *o,
                          struct item item)
{
    *weights += weight;
    if (pen_pick(pen, 1, *weights) <= weight) {
        o->items.count = 1;
        o->items.items[0] = item;
    }
}

static void consider(struct pen *pen, int *seen, struct order *o, struct item item)
{
    consider_with(pen, seen, 1, o, item);
}

/* The dear ones are seldom in reach, so luck favours them when they are. */
static void draft_research(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    const struct seat *s = &g->seats[seat];
    for (int i = g->box->technologies.count - 1, weights = 0; i >= 0; i--) {
        int printed = g->box->technologies.items[i].cp;
        if (!s->technologies[i] && exodus_research_price(g, seat, i) <= s->goods.of[CP])
            consider_with(pen, &weights, 1 + printed * printed, o, (struct item){.what = i});
    }
}

static void draft_ship(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    for (int class = 0, seen = 0; class < g->box->classes.count; ++class)
        if (exodus_unbuilt(g, seat, class) != NONE &&
            exodus_can_pay(g, seat, exodus_ship_price(g, seat, class)))
            consider(pen, &seen, o, (struct item){.class = class});
}

static bool can_buy(const struct state *g, int seat, int technology, struct goods printed)
{
    return g->seats[seat].technologies[technology] &&
           exodus_can_pay(g, seat, exodus_upgrade_price(g, seat, printed));
}

static void draft_upgrade(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    const struct box *box = g->box;
    int seen = 0;
    for (int i = 0; i < box->missiles.count; i++) {
        if (!can_buy(g, seat, box->missiles.items[i].technology, box->missiles.items[i].price))
            continue;
        FOR_EACH_HEX (hex, g)
            if (exodus_majority(g, hex) == seat && !list_full(&g->hexes[hex].sites))
                consider(pen, &seen, o, (struct item){.what = i, .hex = hex});
    }
    for (int i = 0; i < box->upgrades.count; i++) {
        if (!can_buy(g, seat, box->upgrades.items[i].technology, box->upgrades.items[i].price))
            continue;
        for (int class = 0; class < box->classes.count; ++class) {
            struct blueprint trial = g->seats[seat].blueprints[class];
            if (exodus_fit(box, class, &trial, i))
                consider(pen, &seen, o, (struct item){.what = i, .class = class, .hex = NONE});
        }
    }
}

/* The emptiest counter, or NONE. A point on a CP planet is worth more, so ores count as fuller. */
static int neediest_planet(const struct state *g, int seat, const int added[MOST_HEXES])
{
    int best = NONE;
    int lowest = G_MAXINT;
    FOR_EACH_HEX (hex, g) {
        const struct planet *planet = &g->hexes[hex].planet;
        int counter = planet->counter + added[hex];
        int level = counter + (planet->resource == CP ? 0 : ORE_HANDICAP);
        if (g->hexes[hex].cubes[seat] > 0 && counter < planet->most && level < lowest) {
            best = hex;
            lowest = level;
        }
    }
    return best;
}

static void draft_mining(const struct state *g, int seat, struct order *o)
{
    int added[MOST_HEXES] = {0};
    for (int points = exodus_mining_points(g, seat); points > 0; points--) {
        int hex = neediest_planet(g, seat, added);
        if (hex != NONE)
            added[hex]++;
    }
    FOR_EACH_HEX (hex, g)
        if (added[hex] > 0 && !list_full(&o->items))
            *list_append(&o->items) = (struct item){.hex = hex, .amount = added[hex]};
}

static void draft_trade(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    const int *held = g->seats[seat].goods.of;
    for (int ore = AXINIUM, seen = 0; ore < RESOURCES && g->market.count < seat_count(g); ore++) {
        if (held[CP] >= exodus_rates(g, seat, g->market.count)->buy[ore])
            consider(pen, &seen, o, (struct item){.what = ore, .amount = 1});
        if (held[ore] > 0)
            consider(pen, &seen, o,
                     (struct item){.what = ore,
                                   .amount = -pen_pick(pen, 1, MIN(held[ore], MOST_EXCHANGES))});
    }
}

bool exodus_draft_action(const struct state *g, int seat, struct pen *pen, struct order *o)
{
    o->items.count = 0;
    if (o->action == ACTION_RESEARCH)
        draft_research(g, seat, pen, o);
    else if (o->action == ACTION_BUILD)
        draft_ship(g, seat, pen, o);
    else if (o->action == ACTION_UPGRADE)
        draft_upgrade(g, seat, pen, o);
    else if (o->action == ACTION_MINE)
        draft_mining(g, seat, o);
    else if (o->action == ACTION_TRADE)
        draft_trade(g, seat, pen, o);
    return o->action == ACTION_BANK || o->items.count > 0;
}
