/* What the files of orders share. */
#pragma once

#include "cave.h"

extern const struct verb cave_buy_verb, cave_repair_verb, cave_activate_verb;

/* Takes a number, if one comes next, and leaves its spelling to the caller. */
bool cave_pass_number(struct reader *r, int *number);

/* Reads "5 left", "left 5", "at 5 on the left" or any part of that. What is left out is NONE. */
bool cave_read_place(struct reader *r, struct place *place);

/* Whether a card may yet be laid at a position before the order in hand is carried out. */
bool cave_may_yet_be_laid(const view *v, int position);
