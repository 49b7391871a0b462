/*
 * The colonies, a panel each: a heading, the mines, and the other buildings in two columns.
 * A phone shows it at half size, so no text is smaller than TEXT_SIZE.
 */
#include "mars.h"

enum {
    WIDTH = 720,
    MARGIN = 8,
    PAD = 12,
    LEFT = MARGIN + PAD,
    RIGHT = WIDTH - LEFT,
    TEXT_SIZE = 26,
    TITLE_SIZE = 32,
    BANNER = 56,
    KEY = 88,

    PANEL = 344,
    NAME_Y = 32,
    NAME_X = 76,
    NAME_WIDTH = 420,
    LONGEST_NAME = 14, /* the widest letters then fit NAME_WIDTH at TEXT_SIZE */
    FIGURES_Y = 76,
    MINES_Y = 122,

    MARK = 22,
    COLUMNS = 2,
    COLUMN = 346,
    ROW = 46,
    LABEL_WIDTH = 144,
    TILE = 38,
    TILE_STEP = 45,
    MINE_RADIUS = 24,
    ROUNDING = 8,
    OUTLINE = 3,
};

#define SAND RGB(0xF1DDC8)
#define PAPER RGB(0xFFFBF5)
#define INK RGB(0x2A1D17)
#define FAINT RGB(0xB9A999)
#define RUST RGB(0x9C3D14)
#define GOLD RGB(0xFFD54A)

static const colour material_colours[MATERIALS] = {[CARBON] = RGB(0x3A3A3A),
                                                   [WATER] = RGB(0x1565C0),
                                                   [OXYGEN] = RGB(0x2E7D32),
                                                   [SILICON] = RGB(0x8E44AD)};

/* How a place for a tile stands. */
enum look {
    EMPTY,
    IDLE,
    ACTIVE,
};

static struct style tile_style(enum look look, colour paint)
{
    return STYLE(.fill = look == ACTIVE ? paint : WHITE, .stroke = look == EMPTY ? FAINT : paint,
                 .width = look == EMPTY ? 1 : OUTLINE, .dashed = look == EMPTY);
}

static void letter_tile(canvas *c, struct point at, enum look look, colour paint, char letter)
{
    if (look != EMPTY)
        canvas_text(c, at,
                    STYLE(.fill = look == ACTIVE ? WHITE : paint, .size = TEXT_SIZE, .bold = true),
                    "%c", letter);
}

static void draw_tile(canvas *c, struct point centre, enum look look, colour paint, char letter)
{
    canvas_box_around(c, centre, TILE, TILE, ROUNDING / 2.0, tile_style(look, paint));
    letter_tile(c, centre, look, paint, letter);
}

static struct style supremacy_style(void)
{
    return STYLE(.fill = GOLD, .stroke = INK, .width = 2);
}

static struct style caption(enum anchor anchor)
{
    return STYLE(.fill = INK, .size = TEXT_SIZE, .anchor = anchor);
}

/* A row is given by the middle of its left edge. A supremacy is a gold ground behind its label. */
static void draw_label(canvas *c, struct point row, bool supreme, const char *label)
{
    if (supreme)
        canvas_box_around(c, POINT(row.x + LABEL_WIDTH / 2.0 - ROUNDING, row.y), LABEL_WIDTH, TILE,
                          ROUNDING, supremacy_style());
    canvas_text(c, row, caption(ANCHOR_LEFT), "%s", label);
}

static struct point tile_at(struct point row, int place)
{
    return POINT(row.x + LABEL_WIDTH + TILE_STEP * (place + 0.5), row.y);
}

/* The rows under the mines: one for each other kind, and then the contracts. */
static struct point row_at(double top, int index)
{
    int line = 1 + index / COLUMNS;
    return POINT(LEFT + COLUMN * (index % COLUMNS), top + MINES_Y + ROW * line);
}

static char initial(int material)
{
    return g_ascii_toupper(*material_name(material));
}

static void draw_mine(canvas *c, struct point at, enum look look, int material)
{
    canvas_regular(c, at, MINE_RADIUS, 6, tile_style(look, material_colours[material]));
    letter_tile(c, at, look, material_colours[material], initial(material));
}

static void draw_mines(const struct state *g, canvas *c, int seat, struct point row)
{
    const struct colony *colony = &g->seats[seat];
    draw_label(c, row, g->supremacies[MINE] == seat, "Mines");
    int slot = 0;
    FOR_EACH_MATERIAL (material)
        for (int i = 0; i < colony->built[FIRST_MINE + material]; i++)
            draw_mine(c, tile_at(row, slot++),
                      i < colony->active[FIRST_MINE + material] ? ACTIVE : IDLE, material);
    while (slot < g->box->basics.mine_slots)
        draw_mine(c, tile_at(row, slot++), EMPTY, CARBON);
}

static void draw_contracts(const struct colony *colony, canvas *c, struct point row)
{
    draw_label(c, row, false, "Contracts");
    FOR_EACH_MATERIAL (material) {
        bool jammed = colony->jammed[material];
        enum look look = !colony->built[FIRST_CONTRACT + material] ? EMPTY : jammed ? IDLE : ACTIVE;
        draw_tile(c, tile_at(row, material), look, material_colours[material], initial(material));
    }
}

