#include "engine/canvas.h"

#include <math.h>
#include <stdarg.h>

#define INK RGB(0x1A1A1A)

/* An arrow's head, in widths of its line, with enough added to show on a thin one. */
#define HEAD_LENGTH(width) (3 * (width) + 8)
#define HEAD_SPREAD 0.45

/* A seat's mark, in parts of its radius. */
#define MARK_OUTLINE 0.08
#define MARK_LABEL 1.05

/* Okabe and Ito's palette, which the colour-blind can tell apart, with an ink for each. */
static const struct paint {
    colour fill;
    colour label;
} seat_paints[] = {
    {RGB(0x0072B2), WHITE}, {RGB(0xE69F00), BLACK}, {RGB(0x009E73), BLACK}, {RGB(0xCC79A7), BLACK},
    {RGB(0xF0E442), BLACK}, {RGB(0x56B4E9), BLACK}, {RGB(0xD55E00), BLACK}, {RGB(0x333333), WHITE},
};

enum {
    MOST_CORNERS = 12,
    LEGIBLE_PART = 36, /* of the width, for text with no size: see canvas.h */
};

/*
 * Corners and the width left for a label, in parts of the radius. There is one outline fewer
 * than there are paints, so that pairs repeat only after 56 seats.
 */
static const struct outline {
    int count; /* 0 for a circle */
    double room;
    struct point corners[MOST_CORNERS];
} seat_outlines[] = {
    /* clang-format off */
    {0, 1.6, {{0, 0}}},
    /* square */
    {4, 1.5, {{-.86, -.86}, {.86, -.86}, {.86, .86}, {-.86, .86}}},
    /* diamond */
    {4, 1.3, {{0, -1.15}, {1.15, 0}, {0, 1.15}, {-1.15, 0}}},
    /* triangle */
    {3, 1.0, {{0, -1.25}, {1.15, .72}, {-1.15, .72}}},
    /* shield */
    {5, 1.5, {{-.9, -.8}, {.9, -.8}, {.9, .35}, {0, 1.1}, {-.9, .35}}},
    /* cross */
    {12, 1.6, {{-.6, -1}, {.6, -1}, {.6, -.6}, {1, -.6}, {1, .6}, {.6, .6},
               {.6, 1}, {-.6, 1}, {-.6, .6}, {-1, .6}, {-1, -.6}, {-.6, -.6}}},
    /* hourglass */
    {6, 1.15, {{-1, -.86}, {1, -.86}, {.65, 0}, {1, .86}, {-1, .86}, {-.65, 0}}},
    /* clang-format on */
};

static void clear_shape(void *data)
{
    struct shape *shape = data;
    g_free(shape->points);
    g_free(shape->text);
}

canvas *canvas_new(void)
{
    canvas *c = g_new0(canvas, 1);
    c->shapes = g_array_new(FALSE, FALSE, sizeof(struct shape));
    g_array_set_clear_func(c->shapes, clear_shape);
    return c;
}

void canvas_free(canvas *c)
{
    g_array_unref(c->shapes);
    g_free(c);
}

void canvas_begin(canvas *c, int width, int height, colour ground)
{
    c->width = width;
    c->height = height;
    c->ground = ground ? ground : WHITE;
    g_array_set_size(c->shapes, 0);
}

static struct shape *add(canvas *c, enum shape_kind kind, const struct point *points, int count,
                         struct style style)
{
    if (style.width <= 0)
        style.width = 1;
    struct shape shape = {.kind = kind, .style = style, .count = count};
    shape.points = g_memdup2(points, (size_t)count * sizeof *points);
    g_array_append_val(c->shapes, shape);
    return &g_array_index(c->shapes, struct shape, c->shapes->len - 1);
}

void canvas_polygon(canvas *c, const struct point *points, int count, struct style style)
{
    if (count > 0)
        add(c, SHAPE_POLYGON, points, count, style);
}

void canvas_line(canvas *c, struct point from, struct point to, struct style style)
{
    add(c, SHAPE_LINE, (struct point[]){from, to}, 2, style);
}

