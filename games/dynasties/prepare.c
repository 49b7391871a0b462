/* Refuses components that the rules cannot run on, and fills in the box's derived tables. */
#include "dynasties.h"

#define KIND(kind) (1U << (kind))

/* Which gifts make sense where. A child needs a marriage, and only a mover can act again. */
enum {
    ON_DICE = KIND(SHARED_KINDS) - 1,
    IN_BOOKS = (ON_DICE & ~KIND(GIFT_CHILD)) | KIND(GIFT_RANDOM_GOODS) | KIND(GIFT_EXTRA_ACTION),
    IN_CITIES = IN_BOOKS | KIND(GIFT_BOOK) | KIND(GIFT_CROWN),
    AS_BONUSES =
        ON_DICE | KIND(GIFT_RANDOM_GOODS) | KIND(GIFT_CHOSEN_GOODS) | KIND(GIFT_MARRIAGE_POINTS),
    AS_POWERS = AS_BONUSES | KIND(GIFT_EXTRA_ACTION) | KIND(GIFT_PLACEMENT),
};

static bool check_gift(struct gift gift, unsigned allowed, const char *file, int item,
                       struct flaw *flaw)
{
    const char *name = dynasties_gift_names.words[gift.kind];
    if (!(allowed & KIND(gift.kind)))
        return flawed(flaw, file, item, "\"%s\" cannot be given here", name);
    if (gift.kind == GIFT_PLACEMENT && gift.amount != 1)
        return flawed(flaw, file, item, "the amount of \"%s\" must be 1", name);
    return true;
}

static bool check_gifts(const struct box *box, struct flaw *flaw)
{
    bool sound = true;
    for (int i = 0; sound && i < box->cities.count; i++)
        sound = check_gift(box->cities.items[i].reward, IN_CITIES, "cities", i, flaw);
    for (int i = 0; sound && i < box->books.count; i++)
        sound = check_gift(box->books.items[i].face, IN_BOOKS, "books", i, flaw);
    for (int i = 0; sound && i < box->characters.count; i++)
        sound = check_gift(box->characters.items[i].power, AS_POWERS, "characters", i, flaw);
    for (int i = 0; sound && i < box->bonuses.count; i++)
        sound = check_gift(box->bonuses.items[i].power, AS_BONUSES, "bonuses", i, flaw);
    for (int die = 0; die < DOWRY_DICE; die++)
        for (int face = 0; sound && face < DIE_FACES; face++)
            sound = check_gift(box->dice[die].faces[face], ON_DICE, "dice", die, flaw);
    return sound;
}

static bool check_limits(const struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->characters.count; i++) {
        const struct character *c = &box->characters.items[i];
        if (c->most > 0 && c->power.kind != GIFT_MARRIAGE_POINTS)
            return flawed(flaw, "characters", i, "only \"marriage-points\" can have a \"most\"");
    }
    return true;
}

static bool check_map(const struct box *box, struct flaw *flaw)
{
    if (box->tiles.count < box->nations.count)
        return flawed(flaw, "tiles", NONE, "give a tile for each of the %d nations",
                      box->nations.count);

    int books = 0;
    for (int i = 0; i < box->cities.count; i++) {
        const struct city *city = &box->cities.items[i];
        if (city->prince == city->princess)
            return flawed(flaw, "cities", i, "one space must cost less, as it is the small one");
        books += city->reward.kind == GIFT_BOOK ? box->start.books_a_city : 0;
    }
    if (books > box->books.count)
        return flawed(flaw, "books", NONE, "the book cities need %d books", books);

    int spaces = box->board.blue_spaces.count + box->board.yellow_spaces;
    if (spaces != box->characters.count)
        return flawed(flaw, "characters", NONE, "give a character for each of the %d spaces",
                      spaces);
    return true;
}

static bool check_action_cards(struct box *box, struct flaw *flaw)
{
    int cards = 0;
    for (int i = 0; i < box->actions.count; i++) {
        struct action_card *card = &box->actions.items[i];
        card->copies = MAX(card->copies, 1);
        cards += card->copies;
        if ((card->special == SPECIAL_CITY) != (card->city != NONE))
            return flawed(flaw, "actions", i, "give the special \"city\" and a city, or neither");
        if (card->special == NONE && card->yellow > 0)
            return flawed(flaw, "actions", i, "only a special costs yellow goods");
    }
    int dealt = box->seats.count * box->start.action_cards[box->seats.count - FEWEST_SEATS];
    if (cards < dealt || cards > MOST_ACTION_CARDS)
        return flawed(flaw, "actions", NONE, "there are %d cards; give from %d to %d", cards, dealt,
                      MOST_ACTION_CARDS);
    return true;
}

