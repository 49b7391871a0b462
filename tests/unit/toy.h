/*
 * A game with one of everything that the engine offers. In the market each seat gets its wage,
 * all bid, the highest bidder pays, the weather is rolled, and each seat in turn buys what it
 * likes. On the voyage each seat sails both its ships. Then comes the next market.
 */
#pragma once

#include "playing.h"

enum {
    SHIPS = 2,
    TOY_SEATS = 3,
    TOY_CARDS = 4,
};

enum {
    MARKET,
    VOYAGE,
};

struct ship {
    char name[NAME_SIZE];
    int speed;
};

struct box {
    struct seats seats;
    LIST(struct ship, SHIPS) ships;
};

struct options {
    int wage;
    bool high_tide;
};

struct seat {
    int coins, goods;
    int miles[SHIPS];
    LIST(int, TOY_CARDS) hand; /* its owner's secret, but for its length */
    int fate;                  /* nobody sees it */
};

struct chest {
    int owner;
    int gold; /* its owner's secret */
};

struct state {
    const struct box *box;
    struct options options;
    int weather;
    struct seat seats[TOY_SEATS];
    LIST(int, TOY_CARDS) deck;
    LIST(struct chest, TOY_SEATS) chests;
    int unlisted; /* the schema leaves it out */
};

struct order {
    const struct verb *verb;
    int ship, amount;
};

extern const struct game toy_game;
extern const struct question toy_bid, toy_buy, toy_sail;

/* Of toy_game or a variant, for ada and bob, whose ships are the gull and the tern. */
rules *toy_rules(const struct game *game);
playing *start_toy(const char *options);

/* The toy game with another market. */
struct variant {
    struct game game;
    struct phase phases[VOYAGE + 2];
};

/*
 * These fill in `v`, which must outlive the rules. The market asks its usual questions, or these.
 */
rules *variant_rules(struct variant *v, int (*run)(struct state *g, struct table *t));
rules *variant_rules_asking(struct variant *v, int (*run)(struct state *g, struct table *t),
                            const struct question *const *questions);
