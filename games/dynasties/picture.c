/* The board: a panel for each nation, then the ships, the pass track and the seats. */
#include "dynasties.h"

enum {
    WIDTH = 720,
    MARGIN = 10,
    PADDING = 8,
    ROUNDING = 8,
    COLUMNS = 2,
    PANEL_WIDTH = (WIDTH - (COLUMNS + 1) * MARGIN) / COLUMNS,
    FULL_WIDTH = WIDTH - 2 * MARGIN,
    LEGEND_LINE = 34,
    LEGEND_TEXT = 26,
    HEAD_HEIGHT = 4 * LEGEND_LINE + MARGIN, /* the title, and three lines of legend */
    TITLE_HEIGHT = 38,
    CITY_HEIGHT = 56,
    ROW_HEIGHT = 44,
    TRACK_HEIGHT = 2 * ROW_HEIGHT, /* the upper spaces, and the queue below */
    SMALL_TEXT = 21,
    TEXT_SIZE = 23,
    TITLE_SIZE = 25,
    LINE_OFFSET = 12, /* of each of a city's two lines from its middle */
    SPACE_STEP = 76,
    LARGE_SPACE = 44,
    SMALL_SPACE = 34,
    MARK = 20,
    CHILDREN_WIDTH = 28,
    CUBE = 38,
    CUBE_STEP = 43,
    TRACK_STEP = 104,
    NAME_WIDTH = 130,
    SEAT_NAME_WIDTH = 260,
    BADGES_A_ROW = 3,
    BADGE_STEP = (PANEL_WIDTH - PADDING) / BADGES_A_ROW,
    BADGE_ROW = 2 * MARK + PADDING,
};

#define PAPER RGB(0xF4EEDF)
#define CARD RGB(0xFFFCF3)
#define SEA RGB(0xD6E8F2)
#define INK RGB(0x2B2620)
#define FAINT_INK RGB(0x5C5448)
#define RULE RGB(0xB8AD96)
#define WEDDING RGB(0xF6E3A8)

static const colour nation_paints[] = {RGB(0xF2CFC9), RGB(0xCCD9F2), RGB(0xF5DBB3),
                                       RGB(0xD0E5C6), RGB(0xE0D0EC), RGB(0xC8E6E3)};
G_STATIC_ASSERT(G_N_ELEMENTS(nation_paints) == MOST_NATIONS);

static const struct good_paint {
    colour fill, ink;
    const char *letters;
} good_paints[COLOURS] = {
    [GIFT_BLACK] = {RGB(0x26262B), WHITE, "bk"}, [GIFT_WHITE] = {WHITE, INK, "wh"},
    [GIFT_YELLOW] = {RGB(0xF5CE2E), INK, "ye"},  [GIFT_BLUE] = {RGB(0x2A62C4), WHITE, "bu"},
    [GIFT_PINK] = {RGB(0xF59BC4), INK, "pk"},
};

static struct style left_text(double size, double fit)
{
    return STYLE(.fill = INK, .size = size, .anchor = ANCHOR_LEFT, .fit = fit);
}

static void draw_panel(canvas *c, struct point corner, double width, double height, colour fill)
{
    canvas_box(c, corner, width, height, ROUNDING, STYLE(.fill = fill, .stroke = RULE));
}

static void draw_mark(const struct state *g, canvas *c, struct point at, int seat)
{
    canvas_seat_initial(c, at, MARK, g, seat);
}

/* Draws a good with a number on it or, if `number` is NONE, the letters of its colour. */
static void draw_cube(canvas *c, struct point at, double side, int good, int number)
{
    const struct good_paint *paint = &good_paints[good];
    struct style ink = {.fill = paint->ink, .bold = true, .fit = side - 4};
    ink.size = number == NONE ? SMALL_TEXT : TEXT_SIZE;
    canvas_box_around(c, at, side, side, ROUNDING / 2.0, STYLE(.fill = paint->fill, .stroke = INK));
    if (number == NONE)
        canvas_text(c, at, ink, "%s", paint->letters);
    else
        canvas_text(c, at, ink, "%d", number);
}

static void draw_space(const struct state *g, canvas *c, struct point at, int city, enum sex sex)
{
    double side = sex == small_space(city_at(g, city)) ? SMALL_SPACE : LARGE_SPACE;
    struct price price = space_price(city_at(g, city), sex);
    int seat = g->cities[city].spaces[sex];
    if (seat == NONE) {
        draw_cube(c, at, side, price.good, price.count);
        return;
    }
    draw_mark(g, c, at, seat);
    if (g->cities[city].children[seat] > 0)
        canvas_text(c, POINT(at.x + MARK + 1, at.y), left_text(SMALL_TEXT, CHILDREN_WIDTH), "+%d",
                    g->cities[city].children[seat]);
}

