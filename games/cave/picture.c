/* The cave from above, with the entrance at the bottom, so that left and right are a pilot's. */
#include "cave.h"

enum {
    WIDTH = 800,
    MARGIN = 10,
    SMALL_TEXT = 25, /* a phone shows the picture at under half its size */
    LARGE_TEXT = 30,
    LEGEND_ROW = 48,
    BERTH_WIDTH = 102, /* beside a card, for the fliers on it */
    CARD_WIDTH = 222,
    CARD_HEIGHT = 96,
    BARE_HEIGHT = 50, /* of a position with no card yet */
    STATION_HEIGHT = 68,
    CARD_PADDING = 9,
    AISLE = 44, /* between the sides, for the position's number */
    GAP = 8,
    CLOUD_HEIGHT = 34,
    ROUNDING = 9,
    MARK = 22, /* the least radius whose letter can be read on a phone */
    MARK_PITCH = 2 * MARK + 3,
    MARKS_ACROSS = 2,
    BEAST_MARK = 15,
    BEAST_LANE = 34,
    CAVE_WIDTH = 2 * (BERTH_WIDTH + CARD_WIDTH) + AISLE,
    SHORT_NAME = 16,
};

#define ROCK RGB(0x35313C)
#define UNLAID RGB(0x6E6878)
#define STATION RGB(0xBFE3F5)
#define CLEARED RGB(0xC9C6CE)
#define DAYLIGHT RGB(0xB9E8B0)
#define CLOUD RGB(0x6B5B95)
#define DANGER RGB(0xE8112D)

static const colour card_colours[COLOURS] = {
    [YELLOW] = RGB(0xFBE77A), [ORANGE] = RGB(0xFDB863), [RED] = RGB(0xF7938A)};

static const struct {
    const char *letter;
    colour fill;
} beast_marks[BEASTS] = {
    [NATHUS] = {"N", RGB(0xF2A7F0)}, [OOZE] = {"O", RGB(0xA6F04B)}, [SKELETON] = {"S", WHITE}};

/* Where things fall. The top and height of each position's row, the exit's included. */
struct plan {
    double left;
    double top[MOST_POSITIONS + 2], height[MOST_POSITIONS + 2];
    double bottom;
};

static int beasts_in_cave(const struct state *g)
{
    int count = 0;
    for (int beast = 0; beast < BEASTS; beast++)
        count += g->beasts[beast].position > 0;
    return count;
}

static int berth_rows(const struct state *g, struct place place)
{
    int fliers = 0;
    FOR_EACH_SEAT (seat, g)
        fliers += g->fliers[seat].position == place.position && g->fliers[seat].side == place.side;
    return (fliers + MARKS_ACROSS - 1) / MARKS_ACROSS;
}

static int row_height(const struct state *g, int position)
{
    if (position > cave_front(g))
        return BARE_HEIGHT;
    int height = STATION_HEIGHT;
    for (int side = 0; side < SIDES; side++) {
        struct place place = {position, side};
        height = MAX(height, cave_has_test(g, place) ? CARD_HEIGHT : 0);
        height = MAX(height, berth_rows(g, place) * MARK_PITCH);
    }
    return height;
}

static struct plan plan_rows(const struct state *g)
{
    int legend_rows = 1 + (seat_count(g) + 1) / 2 + beasts_in_cave(g);
    struct plan plan = {.left = (WIDTH - CAVE_WIDTH - BEAST_LANE * beasts_in_cave(g)) / 2.0};
    double y = 2 * MARGIN + legend_rows * LEGEND_ROW;
    for (int position = exit_position(g); position >= ENTRANCE; position--) {
        plan.top[position] = y;
        plan.height[position] = row_height(g, position);
        y += plan.height[position] + GAP;
        y += cave_cloud_before(g, position) == NONE ? 0 : CLOUD_HEIGHT + GAP;
    }
    plan.bottom = y + MARGIN;
    return plan;
}

static double middle_of(const struct plan *plan, int position)
{
    return plan->top[position] + plan->height[position] / 2;
}

static double card_left(const struct plan *plan, int side)
{
    return plan->left + BERTH_WIDTH + side * (CARD_WIDTH + AISLE);
}

