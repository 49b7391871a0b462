/* The grammar of an order. typed_order.c decides which of a line's words are given to it. */
#pragma once

#include "tokens.h"
#include "typed_order.h"

/* Both read as far as they can, and return how many tokens they took. */
int parse_order(const struct map *map, const struct tokens *tokens, struct typed_order *o);

/* For an order that leaves out its unit, as one after `else` may: "H" or "to Gas". */
int parse_order_without_unit(const struct map *map, const struct tokens *tokens,
                             struct typed_order *o);

/* Whether it is a slip for a word such as "supports". */
bool is_slip_for_action(const char *word);
