/* Components in words, made from their values so that a changed file still reads true. */
#include "dynasties.h"

struct phrase dynasties_goods_text(const struct goods *goods)
{
    return phrase_of_amounts(&dynasties_colour_names, goods->of, "no goods");
}

struct phrase dynasties_gift_text(struct gift gift)
{
    static const char *const nouns[GIFT_KINDS][2] = {
        [GIFT_POINTS] = {"point", "points"},
        [GIFT_ACTION_CARDS] = {"action card", "action cards"},
        [GIFT_SCORING_CARDS] = {"scoring card", "scoring cards"},
        [GIFT_ARMS] = {"coat of arms", "coats of arms"},
        [GIFT_CHILD] = {"child", "children"},
        [GIFT_RANDOM_GOODS] = {"random good", "random goods"},
        [GIFT_CHOSEN_GOODS] = {"good of your choice", "goods of your choice"},
        [GIFT_BOOK] = {"book", "books"},
        [GIFT_EXTRA_ACTION] = {"extra action", "extra actions"},
        [GIFT_PLACEMENT] = {"free prince or princess", "free princes or princesses"},
        [GIFT_MARRIAGE_POINTS] = {"point for each marriage", "points for each marriage"},
    };
    struct phrase text = {0};
    if (gift.kind == GIFT_CROWN)
        phrase_add(&text, "%d-point crown", gift.amount);
    else
        phrase_add(&text, "%d %s", gift.amount,
                   gift.kind < COLOURS ? colour_name(gift.kind)
                                       : nouns[gift.kind][gift.amount != 1]);
    return text;
}

/* A ship's goods are counted by colour, and dice are listed one by one. */
struct phrase dynasties_lot_text(const struct lot *lot, bool of_goods)
{
    struct phrase text = {0};
    for (int i = 0; i < lot->count; i++) {
        struct gift item = lot->items[i];
        for (; of_goods && i + 1 < lot->count && lot->items[i + 1].kind == item.kind; i++)
            item.amount++;
        phrase_item(&text, "%s", dynasties_gift_text(item).text);
    }
    if (text.length == 0)
        phrase_add(&text, "nothing");
    return text;
}

struct phrase dynasties_reward_text(const struct state *g, int city)
{
    struct gift reward = city_at(g, city)->reward;
    if (reward.kind != GIFT_BOOK || g->cities[city].books.count > 0)
        return dynasties_gift_text(reward);
    struct phrase text = {0};
    phrase_add(&text, "no book left");
    return text;
}

/* A power in words, followed by any choice that an order must name to use it. */
struct phrase dynasties_power_text(struct gift power)
{
    static const char *const choices[GIFT_KINDS] = {
        [GIFT_ARMS] = "name the nation",
        [GIFT_CHILD] = "name a city where you are married",
        [GIFT_CHOSEN_GOODS] = "name them",
        [GIFT_PLACEMENT] = "name which, and the city",
    };
    struct phrase text = dynasties_gift_text(power);
    if (needs_target(power))
        phrase_add(&text, " (%s)", choices[power.kind]);
    return text;
}

struct phrase dynasties_character_text(const struct character *c)
{
    struct phrase text = dynasties_power_text(c->power);
    if (c->most > 0)
        phrase_add(&text, ", up to %d", c->most);
    return text;
}

struct phrase dynasties_action_card_text(const struct state *g, int seat, int card)
{
    static const char *const specials[] = {
        [SPECIAL_CITY] = "place in ",
        [SPECIAL_CHARACTER] = "a yellow-space character",
        [SPECIAL_TRADE_TWICE] = "trade twice",
        [SPECIAL_PASS] = "pass to the best free space",
    };
    const struct action_card *c = action_card(g, card);
    struct phrase text = {0};
    for (int action = 0; action < ORDINARY_ACTIONS; action++)
        if (c->actions[action])
            phrase_item(&text, "%s", dynasties_move_names.words[action]);
    if (c->special == NONE)
        return text;
    phrase_add(&text, "%s", text.length > 0 ? ". " : "");
    if (c->city != NONE && is_married(g, c->city)) {
        phrase_add(&text, "No special: %s is full", city_at(g, c->city)->name);
    } else if (c->city != NONE && lives_in(g, seat, c->city)) {
        phrase_add(&text, "No special: already in %s", city_at(g, c->city)->name);
    } else {
        phrase_add(&text, "Special");
        if (c->yellow > 0)
            phrase_add(&text, ", %d yellow", c->yellow);
        phrase_add(&text, ": %s%s", specials[c->special],
                   c->city == NONE ? "" : city_at(g, c->city)->name);
    }
    return text;
}

struct phrase dynasties_scoring_card_text(const struct state *g, int card)
{
    static const char *const nouns[TALLIES] = {
        [TALLY_MEMBERS] = "family member",
        [TALLY_PRINCES] = "prince",
        [TALLY_PRINCESSES] = "princess",
        [TALLY_MARRIAGES] = "marriage",
        [TALLY_SINGLES] = "single",
        [TALLY_CHILDREN] = "child",
        [TALLY_CROWNS] = "crown city",
        [TALLY_ARMS] = "coat of arms",
        [TALLY_NATIONS] = "nation with a family member",
        [TALLY_LEADS] = "nation where nobody is stronger",
        [TALLY_IN_LAWS] = "rival family married into",
        [TALLY_BOOKS] = "book",
        [TALLY_GOODS] = "good held",
    };
    const struct scoring_card *c = &g->box->scoring.items[card];
    struct phrase text = {0};
    phrase_add(&text, "%d for each ", c->points);
    if (c->good != NONE)
        phrase_add(&text, "%s ", colour_name(c->good));
    phrase_add(&text, "%s", nouns[c->counts]);
    if (c->nation != NONE)
        phrase_add(&text, " in %s", nation_name(g, c->nation));
    if (c->most > 0)
        phrase_add(&text, ", up to %d", c->most);
    return text;
}
