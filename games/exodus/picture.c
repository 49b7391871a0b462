/*
 * The board. A hex has four lines: its label and sites; its planet; the ships there; the cubes.
 * Lengths inside a hex are in hundredths of its width, so that the small map is drawn larger. A
 * phone limits only the width, so a hex is drawn tall enough to keep all four inside it.
 */
#include <math.h>

#include "report.h"

enum {
    WIDTH = 1000,
    MAILED_WIDTH = 720,
    MARGIN = 8,
    TEXT_SIZE = 33,
    LINE = 54,
    KEY_LINES = 4,
    SEATS_ON_A_LINE = 3,
    COMPASS_RADIUS = 50,

    HEX_SIDE = 100, /* the height of its upright sides */
    HEX_TIP = 20,   /* and of the point above or below them */
    MOONS_Y = -60,
    LABEL_Y = -42,
    PLANET_Y = -19,
    SHIPS_Y = 5,
    CUBES_Y = 39,
    SITE_X = 35,
    LETTER = 21,
    ROW_WIDTH = 92,
    MARK = 19,
    MARK_PITCH = 40,
    ARROW_LENGTH = 22, /* of a move of one hex */
    ARROW_ASIDE = 5,   /* so that opposite moves both show */
};

#define INK RGB(0x1B2230)
#define FAINT RGB(0x566070)
#define AMBER RGB(0x7A4A00)
#define VOID RGB(0xE6E8EC)
#define ALIEN RGB(0x33283F)

static const colour tints[RESOURCES] = {
    [CP] = RGB(0xD5E7FB), [AXINIUM] = RGB(0xFBDDD8), [PHASIUM] = RGB(0xD8F0D6)};

struct sketch {
    const struct state *g;
    canvas *c;
    double unit;
    struct point middle;
};

static struct point in_hex(const struct sketch *s, int hex, double x, double y)
{
    const struct place *place = &s->g->box->hexes.items[hex];
    return POINT(s->middle.x + s->unit * (100 * (place->q + place->r / 2.0) + x),
                 s->middle.y + s->unit * ((HEX_SIDE + HEX_TIP) * place->r + y));
}

static void draw_pill(canvas *c, struct point centre, double width, double height,
                      struct style style)
{
    canvas_box_around(c, centre, width, height, height / 3, style);
}

static void draw_site(canvas *c, struct point at, double size, const char *name)
{
    struct point outline[] = {
        POINT(at.x, at.y - size * 0.9),
        POINT(at.x + size * 0.5, at.y - size * 0.35),
        POINT(at.x + size * 0.5, at.y + size * 0.6),
        POINT(at.x - size * 0.5, at.y + size * 0.6),
        POINT(at.x - size * 0.5, at.y - size * 0.35),
    };
    char initial[sizeof(gunichar) + 1] = {0};
    g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(name)), initial);
    canvas_polygon(c, outline, G_N_ELEMENTS(outline), STYLE(.fill = INK));
    canvas_text(c, at, STYLE(.fill = WHITE, .size = size * 0.9, .bold = true), "%s", initial);
}

static void draw_moons(canvas *c, struct point at, double size)
{
    canvas_circle(c, POINT(at.x, at.y), size * 0.22, STYLE(.fill = FAINT));
    canvas_circle(c, POINT(at.x + size * 0.42, at.y + size * 0.25), size * 0.14,
                  STYLE(.fill = FAINT));
}

static void draw_hex(const struct sketch *s, int hex, double inset, struct style style)
{
    double x = 50 - inset;
    double y = HEX_SIDE / 2.0 - inset / 2;
    struct point corners[] = {
        in_hex(s, hex, 0, -y - HEX_TIP + inset / 2), in_hex(s, hex, x, -y), in_hex(s, hex, x, y),
        in_hex(s, hex, 0, y + HEX_TIP - inset / 2),  in_hex(s, hex, -x, y), in_hex(s, hex, -x, -y),
    };
    canvas_polygon(s->c, corners, G_N_ELEMENTS(corners), style);
}

