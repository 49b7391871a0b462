/* The map. */
#include "diplomacy.h"

void draw_map(const struct state *g, canvas *c)
{
    canvas_begin(c, map_of(g)->size[0], map_of(g)->size[1], WHITE);
    canvas_text(c, POINT(100, 30), STYLE(.bold = true), "%s", date_text(g).text);
}
