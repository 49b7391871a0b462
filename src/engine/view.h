/*
 * The position as one viewer knows it. Checks, hints, reports and bots get this, never the state.
 * A game only borrows a view, for the length of the call.
 */
#pragma once

#include "engine/names.h"
#include "engine/phrase.h"

struct fact;
struct question;
struct rules;

typedef struct view {
    const struct state *g; /* redacted: what the viewer may not know is zero */
    int seat;              /* or EVERYONE or MODERATOR */
    int subject;           /* of the question in hand, or NONE */

    /*
     * True if the question is not being put yet, and the view is for a report or a receipt. Orders
     * that come earlier in the phase may still change things. So judge by the present position, but
     * do not refuse what the phase itself may make possible.
     */
    bool ahead;

    const struct rules *rules;
    struct phrase *said;

    /* Whose function is being called, so that one function can serve several. */
    const struct question *question;
    const struct fact *fact;
} view;

/* Whether this viewer sees a seat's OWNED fields. */
static inline bool sees(const view *v, int seat)
{
    return v->seat == seat || v->seat == MODERATOR;
}

/* Formats a reason or a prompt, which lasts until the next one. */
const char *because(const view *v, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The engine's own, from here on. */

view *view_new(const struct rules *r, const struct state *whole, int viewer);
void view_refresh(view *v, const struct state *whole, int viewer); /* if `g` is as it was made */

/* A quicker refresh, of a view that `was` had of this very state. */
void view_turn(view *v, const struct state *whole, int was, int viewer);

void view_free(view *v);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(view, view_free)
