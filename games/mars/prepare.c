/* Refuses components that the rules cannot run on, and lists the things that orders can name. */
#include "box.h"

static bool check_basics(const struct box *box, struct flaw *flaw)
{
    const struct basics *basics = &box->basics;
    if (basics->fewest_colonists > basics->colonists)
        return flawed(flaw, "basics", NONE, "fewest_colonists may not be above colonists");
    if (basics->drafted_mines > basics->mine_slots)
        return flawed(flaw, "basics", NONE, "drafted_mines may not be above mine_slots");
    if (basics->contract_rate > basics->trade_rate)
        return flawed(flaw, "basics", NONE, "contract_rate may not be above trade_rate");
    return true;
}

static bool check_buildings(const struct box *box, struct flaw *flaw)
{
    int mines = box->seats.count < MOST_SEATS ? 1 - MATERIALS : 0; /* M9 */
    FOR_EACH_BUILDING (building) {
        const char *name = mars_building_names.words[building];
        int levels = box->buildings[building].levels.count;
        if (levels == 0)
            return flawed(flaw, "buildings", NONE, "%s needs at least one level", name);
        if (levels > 1 && !has_levels(building))
            return flawed(flaw, "buildings", NONE, "%s may have only one level", name);
        if (is_mine(building))
            mines += box->buildings[building].levels.items[0].tiles;
    }
    if (mines < box->seats.count * box->basics.drafted_mines)
        return flawed(flaw, "buildings", NONE, "there are too few mine tiles for the draft");
    return true;
}

static bool check_key(struct flaw *flaw, const char *file, int item, const char *key, bool needed,
                      bool given)
{
    return needed == given ||
           flawed(flaw, file, item, "this effect %s \"%s\"", needed ? "needs a" : "takes no", key);
}

static bool check_events(const struct box *box, struct flaw *flaw)
{
    int copies = 0;
    for (int i = 0; i < box->events.count; i++) {
        const struct event *event = &box->events.items[i];
        bool supremacy = event->effect == EVENT_SUPREMACY;
        if (!check_key(flaw, "events", i, "material", event->effect == EVENT_DEPOSIT,
                       event->material != NONE) ||
            !check_key(flaw, "events", i, "kind", is_conflict(event) || supremacy,
                       event->kind != NONE))
            return false;
        if (is_conflict(event) && !is_fought_over(event->kind))
            return flawed(flaw, "events", i, "a conflict is military, communication or research");
        if (supremacy && !has_supremacy(event->kind))
            return flawed(flaw, "events", i, "there is no spaceport supremacy");
        copies += event->copies;
    }
    return copies <= MOST_CARDS ||
           flawed(flaw, "events", NONE, "the deck may hold at most %d cards", MOST_CARDS);
}

static bool check_cards(const struct box *box, struct flaw *flaw)
{
    int copies = 0;
    for (int i = 0; i < box->cards.count; i++) {
        const struct card *card = &box->cards.items[i];
        enum card_effect effect = card->effect;
        bool measured = effect != CARD_BARTER && effect != CARD_BUNKER && !is_aimed(card);
        if (!check_key(flaw, "cards", i, "material",
                       effect == CARD_GAIN || effect == CARD_PRODUCTION, card->material != NONE) ||
            !check_key(flaw, "cards", i, "kind", effect == CARD_BONUS, card->kind != NONE) ||
            !check_key(flaw, "cards", i, "amount", measured, card->amount > 0))
            return false;
        if (card->kind == SPACEPORT)
            return flawed(flaw, "cards", i, "a spaceport bonus would count for nothing");
        copies += card->copies;
    }
    return copies <= MOST_CARDS ||
           flawed(flaw, "cards", NONE, "the decks may hold at most %d cards in all", MOST_CARDS);
}

static void add_thing(struct box *box, const char *name, const char *alias)
{
    struct thing *thing = list_append(&box->things);
    g_strlcpy(thing->name, name, NAME_SIZE);
    g_strlcpy(thing->alias, alias, NAME_SIZE);
}

/* People write "R&D", which a file's names may not hold. */
static void add_research_aliases(struct box *box)
{
    for (int i = 0; i < box->events.count; i++) {
        struct event *event = &box->events.items[i];
        g_autoptr(GString) alias = g_string_new(event->name);
        if (!*event->alias && g_string_replace(alias, "research", "r&d", 1) > 0)
            g_strlcpy(event->alias, alias->str, NAME_SIZE);
    }
}

static bool name_things(struct box *box, struct flaw *flaw)
{
    add_research_aliases(box);
    FOR_EACH_BUILDING (building)
        add_thing(box, mars_building_names.words[building], "");
    add_thing(box, mars_kind_names.words[MINE], "");
    FOR_EACH_MATERIAL (material)
        add_thing(box, mars_material_names.words[material], "");

    /*
     * Names are added and checked one at a time, so that the error can point to the one that
     * clashes.
     */
    for (int i = 0; i < box->events.count + box->cards.count; i++) {
        bool event = i < box->events.count;
        int item = event ? i : i - box->events.count;
        const char *name = event ? box->events.items[item].name : box->cards.items[item].name;
        add_thing(box, name, event ? box->events.items[item].alias : "");
        if (text_equal_folded(name, "none") || text_equal_folded(name, "all") ||
            word_find_clash(&mars_thing_names, box) != NONE)
            return flawed(flaw, event ? "events" : "cards", item,
                          "orders could not tell \"%s\" from another name; rename it", name);
    }
    return true;
}

bool mars_prepare(struct box *box, struct flaw *flaw)
{
    return check_basics(box, flaw) && check_buildings(box, flaw) && check_events(box, flaw) &&
           check_cards(box, flaw) && name_things(box, flaw);
}
