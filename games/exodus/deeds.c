/* The six actions, whether they come from a card's top, a reaction or the bonus action. */
#include "actions.h"

enum {
    BANKED_CP = 4,
    MINING_POINTS = 4,
};

struct purchase {
    const char *what;
    struct goods price;
};

struct deed {
    struct state *g;
    struct table *t;
    int seat;
    const char *who;
    struct phrase *why;
    LIST(struct purchase, MOST_ITEMS) bought;
};

static bool G_GNUC_PRINTF(2, 3) cannot(struct deed *d, const char *format, ...)
{
    if (d->why->length == 0) {
        va_list arguments;
        va_start(arguments, format);
        phrase_add_va(d->why, format, arguments);
        va_end(arguments);
    }
    return false;
}

/* Names what is short, and the earlier items of the same order that spent it. */
static bool cannot_pay(struct deed *d, const char *what, struct goods price)
{
    struct goods lack;
    for (int resource = 0; resource < RESOURCES; resource++)
        lack.of[resource] = MAX(price.of[resource] - d->g->seats[d->seat].goods.of[resource], 0);

    struct phrase earlier;
    phrase_clear(&earlier);
    for (int i = 0; i < d->bought.count; i++) {
        bool to_blame = false;
        for (int resource = 0; resource < RESOURCES; resource++)
            to_blame |= lack.of[resource] > 0 && d->bought.items[i].price.of[resource] > 0;
        if (to_blame)
            phrase_add(&earlier, "%s%s", earlier.length ? " and " : " after paying for ",
                       d->bought.items[i].what);
    }
    return cannot(d, "%s costs %s, and you are %s short%s", what, exodus_goods_text(price).text,
                  exodus_goods_text(lack).text, earlier.text);
}

static bool pay(struct deed *d, const char *what, struct goods price)
{
    if (!exodus_can_pay(d->g, d->seat, price))
        return cannot_pay(d, what, price);
    *list_append(&d->bought) = (struct purchase){what, price};
    for (int resource = 0; resource < RESOURCES; resource++)
        exodus_gain(d->g, d->seat, resource, -price.of[resource]);
    return true;
}

static bool has_spare_cube(struct deed *d)
{
    return exodus_reserve(d->g, d->seat) > 0 || cannot(d, "you have no cube left in reserve");
}

static bool share_a_type(const struct technology *a, const struct technology *b)
{
    for (int type = 0; type < TECHNOLOGY_TYPES; type++)
        if (a->types[type] && b->types[type])
            return true;
    return false;
}

int exodus_research_price(const struct state *g, int seat, int technology)
{
    const struct technology *wanted = &g->box->technologies.items[technology];
    int cp = wanted->cp + exodus_ability(g, seat, RESEARCH_COST);
    for (int i = 0; i < g->box->technologies.count; i++) {
        const struct technology *known = &g->box->technologies.items[i];
        if (g->seats[seat].technologies[i])
            cp -= (known->colour == wanted->colour) + share_a_type(known, wanted);
    }
    return MAX(cp, 0);
}

/*
 * E27, E29. Says what must still be bought, since newcomers expect research alone to change ships.
 */
static void tell_what_to_buy(const struct deed *d, int technology)
{
    const struct box *box = d->g->box;
    for (int i = 0; i < box->upgrades.count; i++)
        if (box->upgrades.items[i].technology == technology)
            tell_only(
                d->t, d->seat,
                "No ship gains from that until you buy the upgrade: \"action upgrade CLASS %s\".",
                box->upgrades.items[i].name);
    for (int i = 0; i < box->missiles.count; i++)
        if (box->missiles.items[i].technology == technology)
            tell_only(d->t, d->seat,
                      "To fire one, you must first buy a site: \"action upgrade HEX %s\".",
                      box->missiles.items[i].name);
}

/* E24 */
static bool research(struct deed *d, int technology)
{
    const char *name = name_of(d->g, &exodus_technology_names, technology);
    int cp = exodus_research_price(d->g, d->seat, technology);
    if (d->g->seats[d->seat].technologies[technology])
        return cannot(d, "you have %s already", name);
    if (!has_spare_cube(d) || !pay(d, name, (struct goods){{[CP] = cp}}))
        return false;
    d->g->seats[d->seat].technologies[technology] = true;
    note_use(d->t, "technology", name);
    tell_about(d->t, d->seat, "%s researches %s for %d CP.", d->who, name, cp);
    if (telling(d->t))
        tell_what_to_buy(d, technology);
    return true;
}

int exodus_banking(const struct state *g, int seat)
{
    int cp = BANKED_CP + exodus_ability(g, seat, BANKING);
    return MAX(cp, 0);
}