static void draw_ground(const struct sketch *s, int hex)
{
    int resource = s->g->hexes[hex].planet.resource;
    int owner = exodus_home_owner(s->g->box, hex);
    draw_hex(s, hex, 0,
             STYLE(.fill = resource == NONE ? VOID : tints[resource], .stroke = WHITE, .width = 4));
    if (owner != NONE)
        draw_hex(s, hex, 3, STYLE(.stroke = canvas_seat_colour(owner), .width = 6));
}

/*
 * A move of one hex is a stub across the edge, over all but the cube counts. A longer one would
 * hide too much, so it runs under what is written.
 */
static void draw_trails(const struct sketch *s, bool stubs)
{
    for (int i = 0; i < s->g->last_moves.count; i++) {
        const struct trail *trail = &s->g->last_moves.items[i];
        int distance = exodus_distance(s->g->box, trail->from, trail->to);
        if (stubs ? distance != 1 : distance < 2)
            continue;
        struct point from = in_hex(s, trail->from, 0, 0);
        struct point to = in_hex(s, trail->to, 0, 0);
        double scale = s->unit / hypot(to.x - from.x, to.y - from.y);
        struct point along = POINT((to.x - from.x) * scale, (to.y - from.y) * scale);
        struct point aside = POINT(-along.y * ARROW_ASIDE, along.x * ARROW_ASIDE);
        double inset = (1 / scale / distance - ARROW_LENGTH) / 2;
        from = POINT(from.x + along.x * inset + aside.x, from.y + along.y * inset + aside.y);
        to = POINT(to.x - along.x * inset + aside.x, to.y - along.y * inset + aside.y);
        canvas_arrow(s->c, from, POINT(to.x + along.x * 2, to.y + along.y * 2),
                     STYLE(.stroke = INK, .width = 5.5));
        canvas_arrow(s->c, from, to,
                     STYLE(.stroke = canvas_seat_colour(trail->seat), .width = 3.5));
    }
}

static void draw_planet(const struct sketch *s, int hex)
{
    const struct planet *planet = &s->g->hexes[hex].planet;
    double size = LETTER * s->unit;
    colour ground = planet->resource == NONE ? VOID : tints[planet->resource];
    struct style plain = {.fill = INK, .stroke = ground, .width = 4, .size = size};
    struct style bold = plain;
    bold.bold = true;
    bold.fit = 46 * s->unit;
    canvas_text(s->c, in_hex(s, hex, 0, LABEL_Y), bold, "%s", hex_name(s->g, hex));

    if (hex == s->g->box->council)
        canvas_text(s->c, in_hex(s, hex, 0, PLANET_Y), plain, "Council");
    if (planet->resource == NONE)
        return;
    plain.fit = 44 * s->unit;
    canvas_text(s->c, in_hex(s, hex, -20, PLANET_Y), plain, "%s %d", exodus_unit(planet->resource),
                planet->counter);
    bold.fill = AMBER;
    bold.fit = 35 * s->unit;
    canvas_text(s->c, in_hex(s, hex, 24, PLANET_Y), bold, "%dvp", planet->vp);
    if (planet->moons)
        draw_moons(s->c, in_hex(s, hex, -2, MOONS_Y), size * 0.7);
}

/* A letter for each ship, in brackets if it is cloaked, and the cubes aboard. */
static struct phrase fleet_letters(const struct state *g, int hex, int seat)
{
    struct phrase letters = {0};
    int cargo = 0;
    FOR_EACH_SHIP (i, g) {
        const struct ship *ship = &g->seats[seat].ships[i];
        char letter = *ship_class(g, i)->letter;
        if (ship->hex != hex)
            continue;
        phrase_add(&letters, ship->cloaked ? "(%c)" : "%c", g_ascii_toupper(letter));
        cargo += ship->cargo;
    }
    if (cargo > 0)
        phrase_add(&letters, "+%d", cargo);
    return letters;
}

