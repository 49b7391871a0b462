/* Copies what a script shows, which showing.lua has checked, onto a page or a canvas. */
#include "lua/calling.h"

static void add_block(const struct scripted *s, page *p, json_object *block)
{
    const char *kind = json_member_string(block, "kind");
    const char *text = json_member_string(block, "text") ?: "";
    if (g_str_equal(kind, "heading"))
        page_heading(p, "%s", text);
    else if (g_str_equal(kind, "text"))
        page_paragraph(p, "%s", text);
    else if (g_str_equal(kind, "item"))
        page_item(p, "%s", text);
    else if (g_str_equal(kind, "table"))
        page_table(p, text);
    else if (g_str_equal(kind, "row"))
        page_row(p, "%s", text);
    else if (g_str_equal(kind, "beside"))
        page_begin_beside(p, QUESTIONS(&s->questions[json_member_int(block, "question", 1) - 1]));
    else if (g_str_equal(kind, "reference"))
        page_begin_reference(p);
    else
        page_begin_board(p);
}

void scripted_describe(const view *v, page *p)
{
    g_autoptr(json_object) blocks = scripted_call(errand_for("describe", 0, v));
    if (!blocks)
        page_paragraph(p, "The game's script fails to describe this position.");
    for (size_t i = 0; i < json_length(blocks); i++)
        add_block(scripted_of(v->g), p, item_at(blocks, i));
}

static double number_in(json_object *shape, const char *key)
{
    return json_object_get_double(json_object_object_get(shape, key));
}

static colour colour_in(json_object *shape, const char *key)
{
    int value = json_member_int(shape, key, NONE);
    return value == NONE ? 0 : RGB((colour)value);
}

static struct point point_at(json_object *shape, size_t index)
{
    json_object *numbers = list_in(shape, "at");
    return POINT(json_object_get_double(item_at(numbers, 2 * index)),
                 json_object_get_double(item_at(numbers, 2 * index + 1)));
}

static void add_polygon(canvas *c, json_object *shape, struct style style)
{
    size_t count = json_length(list_in(shape, "at")) / 2;
    g_autofree struct point *corners = g_new(struct point, count);
    for (size_t i = 0; i < count; i++)
        corners[i] = point_at(shape, i);
    canvas_polygon(c, corners, (int)count, style);
}

static void add_shape(canvas *c, json_object *shape)
{
    const char *kind = json_member_string(shape, "kind");
    const char *text = json_member_string(shape, "text");
    struct point at = point_at(shape, 0);
    struct point second = point_at(shape, 1);
    struct style style = {colour_in(shape, "fill"),
                          colour_in(shape, "stroke"),
                          number_in(shape, "width"),
                          json_member_bool(shape, "dashed"),
                          number_in(shape, "size"),
                          json_member_bool(shape, "bold"),
                          json_member_int(shape, "anchor", 0),
                          number_in(shape, "fit")};
    if (g_str_equal(kind, "line"))
        canvas_line(c, at, second, style);
    else if (g_str_equal(kind, "arrow"))
        canvas_arrow(c, at, second, style);
    else if (g_str_equal(kind, "circle"))
        canvas_circle(c, at, number_in(shape, "radius"), style);
    else if (g_str_equal(kind, "box"))
        canvas_box(c, at, second.x, second.y, number_in(shape, "rounding"), style);
    else if (g_str_equal(kind, "polygon"))
        add_polygon(c, shape, style);
    else if (g_str_equal(kind, "seat"))
        canvas_seat(c, at, number_in(shape, "radius"), json_member_int(shape, "seat", 1) - 1, text);
    else
        canvas_text(c, at, style, "%s", text);
}

void scripted_draw(const struct state *g, canvas *c)
{
    enum {
        BLANK_SIZE = 100
    };
    g_autoptr(json_object) picture =
        scripted_call((struct errand){"draw", 0, g, EVERYONE, NONE, .subject = NONE});
    json_object *shapes = list_in(picture, "shapes");
    canvas_begin(c, json_member_int(picture, "width", BLANK_SIZE),
                 json_member_int(picture, "height", BLANK_SIZE),
                 colour_in(picture, "ground") ?: WHITE);
    for (size_t i = 0; i < json_length(shapes); i++)
        add_shape(c, item_at(shapes, i));
}
