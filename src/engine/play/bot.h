/*
 * Bots, which write order lines from a seat's view as a person would.
 * The caller frees the lines returned.
 */
#pragma once

#include "engine/play/play.h"

enum bot_kind {
    BOT_RANDOM,   /* picks among the orders that the game offers */
    BOT_SENSIBLE, /* the game's own */
    BOT_STAND_IN, /* the same, unless the game has another for a match with people */
};

/* The same position always gives the same lines. None if the seat is not asked. */
GPtrArray *bot_write(const play *p, int seat, enum bot_kind kind);

/* Files them, with `done`. With `fill_in`, only in slots that the seat has left unanswered. */
void bot_file(play *p, int seat, enum bot_kind kind, bool fill_in);
