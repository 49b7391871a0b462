/* Random crowded Diplomacy positions, whose orders make the hard cases common. */
#pragma once

#include "../../games/diplomacy/adjudicator.h"

struct melee {
    const struct map *map;
    int count;
    struct ordered_unit units[MOST_PROVINCES];
};

/* That many units or so, side by side. Each has a legal order. */
void melee_invent(struct melee *m, const struct map *map, GRand *luck, int size);

/* The unit that starts in a province, or NONE. */
int melee_unit_in(const struct melee *m, int province);
