/* The seas, the land and their names. */
#include "picture.h"

#define LAND RGB(0xF5EED8)
#define CLOSED_LAND RGB(0xCDBB98)
#define SEA_BORDER RGB(0x86ADCC)
#define LAND_BORDER RGB(0x7A7466)
#define SHORE RGB(0x3C5468)
#define CANAL RGB(0x9CCBEE)
#define NAME_INK RGB(0x38342C)

#define TINT_STRENGTH 0.36

enum {
    BORDER_WIDTH = 2,
    SHORE_WIDTH = 6, /* of which the land hides the inner half */
    HALO_WIDTH = 4,
    PLOT_RADIUS = UNIT_RADIUS + 10,
};

/* A province with no outline is a disc. */
static void draw_province(const struct picture *pic, int province, struct style style)
{
    struct point corners[MOST_CORNERS];
    int count = outline_read(province_at(pic->map, province)->outline, corners);
    style.width *= pic->scale;
    if (count > 0)
        canvas_polygon(pic->c, corners, count, style);
    else
        canvas_circle(pic->c, pic->spots[province].unit, PLOT_RADIUS * pic->scale, style);
}

/* Discs do not touch, so lines show their borders. In the fallback grid those would be a tangle. */
static void draw_links(const struct picture *pic, int province)
{
    const struct province *p = province_at(pic->map, province);
    if (*p->outline || !is_given(p->at))
        return;
    for (int i = 0; i < p->neighbours.count; i++)
        canvas_line(pic->c, pic->spots[province].unit, pic->spots[p->neighbours.items[i]].unit,
                    STYLE(.stroke = LAND_BORDER, .width = BORDER_WIDTH * pic->scale));
}

static void draw_scenery(const struct picture *pic, const struct scenery *scenery)
{
    struct point corners[MOST_CORNERS];
    struct style style = scenery->water ? STYLE(.fill = CANAL, .stroke = SEA_INK)
                                        : STYLE(.fill = CLOSED_LAND, .stroke = LAND_BORDER);
    style.width = BORDER_WIDTH * pic->scale;
    canvas_polygon(pic->c, corners, outline_read(scenery->outline, corners), style);
}

static bool is_sea(const struct picture *pic, int province)
{
    return province_at(pic->map, province)->terrain == SEA;
}

static colour land_colour(const struct picture *pic, int province)
{
    int owner = pic->g->provinces[province].owner;
    return owner == NONE ? LAND : paler(power_colour(pic, owner), TINT_STRENGTH);
}

void draw_ground(const struct picture *pic)
{
    FOR_EACH_PROVINCE (p, pic->map)
        draw_links(pic, p);
    FOR_EACH_PROVINCE (p, pic->map)
        if (is_sea(pic, p))
            draw_province(pic, p, STYLE(.stroke = SEA_BORDER, .width = BORDER_WIDTH));

    /* The land then covers this heavy line everywhere but along the shore. */
    FOR_EACH_PROVINCE (p, pic->map)
        if (province_at(pic->map, p)->terrain == COASTAL)
            draw_province(pic, p, STYLE(.stroke = SHORE, .width = SHORE_WIDTH));
    FOR_EACH_PROVINCE (p, pic->map)
        if (!is_sea(pic, p))
            draw_province(
                pic, p,
                STYLE(.fill = land_colour(pic, p), .stroke = LAND_BORDER, .width = BORDER_WIDTH));
    for (int i = 0; i < pic->map->scenery.count; i++)
        draw_scenery(pic, &pic->map->scenery.items[i]);
}

/* A coast is named where its fleet would stand, until one does. */
static void draw_coast_names(const struct picture *pic, int province)
{
    const struct province *p = province_at(pic->map, province);
    for (int i = 0; i < p->coasts.count; i++) {
        const struct shore *shore = &p->coasts.items[i];
        if (is_given(shore->at) && pic->g->provinces[province].coast != shore->coast)
            canvas_text(pic->c, unit_spot(pic, province, shore->coast),
                        STYLE(.fill = SEA_INK, .stroke = land_colour(pic, province),
                              .width = HALO_WIDTH * pic->scale),
                        "%s", coast_names.words[shore->coast]);
    }
}

void draw_names(const struct picture *pic)
{
    FOR_EACH_PROVINCE (p, pic->map) {
        /* A halo in the ground's own colour clears the lines from behind a name. */
        struct style style = is_sea(pic, p)
                                 ? STYLE(.fill = SEA_INK, .stroke = WATER)
                                 : STYLE(.fill = NAME_INK, .stroke = land_colour(pic, p));
        style.width = HALO_WIDTH * pic->scale;
        canvas_text(pic->c, pic->spots[p].label, style, "%s", province_at(pic->map, p)->code);
        draw_coast_names(pic, p);
    }
}
