/* The outlines of Diplomacy's standard map agree with its borders. */
#include "unit.h"

#include <math.h>

#include "../../games/diplomacy/box.h"
#include "engine/state/rules.h"
#include "lua/catalogue.h"

enum {
    SHORTEST_BORDER = 12, /* five pixels on a phone */
};

struct figure {
    int count;
    struct point corners[MOST_CORNERS + 1]; /* the first is repeated at the end */
};

struct atlas {
    rules *rules;
    const struct map *map;
    struct figure provinces[MOST_PROVINCES], scenery[MOST_SCENERY];
};

static void read_figure(struct figure *f, const char *outline)
{
    f->count = outline_read(outline, f->corners);
    assert_true(f->count >= 3);
    f->corners[f->count] = f->corners[0];
}

static int open_atlas(void **fixture)
{
    struct atlas *a = *fixture = g_new0(struct atlas, 1);
    a->rules = rules_standard(game_find("diplomacy", NULL), MOST_POWERS, NULL);
    assert_non_null(a->rules);
    a->map = &a->rules->box->map;
    FOR_EACH_PROVINCE (p, a->map)
        read_figure(&a->provinces[p], province_at(a->map, p)->outline);
    for (int i = 0; i < a->map->scenery.count; i++)
        read_figure(&a->scenery[i], a->map->scenery.items[i].outline);
    return 0;
}

static int close_atlas(void **fixture)
{
    struct atlas *a = *fixture;
    rules_free(a->rules);
    g_free(a);
    return 0;
}

static const char *name(const struct atlas *a, int province)
{
    return province_at(a->map, province)->name;
}

/* Its sign says which side of an edge a point is on. Corners are whole numbers, so 0 is exact. */
static double side(const struct point edge[2], struct point p)
{
    return (edge[1].x - edge[0].x) * (p.y - edge[0].y) -
           (edge[1].y - edge[0].y) * (p.x - edge[0].x);
}

static bool holds(const struct figure *f, struct point p)
{
    return outline_holds(f->corners, f->count, p);
}

static bool is_under_an_island(const struct atlas *a, struct point p)
{
    for (int i = 0; i < a->map->scenery.count; i++)
        if (!a->map->scenery.items[i].water && holds(&a->scenery[i], p))
            return true;
    return false;
}

/* The length along which two edges run together, and no scenery hides them if `in_sight`. */
static int common_length(const struct atlas *a, const struct point e[2], const struct point f[2],
                         bool in_sight)
{
    if (side(e, f[0]) != 0 || side(e, f[1]) != 0)
        return 0;
    int steps = (int)ceil(hypot(e[1].x - e[0].x, e[1].y - e[0].y));
    int length = 0;
    for (int i = 0; i < steps; i++) {
        double part = (i + 0.5) / steps;
        struct point p =
            POINT(e[0].x + (e[1].x - e[0].x) * part, e[0].y + (e[1].y - e[0].y) * part);
        bool is_on_both = (p.x - f[0].x) * (p.x - f[1].x) + (p.y - f[0].y) * (p.y - f[1].y) < 0;
        length += is_on_both && !(in_sight && is_under_an_island(a, p));
    }
    return length;
}

static int border_length(const struct atlas *a, int p, int q, bool in_sight)
{
    int length = 0;
    for (int i = 0; i < a->provinces[p].count; i++)
        for (int k = 0; k < a->provinces[q].count; k++)
            length += common_length(a, &a->provinces[p].corners[i], &a->provinces[q].corners[k],
                                    in_sight);
    return length;
}

TEST(provinces_touch_exactly_when_they_border)
{
    const struct atlas *a = *fixture;
    FOR_EACH_PROVINCE (p, a->map)
        for (int q = 0; q < p; q++) {
            bool borders = a->map->marches[p][q] || a->map->sails[p][q];
            int length = border_length(a, p, q, borders);
            if (borders ? length < SHORTEST_BORDER : length > 0)
                fail_msg("%s and %s %s, but touch for %d pixels", name(a, p), name(a, q),
                         borders ? "border" : "do not border", length);
        }
}

