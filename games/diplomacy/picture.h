/* What the files that draw the map share. */
#pragma once

#include <math.h>

#include "diplomacy.h"

#define INK RGB(0x1A1A1A)
#define WATER RGB(0xD9EAF5)
#define SEA_INK RGB(0x2F6496)
#define FAILURE_INK RGB(0xE00000)
#define RETREAT_INK RGB(0xE87400)
#define SUPPORT_INK RGB(0x0A7A32)
#define CONVOY_INK RGB(0x0A58E0)

/* Lengths are those on a picture of STANDARD_WIDTH. A picture's `scale` fits them to others. */
enum {
    STANDARD_WIDTH = 1080,
    UNIT_RADIUS = 19,
    DOT_RADIUS = 10,
    LABEL_WIDTH = 56,
    LABEL_HEIGHT = 24,
};

/* Where a province's unit, name and supply centre are drawn. */
struct spots {
    struct point unit, label, dot;
};

struct picture {
    canvas *c;
    const struct state *g;
    const struct map *map;
    double scale;
    struct spots spots[MOST_PROVINCES];
};

/* The ways that an order is drawn as a line. */
enum trail {
    MOVE_TRAIL,
    FAILED_TRAIL,
    RETREAT_TRAIL,
    SUPPORT_TRAIL,
    CONVOY_TRAIL,
};

enum ring {
    DISLODGED_RING,
    BUILT_RING,
    CONVOY_RING,
};

/* picture_layout.c */
struct picture lay_out_picture(const struct state *g, canvas *c);
struct point unit_spot(const struct picture *pic, int province, int coast);

/* The clearest place next to a province's unit, for one that it has dislodged. */
struct point spot_beside(const struct picture *pic, int province);

/* picture_marks.c. A `power` of NONE gives a mark that is nobody's. */
colour power_colour(const struct picture *pic, int power);
colour paler(colour full, double strength);
void mark_unit(const struct picture *pic, struct point at, int power, int kind);
void mark_lost_unit(const struct picture *pic, struct point at, int power, int kind);
void mark_centre(const struct picture *pic, struct point at, int power);
void mark_ring(const struct picture *pic, struct point at, enum ring ring);
void mark_cross(const struct picture *pic, struct point at);
void mark_trail(const struct picture *pic, struct point from, struct point to, enum trail trail);

/* picture_ground.c */
void draw_ground(const struct picture *pic);
void draw_names(const struct picture *pic);

/* picture_orders.c */
void draw_last_orders(const struct picture *pic);

/* picture_legend.c. The legend is below the map. */
int legend_height(const struct picture *pic);
void draw_legend(const struct picture *pic);

static inline double span(struct point from, struct point to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

/* A point on the way from one to another, `part` being 0 at the first and 1 at the second. */
static inline struct point part_way(struct point from, struct point to, double part)
{
    return POINT(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part);
}

static inline struct point shifted(const struct picture *pic, struct point at, double right,
                                   double down)
{
    return POINT(at.x + right * pic->scale, at.y + down * pic->scale);
}

/* Goes `length` from one point towards another, but never past half way. */
static inline struct point step_towards(const struct picture *pic, struct point from,
                                        struct point to, double length)
{
    return part_way(from, to, MIN(length * pic->scale / MAX(span(from, to), 1), 0.5));
}

/* A spot that map.json leaves out is read as zeros. */
static inline bool is_given(const int spot[2])
{
    return spot[0] != 0 || spot[1] != 0;
}