void canvas_arrow(canvas *c, struct point from, struct point to, struct style style)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length == 0)
        return;
    double part = MIN(HEAD_LENGTH(style.width) / length, 1);
    struct point back = POINT((from.x - to.x) * part, (from.y - to.y) * part);
    struct point neck = POINT(to.x + back.x, to.y + back.y);
    struct point head[] = {
        to,
        POINT(neck.x - back.y * HEAD_SPREAD, neck.y + back.x * HEAD_SPREAD),
        POINT(neck.x + back.y * HEAD_SPREAD, neck.y - back.x * HEAD_SPREAD),
    };
    canvas_line(c, from, neck, style);
    canvas_polygon(c, head, G_N_ELEMENTS(head), STYLE(.fill = style.stroke));
}

void canvas_circle(canvas *c, struct point centre, double radius, struct style style)
{
    add(c, SHAPE_CIRCLE, &centre, 1, style)->radius = radius;
}

void canvas_box(canvas *c, struct point corner, double width, double height, double rounding,
                struct style style)
{
    struct point corners[] = {
        POINT(corner.x + MIN(width, 0), corner.y + MIN(height, 0)),
        POINT(corner.x + MAX(width, 0), corner.y + MAX(height, 0)),
    };
    add(c, SHAPE_BOX, corners, 2, style)->radius =
        MIN(rounding, MIN(fabs(width), fabs(height)) / 2);
}

void canvas_box_around(canvas *c, struct point centre, double width, double height, double rounding,
                       struct style style)
{
    canvas_box(c, POINT(centre.x - width / 2, centre.y - height / 2), width, height, rounding,
               style);
}

/* Neither cairo nor XML can take control characters, non-characters or broken UTF-8. */
static char *printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *label = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(label, g_unichar_iscntrl(c) || !g_unichar_isdefined(c) ? ' ' : c);
    }
    return g_string_free(label, FALSE);
}

void canvas_text(canvas *c, struct point at, struct style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!*text)
        return;
    if (!style.fill)
        style.fill = BLACK;
    if (style.size <= 0)
        style.size = MAX((c->width + LEGIBLE_PART - 1) / LEGIBLE_PART, 1);
    add(c, SHAPE_TEXT, &at, 1, style)->text = printable(text);
}

void canvas_regular(canvas *c, struct point centre, double radius, int sides, struct style style)
{
    g_autofree struct point *corners = g_new(struct point, MAX(sides, 0));
    for (int i = 0; i < sides; i++) {
        double angle = 2 * G_PI * i / sides;
        corners[i] = POINT(centre.x + radius * sin(angle), centre.y - radius * cos(angle));
    }
    canvas_polygon(c, corners, sides, style);
}

static const struct paint *seat_paint(int seat)
{
    return &seat_paints[(unsigned)seat % G_N_ELEMENTS(seat_paints)];
}

colour canvas_seat_colour(int seat)
{
    return seat_paint(seat)->fill;
}

void canvas_seat(canvas *c, struct point centre, double radius, int seat, const char *label)
{
    const struct paint *paint = seat_paint(seat);
    const struct outline *outline = &seat_outlines[(unsigned)seat % G_N_ELEMENTS(seat_outlines)];
    struct style style = {
        .fill = paint->fill, .stroke = INK, .width = MAX(radius * MARK_OUTLINE, 1)};

    struct point corners[MOST_CORNERS];
    for (int i = 0; i < outline->count; i++)
        corners[i] = POINT(centre.x + radius * outline->corners[i].x,
                           centre.y + radius * outline->corners[i].y);
    if (outline->count == 0)
        canvas_circle(c, centre, radius, style);
    else
        canvas_polygon(c, corners, outline->count, style);

    struct style lettering = {.fill = paint->label,
                              .size = radius * MARK_LABEL,
                              .bold = true,
                              .fit = radius * outline->room};
    canvas_text(c, centre, lettering, "%s", label ? label : "");
}

void canvas_seat_initial(canvas *c, struct point centre, double radius, const struct state *g,
                         int seat)
{
    char initial[sizeof(gunichar) + 1] = {0};
    g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(seat_name(g, seat))), initial);
    canvas_seat(c, centre, radius, seat, initial);
}
