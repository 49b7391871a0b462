#include "unit.h"

#include <math.h>
#include <png.h>

#include "report/picture.h"

#define RED RGB(0xFF0000)
#define BLUE RGB(0x0000FF)

enum {
    WIDTH = 200,
    HEIGHT = 100,
    DISTINCT_SEATS = 7,
};

typedef struct photo {
    guint8 pixels[HEIGHT][WIDTH][3];
} photo;

struct span {
    int left, right, top, bottom;
};

static canvas *blank(void)
{
    canvas *c = canvas_new();
    canvas_begin(c, WIDTH, HEIGHT, WHITE);
    return c;
}

static photo *developed(const canvas *c)
{
    g_autoptr(GBytes) png = picture_png(c);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, g_bytes_get_data(png, NULL),
                                                 g_bytes_get_size(png)));
    assert_int_equal(image.width, WIDTH);
    assert_int_equal(image.height, HEIGHT);
    image.format = PNG_FORMAT_RGB;
    photo *p = g_new(photo, 1);
    assert_true(png_image_finish_read(&image, NULL, p->pixels, 0, NULL));
    return p;
}

static colour pixel(const photo *p, int x, int y)
{
    const guint8 *rgb = p->pixels[y][x];
    return RGB((colour)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
}

static struct span ink_of_label(struct style style)
{
    g_autoptr(canvas) c = blank();
    canvas_text(c, POINT(100, 50), style, "HHH");
    g_autofree photo *p = developed(c);
    struct span ink = {WIDTH, 0, HEIGHT, 0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (pixel(p, x, y) != WHITE)
                ink = (struct span){MIN(ink.left, x), MAX(ink.right, x), MIN(ink.top, y), y};
    return ink;
}

static char *svg_of(const canvas *c)
{
    g_autoptr(GBytes) svg = picture_svg(c);
    return g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
}

static canvas *figures(void)
{
    canvas *c = blank();
    canvas_box(c, POINT(10, 10), 40, 40, 15, STYLE(.fill = RED));
    canvas_circle(c, POINT(90, 30), 20, STYLE(.stroke = BLUE, .width = 4));
    canvas_regular(c, POINT(150, 30), 20, 4, STYLE(.fill = BLUE));
    canvas_line(c, POINT(0, 60), POINT(200, 60), STYLE(.stroke = RED, .width = 2, .dashed = true));
    canvas_arrow(c, POINT(10, 80), POINT(100, 80), STYLE(.stroke = BLUE, .width = 4));
    return c;
}

TEST(figures_are_painted_where_they_were_put)
{
    g_autoptr(canvas) c = figures();
    g_autofree photo *p = developed(c);
    const struct {
        int x, y;
        colour wanted;
    } probes[] = {
        {30, 11, RED},   {11, 11, WHITE},  /* the box, and its rounded corner */
        {70, 30, BLUE},  {90, 30, WHITE},  /* the ring, and its hole */
        {150, 13, BLUE}, {137, 17, WHITE}, /* a corner at the top */
        {3, 60, RED},    {10, 60, WHITE},  /* a dash, and a gap */
        {82, 85, BLUE},  {70, 85, WHITE},  /* the head, and the thinner shaft */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++)
        assert_int_equal(pixel(p, probes[i].x, probes[i].y), probes[i].wanted);
}

TEST(the_svg_has_the_same_figures)
{
    g_autoptr(canvas) c = figures();
    g_autofree char *svg = svg_of(c);
    assert_contains(svg, "viewBox=\"0 0 200 100\"");
    assert_contains(
        svg, "<rect x=\"10\" y=\"10\" width=\"40\" height=\"40\" rx=\"15\" fill=\"#ff0000\"/>");
    assert_contains(svg,
                    "<circle cx=\"90\" cy=\"30\" r=\"20\" stroke=\"#0000ff\" stroke-width=\"4\"/>");
    assert_contains(svg, "<path d=\"M150 10L170 30L150 50L130 30Z\" fill=\"#0000ff\"/>");
    assert_contains(svg, "stroke-dasharray=\"7\"");
}

TEST(labels_are_anchored_fitted_and_haloed)
{
    struct span centred = ink_of_label(STYLE(.size = 30));
    assert_in_range((centred.left + centred.right) / 2, 97, 102);
    assert_in_range((centred.top + centred.bottom) / 2, 47, 52);
    assert_in_range(ink_of_label(STYLE(.size = 30, .anchor = ANCHOR_LEFT)).left, 99, 106);
    assert_in_range(ink_of_label(STYLE(.size = 30, .anchor = ANCHOR_RIGHT)).right, 93, 100);

    struct span fitted = ink_of_label(STYLE(.size = 30, .fit = 40));
    assert_in_range(fitted.right - fitted.left, 30, 40);
    struct span haloed = ink_of_label(STYLE(.size = 30, .stroke = RED, .width = 6));
    assert_in_range(centred.left - haloed.left, 2, 4); /* The palette may drop the faintest edge. */
}

static void collect_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                         void *data, G_GNUC_UNUSED GError **error)
{
    g_string_append_len(data, text, (gssize)length);
}

TEST(a_label_stays_text_and_spoils_nothing_after_it)
{
    g_autoptr(canvas) c = blank();
    canvas_text(c, POINT(9, 9), STYLE(.fit = 50), "%s", "</text><a>&\"\x01\xFF\uFFFE!");
    canvas_circle(c, POINT(100, 50), 9, STYLE(.fill = RED));
    g_autofree photo *p = developed(c);
    assert_int_equal(pixel(p, 100, 50), RED);

    g_autofree char *svg = svg_of(c);
    g_autoptr(GString) text = g_string_new(NULL);
    GMarkupParser parser = {.text = collect_text};
    g_autoptr(GMarkupParseContext) xml = g_markup_parse_context_new(&parser, 0, text, NULL);
    assert_true(g_markup_parse_context_parse(xml, svg, -1, NULL));
    assert_true(g_markup_parse_context_end_parse(xml, NULL));
    assert_contains(text->str, "</text><a>&\" \uFFFD !");
}

static photo *mark_of(int seat)
{
    g_autoptr(canvas) c = blank();
    canvas_seat(c, POINT(100, 50), 30, seat, NULL);
    return developed(c);
}

TEST(seats_differ_in_shape_and_in_colour)
{
    for (int a = 0; a < DISTINCT_SEATS; a++) {
        g_autofree photo *one = mark_of(a);
        assert_int_equal(pixel(one, 100, 50), canvas_seat_colour(a));
        for (int b = 0; b < a; b++) {
            g_autofree photo *other = mark_of(b);
            int differing = 0;
            for (int y = 0; y < HEIGHT; y++)
                for (int x = 0; x < WIDTH; x++)
                    differing += (pixel(one, x, y) == WHITE) != (pixel(other, x, y) == WHITE);
            assert_in_range(differing, 200, WIDTH * HEIGHT);
            assert_int_not_equal(canvas_seat_colour(a), canvas_seat_colour(b));
        }
    }
}

/* WCAG 2's relative luminance, plus the 0.05 that its contrast ratio adds. */
static double brightness(colour c)
{
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++, c >>= 8) {
        double part = (c & 0xFF) / 255.0;
        sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum;
}

TEST(every_seats_label_has_the_contrast_that_wcag_asks)
{
    for (int seat = 0; seat < 64; seat++) {
        g_autoptr(canvas) c = blank();
        canvas_seat(c, POINT(100, 50), 30, seat, "A");
        double ground = brightness(g_array_index(c->shapes, struct shape, 0).style.fill);
        double ink = brightness(g_array_index(c->shapes, struct shape, 1).style.fill);
        assert_true(MAX(ground, ink) / MIN(ground, ink) >= 4.5);
    }
}

TEST(a_canvas_never_begun_has_no_picture)
{
    g_autoptr(canvas) c = canvas_new();
    assert_null(picture_png(c));
    assert_null(picture_svg(c));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_painted_where_they_were_put),
        cmocka_unit_test(the_svg_has_the_same_figures),
        cmocka_unit_test(labels_are_anchored_fitted_and_haloed),
        cmocka_unit_test(a_label_stays_text_and_spoils_nothing_after_it),
        cmocka_unit_test(seats_differ_in_shape_and_in_colour),
        cmocka_unit_test(every_seats_label_has_the_contrast_that_wcag_asks),
        cmocka_unit_test(a_canvas_never_begun_has_no_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
