/* What the files of orders share. */
#pragma once

#include "cave.h"

extern const struct verb cave_buy_verb, cave_repair_verb, cave_activate_verb, cave_fly_verb,
    cave_hover_verb;
extern const struct names cave_way_names; /* the sides, and "easier" */

/* Takes a number, if one comes next, and leaves its spelling to the caller. */
bool cave_pass_number(struct reader *r, int *number);

/* Reads "5 left", "left 5", "at 5 on the left" or any part of that. What is left out is NONE. */
bool cave_read_place(struct reader *r, struct place *place);

/* Why the flier cannot pay, or NULL. */
const char *cave_price_fault(const view *v, const struct flier *f, int price);

/* Whether a card may yet be laid at a position before the order in hand is carried out. */
bool cave_may_yet_be_laid(const view *v, int position);