/* E25 */
static void bank(struct deed *d)
{
    int cp = exodus_gain(d->g, d->seat, CP, exodus_banking(d->g, d->seat));
    tell_about(d->t, d->seat, "%s banks %d CP.", d->who, cp);
}

static struct goods adjusted(struct goods price, int cp)
{
    price.of[CP] = MAX(price.of[CP] + cp, 0);
    return price;
}

struct goods exodus_ship_price(const struct state *g, int seat, int class)
{
    return adjusted(g->box->classes.items[class].price, exodus_ability(g, seat, SHIP_COST));
}

/* E26 */
static bool build(struct deed *d, int class)
{
    const char *name = name_of(d->g, &exodus_class_names, class);
    struct goods price = exodus_ship_price(d->g, d->seat, class);
    int ship = exodus_unbuilt(d->g, d->seat, class);
    if (ship == NONE)
        return cannot(d, "both of your %ss are built", name);
    if (!pay(d, name, price))
        return false;
    d->g->seats[d->seat].ships[ship].hex = d->g->box->homes[d->seat];
    note_use(d->t, "ship", name);
    if (telling(d->t))
        tell_detail(d->t, "%s builds the %s %s for %s.", d->who, name, ship_name(d->g, ship),
                    exodus_goods_text(price).text);
    return true;
}

struct goods exodus_upgrade_price(const struct state *g, int seat, struct goods printed)
{
    return adjusted(printed, exodus_ability(g, seat, UPGRADE_COST));
}

static bool knows(struct deed *d, int technology)
{
    return d->g->seats[d->seat].technologies[technology] ||
           cannot(d, "you have not researched %s",
                  name_of(d->g, &exodus_technology_names, technology));
}

/* E27 */
static bool buy_upgrade(struct deed *d, const struct item *item)
{
    const struct upgrade *upgrade = &d->g->box->upgrades.items[item->what];
    const char *class = name_of(d->g, &exodus_class_names, item->class);
    struct goods price = exodus_upgrade_price(d->g, d->seat, upgrade->price);
    struct blueprint *fitted = &d->g->seats[d->seat].blueprints[item->class];
    struct blueprint blueprint = *fitted;
    struct phrase misfit = {0};
    if (!knows(d, upgrade->technology))
        return false;
    if (exodus_fit_item(d->g, d->seat, item, &blueprint, &misfit))
        return cannot(d, "%s", misfit.text);
    if (!pay(d, upgrade->name, price))
        return false;
    note_use(d->t, "upgrade", upgrade->name);
    if (telling(d->t))
        tell_about(d->t, d->seat, "%s fits %s to their %ss for %s%s.", d->who, upgrade->name, class,
                   exodus_goods_text(price).text,
                   exodus_scrap_text(d->g->box, fitted, &blueprint, item->what).text);
    *fitted = blueprint;
    return true;
}

/* E29 */
static bool buy_site(struct deed *d, const struct item *item)
{
    const struct missile *missile = &d->g->box->missiles.items[item->what];
    struct goods price = exodus_upgrade_price(d->g, d->seat, missile->price);
    struct hex *hex = &d->g->hexes[item->hex];
    const char *place = hex_name(d->g, item->hex);
    if (!knows(d, missile->technology))
        return false;
    if (exodus_majority(d->g, item->hex) != d->seat)
        return cannot(d, "you do not have the majority on %s", place);
    if (list_full(&hex->sites))
        return cannot(d, "%s has %d sites already", place, MOST_SITES);
    if (!pay(d, missile->name, price))
        return false;
    *list_append(&hex->sites) = (struct site){item->what, .target = NONE};
    note_use(d->t, "site", missile->name);
    if (telling(d->t))
        tell_about(d->t, d->seat, "%s builds a %s site on %s for %s.", d->who, missile->name, place,
                   exodus_goods_text(price).text);
    return true;
}

int exodus_mining_points(const struct state *g, int seat)
{
    int points = MINING_POINTS + exodus_ability(g, seat, MINING);
    return MAX(points, 0);
}

/* E30 */
static bool mine(struct deed *d, const struct item *item)
{
    struct hex *hex = &d->g->hexes[item->hex];
    const char *place = hex_name(d->g, item->hex);
    if (hex->cubes[d->seat] == 0)
        return cannot(d, "you have no cube on %s", place);
    int room = hex->planet.most - hex->planet.counter;
    if (room == 0)
        return cannot(d, "the counter of %s is already full, at %d", place, hex->planet.most);
    hex->planet.counter += MIN(item->amount, room);
    tell_detail(d->t, "%s mines %s up to %d.", d->who, place, hex->planet.counter);
    return item->amount <= room ||
           cannot(d, "the counter of %s stops at %d, so it has room for only %d more", place,
                  hex->planet.most, room);
}

