/* orders.md, which the last commit adds: all the orders and secrets of a match, turn by turn. */
#pragma once

#include "store/match.h"

#define ORDERS_TEMPLATE "history/orders.md"

/* `last` is the turn that ends the match. The others are read from its history. */
char *orders_page_render(const match *m, const play *last, GError **error);
