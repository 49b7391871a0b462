/* What the components must satisfy beyond their format, and the tables derived from them. */
#include "box.h"

static bool check_all_are_given(const struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < LENGTHS; i++) {
        const struct length_card *length = &box->lengths[i];
        if (length->positions == 0)
            return flawed(flaw, "lengths", NONE, "\"%s\" is missing", cave_length_names.words[i]);
        if (length->goal_rounds > length->rounds || length->usual_clouds > length->most_clouds)
            return flawed(flaw, "lengths", NONE,
                          "in \"%s\", goal_rounds may not be above rounds, nor usual_clouds above "
                          "most_clouds",
                          cave_length_names.words[i]);
    }
    for (int i = 0; i < COLOURS; i++)
        if (memcmp(&box->dice[i], &(struct die){0}, sizeof(struct die)) == 0)
            return flawed(flaw, "dice", NONE, "the %s die is missing or blank",
                          cave_colour_names.words[i]);
    for (int i = 0; i < BEASTS; i++)
        if (box->beasts[i].strength == 0)
            return flawed(flaw, "beasts", NONE, "\"%s\" is missing", cave_beast_names.words[i]);
    for (int i = 0; i < SUPPLIES; i++)
        if (box->basics.prices[i] == 0)
            return flawed(flaw, "basics", NONE, "a %s needs a price of 1 or more",
                          cave_supply_names.words[i]);
    if (box->factions.count < box->seats.count)
        return flawed(flaw, "factions", NONE, "each of the %d seats needs a faction",
                      box->seats.count);
    return true;
}

static bool check_cards(const struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->cards.count; i++) {
        const struct cave_card *card = &box->cards.items[i];
        bool any_value = card->strength || card->fame || card->damage || card->reach;
        if (card->station && (card->test != NONE || any_value || card->explore))
            return flawed(flaw, "cards", i, "%s is a station, which has no test or other values",
                          card->name);
        if (!card->station && (card->test == NONE || card->strength == 0 || card->damage == 0))
            return flawed(flaw, "cards", i,
                          "%s needs a test, a strength and a damage value, or to be a station",
                          card->name);
    }
    for (int i = 1; i < box->clouds.count; i++)
        if (box->clouds.items[i].colour < box->clouds.items[i - 1].colour)
            return flawed(flaw, "clouds", i, "list the clouds by colour: yellow, orange, red");
    for (int i = 0; i < BEASTS; i++)
        if (box->beasts[i].colour == RED)
            return flawed(flaw, "beasts", NONE,
                          "%s must be yellow or orange, as red cards may be out of play",
                          cave_beast_names.words[i]);
    return true;
}

static int longest_cave(const struct box *box)
{
    int longest = 0;
    for (int i = 0; i < LENGTHS; i++)
        longest = MAX(longest, box->lengths[i].positions);
    return longest;
}

/* A stretch is at most half of the cave, and both of its sides may be laid. */
static bool check_decks(const struct box *box, struct flaw *flaw)
{
    int needed = longest_cave(box) - PLAIN_STATIONS;
    for (int deck = 0; deck < COLOURS; deck++) {
        int count = 0;
        for (int i = 0; i < box->cards.count; i++)
            count += box->cards.items[i].colour == deck && box->cards.items[i].beast == NONE;
        if (count < needed)
            return flawed(flaw, "cards", NONE, "the %s deck has %d cards, and needs at least %d",
                          cave_colour_names.words[deck], count, needed);
    }
    return true;
}

static bool check_benefits(const struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->explorations.count; i++)
        if (box->explorations.items[i].gives.effect == NONE)
            return flawed(flaw, "explorations", i, "an exploration card needs an effect");
    for (int i = 0; i < box->abilities.count; i++)
        if (box->abilities.items[i].gives.effect == NONE)
            return flawed(flaw, "abilities", i, "an ability needs an effect");
    for (int i = 0; i < box->endgame.services.count; i++) {
        const struct service *service = &box->endgame.services.items[i];
        if (service->gives.effect == NONE || service->gives.effect == GAIN_CREDITS)
            return flawed(flaw, "endgame", NONE, "%s needs an effect other than credits",
                          service->name);
    }
    return true;
}

static void derive_names(struct box *box)
{
    const struct names *kinds[] = {&cave_card_names, &cave_cloud_names, &cave_beast_names};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
        for (int i = 0; i < names_count(kinds[kind], box); i++)
            g_strlcpy(list_append(&box->deck_cards)->name, names_at(kinds[kind], box, i),
                      NAME_SIZE);
    for (int position = ENTRANCE; position <= longest_cave(box); position++)
        g_snprintf(list_append(&box->positions)->name, NAME_SIZE, "%d", position);
}

static const struct named_components named[] = {
    {"cards", &cave_deck_card_names, KEYWORDS("cloud", "next", "left", "right"), .derived = true},
    {"upgrades", &cave_upgrade_names,
     .keywords =
         KEYWORDS("missile", "missiles", "booster", "boosters", "repair", "repairs", "all")},
    {"parts", &cave_part_names, .keywords = KEYWORDS(NULL)},
    {"explorations", &cave_exploration_names, .keywords = KEYWORDS(NULL)},
    {"abilities", &cave_ability_names, .keywords = KEYWORDS(NULL)},
    {"endgame", &cave_service_names, .keywords = KEYWORDS(NULL), .derived = true},
    {0},
};

bool cave_prepare(struct box *box, struct flaw *flaw)
{
    derive_names(box);
    return check_all_are_given(box, flaw) && check_cards(box, flaw) && check_decks(box, flaw) &&
           check_benefits(box, flaw) && check_component_names(box, named, flaw);
}
