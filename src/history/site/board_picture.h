/*
 * A board's SVG, as a site may show it. The history may be a stranger's, and an SVG can hold
 * script, so it is taken apart and written again with only the shapes and attributes that we draw
 * with.
 */
#pragma once

#include <glib.h>

typedef struct board_picture {
    int width, height;
    GString *attributes; /* of the root, for its shapes to inherit */
    GPtrArray *shapes;   /* an element each */
} board_picture;

/* NULL if it is no such picture. */
board_picture *board_picture_read(const char *svg);
void board_picture_free(board_picture *p);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(board_picture, board_picture_free)

/* As a file. The caller frees it. */
char *board_picture_write(const board_picture *p);

/*
 * Boards for one page. Little of a board changes from turn to turn, so each run of shapes is
 * defined once in the atlas, and the boards refer to it.
 */
typedef struct atlas {
    GHashTable *numbers; /* a run of shapes to its number, from 1 */
    GString *definitions;
} atlas;

atlas atlas_new(void);
void atlas_clear(atlas *a);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(atlas, atlas_clear)

/* The board as an element for the page that has the definitions. The caller frees it. */
char *atlas_add(atlas *a, const board_picture *p);