static void draw_fleet(canvas *c, struct point at, double room, double size, int seat,
                       const struct phrase *letters)
{
    double width = MIN(room, size * (1.5 + 0.75 * (double)letters->length));
    draw_pill(c, at, width, size * 1.2,
              STYLE(.fill = WHITE, .stroke = canvas_seat_colour(seat), .width = 3));
    canvas_seat(c, POINT(at.x - width / 2 + size * 0.62, at.y), size * 0.42, seat, NULL);
    canvas_text(c, POINT(at.x + size * 0.5, at.y),
                STYLE(.fill = INK, .size = size, .bold = true, .fit = MAX(width - size * 1.35, 1)),
                "%s", letters->text);
}

const char *exodus_centaurian_label(enum centaurian_class class)
{
    return class == DREADNOUGHT ? "dread." : exodus_centaurian_classes.words[class];
}

static void draw_ships(const struct sketch *s, int hex)
{
    const struct state *g = s->g;
    int class = g->hexes[hex].centaurian;
    int fleets = class != NONE;
    FOR_EACH_SEAT (seat, g)
        fleets += exodus_ships_in(g, hex, seat) > 0;
    double room = (double)ROW_WIDTH / MAX(fleets, 1);
    double size = LETTER * s->unit;
    double x = (room - ROW_WIDTH) / 2;

    if (class != NONE) {
        struct point at = in_hex(s, hex, x, SHIPS_Y);
        draw_pill(s->c, at, room * 0.88 * s->unit, size * 1.2, STYLE(.fill = ALIEN));
        canvas_text(s->c, at, STYLE(.fill = WHITE, .size = size, .fit = room * 0.8 * s->unit), "%s",
                    exodus_centaurian_label(class));
        x += room;
    }
    FOR_EACH_SEAT (seat, g) {
        struct phrase letters = fleet_letters(g, hex, seat);
        if (letters.length == 0)
            continue;
        draw_fleet(s->c, in_hex(s, hex, x, SHIPS_Y), room * s->unit, size, seat, &letters);
        x += room;
    }
}

static void draw_cubes_and_sites(const struct sketch *s, int hex)
{
    const struct hex *h = &s->g->hexes[hex];
    int marks = 0;
    FOR_EACH_SEAT (seat, s->g)
        marks += h->cubes[seat] > 0;
    double pitch = MIN(MARK_PITCH, 90.0 / MAX(marks, 1));
    double x = -pitch * (marks - 1) / 2;
    FOR_EACH_SEAT (seat, s->g) {
        struct phrase count = {0};
        if (h->cubes[seat] == 0)
            continue;
        phrase_add(&count, "%d", h->cubes[seat]);
        canvas_seat(s->c, in_hex(s, hex, x, CUBES_Y), MARK * s->unit, seat, count.text);
        x += pitch;
    }
    for (int i = 0; i < h->sites.count; i++)
        draw_site(s->c, in_hex(s, hex, i == 0 ? SITE_X : -SITE_X, LABEL_Y + 2),
                  LETTER * s->unit * 1.06,
                  name_of(s->g, &exodus_missile_names, h->sites.items[i].missile));
}

static void draw_compass(canvas *c, struct point centre)
{
    for (int way = 0; way < DIRECTIONS; way++) {
        double angle = G_PI / 3 * (way - 1);
        struct point reach = POINT(COMPASS_RADIUS * cos(angle), COMPASS_RADIUS * sin(angle));
        canvas_line(c, centre, POINT(centre.x + reach.x * 0.6, centre.y + reach.y * 0.6),
                    STYLE(.stroke = FAINT, .width = 3));
        canvas_text(c, POINT(centre.x + reach.x * 1.1, centre.y + reach.y),
                    STYLE(.fill = INK, .size = TEXT_SIZE), "%s", exodus_direction_names.words[way]);
    }
}

static void draw_seats(const struct state *g, canvas *c, double top)
{
    double column = (double)WIDTH / SEATS_ON_A_LINE;
    FOR_EACH_SEAT (seat, g) {
        int line = seat / SEATS_ON_A_LINE;
        struct point at =
            POINT(column * (seat % SEATS_ON_A_LINE) + TEXT_SIZE + MARGIN, top + LINE * line);
        canvas_seat(c, at, TEXT_SIZE * 0.7, seat, NULL);
        canvas_text(c, POINT(at.x + TEXT_SIZE, at.y),
                    STYLE(.fill = INK, .size = TEXT_SIZE + 3, .bold = true, .anchor = ANCHOR_LEFT,
                          .fit = column - 3 * TEXT_SIZE),
                    "%s %d VP", seat_name(g, seat), exodus_score(g, seat));
    }
}

