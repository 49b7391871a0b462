/* Several orders on one line, which a game with a notation allows: "A Par H, F Bre - Mao". */
#pragma once

#include "engine/orders/grammar.h"

/*
 * The items, each with any `always`, `plan` or first word that it shares with the one before; or
 * NULL if the line is no such list. The caller frees them.
 */
char **order_list_split(const struct grammar *grammar, const char *text);
