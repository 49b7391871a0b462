/* The games that are compiled in. */
#pragma once

#include "engine/game.h"

/* In games/list.c. It ends with NULL. */
extern const struct game *const games[];