static void draw_levels(const struct state *g, canvas *c, int seat, int kind, struct point row)
{
    static const char *const labels[FIRST_MINE] = {
        [HABITATION] = "Habitat",  [POWER] = "Power",       [SILO] = "Silo",
        [COMMUNICATION] = "Comms", [MILITARY] = "Military", [RESEARCH] = "R&D",
        [SPACEPORT] = "Port"};
    const struct colony *colony = &g->seats[seat];
    draw_label(c, row, g->supremacies[kind] == seat, labels[kind]);
    for (int i = 0; i < g->box->buildings[kind].levels.count; i++) {
        enum look look = i < mars_active(colony, kind) ? ACTIVE
                         : i < colony->built[kind]     ? IDLE
                                                       : EMPTY;
        draw_tile(c, tile_at(row, i), look, RUST, (char)('1' + i));
    }
}

static void draw_heading(const struct state *g, canvas *c, int seat, double top)
{
    g_autofree char *name = text_shorten(seat_name(g, seat), LONGEST_NAME);
    canvas_seat(c, POINT(LEFT + MARK, top + NAME_Y), MARK, seat, NULL);
    canvas_text(c, POINT(NAME_X, top + NAME_Y),
                STYLE(.fill = INK, .size = TITLE_SIZE, .bold = true, .anchor = ANCHOR_LEFT,
                      .fit = NAME_WIDTH),
                "%s", name);
    int points = mars_points(g, seat);
    canvas_text(c, POINT(RIGHT, top + NAME_Y),
                STYLE(.fill = RUST, .size = TITLE_SIZE, .bold = true, .anchor = ANCHOR_RIGHT),
                "%d point%s", points, text_plural(points));
}

static void draw_colony(const struct state *g, canvas *c, int seat, double top)
{
    const struct colony *colony = &g->seats[seat];
    canvas_box(c, POINT(MARGIN, top), WIDTH - 2 * MARGIN, PANEL - MARGIN, 2 * ROUNDING,
               STYLE(.fill = PAPER, .stroke = canvas_seat_colour(seat), .width = OUTLINE));
    draw_heading(g, c, seat, top);
    canvas_text(c, POINT(LEFT, top + FIGURES_Y), caption(ANCHOR_LEFT), "Colonists %d (%d home)",
                colony->colonists, mars_assigned(colony, HABITATION));
    canvas_text(c, POINT(RIGHT, top + FIGURES_Y), caption(ANCHOR_RIGHT), "Energy used %d of %d",
                mars_energy_used(colony), mars_energy(g, seat));
    canvas_text(c, POINT(RIGHT, top + MINES_Y), caption(ANCHOR_RIGHT), "Hand %d · Cards %d",
                colony->hand.count, colony->cards.count);
    draw_mines(g, c, seat, POINT(LEFT, top + MINES_Y));
    for (int kind = 0; kind < FIRST_MINE; kind++)
        draw_levels(g, c, seat, kind, row_at(top, kind));
    draw_contracts(colony, c, row_at(top, FIRST_MINE));
}

static void draw_key(canvas *c, double top)
{
    double y = top + ROW / 2.0;
    double x = LEFT + TILE / 2.0;
    draw_tile(c, POINT(x, y), ACTIVE, RUST, '1');
    canvas_text(c, POINT(x + TEXT_SIZE, y), caption(ANCHOR_LEFT), "active");
    x += LABEL_WIDTH + PAD;
    draw_tile(c, POINT(x, y), IDLE, RUST, '1');
    canvas_text(c, POINT(x + TEXT_SIZE, y), caption(ANCHOR_LEFT), "idle or jammed");
    x = RIGHT - LABEL_WIDTH - TILE - PAD;
    canvas_box_around(c, POINT(x, y), TILE, TILE, ROUNDING, supremacy_style());
    canvas_text(c, POINT(x + TEXT_SIZE, y), caption(ANCHOR_LEFT), "supremacy");
    canvas_text(c, POINT(WIDTH / 2.0, y + TILE + OUTLINE), caption(ANCHOR_CENTRE),
                "Seats play from the top down");
}

void mars_draw(const struct state *g, canvas *c)
{
    struct style title = STYLE(.fill = INK, .size = TITLE_SIZE, .bold = true);
    struct point banner = POINT(WIDTH / 2.0, BANNER / 2.0);
    canvas_begin(c, WIDTH, BANNER + PANEL * seat_count(g) + KEY, SAND);
    if (g->over)
        canvas_text(c, banner, title, "The end, after round %d", g->round);
    else if (g->founding)
        canvas_text(c, banner, title, "The founding · %d points win", mars_target(g));
    else
        canvas_text(c, banner, title, "Round %d · %d points win", g->round, mars_target(g));
    for (int place = 0; place < seat_count(g); place++)
        draw_colony(g, c, left_of(g, g->first, place), BANNER + PANEL * place);
    draw_key(c, BANNER + PANEL * seat_count(g));
}
