/* The colonies, a panel each: a heading, the mines and contracts, and the other buildings. */
#include "mars.h"

enum {
    WIDTH = 1000,
    MARGIN = 12,
    PAD = 14,
    TEXT_SIZE = 27,
    TITLE_SIZE = 34,
    BANNER = 60,
    KEY = 96,

    PANEL = 306,
    NAME_Y = 34,
    NAME_X = 78,
    NAME_WIDTH = 640,
    FIGURES_Y = 80,
    MINES_Y = 140,
    LABELS_Y = 205,
    LEVELS_Y = 238,

    MARK = 24,
    MINE_RADIUS = 32,
    MINE_STEP = 68,
    ROW_LABEL = 140,
    CONTRACTS_X = 570,
    CONTRACT = 50,
    CONTRACT_STEP = 58,
    COLUMN = 135,
    LEVEL = 29,
    LEVEL_HEIGHT = 46,
    LEVEL_STEP = 32,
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

static void draw_tile(canvas *c, struct point centre, double width, enum look look, colour paint,
                      char letter)
{
    canvas_box_around(c, centre, width, LEVEL_HEIGHT, ROUNDING / 2.0, tile_style(look, paint));
    letter_tile(c, centre, look, paint, letter);
}

/* A supremacy is a gold ground behind the name of its kind. */
static void draw_label(canvas *c, struct point centre, bool supreme, const char *label)
{
    if (supreme)
        canvas_box_around(c, centre, COLUMN - 4, TEXT_SIZE * 1.4, ROUNDING,
                          STYLE(.fill = GOLD, .stroke = INK, .width = 2));
    canvas_text(c, centre,
                STYLE(.fill = INK, .size = TEXT_SIZE, .bold = supreme, .fit = COLUMN - PAD), "%s",
                label);
}

static char initial(int material)
{
    return g_ascii_toupper(*material_name(material));
}

static void draw_mine(canvas *c, int slot, double top, enum look look, int material)
{
    struct point at = POINT(MARGIN + PAD + ROW_LABEL + MINE_STEP * (slot + 0.5), top + MINES_Y);
    canvas_regular(c, at, MINE_RADIUS, 6, tile_style(look, material_colours[material]));
    letter_tile(c, at, look, material_colours[material], initial(material));
}

static void draw_mines_and_contracts(const struct state *g, canvas *c, int seat, double top)
{
    const struct colony *colony = &g->seats[seat];
    draw_label(c, POINT(MARGIN + PAD + COLUMN / 2.0, top + MINES_Y), g->supremacies[MINE] == seat,
               "Mines");
    int slot = 0;
    FOR_EACH_MATERIAL (material)
        for (int i = 0; i < colony->built[FIRST_MINE + material]; i++)
            draw_mine(c, slot++, top, i < colony->active[FIRST_MINE + material] ? ACTIVE : IDLE,
                      material);
    while (slot < g->box->basics.mine_slots)
        draw_mine(c, slot++, top, EMPTY, CARBON);

    canvas_text(c, POINT(CONTRACTS_X + PAD, top + MINES_Y),
                STYLE(.fill = INK, .size = TEXT_SIZE, .anchor = ANCHOR_LEFT), "Contracts");
    FOR_EACH_MATERIAL (material) {
        bool jammed = colony->jammed[material];
        enum look look = !colony->built[FIRST_CONTRACT + material] ? EMPTY : jammed ? IDLE : ACTIVE;
        double x = WIDTH - MARGIN - PAD - CONTRACT_STEP * (MATERIALS - material - 0.5);
        draw_tile(c, POINT(x, top + MINES_Y), CONTRACT, look, material_colours[material],
                  initial(material));
    }
}

static void draw_levels(const struct state *g, canvas *c, int seat, double top)
{
    static const char *const labels[FIRST_MINE] = {
        [HABITATION] = "Habitat",  [POWER] = "Power",       [SILO] = "Silo",
        [COMMUNICATION] = "Comms", [MILITARY] = "Military", [RESEARCH] = "R&D",
        [SPACEPORT] = "Port"};
    const struct colony *colony = &g->seats[seat];
    for (int kind = 0; kind < FIRST_MINE; kind++) {
        double middle = MARGIN + PAD + COLUMN * (kind + 0.5);
        int levels = g->box->buildings[kind].levels.count;
        draw_label(c, POINT(middle, top + LABELS_Y), g->supremacies[kind] == seat, labels[kind]);
        for (int i = 0; i < levels; i++) {
            enum look look = i < mars_active(colony, kind) ? ACTIVE
                             : i < colony->built[kind]     ? IDLE
                                                           : EMPTY;
            struct point at = POINT(middle + LEVEL_STEP * (i - (levels - 1) / 2.0),
                                    top + LEVELS_Y + LEVEL_HEIGHT / 2.0 - ROUNDING);
            draw_tile(c, at, LEVEL, look, RUST, (char)('1' + i));
        }
    }
}

static void draw_colony(const struct state *g, canvas *c, int seat, double top)
{
    const struct colony *colony = &g->seats[seat];
    int place = (seat - g->first + seat_count(g)) % seat_count(g);
    const char mark[] = {(char)('1' + place), '\0'};
    canvas_box(c, POINT(MARGIN, top), WIDTH - 2 * MARGIN, PANEL - MARGIN, 2 * ROUNDING,
               STYLE(.fill = PAPER, .stroke = canvas_seat_colour(seat), .width = OUTLINE));
    canvas_seat(c, POINT(MARGIN + PAD + MARK, top + NAME_Y), MARK, seat, mark);
    canvas_text(c, POINT(MARGIN + NAME_X, top + NAME_Y),
                STYLE(.fill = INK, .size = TITLE_SIZE, .bold = true, .anchor = ANCHOR_LEFT,
                      .fit = NAME_WIDTH),
                "%s", seat_name(g, seat));
    int points = mars_points(g, seat);
    canvas_text(c, POINT(WIDTH - MARGIN - PAD, top + NAME_Y),
                STYLE(.fill = RUST, .size = TITLE_SIZE, .bold = true, .anchor = ANCHOR_RIGHT),
                "%d point%s", points, text_plural(points));
    canvas_text(c, POINT(MARGIN + PAD, top + FIGURES_Y),
                STYLE(.fill = INK, .size = TEXT_SIZE, .anchor = ANCHOR_LEFT,
                      .fit = WIDTH - 2 * (MARGIN + PAD)),
                "Colonists %d (%d home) · Energy %d/%d · Hand %d · R&D cards %d", colony->colonists,
                mars_assigned(colony, HABITATION), mars_energy_used(colony), mars_energy(g, seat),
                colony->hand.count, colony->cards.count + colony->in_play.count);
    draw_mines_and_contracts(g, c, seat, top);
    draw_levels(g, c, seat, top);
}

static void draw_key(canvas *c, double top)
{
    struct style caption = STYLE(.fill = INK, .size = TEXT_SIZE, .anchor = ANCHOR_LEFT);
    double y = top + LEVEL_HEIGHT / 2.0;
    double x = MARGIN + PAD + LEVEL;
    draw_tile(c, POINT(x, y), LEVEL, ACTIVE, RUST, '1');
    canvas_text(c, POINT(x + LEVEL, y), caption, "active");
    x += 1.5 * COLUMN;
    draw_tile(c, POINT(x, y), LEVEL, IDLE, RUST, '1');
    canvas_text(c, POINT(x + LEVEL, y), caption, "idle or jammed");
    x += 2.75 * COLUMN;
    draw_label(c, POINT(x, y), true, "Gold");
    canvas_text(c, POINT(x + COLUMN / 2.0 + PAD, y), caption, "supremacy");
    canvas_text(c, POINT(WIDTH / 2.0, y + LEVEL_HEIGHT), STYLE(.fill = INK, .size = TEXT_SIZE),
                "Seats play in the order of their numbers");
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
    FOR_EACH_SEAT (seat, g)
        draw_colony(g, c, seat, BANNER + PANEL * seat);
    draw_key(c, BANNER + PANEL * seat_count(g));
}
