#include "report/picture.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "report/lettering.h"
#include "report/palette.h"

#define TOLERANCE 0.25 /* pixels by which a curve may be off */

enum {
    HUGE_PAGE = 2 * 1024 * 1024,
    COMPRESSION_LEVEL = 6, /* 9 takes ten times as long, to save a fifteenth */
    HALO_COPIES = 8,
    QUARTERS = 4,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static void set_colour(cairo_t *cr, colour c)
{
    const double full = G_MAXUINT8;
    cairo_set_source_rgb(cr, colour_channel(c, 0) / full, colour_channel(c, 1) / full,
                         colour_channel(c, 2) / full);
}

static void show_text(cairo_t *cr, double x, double y, const char *text)
{
    cairo_move_to(cr, x, y);
    cairo_show_text(cr, text);
}

/*
 * Draws the halo as a ring of copies of the text. The copies come from cairo's cache of glyphs,
 * which is several times quicker than stroking the letters' outlines.
 */
static void draw_halo(cairo_t *cr, struct point start, const struct shape *label)
{
    double reach = MAX(label->style.width / 2, 1);
    set_colour(cr, label->style.stroke);
    for (int i = 0; i < HALO_COPIES; i++) {
        double angle = 2 * G_PI * i / HALO_COPIES;
        show_text(cr, start.x + round(reach * cos(angle)), start.y + round(reach * sin(angle)),
                  label->text);
    }
}

static void draw_label(cairo_t *cr, lettering *l, const struct shape *label)
{
    struct point start = lettering_apply(l, cr, label);
    if (label->style.stroke)
        draw_halo(cr, start, label);
    set_colour(cr, label->style.fill);
    show_text(cr, start.x, start.y, label->text);
}

static void trace_box(cairo_t *cr, struct point from, struct point to, double radius)
{
    const struct point centres[QUARTERS] = {
        {to.x - radius, to.y - radius},
        {from.x + radius, to.y - radius},
        {from.x + radius, from.y + radius},
        {to.x - radius, from.y + radius},
    };
    for (int i = 0; i < QUARTERS; i++)
        cairo_arc(cr, centres[i].x, centres[i].y, radius, i * G_PI_2, (i + 1) * G_PI_2);
}

static void trace(cairo_t *cr, const struct shape *shape)
{
    const struct point *points = shape->points;
    cairo_new_path(cr);
    if (shape->kind == SHAPE_CIRCLE)
        cairo_arc(cr, points[0].x, points[0].y, shape->radius, 0, 2 * G_PI);
    else if (shape->kind == SHAPE_BOX)
        trace_box(cr, points[0], points[1], shape->radius);
    else
        for (int i = 0; i < shape->count; i++)
            cairo_line_to(cr, points[i].x, points[i].y);
    if (shape->kind != SHAPE_LINE)
        cairo_close_path(cr);
}

static void draw_figure(cairo_t *cr, const struct shape *shape)
{
    const struct style *style = &shape->style;
    trace(cr, shape);
    if (style->fill) {
        set_colour(cr, style->fill);
        cairo_fill_preserve(cr);
    }
    if (style->stroke) {
        double dash = DASH_LENGTH(style->width);
        cairo_set_dash(cr, &dash, style->dashed ? 1 : 0, 0);
        cairo_set_line_width(cr, style->width);
        set_colour(cr, style->stroke);
        cairo_stroke(cr);
    }
}

static void draw(cairo_surface_t *surface, const canvas *c, double scale)
{
    g_autoptr(lettering) l = lettering_new();
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST); /* A palette has no room for more shades. */
    cairo_set_tolerance(cr, TOLERANCE);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    set_colour(cr, c->ground);
    cairo_paint(cr);
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *shape = &g_array_index(c->shapes, struct shape, i);
        if (shape->kind == SHAPE_TEXT)
            draw_label(cr, l, shape);
        else
            draw_figure(cr, shape);
    }
    cairo_surface_flush(surface);
}

static void append_to_file(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void stop_encoding(G_GNUC_UNUSED png_structp png, const char *why)
{
    g_error("libpng cannot encode the board: %s", why);
}

/* cairo's own encoder has no palettes, and tries every filter on every row. */
static GBytes *encode(const colour *pixels, int width, int height)
{
    struct palette palette;
    g_autofree guint8 *places = palette_reduce(&palette, pixels, (size_t)width * (size_t)height);
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_encoding, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append_to_file, NULL);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, CHAR_BIT,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, (const png_color *)palette.colours, palette.count);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
    for (int row = 0; row < height; row++)
        png_write_row(png, places + (size_t)row * (size_t)width);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

/* The system takes longer to hand out a thousand small pages than cairo takes to fill them. */
static guint32 *new_pixels(size_t count)
{
    size_t size = (count * sizeof(guint32) / HUGE_PAGE + 1) * HUGE_PAGE;
    guint32 *pixels = aligned_alloc(HUGE_PAGE, size);
    if (!pixels)
        g_error("there is no memory for a picture of %zu bytes", size);
#ifdef MADV_HUGEPAGE
    madvise(pixels, size, MADV_HUGEPAGE);
#endif
    return pixels;
}

side_job *picture_load_ahead(void)
{
#ifdef CAIRO_FILE
    return lazy_load_ahead(CAIRO_FILE);
#else
    return NULL;
#endif
}

GBytes *picture_png(const canvas *c)
{
    if (c->width <= 0 || c->height <= 0)
        return NULL;
    int width = c->mailed_width > 0 ? c->mailed_width : c->width;
    double scale = (double)width / c->width;
    int height = (int)ceil(c->height * scale);
    g_autofree guint32 *pixels = new_pixels((size_t)width * (size_t)height);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (guint8 *)pixels, CAIRO_FORMAT_RGB24, width, height, width * (int)sizeof *pixels);
    draw(surface, c, scale);
    return encode(pixels, width, height);
}

struct picture_job {
    canvas *canvas;
    side_job *drawing; /* NULL once the PNG is there */
    GBytes *png;
};

static void *make_png(void *c)
{
    return picture_png(c);
}

picture_job *picture_job_start(canvas *c)
{
    picture_job *job = g_new(picture_job, 1);
    *job = (picture_job){c, side_job_start(make_png, c), NULL};
    return job;
}

GBytes *picture_job_wait(picture_job *job)
{
    if (job->drawing)
        job->png = side_job_finish(g_steal_pointer(&job->drawing));
    return job->png;
}

void picture_job_free(picture_job *job)
{
    g_bytes_unref(picture_job_wait(job));
    canvas_free(job->canvas);
    g_free(job);
}
