/* What Diplomacy's picture shows. */
#include "playing.h"

#include "../../games/diplomacy/picture.h"
#include "lua/catalogue.h"
#include "report/lettering.h"

#define CAPITAL_HEIGHT 0.73 /* of a text's size */

enum {
    RANDOM_STATES = 40,
};

struct area {
    double left, top, right, bottom;
};

static rules *diplomacy_with(const char *map)
{
    g_autoptr(GError) error = NULL;
    rules *r =
        rules_with(game_find("diplomacy", NULL), MOST_POWERS, map ? "map.json" : NULL, map, &error);
    assert_succeeded(r, error);
    return r;
}

static canvas *picture_of(const struct state *g)
{
    const char *fault = audit_position(g);
    if (fault)
        fail_msg("%s", fault);
    canvas *c = canvas_new();
    draw_map(g, c);
    return c;
}

static const struct shape *shape_at(const canvas *c, guint index)
{
    return &g_array_index(c->shapes, struct shape, index);
}

static guint find_text(const canvas *c, const char *text)
{
    for (guint i = 0; i < c->shapes->len; i++)
        if (g_strcmp0(shape_at(c, i)->text, text) == 0)
            return i;
    fail_msg("\"%s\" is not in the picture", text);
}

static struct area area_of(lettering *l, cairo_t *cr, const struct shape *s)
{
    struct point first = s->points[0];
    if (s->kind == SHAPE_TEXT) {
        double left = lettering_apply(l, cr, s).x;
        double half = s->style.size * CAPITAL_HEIGHT / 2;
        return (struct area){left, first.y - half, 2 * first.x - left, first.y + half};
    }
    double reach = s->kind == SHAPE_CIRCLE ? s->radius : 0;
    struct area a = {first.x - reach, first.y - reach, first.x + reach, first.y + reach};
    for (const struct point *p = s->points; p < s->points + s->count; p++)
        a = (struct area){MIN(a.left, p->x), MIN(a.top, p->y), MAX(a.right, p->x),
                          MAX(a.bottom, p->y)};
    return a;
}

/* Units and centres are the shapes that are edged in ink. */
static void check_names_are_clear(const struct state *g)
{
    g_autoptr(canvas) c = picture_of(g);
    g_autoptr(lettering) l = lettering_new();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);
    g_autofree struct area *areas = g_new0(struct area, c->shapes->len);
    for (guint i = 0; i < c->shapes->len; i++)
        if (shape_at(c, i)->kind == SHAPE_TEXT || shape_at(c, i)->style.stroke == INK)
            areas[i] = area_of(l, cr, shape_at(c, i));
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    struct phrase covered = {0};
    FOR_EACH_PROVINCE (p, map_of(g)) {
        const char *code = province_at(map_of(g), p)->code;
        const struct area *name = &areas[find_text(c, code)];
        assert_true(name->left >= 0 && name->right <= c->width);
        for (const struct area *a = areas; a < areas + c->shapes->len; a++)
            if (a != name && a->left < name->right && name->left < a->right &&
                a->top < name->bottom && name->top < a->bottom)
                phrase_item(&covered, "%s, by what is at %.0f,%.0f", code, a->left, a->top);
    }
    assert_string_equal(covered.text, "");
}

TEST(no_name_is_covered_on_a_full_board)
{
    g_autoptr(playing) p = start(diplomacy_with(NULL), "");
    struct state *g = p->at.shown;

    /* Fleets are the larger units. They take each coast in turn, and then leave it to an army. */
    for (int turn = 0; turn < MOST_COASTS; turn++) {
        FOR_EACH_PROVINCE (here, map_of(g)) {
            const struct province *province = province_at(map_of(g), here);
            struct unit u = {here % MOST_POWERS, FLEET, here,
                             turn < province->coasts.count ? province->coasts.items[turn].coast
                                                           : NONE};
            u.unit = stand_fault(map_of(g), &u) ? ARMY : FLEET;
            place_unit(g, &u);
        }
        check_names_are_clear(g);
    }
}

static int province(const struct state *g, const char *name)
{
    return names_find(&province_names, g->box, name);
}

static struct point spot(const struct state *g, const char *name)
{
    const int *at = province_at(map_of(g), province(g, name))->at;
    return POINT(at[0], at[1]);
}

static void order(play *p, const char *power, const char *lines)
{
    const struct state *g = p->at.shown;
    mail(p, seat_of(g, names_find(&power_names, g->box, power)), lines);
}

/* Whether a line of this colour leaves one province's unit and heads straight for another's. */
static bool has_line(const play *p, colour ink, const char *from, const char *to)
{
    struct point start = spot(p->at.shown, from);
    struct point goal = spot(p->at.shown, to);
    g_autoptr(canvas) c = picture_of(p->at.shown);
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *s = shape_at(c, i);
        if (s->kind == SHAPE_LINE && s->style.stroke == ink && span(s->points[0], start) < 1 &&
            span(start, s->points[1]) + span(s->points[1], goal) < span(start, goal) + 1)
            return true;
    }
    return false;
}

