/* A state as a flat list of its single values, each with who may see it. */
#pragma once

#include "engine/state/rules.h"

struct cell {
    size_t offset, size;
    const struct type *type;   /* a list's, if the cell is its length */
    const struct field *field; /* the one that hides it, or else the innermost */
    enum sight sight;
    int owner; /* the seat that it belongs to, or NONE */

    size_t list;       /* the offset of the list that it is in, or 0 */
    int before, after; /* how many of that list's items lie on each side */
};

/* In the order of their offsets. The caller frees the list. */
GArray *cells_of(const rules *r, const struct state *g);

static inline const struct cell *cell_at(const GArray *cells, guint index)
{
    return &g_array_index(cells, struct cell, index);
}

/* The cell at an offset, or NULL. */
const struct cell *cells_find(const GArray *cells, size_t offset);

bool cell_is_seen_by(const struct cell *c, int viewer);
bool cell_is_same(const struct cell *c, const struct state *a, const struct state *b);

/* The value as a story would write it. It is empty for nil. */
struct phrase cell_text(const struct cell *c, const struct state *g);

/* "ada's `hand`" */
struct phrase cell_title(const struct cell *c, const struct state *g);

/* Whether the viewer sees a copy of the value, in another field of the same seat. */
bool cell_has_copy_in_sight(const struct cell *c, const GArray *cells, const struct state *g,
                            int viewer);

/* Gives the cell another value that its type allows, if it can. A list can only get shorter. */
bool cell_change(const struct cell *c, struct state *g, GRand *chance);
