/* Dice that the match secret fixes in advance. docs/formats.md gives the recipe. */
#pragma once

#include "base/crypto.h"

typedef struct dice dice;

enum draw_kind {
    DRAW_ROLL,
    DRAW_LOT,
    DRAW_SHUFFLE,
};

dice *dice_new(const struct key *secret);
void dice_free(dice *d);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(dice, dice_free)

/* Starts, or starts again, the phase that is `serial`th in the match. Set-up is 0. */
void dice_begin_phase(dice *d, int serial);

/* From 0 to `count` - 1, all equally likely. */
int dice_draw(dice *d, const char *purpose, int count, enum draw_kind kind, bool replaying);

/* A bot's luck, which is never 0 and moves no die. */
guint64 dice_luck(dice *d, const char *purpose);

/* For scenarios: fixes the next roll, or the next roll or lot whose purpose starts so. From 1. */
void dice_load(dice *d, const char *purpose, int face);
int dice_loaded_left(const dice *d);
