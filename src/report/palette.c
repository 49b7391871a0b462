#include "report/palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIDE = 8,
    BIN_BITS = 5, /* of each channel */
    BINS = 1 << (CHANNELS * BIN_BITS),
    SMALLEST_AREA = 1000, /* pixels; a colour with fewer is taken for a shade of an edge */
    UNSEEN_DISTANCE = 48, /* between two such shades, over all channels */
};

/*
 * A group of colours that look alike. The one with the longest run of pixels stands for them all,
 * so that filled areas keep their exact colour.
 */
struct bin {
    guint32 pixels, longest_run;
    colour usual;
    guint8 place;
};

static int bin_of(colour c)
{
    int bin = 0;
    for (int k = 0; k < CHANNELS; k++)
        bin = bin << BIN_BITS | colour_channel(c, k) >> (CHAR_BIT - BIN_BITS);
    return bin;
}

static guint32 run_length(const colour *pixels, size_t most)
{
    guint32 length = 1;

    /* Most of a board is long runs, so they are measured in strides first. */
    while (length + STRIDE <= most &&
           memcmp(pixels + length, pixels + length - 1, STRIDE * sizeof *pixels) == 0)
        length += STRIDE;
    while (length < most && pixels[length] == pixels[0])
        length++;
    return length;
}

/* Lists the bins that get any. */
static GPtrArray *fill_bins(struct bin *bins, const colour *pixels, size_t count)
{
    GPtrArray *used = g_ptr_array_new();
    for (size_t i = 0, run; i < count; i += run) {
        run = run_length(pixels + i, count - i);
        struct bin *bin = &bins[bin_of(pixels[i])];
        if (bin->pixels == 0)
            g_ptr_array_add(used, bin);
        bin->pixels += run;
        if (run > bin->longest_run) {
            bin->longest_run = run;
            bin->usual = pixels[i];
        }
    }
    return used;
}

static int fuller_first(const void *first, const void *second)
{
    guint32 a = (*(struct bin *const *)first)->pixels;
    guint32 b = (*(struct bin *const *)second)->pixels;
    return (a < b) - (a > b);
}

/* The place of a colour that will do for the bin, which is added if there is none. */
static guint8 place_for(struct palette *p, const struct bin *bin)
{
    int nearest = 0;
    int least = G_MAXINT;
    for (int i = 0; i < p->count; i++) {
        int distance = 0;
        for (int k = 0; k < CHANNELS; k++)
            distance += abs(p->colours[i][k] - colour_channel(bin->usual, k));
        nearest = distance < least ? i : nearest;
        least = MIN(least, distance);
    }
    if (p->count == PALETTE_SIZE || (least <= UNSEEN_DISTANCE && bin->pixels < SMALLEST_AREA))
        return (guint8)nearest;
    for (int k = 0; k < CHANNELS; k++)
        p->colours[p->count][k] = colour_channel(bin->usual, k);
    return (guint8)p->count++;
}

guint8 *palette_reduce(struct palette *p, const colour *pixels, size_t count)
{
    g_autofree struct bin *bins = g_new0(struct bin, BINS);
    g_autoptr(GPtrArray) used = fill_bins(bins, pixels, count);
    g_ptr_array_sort(used, fuller_first);
    p->count = 0;
    for (guint i = 0; i < used->len; i++)
        ((struct bin *)used->pdata[i])->place = place_for(p, used->pdata[i]);

    guint8 *places = g_malloc(count);
    for (size_t i = 0, run; i < count; i += run) {
        run = run_length(pixels + i, count - i);
        memset(places + i, bins[bin_of(pixels[i])].place, run);
    }
    return places;
}