static void draw_city(const struct state *g, canvas *c, struct point corner, int index)
{
    const struct city *city = city_at(g, index);
    double middle = corner.y + CITY_HEIGHT / 2.0;
    double spaces = corner.x + PANEL_WIDTH - SEXES * SPACE_STEP - PADDING;
    struct style name = left_text(TEXT_SIZE, spaces - corner.x - PADDING);
    struct style reward = left_text(SMALL_TEXT, name.fit);
    name.bold = true;
    reward.fill = FAINT_INK;

    canvas_box(c, corner, PANEL_WIDTH, CITY_HEIGHT, 0,
               STYLE(.fill = is_married(g, index) ? WEDDING : CARD, .stroke = RULE));
    canvas_text(c, POINT(corner.x + PADDING, middle - LINE_OFFSET), name, "%s", city->name);
    canvas_text(c, POINT(corner.x + PADDING, middle + LINE_OFFSET), reward, "%s",
                dynasties_reward_text(g, index).text);
    for (enum sex sex = PRINCE; sex < SEXES; sex++)
        draw_space(g, c, POINT(spaces + sex * SPACE_STEP + SMALL_SPACE, middle), index, sex);
}

static int nation_height(const struct state *g, int nation)
{
    int present = 0;
    FOR_EACH_SEAT (seat, g)
        present += dynasties_strength(g, seat, nation) > 0;
    int rows = (present + BADGES_A_ROW - 1) / BADGES_A_ROW;
    int height = TITLE_HEIGHT + rows * BADGE_ROW + PADDING;
    FOR_EACH_CITY (city, g)
        height += city_at(g, city)->nation == nation && in_play(g, city) ? CITY_HEIGHT : 0;
    return height;
}

/* A seat's mark and its number share a badge, so that neither is read with its neighbour's. */
static void draw_strengths(const struct state *g, canvas *c, struct point corner, int nation)
{
    const double width = BADGE_STEP - PADDING;
    int drawn = 0;
    FOR_EACH_SEAT (seat, g) {
        int strength = dynasties_strength(g, seat, nation);
        if (strength == 0)
            continue;
        int row = drawn / BADGES_A_ROW;
        int column = drawn++ % BADGES_A_ROW;
        struct point at = POINT(corner.x + column * BADGE_STEP, corner.y + row * BADGE_ROW);
        canvas_box(c, at, width, 2 * MARK, MARK, STYLE(.fill = CARD, .stroke = RULE));
        draw_mark(g, c, POINT(at.x + MARK, at.y + MARK), seat);
        canvas_text(c, POINT(at.x + 2 * MARK + PADDING, at.y + MARK),
                    left_text(LEGEND_TEXT, width - 2 * (MARK + PADDING)), "%d", strength);
    }
}

static void draw_nation(const struct state *g, canvas *c, struct point corner, int nation)
{
    const struct tile *tile = &g->box->tiles.items[g->tiles[nation]];
    struct style title = left_text(TITLE_SIZE, PANEL_WIDTH / 2.0);
    title.bold = true;
    double middle = corner.y + TITLE_HEIGHT / 2.0;
    draw_panel(c, corner, PANEL_WIDTH, nation_height(g, nation), nation_paints[nation]);
    canvas_text(c, POINT(corner.x + PADDING, middle), title, "%s", nation_name(g, nation));
    canvas_text(c, POINT(corner.x + PANEL_WIDTH - PADDING, middle),
                STYLE(.fill = INK, .size = TEXT_SIZE, .anchor = ANCHOR_RIGHT), "pays %d / %d",
                tile->first, tile->second);

    corner.y += TITLE_HEIGHT;
    FOR_EACH_CITY (city, g) {
        if (city_at(g, city)->nation == nation && in_play(g, city)) {
            draw_city(g, c, corner, city);
            corner.y += CITY_HEIGHT;
        }
    }
    draw_strengths(g, c, POINT(corner.x + PADDING, corner.y + PADDING), nation);
}

/* Each nation goes under the shorter column. Returns where the longer one ends. */
static double lay_out_nations(const struct state *g, struct point corners[MOST_NATIONS])
{
    double ends[COLUMNS] = {HEAD_HEIGHT, HEAD_HEIGHT};
    FOR_EACH_NATION (nation, g) {
        int column = ends[1] < ends[0];
        corners[nation] = POINT(MARGIN + column * (PANEL_WIDTH + MARGIN), ends[column]);
        ends[column] += nation_height(g, nation) + MARGIN;
    }
    return MAX(ends[0], ends[1]);
}