static void draw_legend(const struct state *g, canvas *c)
{
    struct style plain = {.fill = WHITE, .size = SMALL_TEXT, .anchor = ANCHOR_LEFT};
    double y = MARGIN + LEGEND_ROW / 2.0;
    struct phrase title = {0};
    phrase_add(&title, g->over ? "Over after round %d" : "Round %d of at most %d", g->round,
               g->last_round);
    if (has_goal(g))
        phrase_add(&title, ": %d of %d fame", cave_score(g, 0), g->options.target);
    canvas_text(c, POINT(WIDTH / 2.0, y), STYLE(.fill = WHITE, .size = LARGE_TEXT, .bold = true),
                "%s", title.text);

    plain.fit = WIDTH / 2.0 - 2 * (MARGIN + MARK) - MARGIN;
    FOR_EACH_SEAT (seat, g) {
        y += seat % 2 == 0 ? LEGEND_ROW : 0;
        struct point at = POINT(2 * MARGIN + MARK + seat % 2 * WIDTH / 2.0, y);
        g_autofree char *name = text_shorten(seat_name(g, seat), SHORT_NAME);
        canvas_seat_initial(c, at, MARK, g, seat);
        canvas_text(c, POINT(at.x + MARK + MARGIN, y), plain, "%s: %d fame", name,
                    g->fliers[seat].fame);
    }
    plain.fit = 0;
    for (int beast = 0; beast < BEASTS; beast++) {
        if (g->beasts[beast].position == 0)
            continue;
        struct hazard hazard = cave_beast_hazard(g, beast);
        plain.fill = beast_marks[beast].fill;
        y += LEGEND_ROW;
        canvas_text(c, POINT(2 * MARGIN + MARK, y),
                    STYLE(.fill = plain.fill, .size = LARGE_TEXT, .bold = true), "%s",
                    beast_marks[beast].letter);
        canvas_text(c, POINT(3 * MARGIN + 2 * MARK, y), plain, "%s: %s %d, %d fame, reach %d",
                    hazard.name, cave_symbol_names.words[hazard.test], hazard.strength, hazard.fame,
                    cave_beast_reach(g, beast));
    }
}

static void draw_test(const struct state *g, canvas *c, struct point corner, struct place place)
{
    const struct cave_card *card = cave_card_at(g, place);
    double left = corner.x + CARD_PADDING;
    struct style plain = {
        .size = SMALL_TEXT, .anchor = ANCHOR_LEFT, .fit = CARD_WIDTH - 2 * CARD_PADDING};
    struct style bold = plain;
    bold.bold = true;
    canvas_text(c, POINT(left, corner.y + CARD_HEIGHT * 0.2), plain, "%s", card->name);
    canvas_text(c, POINT(left, corner.y + CARD_HEIGHT * 0.5), bold, "%s %d",
                cave_symbol_names.words[card->test], cave_strength_at(g, place));

    struct phrase extras = {0};
    phrase_item(&extras, "%d fame", card->fame);
    if (card->reach > 0)
        phrase_item(&extras, "reach %d", card->reach);
    if (card->explore)
        phrase_item(&extras, "explore");
    canvas_text(c, POINT(left, corner.y + CARD_HEIGHT * 0.8), plain, "%s", extras.text);
}

static void draw_place(const struct state *g, canvas *c, const struct plan *plan,
                       struct place place)
{
    struct point corner = POINT(card_left(plan, place.side), plan->top[place.position]);
    struct point centre = POINT(corner.x + CARD_WIDTH / 2.0, middle_of(plan, place.position));
    double height = plan->height[place.position];
    if (!cave_is_flyable(g, place)) {
        bool to_come = place.position >= cave_front(g) && !cave_is_closed(g);
        colour outline = to_come ? card_colours[cave_colour_at(g, place.position)] : UNLAID;
        canvas_box(c, corner, CARD_WIDTH, height, ROUNDING,
                   STYLE(.stroke = outline, .width = to_come ? 2 : 1, .dashed = true));
    } else if (cave_has_test(g, place)) {
        canvas_box(c, corner, CARD_WIDTH, height, ROUNDING,
                   STYLE(.fill = card_colours[cave_card_at(g, place)->colour],
                         .stroke = cave_card_at(g, place)->reach > 0 ? DANGER : 0, .width = 5));
        draw_test(g, c, POINT(corner.x, centre.y - CARD_HEIGHT / 2.0), place);
    } else {
        bool station = cave_is_station(g, place);
        canvas_box(c, corner, CARD_WIDTH, height, ROUNDING,
                   STYLE(.fill = station ? STATION : CLEARED));
        canvas_text(c, centre, STYLE(.size = LARGE_TEXT - 2), station ? "station" : "cleared");
    }
}

static void draw_cloud(const struct state *g, canvas *c, const struct plan *plan, int gap)
{
    int cloud = cave_cloud_before(g, gap);
    if (cloud == NONE)
        return;
    const struct cloud_card *card = &g->box->clouds.items[cloud];
    struct point corner = POINT(card_left(plan, LEFT), plan->top[gap] + plan->height[gap] + GAP);
    double width = 2 * CARD_WIDTH + AISLE;
    canvas_box(c, corner, width, CLOUD_HEIGHT, CLOUD_HEIGHT / 2.0,
               STYLE(.fill = CLOUD, .stroke = WHITE, .width = 2, .dashed = true));
    canvas_text(c, POINT(corner.x + width / 2, corner.y + CLOUD_HEIGHT / 2.0),
                STYLE(.fill = WHITE, .size = SMALL_TEXT, .bold = true, .fit = width - 2 * MARGIN),
                "cloud: does %d damage%s", card->harm, g->clouds[cloud].open ? " (open)" : "");
}