static bool has_corner(const struct figure *f, struct point p)
{
    for (int i = 0; i < f->count; i++)
        if (f->corners[i].x == p.x && f->corners[i].y == p.y)
            return true;
    return false;
}

static bool meet_at_a_sea(const struct atlas *a, int p, int q)
{
    for (int i = 0; i < a->provinces[p].count; i++) {
        struct point corner = a->provinces[p].corners[i];
        if (!has_corner(&a->provinces[q], corner))
            continue;
        FOR_EACH_PROVINCE (sea, a->map)
            if (province_at(a->map, sea)->terrain == SEA && has_corner(&a->provinces[sea], corner))
                return true;
    }
    return false;
}

TEST(a_border_on_land_reaches_the_sea_exactly_when_fleets_can_cross_it)
{
    const struct atlas *a = *fixture;
    FOR_EACH_PROVINCE (p, a->map)
        for (int q = 0; q < p; q++)
            if (province_at(a->map, p)->terrain != SEA && province_at(a->map, q)->terrain != SEA &&
                meet_at_a_sea(a, p, q) != (a->map->sails[p][q] != 0))
                fail_msg("the coasts of %s and %s are not drawn as fleets find them", name(a, p),
                         name(a, q));
}

static bool edges_cross(const struct figure *f, const struct figure *g)
{
    for (const struct point *d = f->corners; d < f->corners + f->count; d++)
        for (const struct point *e = g->corners; e < g->corners + g->count; e++)
            if (side(d, e[0]) * side(d, e[1]) < 0 && side(e, d[0]) * side(e, d[1]) < 0)
                return true;
    return false;
}

TEST(no_outline_crosses_another_or_itself)
{
    const struct atlas *a = *fixture;
    FOR_EACH_PROVINCE (p, a->map)
        for (int q = 0; q <= p; q++)
            if (edges_cross(&a->provinces[p], &a->provinces[q]))
                fail_msg("the outlines of %s and %s cross", name(a, p), name(a, q));
}

TEST(the_provinces_cover_all_but_the_scenery_once)
{
    const struct atlas *a = *fixture;
    for (int x = 0; x < a->map->size[0]; x += SHORTEST_BORDER)
        for (int y = 0; y < a->map->size[1]; y += SHORTEST_BORDER) {
            struct point at = POINT(x + 1 / G_PI, y + 1 / G_E); /* so that it is on no edge */
            int count = 0;
            FOR_EACH_PROVINCE (p, a->map)
                count += holds(&a->provinces[p], at);
            if (count > 1 || (count == 0 && !is_under_an_island(a, at)))
                fail_msg("%d provinces cover %d,%d", count, x, y);
        }
}

static void check_spot(const struct atlas *a, int province, const int spot[2], const char *key)
{
    struct point at = POINT(spot[0], spot[1]);
    if (!holds(&a->provinces[province], at) || is_under_an_island(a, at))
        fail_msg("%s's \"%s\" is outside it", name(a, province), key);
}

TEST(units_names_and_centres_lie_in_their_own_provinces)
{
    const struct atlas *a = *fixture;
    FOR_EACH_PROVINCE (p, a->map) {
        const struct province *province = province_at(a->map, p);
        check_spot(a, p, province->at, "at");
        check_spot(a, p, province->label, "label");
        if (province->centre)
            check_spot(a, p, province->dot, "dot");
        for (int i = 0; i < province->coasts.count; i++)
            check_spot(a, p, province->coasts.items[i].at, "coasts");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(provinces_touch_exactly_when_they_border),
        cmocka_unit_test(a_border_on_land_reaches_the_sea_exactly_when_fleets_can_cross_it),
        cmocka_unit_test(no_outline_crosses_another_or_itself),
        cmocka_unit_test(the_provinces_cover_all_but_the_scenery_once),
        cmocka_unit_test(units_names_and_centres_lie_in_their_own_provinces),
    };
    return cmocka_run_group_tests(tests, open_atlas, close_atlas);
}
