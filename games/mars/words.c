/* How things are put into words, for the story and the reports. */
#include "mars.h"

static struct phrase or_nothing(struct phrase list)
{
    if (list.length == 0)
        phrase_add(&list, "nothing");
    return list;
}

struct phrase mars_goods_text(const struct goods *goods)
{
    return phrase_of_amounts(&mars_material_names, goods->of, "nothing");
}

struct phrase mars_initials(const struct goods *goods)
{
    struct phrase text = {0};
    FOR_EACH_MATERIAL (material)
        for (int i = 0; i < goods->of[material]; i++)
            phrase_add(&text, "%c", g_ascii_toupper(*material_name(material)));
    return text;
}

struct phrase mars_price_text(const struct goods *cost, int surcharge)
{
    struct phrase text = mars_initials(cost);
    if (surcharge > 0)
        phrase_add(&text, "+%d", surcharge);
    if (text.length == 0)
        phrase_add(&text, "free");
    return text;
}

struct phrase mars_lacking_text(const struct bill *bill)
{
    struct phrase text = mars_initials(&bill->lacking);
    if (bill->uncovered > 0)
        phrase_add(&text, "%sany %d", text.length > 0 ? " and " : "", bill->uncovered);
    return text;
}

struct phrase mars_idle_text(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    struct phrase idle = {0};
    for (int building = POWER; building < FIRST_CONTRACT; building++)
        if (c->active[building] < c->built[building])
            phrase_item(&idle, "%d %s", c->built[building] - c->active[building],
                        thing_name(g, building));
    return idle;
}

struct phrase mars_things_text(const struct state *g, const struct pile *pile, int first_thing)
{
    struct phrase text = {0};
    for (int i = 0; i < pile->count; i++)
        phrase_item(&text, "%s", thing_name(g, first_thing + pile->items[i]));
    return or_nothing(text);
}

struct phrase mars_building_text(int building, int level)
{
    struct phrase text = {0};
    phrase_add(&text, "%s",
               building == A_COLONIST ? "colonist" : mars_building_names.words[building]);
    if (building != A_COLONIST && has_levels(building))
        phrase_add(&text, " %d", level);
    return text;
}

struct phrase mars_colony_text(const struct colony *c)
{
    struct phrase text = {0};
    FOR_EACH_BUILDING (building) {
        int built = c->built[building];
        if (built == 0)
            continue;
        phrase_item(&text, "%s", mars_building_text(building, built).text);
        if (building >= FIRST_MINE && built > 1)
            phrase_add(&text, " ×%d", built);
        if (is_contract(building) && c->jammed[building - FIRST_CONTRACT])
            phrase_add(&text, " (jammed)");
        if (building != HABITATION && !is_contract(building) && c->active[building] < built)
            phrase_add(&text, " (%d idle)", built - c->active[building]);
    }
    return or_nothing(text);
}

static void add_permanent_effect(struct phrase *text, const struct card *card)
{
    phrase_add(text, "permanent: ");
    if (card->effect == CARD_BONUS && is_fought_over(card->kind))
        phrase_add(text, "+%d in %s conflicts and supremacy ties", card->amount,
                   kind_name(card->kind));
    else if (card->effect == CARD_BONUS)
        phrase_add(text, "+%d in a tie for the %s supremacy", card->amount,
                   mars_supremacy_name(card->kind));
    else if (card->effect == CARD_ENERGY)
        phrase_add(text, "+%d energy", card->amount);
    else if (card->effect == CARD_STORAGE)
        phrase_add(text, "+%d to the hand limit", card->amount);
    else if (card->effect == CARD_PRODUCTION)
        phrase_add(text, "produces %d %s a turn", card->amount, material_name(card->material));
    else if (card->effect == CARD_POINTS)
        phrase_add(text, "%d point%s", card->amount, text_plural(card->amount));
    else
        phrase_add(text, "no material is stolen and no colonist destroyed");
}

struct phrase mars_card_text(const struct state *g, int index)
{
    const struct card *card = card_at(g, index);
    struct phrase text = {0};
    switch (card->effect) {
    case CARD_GAIN:
        phrase_add(&text, "gain %d %s", card->amount, material_name(card->material));
        break;
    case CARD_REQUISITION:
        phrase_add(&text, "take any %d from the reserve", card->amount);
        break;
    case CARD_SUPPLY:
        phrase_add(&text, "draw %d from the supply deck", card->amount);
        break;
    case CARD_COLONISTS:
        phrase_add(&text, "gain %d colonist%s", card->amount, text_plural(card->amount));
        break;
    case CARD_DISCOUNT:
        phrase_add(&text, "this turn's first building costs %d less", card->amount);
        break;
    case CARD_BARTER:
        phrase_add(&text, "trade anything %d for 1 this turn", g->box->basics.contract_rate);
        break;
    case CARD_ESPIONAGE:
        phrase_add(&text, "see a seat's materials and R&D cards");
        break;
    case CARD_SABOTAGE:
        phrase_add(&text, "destroy a building");
        break;
    default:
        add_permanent_effect(&text, card);
    }
    return text;
}

static const char *spoils_text(const struct state *g, int kind, enum scale scale)
{
    if (kind == MILITARY)
        return scale == MAJOR ? "the winner destroys a building"
                              : "the winner steals a material, or else the loser loses a colonist";
    if (kind == COMMUNICATION && scale == MINOR)
        return "the winner borrows and jams a contract, or else the loser misses a Supply";
    if (kind == COMMUNICATION)
        return g->options.errata ? "the winner borrows every contract and jams one, or else the "
                                   "loser misses two Supplies"
                                 : "the winner borrows and jams every contract, or else the loser "
                                   "misses two Supplies";
    if (scale == MINOR)
        return "the loser gives up an R&D card, or else the winner takes any material";
    return g->options.card_theft
               ? "the winner takes an R&D card, or else any 2 materials"
               : "the loser gives up an R&D card, or else the winner takes any 2 materials";
}

struct phrase mars_event_text(const struct state *g, int index)
{
    const struct event *event = event_at(g, index);
    struct phrase text = {0};
    if (event->effect == EVENT_DEPOSIT)
        phrase_add(&text, "gain 1 %s", material_name(event->material));
    else if (event->effect == EVENT_COLONISTS)
        phrase_add(&text, "gain a colonist");
    else if (event->effect == EVENT_CONTEST)
        phrase_add(&text, "a supremacy in play is decided again");
    else if (event->effect == EVENT_SUPREMACY)
        phrase_add(&text, "the leader gets 1 point, and %s", mars_supremacy_text(event->kind));
    else
        phrase_add(&text, "%s", spoils_text(g, event->kind, mars_scale_of(event)));
    return text;
}

const char *mars_supremacy_name(int kind)
{
    return kind == POWER ? "energy" : kind_name(kind);
}

const char *mars_supremacy_text(int kind)
{
    static const char *const texts[KINDS] = {
        [HABITATION] = "a colonist",
        [POWER] = "1 material off a building each turn",
        [SILO] = "1 more card in Supply",
        [COMMUNICATION] = "a rival's contract",
        [MILITARY] = "two military attacks a turn",
        [RESEARCH] = "a free deck 2, and 3 cards to pick from",
        [MINE] = "1 more material in Production",
    };
    return texts[kind];
}
