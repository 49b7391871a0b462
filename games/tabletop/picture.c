/* The picture of a host's board, with the tokens on their places. */
#include "tabletop.h"

enum {
    WIDTH = 720,
    FEWEST_COLUMNS = 3, /* a narrower board is centred, and not blown up */
    LETTERING = 20,     /* the least that a phone shows well at this width */
    LETTER_WIDTH = 11,  /* on average */
    LINE = 23,
    NAME_LINES = 2,
    MARK_RADIUS = 20,
    MARK_ROOM = 40,
    PADDING = 4,
    PLACE_HEIGHT = NAME_LINES * LINE + MARK_ROOM + 2 * PADDING,
    LINKED_GAP = 8, /* an eighth of a column is left free, so that links show */
    PLAIN_GAP = 2,
    KEY_COLUMNS = 3,
    KEY_ROW = 48,
};

#define GROUND RGB(0xF4F1EA)
#define INK RGB(0x333333)

/* All are pale, so that black names read on them. */
static const colour tints[] = {
    [TINT_WHITE] = WHITE,          [TINT_GREY] = RGB(0xD5D5D5),   [TINT_RED] = RGB(0xF4B6B0),
    [TINT_ORANGE] = RGB(0xFAD2A0), [TINT_YELLOW] = RGB(0xF9EFA6), [TINT_GREEN] = RGB(0xBFE3B4),
    [TINT_BLUE] = RGB(0xB7D7F2),   [TINT_PURPLE] = RGB(0xD8C4EC), [TINT_BROWN] = RGB(0xD9C0A3),
};

struct plan {
    double left;
    double cell[AXES], place[AXES];
    double height;
};

static struct plan plan_board(const struct board *board)
{
    int columns = 0;
    int rows = 1;
    bool has_links = false;
    for (int i = 0; i < board->places.count; i++) {
        columns = MAX(columns, board->places.items[i].at[ACROSS]);
        rows = MAX(rows, board->places.items[i].at[DOWN]);
        has_links |= board->places.items[i].links.count > 0;
    }
    double cell = (double)WIDTH / MAX(columns, FEWEST_COLUMNS);
    double gap = has_links ? cell / LINKED_GAP : PLAIN_GAP;
    return (struct plan){.left = (WIDTH - columns * cell) / 2,
                         .cell = {cell, PLACE_HEIGHT + 2 * gap},
                         .place = {cell - gap, PLACE_HEIGHT},
                         .height = rows * (PLACE_HEIGHT + 2 * gap)};
}

static struct point centre_of(const struct plan *plan, const struct place *place)
{
    return POINT(plan->left + (place->at[ACROSS] - 0.5) * plan->cell[ACROSS],
                 (place->at[DOWN] - 0.5) * plan->cell[DOWN]);
}

/* A text that is too long is cut, since a phone could not show it smaller. */
static void draw_line(canvas *c, struct point at, enum anchor anchor, double room, const char *text)
{
    int letters = (int)(room / LETTER_WIDTH);
    g_autofree char *shown =
        g_utf8_strlen(text, -1) > letters ? text_shorten(text, letters - 1) : g_strdup(text);
    canvas_text(c, at, STYLE(.size = LETTERING, .anchor = anchor, .fit = room), "%s", shown);
}

/* A long name is broken after the last space or hyphen that fits, or else at the line's end. */
static void draw_name(canvas *c, struct point top, double room, const char *name)
{
    int letters = (int)(room / LETTER_WIDTH);
    const char *rest = g_utf8_offset_to_pointer(name, MIN(letters, g_utf8_strlen(name, -1)));
    const char *end = rest;
    for (const char *at = name; *end && at < end; at++)
        if (*at == ' ' || *at == '-')
            rest = at + 1;
    g_autofree char *first = g_strchomp(g_strndup(name, (size_t)(rest - name)));
    draw_line(c, POINT(top.x, top.y + 0.5 * LINE), ANCHOR_CENTRE, room, first);
    if (*rest)
        draw_line(c, POINT(top.x, top.y + 1.5 * LINE), ANCHOR_CENTRE, room, rest);
}

static void draw_token(canvas *c, struct point centre, const struct placed *placed)
{
    char initial[sizeof(gunichar) + 1] = {0};
    g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(placed->face_up)), initial);
    canvas_seat(c, centre, MARK_RADIUS, placed->owner, initial);
}

/* If there are too many for the row, its last spot counts the rest. */
static void draw_tokens(canvas *c, const struct state *g, const struct place *place,
                        struct point middle, double room)
{
    LIST(int, MOST_PLACED) here = {0};
    for (int i = 0; i < g->placed.count; i++)
        if (text_equal_folded(g->placed.items[i].place, place->name))
            pile_add(&here, i);
    int spots = MIN(here.count, (int)(room / MARK_ROOM));
    for (int i = 0; i < spots; i++) {
        struct point at = POINT(middle.x + (i - (spots - 1) / 2.0) * MARK_ROOM, middle.y);
        if (i == spots - 1 && here.count > spots)
            canvas_text(c, at, STYLE(.size = LETTERING, .bold = true), "+%d", here.count - i);
        else
            draw_token(c, at, &g->placed.items[here.items[i]]);
    }
}

static void draw_place(canvas *c, const struct state *g, const struct plan *plan,
                       const struct place *place)
{
    struct point centre = centre_of(plan, place);
    double top = centre.y - plan->place[DOWN] / 2 + PADDING;
    canvas_box_around(c, centre, plan->place[ACROSS], plan->place[DOWN], 2 * PADDING,
                      STYLE(.fill = tints[place->colour], .stroke = INK, .width = 2));
    draw_name(c, POINT(centre.x, top), plan->place[ACROSS] - PADDING, place->name);
    draw_tokens(c, g, place, POINT(centre.x, top + NAME_LINES * LINE + MARK_ROOM / 2.0),
                plan->place[ACROSS] + PADDING);
}

static void draw_links(canvas *c, const struct box *box, const struct plan *plan)
{
    const struct place *places = box->board.places.items;
    for (int a = 0; a < box->board.named; a++)
        for (int b = a + 1; b < box->board.places.count; b++)
            if (tabletop_are_linked(box, a, b))
                canvas_line(c, centre_of(plan, &places[a]), centre_of(plan, &places[b]),
                            STYLE(.stroke = INK, .width = PADDING));
}

static void draw_key(canvas *c, const struct state *g, double top)
{
    double width = (double)WIDTH / KEY_COLUMNS;
    FOR_EACH_SEAT (seat, g) {
        int row = seat / KEY_COLUMNS;
        double x = seat % KEY_COLUMNS * width + 2 * PADDING;
        double y = top + (row + 0.5) * KEY_ROW;
        canvas_seat(c, POINT(x + MARK_RADIUS, y), MARK_RADIUS, seat, NULL);
        draw_line(c, POINT(x + KEY_ROW, y), ANCHOR_LEFT, width - KEY_ROW - 2 * PADDING,
                  seat_name(g, seat));
    }
}

/* T21 */
void tabletop_draw_board(const struct state *g, canvas *c)
{
    const struct board *board = &g->box->board;
    struct plan plan = plan_board(board);
    int key_rows = (seat_count(g) + KEY_COLUMNS - 1) / KEY_COLUMNS;
    canvas_begin(c, WIDTH, (int)plan.height + key_rows * KEY_ROW + 2 * PADDING, GROUND);
    draw_links(c, g->box, &plan);
    for (int i = 0; i < board->places.count; i++)
        draw_place(c, g, &plan, &board->places.items[i]);
    draw_key(c, g, plan.height + PADDING);
}
