/* Bots play a match as people would: by replying to the mail in sent/. */
#pragma once

#include "engine/game.h"
#include "office/home/office.h"

#define DEMO_MATCH "demo"

struct demo {
    const struct game *game;
    int seats, seed;
    const char *const *settings;
};

/* Plays it to the end. It refuses a home that has a mail server, since the players are invented. */
bool demo_play(office *o, const struct demo *plan, GError **error);