static bool check_scoring_cards(const struct box *box, struct flaw *flaw)
{
    int green = 0;
    for (int i = 0; i < box->scoring.count; i++) {
        const struct scoring_card *card = &box->scoring.items[i];
        green += card->deck == GREEN_DECK;
        if (card->nation != NONE && card->counts >= TALLIES_BY_NATION)
            return flawed(flaw, "scoring", i, "this is not counted by nation");
        if (card->good != NONE && card->counts != TALLY_GOODS)
            return flawed(flaw, "scoring", i, "only a card that counts goods names a good");
    }
    int dealt = box->seats.count * box->start.scoring_cards;
    return green >= dealt || flawed(flaw, "scoring", NONE, "the seats need %d green cards", dealt);
}

static bool check_bag(const struct box *box, struct flaw *flaw)
{
    FOR_EACH_COLOUR (good)
        if (box->start.bag.of[good] < box->seats.count * box->start.goods.of[good])
            return flawed(flaw, "start", NONE, "the bag has too few %s goods to start each seat",
                          colour_name(good));
    return true;
}

/* D24: whoever comes last must still have one to take. */
static bool find_default_bonus(struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->bonuses.count; i++) {
        const struct bonus *bonus = &box->bonuses.items[i];
        if (bonus->shared && !needs_target(bonus->power)) {
            box->default_bonus = i;
            return true;
        }
    }
    return flawed(flaw, "bonuses", NONE, "one bonus action must be shared, and need no choice");
}

static const char *const keywords[] = {
    "a",     "all", "and",  "any", "at",    "black", "blue", "card",    "character", "from",
    "group", "in",  "keep", "no",  "none",  "of",    "on",   "pink",    "prince",    "princess",
    "ship",  "the", "to",   "use", "using", "white", "with", "without", "yellow",    NULL};

static const struct named_components named[] = {
    {"nations", &dynasties_nation_names, .keywords = keywords},
    {"cities", &dynasties_city_names, .keywords = keywords},
    {"ships", &dynasties_ship_names, .keywords = keywords},
    {"actions", &dynasties_action_names, .keywords = keywords},
    {"scoring", &dynasties_scoring_names, .keywords = keywords},
    {"characters", &dynasties_character_names, .keywords = keywords},
    {"bonuses", &dynasties_bonus_names, .keywords = keywords},
    {0},
};

/* With a york and a york-2, "choose york 2" would name the wrong one. */
static bool extends_a_place(const struct box *box, const char *name)
{
    for (const char *gap = name; (gap = strpbrk(gap, "- '.")); gap++) {
        g_autofree char *start = g_strndup(name, (size_t)(gap - name));
        if (names_find(&dynasties_place_names, box, start) != NONE)
            return true;
    }
    return false;
}

static bool name_places(struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->ships.count; i++)
        g_strlcpy(list_append(&box->places)->name, box->ships.items[i].name, NAME_SIZE);
    for (int i = 0; i < box->cities.count; i++)
        g_strlcpy(list_append(&box->places)->name, box->cities.items[i].name, NAME_SIZE);

    int clash = word_find_clash(&dynasties_place_names, box);
    for (int i = 0; i < box->places.count; i++)
        if (names_find(&dynasties_shared_names, NULL, box->places.items[i].name) != NONE ||
            extends_a_place(box, box->places.items[i].name))
            clash = i;
    if (clash == NONE)
        return true;
    bool ship = clash < box->ships.count;
    return flawed(flaw, ship ? "ships" : "cities", ship ? clash : clash - box->ships.count,
                  "orders could not tell this from a ship, a city or a gift");
}

bool dynasties_prepare(struct box *box, struct flaw *flaw)
{
    return check_gifts(box, flaw) && check_limits(box, flaw) && check_map(box, flaw) &&
           check_action_cards(box, flaw) && check_scoring_cards(box, flaw) &&
           check_bag(box, flaw) && find_default_bonus(box, flaw) &&
           check_component_names(box, named, flaw) && name_places(box, flaw);
}
