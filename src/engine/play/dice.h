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

void dice_shuffle(dice *d, const char *purpose, int *items, int count, bool replaying);

/*
 * Hears of each roll when it is first made, and not when a phase is run again. Faces count from 1.
 */
struct dice_watcher {
    void (*hear)(void *data, const char *purpose, int sides, int face);
    void *data;
};
void dice_watch(dice *d, struct dice_watcher watcher);

/* A bot's luck, which is never 0 and moves no die. */
guint64 dice_luck(dice *d, const char *purpose);

/* For scenarios: fixes the next roll, or the next roll or lot whose purpose starts so. From 1. */
void dice_load(dice *d, const char *purpose, int face);
int dice_loaded_left(const dice *d);
