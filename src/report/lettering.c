#include "report/lettering.h"

#include <math.h>
#include <stdlib.h>

#include "base/file.h"

#define USUAL_FOLDER "/usr/share/fonts/truetype/dejavu/"
#define CAPITAL_HEIGHT 0.73 /* of the size */
#define MEASURING_SIZE 100.0

struct lettering {
    cairo_font_options_t *options;
    cairo_scaled_font_t *regular;
    cairo_scaled_font_t *bold;
};

/* fontconfig points into its caches by offsets, so a leak checker takes them for lost. */
static void release_font_caches(void)
{
    cairo_debug_reset_static_data();
    FcFini();
}

lettering *lettering_new(void)
{
    static gsize will_release;
    if (g_once_init_enter(&will_release)) {
        atexit(release_font_caches);
        g_once_init_leave(&will_release, 1);
    }
    lettering *l = g_new0(lettering, 1);

    /*
     * Use no hinting and no subpixel colours. They suit one screen, and the picture is for others.
     * Without hinting, a label's width is also in proportion to its size.
     */
    l->options = cairo_font_options_create();
    cairo_font_options_set_antialias(l->options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(l->options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(l->options, CAIRO_HINT_METRICS_OFF);
    return l;
}

void lettering_free(lettering *l)
{
    cairo_scaled_font_destroy(l->regular);
    cairo_scaled_font_destroy(l->bold);
    cairo_font_options_destroy(l->options);
    g_free(l);
}

/* To find a font by its name, fontconfig first reads all its settings, which takes 8 ms. */
static cairo_font_face_t *open_face(bool is_bold)
{
    const char *file = is_bold ? USUAL_FOLDER "DejaVuSans-Bold.ttf" : USUAL_FOLDER "DejaVuSans.ttf";
    if (!file_exists(file))
        return cairo_toy_font_face_create(LETTERING_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                                          is_bold ? CAIRO_FONT_WEIGHT_BOLD
                                                  : CAIRO_FONT_WEIGHT_NORMAL);
    FcPattern *pattern = FcPatternCreate();
    FcPatternAddString(pattern, FC_FILE, (const FcChar8 *)file);
    FcPatternAddInteger(pattern, FC_INDEX, 0);
    cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
    FcPatternDestroy(pattern);
    return face;
}

static cairo_scaled_font_t *measuring_font(lettering *l, bool is_bold)
{
    cairo_scaled_font_t **font = is_bold ? &l->bold : &l->regular;
    if (*font)
        return *font;

    cairo_font_face_t *face = open_face(is_bold);
    cairo_matrix_t scale;
    cairo_matrix_t identity;
    cairo_matrix_init_scale(&scale, MEASURING_SIZE, MEASURING_SIZE);
    cairo_matrix_init_identity(&identity);
    *font = cairo_scaled_font_create(face, &scale, &identity, l->options);
    cairo_font_face_destroy(face);
    return *font;
}

static double width_at(lettering *l, const struct shape *label, double size)
{
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(measuring_font(l, label->style.bold), label->text, &extents);
    return extents.x_advance * size / MEASURING_SIZE;
}

double lettering_size(lettering *l, const struct shape *label)
{
    const struct style *style = &label->style;
    double width = style->fit > 0 ? width_at(l, label, style->size) : 0;
    if (width <= MAX(style->fit, 0))
        return style->size;

    /* Whole sizes let labels share their rendered glyphs. */
    return MAX(floor(style->size * style->fit / width), 1);
}

double lettering_baseline(const struct shape *label, double size)
{
    return label->points[0].y + size * CAPITAL_HEIGHT / 2;
}

struct point lettering_apply(lettering *l, cairo_t *cr, const struct shape *label)
{
    static const double part_before[] = {
        [ANCHOR_LEFT] = 0, [ANCHOR_CENTRE] = 0.5, [ANCHOR_RIGHT] = 1};
    double size = lettering_size(l, label);
    cairo_set_scaled_font(cr, measuring_font(l, label->style.bold));
    cairo_set_font_size(cr, size);
    return POINT(label->points[0].x - width_at(l, label, size) * part_before[label->style.anchor],
                 lettering_baseline(label, size));
}
