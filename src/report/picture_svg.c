/*
 * One line for each shape, so that a turn's diff is small. cairo's SVG surface would place every
 * letter by itself and trace every halo, at many times the size.
 */
#include "report/picture.h"

#include "report/lettering.h"

/* Verdana is as wide as the font that measured the labels, and the usual others are narrower. */
#define FONTS LETTERING_FAMILY ",Verdana,sans-serif"

static void write_number(GString *out, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_formatd(text, sizeof text, "%.1f", number));
    if (g_str_has_suffix(text, ".0"))
        g_string_truncate(out, out->len - (sizeof ".0" - 1));
}

static void set_number(GString *out, const char *attribute, double number)
{
    g_string_append_printf(out, " %s=\"", attribute);
    write_number(out, number);
    g_string_append_c(out, '"');
}

static void set_colour(GString *out, const char *attribute, colour c)
{
    if (c)
        g_string_append_printf(out, " %s=\"#%06x\"", attribute, c & ~OPAQUE);
}

static void set_paint(GString *out, const struct style *style)
{
    set_colour(out, "fill", style->fill);
    set_colour(out, "stroke", style->stroke);
    if (style->stroke && style->width != 1)
        set_number(out, "stroke-width", style->width);
}

static void write_label(GString *out, lettering *l, const struct shape *label)
{
    const struct style *style = &label->style;
    double size = lettering_size(l, label);
    g_string_append(out, "<text");
    set_number(out, "x", label->points[0].x);
    set_number(out, "y", lettering_baseline(label, size));
    set_number(out, "font-size", size);
    set_paint(out, style);
    if (style->stroke)
        g_string_append(out, " paint-order=\"stroke\"");
    if (style->bold)
        g_string_append(out, " font-weight=\"bold\"");
    if (style->anchor != ANCHOR_CENTRE)
        g_string_append_printf(out, " text-anchor=\"%s\"",
                               style->anchor == ANCHOR_LEFT ? "start" : "end");
    g_autofree char *text = g_markup_escape_text(label->text, -1);
    g_string_append_printf(out, ">%s</text>\n", text);
}

static void open_path(GString *out, const struct shape *shape)
{
    g_string_append(out, "<path d=\"");
    for (int i = 0; i < shape->count; i++) {
        g_string_append_c(out, i == 0 ? 'M' : 'L');
        write_number(out, shape->points[i].x);
        g_string_append_c(out, ' ');
        write_number(out, shape->points[i].y);
    }
    g_string_append(out, shape->kind == SHAPE_POLYGON ? "Z\"" : "\"");
}

static void open_circle(GString *out, const struct shape *circle)
{
    g_string_append(out, "<circle");
    set_number(out, "cx", circle->points[0].x);
    set_number(out, "cy", circle->points[0].y);
    set_number(out, "r", circle->radius);
}

static void open_box(GString *out, const struct shape *box)
{
    g_string_append(out, "<rect");
    set_number(out, "x", box->points[0].x);
    set_number(out, "y", box->points[0].y);
    set_number(out, "width", box->points[1].x - box->points[0].x);
    set_number(out, "height", box->points[1].y - box->points[0].y);
    if (box->radius > 0)
        set_number(out, "rx", box->radius);
}

static void write_figure(GString *out, const struct shape *shape)
{
    if (shape->kind == SHAPE_CIRCLE)
        open_circle(out, shape);
    else if (shape->kind == SHAPE_BOX)
        open_box(out, shape);
    else
        open_path(out, shape);
    set_paint(out, &shape->style);
    if (shape->style.dashed)
        set_number(out, "stroke-dasharray", DASH_LENGTH(shape->style.width));
    g_string_append(out, "/>\n");
}

GBytes *picture_svg(const canvas *c)
{
    if (c->width <= 0 || c->height <= 0)
        return NULL;
    GString *out = g_string_new(NULL);
    g_string_printf(out,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"0 0 %d %d\" fill=\"none\" stroke-linejoin=\"round\" "
                    "font-family=\"" FONTS "\" text-anchor=\"middle\" xml:space=\"preserve\">\n"
                    "<rect width=\"100%%\" height=\"100%%\"",
                    c->width, c->height, c->width, c->height);
    set_colour(out, "fill", c->ground);
    g_string_append(out, "/>\n");

    g_autoptr(lettering) l = lettering_new();
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *shape = &g_array_index(c->shapes, struct shape, i);
        if (shape->kind == SHAPE_TEXT)
            write_label(out, l, shape);
        else
            write_figure(out, shape);
    }
    g_string_append(out, "</svg>\n");
    return g_string_free_to_bytes(out);
}
