/* What an order's `if` can test. */
#include "cave.h"

enum {
    NO_BEAST = 99,
};

static const struct names stock_names =
    WORDS("stock", [GAIN_CREDITS] = "credits", [GAIN_MISSILES] = "missiles",
          [GAIN_BOOSTERS] = "boosters");
static const struct names odds_names = WORDS("odds", [LEFT] = "left-odds", [RIGHT] = "right-odds");

static int stock(const view *v, int kind)
{
    const int stocks[] = {[GAIN_CREDITS] = own(v)->credits,
                          [GAIN_MISSILES] = own(v)->missiles,
                          [GAIN_BOOSTERS] = own(v)->boosters};
    return stocks[kind];
}

static int rating(const view *v, int symbol)
{
    return cave_rating(v->g, v->seat, symbol);
}

static int odds_ahead(const view *v, int side)
{
    struct place next = {own(v)->position + 1, side};
    return cave_is_flyable(v->g, next) ? cave_odds_at(v->g, v->seat, next) : 0;
}

static int fame(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->fame;
}

static int damage(const view *v, G_GNUC_UNUSED int index)
{
    return cave_disabled_count(own(v));
}

static int position(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->position;
}

static int behind(const view *v, G_GNUC_UNUSED int index)
{
    return cave_leading_position(v->g) - own(v)->position;
}

static int front(const view *v, G_GNUC_UNUSED int index)
{
    return cave_front(v->g);
}

static int this_round(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->round;
}

static int rounds_left(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->last_round - v->g->round;
}

static int at_station(const view *v, G_GNUC_UNUSED int index)
{
    return cave_may_trade(v->g, v->seat);
}

static int cloud_ahead(const view *v, G_GNUC_UNUSED int index)
{
    return cave_cloud_harm(v->g, v->seat, own(v)->position + 1);
}

static int nearest_beast(const view *v, G_GNUC_UNUSED int index)
{
    int nearest = NO_BEAST;
    for (int beast = 0; beast < BEASTS; beast++)
        if (v->g->beasts[beast].position > 0)
            nearest = MIN(nearest, ABS(v->g->beasts[beast].position - own(v)->position));
    return nearest;
}

const struct fact cave_facts[] = {
    {.names = &stock_names, .help = "how many you have", .value = stock},
    {.names = &cave_symbol_names, .help = "what you add to the die in that test", .value = rating},
    {.names = &odds_names,
     .help = "your chance, in percent, of passing all tests on that side of the next position; 0 "
             "if it has no card",
     .value = odds_ahead},
    {.name = "fame", .help = "your own fame", .value = fame},
    {.name = "damage", .help = "how many of your upgrades are disabled", .value = damage},
    {.name = "position", .help = "where you are", .value = position},
    {.name = "behind", .help = "how many positions the leader is ahead of you", .value = behind},
    {.name = "front", .help = "the last position that has a card", .value = front},
    {.name = "round", .help = "the number of this round", .value = this_round},
    {.name = "rounds-left", .help = "the most rounds that can follow it", .value = rounds_left},
    {.name = "station", .help = "1 if you can buy and repair, else 0", .value = at_station},
    {.name = "cloud",
     .help = "the damage that a cloud would do you on the way to the next position",
     .value = cloud_ahead},
    {.name = "beast",
     .help = "how many positions away the nearest beast is; 99 if there is none",
     .value = nearest_beast},
    {0},
};
