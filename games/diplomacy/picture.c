/* The map, a layer at a time. */
#include "picture.h"

static void draw_centres(const struct picture *pic)
{
    FOR_EACH_PROVINCE (p, pic->map)
        if (province_at(pic->map, p)->centre)
            mark_centre(pic, pic->spots[p].dot, pic->g->provinces[p].owner);
}

static void draw_units(const struct picture *pic)
{
    const struct state *g = pic->g;
    FOR_EACH_PROVINCE (p, pic->map) {
        struct unit u = unit_in(g->provinces, p);
        if (u.unit != NONE)
            mark_unit(pic, unit_spot(pic, p, u.coast), u.power, u.unit);
    }
    for (int i = 0; i < g->dislodged.count; i++) {
        const struct unit *u = &g->dislodged.items[i].unit;
        struct point at = spot_beside(pic, u->province);
        mark_ring(pic, at, DISLODGED_RING);
        mark_unit(pic, at, u->power, u->unit);
    }
}

void draw_map(const struct state *g, canvas *c)
{
    struct picture pic = lay_out_picture(g, c);
    canvas_begin(c, pic.map->size[0], pic.map->size[1] + legend_height(&pic), WATER);
    draw_ground(&pic);
    draw_centres(&pic);
    draw_last_orders(&pic);
    draw_names(&pic);
    draw_units(&pic);
    draw_legend(&pic);
}
