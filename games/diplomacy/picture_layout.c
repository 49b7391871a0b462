/* Where things go in the picture. A map need not say, so each place has a fallback. */
#include "picture.h"

enum {
    LABEL_DROP = UNIT_RADIUS + LABEL_HEIGHT * 2 / 3,
    DOT_SHIFT = UNIT_RADIUS + 2 * DOT_RADIUS,
    BESIDE_DISTANCE = 2 * UNIT_RADIUS + 4,
    BESIDE_DIRECTIONS = 16,
    COST_OF_STRAYING = 300, /* into another province, as an area hidden */
};

static struct point given_or(const int spot[2], struct point otherwise)
{
    return is_given(spot) ? POINT(spot[0], spot[1]) : otherwise;
}

/* The middle of its outline, or with no outline its place in a grid of all the provinces. */
static struct point middle_of(const struct map *map, int province)
{
    struct point corners[MOST_CORNERS];
    int count = outline_read(province_at(map, province)->outline, corners);
    if (count == 0) {
        int side = (int)ceil(sqrt(map->provinces.count));
        int row = province / side;
        return POINT((province % side + 0.5) * map->size[0] / side,
                     (row + 0.4) * map->size[1] / side);
    }
    struct point middle = {0};
    for (int i = 0; i < count; i++)
        middle = POINT(middle.x + corners[i].x / count, middle.y + corners[i].y / count);
    return middle;
}

struct picture lay_out_picture(const struct state *g, canvas *c)
{
    const struct map *map = map_of(g);
    struct picture pic = {
        .c = c, .g = g, .map = map, .scale = (double)map->size[0] / STANDARD_WIDTH};
    FOR_EACH_PROVINCE (p, map) {
        const struct province *province = province_at(map, p);
        struct point unit = given_or(province->at, middle_of(map, p));
        pic.spots[p] = (struct spots){
            .unit = unit,
            .label = given_or(province->label, shifted(&pic, unit, 0, LABEL_DROP)),
            .dot = given_or(province->dot, shifted(&pic, unit, -DOT_SHIFT, 0)),
        };
    }
    return pic;
}

struct point unit_spot(const struct picture *pic, int province, int coast)
{
    const struct province *p = province_at(pic->map, province);
    for (int i = 0; i < p->coasts.count; i++)
        if (p->coasts.items[i].coast == coast)
            return given_or(p->coasts.items[i].at, pic->spots[province].unit);
    return pic->spots[province].unit;
}

static struct point occupant_spot(const struct picture *pic, int province)
{
    return unit_spot(pic, province, pic->g->provinces[province].coast);
}

/* How much a unit at `at` would hide of something with this half width and half height. */
static double hidden(const struct picture *pic, struct point at, struct point thing, double across,
                     double down)
{
    double wide = UNIT_RADIUS + across - fabs(at.x - thing.x) / pic->scale;
    double high = UNIT_RADIUS + down - fabs(at.y - thing.y) / pic->scale;
    return MAX(wide, 0) * MAX(high, 0);
}

static double clutter_at(const struct picture *pic, struct point at, int province)
{
    double margin = UNIT_RADIUS * pic->scale;
    if (at.x < margin || at.x > pic->map->size[0] - margin || at.y < margin ||
        at.y > pic->map->size[1] - margin)
        return INFINITY;
    double clutter = 0;
    FOR_EACH_PROVINCE (p, pic->map) {
        clutter += hidden(pic, at, pic->spots[p].label, LABEL_WIDTH / 2.0, LABEL_HEIGHT / 2.0);
        if (province_at(pic->map, p)->centre)
            clutter += hidden(pic, at, pic->spots[p].dot, DOT_RADIUS, DOT_RADIUS);
        if (p != province && pic->g->provinces[p].unit != NONE)
            clutter += hidden(pic, at, occupant_spot(pic, p), UNIT_RADIUS, UNIT_RADIUS);
    }

    /* The arrows that end here, and the places that they start from, should stay in sight. */
    for (int i = 0; i < pic->g->last_orders.count; i++) {
        const struct past_order *o = &pic->g->last_orders.items[i];
        if (o->command.action != MOVE || o->command.to != province)
            continue;
        struct point from = unit_spot(pic, o->unit.province, o->unit.coast);
        struct point head = step_towards(pic, occupant_spot(pic, province), from, BESIDE_DISTANCE);
        clutter += hidden(pic, at, head, UNIT_RADIUS, UNIT_RADIUS);
    }
    return clutter;
}

struct point spot_beside(const struct picture *pic, int province)
{
    struct point centre = occupant_spot(pic, province);
    struct point best = centre;
    double least = INFINITY;
    struct point corners[MOST_CORNERS];
    int count = outline_read(province_at(pic->map, province)->outline, corners);
    for (int i = 0; i < BESIDE_DIRECTIONS; i++) {
        double angle = 2 * G_PI * i / BESIDE_DIRECTIONS;
        struct point at =
            shifted(pic, centre, BESIDE_DISTANCE * cos(angle), BESIDE_DISTANCE * sin(angle));
        double clutter = clutter_at(pic, at, province) +
                         (outline_holds(corners, count, at) ? 0 : COST_OF_STRAYING);
        if (clutter < least) {
            least = clutter;
            best = at;
        }
    }
    return best;
}
