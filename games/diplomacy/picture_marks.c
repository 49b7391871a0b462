/* The signs that the map and its legend share: units, centres, rings and lines. */
#include "picture.h"

#define NOBODY RGB(0xFFFFFF)

#define LOST_STRENGTH 0.45

enum {
    MOST_SIGN_CORNERS = 12,
    EDGE_WIDTH = 2,
    RING_RADIUS = UNIT_RADIUS + 7,
    LINE_WIDTH = 5,
    THIN_LINE_WIDTH = 4,
    CROSS_REACH = 9,
    KNOB_RADIUS = 7,
    LIGHT_ENOUGH_FOR_BLACK = 135, /* of 255 */
};

struct sign {
    int count;
    struct point corners[MOST_SIGN_CORNERS];
};

/* clang-format off */
static const struct sign ship = {
    9, {{-27, -3}, {-15, 0}, {-15, -19}, {15, -19}, {15, 0}, {27, -3}, {17, 17}, {0, 19}, {-17, 17}}};

/* Each power's centres have a shape of their own, for those who cannot tell the tints apart. */
static const struct sign centre_signs[MOST_POWERS] = {
    {3, {{0, -12}, {12, 9}, {-12, 9}}},
    {4, {{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}},
    {4, {{0, -12}, {12, 0}, {0, 12}, {-12, 0}}},
    {12, {{-4, -11}, {4, -11}, {4, -4}, {11, -4}, {11, 4}, {4, 4},
          {4, 11}, {-4, 11}, {-4, 4}, {-11, 4}, {-11, -4}, {-4, -4}}},
    {3, {{-12, -9}, {12, -9}, {0, 12}}},
    {10, {{0, -13}, {4, -5}, {13, -4}, {6, 2}, {8, 11}, {0, 7}, {-8, 11}, {-6, 2}, {-13, -4}, {-4, -5}}},
    {6, {{-10, -10}, {10, -10}, {3, 0}, {10, 10}, {-10, 10}, {-3, 0}}},
};
/* clang-format on */

colour power_colour(const struct picture *pic, int power)
{
    if (power == NONE)
        return NOBODY;
    return RGB((colour)g_ascii_strtoull(pic->map->powers.items[power].colour + 1, NULL, 16));
}

colour paler(colour full, double strength)
{
    colour pale = OPAQUE;
    for (int shift = 0; shift < 3 * CHAR_BIT; shift += CHAR_BIT)
        pale |= (colour)(G_MAXUINT8 - (G_MAXUINT8 - (guint8)(full >> shift)) * strength) << shift;
    return pale;
}

/* The weights are those of red, green and blue in how light a colour looks. */
static colour ink_on(colour ground)
{
    double light = 0.30 * (guint8)(ground >> 2 * CHAR_BIT) + 0.59 * (guint8)(ground >> CHAR_BIT) +
                   0.11 * (guint8)ground;
    return light >= LIGHT_ENOUGH_FOR_BLACK ? BLACK : WHITE;
}

/* The first letter of its name that no earlier power has taken, so that all differ. */
static char power_letter(const struct map *map, int power)
{
    char taken[MOST_POWERS + 1] = {0};
    for (int i = 0; i <= power; i++) {
        const char *name = map->powers.items[i].name;
        const char *unused = name + strspn(name, taken);
        taken[i] = (char)(*unused ? *unused : '1' + i);
    }
    return g_ascii_toupper(taken[power]);
}

static struct style edged(const struct picture *pic, colour fill)
{
    return STYLE(.fill = fill, .stroke = INK, .width = EDGE_WIDTH * pic->scale);
}

static void draw_sign(const struct picture *pic, struct point at, const struct sign *sign,
                      colour fill)
{
    struct point corners[MOST_SIGN_CORNERS];
    for (int i = 0; i < sign->count; i++)
        corners[i] = shifted(pic, at, sign->corners[i].x, sign->corners[i].y);
    canvas_polygon(pic->c, corners, sign->count, edged(pic, fill));
}

static void draw_piece(const struct picture *pic, struct point at, int power, int kind, colour fill)
{
    if (kind == FLEET)
        draw_sign(pic, at, &ship, fill);
    else
        canvas_circle(pic->c, at, UNIT_RADIUS * pic->scale, edged(pic, fill));
    if (power != NONE)
        canvas_text(pic->c, at, STYLE(.fill = ink_on(fill), .bold = true), "%c",
                    power_letter(pic->map, power));
}

void mark_unit(const struct picture *pic, struct point at, int power, int kind)
{
    draw_piece(pic, at, power, kind, power_colour(pic, power));
}

void mark_lost_unit(const struct picture *pic, struct point at, int power, int kind)
{
    draw_piece(pic, at, power, kind, paler(power_colour(pic, power), LOST_STRENGTH));
    canvas_line(pic->c, shifted(pic, at, -UNIT_RADIUS, UNIT_RADIUS),
                shifted(pic, at, UNIT_RADIUS, -UNIT_RADIUS),
                STYLE(.stroke = FAILURE_INK, .width = LINE_WIDTH * pic->scale));
}

void mark_centre(const struct picture *pic, struct point at, int power)
{
    if (power == NONE)
        canvas_circle(pic->c, at, (DOT_RADIUS - 1) * pic->scale, edged(pic, NOBODY));
    else
        draw_sign(pic, at, &centre_signs[power], power_colour(pic, power));
}

void mark_ring(const struct picture *pic, struct point at, enum ring ring)
{
    static const colour inks[] = {
        [DISLODGED_RING] = FAILURE_INK, [BUILT_RING] = INK, [CONVOY_RING] = CONVOY_INK};
    canvas_circle(pic->c, at, RING_RADIUS * pic->scale,
                  STYLE(.stroke = inks[ring], .fill = ring == CONVOY_RING ? 0 : WHITE,
                        .dashed = ring == BUILT_RING, .width = THIN_LINE_WIDTH * pic->scale));
}

static void draw_cross(const struct picture *pic, struct point at, colour ink, double width)
{
    for (int down = -CROSS_REACH; down <= CROSS_REACH; down += 2 * CROSS_REACH)
        canvas_line(pic->c, shifted(pic, at, -CROSS_REACH, -down),
                    shifted(pic, at, CROSS_REACH, down),
                    STYLE(.stroke = ink, .width = width * pic->scale));
}

void mark_cross(const struct picture *pic, struct point at)
{
    draw_cross(pic, at, WHITE, LINE_WIDTH + 2 * EDGE_WIDTH);
    draw_cross(pic, at, FAILURE_INK, LINE_WIDTH);
}

/* A bar across the end of a line. */
static void draw_stop(const struct picture *pic, struct point from, struct point to,
                      struct style style)
{
    double angle = atan2(to.y - from.y, to.x - from.x);
    double right = -sin(angle) * (CROSS_REACH + LINE_WIDTH);
    double down = cos(angle) * (CROSS_REACH + LINE_WIDTH);
    canvas_line(pic->c, shifted(pic, to, right, down), shifted(pic, to, -right, -down), style);
}

void mark_trail(const struct picture *pic, struct point from, struct point to, enum trail trail)
{
    static const colour inks[] = {[MOVE_TRAIL] = INK,
                                  [FAILED_TRAIL] = FAILURE_INK,
                                  [RETREAT_TRAIL] = RETREAT_INK,
                                  [SUPPORT_TRAIL] = SUPPORT_INK,
                                  [CONVOY_TRAIL] = CONVOY_INK};
    struct style style = {.stroke = inks[trail],
                          .dashed = trail == RETREAT_TRAIL || trail == SUPPORT_TRAIL};
    style.width = (style.dashed ? THIN_LINE_WIDTH : LINE_WIDTH) * pic->scale;
    if (trail == MOVE_TRAIL || trail == RETREAT_TRAIL)
        canvas_arrow(pic->c, from, to, style);
    else
        canvas_line(pic->c, from, to, style);
    if (trail == FAILED_TRAIL)
        draw_stop(pic, from, to, style);
    if (trail == SUPPORT_TRAIL)
        canvas_circle(pic->c, to, KNOB_RADIUS * pic->scale,
                      STYLE(.fill = SUPPORT_INK, .stroke = WHITE, .width = pic->scale));
}