static int total_amount(const struct order *o)
{
    int total = 0;
    for (int i = 0; i < o->items.count; i++)
        total += ABS(o->items.items[i].amount);
    return total;
}

static bool may_mine(struct deed *d, const struct order *o)
{
    int points = exodus_mining_points(d->g, d->seat);
    return total_amount(o) <= points ||
           cannot(d, "that is %d points, and you may mine %d", total_amount(o), points);
}

const struct rates *exodus_rates(const struct state *g, int seat, int space)
{
    const struct market_space *printed = &g->box->market.items[space];
    return exodus_ability(g, seat, RED_RATES) > 0 ? &printed->red : &printed->white;
}

/* E31, E32 */
static bool enter_market(struct deed *d, const struct order *o)
{
    int sales = 0;
    for (int i = 0; i < o->items.count; i++)
        sales += o->items.items[i].amount < 0;
    if (total_amount(o) > MOST_EXCHANGES)
        return cannot(d, "a trade is of at most %d units in all", MOST_EXCHANGES);
    if (sales > 0 && sales < o->items.count && exodus_ability(d->g, d->seat, RED_RATES) <= 0)
        return cannot(d, "without Advanced Trading you may buy or sell, but not both");
    if (d->g->market.count >= seat_count(d->g))
        return cannot(d, "the market is full");
    if (!has_spare_cube(d))
        return false;
    pile_add(&d->g->market, d->seat);
    return true;
}

/*
 * Trades a unit at a time, as far as it can. The seat may have got a dearer market space than it
 * expected when it wrote the order.
 */
static bool exchange(struct deed *d, const struct item *item)
{
    const struct rates *rates = exodus_rates(d->g, d->seat, d->g->market.count - 1);
    const int *held = d->g->seats[d->seat].goods.of;
    const char *unit = exodus_unit(item->what);
    bool selling = item->amount < 0;
    int rate = selling ? rates->sell[item->what] : rates->buy[item->what];

    int done = 0;
    for (; done < ABS(item->amount) && (selling || held[CP] >= rate); done++) {
        if (!exodus_gain(d->g, d->seat, item->what, selling ? -1 : 1))
            break;
        exodus_gain(d->g, d->seat, CP, selling ? rate : -rate);
    }
    if (done > 0)
        tell_about(d->t, d->seat, "%s %s %d %s for %d CP, at market space %d.", d->who,
                   selling ? "sells" : "buys", done, unit, done * rate, d->g->market.count);
    if (done == ABS(item->amount))
        return true;
    if (selling)
        return cannot(d, "you have %s to sell", exodus_too_few(done, unit).text);
    if (held[CP] < rate)
        return cannot(d, "%s costs %d CP a unit, and you are %d CP short", unit, rate,
                      (item->amount - done) * rate - held[CP]);
    return cannot(d, "you can hold only %d %s", MOST_OF_AN_ORE, unit);
}

static bool perform_item(struct deed *d, enum action action, const struct item *item)
{
    switch (action) {
    case ACTION_RESEARCH:
        return research(d, item->what);
    case ACTION_BUILD:
        return build(d, item->class);
    case ACTION_UPGRADE:
        return item->hex == NONE ? buy_upgrade(d, item) : buy_site(d, item);
    case ACTION_MINE:
        return mine(d, item);
    default:
        return exchange(d, item);
    }
}

bool exodus_perform(struct state *g, struct table *t, int seat, const struct order *o,
                    struct phrase *why)
{
    struct deed d = {.g = g, .t = t, .seat = seat, .who = seat_name(g, seat), .why = why};
    phrase_clear(why);
    if (o->action == ACTION_BANK) {
        bank(&d);
        return true;
    }
    if (o->items.count == 0) {
        tell_about(t, seat, "%s does not %s.", d.who, exodus_action_names.words[o->action]);
        return true;
    }
    if ((o->action == ACTION_MINE && !may_mine(&d, o)) ||
        (o->action == ACTION_TRADE && !enter_market(&d, o)))
        return false;

    struct order done = {.action = o->action};
    for (int i = 0; i < o->items.count; i++)
        if (perform_item(&d, o->action, &o->items.items[i]))
            *list_append(&done.items) = o->items.items[i];
    if (telling(t))
        exodus_sum_up_deed(g, t, seat, &done);
    return done.items.count == o->items.count;
}
