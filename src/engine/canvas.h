/*
 * The board picture, as a list of shapes. A game draws; report/picture.c turns the list into PNG
 * and SVG. The origin is at the top left, and a unit is a pixel of the PNG. A phone shows the whole
 * width on about 360 points, so text needs a size of at least a thirty-sixth of the width.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "engine/names.h"

/* 0xRRGGBB with OPAQUE added. Zero is no paint at all, so a style names only what it uses. */
typedef guint32 colour;
#define OPAQUE 0xFF000000U
#define RGB(hex) (OPAQUE | (hex))
#define BLACK RGB(0x000000)
#define WHITE RGB(0xFFFFFF)

struct point {
    double x, y;
};
#define POINT(x, y) ((struct point){x, y})

enum anchor {
    ANCHOR_CENTRE,
    ANCHOR_LEFT,
    ANCHOR_RIGHT,
};

struct style {
    colour fill;   /* also the colour of text, which is black without it */
    colour stroke; /* for text, a halo that keeps it legible on any ground */
    double width;  /* of the stroke; 0 is 1 */
    bool dashed;
    double size;        /* of text; 0 is the least that a phone shows well */
    bool bold;          /* text */
    enum anchor anchor; /* text is always centred vertically on its point */
    double fit;         /* text wider than this is shrunk to it; 0 for no limit */
};
#define STYLE(...) ((struct style){__VA_ARGS__})

typedef struct canvas canvas;

/* Starts the picture. Each shape then lies over those before it. The canvas copies its text. */
void canvas_begin(canvas *c, int width, int height, colour ground);
void canvas_polygon(canvas *c, const struct point *points, int count, struct style style);
void canvas_line(canvas *c, struct point from, struct point to, struct style style);
void canvas_arrow(canvas *c, struct point from, struct point to, struct style style);
void canvas_circle(canvas *c, struct point centre, double radius, struct style style);
void canvas_box(canvas *c, struct point corner, double width, double height, double rounding,
                struct style style);
void canvas_box_around(canvas *c, struct point centre, double width, double height, double rounding,
                       struct style style);
void canvas_text(canvas *c, struct point at, struct style style, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A regular polygon with a corner at the top: 6 sides make a pointy-topped hex. */
void canvas_regular(canvas *c, struct point centre, double radius, int sides, struct style style);

/* A seat's mark, unlike the others' in shape as well as colour, around a short label or NULL. */
void canvas_seat(canvas *c, struct point centre, double radius, int seat, const char *label);
colour canvas_seat_colour(int seat);

/* The same, around the first letter of the seat's name. */
void canvas_seat_initial(canvas *c, struct point centre, double radius, const struct state *g,
                         int seat);

/* The engine's own, from here on. */

/* The length of each dash, and of each gap, in a dashed stroke of this width. */
#define DASH_LENGTH(width) (2 * (width) + 3)

enum shape_kind {
    SHAPE_POLYGON,
    SHAPE_LINE,
    SHAPE_CIRCLE,
    SHAPE_BOX, /* from its first point to its second, with corners of `radius` */
    SHAPE_TEXT,
};

struct shape {
    enum shape_kind kind;
    struct style style;
    int count;
    struct point *points;
    double radius;
    char *text;
};

struct canvas {
    int width, height;
    int mailed_width; /* optional: large lettering needs fewer pixels, and so less time */
    colour ground;
    GArray *shapes; /* struct shape, back to front */
};

canvas *canvas_new(void);
void canvas_free(canvas *c);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(canvas, canvas_free)