static void draw_ships(const struct state *g, canvas *c, double top)
{
    draw_panel(c, POINT(MARGIN, top), FULL_WIDTH, g->box->ships.count * ROW_HEIGHT, SEA);
    FOR_EACH_SHIP (ship, g) {
        const struct berth *berth = &g->ships[ship];
        struct point at = POINT(MARGIN + PADDING, top + (ship + 0.5) * ROW_HEIGHT);
        canvas_text(c, at, left_text(TEXT_SIZE, NAME_WIDTH), "%s", ship_name(g, ship));
        at.x += NAME_WIDTH + CUBE;
        FOR_EACH_COLOUR (good)
            for (int i = 0; i < berth->goods.of[good]; i++, at.x += CUBE_STEP)
                draw_cube(c, at, CUBE, good, NONE);
        if (berth->trader == NONE)
            continue;
        at.x = WIDTH - MARGIN - NAME_WIDTH;
        draw_mark(g, c, at, berth->trader);
        canvas_text(c, POINT(at.x + MARK + PADDING, at.y), left_text(SMALL_TEXT, 0), "waits");
    }
}

static void draw_track(const struct state *g, canvas *c, double top)
{
    const struct board *board = &g->box->board;
    struct point at = POINT(MARGIN + PADDING, top + ROW_HEIGHT / 2.0);
    draw_panel(c, POINT(MARGIN, top), FULL_WIDTH, TRACK_HEIGHT, CARD);
    canvas_text(c, at, left_text(TEXT_SIZE, NAME_WIDTH), "pass track");
    at.x += NAME_WIDTH + CUBE;
    for (int space = 1; space <= board->pass_track.count; space++, at.x += TRACK_STEP) {
        struct point spot = POINT(at.x + CUBE, at.y);
        int seat = dynasties_seat_on_track(g, space);
        canvas_text(c, POINT(at.x - CUBE / 2.0, at.y), left_text(SMALL_TEXT, 0), "#%d", space);
        if (seat == NONE)
            draw_cube(c, spot, CUBE, GIFT_PINK, board->pass_track.items[space - 1]);
        else
            draw_mark(g, c, spot, seat);
    }
}

static void draw_queue(const struct state *g, canvas *c, double top)
{
    struct point at = POINT(MARGIN + PADDING, top + ROW_HEIGHT / 2.0);
    canvas_text(c, at, left_text(TEXT_SIZE, NAME_WIDTH), "free queue");
    at.x += NAME_WIDTH + CUBE;
    for (int i = 0; i < g->track.count; i++) {
        if (g->seats[g->track.items[i]].pass_space == QUEUE) {
            draw_mark(g, c, at, g->track.items[i]);
            at.x += LARGE_SPACE;
        }
    }
}

static void draw_seats(const struct state *g, canvas *c, double top)
{
    draw_panel(c, POINT(MARGIN, top), FULL_WIDTH, seat_count(g) * ROW_HEIGHT, CARD);
    struct point at = POINT(0, top + ROW_HEIGHT / 2.0);
    IN_TURN_ORDER (seat, g) {
        at.x = MARGIN + PADDING + MARK;
        draw_mark(g, c, at, seat);
        at.x += MARK + PADDING;
        canvas_text(c, at, left_text(TEXT_SIZE, SEAT_NAME_WIDTH), "%s", seat_name(g, seat));
        at.x += SEAT_NAME_WIDTH + CUBE;
        FOR_EACH_COLOUR (good) {
            draw_cube(c, at, CUBE, good, g->seats[seat].goods.of[good]);
            at.x += CUBE_STEP;
        }
        canvas_text(
            c, POINT(WIDTH - MARGIN - PADDING, at.y),
            STYLE(.fill = INK, .size = TEXT_SIZE, .anchor = ANCHOR_RIGHT, .fit = NAME_WIDTH),
            "%d point%s", g->seats[seat].points, text_plural(g->seats[seat].points));
        at.y += ROW_HEIGHT;
    }
}

static void draw_title(const struct state *g, canvas *c)
{
    static const char *const legend[] = {
        "Prince left, princess right, each with its cost.",
        "The small space splits. Gold cities are married.",
        "Under each nation: the seats' strengths.",
    };
    struct point at = POINT(MARGIN, (LEGEND_LINE + MARGIN) / 2.0);
    struct style title = left_text(LEGEND_TEXT, 0);
    title.bold = true;
    canvas_text(c, at, title, "Round %d of %d", g->round, g->box->start.rounds);
    for (size_t i = 0; i < G_N_ELEMENTS(legend); i++) {
        at.y += LEGEND_LINE;
        canvas_text(c, at, left_text(LEGEND_TEXT, FULL_WIDTH), "%s", legend[i]);
    }
}

void dynasties_draw(const struct state *g, canvas *c)
{
    struct point corners[MOST_NATIONS] = {0};
    double ships = lay_out_nations(g, corners);
    double track = ships + g->box->ships.count * ROW_HEIGHT + MARGIN;
    double seats = track + TRACK_HEIGHT + MARGIN;
    canvas_begin(c, WIDTH, (int)seats + seat_count(g) * ROW_HEIGHT + MARGIN, PAPER);

    draw_title(g, c);
    FOR_EACH_NATION (nation, g)
        draw_nation(g, c, corners[nation], nation);
    draw_ships(g, c, ships);
    draw_track(g, c, track);
    draw_queue(g, c, track + ROW_HEIGHT);
    draw_seats(g, c, seats);
}
