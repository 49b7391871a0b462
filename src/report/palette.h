/*
 * Reduces a picture to at most 256 colours, and far fewer if it can, since each shade makes its PNG
 * larger. Little is lost, since a board has few colours except along smoothed edges.
 */
#pragma once

#include "engine/canvas.h"

enum {
    PALETTE_SIZE = 256,
    CHANNELS = 3,
};

struct palette {
    int count;
    guint8 colours[PALETTE_SIZE][CHANNELS];
};

/* Red is channel 0. cairo's pixels are laid out as our colours are. */
static inline guint8 colour_channel(colour c, int index)
{
    return (guint8)(c >> (CHAR_BIT * (CHANNELS - 1 - index)));
}

/* Chooses the palette, and gives each pixel's place in it, for the caller to free. */
guint8 *palette_reduce(struct palette *p, const colour *pixels, size_t count);
