/* board.json: the places, where they lie, and which are linked. */
#include "tabletop.h"

#define PLACES_IN_FILE "board/places"

const struct names tabletop_place_names = BOX_NAMES("place", board.places);

static const struct names tints =
    WORDS("colour", [TINT_WHITE] = "white", [TINT_GREY] = "grey", [TINT_RED] = "red",
          [TINT_ORANGE] = "orange", [TINT_YELLOW] = "yellow", [TINT_GREEN] = "green",
          [TINT_BLUE] = "blue", [TINT_PURPLE] = "purple", [TINT_BROWN] = "brown");

static const struct field place_fields[] = {
    REQUIRED(struct place, name, LABEL),
    REQUIRED(struct place, at, ARRAY_OF(NUMBER(1, MOST_ROWS))),
    OPTIONAL(struct place, colour, NAME(&tints)),
    OPTIONAL(struct place, links, LABELS),
    {0},
};

static const struct field board_fields[] = {
    OPTIONAL(struct board, grid, ARRAY_OF(NUMBER(1, MOST_ROWS))),
    OPTIONAL(struct board, places, RECORDS(struct place, place_fields)),
    {0},
};

const struct type tabletop_board_type = RECORD_TYPE(struct board, board_fields);

bool tabletop_has_board(const struct box *box)
{
    return box->board.places.count > 0;
}

static bool lists_link(const struct place *from, const struct place *to)
{
    for (int i = 0; i < from->links.count; i++)
        if (text_equal_folded(from->links.items[i].name, to->name))
            return true;
    return false;
}

/* A link runs both ways, whichever end lists it. */
bool tabletop_are_linked(const struct box *box, int a, int b)
{
    const struct place *places = box->board.places.items;
    return lists_link(&places[a], &places[b]) || lists_link(&places[b], &places[a]);
}

static int place_at(const struct board *board, int column, int row)
{
    for (int i = 0; i < board->places.count; i++)
        if (board->places.items[i].at[ACROSS] == column && board->places.items[i].at[DOWN] == row)
            return i;
    return NONE;
}

static bool check_position(const struct board *board, int index, struct flaw *flaw)
{
    const struct place *place = &board->places.items[index];
    int first = place_at(board, place->at[ACROSS], place->at[DOWN]);
    if (place->at[ACROSS] > MOST_COLUMNS)
        return flawed(flaw, PLACES_IN_FILE, index,
                      "a board has at most %d columns, so that a phone can show it", MOST_COLUMNS);
    return first == index ||
           flawed(flaw, PLACES_IN_FILE, index, "\"%s\" lies where \"%s\" does; move one",
                  place->name, board->places.items[first].name);
}

/* Each square that has no place yet gets one, named as in a spreadsheet: a1 is at the top left. */
static bool fill_grid(struct box *box, struct flaw *flaw)
{
    struct board *board = &box->board;
    if (board->grid[ACROSS] > MOST_COLUMNS)
        return flawed(flaw, "board/grid", NONE,
                      "a board has at most %d columns, so that a phone can show it", MOST_COLUMNS);
    for (int row = 1; row <= board->grid[DOWN]; row++) {
        for (int column = 1; column <= board->grid[ACROSS]; column++) {
            if (place_at(board, column, row) != NONE)
                continue;
            struct place square = {.at = {column, row}};
            g_snprintf(square.name, sizeof square.name, "%c%d", 'a' + column - 1, row);
            int namesake = names_find(&tabletop_place_names, box, square.name);
            if (namesake != NONE)
                return flawed(flaw, PLACES_IN_FILE, namesake,
                              "the grid's \"%s\" is at [%d, %d]; move this one there, or rename it",
                              square.name, column, row);
            *list_append(&board->places) = square;
        }
    }
    return true;
}

static bool check_links(const struct box *box, int index, struct flaw *flaw)
{
    const struct place *place = &box->board.places.items[index];
    for (int i = 0; i < place->links.count; i++) {
        const char *name = place->links.items[i].name;
        int other = names_find(&tabletop_place_names, box, name);
        if (other == NONE)
            return flawed(flaw, PLACES_IN_FILE, index, "there is no place \"%s\" to link to", name);
        if (other == index)
            return flawed(flaw, PLACES_IN_FILE, index, "\"%s\" cannot link to itself", name);
    }
    return true;
}

/* T21 */
bool tabletop_prepare_board(struct box *box, struct flaw *flaw)
{
    static const struct named_components lists[] = {
        {.file = PLACES_IN_FILE, .names = &tabletop_place_names},
        {0},
    };
    struct board *board = &box->board;
    board->named = board->places.count;
    for (int i = 0; i < board->named; i++)
        if (!check_position(board, i, flaw))
            return false;
    if (!fill_grid(box, flaw))
        return false;
    for (int i = 0; i < board->named; i++)
        if (!check_links(box, i, flaw))
            return false;
    return check_component_names(box, lists, flaw);
}
