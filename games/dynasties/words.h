/* The parts that several orders have: how they are read, and how they are written. */
#pragma once

#include "dynasties.h"

enum {
    MOST_TARGETS = SEXES * MOST_CITIES,
};

struct targets {
    int count;
    struct target items[MOST_TARGETS];
};

bool dynasties_number_is_next(const struct reader *r);
bool dynasties_read_kind(struct reader *r, const struct names *kinds, int *kind);
bool dynasties_read_lot(struct reader *r, const struct names *kinds, struct lot *lot);
bool dynasties_read_sex(struct reader *r, enum sex *sex);
bool dynasties_read_city(struct reader *r, int *city);
bool dynasties_read_ship(struct reader *r, int *ship);
bool dynasties_read_target(struct reader *r, struct gift power, struct target *target);

struct phrase dynasties_spell_lot(const struct lot *lot, bool of_goods);
void dynasties_spell_target(struct phrase *order, const struct state *g, struct gift power,
                            const struct target *target);

/* What a power might be aimed at, legal or not. Of the ways to pick goods, only a few. */
void dynasties_list_targets(const struct state *g, struct gift power, struct targets *targets);