/* How many shapes of a kind and colour start at a province's unit, or beside it. */
static int count_near(const play *p, enum shape_kind kind, colour ink, const char *name)
{
    g_autoptr(canvas) c = picture_of(p->at.shown);
    int count = 0;
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *s = shape_at(c, i);
        count += s->kind == kind && s->style.stroke == ink &&
                 span(s->points[0], spot(p->at.shown, name)) <
                     3 * UNIT_RADIUS * c->width / (double)STANDARD_WIDTH;
    }
    return count;
}

TEST(the_last_orders_are_drawn_with_what_came_of_them)
{
    g_autoptr(playing) p = start(diplomacy_with(NULL), "");
    order(p, "england", "F Lon - Nth\nA Lvp - Yor");
    order(p, "france", "A Par - Bur");
    order(p, "germany", "A Mun - Bur");
    order(p, "italy", "A Ven - Tyr\nA Rom - Ven");
    resolve(p);
    assert_true(has_line(p, INK, "lon", "nth"));
    assert_true(has_line(p, FAILURE_INK, "par", "bur"));
    assert_true(has_line(p, FAILURE_INK, "mun", "bur"));
    assert_false(has_line(p, INK, "par", "bur"));

    order(p, "england", "A Yor - Nwy\nF Nth C A Yor - Nwy");
    order(p, "italy", "A Ven - Tri\nA Tyr S A Ven - Tri");
    resolve(p);
    assert_false(has_line(p, INK, "lon", "nth"));
    assert_true(has_line(p, CONVOY_INK, "yor", "nth"));
    assert_true(has_line(p, INK, "nth", "nwy"));
    assert_int_equal(count_near(p, SHAPE_LINE, SUPPORT_INK, "tyr"), 1);
    assert_int_equal(count_near(p, SHAPE_CIRCLE, FAILURE_INK, "tri"), 1);

    order(p, "austria", "F Tri R Alb");
    resolve(p);
    assert_int_equal(count_near(p, SHAPE_CIRCLE, FAILURE_INK, "tri"), 0);
    assert_int_equal(count_near(p, SHAPE_LINE, RETREAT_INK, "tri"), 1);

    order(p, "austria", "remove A Bud");
    order(p, "england", "build F Lon");
    int before = count_near(p, SHAPE_CIRCLE, INK, "lon");
    resolve(p);
    assert_int_equal(count_near(p, SHAPE_CIRCLE, INK, "lon"), before + 1);
    assert_int_equal(count_near(p, SHAPE_LINE, FAILURE_INK, "bud"), 1);
    g_autoptr(canvas) c = picture_of(p->at.shown);
    find_text(c, "Spring 1902");
    find_text(c, "Austria 2");
    find_text(c, "Italy 4");
}

/* A few provinces make it likely that the orders refer to each other. */
static struct past_order random_order(GRand *lots)
{
    const int few = 8;
    struct past_order o = {.command = bare_command(HOLD)};
    o.unit.province = g_rand_int_range(lots, 0, few);
    o.unit.unit = g_rand_boolean(lots);
    o.unit.coast = g_rand_int_range(lots, NONE, COASTS);
    o.command.action = g_rand_int_range(lots, HOLD, WAIVE + 1);
    o.command.to = g_rand_int_range(lots, o.command.action == SUPPORT ? NONE : 0, few);
    o.command.coast = g_rand_int_range(lots, NONE, COASTS);
    if (o.command.action == SUPPORT || o.command.action == CONVOY)
        o.command.target = g_rand_int_range(lots, 0, few);
    o.by_convoy = g_rand_boolean(lots);
    o.failed = g_rand_boolean(lots);
    o.dislodged = g_rand_boolean(lots);
    return o;
}

TEST(senseless_last_orders_are_drawn_at_real_points)
{
    g_autoptr(playing) p = start(diplomacy_with(NULL), "");
    g_autoptr(GRand) lots = g_rand_new_with_seed(1);
    struct state *g = p->at.shown;
    for (int i = 0; i < RANDOM_STATES; i++) {
        for (g->last_orders.count = 0; g->last_orders.count < MOST_PROVINCES / 2;)
            note_past_order(g, random_order(lots));
        g_autoptr(canvas) c = picture_of(g);
        for (guint k = 0; k < c->shapes->len; k++)
            for (int n = 0; n < shape_at(c, k)->count; n++)
                assert_true(span(shape_at(c, k)->points[n], POINT(0, 0)) < c->width + c->height);
    }
}

TEST(a_map_with_no_geometry_still_names_every_province)
{
    g_autoptr(components) parts = components_standard(game_find("diplomacy", NULL));
    g_autoptr(GRegex) geometry = g_regex_new(
        ",\\s*\"(outline|at|label|dot)\": (\"[^\"]*\"|\\[[^]]*\\])|,\\s*\"scenery\": \\[[^]]*\\]",
        0, 0, NULL);
    const char *whole = json_object_get_string(json_object_object_get(parts->texts, "map.json"));
    g_autofree char *bare = g_regex_replace_literal(geometry, whole, -1, 0, "", 0, NULL);
    assert_null(strstr(bare, "outline"));
    g_autoptr(playing) p = start(diplomacy_with(bare), "");
    check_names_are_clear(p->at.shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_name_is_covered_on_a_full_board),
        cmocka_unit_test(the_last_orders_are_drawn_with_what_came_of_them),
        cmocka_unit_test(senseless_last_orders_are_drawn_at_real_points),
        cmocka_unit_test(a_map_with_no_geometry_still_names_every_province),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
