#include "words.h"

bool dynasties_number_is_next(const struct reader *r)
{
    struct word word;
    return peek_word(r, &word) && g_ascii_isdigit(word.folded[word.folded[0] == '+']);
}

/* A colour or a gift, also in the words that reports use for it. */
bool dynasties_read_kind(struct reader *r, const struct names *kinds, int *kind)
{
    if (skip_keyword(r, "coat") || skip_keyword(r, "coats"))
        skip_keyword(r, "of");
    if (kinds->word_count > GIFT_CHILD && skip_keyword(r, "children")) {
        *kind = GIFT_CHILD;
        spell(r, "%s", kinds->words[GIFT_CHILD]);
        return true;
    }
    if (!read_name(r, kinds, kind))
        return false;
    if (!skip_keyword(r, "goods"))
        skip_keyword(r, "good");
    return true;
}

/* "2 black, white and 3 points", up to a word that starts the order's next part. */
bool dynasties_read_lot(struct reader *r, const struct names *kinds, struct lot *lot)
{
    static const char *const ends[] = {"/",     "|",       "vs", "from", "with",
                                       "using", "without", "no", NULL};
    do {
        int amount = 0;
        int kind = NONE;
        if (!skip_keyword(r, "and"))
            skip_keyword(r, "+");
        if (!skip_keyword(r, "a") && !skip_keyword(r, "an"))
            accept_number(r, "the amount", 1, MOST_AMOUNT, &amount);
        if (!dynasties_read_kind(r, kinds, &kind))
            return false;
        if (list_full(lot))
            return read_fail(r, "name at most %d things; write \"2 black\" for two", MOST_CARGO);
        *list_append(lot) = (struct gift){kind, amount};
    } while (read_more(r) && !peek_keyword(r, ends));
    return true;
}

bool dynasties_read_sex(struct reader *r, enum sex *sex)
{
    int index = PRINCE;
    if (!accept_name(r, &dynasties_sex_names, &index))
        return read_fail(r, "say which you place: prince or princess");
    *sex = index;
    return true;
}

bool dynasties_read_city(struct reader *r, int *city)
{
    if (!skip_keyword(r, "in") && !skip_keyword(r, "at"))
        skip_keyword(r, "to");
    return read_name(r, &dynasties_city_names, city);
}

bool dynasties_read_ship(struct reader *r, int *ship)
{
    if (!skip_keyword(r, "on") && !skip_keyword(r, "at"))
        skip_keyword(r, "with");
    skip_keyword(r, "the");
    skip_keyword(r, "ship");
    return read_name(r, &dynasties_ship_names, ship);
}

/* "prince york" or "york prince". */
static bool read_space(struct reader *r, struct target *target)
{
    if (peek_name(r, &dynasties_sex_names) || !read_more(r))
        return dynasties_read_sex(r, &target->sex) && dynasties_read_city(r, &target->city);
    return dynasties_read_city(r, &target->city) && dynasties_read_sex(r, &target->sex);
}

static bool read_chosen_goods(struct reader *r, int count, struct goods *goods)
{
    struct lot named = {0};
    if (read_more(r) && !dynasties_read_lot(r, &dynasties_colour_names, &named))
        return false;
    for (int i = 0; i < named.count; i++)
        goods->of[named.items[i].kind] += MAX(named.items[i].amount, 1);
    return dynasties_count_goods(goods) == count ||
           read_fail(r, "name the %d good%s that you want, as in \"%d black\"", count,
                     text_plural(count), count);
}

bool dynasties_read_target(struct reader *r, struct gift power, struct target *target)
{
    switch (power.kind) {
    case GIFT_ARMS:
        if (!skip_keyword(r, "in"))
            skip_keyword(r, "of");
        return read_name(r, &dynasties_nation_names, &target->nation);
    case GIFT_CHILD:
        return dynasties_read_city(r, &target->city);
    case GIFT_PLACEMENT:
        return read_space(r, target);
    case GIFT_CHOSEN_GOODS:
        return read_chosen_goods(r, power.amount, &target->goods);
    default:
        return true;
    }
}

struct phrase dynasties_spell_lot(const struct lot *lot, bool of_goods)
{
    struct phrase text = {0};
    for (int i = 0; i < lot->count; i++) {
        struct gift item = lot->items[i];
        for (; of_goods && i + 1 < lot->count && lot->items[i + 1].kind == item.kind; i++)
            item.amount++;
        if (item.amount > 1)
            phrase_add(&text, " %d", item.amount);
        phrase_add(&text, " %s", dynasties_shared_names.words[item.kind]);
    }
    return text;
}

void dynasties_spell_target(struct phrase *order, const struct state *g, struct gift power,
                            const struct target *target)
{
    if (power.kind == GIFT_ARMS)
        phrase_add(order, " %s", nation_name(g, target->nation));
    if (power.kind == GIFT_PLACEMENT)
        phrase_add(order, " %s", sex_name(target->sex));
    if (power.kind == GIFT_PLACEMENT || power.kind == GIFT_CHILD)
        phrase_add(order, " %s", city_at(g, target->city)->name);
    FOR_EACH_COLOUR (good)
        if (power.kind == GIFT_CHOSEN_GOODS && target->goods.of[good] > 0)
            phrase_add(order, " %d %s", target->goods.of[good], colour_name(good));
}

static void list_goods(int count, struct targets *targets)
{
    FOR_EACH_COLOUR (good)
        list_append(targets)->goods.of[good] = count;
    for (int good = GIFT_BLACK; count > 1 && good <= GIFT_WHITE; good++) {
        struct goods *mixed = &list_append(targets)->goods;
        mixed->of[good] = count - 1;
        mixed->of[good == GIFT_BLACK ? GIFT_WHITE : GIFT_BLACK] = 1;
    }
}

void dynasties_list_targets(const struct state *g, struct gift power, struct targets *targets)
{
    targets->count = 0;
    if (power.kind == GIFT_CHOSEN_GOODS) {
        list_goods(power.amount, targets);
    } else if (power.kind == GIFT_ARMS) {
        FOR_EACH_NATION (nation, g)
            list_append(targets)->nation = nation;
    } else if (power.kind == GIFT_CHILD) {
        FOR_EACH_CITY (city, g)
            list_append(targets)->city = city;
    } else if (power.kind == GIFT_PLACEMENT) {
        FOR_EACH_CITY (city, g)
            for (enum sex sex = PRINCE; sex < SEXES; sex++)
                *list_append(targets) = (struct target){.city = city, .sex = sex};
    } else {
        *list_append(targets) = (struct target){0};
    }
}