static bool any_ship_is_cloaked(const struct state *g)
{
    FOR_EACH_SEAT (seat, g)
        FOR_EACH_SHIP (ship, g)
            if (g->seats[seat].ships[ship].cloaked)
                return true;
    return false;
}

static void draw_key(const struct state *g, canvas *c, double top)
{
    struct style words = {.fill = FAINT, .size = TEXT_SIZE, .anchor = ANCHOR_LEFT};
    double column = (double)WIDTH / SEATS_ON_A_LINE;
    double x = TEXT_SIZE + MARGIN;
    canvas_arrow(c, POINT(2 * MARGIN, top), POINT(x + 2 * MARGIN, top),
                 STYLE(.stroke = INK, .width = 4));
    canvas_text(c, POINT(x + TEXT_SIZE, top), words, "last moves");
    draw_moons(c, POINT(x + column, top), TEXT_SIZE);
    canvas_text(c, POINT(x + column + TEXT_SIZE, top), words, "moons");
    draw_site(c, POINT(x + 2 * column, top), TEXT_SIZE, "M");
    canvas_text(c, POINT(x + 2 * column + TEXT_SIZE, top), words, "missile site");

    struct phrase classes = {0};
    for (int class = 0; class < g->box->classes.count; ++class)
        phrase_item(&classes, "%s %s", g->box->classes.items[class].letter,
                    g->box->classes.items[class].name);
    words.fit = WIDTH - 4 * MARGIN;
    canvas_text(c, POINT(2 * MARGIN, top + LINE), words, "%s. +2: cubes aboard.", classes.text);
    canvas_text(c, POINT(2 * MARGIN, top + 2 * LINE), words,
                "A mark with a number: cubes on the planet.");
    canvas_text(c, POINT(2 * MARGIN, top + 3 * LINE), words, "A dark bar: a Centaurian.%s",
                any_ship_is_cloaked(g) ? " A ship is in brackets if cloaked." : "");
}

void exodus_draw(const struct state *g, canvas *c)
{
    int radius = g->box->radius;
    double unit = (WIDTH - 2.0 * MARGIN) / (2 * radius + 1) / 100;
    double map_height = unit * ((HEX_SIDE + HEX_TIP) * (2 * radius + 1) + HEX_TIP) + 2 * MARGIN;
    int seat_lines = (seat_count(g) + SEATS_ON_A_LINE - 1) / SEATS_ON_A_LINE;
    struct sketch s = {g, c, unit, POINT(WIDTH / 2.0, map_height / 2)};
    canvas_begin(c, WIDTH, (int)map_height + LINE * (seat_lines + KEY_LINES) + 2 * MARGIN, WHITE);
    c->mailed_width = MAILED_WIDTH;

    FOR_EACH_HEX (hex, g)
        draw_ground(&s, hex);
    draw_trails(&s, false);
    FOR_EACH_HEX (hex, g) {
        draw_planet(&s, hex);
        draw_ships(&s, hex);
    }
    draw_trails(&s, true);
    FOR_EACH_HEX (hex, g)
        draw_cubes_and_sites(&s, hex);

    draw_compass(c, POINT(1.8 * COMPASS_RADIUS, 1.5 * COMPASS_RADIUS));
    canvas_text(c, POINT(WIDTH - 2 * MARGIN, LINE),
                STYLE(.fill = INK, .size = TEXT_SIZE - 3, .bold = true, .anchor = ANCHOR_RIGHT),
                "Round %d/%d", g->round, g->box->start.rounds);
    draw_seats(g, c, map_height + LINE / 2.0);
    draw_key(g, c, map_height + LINE * (seat_lines + 0.5));
}
