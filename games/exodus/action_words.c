/* How the six actions are written: reading them and spelling them. */
#include "actions.h"

static const struct names card_titles =
    WORDS("action", [ACTION_RESEARCH] = "research", [ACTION_BANK] = "banking",
          [ACTION_BUILD] = "build-ships", [ACTION_UPGRADE] = "buy-upgrades",
          [ACTION_MINE] = "mining", [ACTION_TRADE] = "trade");
static const struct names reaction_terms = WORDS("word", "on", "max");
static const struct names ore_names = WORDS("ore", "axinium", "phasium");
static const struct names refusals = WORDS("word", "none", "nothing", "pass");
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
static bool read_ships(struct reader *r, const struct state *g, struct order *o)
{
    struct item item = {.amount = 1};
    if (!skip_keyword(r, "a"))
        accept_number(r, "the number of ships", 1, SHIPS_OF_A_CLASS, &item.amount);
    bool read = exodus_read_class(r, g, &item.class);
    for (int i = 0; read && i < item.amount; i++)
        read = add_item(r, o, item);
    return read;
}

static bool add_ware(struct reader *r, struct order *o, struct item item)
{
    return (item.hex != NONE || exodus_read_scrap(r, &item.scrap)) && add_item(r, o, item);
}

/* CLASS (UPGRADE [scrap UPGRADE])…, or HEX MISSILE… */
static bool read_upgrades(struct reader *r, const struct state *g, struct order *o)
{
    struct item item = {.hex = NONE};
    if (!exodus_accept_class(r, g, &item.class) && !accept_name(r, &exodus_hex_names, &item.hex)) {
        if (accept_alias(r, &exodus_upgrade_names, &item.what) ||
            accept_alias(r, &exodus_missile_names, &item.what))
            return read_fail(
                r, "name the class of ship before an upgrade, and the hex before a missile: "
                   "\"upgrade CLASS UPGRADE\" or \"upgrade HEX MISSILE\"");
        if (!read_name(r, &exodus_class_names, &item.class))
            return false;
    }

    skip_keyword(r, "with");
    const struct names *wares = item.hex == NONE ? &exodus_upgrade_names : &exodus_missile_names;
    bool read = read_name(r, wares, &item.what) && add_ware(r, o, item);
    while (read && has_more_items(r) && accept_name(r, wares, &item.what))
        read = add_ware(r, o, item);
    return read;
}

/* HEX POINTS */
static bool read_mining(struct reader *r, struct order *o)
{
    struct item item = {0};
    return read_name(r, &exodus_hex_names, &item.hex) &&
           read_number(r, "the number of points after the hex", 1, MOST_ON_COUNTER, &item.amount) &&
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

static bool read_items(struct reader *r, const struct state *g, struct order *o)
{
    switch (o->action) {
    case ACTION_BUILD:
        return read_ships(r, g, o);
    case ACTION_UPGRADE:
        return read_upgrades(r, g, o);
    case ACTION_MINE:
        return read_mining(r, o);
    default:
        return read_exchange(r, o);
    }
}

static bool read_top_or_bottom(struct reader *r, int *action)
{
    if (peek_name(r, &card_titles) && accept_alias(r, &card_titles, action)) {
        spell(r, "%s", exodus_action_names.words[*action]);
        return true;
    }
    if (accept_name(r, &exodus_action_names, action))
        return true;
    if (peek_name(r, &dealings)) {
        *action = ACTION_TRADE;
        spell(r, "%s", exodus_action_names.words[*action]);
        return true;
    }
    if (peek_name(r, &refusals))
        return read_fail(r, "to go without the bonus action, leave the line out; to "
                            "play a card for no effect, write \"action trade nothing\"");
    return read_name(r, &exodus_action_names, action);
}

static bool read_action_name(struct reader *r, struct order *o)
{
    int action = 0;
    bool read = read_top_or_bottom(r, &action);
    o->action = action;
    return read;
}

static bool read_details(struct reader *r, const struct state *g, struct order *o)
{
    if (o->action == ACTION_BANK || accept_keyword(r, "nothing"))
        return true;
    if (o->action == ACTION_RESEARCH)
        return read_name(r, &exodus_technology_names, &list_append(&o->items)->what);
    do {
        if (o->items.count > 0)
            skip_keyword(r, "and");
        if (!read_items(r, g, o))
            return false;
    } while (has_more_items(r));
    return true;
}

bool exodus_read_action(struct reader *r, const struct state *g, struct order *o)
{
    return read_action_name(r, o) && read_details(r, g, o);
}

bool exodus_read_card(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_action_name(r, o))
        return false;
    o->bare = g->options.errata && o->action != ACTION_BANK && !read_more(r);
    return o->bare || read_details(r, g, o);
}

bool exodus_read_reaction(struct reader *r, const struct state *g, struct order *o)
{
    o->declines = peek_name(r, &refusals) && accept_alias(r, &refusals, &o->what);
    if (!o->declines)
        return exodus_read_action(r, g, o);
    spell(r, "none");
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
    if (action == ACTION_UPGRADE && item->hex == NONE && item->scrap != NONE)
        phrase_add(text, " scrap %s", name_of(g, &exodus_upgrade_names, item->scrap));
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