static void draw_exit(const struct state *g, canvas *c, const struct plan *plan)
{
    struct point corner = POINT(card_left(plan, LEFT), plan->top[exit_position(g)]);
    double y = middle_of(plan, exit_position(g));
    bool laid = cave_is_closed(g);
    canvas_box(c, corner, 2 * CARD_WIDTH + AISLE, BARE_HEIGHT, ROUNDING,
               STYLE(.fill = laid ? DAYLIGHT : 0, .stroke = DAYLIGHT, .width = 2, .dashed = !laid));
    canvas_text(c, POINT(corner.x + CARD_WIDTH * 1.5 + AISLE, y),
                STYLE(.fill = laid ? BLACK : DAYLIGHT, .size = LARGE_TEXT, .bold = true), "exit");
    for (int place = 0; place < g->finishers.count; place++)
        canvas_seat_initial(c, POINT(corner.x + CARD_PADDING + MARK + place * (2 * MARK + GAP), y),
                            MARK, g, g->finishers.items[place]);
}

static void draw_fliers(const struct state *g, canvas *c, const struct plan *plan,
                        struct place place)
{
    double edge = card_left(plan, place.side) + place.side * CARD_WIDTH;
    double top = middle_of(plan, place.position) - (berth_rows(g, place) - 1) * MARK_PITCH / 2.0;
    int drawn = 0;
    FOR_EACH_SEAT (seat, g) {
        if (g->fliers[seat].position != place.position || g->fliers[seat].side != place.side)
            continue;
        int row = drawn / MARKS_ACROSS;
        double out = MARK + 5 + drawn % MARKS_ACROSS * MARK_PITCH;
        canvas_seat_initial(c,
                            POINT(edge + (place.side == LEFT ? -out : out), top + row * MARK_PITCH),
                            MARK, g, seat);
        drawn++;
    }
}

/* A bar spans the positions in its reach, and a point shows the way that it is heading. */
static void draw_beast(const struct state *g, canvas *c, const struct plan *plan, int beast,
                       double x)
{
    const struct beast *b = &g->beasts[beast];
    colour fill = beast_marks[beast].fill;
    int highest = MIN(b->position + cave_beast_reach(g, beast), exit_position(g));
    int lowest = MAX(b->position - cave_beast_reach(g, beast), ENTRANCE);
    canvas_line(c, POINT(x, plan->top[highest]), POINT(x, plan->top[lowest] + plan->height[lowest]),
                STYLE(.stroke = fill, .width = 4));

    double y = middle_of(plan, b->position);
    double ahead = b->outward ? -BEAST_MARK : BEAST_MARK;
    struct point body[] = {
        POINT(x - BEAST_MARK, y - ahead), POINT(x + BEAST_MARK, y - ahead),
        POINT(x + BEAST_MARK, y + ahead), POINT(x, y + 2.2 * ahead),
        POINT(x - BEAST_MARK, y + ahead),
    };
    canvas_polygon(c, body, G_N_ELEMENTS(body), STYLE(.fill = fill, .stroke = ROCK, .width = 2));
    canvas_text(c, POINT(x, y), STYLE(.size = SMALL_TEXT, .bold = true), "%s",
                beast_marks[beast].letter);
}

void cave_draw(const struct state *g, canvas *c)
{
    struct plan plan = plan_rows(g);
    canvas_begin(c, WIDTH, (int)plan.bottom, ROCK);
    draw_legend(g, c);
    draw_exit(g, c, &plan);
    for (int position = ENTRANCE; position < exit_position(g); position++) {
        canvas_text(c, POINT(plan.left + CAVE_WIDTH / 2.0, middle_of(&plan, position)),
                    STYLE(.fill = WHITE, .size = SMALL_TEXT, .bold = true), "%d", position);
        draw_cloud(g, c, &plan, position);
        for (int side = 0; side < SIDES; side++) {
            draw_place(g, c, &plan, (struct place){position, side});
            draw_fliers(g, c, &plan, (struct place){position, side});
        }
    }
    int lanes = 0;
    for (int beast = 0; beast < BEASTS; beast++)
        if (g->beasts[beast].position > 0)
            draw_beast(g, c, &plan, beast, plan.left + CAVE_WIDTH + (lanes++ + 0.6) * BEAST_LANE);
}
