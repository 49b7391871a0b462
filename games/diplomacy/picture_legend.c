/* The date, each power's marks and count of centres, and a key to the signs. */
#include "picture.h"

enum {
    MARGIN = 10,
    ROW_HEIGHT = 52,
    POWER_COLUMNS = 4,
    POWER_WIDTH = 268,
    POWER_ROWS = 2,
    KEY_COLUMNS = 6,
    KEY_ROWS = 2,
    SIGN_WIDTH = 56,
};

enum key {
    KEY_ARMY,
    KEY_FLEET,
    KEY_CENTRE,
    KEY_MOVE,
    KEY_BOUNCE,
    KEY_CUT,
    KEY_SUPPORT,
    KEY_CONVOY,
    KEY_RETREAT,
    KEY_DISLODGED,
    KEY_LOST,
    KEY_BUILT,
    KEYS,
};

static const char *const key_words[KEYS] = {
    [KEY_ARMY] = "army",           [KEY_FLEET] = "fleet",
    [KEY_CENTRE] = "centre",       [KEY_MOVE] = "move",
    [KEY_BOUNCE] = "bounce",       [KEY_CONVOY] = "convoy",
    [KEY_SUPPORT] = "support",     [KEY_CUT] = "cut",
    [KEY_RETREAT] = "retreat",     [KEY_LOST] = "lost",
    [KEY_DISLODGED] = "dislodged", [KEY_BUILT] = "built",
};

int legend_height(const struct picture *pic)
{
    return (int)ceil(((POWER_ROWS + KEY_ROWS) * ROW_HEIGHT + 2 * MARGIN) * pic->scale);
}

/* The middle of the left edge of a cell. Rows are counted from the legend's top. */
static struct point cell(const struct picture *pic, int left, int row)
{
    return shifted(pic, POINT(0, pic->map->size[1]), MARGIN + left,
                   MARGIN + (row + 0.5) * ROW_HEIGHT);
}

static struct point power_cell(const struct picture *pic, int index)
{
    return cell(pic, index % POWER_COLUMNS * POWER_WIDTH, index / POWER_COLUMNS);
}

static void draw_power(const struct picture *pic, struct point at, int power)
{
    const int text_start = 2 * (UNIT_RADIUS + DOT_RADIUS) + MARGIN;
    mark_unit(pic, shifted(pic, at, UNIT_RADIUS, 0), power, ARMY);
    mark_centre(pic, shifted(pic, at, text_start - DOT_RADIUS * 1.5, 0), power);
    canvas_text(
        pic->c, shifted(pic, at, text_start + MARGIN / 2.0, 0),
        STYLE(.anchor = ANCHOR_LEFT, .fit = (POWER_WIDTH - text_start - MARGIN) * pic->scale),
        "%s %d", power_title(pic->g, power), centre_count(pic->g, power));
}

static void draw_key_sign(const struct picture *pic, struct point at, enum key key)
{
    struct point from = shifted(pic, at, -UNIT_RADIUS, 0);
    struct point to = shifted(pic, at, UNIT_RADIUS, 0);
    switch (key) {
    case KEY_ARMY:
    case KEY_FLEET:
        mark_unit(pic, at, NONE, key == KEY_ARMY ? ARMY : FLEET);
        break;
    case KEY_CENTRE:
        mark_centre(pic, at, NONE);
        break;
    case KEY_MOVE:
        mark_trail(pic, from, to, MOVE_TRAIL);
        break;
    case KEY_BOUNCE:
        mark_trail(pic, from, to, FAILED_TRAIL);
        break;
    case KEY_SUPPORT:
        mark_trail(pic, from, to, SUPPORT_TRAIL);
        break;
    case KEY_RETREAT:
        mark_trail(pic, from, to, RETREAT_TRAIL);
        break;
    case KEY_CUT:
        mark_cross(pic, at);
        break;
    case KEY_CONVOY:
        mark_ring(pic, at, CONVOY_RING);
        break;
    case KEY_LOST:
        mark_lost_unit(pic, at, NONE, ARMY);
        break;
    default:
        mark_ring(pic, at, key == KEY_BUILT ? BUILT_RING : DISLODGED_RING);
    }
}

void draw_legend(const struct picture *pic)
{
    /* Each column is as wide as its words need. */
    static const int key_columns[KEY_COLUMNS] = {0, 188, 365, 540, 758, 936};
    struct point corner = POINT(0, pic->map->size[1]);
    canvas_box(pic->c, corner, pic->map->size[0], legend_height(pic), 0, STYLE(.fill = WHITE));
    canvas_text(pic->c, power_cell(pic, 0), STYLE(.bold = true, .anchor = ANCHOR_LEFT), "%s",
                date_text(pic->g).text);
    int cells = 1;
    FOR_EACH_POWER (power, pic->map)
        if (starts_in_play(pic->g->box, power) || centre_count(pic->g, power) > 0)
            draw_power(pic, power_cell(pic, cells++), power);

    for (int key = 0; key < KEYS; key++) {
        struct point at = cell(pic, key_columns[key % KEY_COLUMNS], POWER_ROWS + key / KEY_COLUMNS);
        draw_key_sign(pic, shifted(pic, at, SIGN_WIDTH / 2.0, 0), key);
        canvas_text(pic->c, shifted(pic, at, SIGN_WIDTH + MARGIN / 2.0, 0),
                    STYLE(.anchor = ANCHOR_LEFT), "%s", key_words[key]);
    }
}
